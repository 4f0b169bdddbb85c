import os
import subprocess

from harness.server import BINARY
from harness.waiting import PATIENCE


def liftboard(*arguments, **environment):
    """Runs a command to its end."""
    return subprocess.run(
        [BINARY, *map(str, arguments)],
        env=os.environ | environment,
        capture_output=True,
        text=True,
        timeout=PATIENCE * 4,
        check=False,
    )
