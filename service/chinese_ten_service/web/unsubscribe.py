"""Stopping mail with no sign-in. A bare POST stops it and answers 200, as RFC 8058 asks."""

from flask import Blueprint, render_template, request

from chinese_ten_service.accounts import preferences
from chinese_ten_service.links import Purpose
from chinese_ten_service.players.identity import player_by_mail_key
from chinese_ten_service.site import current_site
from chinese_ten_service.web import visitor
from chinese_ten_service.web.visitor import key_in

routes = Blueprint("unsubscribe", __name__)


@routes.route("/<any(unsubscribe, block):purpose>/<token>", methods=["GET", "POST"])
def switch(purpose: str, token: str) -> str:
    key, is_block = key_in(Purpose(purpose), token), purpose == Purpose.BLOCK
    if request.method == "POST":
        change = preferences.set_invitable if is_block else preferences.set_subscribed
        with current_site().database.write() as db:
            change(db, player_by_mail_key(db, key).id, "resume" in request.form)
    with current_site().database.read() as db:
        player = player_by_mail_key(db, key)
    visitor.read_as(player)
    is_stopped = player.blocks_invitations if is_block else player.unsubscribed
    return render_template("pages/unsubscribe.html", is_block=is_block, is_stopped=is_stopped)
