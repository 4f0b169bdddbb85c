from harness.cluster import LoadBalancer, through
from harness.metrics import metrics
from harness.waiting import wait_until
from playwright.sync_api import expect


def test_two_people_on_different_servers_see_each_others_drags_through_a_kill(
    arrive, cluster, tmp_path
):
    a, b = cluster.add(), cluster.add()
    board = a.new_board(todo=["x", "y", "z"], done=[])

    def part(owner, other):
        """Has them connect again until HAProxy has put them on different servers."""

        def are_apart():
            for person in ana, ben:
                person.page.reload()
                person.expect_connection("online")
            figures = metrics(owner)["liftboard_clients"], metrics(other)
            return figures[0] == 2 and figures[1]["liftboard_forwarded_sockets"] == 1

        wait_until(are_apart, "one socket on each server")

    def show_and_drop(dragger, watcher, card, done):
        dragger.lift(card)
        dragger.hover_end_of("done")
        expect(watcher.ghost).to_be_visible()
        dragger.drop()
        for person in dragger, watcher:
            person.expect_cards("done", done)
        expect(watcher.ghost).to_have_count(0)

    with LoadBalancer(tmp_path, [a.port, b.port]) as haproxy:
        link = through(haproxy, board).link()
        ana, ben = arrive("Ana").open(link), arrive("Ben").open(link)
        part(a, b)
        show_and_drop(ana, ben, "x", ["x"])

        ben.lift("y")
        ben.hover_end_of("done")
        expect(ana.ghost).to_contain_text("Ben")
        a.kill()
        ben.drop()
        expect(ben.item("done").locator(".card-title")).to_have_text(["x", "y"])
        wait_until(lambda: metrics(b)["liftboard_clients"] == 2, "both to come back")
        for person in ana, ben:
            person.expect_cards("done", ["x", "y"])

        a.start()
        cluster.wait_until_whole()
        part(b, a)
        show_and_drop(ben, ana, "z", ["x", "y", "z"])
        assert through(haproxy, board).children("done") == ["x", "y", "z"]
