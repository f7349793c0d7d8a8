"""Rows as plain values that cannot be changed. Each field is a column in `models`."""

from datetime import datetime
from typing import Any, NamedTuple

from chinese_ten_service.store.models import EndpointRow, PlayerRow


class Player(NamedTuple):
    id: str
    address: str | None
    confirmed: bool
    name: str | None
    language: str | None
    language_is_guess: bool
    time_zone: str | None
    zone_is_guess: bool
    quiet_from: int | None
    quiet_until: int | None
    away_until: datetime | None
    chooses_flips: bool
    plays_last_card: bool
    digest_at: datetime | None
    unsubscribed: bool
    mail_is_fallback: bool
    has_endpoint: bool
    blocks_invitations: bool
    mail_refused_at: datetime | None
    mail_generation: int
    mail_key: str
    session_key: str

    @property
    def has_own_zone(self) -> bool:
        return self.time_zone is not None and not self.zone_is_guess

    @property
    def has_own_language(self) -> bool:
        return self.language is not None and not self.language_is_guess

    @property
    def can_be_told(self) -> bool:
        return self.address is not None or self.has_endpoint

    @classmethod
    def of(cls, row: PlayerRow) -> "Player":
        return cls._make(getattr(row, name) for name in cls._fields)


class Endpoint(NamedTuple):
    id: str
    kind: str
    player_id: str
    link_key: str | None
    url: str
    secret: str
    public_key: str | None
    failed_at: datetime | None
    failure: str | None
    created_at: datetime

    @classmethod
    def of(cls, row: EndpointRow) -> "Endpoint":
        return cls._make(getattr(row, name) for name in cls._fields)


class Seat(NamedTuple):
    id: str
    game_id: str
    number: int
    player_id: str | None
    bot: str | None
    name: str
    state: str
    invited_at: datetime | None
    offered_at: datetime | None
    invitation_key: str
    link_key: str
    note: str | None
    thread: str | None
    chat_mailed: int
    queued_move: str | None
    queued_at_seq: int | None
    player: Player | None  # Joined in by `player_id`.


class Setup(NamedTuple):
    """A game's row, without the columns that only repeat its log."""

    id: str
    title: str
    host_id: str | None
    host_name: str | None
    club_id: str | None
    practice: bool
    turn_seconds: int
    length: int
    match_id: str
    deal: int
    deals_together: int
    rules: dict[str, Any]
    on_timeout: str | None
    first_dealer: str | None
    rematch_id: str | None
    clocks_everyone: bool
    webhook_id: str | None
    join_key: str
    watch_key: str
    created_at: datetime
    ended_at: datetime | None
    version: int
    reminded: int
    downtime: int
