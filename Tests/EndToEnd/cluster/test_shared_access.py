"""What one server learns of people and links counts on all."""

from concurrent.futures import ThreadPoolExecutor

from harness import ops
from harness.accounts import Account
from harness.board import Board
from harness.cluster import frozen, through
from harness.server import Server
from harness.waiting import wait_until


def test_access_that_ends_on_one_server_ends_on_the_others(cluster):
    a, b = cluster.add(), cluster.add()
    board = a.new_board(todo=["x"])
    ana, ben, cy = (Account(b, name) for name in ("ana", "ben", "cy"))
    sockets = [through(a, who.add_to(through(b, board))).join() for who in (ana, ben, cy)]
    link = through(b, board).request("POST", "/links", {"name": "L", "role": "editor"}, "owner")
    guest = Board(b, board.id, {"editor": link.json["key"]}).join()

    assert ana.request("DELETE", f"{ana.path}/credentials/{ana.token_id}").status == 200
    assert a.request("GET", "/api/me/boards", key=ana.token).status == 401
    ben.change(disabled=True)
    through(b, board).request("DELETE", f"/members/{cy.id}", role="owner")
    through(b, board).request("DELETE", f"/links/{link.json['id']}", role="owner")
    assert [socket.close_code() for socket in [*sockets, guest]] == [4401] * 4

    last = through(b, board).join()
    assert through(b, board).request("DELETE", role="owner").status == 200
    assert last.close_code() == 4401
    assert board.request("GET").status == through(b, board).request("GET").status == 401


def test_a_revocation_counts_although_its_server_never_heard_of_the_commit(cluster):
    board = cluster.add().new_board()
    link = board.request("POST", "/links", {"name": "L", "role": "editor"}, "owner").json
    guest = Board(board.server, board.id, {"editor": link["key"]}).join()
    cluster.database.query(
        f"""DELETE FROM links;
        INSERT INTO access_log SELECT number + 1, origin, 'link {link["id"]} ' FROM access_log
        ORDER BY number DESC LIMIT 1"""
    )
    assert guest.close_code() == 4401


def test_a_server_that_keeps_its_files_and_admin_key_to_itself_says_so(cluster, tmp_path):
    a = cluster.add()
    with Server(tmp_path, admin_key=None, database=cluster.database.url) as b:
        wait_until(lambda: "same --files" in b.output and "its own admin key" in b.output)
        wait_until(lambda: "the servers changed" in a.output)
    assert "Give all" not in a.output


def test_of_two_servers_that_are_asked_at_once_one_makes_the_account(cluster):
    servers = [cluster.add(), cluster.add()]

    def make(number):
        server, body = servers[number % 2], {"handle": f"user{number // 2}", "name": "Someone"}
        return server.request("POST", "/api/accounts", body, server.admin_key).status

    with ThreadPoolExecutor(8) as pool:
        statuses = list(pool.map(make, range(40)))
    assert [sorted(statuses[n : n + 2]) for n in range(0, 40, 2)] == [[201, 409]] * 20


def test_names_and_notices_reach_the_boards_of_other_servers(cluster):
    a, b = cluster.add(), cluster.add()
    early = a.new_board(todo=["zanzibar"])
    ana = Account(b, "ana")
    ana.add_to(early)
    watching = ana.new_board(todo=[]).join()
    assert (cluster.owner(early.id), cluster.owner(watching.board.id)) == (a, b)
    wait_until(lambda: ana.request("GET", "/api/me/search?q=zanzibar").json["cards"])

    early.do({"kind": "comment", "item": "zanzibar", "text": "@ana"})
    assert watching.next("inbox")["unread"] == 1
    a.request("POST", "/api/me/inbox/read", {"ids": [ana.inbox()[0]["id"]]}, ana.token)
    watching.until(lambda: watching.log[-1] == {"type": "inbox", "unread": 0})

    ana.change(name="Anabel")
    for board in early, watching.board:
        wait_until(lambda b=board: b.snapshot()["items"][ana.person]["title"] == "Anabel")


def test_a_server_that_has_missed_the_log_of_changes_reads_everything_again(cluster):
    a, b = cluster.add(), cluster.add()
    ana = Account(a, "ana")
    peer = through(b, ana.view_of(ana.new_board(todo=["x"]).id)).join()
    assert peer.do(ops.edit("x", title="Before"))["status"] == "done"
    with frozen(b):
        ben = Account(a, "ben")
        ana.change(disabled=True)
        cluster.database.query(
            "DELETE FROM access_log WHERE number < (SELECT max(number) FROM access_log)"
        )
    wait_until(lambda: b.request("GET", "/api/me/boards", key=ben.token).status == 200)
    assert b.request("GET", "/api/me/boards", key=ana.token).status == 401
