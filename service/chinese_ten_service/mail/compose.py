"""From a row of the outbox to the bytes of a mail, written from the game as it is now."""

from typing import NamedTuple

from flask_babel import force_locale

from chinese_ten_service.games.finding import BY_ID
from chinese_ten_service.mail import gate
from chinese_ten_service.mail.draft import Draft, Recipient
from chinese_ten_service.mail.envelope import headers_for
from chinese_ten_service.mail.game_letters import digest, game_letter
from chinese_ten_service.mail.layout import lay_out
from chinese_ten_service.mail.lobby_letters import lobby_letter, ticket_letter
from chinese_ten_service.mail.mime import to_bytes
from chinese_ten_service.site import Site
from chinese_ten_service.store.database import Transaction
from chinese_ten_service.store.models import Letter, Player, Ticket
from chinese_ten_service.store.outbox import Kind


class Composed(NamedTuple):
    to: Recipient
    raw: bytes
    message_id: str
    draft: Draft


def compose(site: Site, letter: Letter) -> Composed:
    """Raises `Dropped` or `Held` for a letter that should not go now."""
    with site.database.read() as db:
        recipient, draft = _write(db, site, letter)
    with force_locale(recipient.language):
        headers = headers_for(site, letter, recipient, draft)
        text, html = lay_out(site, letter, recipient, draft)
    return Composed(recipient, to_bytes(headers, text, html), headers["Message-ID"], draft)


def _write(db: Transaction, site: Site, letter: Letter) -> tuple[Recipient, Draft]:
    table = BY_ID.read(db, letter.game_id) if letter.game_id else None
    player = db.get(Player, letter.player_id) if letter.player_id else None
    if letter.kind == Kind.SIGN_IN:
        ticket = db.get(Ticket, letter.details["ticket"])
        recipient = gate.admit_ticket(ticket, player)
        with force_locale(recipient.language):
            assert ticket
            return recipient, ticket_letter(ticket, site.links)
    recipient = gate.admit(letter, player, table)
    seat = table.seat_of(letter.player_id) if table else None
    with force_locale(recipient.language):
        if table is None or seat is None:
            return recipient, digest(db, letter.player_id or "", site.links)
        if not table.game.deals or (letter.details.get("answer") or {}).get("to_invitation"):
            return recipient, lobby_letter(letter, table, seat, site.links)
        return recipient, game_letter(letter, table, seat, site.links, recipient.zone)
