"""Sending through Resend. Its tracking is a setting of the domain, and is off by default."""

import hashlib
import json
import re

from chinese_ten_service.common import http
from chinese_ten_service.mail.transports.base import Mail
from chinese_ten_service.mail.transports.provider import Provider, custom_headers, fields_of
from chinese_ten_service.notifications.channel import RecipientRefused

_BAD_RECIPIENT = re.compile(r"Invalid `to` field", re.I)


class Resend(Provider):
    def send(self, mail: Mail) -> None:
        body, key = json.dumps(_fields(mail)).encode(), f"{mail.id}/{mail.bounces}"
        answer = self._post(body, key)
        if fields_of(answer).get("name") == "invalid_idempotent_request":
            # The game has changed since an earlier attempt, which may or may not have gone out.
            answer = self._post(body, f"{key}/{hashlib.sha256(body).hexdigest()}")
        if answer.status in (400, 422) and _BAD_RECIPIENT.search(self.reason(answer)):
            raise RecipientRefused(self.reason(answer))
        if not answer.is_ok:
            raise self.our_fault(answer)

    def _post(self, body: bytes, key: str) -> http.Answer:
        headers = {
            "Authorization": f"Bearer {self.api.key}",
            "Content-Type": "application/json",
            "Idempotency-Key": key,
        }
        return self.post("/emails", headers, body)


def _fields(mail: Mail) -> dict[str, object]:
    return {
        "from": mail.headers["From"],
        "to": [mail.to],
        "subject": mail.subject,
        "text": mail.text,
        "html": mail.html,
        "headers": custom_headers(mail),
        "tags": [{"name": "mail", "value": mail.id}],
        **({"reply_to": mail.headers["Reply-To"]} if "Reply-To" in mail.headers else {}),
    }
