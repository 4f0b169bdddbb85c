import re
import shutil
import socket
import subprocess

import pytest
from harness import ops
from harness.certificates import make_certificate
from harness.server import Server

from terminal.window import ENTER, TAB


def test_exit_codes_tell_failures_apart(user, board, link):
    board.do(ops.edit("doing", locked=True))
    assert "“doing” is locked." in user.run("move", link, "a", "doing", status=3).stderr
    assert "Usage: liftboard move" in user.run("move", link, "a", status=2).stderr
    assert "not change it" in user.run("archive", board.link("viewer"), "a", status=5).stderr
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        nowhere = f"http://127.0.0.1:{unheard.getsockname()[1]}/b/board#secret"
        for words in ["show"], ["archive", "a"]:
            said = user.run(*words, LIFTBOARD_LINK=nowhere, status=4).stderr
            assert "Cannot reach" in said and "secret" not in said


def test_a_server_that_never_answers_is_unreachable(user):
    with socket.create_server(("127.0.0.1", 0)) as mute:
        link = f"http://127.0.0.1:{mute.getsockname()[1]}/b/board#key"
        said = user.run("archive", link, "a", "--timeout", 0.2, status=4).stderr
    assert "it does not answer" in said


def test_mistakes_get_a_suggestion(user, link):
    assert "Did you mean --before?" in user.run("move", link, "--befor", "a", status=2).stderr
    assert "Did you mean watch?" in user.run("wacth", status=2).stderr
    assert "no #KEY" in user.run("show", link.split("#")[0], status=2).stderr
    assert "A list has no due" in user.run("edit", link, "todo", "--due", "+1", status=2).stderr


def test_every_command_has_help_with_examples(user):
    assert re.fullmatch(r"liftboard \d+\.\d+\.\d+\n", user.run("--version").stdout)
    commands = re.findall(r"^  (\S+)  ", user.run("--help").stdout, re.MULTILINE)
    assert {"tui", "new", "watch", "import"} < set(commands)
    for command in commands:
        assert f"liftboard {command}" in user.run(command, "--help").stdout.split("Examples:")[1]


def test_tls_is_verified_by_certificate_and_host_name(user, tmp_path):
    certificate, key = make_certificate(tmp_path)
    stranger, _ = make_certificate(tmp_path, "stranger")
    flags = "--tls-cert", certificate, "--tls-key", key
    with Server(tmp_path, *flags, ca_file=certificate) as server:
        board = server.new_board(todo=["a"], done=[])
        user.run("move", board.link(), "a", "done", "--ca-file", certificate)
        assert board.children("done") == ["a"]
        for trust in [], ["--ca-file", stranger]:
            assert "certificate" in user.run("archive", board.link(), "a", *trust, status=4).stderr

    # The certificate does not name this address of the same machine.
    unnamed = Server(tmp_path, *flags, "--host", "127.0.0.2")
    with unnamed:
        link = f"{unnamed.url}/b/{board.id}#{board.keys['editor']}"
        assert "mismatch" in user.run("show", link, "--ca-file", certificate, status=4).stderr


@pytest.mark.parametrize(
    ("shell", "setup"),
    [
        ("bash --norc", "source <(liftboard completions bash)"),
        ("zsh -f", "autoload compinit; compinit -uD; source <(liftboard completions zsh)"),
    ],
)
def test_a_shell_completes_commands_boards_and_options(user, link, shell, setup):
    if not shutil.which(shell.split()[0]):
        pytest.skip("the shell is not installed")
    user.run("remember", "launch", link)
    window = user.window(*shell.split(), size=(120, 24))
    window.press(f"{setup}; echo $((6 * 7))ready", ENTER)
    window.sees("42ready")
    window.press("liftboard unarc", TAB, "lau", TAB, "--ca", TAB)
    window.sees("liftboard unarchive launch --ca-file")


@pytest.mark.skipif(not shutil.which("fish"), reason="fish is not installed")
def test_fish_completes_commands_boards_and_options(user, link):
    user.run("remember", "launch", link)
    lines = ["liftboard unarc", "liftboard show lau", "liftboard edit launch --unl"]
    script = "; ".join(
        ["liftboard completions fish | source", *(f"complete -C '{x}'" for x in lines)]
    )
    printed = subprocess.check_output(["fish", "-N", "-c", script], env=user.environment, text=True)
    offered = [line.split("\t")[0] for line in printed.splitlines()]
    assert offered == ["unarchive", "launch", "--unlabel"]
