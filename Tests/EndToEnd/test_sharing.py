"""Members, named links, people and the owners' record."""

import json
import uuid
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest
from harness import ops
from harness.accounts import PAGE, Account, cookie_of
from harness.server import Server
from harness.uploads import upload
from harness.waiting import wait_until


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Its own, since the shared one stays without accounts."""
    with Server(tmp_path_factory.mktemp("sharing")) as running:
        yield running


@pytest.fixture
def ana(server):
    return Account(server, f"ana{uuid.uuid4().hex[:8]}", "Ana Ruiz")


@pytest.fixture
def ben(server):
    return Account(server, f"ben{uuid.uuid4().hex[:8]}", "Ben Okafor")


def add_link(board, name, role="editor", by="owner", **more):
    """Its key goes among the board's, under its name."""
    reply = board.request("POST", "/links", {"name": name, "role": role, **more}, by)
    assert reply.status == 201, reply.body
    board.keys[name] = reply.json["key"]
    return reply.json["id"]


def test_the_server_says_what_it_has(board):
    assert board.request("GET").json["features"] == board.join().welcome["features"]
    assert {"links", "accounts"} <= set(board.request("GET").json["features"])


def test_a_link_is_revoked_by_itself(server, board):
    path = f"/files/{upload(board, 'p', b'abc')['id']}?token="
    first, _ = add_link(board, "Printer"), add_link(board, "Client", "viewer")
    printer, client = board.join(role="Printer"), board.join(role="Client")
    links = {it["name"]: it for it in board.request("GET", "/links", role="owner").json["links"]}
    assert (links["Client"]["role"], links["Client"]["expires"]) == ("viewer", None)
    assert links["Printer"]["lastUsed"] is not None
    assert server.request("GET", server.new_board().path, key=board.keys["Printer"]).status == 401

    assert board.request("DELETE", f"/links/{first}", role="owner").status == 200
    assert printer.close_code() == 4401
    tokens = [peer.welcome["fileToken"] for peer in (printer, client)]
    assert [board.request("GET", path + it, role=None).status for it in tokens] == [401, 200]
    board.do(ops.move("a", "done"))
    client.catch_up()


def test_a_link_that_expires_ends_its_socket(board):
    add_link(board, "Brief", expires=(datetime.now(UTC) + timedelta(seconds=8)).isoformat())
    assert board.join(role="Brief").close_code() == 4401
    assert board.request("GET", role="Brief").status == 401
    bad = board.request(
        "POST", "/links", {"name": "L", "role": "editor", "expires": "soon"}, "owner"
    )
    assert "`expires`" in bad.json["message"]


def test_an_account_has_its_own_name_and_colour_and_is_a_person(board, ana):
    watcher, hers = board.join("Watcher"), ana.add_to(board)
    peer = hers.join("Mallory", client="same")
    peer.send(type="rename", name="Mallory")
    peer.do(ops.move("a", "done"))
    hers.do(ops.move("b", "done"), name="Mallory")
    watcher.catch_up()
    shown = watcher.until(lambda: watcher.presence["peers"].get(peer.id))
    assert (shown["name"], shown["account"]) == ("Ana Ruiz", ana.id)
    authors = [event["by"] for message in watcher.log for event in message.get("events", [])]
    assert {(by["name"], by["account"]) for by in authors} == {("Ana Ruiz", ana.id)}
    assert watcher.replica.items[ana.person]["title"] == "Ana Ruiz"
    assert board.join(client="same").id != peer.id

    ana.request("PATCH", ana.path, {"name": "Ana R.", "color": 7})
    assert peer.close_code() == 1013
    assert peer.connect().presence["peers"][peer.id] == {
        "name": "Ana R.",
        "color": 7,
        "account": ana.id,
    }
    wait_until(lambda: board.snapshot()["items"][ana.person]["title"] == "Ana R.")


def test_a_person_that_was_deleted_for_good_comes_back(board, ana):
    hers = ana.add_to(board)
    board.do(ops.move(ana.person, "archive"))
    board.do({"kind": "delete", "items": [ana.person]})
    person = hers.request("POST", "/person").json["person"]
    assert board.children("$people") == [person] == [f"{ana.person}-1"]


def test_a_lesser_role_takes_effect_at_once(board, ana):
    peer = ana.add_to(board).join()
    ana.add_to(board, "viewer")
    assert peer.close_code() == 1013
    assert ops.reasons(peer.connect().do(ops.move("a", "done"))) == ["readOnly"]


def test_removing_an_owner_ends_the_links_that_came_from_them(board, ana):
    hers = ana.add_to(board, "owner")
    add_link(hers, "Mine", "owner")
    add_link(hers, "Through mine", by="Mine")
    add_link(board, "Other")
    peers = [hers.join(role=role) for role in ("owner", "Mine", "Through mine")]
    assert board.request("DELETE", f"/members/{ana.id}", role="owner").json["knowsKeys"]
    assert [peer.close_code() for peer in peers] == [4401] * 3
    assert [it["name"] for it in board.request("GET", "/links", role="owner").json["links"]] == [
        "Other"
    ]
    assert hers.request("GET").body == board.request("GET", role=None).body


@pytest.mark.parametrize("what", ["op", "upload", "import", "token", "admin"])
def test_a_body_that_is_held_back_does_not_outlast_its_sender(server, board, ana, what):
    ana.change(admin=True)
    ana.add_to(board).do(ops.drop([ops.promise("p", 3)], "todo"))
    method, path, body = {
        "op": ("POST", f"{board.path}/ops", {"id": "o", **ops.move("a", "done")}),
        "upload": ("PUT", f"{board.path}/placeholders/p", "x"),
        "import": ("POST", "/api/import", {"name": "Mine", "lists": [], "cards": []}),
        "token": ("POST", f"{ana.path}/tokens", {"name": "Spare"}),
        "admin": ("POST", "/api/accounts", {"handle": "spare", "name": "Spare", "admin": True}),
    }[what]
    body = json.dumps(body).encode()
    with closing(server.connection()) as connection:
        connection.putrequest(method, path)
        connection.putheader("Authorization", f"Bearer {ana.token}")
        connection.putheader("Content-Length", len(body))
        connection.putheader("Expect", "100-continue")
        connection.endheaders()
        # The server asks for the body only after it has accepted the token.
        assert connection.sock.recv(100).startswith(b"HTTP/1.1 100")
        ana.change(disabled=True)
        connection.send(body)
        assert connection.getresponse().status == 401


def test_an_accounts_board_begins_closed_and_can_be_opened(server, ana, ben):
    board = ana.new_board(todo=["a"])
    his = ben.view_of(board.id)
    assert server.request("GET", board.path, key=board.first_keys["owner"]).status == 401
    assert (his.request("GET").status, ben.request("GET", "/api/me/boards").json["boards"]) == (
        401,
        [],
    )
    assert board.request("DELETE", "/membership").status == 409
    listed = server.request("GET", "/api/boards", key=server.admin_key).json["boards"]
    assert [it["links"] for it in listed if it["id"] == board.id] == [False]

    board.request("PUT", "/sharing", {"everyone": "viewer", "links": True})
    board.keys["guest"] = board.request("GET", "/keys").json["keys"]["editor"]
    add_link(board, "Named")
    peers = [his.join(), board.join(role="guest"), board.join(role="Named")]
    assert [peer.welcome["role"] for peer in peers] == ["viewer", "editor", "editor"]
    board.request("PUT", "/sharing", {"everyone": None, "links": False})
    assert [peer.close_code() for peer in peers] == [4401] * 3


def test_a_signed_out_page_has_guessed_nothing(tmp_path):
    with Server(tmp_path, "--trusted-proxy", "127.0.0.1") as server:
        board, headers = server.new_board(), PAGE | {"X-Forwarded-For": "192.0.2.1"}
        statuses = {board.request("GET", role=None, headers=headers).status for _ in range(40)}
        assert statuses == {401}


def test_someone_signed_in_keeps_their_name_when_they_come_by_a_link(board, ana):
    session, op = ana.sign_in(), {"id": "o", "name": "Guest", **ops.move("a", "done")}
    assert session.request("POST", f"{board.path}/ops", op, board.keys["editor"]).status == 200
    assert board.request("GET", "/activity").json["activity"][0]["name"] == "Ana Ruiz"
    assert session.request("GET", board.path).status == 401


def test_a_guest_is_remembered_by_a_cookie_and_claimed_by_its_secret(board, ana):
    guest = {"secret": "s" * 20, "name": "Annie", "color": 3}
    reply = board.request("PUT", "/guest", guest, headers=PAGE)
    cookie, person = {"Cookie": cookie_of(reply)}, reply.json["person"]
    recalled = board.request("GET", "/guest", role=None, headers=PAGE | cookie).json["guest"]
    assert recalled == guest | {"key": board.keys["editor"]}
    assert board.request("GET", "/guest", role=None, headers=cookie).status == 403

    board.add("$people", person, kind="person")
    board.do(ops.edit("a", assignees=[person]))
    hers = ana.add_to(board)
    assert hers.request("POST", "/claims", {"secret": "t" * 20}).status == 404
    assert hers.request("POST", "/claims", {"secret": "s" * 20}).status == 200
    assert board.snapshot()["items"]["a"]["assignees"] == board.children("$people") == [ana.person]


def test_an_imported_person_is_claimed_only_with_an_owners_approval(board, ana, ben):
    board.add("$people", "pat", kind="person")
    board.add("todo", *[f"c{n}" for n in range(250)], assignees=["pat"])
    hers, _ = ana.add_to(board), ben.add_to(board)
    assert hers.request("POST", "/claims", {"person": ben.person}).status == 404
    assert hers.request("POST", "/claims", {"person": "pat"}).status == 202
    assert board.snapshot()["items"]["c0"]["assignees"] == ["pat"]
    [claim] = board.request("GET", "/claims", role="owner").json["claims"]
    assert board.request("PUT", f"/claims/{claim['id']}", claim, "owner").status == 200
    items = board.snapshot()["items"]
    assert {tuple(items[f"c{n}"]["assignees"]) for n in range(250)} == {(ana.person,)}
    assert board.request("GET", "/claims", role="owner").json["claims"] == []


def test_owners_read_who_changed_access_exported_and_deleted(ana, ben):
    board = ana.new_board(todo=["Zanzibar"])
    his = ben.add_to(board)
    add_link(board, "Printer", "viewer")
    for _ in range(2):
        board.request("GET", "/export?format=csv", role="Printer")
    his.do(ops.move("Zanzibar", "archive"))
    his.do({"kind": "delete", "items": ["Zanzibar"]})
    board.request("DELETE", f"/members/{ben.id}")
    entries = board.request("GET", "/audit").json["entries"]
    assert [(it["name"], it["action"], it["subject"]) for it in reversed(entries)] == [
        ("Ana Ruiz", "memberSet", "Ben Okafor"),
        ("Ana Ruiz", "linkMade", "Printer"),
        ("Printer", "exported", "csv"),
        ("Ben Okafor", "deletedForGood", "1"),
        ("Ana Ruiz", "memberRemoved", "Ben Okafor"),
    ]
