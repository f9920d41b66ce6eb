"""Sending each person their link, through the instructor's own mail server."""

import smtplib
import ssl
from collections.abc import Sequence
from dataclasses import dataclass
from email.errors import MessageError
from email.headerregistry import Address
from email.message import EmailMessage
from email.utils import formatdate, make_msgid
from urllib.parse import unquote, urlsplit

from question_bank.course.people import Person
from question_bank.errors import InputError
from question_bank.rendering.paper import one_line

_USUAL_PORTS = {"smtp": 587, "smtps": 465}
_THIS_COMPUTER = ("127.0.0.1", "::1", "localhost")
_SECONDS_TO_WAIT = 30
_TEXT = """\
Dear {name},

This is your own link to {title}:

{link}

It signs you in, on any device and as often as you like. Do not share it: anyone
who has it can act as you. If you lose it, ask your instructor for a new one.
"""


@dataclass(frozen=True, slots=True)
class Mailer:
    #: Such as smtp://user:password@host:587, or smtps://… for a server that starts with TLS.
    server: str
    sender: str

    def send_links(self, title: str, links: Sequence[tuple[Person, str]]) -> list[Person]:
        """Those to whom nothing was sent, for want of an address or because it was refused."""
        unsent, done = [], 0
        try:
            with self._connected() as connection:
                for person, link in links:
                    try:
                        connection.send_message(self._message(title, person, link))
                    except (ValueError, IndexError, MessageError, smtplib.SMTPRecipientsRefused):
                        unsent.append(person)
                    done += 1
        except OSError as error:
            sent = f"{done - len(unsent)} of {len(links)} messages"
            raise InputError(f"The mail server failed after {sent}: {error}") from None
        return unsent

    def _connected(self) -> smtplib.SMTP:
        """Nothing leaves this computer unencrypted, since a link is as good as a password."""
        try:
            url = urlsplit(self.server)
            host, port = url.hostname or "", url.port or _USUAL_PORTS[url.scheme]
        except (ValueError, KeyError):
            host = ""
        if not host or url.scheme not in _USUAL_PORTS:
            raise InputError("Give the mail server like smtp://user:password@mail.example.edu:587.")
        context = ssl.create_default_context()
        connection = (
            smtplib.SMTP_SSL(host, port, timeout=_SECONDS_TO_WAIT, context=context)
            if url.scheme == "smtps"
            else smtplib.SMTP(host, port, timeout=_SECONDS_TO_WAIT)
        )
        try:
            if url.scheme == "smtp" and host not in _THIS_COMPUTER:
                connection.starttls(context=context)
            if url.username:
                connection.login(unquote(url.username), unquote(url.password or ""))
        except BaseException:
            connection.close()
            raise
        return connection

    def _message(self, title: str, person: Person, link: str) -> EmailMessage:
        name, message = one_line(person.name), EmailMessage()
        message["To"] = Address(name, addr_spec=person.student.email)
        message["From"] = self.sender
        message["Subject"] = f"Your link to {one_line(title)}"
        message["Date"] = formatdate()
        message["Message-ID"] = make_msgid(domain=message["From"].addresses[0].domain)
        message.set_content(_TEXT.format(name=name, title=one_line(title), link=link))
        return message


def mailer_for(server: str | None, sender: str | None) -> Mailer | None:
    if server and "@" not in (sender or ""):
        raise InputError("Say who the mail is from, with --mail-from you@example.edu.")
    return Mailer(server, one_line(sender)) if server and sender else None
