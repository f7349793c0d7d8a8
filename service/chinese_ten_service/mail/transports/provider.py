"""What the transports over HTTPS have in common."""

import json
import time
from collections.abc import Mapping
from contextlib import suppress
from datetime import timedelta
from typing import Any

from chinese_ten_service.common import http
from chinese_ten_service.mail.refusals import MAX_REASON_LENGTH
from chinese_ten_service.mail.transports.base import Mail
from chinese_ten_service.notifications.channel import SendFailure, ServerDown, ServerRefused
from chinese_ten_service.settings import MailApi
from chinese_ten_service.store import checkpoints
from chinese_ten_service.store.columns import now
from chinese_ten_service.store.database import Database

# Providers limit requests by the second. It is quicker to wait that out than to queue again.
SHORT_WAIT, SHORT_WAITS = timedelta(seconds=2), 3
_PAUSED_UNTIL = "provider-pause"


class Provider:
    def __init__(self, api: MailApi, database: Database) -> None:
        self.api, self._database = api, database

    def send(self, mail: Mail) -> None:
        raise NotImplementedError

    def close(self) -> None:
        """Each request has a connection of its own."""

    def post(self, path: str, headers: Mapping[str, str], body: bytes) -> http.Answer:
        """A `Retry-After` holds all mail, in every process."""
        self._respect_pause()
        for waits_left in range(SHORT_WAITS, -1, -1):
            try:
                answer = http.request("POST", self.api.endpoint + path, headers, body)
            except http.Unreachable as error:
                raise ServerDown(f"{self.api.provider} cannot be reached: {error}") from None
            wait = None if answer.is_ok else answer.retry_after
            if wait is None or wait > SHORT_WAIT or not waits_left:
                break
            time.sleep(wait.total_seconds())
        if wait:
            with self._database.write() as db:
                checkpoints.put(db, _PAUSED_UNTIL, None, now() + wait)
        return answer

    def reason(self, answer: http.Answer) -> str:
        fields = fields_of(answer)
        said = (
            fields.get("message") or fields.get("Message") or answer.body.decode(errors="replace")
        )
        words = f"{answer.status} {said}".replace(self.api.key, "[key]").replace("\0", "")
        return " ".join(words.encode(errors="replace").decode().split())[:MAX_REASON_LENGTH]

    def our_fault(self, answer: http.Answer) -> SendFailure:
        """A refusal of one request holds up only that mail. Any other would meet the next too."""
        failure = ServerRefused if answer.status in (400, 403, 409, 413, 422) else ServerDown
        return failure(self.reason(answer), answer.retry_after)

    def _respect_pause(self) -> None:
        with self._database.read() as db:
            wait = (checkpoints.time_of(db, _PAUSED_UNTIL) or now()) - now()
        if timedelta(0) < wait <= http.LONGEST_RETRY_AFTER:
            raise ServerDown(f"{self.api.provider} has asked us to wait", wait)


def fields_of(answer: http.Answer) -> dict[str, Any]:
    with suppress(ValueError, RecursionError):
        if isinstance(fields := json.loads(answer.body), dict):
            return fields
    return {}


def custom_headers(mail: Mail) -> dict[str, str]:
    """Those that a JSON API has no field for.

    A provider may replace the Message-ID. Later mail refers to ours, so the first does too.
    """
    headers = {"References": mail.headers["Message-ID"], **mail.headers}
    return {k: v for k, v in headers.items() if k not in ("From", "To", "Reply-To", "Date")}
