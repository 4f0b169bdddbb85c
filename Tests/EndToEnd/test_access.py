"""Every route and every op with every kind of principal, held to the OpenAPI description that is served."""

import json
import uuid

import jsonschema
import pytest
from harness import ops
from harness.accounts import PAGE, Account
from harness.peer import open_socket
from harness.receiver import ALLOW_LOOPBACK, Receiver
from harness.server import ADMIN_KEY, ROOT, Server
from harness.uploads import PNG
from openapi_spec_validator import validate
from websockets.exceptions import InvalidStatus

DESCRIPTION = json.loads((ROOT / "web/openapi.json").read_text())
ROUTES = [
    (method.upper(), path)
    for path, operations in DESCRIPTION["paths"].items()
    for method in operations
    if method != "parameters" and not path.endswith("/socket")
]
ROLES = ["viewer", "editor", "owner"]
# Each kind of principal, with its role on the board and whether it is an account.
PRINCIPALS = {
    **dict.fromkeys(["nobody", "stranger", "admin key", "revoked link"], (None, False)),
    **dict.fromkeys(["expired link", "disabled owner", "cookie with no header"], (None, False)),
    **{f"{role} {kind}": (role, False) for role in ROLES for kind in ("key", "link")},
    **{f"{role} token": (role, True) for role in ROLES},
    "owner session": ("owner", True),
    "outsider": (None, True),
    "admin token": (None, True),
}
BODIES = {
    "boards": {"title": "New"},
    **dict.fromkeys(["import", "preview"], b"List,Title\nTo do,Write\n"),
    "ops": {"id": "o1", **ops.move("a", "done")},
    "{item}": b"abc",
    "thumbnail": PNG,
    "markdown": b"*a*",
    "duplicate": {"title": "Again", "adminKey": ADMIN_KEY},
    "past": {"viewers": False},
}
QUERIES = {"changes": "after=0", "past": "before=2020-01-01"}
# These need more than a principal, and have tests of their own. Here they only must not be refused.
WITH_OWN_TESTS = {
    "POST /api/boards/{board}/transfers": 400,
    "POST /api/session": 401,
    "POST /api/invitation": 404,
    "POST /api/password-reset": 409,
    "POST /api/sign-on": 404,
    "GET /api/sign-on": 404,
    "POST /api/unsubscribe/{token}": 404,
    "POST /api/logins/{code}/token": 404,
    "GET /api/feeds/{token}": 404,
    "DELETE /api/boards/{board}/feeds/{feed}": 404,
    "DELETE /api/me/feeds/{feed}": 404,
    "GET /api/logins/{code}": 404,
    "PUT /api/logins/{code}": 404,
}


@pytest.fixture(scope="module")
def people(tmp_path_factory):
    """Accounts that every walk uses, on a server of their own."""
    with Receiver() as receiver, Server(tmp_path_factory.mktemp("walk"), *ALLOW_LOOPBACK) as server:
        BODIES["webhooks"] = {"url": receiver.url}
        people = {name: Account(server, name) for name in [*ROLES, "outsider", "disabled"]}
        people["admin"] = Account(server, "admin", admin=True)
        people["disabled"].change(disabled=True)
        yield server, people


class Scene:
    """A board with something for every route, and a way to be every kind of principal."""

    def __init__(self, server, people):
        self.server, self.people = server, people
        self.board = board = server.new_board(todo=["a"], done=[])
        board.do({"kind": "comment", "item": "a", "text": "Hm"})
        board.do(ops.drop([ops.new("pat", kind="person")], "$people"))
        board.do(ops.drop([ops.promise("arrived", 3), ops.promise("waiting", 3)], "todo"))
        board.request("PUT", "/placeholders/arrived/thumbnail", PNG)
        board.request("PUT", "/placeholders/arrived", b"abc")
        [file] = board.snapshot()["items"]["arrived"]["files"]
        target = Account(server, f"t{uuid.uuid4().hex[:20]}")
        self.words = {"board": board.id, "item": "waiting", "file": file["id"], "role": "viewer"}
        self.words |= {"link": self.link("viewer")["id"], "account": target.id, "card": "a"}
        self.words |= {"credential": target.token_id, "code": "BCDF-GHJK", "token": "x"}
        webhook = board.request("POST", "/webhooks", BODIES["webhooks"], "owner").json
        self.words |= {"webhook": webhook["id"], "feed": "x"}

    def link(self, role, **more):
        return self.board.request(
            "POST", "/links", {"name": "L", "role": role, **more}, "owner"
        ).json

    def headers(self, who):
        first, _, kind = who.partition(" ")
        if who in ("owner session", "cookie with no header"):
            self.people["owner"].add_to(self.board, "owner")
            cookie = {"Cookie": self.people["owner"].sign_in().cookie}
            return cookie | PAGE if who == "owner session" else cookie
        if kind in ("token", "owner") and first != "admin":
            self.people[first].add_to(self.board, first if first in ROLES else "owner")
        if who == "revoked link":
            link = self.link("owner")
            self.board.request("DELETE", f"/links/{link['id']}", role="owner")
            key = link["key"]
        elif kind == "link":
            key = (
                self.link(first) if first in ROLES else self.link("owner", expires="2020-01-01")
            )["key"]
        elif who == "stranger":
            key = self.server.new_board().keys["owner"]
        elif kind == "key":
            key = self.board.keys.get(first, self.server.admin_key)
        else:
            key = self.people[first].token if first in self.people else None
        return PAGE | ({"Authorization": f"Bearer {key}"} if key else {})


def body_for(method, path):
    fields = {"name": "N", "role": "viewer", "person": "pat", "watching": True, "password": "x"}
    fields |= {"handle": f"h{uuid.uuid4().hex[:20]}", "accountsMakeBoards": True}
    if path.endswith(("/guest", "/token")):
        fields["secret"] = "s" * 20
    if path.endswith("/api/invitation"):
        fields["invitation"] = "x"
    if method == "PATCH":
        fields = {"name": "N"}
    return None if method == "GET" else BODIES.get(path.rsplit("/", 1)[1], fields)


def expected_refusal(security, who):
    """By the description alone."""
    role, is_account = PRINCIPALS[who]
    needs = {scheme: scopes for option in reversed(security) for scheme, scopes in option.items()}
    if not needs or ("adminKey" in needs and who in ("admin key", "admin token")):
        return None
    if "account" in needs:
        return 401 if not is_account else 403 if needs["account"] else None
    [least] = needs.get("boardKey") or needs["boardAccount"]
    if role is None:
        return 401
    is_enough = ROLES.index(role) >= ROLES.index(least) and (is_account or "boardKey" in needs)
    return None if is_enough else 403


def check_against_description(reply, operation):
    error = DESCRIPTION["components"]["responses"]["Error"]
    described = operation["responses"].get(str(reply.status), error)
    if schema := described["content"].get("application/json", {}).get("schema"):
        jsonschema.validate(reply.json, schema | {"components": DESCRIPTION["components"]})


def test_the_served_description_is_valid(server):
    served = server.request("GET", "/api/openapi.json").json
    assert served == DESCRIPTION
    validate(served)
    ids = [served["paths"][path][method.lower()]["operationId"] for method, path in ROUTES]
    assert len(set(ids)) == len(ids)


def test_the_described_examples_of_ops_work_in_their_order(server):
    board = server.new_board()
    operation = DESCRIPTION["paths"]["/api/boards/{board}/ops"]["post"]
    body = operation["requestBody"]["content"]["application/json"]
    for example in body["examples"].values():
        components = {"components": DESCRIPTION["components"]}
        jsonschema.validate(example["value"], body["schema"] | components)
        board.do(example["value"])
    assert board.children("todo") == ["build-812"]
    events = DESCRIPTION["paths"]["/api/boards/{board}/events"]["get"]
    check_against_description(board.request("GET", "/events"), events)


@pytest.mark.parametrize(("method", "path"), ROUTES)
def test_each_route_takes_exactly_the_keys_that_it_is_described_to(people, method, path):
    operation = DESCRIPTION["paths"][path][method.lower()]
    server, scene = people[0], Scene(*people)
    for who in PRINCIPALS:
        headers, before = scene.headers(who), scene.board.snapshot()
        target = path.format(**scene.words) + "?" + QUERIES.get(path.rsplit("/", 1)[1], "item=a")
        reply = server.request(method, target, body_for(method, path), headers=headers)
        check_against_description(reply, operation)

        refusal = expected_refusal(operation["security"], who)
        takes_header = {"$ref": "#/components/parameters/page"} in operation.get("parameters", [])
        if takes_header and who == "cookie with no header":
            refusal = refusal or 403
        success = [WITH_OWN_TESTS.get(f"{method} {path}"), 200, 201, 202]
        assert reply.status == refusal if refusal else reply.status in success, (who, reply.body)
        assert not refusal or scene.board.snapshot() == before
        if not refusal and method != "GET" and "{" in path:
            scene = Scene(*people)


@pytest.mark.parametrize("kind", ["key", "link", "token"])
@pytest.mark.parametrize("role", ROLES)
def test_only_editors_and_owners_can_send_any_op(people, role, kind):
    board = people[0].new_board(todo=["a"], done=["y"])
    link = board.request("POST", "/links", {"name": "L", "role": role}, "owner").json
    people[1][role].add_to(board, role)
    board.keys["theirs"] = {
        "key": board.keys[role],
        "link": link["key"],
        "token": people[1][role].token,
    }[kind]
    board.do(ops.move("y", "archive"))
    board.do(ops.edit("board", voteBudget=1))
    board.do(ops.drop([ops.new("pat", kind="person")], "$people"))
    person = people[1][role].person if kind == "token" else "pat"
    author = {"role": "theirs" if role != "viewer" else "editor", "name": "Ana"}
    comment = board.do({"kind": "comment", "item": "a", "text": "Hm"}, **author)["seq"]
    peer = board.join(role="theirs")
    every_kind = {
        "drop": ops.move("a", "done"),
        "edit": ops.edit("a", title="New"),
        "delete": {"kind": "delete", "items": ["y"]},
        "undo": {"kind": "undo", "op": "drop"},
        "comment": {"kind": "comment", "item": "a", "text": "Hm"},
        "editComment": {"kind": "editComment", "item": "a", "comment": comment, "text": "Ah"},
        "vote": {"kind": "vote", "person": person, "on": "a"},
        "uncomment": {"kind": "uncomment", "item": "a", "comment": comment},
    }
    assert set(every_kind) == set(
        DESCRIPTION["components"]["schemas"]["Op"]["discriminator"]["mapping"]
    )
    for id, op in every_kind.items():
        assert ops.reasons(peer.do(op, id)) == (["readOnly"] if role == "viewer" else [])
    assert board.snapshot()["seq"] == comment + (0 if role == "viewer" else len(every_kind))


def test_a_socket_from_a_foreign_origin_is_refused(tmp_path):
    with Server(tmp_path, "--base-url", "https://example.org/boards") as server:
        board = server.new_board()
        for origin in server.url, "https://example.org":
            board.join(origin=origin).catch_up()
        for origin in "https://example.org.example.com", "http://127.0.0.1:1", "null":
            with pytest.raises(InvalidStatus, match="403"):
                open_socket(board, origin=origin)


def test_the_page_has_a_strict_policy_and_sends_no_referrer(server, board):
    for path in "/", f"/b/{board.id}":
        headers = server.request("GET", path).headers
        assert headers["Content-Security-Policy"].startswith(
            "default-src 'none'; script-src 'self';"
        )
        assert "unsafe" not in headers["Content-Security-Policy"]
        assert headers["Referrer-Policy"] == "no-referrer"


def test_no_key_and_no_text_reaches_the_log(own_server):
    board = own_server.new_board("Zanzibar", todo=["Zanzibar"])
    token = board.join("Zanzibar").welcome["fileToken"]
    board.request("GET", f"/files/nothing?token={token}")
    new_key = board.request("POST", "/keys/editor", role="owner").json["key"]
    board.request("GET")
    board.request("DELETE", role="owner")
    own_server.stop()
    assert board.id in own_server.output
    for secret in [*board.keys.values(), new_key, token, own_server.admin_key, "Zanzibar"]:
        assert secret not in own_server.output


def forwarded_for(address):
    return {"X-Forwarded-For": address}


def test_wrong_keys_and_sockets_are_limited_for_each_address_behind_a_trusted_proxy(tmp_path):
    with Server(tmp_path, "--trusted-proxy", "127.0.0.1", "--address-connections", 2) as server:
        board = server.new_board()
        one, other = forwarded_for("192.0.2.1"), forwarded_for("192.0.2.2")
        statuses = [board.request("GET", role=None, headers=one).status for _ in range(40)]
        assert statuses[:20] == [401] * 20
        assert 429 in statuses
        assert board.request("GET", role=None, headers=other).status == 401
        # A colleague behind the same address has a good key, which cannot be a guess.
        assert board.request("GET", headers=one).status == 200

        staying = [board.join(additional_headers=one) for _ in range(2)]
        with pytest.raises(InvalidStatus, match="429"):
            board.join(additional_headers=one)
        board.join(additional_headers=other).catch_up()
        staying[0].catch_up()


def test_a_forwarded_address_is_not_believed_without_the_flag(board):
    for _ in range(30):
        assert board.request("GET", role=None, headers=forwarded_for("192.0.2.1")).status == 401
