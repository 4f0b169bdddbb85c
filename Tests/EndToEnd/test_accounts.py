"""Accounts, their passwords, sessions and tokens."""

import json

import pytest
from harness import ops
from harness.accounts import PAGE, PASSWORD, Account, Session
from harness.certificates import make_certificate
from harness.command import liftboard
from harness.peer import open_socket
from harness.server import Server
from harness.uploads import upload
from harness.waiting import PATIENCE
from websockets.exceptions import ConnectionClosed, InvalidStatus


@pytest.fixture
def ana(own_server):
    return Account(own_server, "ana", "Ana Ruiz", email="ana@example.org")


def sign_in(server, headers=PAGE, **body):
    return server.request("POST", "/api/session", body, None, headers)


def welcome_with_cookie(board, session, **options):
    with open_socket(board, additional_headers={"Cookie": session.cookie}, **options) as socket:
        socket.send(json.dumps({"type": "hello", "protocol": 1}))
        return json.loads(socket.recv(PATIENCE))


def test_an_invitation_works_once_and_the_password_from_then_on(own_server, ana):
    token = ana.invitation.split("#invitation=")[1]
    assert "8 to 1024" in sign_in(own_server, invitation=token, password="short").json["message"]
    assert ana.sign_in().request("GET", "/api/session").json["account"]["handle"] == "ana"
    assert sign_in(own_server, invitation=token, password="another password").status == 404
    for name in "ana", "@Ana", "ANA@example.org":
        assert sign_in(own_server, handle=name, password=PASSWORD).status == 200
    wrong, unknown = (sign_in(own_server, handle=name, password="x") for name in ("ana", "nobody"))
    assert (wrong.status, wrong.body) == (401, unknown.body)


@pytest.mark.parametrize(
    ("fields", "status", "word"),
    [
        ({"handle": "A"}, 400, "`handle`"),
        ({"handle": "ana"}, 409, "taken"),
        ({"name": " "}, 400, "`name`"),
        ({"email": "a@b\r\nBcc: c@d"}, 400, "`email`"),
    ],
)
def test_a_bad_account_is_refused_with_its_cause(own_server, ana, fields, status, word):
    body = {"handle": "ben", "name": "Ben"} | fields
    reply = own_server.request("POST", "/api/accounts", body, own_server.admin_key)
    assert (reply.status, word in reply.json["message"]) == (status, True)


def test_a_refused_request_makes_no_account(own_server):
    body = {"handle": "ana", "name": "Ana", "mail": "yes"}
    key = own_server.admin_key
    assert "`mail`" in own_server.request("POST", "/api/accounts", body, key).json["message"]
    assert own_server.request("GET", "/api/accounts", key=key).json["accounts"] == []


def test_guesses_at_a_password_are_limited_until_it_is_reset(own_server, ana):
    ana.sign_in()
    statuses = [sign_in(own_server, handle="ana", password=f"guess {n}").status for n in range(12)]
    assert statuses == [401] * 10 + [429] * 2
    assert sign_in(own_server, handle="ana@example.org", password=PASSWORD).status == 429
    link = own_server.request("POST", f"{ana.path}/invitation", None, own_server.admin_key).json
    sign_in(own_server, invitation=link["invitation"].split("=")[1], password="a new password")
    assert sign_in(own_server, handle="ana", password="a new password").status == 200


def test_only_hashes_are_stored_and_all_survives_a_restart(own_server, ana):
    session, board = ana.sign_in(), ana.new_board(todo=["a"])
    link = board.request("POST", "/links", {"name": "L", "role": "viewer"}).json["key"]
    own_server.stop()
    for secret in PASSWORD, ana.token, session.cookie.split("=")[1], link:
        assert own_server.places_with(secret) == [] and secret not in own_server.output
    assert own_server.query("SELECT password FROM accounts").startswith("$argon2id$")
    own_server.start()
    assert session.request("GET", board.path).status == 200
    assert own_server.request("GET", board.path, key=link).status == 200
    assert own_server.request("GET", board.path, key=board.first_keys["owner"]).status == 401


def test_the_cookie_is_hidden_from_scripts_and_secure_over_https(tmp_path):
    certificate, key = make_certificate(tmp_path)
    with Server(
        tmp_path, "--tls-cert", certificate, "--tls-key", key, ca_file=certificate
    ) as server:
        Account(server, "ana").sign_in()
        cookie = sign_in(server, handle="ana", password=PASSWORD).headers["Set-Cookie"]
    assert {"HttpOnly", "SameSite=Lax", "Secure"} <= set(cookie.split("; "))


def test_another_site_cannot_use_the_cookie(own_server, ana):
    session, board = ana.sign_in(), ana.new_board(todo=["a"], done=[])
    op = {"id": "o", **ops.move("a", "done")}
    forged = own_server.request("POST", f"{board.path}/ops", op, None, {"Cookie": session.cookie})
    assert forged.status == 401
    assert sign_in(own_server, {}, handle="ana", password=PASSWORD).status == 403
    assert "Access-Control-Allow-Origin" not in own_server.request("OPTIONS", board.path).headers

    assert welcome_with_cookie(board, session, origin=own_server.url)["role"] == "owner"
    with pytest.raises(InvalidStatus, match="403"):
        welcome_with_cookie(board, session, origin="https://example.org")
    with pytest.raises(ConnectionClosed, match="4401"):
        welcome_with_cookie(board, session)


def test_ending_a_token_or_a_session_ends_its_sockets_and_file_tokens_only(own_server, ana):
    board, session = ana.new_board(todo=[]), ana.sign_in()
    path = f"/files/{upload(board, 'p', b'abc')['id']}?token="
    peer = board.join()
    kept = session.request("GET", f"{board.path}/access").json["fileToken"]
    listed = session.request("GET", f"{ana.path}/credentials").json["credentials"]
    assert {(it["kind"], it["current"]) for it in listed} == {("session", True), ("token", False)}

    assert session.request("DELETE", f"{ana.path}/credentials/{ana.token_id}").status == 200
    assert peer.close_code() == 4401
    assert board.request("GET", path + peer.welcome["fileToken"], role=None).status == 401
    assert board.request("GET", path + kept, role=None).status == 200
    session.request("DELETE", "/api/session")
    assert board.request("GET", path + kept, role=None).status == 401
    assert session.request("GET", "/api/session").json["account"] is None


def test_a_new_password_takes_the_old_one_and_ends_the_other_sessions(own_server, ana):
    first, second = ana.sign_in(), ana.sign_in()
    change = {"password": "a new password", "currentPassword": PASSWORD}
    assert ana.request("PATCH", ana.path, change).status == 403
    assert ana.request("PATCH", ana.path, {"email": "thief@example.org"}).status == 403
    assert first.request("PATCH", ana.path, change | {"currentPassword": "no"}).status == 403
    assert first.request("PATCH", ana.path, {"admin": True}).status == 403
    assert first.request("PATCH", ana.path, change).status == 200
    assert [it.request("GET", "/api/me/boards").status for it in (first, second)] == [200, 401]


def test_a_disabled_account_is_out_of_every_board_at_once_with_its_links(own_server, ana):
    boards = [ana.new_board() for _ in range(3)]
    boards[0].keys["link"] = (
        boards[0].request("POST", "/links", {"name": "L", "role": "editor"}).json["key"]
    )
    peers = [board.join() for board in boards] + [boards[0].join(role="link")]
    ana.sign_in()
    ana.change(disabled=True)
    assert [peer.close_code() for peer in peers] == [4401] * 4
    assert sign_in(own_server, handle="ana", password=PASSWORD).status == 403
    ana.change(disabled=False)
    assert boards[0].request("GET", role="link").status == 200


def test_deleting_the_only_owner_leaves_the_board_to_the_admin(own_server, ana):
    board = ana.new_board(todo=["a"])
    assert own_server.request("DELETE", ana.path, key=own_server.admin_key).status == 200
    assert board.request("GET").status == 401
    listed = own_server.request("GET", "/api/boards", key=own_server.admin_key).json["boards"]
    [board.keys] = [it["keys"] for it in listed if it["id"] == board.id]
    assert board.children("todo") == ["a"]
    assert board.keys["owner"] != board.first_keys["owner"]


def test_an_admin_can_keep_accounts_from_making_boards(own_server, ana):
    root = Account(own_server, "root", admin=True)
    assert root.request("PUT", "/api/settings", {"accountsMakeBoards": False}).status == 200
    assert ana.request("POST", "/api/boards", {"title": "No"}).status == 403
    assert ana.request("POST", "/api/import", b"List,Title\nA,B\n").status == 403
    assert root.request("POST", "/api/import", b"List,Title\nA,B\n").status == 201
    assert root.request("PATCH", root.path, {"disabled": True}).status == 409
    assert "email" not in ana.request("GET", "/api/accounts").json["accounts"][0]


def test_a_terminal_gets_a_token_once_its_code_is_approved(own_server, ana):
    login = own_server.request("POST", "/api/logins", {"name": "Laptop"}).json
    path = f"/api/logins/{login['code']}"

    def collect(secret=login["secret"]):
        return own_server.request("POST", f"{path}/token", {"secret": secret})

    assert collect().status == 202
    session = ana.sign_in()
    assert session.request("GET", path.lower()).json == {"name": "Laptop", "address": "127.0.0.1"}
    assert session.request("PUT", path).status == 200
    assert collect("guess").status == 404
    token = collect().json["token"]
    assert own_server.request("GET", "/api/session", key=token).json["account"]["id"] == ana.id
    assert collect().status == 404


def test_commands_reset_a_password_and_replace_the_admin_key_beside_the_server(tmp_path):
    with Server(tmp_path, admin_key=None) as server:
        server.admin_key = old_key = (server.data / "admin-key").read_text().strip()
        session = Account(server, "ana").sign_in()
        link = liftboard("reset-password", "ana", *server.places, "--port", server.port).stdout
        assert link.startswith(f"{server.url}/#invitation=")
        Session(
            server, sign_in(server, invitation=link.strip().split("=")[1], password="a new one!")
        )
        assert session.request("GET", "/api/me/boards").status == 401
        tls = {"LIFTBOARD_TLS_CERT": "chain.pem", "LIFTBOARD_TLS_KEY": "key.pem"}
        assert liftboard("reset-password", "ana", *server.places, **tls).stdout.startswith("https:")
        assert "no enabled account" in liftboard("reset-password", "bo", *server.places).stderr

        new_key = liftboard("replace-admin-key", "--data", server.data).stdout.strip()
        statuses = [
            server.request("GET", "/api/boards", key=key).status for key in (old_key, new_key)
        ]
        assert statuses == [401, 200]


def test_a_short_admin_key_draws_a_warning(tmp_path):
    with Server(tmp_path, admin_key="hunter2") as server:
        pass
    assert "short enough to be guessed" in server.output
