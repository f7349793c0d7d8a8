"""Sending through Postmark, which has no idempotency key."""

import json
import re

from chinese_ten_service.mail.transports.base import Mail
from chinese_ten_service.mail.transports.provider import Provider, custom_headers, fields_of
from chinese_ten_service.notifications.channel import RecipientRefused

_INVALID_REQUEST, _INACTIVE_RECIPIENT = 300, 406
_ABOUT_THE_RECIPIENT = re.compile(r"(?:Invalid|Error parsing) 'To'")


class Postmark(Provider):
    def send(self, mail: Mail) -> None:
        headers = {
            "X-Postmark-Server-Token": self.api.key,
            "Accept": "application/json",
            "Content-Type": "application/json",
        }
        answer = self.post("/email", headers, json.dumps(_fields(mail)).encode())
        code, reason = fields_of(answer).get("ErrorCode"), self.reason(answer)
        is_misspelt = code == _INVALID_REQUEST and _ABOUT_THE_RECIPIENT.search(reason)
        if code == _INACTIVE_RECIPIENT or is_misspelt:
            raise RecipientRefused(reason)
        if code or not answer.is_ok:
            raise self.our_fault(answer)


def _fields(mail: Mail) -> dict[str, object]:
    headers = custom_headers(mail) | {"X-PM-KeepID": "true"}
    return {
        "From": mail.headers["From"],
        "To": mail.to,
        "Subject": mail.subject,
        "TextBody": mail.text,
        "HtmlBody": mail.html,
        "Headers": [{"Name": name, "Value": value} for name, value in headers.items()],
        "Metadata": {"mail": mail.id},
        "TrackOpens": False,
        "TrackLinks": "None",
        **({"ReplyTo": mail.headers["Reply-To"]} if "Reply-To" in mail.headers else {}),
    }
