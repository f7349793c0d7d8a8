"""A notice as a Web Push request, which only the subscribed browser can decrypt."""

import json
from datetime import timedelta
from urllib.parse import urlsplit

from py_vapid import Vapid

from chinese_ten_service.channels.notice import Notice
from chinese_ten_service.channels.webhook import Request
from chinese_ten_service.store.columns import now
from chinese_ten_service.store.records import Endpoint

KEPT_FOR = timedelta(days=3)  # By the push service, while the device is off.
_SIGNATURE_LIFE = timedelta(hours=12)


def request_for(notice: Notice, endpoint: Endpoint, key: Vapid, contact: str) -> Request:
    # Imported here, as it loads two HTTP libraries, and many sites never push.
    from pywebpush import WebPusher

    content = {"title": notice.title, "body": notice.text, "url": notice.url, "tag": notice.game}
    keys = {"p256dh": endpoint.public_key, "auth": endpoint.secret}
    pusher = WebPusher({"endpoint": endpoint.url, "keys": keys})
    service = urlsplit(endpoint.url)
    claims = {
        "aud": f"{service.scheme}://{service.netloc}",
        "sub": f"mailto:{contact}",
        "exp": int((now() + _SIGNATURE_LIFE).timestamp()),
    }
    headers = {
        **key.sign(claims),
        "Content-Encoding": "aes128gcm",
        "Content-Type": "application/octet-stream",
        "TTL": str(int(KEPT_FOR.total_seconds())),
        "Topic": notice.game or notice.id,  # It replaces one that has not been delivered yet.
    }
    return headers, pusher.encode(json.dumps(content, ensure_ascii=False).encode())["body"]
