"""A real SMTP server on loopback, with a certificate of its own and a password."""

import ssl
from contextlib import contextmanager
from email import message_from_bytes, policy

import trustme
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from tests.processes import free_port


class Mailbox:
    def __init__(self):
        self.mail, self.refusal = [], None

    async def handle_DATA(self, server, session, envelope):  # noqa: N802 (aiosmtpd's name)
        if self.refusal:
            return self.refusal
        self.mail.append(message_from_bytes(envelope.content, policy=policy.default))
        return "250 OK"


def _check_password(server, session, envelope, mechanism, given):
    return AuthResult(success=given == (b"postino", b"sesamo"), handled=False)


@contextmanager
def smtp_server(folder, scheme):
    """Yields a mailbox, with the `url` to send to and the file of its `authority`."""
    authority, mailbox, port = trustme.CA(), Mailbox(), free_port()
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    mailbox.authority = folder / "authority.pem"
    authority.cert_pem.write_to_path(mailbox.authority)
    mailbox.url = f"{scheme}://postino:sesamo@127.0.0.1:{port}"
    security = {
        "smtp+tls": {"tls_context": tls, "require_starttls": True, "auth_required": True},
        "smtp+ssl": {"ssl_context": tls, "auth_require_tls": False},
    }
    server = Controller(
        mailbox, "127.0.0.1", port, authenticator=_check_password, **security[scheme]
    )
    server.start()
    try:
        yield mailbox
    finally:
        server.stop()
