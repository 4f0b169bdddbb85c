import json

from playwright.sync_api import expect

SETTLED = """async () => {
    const frame = () => new Promise(requestAnimationFrame);
    do { await frame(); await frame(); } while (document.getAnimations().length > 0);
}"""
VIEWS = {"Lists": ".board", "Swimlanes": ".lanes", "Calendar": ".calendar", "Table": ".table"}


class Person:
    """Someone with a board open, who does what a person can do with a mouse and keys."""

    def __init__(self, page):
        self.page = page
        self.mouse, self.keyboard = page.mouse, page.keyboard
        self.sent = []
        page.on("websocket", lambda socket: socket.on("framesent", self._note_sent))

    def _note_sent(self, frame):
        self.sent.append(json.loads(frame))

    def open(self, link):
        self.page.goto(link)
        self.expect_connection("online")
        self.settle()
        return self

    def open_view(self, link, query):
        """Opens a board at an address such as `view=table`, and waits until that view is drawn."""
        self.open(link.replace("#", f"?{query}#") if query else link)
        expect(self.find(".view" if "view=" in query else ".board")).to_be_visible()
        self.settle()
        return self

    def choose_view(self, name):
        """Presses a button in the menu of views."""
        self.find(".view-button").click()
        self.button(name, self.find(".popover")).click()
        if name in VIEWS:
            expect(self.find(VIEWS[name])).to_be_visible()
            self.settle()

    def expect_connection(self, state):
        expect(self.page.locator(".connection")).to_have_attribute("data-state", state)

    def settle(self):
        """Waits until the page has drawn what it knows, and nothing is moving."""
        self.page.evaluate(SETTLED)

    def stop_time(self):
        """From here on, an installed clock runs frames and timers only when the test says."""
        self.settle()
        self.page.clock.pause_at(3600)

    @property
    def ops(self):
        """What this page has sent to change the board, up to now."""
        self.settle()
        return [message for message in self.sent if message["type"] == "op"]

    def wait_for_empty_outbox(self):
        self.page.wait_for_function("() => !Object.keys(localStorage).join().includes('outbox')")

    def wait_until_safe_to_close(self):
        self.page.wait_for_function(
            "() => dispatchEvent(new Event('beforeunload', {cancelable: true}))"
        )

    def find(self, selector):
        return self.page.locator(selector)

    def item(self, id):
        return self.find(f'[data-item="{id}"]')

    def card(self, title):
        return self.find(".card[data-item]").filter(has=self.page.get_by_text(title, exact=True))

    def button(self, name, within=None):
        return (within or self.page).get_by_role("button", name=name, exact=True)

    def field(self, name):
        return self.page.get_by_label(name, exact=True).and_(self.find("input, textarea, select"))

    @property
    def panel(self):
        return self.find(".panel")

    @property
    def notice(self):
        return self.find(".notice")

    @property
    def badge(self):
        return self.find(".badge")

    @property
    def ghost(self):
        return self.find("[data-drag-of]")

    @property
    def announcement(self):
        return self.find(".announcer")

    def expect_cards(self, list_id, titles):
        """The cards that a list shows, in order, once the server has confirmed them all."""
        expect(self.item(list_id).locator(".card-title")).to_have_text(titles)
        expect(self.find("[data-item][data-pending]")).to_have_count(0)

    def open_card(self, id):
        self.item(id).click()
        expect(self.panel).to_be_focused()
        self.settle()

    def point(self, target, down=0.5, across=0.4):
        """A point in an element, given by its locator or its item's id, as it stands now."""
        self.settle()
        box = (self.item(target) if isinstance(target, str) else target).bounding_box()
        return box["x"] + box["width"] * across, box["y"] + box["height"] * down

    def point_under(self, list_id):
        """The empty space under a list."""
        x, bottom = self.point(list_id, down=1)
        return x, bottom + 80

    def lift(self, id, down=0.5):
        x, y = self.point(id, down)
        self.mouse.move(x, y)
        self.mouse.down()
        self.mouse.move(x + 8, y)
        expect(self.find(".preview")).to_be_attached()

    def hover(self, target, down=0.5):
        self.mouse.move(*self.point(target, down))

    def hover_above(self, id):
        self.hover(id, down=0.1)

    def hover_end_of(self, list_id):
        self.mouse.move(*self.point_under(list_id))

    def drop(self):
        self.mouse.up()
        expect(self.find(".preview")).to_have_count(0)

    def drag_to_end(self, id, list_id):
        self.lift(id)
        self.hover_end_of(list_id)
        self.drop()

    def press(self, *keys):
        for key in keys:
            self.keyboard.press(key)
