"""From a row of the outbox to the bytes of a mail, written from the game as it is now."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import NamedTuple

from flask_babel import force_locale

from chinese_ten_service.accounts import magic_links
from chinese_ten_service.common.errors import InvalidToken
from chinese_ten_service.game.repository import BY_IDS, Stored
from chinese_ten_service.game.table import Table
from chinese_ten_service.mail.outbound import policy
from chinese_ten_service.mail.outbound.draft import Draft, Dropped, Recipient
from chinese_ten_service.mail.outbound.game_mail import digest, game_mail, other_games
from chinese_ten_service.mail.outbound.headers import headers_for
from chinese_ten_service.mail.outbound.layout import lay_out
from chinese_ten_service.mail.outbound.lobby_mail import lobby_mail, magic_link_mail
from chinese_ten_service.mail.outbound.mime import to_bytes
from chinese_ten_service.queries import game_lists
from chinese_ten_service.site import Site
from chinese_ten_service.store.models import MagicLink, OutboxMessage, Player, Seat
from chinese_ten_service.store.outbox import Kind


class Composed(NamedTuple):
    to: Recipient
    raw: bytes
    message_id: str
    draft: Draft


class Composer:
    """Writes a batch of letters, and reads their games once for them all."""

    def __init__(self, site: Site, letters: Sequence[OutboxMessage]) -> None:
        self._site, self._letters, self._db = site, letters, site.database.read()

    def compose(self, letter: OutboxMessage) -> Composed:
        """Raises `Dropped` or `Held` for a letter that should not go now."""
        with self._db:  # No connection is held while the mail is sent.
            recipient, write = self._admit(letter)
            with force_locale(recipient.language):
                draft = write()
                headers = headers_for(self._site, letter, recipient, draft)
                text, html = lay_out(self._site, letter, recipient, draft)
        return Composed(recipient, to_bytes(headers, text, html), headers["Message-ID"], draft)

    @cached_property
    def _games(self) -> Stored:
        ids = [letter.game_id for letter in self._letters if letter.game_id]
        return BY_IDS.read_all(self._db, ids)

    @cached_property
    def _waiting(self) -> list[game_lists.WaitingGame]:
        return game_lists.waiting_games(self._db, *(letter.player_id for letter in self._letters))

    def _table(self, letter: OutboxMessage) -> Table | None:
        if letter.game_id is None:
            return None
        if letter.game_id not in self._games:
            raise Dropped("the game is deleted")
        return self._games[letter.game_id]()

    def _admit(self, letter: OutboxMessage) -> tuple[Recipient, Callable[[], Draft]]:
        """Who gets the letter, and how to write it once their language is set."""
        table, links = self._table(letter), self._site.links
        seat = table.seat_of(letter.player_id) if table else None
        player = seat.player if seat else None
        if player is None and letter.player_id:
            player = self._db.get(Player, letter.player_id)
        if letter.kind == Kind.SIGN_IN:
            ticket = self._ticket(letter)
            return policy.admit_magic_link(ticket, player), partial(magic_link_mail, ticket, links)
        to = policy.admit(letter, player, table)
        if letter.kind == Kind.DIGEST:
            return to, partial(digest, self._db, letter.player_id, links)
        assert table and seat, "the gate drops a letter whose seat is gone"
        return to, partial(self._about_game, letter, table, seat, to)

    def _about_game(self, letter: OutboxMessage, table: Table, seat: Seat, to: Recipient) -> Draft:
        if not table.game.deals or (letter.details.get("answer") or {}).get("to_invitation"):
            return lobby_mail(letter, table, seat, self._site.links)
        draft = game_mail(letter, table, seat, self._site.links, to.zone)
        if draft.shows_table:
            draft.closing += other_games(len(game_lists.other_games(self._waiting, seat)))
        return draft

    def _ticket(self, letter: OutboxMessage) -> MagicLink:
        try:
            return magic_links.find_magic_link(self._db, letter.details["ticket"])
        except InvalidToken:
            raise Dropped("the link is spent or has expired") from None
