from harness import ops
from playwright.sync_api import expect

# Playwright keeps every page visible, so the tests say what the browser would.
SET_HIDDEN = """hidden => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def drag(peer, card, into):
    peer.send(type="lift", items=[card])
    peer.send(type="hover", to={"in": into}, at=[card, 500, 500])


def test_a_hidden_tab_is_sent_no_hands_and_catches_up_at_once(arrive, board):
    ana, received = arrive("Ana"), []
    ana.page.on(
        "websocket", lambda socket: socket.on("framereceived", lambda m: received.append(m))
    )
    ana.open(board.link())
    assert ana.sent[0]["attention"]["visible"]
    ben, mei = board.join("Ben"), board.join("Mei")
    drag(ben, "a", "doing")
    expect(ana.ghost).to_contain_text("Ben")

    ana.page.evaluate(SET_HIDDEN, True)
    # The socket keeps its order, so the server knows once it has this change.
    ana.item("c").focus()
    ana.press("d")
    ana.wait_for_empty_outbox()
    received.clear()
    ben.close()
    drag(mei, "b", "done")
    mei.until(lambda: mei.drag_of(mei) and ben.id not in mei.presence["peers"])
    board.do(ops.edit("x", title="Renamed"))
    expect(ana.item("x")).to_contain_text("Renamed")
    assert [message for message in received if '"presence"' in message] == []

    # The board is quiet from here on, so nothing but her return can bring her up to date.
    ana.page.evaluate(SET_HIDDEN, False)
    expect(ana.ghost).to_contain_text(["Mei"])
    expect(ana.ghost).to_have_count(1)
    expect(ana.find(".faces")).to_have_attribute("aria-label", "You are Ana. 2 here. Settings")


def test_scrolling_to_a_list_shows_its_hands(arrive, server):
    board = server.new_board(near=["a"], second=[], third=[], fourth=[], far=["z"])
    ana = arrive("Ana", viewport={"width": 600, "height": 500}).open(board.link())
    crowd = [board.join(f"Peer {number}") for number in range(40)]
    for peer in crowd:
        drag(peer, "a", "near")
    expect(ana.find(".more-drags")).to_have_text("16 more dragging")
    ben = board.join("Ben")
    drag(ben, "z", "far")
    expect(ana.find(".more-drags")).to_have_text("17 more dragging")
    hand = ana.find(f'[data-drag-of="{ben.id}"]')
    expect(hand).to_have_count(0)

    ana.item("z").scroll_into_view_if_needed()
    expect(hand.locator(".ghost-card")).to_be_in_viewport()
    for peer in crowd:
        peer.close()
