"""Every route and every op with every role, held to the OpenAPI description that is served."""

import json

import jsonschema
import pytest
from harness import ops
from harness.peer import open_socket
from harness.server import ROOT, Server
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
BODIES = {
    "boards": {"title": "New"},
    "import": b"List,Title\nTo do,Write\n",
    "ops": {"id": "o1", **ops.move("a", "done")},
    "{item}": b"abc",
    "thumbnail": PNG,
    "markdown": b"*a*",
}


def furnished_board(server):
    """A board with something for every route, and the words for the paths' braces."""
    board = server.new_board(todo=["a"], done=[])
    board.do({"kind": "comment", "item": "a", "text": "Hm"})
    board.do(ops.drop([ops.promise("arrived", 3), ops.promise("waiting", 3)], "todo"))
    board.request("PUT", "/placeholders/arrived/thumbnail", PNG)
    board.request("PUT", "/placeholders/arrived", b"abc")
    [file] = board.snapshot()["items"]["arrived"]["files"]
    return board, {"board": board.id, "item": "waiting", "file": file["id"], "role": "viewer"}


def check_against_description(reply, operation):
    error = DESCRIPTION["components"]["responses"]["Error"]
    described = operation["responses"].get(str(reply.status), error)
    if schema := described["content"].get("application/json", {}).get("schema"):
        jsonschema.validate(reply.json, schema | {"components": DESCRIPTION["components"]})


def test_the_served_description_is_valid(server):
    served = server.request("GET", "/api/openapi.json").json
    assert served == DESCRIPTION
    validate(served)


@pytest.mark.parametrize(("method", "path"), ROUTES)
def test_each_route_takes_exactly_the_keys_that_it_is_described_to(server, method, path):
    operation = DESCRIPTION["paths"][path][method.lower()]
    needed = operation["security"][0] if operation["security"] else {}
    stranger = server.new_board().keys["owner"]
    for who in ["nobody", "stranger", "admin", *ROLES]:
        board, words = furnished_board(server)
        key = (board.keys | {"stranger": stranger, "admin": server.admin_key}).get(who)
        before = board.snapshot()
        body = None if method == "GET" else BODIES.get(path.rsplit("/", 1)[1])
        reply = server.request(method, path.format(**words) + "?item=a", body, key)
        check_against_description(reply, operation)

        if "boardKey" in needed and who in ROLES:
            refusal = ROLES.index(who) < ROLES.index(needed["boardKey"][0]) and 403
        else:
            refusal = needed and not ("adminKey" in needed and who == "admin") and 401
        assert reply.status == refusal if refusal else reply.status in (200, 201), who
        assert not refusal or board.snapshot() == before


@pytest.mark.parametrize("role", ROLES)
def test_only_editors_and_owners_can_send_any_op(board, role):
    board.do(ops.move("y", "archive"))
    comment = board.do({"kind": "comment", "item": "a", "text": "Hm"})["seq"]
    peer = board.join(role=role)
    every_kind = {
        "drop": ops.move("a", "done"),
        "edit": ops.edit("a", title="New"),
        "delete": {"kind": "delete", "items": ["y"]},
        "undo": {"kind": "undo", "op": "drop"},
        "comment": {"kind": "comment", "item": "a", "text": "Hm"},
        "uncomment": {"kind": "uncomment", "item": "a", "comment": comment},
    }
    assert (
        list(every_kind) == DESCRIPTION["components"]["schemas"]["Op"]["properties"]["kind"]["enum"]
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
