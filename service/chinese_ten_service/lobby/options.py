"""A game as its host asks for it, before anything is stored."""

from datetime import timedelta
from typing import Any

from pydantic import BaseModel

from chinese_ten import Game, Rules
from chinese_ten.errors import N_
from chinese_ten_service.common.errors import UserError
from chinese_ten_service.store.models import GameRow

SHORTEST_TURN = timedelta(hours=1)
LONGEST_TURN = timedelta(days=14)
DEFAULT_TURN_SECONDS = 3 * 24 * 3600
BOT_LEVELS = ("easy", "strong")
TIMEOUT_POLICIES = ("expire", "play")


class Guest(BaseModel, frozen=True):
    """A seat beside the host's: a friend's address, only a name, a bot's level, or nothing."""

    address: str | None = None
    name: str | None = None
    language: str | None = None
    time_zone: str | None = None
    bot: str | None = None


class GameOptions(BaseModel, frozen=True):
    title: str
    guests: tuple[Guest, ...]
    turn_seconds: int = DEFAULT_TURN_SECONDS
    length: int = 1
    together: bool = False  # The deals run side by side.
    on_timeout: str | None = None
    clocks_everyone: bool = False
    host_sits: bool = True
    rules: dict[str, Any] = {}

    @property
    def players(self) -> int:
        return len(self.guests) + self.host_sits

    def check(self, shortest_turn: timedelta = SHORTEST_TURN) -> None:
        if not self.host_sits and not (
            2 <= self.players <= 4 and not all(g.bot for g in self.guests)
        ):
            raise UserError(
                N_("Without you, a game needs two to four players, and one must be a person.")
            )
        if not 2 <= self.players <= 4:
            raise UserError(N_("A game needs one to three other players, counting computers."))
        if not shortest_turn.total_seconds() <= self.turn_seconds <= LONGEST_TURN.total_seconds():
            raise UserError(N_("A turn may last from 1 hour to 14 days."))
        if any(guest.bot not in (None, *BOT_LEVELS) for guest in self.guests):
            raise UserError(N_("A computer player is either easy or strong."))
        if self.on_timeout not in (None, *TIMEOUT_POLICIES):
            raise UserError(N_("Please choose what happens when time runs out."))
        Game(self.players, Rules.from_dict(self.rules), self.length)

    def to_row(self) -> GameRow:
        columns = self.model_dump(exclude={"guests", "rules", "together", "host_sits"})
        columns |= {"length": 1, "deals_together": self.length} if self.together else {}
        return GameRow(**columns, rules=Rules.from_dict(self.rules).to_dict())
