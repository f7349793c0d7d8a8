"""Mocks of Resend, Postmark and Mailgun, which refuse what their documentation says is refused."""

import json
import re
from base64 import b64encode
from email import message_from_bytes, policy
from email.message import EmailMessage
from urllib.parse import urlencode

from tests.support.http_server import HttpServer
from tests.support.smtp import Mail


class _Provider(HttpServer):
    def __init__(self):
        super().__init__()
        self.mails, self.tags = [], []

    def _keep(self, headers, text, html, tags):
        mail = EmailMessage(policy.SMTP.clone(max_line_length=998))
        for name, value in headers.items():
            if value:
                mail[name] = value
        mail.set_content(text)
        mail.add_alternative(html, subtype="html")
        self.mails.append(Mail(headers["To"], mail.as_bytes()))
        self.tags.append(tags)

    @staticmethod
    def _json(fields):
        return {"data": json.dumps(fields), "content_type": "application/json"}


class Resend(_Provider):
    name, login = "resend", "re_key"
    bad_recipient = 422, {"name": "validation_error", "message": "Invalid `to` field."}
    bad_sender = 403, {"name": "validation_error", "message": "The domain is not verified."}

    def __init__(self):
        super().__init__()
        self.keys, self.received = {}, []

    def answer(self, request):
        if request.path.startswith("/raw/"):
            return (400, b"") if request.headers["Authorization"] else (200, self.received[-1])
        if request.headers["Authorization"] != "Bearer re_key":
            return 401, {"name": "missing_api_key"}
        if not request.headers["User-Agent"]:
            return 403, b"error code: 1010"
        if request.path == "/emails/receiving/id-1":
            return 200, {"raw": {"download_url": f"{self.url}/raw/1"}}
        return self._send(request) if request.path == "/emails" else (404, {})

    def _send(self, request):
        fields, key = request.json, request.headers["Idempotency-Key"]
        tags = {tag["name"]: tag["value"] for tag in fields["tags"]}
        if len(key) > 256 or not re.fullmatch(r"[\w-]+", "".join([*tags, *tags.values()]), re.A):
            return 400, {"name": "validation_error"}
        if key in self.keys:
            is_same = self.keys[key] == request.body
            return (200, {}) if is_same else (409, {"name": "invalid_idempotent_request"})
        self.keys[key] = request.body
        own = {"From": fields["from"], "To": fields["to"][0], "Subject": fields["subject"]}
        own |= {"Reply-To": fields.get("reply_to"), "Message-ID": f"<{len(self.keys)}@ses.example>"}
        self._keep(fields["headers"] | own, fields["text"], fields["html"], tags)
        return 200, {"id": "sent"}

    def post_of(self, raw):
        self.received.append(raw)
        return self._json({"type": "email.received", "data": {"email_id": "id-1"}})

    def event(self, kind, cause=""):
        data = {"to": [self.mails[-1].to], "tags": self.tags[-1]}
        data["bounce"] = {"type": "Permanent", "message": cause}
        kinds = {"bounce": "bounced", "complaint": "complained", "delay": "delivery_delayed"}
        return self._json({"type": f"email.{kinds[kind]}", "data": data})


class Postmark(_Provider):
    name, login = "postmark", "Pm-Key"
    bad_recipient = 422, {"ErrorCode": 406, "Message": "Found inactive addresses."}
    bad_sender = 422, {"ErrorCode": 300, "Message": "Invalid 'From' address."}

    def answer(self, request):
        if request.headers["X-Postmark-Server-Token"] != "Pm-Key":
            return 401, {"ErrorCode": 10, "Message": "Bad or missing API token"}
        if {request.headers["Accept"], request.headers["Content-Type"]} != {"application/json"}:
            return 422, {"ErrorCode": 409, "Message": "JSON required"}
        fields = request.json
        if request.path != "/email" or max(map(len, fields["Metadata"].values())) > 80:
            return 422, {"ErrorCode": 300, "Message": "Invalid email request"}
        assert (fields["TrackOpens"], fields["TrackLinks"]) == (False, "None")
        headers = {one["Name"]: one["Value"] for one in fields["Headers"]}
        if headers.pop("X-PM-KeepID", None) != "true":
            headers["Message-ID"] = "<replaced@postmark.example>"
        headers |= {name: fields[name] for name in ("From", "To", "Subject")}
        headers["Reply-To"] = fields.get("ReplyTo")
        self._keep(headers, fields["TextBody"], fields["HtmlBody"], fields["Metadata"])
        return 200, {"ErrorCode": 0, "Message": "OK"}

    def post_of(self, raw):
        return self._json({"From": "ann@example.org", "RawEmail": raw.decode()})

    def event(self, kind, cause=""):
        kinds = {"bounce": "HardBounce", "complaint": "SpamComplaint", "delay": "Transient"}
        record = "SpamComplaint" if kind == "complaint" else "Bounce"
        about = {"Email": self.mails[-1].to, "Metadata": self.tags[-1], "Details": cause}
        return self._json({"RecordType": record, "Type": kinds[kind], **about})


class Mailgun(_Provider):
    name, login = "mailgun", "Mg-Key@example.org"
    bad_recipient = 400, {"message": "to parameter is not a valid address."}
    bad_sender = 403, {"message": "Domain example.org is not allowed to send."}

    def answer(self, request):
        if request.headers["Authorization"] != "Basic " + b64encode(b"api:Mg-Key").decode():
            return 401, b"Forbidden"
        if request.path != "/v3/example.org/messages.mime":
            return 404, {"message": "Domain not found"}
        head = f"Content-Type: {request.headers['Content-Type']}\r\n\r\n".encode()
        boundary = message_from_bytes(head).get_boundary().encode()
        parts = [one.split(b"\r\n\r\n", 1) for one in request.body.split(b"--" + boundary)[1:-1]]
        fields = {
            re.search(rb'name="(.*?)"', about)[1].decode(): data[:-2] for about, data in parts
        }
        if not any(b'name="message"; filename' in about for about, _ in parts):
            return 400, {"message": "'message' parameter is not a file"}
        assert fields["o:tracking"] == b"no"
        self.mails.append(Mail(fields["to"].decode(), fields["message"]))
        self.tags.append({"mail": fields["v:mail"].decode()})
        return 200, {"message": "Queued. Thank you."}

    def post_of(self, raw):
        form = urlencode({"body-mime": raw})
        return {"data": form, "content_type": "application/x-www-form-urlencoded"}

    def event(self, kind, cause=""):
        data = {"id": kind, "recipient": self.mails[-1].to, "user-variables": self.tags[-1]}
        data["event"] = "complained" if kind == "complaint" else "failed"
        data["severity"] = "temporary" if kind == "delay" else "permanent"
        return self._json({"event-data": data | {"delivery-status": {"message": cause}}})
