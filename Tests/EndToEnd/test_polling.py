"""Following a board over HTTP alone."""

import gzip
import json

from harness import ops
from harness.replica import Replica
from harness.uploads import upload


def test_access_gives_the_role_and_a_token_that_opens_files(board):
    file = upload(board, "p", b"abc")
    for role in "viewer", "editor", "owner":
        access = board.request("GET", "/access", role=role).json
        assert access["role"] == role
        path = f"/files/{file['id']}?token={access['fileToken']}"
        assert board.request("GET", path, role=None).body == b"abc"


def test_events_bring_a_snapshot_up_to_date_a_page_at_a_time(board):
    first = board.request("GET")
    replica, history = Replica(first.json), first.headers["Liftboard-History"]
    board.do(ops.move("a", "done"), name="Ana")
    for n in range(8):
        board.do(ops.edit("b", description=str(n) * 200_000))
    board.do(ops.move("c", "archive"))
    board.do({"kind": "delete", "items": ["c"]})

    pages = []
    while not pages or pages[-1]["more"]:
        pages.append(board.request("GET", f"/events?after={replica.seq}&history={history}").json)
        for event in pages[-1]["events"]:
            replica.apply(event)
    assert replica.snapshot() == board.snapshot()
    assert len(pages) > 1
    assert pages[0]["events"][0]["text"] == "moved “a” from “todo” to “done”"
    assert board.request("GET", f"/events?after={replica.seq}").json["events"] == []


def test_a_viewer_reads_only_as_far_back_as_it_could_resume(board):
    seq = board.do(ops.move("a", "archive"))["seq"]
    assert len(board.request("GET", "/events?after=0", role="viewer").json["events"]) == seq
    board.do({"kind": "delete", "items": ["a"]})
    assert board.request("GET", f"/events?after={seq}", role="viewer").status == 403
    assert board.request("GET", f"/events?after={seq + 1}", role="viewer").status == 200


def test_a_lost_history_and_a_bad_seq_are_named(board):
    history = board.request("GET").headers["Liftboard-History"]
    assert board.request("GET", "/events?after=1&history=lost").status == 410
    assert board.request("GET", f"/events?after=999&history={history}").status == 410
    for after in "-1", "soon":
        assert "`after`" in board.request("GET", f"/events?after={after}").json["message"]
    for edge in 2**63 - 1, -(2**63):
        assert board.request("GET", f"/activity?before={edge}&limit={edge}").status == 200
    assert board.request("GET", f"/events?after={2**63 - 1}").json["events"] == []


def test_a_snapshot_is_compressed_for_those_who_accept_it(server):
    board = server.new_board(todo=[f"c{n}" for n in range(5000)])
    plain = board.request("GET")
    packed = board.request("GET", headers={"Accept-Encoding": "br;q=0.5, gzip;q=1.0"})
    assert (packed.headers["Content-Encoding"], plain.headers["Content-Encoding"]) == ("gzip", None)
    assert json.loads(gzip.decompress(packed.body)) == plain.json
    assert int(packed.headers["Liftboard-Length"]) == len(plain.body) > 4 * len(packed.body)


def test_a_file_is_served_in_ranges_and_not_again_to_a_cache(board):
    content = bytes(range(256)) * 2000
    path = f"/files/{upload(board, 'p', content)['id']}"

    def get(**headers):
        named = {name.replace("_", "-"): value for name, value in headers.items()}
        return board.request("GET", path, headers=named)

    tag = get().headers["ETag"]
    part = get(Range="bytes=100-300000", If_Range=tag)
    assert (part.status, part.body) == (206, content[100:300001])
    assert part.headers["Content-Range"] == "bytes 100-300000/512000"
    assert get(Range="bytes=-5").body == content[-5:]
    assert get(Range="bytes=0-1", If_Range='"older"').body == content
    refused = get(Range="bytes=512000-")
    assert (refused.status, refused.headers["Content-Range"]) == (416, "bytes */512000")
    assert get(If_None_Match=f"W/{tag}").status == 304
