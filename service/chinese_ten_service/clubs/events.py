"""The facts that clubs state. `notifications.routing` decides who hears of each."""

from dataclasses import dataclass
from typing import Literal

MemberNews = Literal["away", "timed-out", "removed", "organiser"]


@dataclass(frozen=True)
class MemberAffected:
    club_id: str
    player_id: str
    what: MemberNews


@dataclass(frozen=True)
class RoundEnded:
    club_id: str
    round_id: str
