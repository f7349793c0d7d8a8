"""Sending through Mailgun, which takes the mail's own bytes and has no idempotency key."""

import re
from urllib.parse import quote

from urllib3 import encode_multipart_formdata, make_headers

from chinese_ten_service.mail.transports.base import Mail
from chinese_ten_service.mail.transports.provider import Provider
from chinese_ten_service.notifications.channel import RecipientRefused

_BAD_RECIPIENT = re.compile(r"\bto'? parameter is not a valid address")
_NO_TRACKING = dict.fromkeys(("o:tracking", "o:tracking-clicks", "o:tracking-opens"), "no")


class Mailgun(Provider):
    def send(self, mail: Mail) -> None:
        fields = {"to": mail.to, "v:mail": mail.id, **_NO_TRACKING}
        body, kind = encode_multipart_formdata(
            [*fields.items(), ("message", ("mail.eml", mail.raw))]
        )
        headers = make_headers(basic_auth=f"api:{self.api.key}") | {"Content-Type": kind}
        answer = self.post(f"/v3/{quote(self.api.domain)}/messages.mime", headers, body)
        if answer.status == 400 and _BAD_RECIPIENT.search(self.reason(answer)):
            raise RecipientRefused(self.reason(answer))
        if not answer.is_ok:
            raise self.our_fault(answer)
