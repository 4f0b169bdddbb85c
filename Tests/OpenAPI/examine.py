"""Starts a server with something for each route to find, and runs Schemathesis against it."""

import subprocess
import sys
import tempfile
from pathlib import Path

from harness import ops
from harness.accounts import Account
from harness.server import Server
from harness.uploads import PNG

SETTINGS = Path(__file__).with_name("schemathesis.toml")


def prepare(server):
    """The variables that the settings name."""
    admin = Account(server, "admin", admin=True)
    board = admin.new_board(todo=["a", "b"], done=["x"])
    board.do({"kind": "comment", "item": "a", "text": "Hm"})
    board.do(ops.drop([ops.promise("arrived", 3)], "todo"))
    board.request("PUT", "/placeholders/arrived/thumbnail", PNG)
    board.request("PUT", "/placeholders/arrived", b"abc")
    return {
        "TOKEN": admin.token,
        "BOARD": board.id,
        "FILE": board.snapshot()["items"]["arrived"]["files"][0]["id"],
        "ACCOUNT": Account(server, "ben").id,
        "SPARE_BOARD": admin.new_board().id,
        "SHARED_BOARD": admin.new_board().id,
        "SPARE_ACCOUNT": Account(server, "spare").id,
    }


def main(program, *arguments):
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        command = [program, "--config-file", SETTINGS, "run", f"{server.url}/api/openapi.json"]
        command += ["--url", server.url, *arguments]
        # With no other variables, it uses no proxy.
        return subprocess.run(command, cwd=folder, env=prepare(server), check=False).returncode


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
