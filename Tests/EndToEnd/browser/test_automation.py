import pytest
from harness import ops
from harness.receiver import ALLOW_LOOPBACK, Receiver
from harness.server import Server
from harness.waiting import wait_until
from playwright.sync_api import expect
from standardwebhooks import Webhook

from browser.test_accessibility import assert_axe_finds_nothing


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("automation"), *ALLOW_LOOPBACK) as running:
        yield running


def fields(board, item):
    return board.snapshot()["items"][item]


def test_ana_automates_a_list_and_repeats_a_card_while_ben_watches(arrive, board, ben):
    board.do(ops.edit("done", onEnter={"merge": {"custom": {"Stage": "3"}}}))
    ana = arrive(timezone_id="Asia/Tokyo").open(board.link())
    ana.button("List menu", ana.item("done")).click()
    ana.button("Automate this list…").click()
    entering = ana.page.get_by_role("group", name="When a card enters")
    for step in "Mark it done", "Assign whoever moves it", "Make it due in some days":
        entering.locator("select").last.select_option(label=step)
    entering.get_by_role("spinbutton", name="Days").fill("5")
    ana.button("Remove this action", entering).nth(2).click()
    ana.field("Archive a card after this many days here").fill("14")
    assert_axe_finds_nothing(ana)
    ana.button("Save").click()
    expect(ben.page.get_by_role("img", name="This list changes or archives")).to_be_visible()
    assert fields(board, "done")["archiveAfter"] == 14
    assert fields(board, "done")["onEnter"] == {
        "merge": {"custom": {"Stage": "3"}},
        "fields": {"done": True, "due": "+5"},
    }

    ana.item("a").click(button="right")
    ana.button("Repeat…").click()
    ana.field("How often").select_option("MONTHLY")
    ana.field("Interval").fill("2")
    ana.field("Day of the month").select_option("weekday")
    ana.field("Starting on").fill("2099-03-10")
    ana.field("Copies land in").select_option("doing")
    assert_axe_finds_nothing(ana)
    ana.button("Save").click()
    ben.open_card("a")
    expect(ben.panel).to_contain_text("Every 2 months")
    assert fields(board, "a")["repeat"] == {
        "rule": "FREQ=MONTHLY;INTERVAL=2;BYDAY=2TU",
        "start": "2099-03-10T09:00",
        "zone": "Asia/Tokyo",
        "in": "doing",
    }

    ben.page.get_by_role("button", name="Every 2 months").click()
    ben.field("How often").select_option("custom")
    ben.field("iCalendar rule").fill("FREQ=HOURLY")
    ben.button("Save").click()
    expect(ben.notice).to_contain_text("must have DAILY, WEEKLY, MONTHLY or YEARLY")
    ben.page.get_by_role("button", name="Every 2 months").click()
    ben.button("Stop repeating").click()
    expect(ana.page.get_by_role("img", name="This card repeats")).to_have_count(0)


def test_an_owner_adds_a_webhook_sees_it_fail_and_mends_it(arrive, board):
    ana = arrive().open(board.link("owner"))
    ana.button("Board menu").click()
    ana.button("Webhooks…").click()
    dialog = ana.page.get_by_role("dialog", name="Webhooks")
    with Receiver(status=500) as receiver:
        ana.field("Address").fill(receiver.url)
        ana.field("Send").select_option("event")
        ana.field("Edited").uncheck()
        ana.button("Add", dialog).click()
        expect(ana.field("Signing secret")).to_be_focused()
        secret = ana.field("Signing secret").input_value()

        board.do(ops.edit("a", title="Unheard"))
        board.do(ops.move("a", "done"))
        expect(dialog).to_contain_text("Failing, with 1 event waiting")
        expect(dialog).to_contain_text("The receiver answered 500.")
        assert_axe_finds_nothing(ana)
        ana.button("Skip the failing event").click()
        expect(dialog.get_by_role("status")).to_have_text("That event will not be sent.")
        receiver.status = 200
        ana.button("Send a test").click()
        expect(dialog.get_by_role("status")).to_have_text("The test was delivered.")
        test = receiver.posts[-1]
        assert Webhook(secret).verify(test.body, test.headers)["type"] == "webhook.test"
        assert not any(b'"fields"' in post.body for post in receiver.posts)

    ana.button("Remove").click()
    ana.button("Remove", ana.page.get_by_role("dialog", name="Remove the webhook")).click()
    expect(dialog.locator(".webhook")).to_have_count(0)


def test_a_viewer_makes_a_calendar_feed_and_revokes_it(arrive, board, server):
    board.do(ops.edit("a", due="2027-03-01"))
    vic = arrive("Vic").open(board.link("viewer"))
    vic.button("Board menu").click()
    expect(vic.button("Webhooks…")).to_have_count(0)
    vic.button("Calendar feed…").click()
    vic.button("Make a feed").click()
    expect(vic.field("The feed’s address")).to_be_focused()
    path = vic.field("The feed’s address").input_value().removeprefix(server.url)
    assert b"DTSTART;VALUE=DATE:20270301" in server.request("GET", path).body
    assert_axe_finds_nothing(vic)
    vic.button("Revoke…").click()
    vic.button("Revoke the feed").click()
    wait_until(lambda: server.request("GET", path).status == 404)
    expect(vic.field("The feed’s address")).to_be_hidden()
