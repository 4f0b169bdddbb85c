"""Comments, the activity feed, and what deleting for good takes out of them."""

from harness import ops
from harness.waiting import wait_until


def comment(item, text):
    return {"kind": "comment", "item": item, "text": text}


def test_comments_are_live_and_paged(board):
    ben = board.join("Ben", "viewer")
    for n in range(5):
        board.do(comment("a", f"Thought {n}"), name="Ana")
    assert ben.next("events")["events"][0]["comment"]["text"] == "Thought 0"

    first = board.request("GET", "/comments?item=a&limit=3").json
    rest = board.request("GET", f"/comments?item=a&before={first['comments'][-1]['id']}").json
    assert (first["more"], rest["more"]) == (True, False)
    texts = [entry["text"] for entry in first["comments"] + rest["comments"]]
    assert texts == [f"Thought {n}" for n in reversed(range(5))]


def test_the_feed_of_a_card_has_only_what_is_about_it(board):
    board.do(ops.move("a", "done"), name="Ana")
    board.do(ops.move("b", "done"), name="Ben")
    newest = board.request("GET", "/activity?item=a").json["activity"][0]
    assert (newest["name"], newest["text"]) == ("Ana", "moved “a” from “todo” to “done”")
    page = board.request("GET", "/activity?limit=1").json
    assert (page["activity"][0]["name"], page["more"]) == ("Ben", True)


def test_deleted_text_leaves_the_feed_and_the_database(own_server):
    board = own_server.new_board(todo=["a"])
    board.do(ops.edit("a", title="Zanzibar 1"))
    board.do(ops.edit("a", title="Zanzibar 2", description="Zanzibar 3"))
    board.do(comment("a", "Zanzibar 4"))
    board.do(ops.move("a", "archive"))
    assert b"Zanzibar" in board.request("GET", "/activity").body
    board.do({"kind": "delete", "items": ["a"]})
    assert b"Zanzibar" not in board.request("GET", "/activity").body
    assert board.request("GET", "/comments?item=a").json["comments"] == []
    own_server.stop()
    # On PostgreSQL a server gives its boards up at once, and their next owner does the erasing.
    assert own_server.database or own_server.places_with("Zanzibar") == []
    own_server.start()
    wait_until(lambda: own_server.places_with("Zanzibar") == [], "the erasing")
    assert board.children("archive") == []


def test_markdown_is_rendered_for_a_viewer(board):
    reply = board.request("POST", "/markdown", "*é* <b>".encode(), role="viewer")
    assert reply.json == {"html": "<p><em>é</em> &lt;b&gt;</p>\n"}


def test_the_feed_is_narrowed_and_cards_are_found_by_changes_and_comments(board):
    seen = board.snapshot()["seq"]
    board.do(comment("a", "Zoë likes the BLUE one"), name="Ana Li")
    board.do(comment("a", "看板 too"), name="Ben")
    board.do(comment("b", "blue sky"), name="Ben")
    board.do(ops.edit("x", description="long " * 5000), name="Ana Li")

    def seqs(query):
        return [
            e["seq"] - seen for e in board.request("GET", f"/activity?{query}").json["activity"]
        ]

    def found(path):
        return board.request("GET", path, role="viewer").json["items"]

    assert seqs("name=Ana+Li") == [4, 1]
    assert seqs("name=Ben&item=a") == seqs(f"name=Ben&before={seen + 3}") == [2]
    assert seqs("name=Ben&from=2020-01-01T00:00:00Z&to=2999-01-01") == [3, 2]
    assert seqs("to=2020-01-01") == seqs("from=2999-01-01") == seqs("account=nobody") == []
    assert board.request("GET", "/activity?from=yesterday").status == 400
    assert found(f"/changes?after={seen}") == ["a", "b", "x"]
    assert found(f"/changes?after={seen + 3}") == ["x"]
    assert found("/search?q=blue") == ["a", "b"]
    assert found("/search?q=zoe+%E7%9C%8B") == ["a"]
    assert found("/search?q=") == found("/search?q=blue+grass") == []
