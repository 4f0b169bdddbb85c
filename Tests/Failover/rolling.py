"""Each server in turn gets SIGTERM and is started again. Simulated users, a page and scripts that
never retry all work meanwhile, and none may see an error."""

import sys
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from browser.chromium import launch_chromium, new_context
from browser.person import Person
from deployment import Deployment
from harness import ops

LONGEST_HANDOVER = 1
RECORD_TROUBLE = """() => {
    window.trouble = new Set();
    const look = () => {
        if (document.querySelector(".connection").dataset.state === "offline") trouble.add("offline");
        for (const notice of document.querySelectorAll(".notice")) {
            if (notice.checkVisibility() && notice.textContent) trouble.add(notice.textContent);
        }
    };
    new MutationObserver(look).observe(document.body, {subtree: true, childList: true, attributes: true});
}"""


def script(board, is_over):
    """Returns how often it got 200, and each error, and its longest wait."""
    outcomes, longest = Counter(), 0
    while not is_over.wait(0.01):
        start = time.monotonic()
        try:
            replies = [board.post(ops.edit("p", title=str(start))), board.request("GET", "/access")]
            outcomes.update(200 if each.status == 200 else each.body for each in replies)
        except OSError as error:
            outcomes[repr(error)] += 1
        longest = max(longest, time.monotonic() - start)
    return outcomes, longest


def main(rounds=10):
    totals, is_over = Counter(), threading.Event()
    with Deployment() as deployment, launch_chromium() as chromium, ThreadPoolExecutor() as pool:
        boards = deployment.new_boards()
        ana = Person(new_context(chromium, "Ana").new_page()).open(boards[0].link())
        ana.page.evaluate(RECORD_TROUBLE)
        with deployment.load(boards, totals):
            scripts = [pool.submit(script, board, is_over) for board in boards]
            try:
                for node in deployment.nodes * rounds:
                    node.server.stop()
                    node.server.start()
                    deployment.cluster.wait_until_whole()
                    # HAProxy looks once a second.
                    time.sleep(1.5)
            finally:
                is_over.set()
        ana.expect_connection("online")
        trouble = ana.page.evaluate("[...trouble]")
    outcomes = sum((each.result()[0] for each in scripts), Counter())
    longest = max(each.result()[1] for each in scripts)
    print(f"{rounds * 3} restarts. The users: {dict(totals)}. The page showed: {trouble}.")
    print(f"The scripts got {dict(outcomes)}, and waited {longest:.2f} s at most.")
    return bool(trouble) or set(outcomes) != {200} or longest > LONGEST_HANDOVER


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
