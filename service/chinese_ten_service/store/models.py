"""The tables. After a change here, write a migration: see docs/development.md."""

from datetime import datetime
from enum import StrEnum
from typing import Any

from sqlalchemy import BigInteger, Double, ForeignKey, Index, Integer, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column, relationship

from chinese_ten_service.store.columns import (
    Base,
    Count,
    Created,
    Id,
    Key,
    Off,
    new_key,
    sparse_index,
)

Serial = BigInteger().with_variant(Integer, "sqlite")


class Status(StrEnum):
    WAITING = "waiting"
    PLAYING = "playing"
    FINISHED = "finished"
    RESIGNED = "resigned"
    EXPIRED = "expired"
    CANCELLED = "cancelled"


class SeatState(StrEnum):
    OPEN = "open"
    INVITED = "invited"
    ACCEPTED = "accepted"
    DECLINED = "declined"


class OutboxState(StrEnum):
    PENDING = "pending"
    SENT = "sent"
    DROPPED = "dropped"
    FAILED = "failed"


class MemberState(StrEnum):
    ACTIVE = "active"
    SITTING_OUT = "sitting-out"
    TIMED_OUT = "timed-out"  # They let a whole round time out.
    LEFT = "left"
    REMOVED = "removed"


class Schedule(StrEnum):
    MANUAL = "manual"
    WEEKLY = "weekly"
    MONTHLY = "monthly"
    AFTER_LAST = "after-last"


class EndpointKind(StrEnum):
    PUSH = "push"
    WEBHOOK = "webhook"
    GROUP = "group"  # A webhook that hears of a whole table, or of a club.


def _game_key(**options: Any) -> Any:
    return mapped_column(ForeignKey("games.id", ondelete="CASCADE"), **options)


def _own_id(context: Any) -> str:
    return str(context.get_current_parameters()["id"])


class PlayerRow(Base):
    """A person. A guest, who has only a seat's link, and a deleted account have no address."""

    __tablename__ = "players"
    __table_args__ = (sparse_index("players", "digest_at"),)

    id: Mapped[Id]
    address: Mapped[str | None] = mapped_column(unique=True)
    confirmed: Mapped[Off]  # They have shown that they read mail at this address.
    name: Mapped[str | None]
    language: Mapped[str | None]
    language_is_guess: Mapped[Off]  # It came from a host or a browser.
    time_zone: Mapped[str | None]
    zone_is_guess: Mapped[Off]  # It came from a host or from the date of a reply.
    zone_is_hosts_choice: Mapped[Off]  # The date of a reply does not overrule it.
    quiet_from: Mapped[int | None]
    quiet_until: Mapped[int | None]
    away_until: Mapped[datetime | None]
    chooses_flips: Mapped[Off]
    plays_last_card: Mapped[Off]
    digest_at: Mapped[datetime | None]  # The next digest, for a player who wants one.
    unsubscribed: Mapped[Off]
    mail_is_fallback: Mapped[Off]  # They want mail only when push or their webhook fails.
    has_endpoint: Mapped[Off]  # Kept by `players.endpoints`, so that most moves need not look.
    blocks_invitations: Mapped[Off]
    mail_refused_at: Mapped[datetime | None]
    mail_generation: Mapped[Count]  # Raised so that an open turn can be announced again.
    mail_key: Mapped[Key]  # In unsubscribe links and Message-IDs; changes with the address.
    session_key: Mapped[Key]  # In the cookies of signed-in browsers.
    created_at: Mapped[Created]


class EndpointRow(Base):
    """An address that we post notices to: a browser's push subscription, or a webhook."""

    __tablename__ = "endpoints"
    id: Mapped[Id]
    kind: Mapped[str]
    player_id: Mapped[str] = mapped_column(ForeignKey("players.id"), index=True)
    link_key: Mapped[str | None]  # Added through a seat's link, it hears only of that seat.
    url: Mapped[str]
    secret: Mapped[str]  # It signs a webhook's requests, or is a subscription's `auth`.
    public_key: Mapped[str | None]
    failed_at: Mapped[datetime | None]
    failure: Mapped[str | None]
    created_at: Mapped[Created]


class Absence(Base):
    __tablename__ = "absences"

    id: Mapped[Id]
    player_id: Mapped[str] = mapped_column(ForeignKey("players.id"), index=True)
    start: Mapped[datetime]
    end: Mapped[datetime]


class GameRow(Base):
    """How a game was set up. What happened in it is in its `LogRow`s."""

    __tablename__ = "games"
    __table_args__ = (
        sparse_index("games", "due_at"),
        sparse_index("games", "think_at"),
        sparse_index("games", "waiting_on"),
        sparse_index("games", "webhook_id"),
    )

    id: Mapped[Id]
    title: Mapped[str]
    host_id: Mapped[str | None] = mapped_column(ForeignKey("players.id"), index=True)
    host_name: Mapped[str | None]  # Set if the host took no seat.
    club_id: Mapped[str | None]
    practice: Mapped[Off]  # Against the computer, with no clock and no mail.
    turn_seconds: Mapped[int]
    length: Mapped[int]
    # Deals side by side are games of one deal, which share the id of the first. Any other game
    # has its own id here, and 0 in the next two.
    match_id: Mapped[str] = mapped_column(default=_own_id, index=True)
    deal: Mapped[Count]
    deals_together: Mapped[Count]
    rules: Mapped[dict[str, Any]]
    on_timeout: Mapped[str | None]  # "expire" or "play"; settled at the first deal.
    first_dealer: Mapped[str | None]  # A seat's id in a rematch; otherwise drawn by lot.
    rematch_id: Mapped[str | None]
    clocks_everyone: Mapped[Off]  # Even a player whom we have no way to tell of their turn.
    webhook_id: Mapped[str | None]  # It may name an endpoint that has been removed.
    join_key: Mapped[Key]
    watch_key: Mapped[Key]
    created_at: Mapped[Created]
    version: Mapped[Count]  # Raised by every change that an open page should show.
    reminded: Mapped[Count]  # How many of the open turn's two reminders are behind us.
    downtime: Mapped[Count]  # Seconds of outages, which put off a lapse or a removal.
    bot_queue: Mapped[str] = mapped_column(default="")  # Games of one visitor share it.

    # `game.projection` computes these from the log and the columns above. Only for a game that
    # was cancelled before the deal, which has no log, is `ended_at` a fact of its own. `status`
    # and `ended_at` are those of the whole match.
    status: Mapped[str]
    seq: Mapped[Count]
    waiting_on: Mapped[str | None]
    deadline: Mapped[datetime | None]
    due_at: Mapped[datetime | None]  # When the sweep must look at the game.
    think_at: Mapped[datetime | None]  # When a bot must.
    ended_at: Mapped[datetime | None]

    seats: Mapped[list["SeatRow"]] = relationship(
        order_by="SeatRow.number", back_populates="game", cascade="all, delete-orphan"
    )


class SeatRow(Base):
    __tablename__ = "seats"

    id: Mapped[Id]
    game_id: Mapped[str] = _game_key(index=True)
    number: Mapped[int]
    player_id: Mapped[str | None] = mapped_column(ForeignKey("players.id"), index=True)
    bot: Mapped[str | None]
    name: Mapped[str]
    state: Mapped[str]
    invited_at: Mapped[datetime | None]
    offered_at: Mapped[datetime | None]  # Set while a link can claim the seat.
    invitation_key: Mapped[Key]  # In an invitation, or in the link that claims the seat.
    link_key: Mapped[Key]
    note: Mapped[str | None]
    thread: Mapped[str | None]  # The Message-ID of the first mail about the game.
    chat_mailed: Mapped[int] = mapped_column(BigInteger, default=0)  # The last line sent along.
    queued_move: Mapped[str | None]  # Not in the log, as no other seat may learn of it.
    queued_at_seq: Mapped[int | None]
    score: Mapped[int | None]  # Like the outcome, derived from the log at the seat's end.
    outcome: Mapped[str | None]

    game: Mapped[GameRow] = relationship(back_populates="seats")
    player: Mapped[PlayerRow | None] = relationship()


class LogRow(Base):
    """One entry of a game's append-only log."""

    __tablename__ = "events"

    game_id: Mapped[str] = _game_key(primary_key=True)
    position: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    kind: Mapped[str]
    seat: Mapped[int | None]
    actor: Mapped[str]
    detail: Mapped[str]
    at: Mapped[datetime]


class ChatLine(Base):
    __tablename__ = "chat_lines"
    __table_args__ = (Index("ix_chat_lines_game", "game_id", "id"), {"sqlite_autoincrement": True})

    id: Mapped[int] = mapped_column(Serial, primary_key=True)
    game_id: Mapped[str] = _game_key()
    seat: Mapped[int]
    text: Mapped[str]
    at: Mapped[Created]


class StoredReview(Base):
    __tablename__ = "reviews"
    __table_args__ = (sparse_index("reviews", "due_at"),)

    game_id: Mapped[str] = _game_key(primary_key=True)
    due_at: Mapped[datetime | None]
    was_asked: Mapped[Off]  # Someone waits for it, so it goes before the others.
    deals: Mapped[Count]  # How many are done. A result with none has no reasons yet.
    draft: Mapped[dict[str, Any] | None]  # The review of those deals, until all are done.
    result: Mapped[dict[str, Any] | None]


class Rating(Base):
    """What a review says of one seat, kept apart so that lists need not read reviews."""

    __tablename__ = "ratings"

    seat_id: Mapped[str] = mapped_column(
        ForeignKey("seats.id", ondelete="CASCADE"), primary_key=True
    )
    deals: Mapped[int]
    play: Mapped[float] = mapped_column(Double)
    luck: Mapped[float] = mapped_column(Double)
    mistakes: Mapped[dict[str, Any]]  # How many had each code as their first reason.


class MagicLink(Base):
    """A mailed link that does something once, such as signing in."""

    __tablename__ = "tickets"

    id: Mapped[Id]
    purpose: Mapped[str]
    address: Mapped[str]
    details: Mapped[dict[str, Any]]
    used_at: Mapped[datetime | None]
    code_used: Mapped[Off]
    game_id: Mapped[str | None]  # The game that using it led to.
    expires_at: Mapped[datetime] = mapped_column(index=True)


class OutboxMessage(Base):
    """A notification to deliver. It has a due time until it is finished."""

    __tablename__ = "outbox"
    __table_args__ = (
        Index("ix_outbox_queue", "priority", "due_at"),
        Index("ix_outbox_player", "player_id", "created_at"),
    )

    id: Mapped[Id]
    key: Mapped[str] = mapped_column(unique=True, default=new_key)
    kind: Mapped[str]
    priority: Mapped[int]
    player_id: Mapped[str | None] = mapped_column(ForeignKey("players.id"))
    game_id: Mapped[str | None] = _game_key(index=True)
    endpoint_id: Mapped[str | None]  # Without one, it is mail.
    details: Mapped[dict[str, Any]]
    state: Mapped[str]
    attempts: Mapped[Count]
    reason: Mapped[str | None]  # Why it waits, was dropped or failed.
    created_at: Mapped[datetime]
    ready_at: Mapped[datetime]  # When it could first go: at once, or after quiet hours.
    due_at: Mapped[datetime | None]
    offered_at: Mapped[datetime | None]  # When a server first took it, or refused its recipient.
    finished_at: Mapped[datetime | None] = mapped_column(index=True)


class KeptMail(Base):
    """Mail for /mailbox, when there is no SMTP server."""

    __tablename__ = "kept_mail"

    id: Mapped[Id]
    raw: Mapped[bytes]
    at: Mapped[Created] = mapped_column(index=True)


class Upload(Base):
    """A record that someone is viewing on the replay board."""

    __tablename__ = "uploads"

    id: Mapped[Id]
    record: Mapped[str]
    expires_at: Mapped[datetime] = mapped_column(index=True)


class Counter(Base):
    """How often something has happened lately: for rate limits, and to spot repeated mail."""

    __tablename__ = "tallies"

    key: Mapped[str] = mapped_column(primary_key=True)
    count: Mapped[int]
    expires_at: Mapped[datetime] = mapped_column(index=True)


class Checkpoint(Base):
    """A value that the whole site shares: a heartbeat, a place in the IMAP folder, or a key."""

    __tablename__ = "marks"

    name: Mapped[str] = mapped_column(primary_key=True)
    value: Mapped[str | None]
    at: Mapped[datetime]


class Outage(Base):
    """A time when the site or the sweep was down."""

    __tablename__ = "outages"

    id: Mapped[Id]
    start: Mapped[datetime]
    end: Mapped[datetime] = mapped_column(index=True)


class Club(Base):
    __tablename__ = "clubs"
    __table_args__ = (sparse_index("clubs", "due_at"),)
    id: Mapped[Id]
    name: Mapped[str]
    organiser_id: Mapped[str] = mapped_column(ForeignKey("players.id"), index=True)
    join_key: Mapped[Key]
    schedule: Mapped[str]
    turn_seconds: Mapped[int]
    season: Mapped[int] = mapped_column(default=1)
    rounds: Mapped[Count]  # How many have been dealt.
    due_at: Mapped[datetime | None]  # When the next is.
    webhook_id: Mapped[str | None]
    created_at: Mapped[Created]


class Member(Base):
    """The row stays when they leave, so that the standings still add up."""

    __tablename__ = "members"
    __table_args__ = (UniqueConstraint("club_id", "player_id"),)
    id: Mapped[Id]
    club_id: Mapped[str] = mapped_column(ForeignKey("clubs.id"))
    player_id: Mapped[str] = mapped_column(ForeignKey("players.id"), index=True)
    name: Mapped[str]
    state: Mapped[str]
    reply_key: Mapped[Key]  # In the reply address of the club's mail.
    joined_at: Mapped[Created]


class Round(Base):
    __tablename__ = "rounds"
    __table_args__ = (UniqueConstraint("club_id", "number"), sparse_index("rounds", "due_at"))
    id: Mapped[Id]
    club_id: Mapped[str] = mapped_column(ForeignKey("clubs.id"))
    number: Mapped[int]
    season: Mapped[int]
    dealt_at: Mapped[Created]
    due_at: Mapped[datetime | None]  # When its results go out.
    reported_at: Mapped[datetime | None]


class Score(Base):
    """A member's seat in a round, and what `clubs.scores` computes for it from the logs."""

    __tablename__ = "scores"
    game_id: Mapped[str] = _game_key(primary_key=True)
    seat: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    round_id: Mapped[str] = mapped_column(ForeignKey("rounds.id"), index=True)
    member_id: Mapped[str] = mapped_column(ForeignKey("members.id"), index=True)
    is_judged: Mapped[Off]  # We know whether they let the round time out.
    is_over: Mapped[Off]
    is_reviewed: Mapped[Off]
    deals: Mapped[Count]
    over_par: Mapped[Count]  # Like the next two, a sum over those deals.
    squares: Mapped[Count]
    play: Mapped[float] = mapped_column(Double, default=0)


class ClubLogRow(Base):
    """Something that the organiser did, which every member can see."""

    __tablename__ = "club_log"
    club_id: Mapped[str] = mapped_column(ForeignKey("clubs.id"), primary_key=True)
    position: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    kind: Mapped[str]
    member_id: Mapped[str | None] = mapped_column(ForeignKey("members.id"))
    at: Mapped[Created]
