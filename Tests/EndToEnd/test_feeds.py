"""Calendar feeds, as the package `icalendar` reads them."""

from datetime import UTC, date, datetime

from harness import ops
from harness.accounts import Account
from harness.waiting import wait_until
from icalendar import Calendar


def fetch(server, feed):
    return server.request("GET", feed["url"].removeprefix(server.url))


def dates(server, feed):
    reply = fetch(server, feed)
    assert reply.headers["Content-Type"] == "text/calendar; charset=utf-8"
    assert all(len(line.decode().encode()) <= 75 for line in reply.body.split(b"\r\n"))
    calendar = Calendar.from_ical(reply.body)
    assert calendar["VERSION"] == "2.0" and calendar["PRODID"]
    assert len({event["UID"] for event in calendar.events}) == len(calendar.events)
    assert all(event["DTSTAMP"] and not event.errors for event in calendar.events)
    return {str(event["SUMMARY"]): event.start for event in calendar.events}


def test_a_feed_has_the_open_due_dates_of_a_board_or_a_person_until_it_is_revoked(own_server):
    server, ana = own_server, Account(own_server, "ana")
    board = server.new_board(todo=["a", "b", "undated", "finished", "archived"])
    ana.add_to(board)
    odd = "Äö, ;\\ END:VEVENT " + "日本語" * 30
    board.do(ops.edit("a", title=odd.replace(" ", "\n", 1), due="2027-03-01"))
    board.do(ops.edit("b", due="2027-03-02T09:30:00+01:00", assignees=[ana.person]))
    board.do(ops.edit("finished", due="2027-03-03", done=True))
    board.do(ops.edit("archived", due="2027-03-04"))
    board.do(ops.move("archived", "archive"))

    shared = board.request("POST", "/feeds", role="viewer").json
    own = ana.request("POST", "/api/me/feeds").json
    hers = {"b": datetime(2027, 3, 2, 8, 30, tzinfo=UTC)}
    assert dates(server, shared) == {odd: date(2027, 3, 1), **hers}
    wait_until(lambda: dates(server, own) == hers)
    board.request("DELETE", f"/members/{ana.id}", role="owner")
    assert dates(server, own) == {}

    # The token opens nothing else, and only its maker and the owners can revoke it.
    token = shared["url"].split("/")[-1].removesuffix(".ics")
    assert server.request("GET", board.path, key=token).status == 401
    assert board.request("GET", "/feeds").json["feeds"] == []
    assert board.request("DELETE", f"/feeds/{shared['id']}").status == 404
    assert board.request("DELETE", f"/feeds/{shared['id']}", role="owner").status == 200
    assert ana.request("DELETE", f"/api/me/feeds/{own['id']}").status == 200
    assert [fetch(server, feed).status for feed in (shared, own)] == [404, 404]
