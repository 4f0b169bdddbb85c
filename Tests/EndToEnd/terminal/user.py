import json
import os
import subprocess

from harness.server import BINARY
from harness.waiting import PATIENCE

from terminal.window import Window

# Where an instrumented build writes its reports.
INSTRUMENTS = {"LLVM_PROFILE_FILE", "ASAN_OPTIONS", "LSAN_OPTIONS", "TSAN_OPTIONS"}


class User:
    """Someone with a home folder of their own, who runs commands and opens terminals."""

    def __init__(self, home):
        self.home = home
        self.windows = []
        self.environment = {
            "PATH": f"{os.path.dirname(BINARY)}:{os.environ['PATH']}",
            "HOME": str(home),
            "USER": "ana",
            "TERM": "xterm-256color",
            "TZ": "UTC",
        } | {name: value for name, value in os.environ.items() if name in INSTRUMENTS}

    def run(self, *arguments, input="", status=0, **environment):
        """Runs a command that must end with `status`."""
        done = subprocess.run(
            [BINARY, *map(str, arguments)],
            env=self.environment | environment,
            input=input,
            capture_output=True,
            encoding="utf-8",
            timeout=PATIENCE,
            check=False,
        )
        assert done.returncode == status, done.stderr
        return done

    def json(self, *arguments, **options):
        return json.loads(self.run(*arguments, "--json", **options).stdout)

    def start(self, *arguments):
        """Starts a command whose output is read line by line."""
        return subprocess.Popen(
            [BINARY, *map(str, arguments)],
            env=self.environment,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )

    def window(self, *command, size=(80, 24), **environment):
        self.windows.append(Window(command, self.environment | environment, size))
        return self.windows[-1]

    def tui(self, link, name="Ana", **options):
        """Opens a board, and returns once it is on the screen."""
        window = self.window(BINARY, "tui", link, "--name", name, **options)
        window.sees("● live")
        return window

    def editor(self, script):
        """A program for `EDITOR`, which has the file as `$1`."""
        path = self.home / "editor"
        path.write_text(f"#!/bin/sh\n{script}\n")
        path.chmod(0o700)
        return str(path)

    def close(self):
        for window in self.windows:
            window.close()
