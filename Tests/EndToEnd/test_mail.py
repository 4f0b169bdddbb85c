"""Mail, as a real SMTP server receives it, and `liftboard doctor`."""

import re
from urllib.parse import urlsplit

import pytest
from harness import ops
from harness.accounts import PAGE, Account
from harness.certificates import make_certificate
from harness.command import liftboard
from harness.mail import MailServer
from harness.metrics import wait_for_maintenance
from harness.server import Server
from harness.waiting import wait_until

FROM = ["--mail-from", "Liftboard <boards@example.org>"]


@pytest.fixture
def smtp():
    with MailServer() as running:
        yield running


def mailing(folder, url, *flags, delay=0):
    return Server(folder, "--smtp-url", url, *FROM, "--mail-delay", delay, *flags)


def mention(board, text="@ben"):
    board.do({"kind": "comment", "item": "a", "text": text})


def board_with_ben(server, **how):
    ben = Account(server, "ben", email="ben@example.org", **how)
    board = server.new_board(todo=["a"])
    ben.add_to(board)
    return board, ben


def body(message, kind="plain"):
    return message.get_body([kind]).get_content()


def test_unread_notices_are_gathered_into_one_mail_and_read_ones_left_out(tmp_path, smtp):
    with mailing(tmp_path, smtp.url, delay=3600) as server:
        board, ben = board_with_ben(server)
        for word in "first", "second", "third":
            mention(board, f"@ben {word}")
        wait_for_maintenance(server)
        ben.request("POST", "/api/me/inbox/read", {"ids": [ben.inbox()[1]["id"]]})
        server.kill()
        server.flags += ["--mail-delay", "0"]
        server.start()
        message = smtp.next()
        assert re.findall(r"@ben (\w+)", body(message)) == ["first", "third"]
        assert f"{server.url}/b/{board.id}?card=a" in body(message)
        assert (message.recipients, message["Subject"][-10:]) == (["ben@example.org"], "and 1 more")
        mention(board, "@ben fourth")
        assert re.findall(r"@ben (\w+)", body(smtp.next())) == ["fourth"]


def test_a_notice_that_commits_after_one_with_a_later_id_is_mailed_too(tmp_path, smtp, postgres):
    database = postgres.new_database()
    by_another_server = """
        INSERT INTO notices
          (id, board, item, account, cause, kind, name, time, is_read, wants_mail, is_guest)
        SELECT id - 1, board, item, account, 'late', 'assigned', name, time, FALSE, TRUE, is_guest
        FROM notices"""
    smtp.meanwhile.append(lambda: database.query(by_another_server))
    flags = "--smtp-url", smtp.url, *FROM, "--mail-delay", 0
    with Server(tmp_path, *flags, database=database.url) as server:
        mention(board_with_ben(server)[0])
        assert "mentioned you" in smtp.next()["Subject"]
        assert "assigned" in smtp.next()["Subject"]


def test_names_and_titles_stay_text(tmp_path, smtp):
    hostile = 'É "<b>\r\nBcc: eve@example.org\r\n\r\n'
    with mailing(tmp_path, smtp.url) as server:
        board, _ = board_with_ben(server, name=hostile)
        board.do(ops.edit("a", title=hostile))
        board.do(ops.edit("board", title=hostile))
        board.do({"kind": "comment", "item": "a", "text": "@ben <script>"}, name=hostile)
        message = smtp.next()
    assert (message.recipients, message["Bcc"], message.defects) == (["ben@example.org"], None, [])
    assert message["Subject"].startswith('É "<b>  Bcc: eve@example.org')
    assert set(re.findall(r"</?(\w+)", body(message, "html"))) == {"p", "br", "a"}


def test_one_click_unsubscribes_and_the_inbox_goes_on(tmp_path, smtp):
    with mailing(tmp_path, smtp.url) as server:
        board, ben = board_with_ben(server)
        mention(board)
        message = smtp.next()
        assert message["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"
        path = urlsplit(message["List-Unsubscribe"].strip("<> ")).path
        assert server.request("POST", path + "x").status == 404
        assert server.request("POST", path, b"List-Unsubscribe=One-Click").status == 200
        mention(board)
        wait_until(lambda: len(ben.inbox()) == 2)
        # Mail goes in order, so this would have come second.
        server.request("POST", f"{ben.path}/invitation", {"mail": True}, server.admin_key)
        assert smtp.next()["Subject"] == "Your Liftboard account"


def test_a_failure_is_logged_with_its_cause_and_tried_again(tmp_path, smtp):
    smtp.refusals.append("451 Try later")
    with mailing(tmp_path, smtp.url) as server:
        mention(board_with_ben(server)[0])
        assert "mentioned you" in smtp.next()["Subject"]
        assert "could not send a mail" in server.output


def test_a_forgotten_password_is_reset_by_mail(tmp_path, smtp):
    with mailing(tmp_path, smtp.url) as server:
        Account(server, "ben", email="ben@example.org").sign_in()
        answers = [
            server.request("POST", "/api/password-reset", {"handle": name}, None, {"Host": "evil"})
            for name in ("nobody", "ben@example.org")
        ]
        assert {(reply.status, reply.body) for reply in answers} == {(202, b"{}")}
        token = re.search(rf"{server.url}/#invitation=(\S+)", body(smtp.next()))[1]
        fields = {"invitation": token, "password": "a new password"}
        assert server.request("POST", "/api/session", fields, None, PAGE).status == 200


@pytest.mark.parametrize(("tls", "scheme"), [("starttls", "smtp"), ("implicit", "smtps")])
def test_mail_goes_over_tls_and_the_doctor_names_what_is_wrong(tmp_path, tls, scheme):
    certificate = make_certificate(tmp_path)
    trust = ["--ca-file", certificate[0]]
    with MailServer(tls, certificate, password="p@ss") as smtp:
        url = f"{scheme}://me:p%40ss@127.0.0.1:{smtp.port}"
        with mailing(tmp_path, url, *trust) as server:
            mention(board_with_ben(server)[0])
            assert smtp.next().was_authenticated

            def doctor(url, *flags):
                flags = ["--port", server.port, "--smtp-url", url, *FROM, *flags]
                done = liftboard("doctor", *flags, LIFTBOARD_ADMIN_KEY=server.admin_key)
                assert "p%40ss" not in done.stdout + done.stderr
                return done.returncode, done.stdout

            status, output = doctor(url, *trust, "--mail-to", "me@example.org")
            assert (status, "WebSockets: They get through" in output) == (0, True), output
            assert smtp.next().recipients == ["me@example.org"]
            assert "Login denied" in doctor(url.replace("p%40", "wrong"), *trust)[1]
            if tls == "implicit":
                assert "--ca-file" in doctor(url)[1]


def test_a_server_without_starttls_is_not_given_the_mail(tmp_path, smtp):
    with mailing(tmp_path, smtp.url, "--ca-file", make_certificate(tmp_path)[0]) as server:
        mention(board_with_ben(server)[0])
        wait_until(lambda: "STARTTLS" in server.output)
    assert smtp.messages == []


def test_the_doctor_names_a_wrong_address_key_and_proxy_setting(own_server, tmp_path):
    def doctor(*flags, key=own_server.admin_key):
        done = liftboard("doctor", "--data", tmp_path, *flags, LIFTBOARD_ADMIN_KEY=key)
        assert done.returncode == 1
        return done.stdout

    assert "take its own path off" in doctor("--base-url", f"{own_server.url}/boards")
    assert "admin key was refused" in doctor("--port", own_server.port, key="another" * 4)
    own_server.stop()
    assert "Is the server running?" in doctor("--port", own_server.port)
    own_server.flags += ["--trusted-proxy", "127.0.0.1"]
    own_server.start()
    assert "does not set X-Forwarded-For" in doctor("--port", own_server.port)
