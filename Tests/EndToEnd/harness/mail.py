import email
import email.policy
import ssl

from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from harness.ports import free_port
from harness.waiting import wait_until


class MailServer:
    """A real SMTP server on loopback. `tls` is None, "starttls" or "implicit"."""

    def __init__(self, tls=None, certificate=None, password=None):
        self.messages = []
        self.refusals = []
        self.meanwhile = []
        """Each is called while one mail is being taken."""
        self.port = free_port()
        options = {}
        if tls:
            context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
            context.load_cert_chain(*certificate)
            is_implicit = tls == "implicit"
            options = {"ssl_context": context} if is_implicit else {"tls_context": context}
            options |= {"require_starttls": not is_implicit, "auth_require_tls": False}
        if password:
            options["authenticator"] = lambda *given: AuthResult(
                success=given[-1].password == password.encode(), handled=False
            )
        self.controller = Controller(self, "127.0.0.1", self.port, ready_timeout=30, **options)
        self.url = f"smtp://127.0.0.1:{self.port}"

    def __enter__(self):
        self.controller.start()
        return self

    def __exit__(self, *_):
        self.controller.stop()

    async def handle_DATA(self, server, session, envelope):
        if self.refusals:
            return self.refusals.pop(0)
        if self.meanwhile:
            self.meanwhile.pop(0)()
        message = email.message_from_bytes(envelope.content, policy=email.policy.default)
        message.recipients, message.was_authenticated = envelope.rcpt_tos, session.authenticated
        self.messages.append(message)
        return "250 OK"

    def next(self):
        wait_until(lambda: self.messages, "a mail")
        return self.messages.pop(0)
