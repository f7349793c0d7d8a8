"""The rule of docs/guarantees.md, under any mix of what players and servers do.

The checks use only what a player could see: the mail that arrived, and the deadline shown.
"""

import random
from collections import Counter
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    precondition,
    rule,
    run_state_machine_as_test,
)

from chinese_ten_service.accounts import absences, preferences
from chinese_ten_service.common.errors import UserError
from chinese_ten_service.game import clocks
from chinese_ten_service.game.match import waiting_for
from chinese_ten_service.i18n import words
from chinese_ten_service.jobs import inbox
from chinese_ten_service.players.identity import LocaleHint
from chinese_ten_service.store.columns import Base, now
from tests.support.world import DAY, HOUR, Game, on_sqlite

MINUTE = timedelta(minutes=1)
# Each is a day or two before daylight saving begins or ends in one of the zones.
STARTS = [datetime(2027, *day, 12, tzinfo=UTC) for day in [(3, 12), (3, 26), (10, 29), (4, 2)]]
ZONES = ["UTC", "Europe/Berlin", "America/New_York", "Australia/Lord_Howe", "Asia/Taipei"]
QUIET_HOURS = [None, (22, 7), (18, 8), (2, 3), (9, 17)]
SPANS = st.sampled_from([MINUTE, 25 * MINUTE, 2 * HOUR, 7 * HOUR, 19 * HOUR, 3 * DAY])


class Habits(NamedTuple):
    zone: str = "UTC"
    quiet: tuple[int, int] | None = None
    mail: str = "turn"

    def waking_time(self, start, end):
        minutes = (start + n * MINUTE for n in range(-(-(end - start) // MINUTE)))
        return sum((min(MINUTE, end - at) for at in minutes if not self.is_quiet(at)), timedelta())

    def is_quiet(self, moment):
        begin, end = self.quiet or (0, 0)
        return (moment.astimezone(ZoneInfo(self.zone)).hour - begin) % 24 < (end - begin) % 24


class Turns(RuleBasedStateMachine):
    world, timeouts = None, 0

    @initialize(
        start=st.sampled_from(STARTS),
        players=st.sampled_from([2, 3]),
        turn=st.sampled_from([HOUR, 12 * HOUR, 3 * DAY]),
        together=st.booleans(),
    )
    def deal(self, start, players, turn, together):
        with self.world.site.database.write() as db:
            for table in reversed(Base.metadata.sorted_tables):
                db.execute(table.delete())
        random.seed(0)
        self.world.clock.move_to(start)
        self.world.smtp.data_answer = None
        self.game, self.turn_time = self.world.start(players, turn, 3, together=together), turn
        self.habits = {seat.address: Habits() for seat in self.game.seats}
        self.received, self.outages, self.left_on_leaving = [], [], {}
        self.mails_seen, self.entries_seen = len(self.world.smtp.mails), Counter()
        self.inbox_works, self.read_up_to = True, start
        self.wait(timedelta(0))

    def is_playing(self):
        return self.game.table.log.clock is not None

    playing = precondition(is_playing)

    @playing
    @rule()
    def move(self):
        turn = self.game.table.log.turn_id
        self.game.mover.move()
        self.left_on_leaving.pop((self.game.id, turn), None)
        self.wait(timedelta(0))

    @rule(span=SPANS)
    def wait(self, span):
        self.read_inbox()
        self.world.work()
        self.check()
        for _ in self.world.steps(span):
            self.check()
            self.read_inbox()
        timed = [deal for deal in self.game.table.deals if deal.log.clock]
        if timed:  # The other rules act on the most urgent deal.
            self.game = Game(self.world, min(timed, key=lambda deal: deal.log.clock.deadline).id)

    @playing
    @rule(short=st.sampled_from([MINUTE, 2 * HOUR, timedelta(0), -HOUR]))
    def wait_for_the_deadline(self, short):
        self.wait(max(self.deadline - now() - short, timedelta(0)))

    @playing
    @rule(days=st.integers(1, 4))
    def go_away(self, days):
        before, player = self.deadline, self.player
        was_away = player.away_until and player.away_until > now()
        left = {
            (deal.id, deal.log.turn_id): deal.log.clock.deadline - now()
            for deal in waiting_for(self.game.table, self.game.table.game.turn)
        }
        if self.act(absences.set_away, player.id, (now() + days * DAY).date()) and not was_away:
            self.left_on_leaving |= left
            assert self.deadline >= max(before, self.player.away_until)

    @playing
    @rule()
    def come_back(self):
        was_away = self.player.away_until and self.player.away_until > now()
        self.act(absences.set_away, self.player.id, None)
        if was_away:
            left = self.left_on_leaving.get(
                (self.game.id, self.game.table.log.turn_id), self.turn_time
            )
            assert self.deadline - now() >= left

    @playing
    @rule(
        habits=st.builds(
            Habits,
            st.sampled_from(ZONES),
            st.sampled_from(QUIET_HOURS),
            st.sampled_from(["turn", "turn", "digest", "none"]),
        )
    )
    def change_habits(self, habits):
        before, player = self.deadline, self.player
        locale = LocaleHint("en", habits.zone)
        wanted = preferences.Preferences("Ann", locale, habits.quiet, habits.mail, *[False] * 3)
        if self.act(preferences.save_preferences, player.id, wanted):
            self.habits[player.address] = habits
        assert self.deadline >= before

    @playing
    @rule()
    def give_time(self):
        before, giver = self.deadline, self.game.seats[self.game.table.game.turn - 1]
        if self.act(clocks.give_time, giver.key, int(before.timestamp())):
            assert self.deadline >= before + self.turn_time

    @rule(span=SPANS)
    def outage(self, span):
        self.outages.append((now(), now() + span))
        self.world.clock.shift(span)
        self.wait(timedelta(0))

    @rule(answer=st.sampled_from([None, "451 4.3.0 Try again later"]))
    def set_mail_server(self, answer):
        self.world.smtp.data_answer = answer

    @rule(works=st.booleans())
    def set_inbox(self, works):
        self.inbox_works = works

    def teardown(self):
        """Once all works again, a game that nobody plays must end."""
        if hasattr(self, "game"):
            self.world.smtp.data_answer, self.inbox_works = None, True
            timeouts, give_up = self.timeouts, now() + 45 * DAY
            while self.is_playing() and self.timeouts == timeouts:
                assert now() < give_up, "the turn never timed out"
                self.wait_for_the_deadline(-MINUTE)

    @property
    def deadline(self):
        return self.game.table.log.clock.deadline

    @property
    def player(self):
        return self.game.table.seat_to_move.player

    def act(self, use_case, *args):
        with suppress(UserError):
            with self.world.site.database.write() as db:
                use_case(db, *args)
            return True
        return False

    def read_inbox(self):
        if self.inbox_works:
            self.read_up_to = now()
            self.act(inbox.note_read, now())

    def check(self):
        mails = self.world.smtp.mails
        self.received += [(mail, self.habits[mail.to]) for mail in mails[self.mails_seen :]]
        self.mails_seen, ends = len(mails), []
        for table in self.game.table.deals:
            for entry in table.log.entries[self.entries_seen[table.id] :]:
                if entry.kind == "timeout":
                    self.check_timeout(entry, table)
                elif entry.kind == "end" and entry.seat is not None:
                    ends.append((entry, table))
            self.entries_seen[table.id] = len(table.log.entries)
        if ends:  # They all end with the one that ran out first.
            self.check_timeout(*min(ends, key=lambda end: self.deadline_before(*end)))

    def deadline_before(self, entry, table):
        earlier = table.log.entries[: entry.position]
        times = next(e.payload for e in reversed(earlier) if e.kind in ("turn", "clock"))
        return datetime.fromisoformat(times["deadline"])

    def check_timeout(self, timeout, table):
        earlier, player = table.log.entries[: timeout.position], table.seats[timeout.seat].player
        opened = next(entry.at for entry in reversed(earlier) if entry.kind == "turn")
        deadline = self.deadline_before(timeout, table)
        type(self).timeouts += 1
        assert next(e.seat for e in reversed(earlier) if e.kind == "turn") == timeout.seat
        assert deadline <= timeout.at and (player.away_until or deadline) <= deadline
        assert self.read_up_to >= deadline or timeout.at >= deadline + 7 * DAY
        down = [end - max(start, opened) for start, end in self.outages if opened < end <= deadline]
        assert deadline - opened - sum(down, timedelta()) >= self.turn_time
        if self.habits[player.address].mail != "none":
            mine = [(mail, habits) for mail, habits in self.received if mail.to == player.address]
            assert any(self.is_fair_warning(*one, opened, deadline) for one in mine)

    def is_fair_warning(self, mail, habits, opened, deadline):
        return (
            mail.at >= opened
            and (mail.kind == "warning" or "last digest before then" in mail.text)
            and f"Play by {words.moment(deadline, ZoneInfo(habits.zone))}." in mail.text
            and habits.waking_time(mail.at, deadline) >= min(self.turn_time / 8, 6 * HOUR)
        )


@on_sqlite
@pytest.mark.slow
def test_a_turn_times_out_only_after_a_fair_warning_and_a_fair_hearing(make_world, request):
    # The mailbox is never polled: the machine says when it has been read.
    Turns.world = make_world(imap_url="imap://127.0.0.1:1")
    examples = request.config.getoption("--examples")
    options = settings(
        max_examples=examples,
        stateful_step_count=20,
        derandomize=True,
        deadline=None,
        database=None,
        suppress_health_check=HealthCheck,
    )
    run_state_machine_as_test(Turns, settings=options)
    assert Turns.timeouts >= examples / 2
