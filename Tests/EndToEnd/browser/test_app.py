"""The page as an app: installed, opened with no network, upgraded and signed out of."""

import shutil

from harness import ops
from harness.accounts import Account
from harness.server import ROOT, Server
from harness.waiting import wait_until
from playwright.sync_api import expect

from browser.chromium import INSECURE_HOST
from browser.members import open_as
from browser.test_offline import add_card

SAVED_TEXT = """() => new Promise(async (resolve) => {
    const found = (await indexedDB.databases()).find(({name}) => name.endsWith("saved"));
    if (!found) return resolve("");
    indexedDB.open(found.name).onsuccess = ({target: {result}}) => {
        const all = result.transaction("boards").objectStore("boards").getAll();
        all.onsuccess = () => resolve(all.result.join());
    };
})"""
# After 2 s the page stops waiting for its copy or the server, which a busy machine can take.
WAIT_LONGER = """const later = setTimeout;
    window.setTimeout = (work, ms, ...rest) => later(work, ms === 2000 ? 60000 : ms, ...rest)"""


def wait_until_saved(person, text, is_there=True):
    wait_until(lambda: (text in person.page.evaluate(SAVED_TEXT)) == is_there, "the saved copy")


def wait_until_installed(person):
    person.page.wait_for_function("() => navigator.serviceWorker.controller")


def test_under_a_path_it_installs_and_opens_offline_with_its_outbox(arrive, board, proxy, ben):
    proxy.url = proxy.url.replace(INSECURE_HOST, "127.0.0.1")
    ana = arrive("Ana", service_workers="allow").open(proxy.link(board))
    wait_until_installed(ana)
    app = ana.page.context.new_cdp_session(ana.page).send("Page.getAppManifest")
    assert app["errors"] == []
    assert app["manifest"]["startUrl"] == app["manifest"]["scope"] == f"{proxy.url}/"
    for icon in app["manifest"]["icons"]:
        assert ana.page.request.get(icon["url"]).headers["content-type"].startswith("image/")
    board.do(ops.edit("a", description="**Bold** plans"))
    wait_until_saved(ana, "plans")

    proxy.go_down()
    add_card(ana, "doing", "Made offline")
    board.add("doing", "Made-meanwhile")
    ana.page.goto(f"{proxy.url}/")
    ana.page.get_by_role("link", name="Launch").click()
    expect(ana.find(".connection")).to_have_text("Offline · 1 change waiting")
    expect(ana.item("doing").locator(".card-title")).to_have_text(["Made offline"])
    ana.drag_to_end("b", "done")
    ana.open_card("a")
    expect(ana.find(".markdown")).to_have_text("**Bold** plans")

    proxy.is_down = False
    expect(ana.find(".markdown strong")).to_have_text("Bold")
    for person in (ana, ben):
        person.expect_cards("doing", ["Made-meanwhile", "Made offline"])
        person.expect_cards("done", ["x", "y", "b"])


def test_a_new_version_replaces_the_kept_page_and_no_work_is_lost(arrive, tmp_path):
    newer = shutil.copytree(ROOT / "web", tmp_path / "web")
    page = newer / "board.html"
    page.write_text(page.read_text().replace("<body ", "<body data-newer "))
    with Server(tmp_path) as server:
        board = server.new_board(todo=["a"])
        ana = arrive("Ana", service_workers="allow").open(board.link())
        wait_until_installed(ana)
        server.stop()
        add_card(ana, "todo", "During the upgrade")
        ana.open_card("a")
        ana.field("Write a comment").fill("Half a thought")
        server.flags = ["--web-dir", str(newer)]
        server.start()
        expect(ana.notice).to_contain_text("A new version")
        wait_until_saved(ana, "During the upgrade")
        server.stop()
        ana.button("Reload").click()
        expect(ana.find("body[data-newer]")).to_be_attached()
        ana.expect_cards("todo", ["a", "During the upgrade"])
        expect(ana.field("Write a comment")).to_have_value("Half a thought")


def test_a_large_board_opens_from_its_copy_and_downloads_only_what_is_new(arrive, server, proxy):
    board = server.new_board(todo=[f"c{number}" for number in range(2000)], done=[])
    ana = arrive("Ana").open(proxy.link(board))
    wait_until_saved(ana, "c1999")
    ana.page.goto("about:blank")
    board.add("done", "Made-meanwhile")
    proxy.requests.clear()
    proxy.slow_route = "/events"
    ana.page.add_init_script(WAIT_LONGER)
    ana.page.goto(f"{proxy.url}/b/{board.id}")
    expect(ana.item("c0")).to_be_visible()
    proxy.speed_up()
    ana.expect_cards("done", ["Made-meanwhile"])
    ana.expect_connection("online")
    assert f"GET {board.path}" not in proxy.requests

    ana.page.goto("about:blank")
    board.request("POST", "/keys/editor", role="owner")
    ana.page.add_init_script(
        """new MutationObserver(() => { window.sawCards ||= !!document.querySelector(".card") })
            .observe(document, {childList: true, subtree: true})"""
    )
    ana.page.goto(f"{proxy.url}/b/{board.id}")
    expect(ana.find(".no-access")).to_be_visible()
    assert ana.page.evaluate("sawCards") is False


def test_a_save_that_was_held_up_does_not_put_the_next_one_off(ana, board):
    ana.page.evaluate("() => { let now = performance.now(); performance.now = () => now += 1000 }")
    for card in "first", "second":
        board.add("todo", card)
        wait_until_saved(ana, card)


def test_the_copy_loses_deleted_cards_and_goes_when_the_link_ends(ana, board):
    board.add("todo", "secret")
    wait_until_saved(ana, "secret")
    board.do(ops.move("secret", "archive"))
    board.do({"kind": "delete", "items": ["secret"]})
    wait_until_saved(ana, "secret", is_there=False)
    assert "Launch" in ana.page.evaluate(SAVED_TEXT)
    board.request("POST", "/keys/editor", role="owner")
    wait_until_saved(ana, "Launch", is_there=False)


def test_an_accounts_board_opens_offline_until_it_signs_out(arrive, tmp_path):
    with Server(tmp_path) as server:
        account = Account(server, "ana")
        board = account.new_board(todo=["a"])
        ana = open_as(arrive, account, board, service_workers="allow")
        wait_until_installed(ana)
        wait_until_saved(ana, "Launch")
        server.stop()
        ana.page.goto(server.url)
        ana.page.get_by_role("link", name="Launch").click()
        add_card(ana, "todo", "In my name")
        server.start()
        ana.expect_cards("todo", ["a", "In my name"])
        ana.page.goto(server.url)
        ana.button("Sign out").click()
        wait_until_saved(ana, "Launch", is_there=False)
