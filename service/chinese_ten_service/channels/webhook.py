"""A notice as a webhook's request: in a chat app's own format, or as signed JSON."""

import base64
import html
import json
import re
from urllib.parse import urlsplit

from standardwebhooks import Webhook

from chinese_ten_service.channels.notice import Notice
from chinese_ten_service.store.columns import now
from chinese_ten_service.store.records import Endpoint

Request = tuple[dict[str, str], bytes]  # Headers and body.
_JSON = {"Content-Type": "application/json"}
_DISCORD = re.compile(r"(?:ptb\.|canary\.)?discord(?:app)?\.com")
_DISCORD_MARKUP = re.compile(r"[\\*_~`|<>#\[\]():.-]")
_NTFY_BYTES = 4000  # A longer message would become an attachment.
_DISCORD_LIMIT, _SUPPRESS_EMBEDS = 2000, 4


def request_for(notice: Notice, endpoint: Endpoint) -> Request:
    host = urlsplit(endpoint.url).hostname or ""
    if _DISCORD.fullmatch(host):
        return _discord(notice)
    if host == "hooks.slack.com":
        return _slack(notice)
    if host.startswith("ntfy."):
        return _ntfy(notice)
    return _signed(notice, endpoint.secret)


def _discord(notice: Notice) -> Request:
    text = _DISCORD_MARKUP.sub(r"\\\g<0>", _without_mentions(f"{notice.title}\n{notice.text}"))
    content = f"{text[: _DISCORD_LIMIT - len(notice.url) - 2]}\n{notice.url}"
    body = {"content": content, "allowed_mentions": {"parse": []}, "flags": _SUPPRESS_EMBEDS}
    return _JSON, json.dumps(body).encode()


def _slack(notice: Notice) -> Request:
    text = html.escape(_without_mentions(f"{notice.title}\n{notice.text}"), quote=False)
    body = {"text": f"{text}\n{notice.url}", "mrkdwn": False, "unfurl_links": False}
    return _JSON, json.dumps(body).encode()


def _ntfy(notice: Notice) -> Request:
    title = f"=?UTF-8?B?{base64.b64encode(notice.title.encode()).decode()}?="
    headers = {"Content-Type": "text/plain; charset=utf-8", "Title": title, "Click": notice.url}
    return headers, notice.text.encode()[:_NTFY_BYTES].decode(errors="ignore").encode()


def _signed(notice: Notice, secret: str) -> Request:
    """As standardwebhooks.com specifies. A repeat has the same id."""
    text, moment = f"{notice.title}\n{notice.text}", now()
    fields = {"type": notice.type, "game": notice.game, "text": text, "url": notice.url}
    body = json.dumps(fields | {"timestamp": moment.isoformat()})
    headers = {
        "webhook-id": notice.id,
        "webhook-timestamp": str(int(moment.timestamp())),
        "webhook-signature": Webhook(secret).sign(notice.id, moment, body),
    }
    return _JSON | headers, body.encode()


def _without_mentions(text: str) -> str:
    return text.replace("@", "@\u200b")
