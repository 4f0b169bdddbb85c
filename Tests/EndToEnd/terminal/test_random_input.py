import random

import pytest
from harness import ops

from terminal.window import DELETE, ENTER, ESCAPE, TAB

# All but the keys that quit or suspend.
KEYS = [*"hjklhjkl    HJKLgGvvnsNexdcciuU#@mMDfaAS/?yT日", *[ENTER] * 8, *[ESCAPE + ESCAPE] * 5]
SIZES = [(80, 24), (20, 8), (21, 9), (200, 50), (33, 12), (1, 1)]


def meddle(board, dice):
    """Someone else moves or deletes something, which may be what the terminal is showing."""
    ids = [*board.snapshot()["items"], "archive"]
    board.post(ops.move(dice.choice(ids), dice.choice(ids)))
    board.post({"kind": "delete", "items": [dice.choice(ids)]})


@pytest.mark.parametrize("seed", range(3))
def test_no_run_of_keys_clicks_and_resizes_breaks_the_terminal(user, board, seed):
    dice = random.Random(seed)
    ana = user.tui(board.link(), EDITOR="false")
    for _ in range(40):
        for _ in range(15):
            point = dice.randrange(80), dice.randrange(12)
            if dice.random() < 0.2:
                ana.mouse(dice.choice(["press", "drag", "drag", "release"]), point)
            else:
                ana.press(dice.choice([*KEYS, DELETE, TAB]))
        ana.resize(*dice.choice(SIZES))
        meddle(board, dice)
        assert ana.process.poll() is None

    ana.resize(80, 24)
    ana.sees("● live")
    ana.until(lambda: ana.press(ESCAPE, "q") or ana.process.poll() is not None)
    assert ana.exit_status() in (0, 4)
