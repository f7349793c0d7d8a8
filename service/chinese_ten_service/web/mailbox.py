"""Everyone's mail, for trying the service with no mail server. Only a local `serve` has it."""

import hmac

from flask import (
    Blueprint,
    Response,
    abort,
    current_app,
    flash,
    render_template,
    request,
    session,
    url_for,
)
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _

from chinese_ten_service.mail.inbound import incoming
from chinese_ten_service.mail.transports import dev_mailbox
from chinese_ten_service.site import current_site
from chinese_ten_service.web.visitor import go_to

routes = Blueprint("mailbox", __name__, url_prefix="/mailbox")


@routes.before_request
def require_secret() -> None:
    """A proxy can make any request look local, so only the printed secret opens the page."""
    secret = current_app.config["MAILBOX_SECRET"]
    offered = request.args.get("key") or session.get("mailbox", "")
    if not hmac.compare_digest(offered.encode(errors="replace"), secret.encode()):
        abort(404)
    session["mailbox"] = secret


@routes.get("")
def show() -> str:
    with current_site().database.read() as db:
        mails = dev_mailbox.latest_mail(db)
    return render_template("pages/mailbox.html", mails=mails, body_of=dev_mailbox.body_of)


@routes.get("/<mail_id>")
def read(mail_id: str) -> Response:
    with current_site().database.read() as db:
        mail = dev_mailbox.kept_mail(db, mail_id) or abort(404)
    policy = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'"
    return Response(dev_mailbox.body_of(mail, "html"), headers={"Content-Security-Policy": policy})


@routes.post("/<mail_id>/reply")
def reply(mail_id: str) -> ResponseReturnValue:
    with current_site().database.read() as db:
        mail = dev_mailbox.kept_mail(db, mail_id) or abort(404)
    incoming.receive(current_site(), dev_mailbox.reply_to(mail, request.form.get("text", "")))
    flash(_("Your reply was delivered."))
    return go_to(url_for("mailbox.show"))
