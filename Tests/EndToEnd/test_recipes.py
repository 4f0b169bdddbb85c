"""The recipes of docs/automation.md, run as they are written there."""

import os
import re
import subprocess

from harness import ops
from harness.receiver import ALLOW_LOOPBACK, Receiver
from harness.server import BINARY, ROOT, Server

RECIPES = re.findall(r"```sh\n(.*?)```", (ROOT / "docs/automation.md").read_text(), re.DOTALL)
GIT = "git -c user.name=Ana -c user.email=ana@example.org"


def test_a_failing_build_adds_one_card_a_commit_moves_one_and_a_chat_hears_of_both(tmp_path):
    failing_build, after_commit, tell_chat = RECIPES
    (tmp_path / "liftboard").symlink_to(BINARY)
    with Server(tmp_path, *ALLOW_LOOPBACK) as server, Receiver() as chat:
        board = server.new_board(todo=[f"c{number}" for number in range(1, 43)], done=[])
        for item, title in {"todo": "To do", "done": "Done", "c42": "Fix the login"}.items():
            board.do(ops.edit(item, title=title))

        def run(script, role="editor"):
            environment = {
                "PATH": f"{tmp_path}:{os.environ['PATH']}",
                "HOME": tmp_path,
                "LIFTBOARD_LINK": board.link(role),
                "CHAT_URL": chat.url,
            }
            subprocess.run(["sh", "-ec", script], cwd=tmp_path, env=environment, check=True)

        run(tell_chat, "owner")
        run(f"git init --quiet && {GIT} commit --quiet --allow-empty --message 'Mend #42'")
        run(failing_build)
        run(failing_build)
        run(after_commit)

        assert board.children("done") == ["c42"]
        assert len([card for card in board.children("todo") if card.startswith("build-")]) == 1
        added, moved = (post.json["text"] for post in chat.wait_for(2))
        assert re.match("Launch: CI added “The build of [0-9a-f]{12} failed” to “To do” ", added)
        assert moved.startswith("Launch: Git moved “Fix the login” from “To do” to “Done” ")
