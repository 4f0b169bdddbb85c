import os
import subprocess

from harness.server import BINARY
from harness.waiting import PATIENCE


def liftboard(*arguments, disk=None, **environment):
    """Runs a command to its end."""
    return subprocess.run(
        [*(disk.prefix if disk else []), BINARY, *map(str, arguments)],
        env=os.environ | environment,
        capture_output=True,
        text=True,
        timeout=PATIENCE * 4,
        check=False,
    )
