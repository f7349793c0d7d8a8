"""A push service on loopback, and the browser behind it, which decrypts what arrives."""

import base64
import json
import os

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid

from tests.support.http_server import HttpServer


def _text(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


class PushService(HttpServer):
    """It refuses what RFC 8030 and RFC 8292 tell a push service to refuse."""

    def __init__(self):
        super().__init__()
        self._key, self._auth, self.shown = (
            ec.generate_private_key(ec.SECP256R1()),
            os.urandom(16),
            [],
        )
        point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.subscription = {
            "endpoint": f"{self.url}/device",
            "p256dh": _text(point),
            "auth": _text(self._auth),
        }

    def answer(self, request):
        if not request.headers["TTL"].isdecimal() or len(request.headers["Topic"]) > 32:
            return 400, b""
        if len(request.body) > 4096:
            return 413, b""
        claims = request.headers["Authorization"].split(".")[1]
        audience = json.loads(base64.urlsafe_b64decode(claims + "=="))["aud"]
        if audience != self.url or not Vapid.verify(request.headers["Authorization"]):
            return 403, b""
        clear = http_ece.decrypt(request.body, private_key=self._key, auth_secret=self._auth)
        self.shown.append(json.loads(clear))
        return 201, b""

    def subscribe(self, page):
        return page.press("Tell me on this device", **self.subscription)
