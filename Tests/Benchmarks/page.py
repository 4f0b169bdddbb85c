"""How soon Chromium shows a small board over a slow line, how soon a board of 10,000 cards is
usable on a first visit and on a return, and how a drag there keeps its frames
while 20 others drag, in each view.

    swift build -c release
    LIFTBOARD_BINARY=.build/release/liftboard python Tests/Benchmarks/page.py [VIEW ...]

With the names of views, such as `lanes month`, it measures only their frames.
Server, browser and the other people all run on this machine, so it should be otherwise idle.
"""

import math
import random
import statistics
import sys
import tempfile
import threading
import time
from contextlib import contextmanager, suppress
from pathlib import Path

sys.path[0] = str(Path(__file__).resolve().parents[1] / "EndToEnd")

from browser.chromium import launch_chromium, new_context
from browser.person import Person
from browser.test_app import wait_until_saved
from harness import ops
from harness.server import Server

LISTS, CARDS_PER_LIST, LISTS_IN_VIEW = 10, 1000, 4
OTHERS, HOVERS_PER_SECOND, HOVERS_PER_DROP = 20, 30, 90
OPENINGS, DRAG_SECONDS = 7, 10
PEOPLE, DAYS = 12, 28
VIEWS = {
    "lanes": "view=lanes",
    "month": "view=calendar&date=2027-03-01",
    "week": "view=calendar&date=2027-03-01&span=week",
    "table": "view=table",
    "sorted-table": "view=table&sort=title",
}
SLOW_LINE = {"latency": 100, "downloadThroughput": 10e6 / 8, "uploadThroughput": 10e6 / 8}
WORDS = ["launch", "review", "the", "pricing", "page", "draft", "with", "design", "team", "notes"]

# A task queued in a frame runs once that frame has been painted.
NOTE_FIRST_CARDS = """window.usableAt = new Promise((resolve) => {
    new MutationObserver((_, observer) => {
        if (!document.querySelector(".card")) return;
        observer.disconnect();
        setTimeout(() => resolve(performance.now()));
    }).observe(document, {childList: true, subtree: true});
})"""
RECORD_FRAMES = """() => {
    const times = (window.frameTimes = []);
    const note = (time) => times === frameTimes && times.push(time) && requestAnimationFrame(note);
    requestAnimationFrame(note);
}"""
TIME_SEARCH = """async (input) => {
    const start = performance.now();
    input.value = "PRICING draft";
    input.dispatchEvent(new Event("input"));
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return performance.now() - start;
}"""


def make_board(server):
    dice = random.Random(1)
    board = server.new_board()
    board.do(ops.drop([ops.new("web", "label", color="blue")], "$labels"))
    for column in range(LISTS):
        board.add("board", f"list{column}", kind="list")
        cards = [
            ops.new(
                f"card{column}-{row}",
                title=" ".join(dice.choices(WORDS, k=dice.randint(2, 9))),
                labels=["web"] if row % 3 == 0 else None,
                due="2027-03-01" if row % 5 == 0 else None,
            )
            for row in range(CARDS_PER_LIST)
        ]
        board.do(ops.drop(cards, f"list{column}"))
    return board


def spread_cards(board):
    """Gives the cards to twelve people, and four in five of them a day of one month."""
    people = [f"person{number}" for number in range(PEOPLE)]
    board.add("$people", *people, kind="person")
    cards = [f"card{column}-{row}" for column in range(LISTS) for row in range(CARDS_PER_LIST)]
    edits = [(cards[number::PEOPLE], {"assignees": [id]}) for number, id in enumerate(people)]
    dues = [day_of(number) for number in range(DAYS)] + [None] * (DAYS // 4)
    edits += [(cards[number :: len(dues)], {"due": due}) for number, due in enumerate(dues)]
    for items, fields in edits:
        board.do({"kind": "edit", "items": items, "fields": fields})


def day_of(number):
    return f"2027-03-{number % DAYS + 1:02}"


def time_opening(context, board, link, line=None):
    """Milliseconds from the navigation to cards on the screen, in a new tab."""
    # After a change, the server cannot answer with the snapshot that it made last time.
    title = f"Launch {time.monotonic()}"
    board.do(ops.edit("board", title=title))
    with context.new_page() as page:
        page.add_init_script(NOTE_FIRST_CARDS)
        if line:
            devtools = context.new_cdp_session(page)
            devtools.send("Network.enable")
            devtools.send("Network.emulateNetworkConditions", {"offline": False, **line})
        page.goto(link, wait_until="commit")
        usable_at = page.evaluate("usableAt")
        # A person stays long enough for the browser to keep the page and the board.
        page.wait_for_function("() => navigator.serviceWorker.controller")
        wait_until_saved(Person(page), title)
        return usable_at


def report_openings(what, browser, board, line=None):
    """A first visit has an empty profile and a link. A return is its second, by a bookmark."""
    times = {"a first visit": [], "a return": []}
    links = [board.link(), board.link().split("#")[0]]
    for _ in range(OPENINGS):
        with new_context(browser, "Ana", service_workers="allow") as context:
            for visits, link in zip(times.values(), links, strict=True):
                visits.append(time_opening(context, board, link, line))
    for visit, found in times.items():
        median, worst = statistics.median(found), max(found)
        print(f"{what}, on {visit}: {median:.0f} ms (median), {worst:.0f} ms at worst")


def aim_in_lists(step):
    """The drop, and the pointer, of a hover among the cards in view."""
    column, row = step // 45 % LISTS_IN_VIEW, step // 9 % 7 + 1
    under = f"card{column}-{row}"
    to = {"in": f"list{column}", "after": under}
    return {"to": to}, {"at": [under, step * 23 % 1000, step % 9 * 111]}


def aim_in_views(step):
    """Takes turns at a list, a lane and a day, so that every view has drags from other views."""
    drop, pointer = aim_in_lists(step)
    turn = step // HOVERS_PER_DROP % 3
    if turn == 1:
        return drop | {"edit": {"add": {"assignees": [f"person{step // 9 % 2}"]}}}, pointer
    if turn == 2:
        day = day_of(step // 9)
        return {"edit": {"fields": {"due": day}}}, {"anchor": [f"day:{day}", *pointer["at"][1:]]}
    return drop, pointer


def drag_about(peer, number, tick, drops, aim):
    """One hover. If `drops`, now and then a drop and a new lift."""
    step = tick + number * 37
    own = f"card{number % LISTS}-{500 + number}"
    drop, pointer = aim(step)
    is_dropping = drops and tick > 0 and step % HOVERS_PER_DROP == 0
    if is_dropping:
        peer.submit({"kind": "drop", "items": [{"move": own}], **drop})
    if is_dropping or tick == 0:
        peer.send(type="lift", items=[own])
    peer.send(type="hover", **{"to": None} | drop | pointer)
    with suppress(TimeoutError):
        while True:
            peer.socket.recv(timeout=0, decode=False)


@contextmanager
def others_dragging(board, drops, aim):
    peers = [board.join(f"Peer {number}", compression=None) for number in range(OTHERS)]
    done = threading.Event()

    def run():
        start, tick = time.monotonic(), 0
        while not done.wait(start + tick / HOVERS_PER_SECOND - time.monotonic()):
            for number, peer in enumerate(peers):
                drag_about(peer, number, tick, drops, aim)
            tick += 1

    thread = threading.Thread(target=run)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()
        for peer in peers:
            peer.close()


def circle(ana, elapsed):
    ana.mouse.move(620 + 480 * math.sin(elapsed), 380 + 230 * math.sin(2.3 * elapsed))


def scroll(ana, elapsed):
    ana.mouse.wheel(0, 120 if elapsed < DRAG_SECONDS * 0.7 else -120)


def measure(ana, move):
    """The times between frames, and the main thread's CPU time for each, in milliseconds."""
    devtools = ana.page.context.new_cdp_session(ana.page)
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def cpu_seconds():
        metrics = devtools.send("Performance.getMetrics")["metrics"]
        return next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")

    ana.page.evaluate(RECORD_FRAMES)
    start, cpu_at_start = time.monotonic(), cpu_seconds()
    while (elapsed := time.monotonic() - start) < DRAG_SECONDS:
        move(ana, elapsed)
    cpu = cpu_seconds() - cpu_at_start
    times = ana.page.evaluate("frameTimes")
    frames = [times[index] - times[index - 1] for index in range(1, len(times))]
    return frames, 1000 * cpu / len(frames)


def report_frames(what, frames, cpu):
    share = sum(frame <= 17 for frame in frames) / len(frames)
    print(f"{what}: {share:.1%} of {len(frames)} frames within 17 ms,")
    print(f"  the longest {max(frames):.0f} ms, {cpu:.1f} ms of main-thread CPU a frame")


def report_drags(view, ana, board, aim, ghosts):
    for drops, what in [(False, "dragging"), (True, "dragging and dropping")]:
        with others_dragging(board, drops, aim):
            ana.ghost.nth(ghosts).wait_for()
            report_frames(f"{view}, {OTHERS} others {what}", *measure(ana, circle))


def report_lists(browser, server, board):
    small = server.new_board(todo=[f"card{number}" for number in range(10)])
    report_openings("ten cards at 100 ms and 10 Mbit/s", browser, small, SLOW_LINE)
    report_openings("10,000 cards over loopback", browser, board)
    with new_context(browser, "Ana") as context:
        ana = Person(context.new_page()).open(board.link())
        print(f"first search drawn after {ana.field('Search cards').evaluate(TIME_SEARCH):.0f} ms")
        ana.button("Clear").click()
        ana.lift("card0-0")
        report_drags("lists", ana, board, aim_in_lists, OTHERS // 2)


def report_view(browser, board, view):
    with new_context(browser, "Ana") as context:
        ana = Person(context.new_page()).open_view(board.link(), VIEWS[view])
        ana.lift(ana.find(".view .card-title").first)
        report_drags(view, ana, board, aim_in_views, 1)
        ana.press("Escape")
        ana.drop()
        ana.mouse.move(1100, 400)
        report_frames(f"{view}, scrolling", *measure(ana, scroll))


def main():
    chosen = sys.argv[1:]
    if unknown := set(chosen) - set(VIEWS):
        sys.exit(f"There is no view {unknown.pop()}. The views are {', '.join(VIEWS)}.")
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder) as server,
        launch_chromium() as browser,
    ):
        board = make_board(server)
        if not chosen:
            report_lists(browser, server, board)
        spread_cards(board)
        for view in chosen or VIEWS:
            report_view(browser, board, view)


if __name__ == "__main__":
    main()
