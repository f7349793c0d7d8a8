"""Playing, offering and queueing the moves of one reply, deal by deal.

A game that stands alone is deal 0.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property, partial
from typing import Any

from chinese_ten import GameError, View, read_move
from chinese_ten.errors import N_
from chinese_ten.notation import parse_move
from chinese_ten_service.common.errors import Conflict, UserError
from chinese_ten_service.game import actions
from chinese_ten_service.mail.inbound import reader
from chinese_ten_service.mail.inbound.reader import Choice, Command, Intent, Line
from chinese_ten_service.notifications.payloads import Note, Position
from chinese_ten_service.queries.seat_view import SeatView, open_seat, view_at
from chinese_ten_service.store.database import Transaction

_WHICH_DEAL = N_(
    "That could be in more than one deal. Which do you mean? Put its number first: “1: 7H”."
)
_IN_NO_DEAL = N_("You cannot play that in any of these deals.")
_NOT_SHOWN = N_("It was not your turn in this deal when we wrote, so nothing was played.")


class Moves:
    def __init__(
        self, db: Transaction, link_key: str, seat_view: SeatView, shown: dict[int, Position]
    ) -> None:
        """`shown`: where the deals stood when the answered mail was written."""
        self._db, self._shown, self._is_match = db, shown, seat_view.match is not None
        lines = seat_view.match.deals if seat_view.match else ()
        self._keys = {line.number: line.link_key or "" for line in lines} or {0: link_key}
        self._played: dict[int, int] = {}
        self._offers: dict[int, str] = {}
        self._queued: list[int] = []
        self._problems: list[tuple[int | None, Note]] = []

    @property
    def notes(self) -> list[Note]:
        return [note for deal, note in self._problems if deal is None]

    @property
    def outcome(self) -> dict[str, Any]:
        """Fields of an `Answer`."""
        return {
            "played": next(iter(self._played.values()), None),
            "played_in": self._played,
            "offers": self._offers,
            "queued_in": self._queued,
            "notes_on": [(deal, note) for deal, note in self._problems if deal is not None],
            "refused": bool(self._problems),
        }

    def accept(self, offers: dict[int, str], is_certain: bool) -> None:
        for deal, offer in offers.items():
            self._move(deal, partial(_as_offered, Choice(parse_move(offer), is_certain)))

    def make(self, intent: Intent) -> None:
        def choose(own: Sequence[Line], seen: View) -> Choice:
            move, is_certain = reader.choose_move([*own, *intent.lines], seen)
            is_unsure = Command("resign") in intent.commands or (not own and intent.may_be_signed)
            return Choice(move, is_certain and not is_unsure)

        for deal, own in intent.by_deal.items():
            self._move(deal, partial(choose, own))
        if intent.names_a_card and not intent.by_deal:
            # What is only initials under a command needs no complaint.
            with suppress(UserError, GameError) if intent.may_be_signed else self._noting(None):
                self._attempt(self._only_deal(intent.lines), partial(choose, ()))

    def queue(self, intent: Intent) -> None:
        for named, text in intent.to_queue.items():
            with self._noting(named):
                if intent.takes_something_back:
                    raise UserError(reader.SEVERAL)
                deal = self._only_deal_to_queue_in(text) if named is None else named
                seq = self._seen(deal).seq
                known = seq if deal in self._played else self._shown.get(deal, (-1,))[0]
                actions.queue(self._db, self._key(deal), seq, text, seen_at=known)
                self._queued.append(deal)

    def refuse(self, error: UserError) -> None:
        self._problems.append((None, (error.template, error.params)))

    @cached_property
    def _offered(self) -> dict[int, View]:
        """The deals of a match that waited for the player, as the answered mail showed them."""
        seen = {n: view_at(self._db, self._key(n), at.seq) for n, at in self._shown.items()}
        return {deal: view for deal, view in seen.items() if view.playable}

    def _move(self, deal: int, choose: Callable[[View], Choice]) -> None:
        with self._noting(deal):
            self._attempt(deal, choose)

    def _attempt(self, deal: int, choose: Callable[[View], Choice]) -> None:
        key = self._key(deal)
        if self._is_match and deal not in self._offered:
            raise Conflict(_NOT_SHOWN)
        seq, mark = self._shown[deal]
        actions.require_turn(self._db, key, seq, mark)
        move, is_certain = choose(self._seen(deal))
        if is_certain:
            actions.play(self._db, key, seq, str(move))
            self._played[deal] = seq
        else:
            self._offers[deal] = str(move)

    def _only_deal(self, lines: Sequence[Line]) -> int:
        """It goes by what the mail showed, even where a deal has moved on since."""
        if not self._shown:
            raise Conflict(N_("The game has moved on since then, so nothing was played."))
        if not self._is_match:
            return 0
        seen = self._offered
        if len(seen) == 1:
            return next(iter(seen))
        return _one_of([deal for deal in seen if reader.could_mean_a_move(lines, seen[deal])])

    def _only_deal_to_queue_in(self, text: str) -> int:
        if len(self._keys) == 1:
            return 0
        fits = []
        for deal in self._keys:
            seen = self._seen(deal)
            with suppress(GameError):
                if seen.turn not in (None, seen.seat) and read_move(
                    text, actions.as_if_to_move(seen)
                ):
                    fits.append(deal)
        return _one_of(fits)

    def _key(self, deal: int) -> str:
        if deal not in self._keys:
            raise UserError(N_("This match has no deal %(n)s."), n=deal + 1)
        return self._keys[deal]

    def _seen(self, deal: int) -> View:
        seen = open_seat(self._db, self._key(deal))[0].view
        assert seen, "the game has been dealt"
        return seen

    @contextmanager
    def _noting(self, deal: int | None) -> Iterator[None]:
        """One bad line must not lose the others."""
        try:
            yield
        except (UserError, GameError) as error:
            where = deal if self._is_match and deal in self._keys else None
            self._problems.append((where, (error.template, error.params)))


def _as_offered(choice: Choice, _seen: View) -> Choice:
    return choice


def _one_of(deals: Sequence[int]) -> int:
    if len(deals) != 1:
        raise UserError(_WHICH_DEAL if deals else _IN_NO_DEAL)
    return deals[0]
