"""A board with a little of everything on it, for pictures and for checks of the whole page."""

from datetime import date, timedelta

from harness import ops

from browser.outside import png

LISTS = {"ideas": "Ideas", "next": "Up next", "doing": "In progress", "done": "Shipped"}
LABELS = {"design": "purple", "web": "blue", "bug": "red", "copy": "yellow", "ops": "green"}
PEOPLE = {"ana": ("Ana Ruiz", "orange"), "ben": ("Ben Okafor", "sky"), "mei": ("Mei Tan", "pink")}
BRIEF = """Three plans, **one page**, no footnotes.

- Lead with the team plan
- Show yearly prices first
- Link to the [billing guide](https://example.org/billing)"""


def in_days(days):
    return (date.today() + timedelta(days)).isoformat()


def cards():
    def card(id, title, **fields):
        return ops.new(id, title=title, **fields)

    return {
        "ideas": [
            card("referral", "Referral programme for early teams"),
            card("video", "Ninety-second product video", labels=["design"]),
            card("status", "Public status page", labels=["ops"], url="https://status.example.org"),
            card("changelog", "Weekly changelog email", labels=["copy"]),
            card("templates", "Starter templates for agencies"),
            card("meetup", "Talk at the spring meetup", due=in_days(40)),
        ],
        "next": [
            card(
                "announce",
                "Write the launch announcement",
                labels=["copy"],
                assignees=["mei"],
                due=in_days(4),
            ),
            card(
                "safari",
                "Checkout button hides behind the keyboard in Safari",
                labels=["web", "bug"],
            ),
            card("press", "Press kit and screenshots", assignees=["ana"]),
            card(
                "load",
                "Load test the sign-up flow",
                labels=["ops"],
                assignees=["ben"],
                due=in_days(-2),
            ),
        ],
        "doing": [
            card("hero", "Home page illustration", labels=["design"], assignees=["ana"]),
            card(
                "pricing",
                "Pricing page",
                labels=["design", "web"],
                assignees=["ben", "mei"],
                due=in_days(0),
                description=BRIEF,
                custom={"Estimate": "3 days"},
            ),
        ],
        "done": [
            card("domain", "Move to the new domain", done=True, labels=["ops"]),
            card("logo", "Choose the logo", done=True),
            card("beta", "Invite the first fifty teams", done=True, assignees=["mei"]),
        ],
        "pricing": [
            card("plans", "Agree on the plans", done=True),
            card("table", "Comparison table", done=True),
            card("faq", "Questions and answers"),
        ],
    }


def dusk(x, y):
    """Hills under an evening sky."""
    if (
        (x - 400) ** 2 + (y - 300) ** 2 < 260**2
        and y > 0
        and (x - 420) ** 2 + (y - 520) ** 2 < 350**2
    ):
        return 58, 52, 110
    if (x - 90) ** 2 + (y - 560) ** 2 < 410**2:
        return 104, 78, 150
    if (x - 300) ** 2 + (y - 140) ** 2 < 52**2:
        return 255, 236, 200
    return 250, 200 - y // 4, 170 - y // 8


def make_showcase(server):
    board = server.new_board("Spring launch")
    lists = [ops.new(id, "list", title=title) for id, title in LISTS.items()]
    labels = [ops.new(id, "label", title=id.title(), color=color) for id, color in LABELS.items()]
    people = [
        ops.new(id, "person", title=name, color=color) for id, (name, color) in PEOPLE.items()
    ]
    for into, items in {"board": lists, "$labels": labels, "$people": people, **cards()}.items():
        board.do(ops.drop(items, into), name="Mei Tan")
    board.do(ops.edit("doing", limit=4), name="Mei Tan")
    for name, text in [
        ("Mei Tan", "Legal is fine with the yearly prices."),
        ("Ben Okafor", "Table is up on staging, **take a look**."),
    ]:
        board.do({"kind": "comment", "item": "pricing", "text": text}, name=name)
    picture = png(560, 256, dusk)
    board.do(
        ops.drop([ops.promise("art", len(picture), "dusk.png", "image/png", cover=True)], "hero")
    )
    assert board.request("PUT", "/placeholders/art", picture).status == 200
    return board
