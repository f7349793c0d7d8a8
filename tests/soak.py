"""Many games at once on the Procfile's processes, while faults strike at random.

    python -m tests.soak [--seed N] [--games 200] [--seconds 900]

The seed settles the tables and the faults with their order and length. The cards and the timing
of real processes differ from run to run.
"""

import argparse
import random
import shutil
import statistics
import sys
import tempfile
import threading
import time
from collections import Counter, defaultdict, deque
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager, suppress

from chinese_ten import view
from chinese_ten_service.notifications import outbox
from chinese_ten_service.store.columns import now
from chinese_ten_service.store.database import UNAVAILABLE
from tests.support import audit, deployment, faults
from tests.support.remote import RemoteGame
from tests.support.remote_matches import RemoteClub, RemoteMatch, RemotePlayers
from tests.support.servers import Dovecot
from tests.support.world import reply_to

PARTS = ("web", "worker", "worker.2", "beat", "beat.2")
CLIENTS = 4
TURN_SECONDS = 60  # No longer than a lease, so games survive only if lost time is given back.
FAULT_SECONDS, CALM_SECONDS = (2, 18), (2, 6)
RACE_CHANCE = 0.05
GAMES_TO_A_MATCH, CLUB_SIZES = 16, (6, 11)
LATE_GAMES_AT_ONCE, LATE_TURN_SECONDS = 10, 12
SETTLING_SECONDS = 2 * outbox.LEASE.seconds


@contextmanager
def recipients_refused(site):
    """Some mailboxes vanish. When they are back, the operator has their mail sent again."""
    some = {mail.to for mail in site.smtp.mails[-10:]}
    site.refused |= some
    with faults.smtp_set(site, refused=dict.fromkeys(some, "550 5.1.1 No such user")):
        yield


def retry_refused_mail(site):
    with site.database.write() as db:
        for message, _address in outbox.failing(db):
            if message.state == "failed" and message.reason.startswith("550 5.1.1"):
                outbox.retry(message)


def _killed(*names):
    return lambda site: faults.killed(site, *names)


def _by_name(*functions):
    return {function.__name__.replace("_", " "): function for function in functions}


# Faults of different families may strike together.
FAMILIES = {
    "processes": {
        "web killed": _killed("web"),
        "one worker killed": _killed("worker.2"),
        "both workers killed": _killed("worker", "worker.2"),
        "both beats killed": _killed("beat", "beat.2"),
    },
    "postgres": _by_name(faults.postgres_stopped, faults.postgres_silent),
    "imap": _by_name(faults.mailbox_unreadable),
    "clock": _by_name(faults.clock_stepped),
    "redis": _by_name(faults.redis_stopped, faults.redis_frozen, faults.redis_flushed),
    "smtp": _by_name(
        *faults.OF_OUR_SMTP, faults.smtp_hanging, faults.smtp_slow, recipients_refused
    ),
}
FAULTS = {name: (family, one) for family, some in FAMILIES.items() for name, one in some.items()}


def schedule(rng):
    """Every fault once, in random order, and then again. Some bring a second one along."""
    while True:
        for name in rng.sample(list(FAULTS), len(FAULTS)):
            others = [other for other in FAULTS if FAULTS[other][0] != FAULTS[name][0]]
            names = [name, rng.choice(others)] if rng.random() < 0.25 else [name]
            # A web process is taken for started once it reaches Postgres, which so is mended first.
            names.sort(key=lambda one: FAULTS[one][0] == "postgres")
            yield names, rng.uniform(*FAULT_SECONDS), rng.uniform(*CALM_SECONDS)


class TimedGame(RemoteGame):
    def ask(self, token, **move):
        before, start = self.soak.weather, time.monotonic()
        answer = super().ask(token, **move)
        self.soak.statuses.append(answer.status_code)
        if move and answer.ok and before == self.soak.weather:
            self.soak.times[before].append(time.monotonic() - start)
        return answer


class LateGame(RemoteGame):
    """Its first player replies by mail when warned. Its second lets the time run out."""

    replied_at = None

    def dawdle(self):
        """Say whether the game still runs."""
        table, warnings = self.table, self.mails("warning")
        if warnings and not self.replied_at and not table.game.is_over:
            move = view(table.game, table.game.turn).legal[0]
            self.site.dovecot.fill([reply_to(warnings[-1], str(move))])
            self.replied_at = now()
        return not table.game.is_over


class Soak:
    def __init__(self, site, seed, count, seconds):
        self.site, self.rng = site, random.Random(seed)
        self.games = [self._new_game() for _ in range(count)]
        self.matches = [
            RemoteMatch(site, 2 + n % 3, TURN_SECONDS) for n in range(count // GAMES_TO_A_MATCH)
        ]
        self.clubs = [RemoteClub(site, members, TURN_SECONDS) for members in CLUB_SIZES]
        self.waiting = deque(self.games + self.matches + self.clubs)
        self.problems, self.statuses = [], []
        self.weather, self.struck, self.times = "no fault", Counter(), defaultdict(list)
        self.late_games = []
        self.start, self.seconds, self.done = time.monotonic(), seconds, threading.Event()

    def run(self):
        with ThreadPoolExecutor(CLIENTS + 2) as pool:
            storm, dawdling = pool.submit(self._storm), pool.submit(self._dawdle)
            try:
                for client in [pool.submit(self._play) for _ in range(CLIENTS)]:
                    client.result()
            finally:
                self.done.set()
            storm.result()
            dawdling.result()
        self._settle()

    @property
    def elapsed(self):
        return time.monotonic() - self.start

    def _new_game(self):
        game = TimedGame.start(self.site, self.rng.choice((2, 3, 4)), TURN_SECONDS)
        game.soak, game.random = self, random.Random(self.rng.random())
        return game

    def _storm(self):
        """The last third of the time is calm, so that every game can end."""
        for names, seconds, calm in schedule(self.rng):
            if self.done.wait(calm) or self.elapsed > self.seconds * 2 / 3:
                return
            moves = sum(len(game.acknowledged) for game in self.games)
            print(f"{self.elapsed:4.0f} s {moves:5} moves  {' and '.join(names)}", flush=True)
            self.struck.update(names)
            self.weather = "other faults"
            with ExitStack() as stack:
                for name in names:
                    stack.enter_context(FAULTS[name][1](self.site))
                if [FAULTS[name][0] for name in names] == ["redis"]:
                    self.weather = names[0]
                self.done.wait(seconds)
            self.weather = "no fault"
            retry_refused_mail(self.site)

    def _play(self):
        while self.elapsed < self.seconds and not self.done.is_set():
            try:
                game = self.waiting.popleft()
            except IndexError:
                return
            try:
                self._visit(game)
            except AssertionError as error:
                self.problems.append(str(error))

    def _dawdle(self):
        """Keep some games going in which people reply at the last moment, and then not at all."""
        running = []
        while not self.done.wait(0.3):
            with suppress(*UNAVAILABLE):
                running = [game for game in running if game.dawdle()]
                if len(running) < LATE_GAMES_AT_ONCE:
                    running.append(LateGame.start(self.site, 2, LATE_TURN_SECONDS))
                    self.late_games.append(running[-1])

    def _visit(self, game):
        if isinstance(game, RemotePlayers):
            time.sleep(0 if game.visit() else 0.02)
        elif game.announcement():
            game.move(rivals=3 if game.random.random() < RACE_CHANCE else 0)
        else:
            time.sleep(0.02)
        if not game.is_over:
            self.waiting.append(game)

    def _settle(self):
        give_up = time.monotonic() + SETTLING_SECONDS
        retry_refused_mail(self.site)
        for game in self.games + self.matches:
            while any(row.due_at for row in game.outbox()) and time.monotonic() < give_up:
                time.sleep(0.5)


def problems_of(soak):
    site = soak.site
    yield from soak.problems
    everything = soak.games + soak.matches + soak.clubs
    yield from (f"{one.id} was not played out" for one in everything if not one.is_over)
    yield from (breach for one in soak.matches + soak.clubs for breach in one.breaches())
    yield from audit.breaches(*soak.games)
    for game in soak.games + soak.late_games:
        yield from (f"game {game.id}: {breach}" for breach in audit.unfair_timeouts(game))
    if not any(game.table.game.ended for game in soak.late_games):
        yield "no turn timed out, so the rule for timeouts was not tested"
    yield from (f"an answer had status {n}" for n in set(soak.statuses) - {200, 409, 503})
    for name in PARTS:
        if not site.processes[name].is_running:
            yield f"{name} has stopped"
        if audit.tokens_in(site.log(name)) or "Traceback" in site.log(name):
            yield f"the log of {name} holds a token or a traceback"


def report(soak):
    games = soak.games
    credits = sum(entry.kind == "clock" for game in games for entry in game.table.log.entries)
    print(f"{sum(game.is_over for game in games)} games played out in {soak.elapsed:.0f} s")
    print(f"{sum(len(game.acknowledged) for game in games)} moves acknowledged")
    for name, some in (("matches", soak.matches), ("clubs", soak.clubs)):
        deals = [moves for one in some for moves in one.moves.values()]
        done = sum(one.is_over for one in some)
        print(f"{done} {name}: {len(deals)} deals, {sum(map(len, deals))} moves")
    print(f"{soak.struck.total()} faults, of {len(soak.struck)} out of {len(FAULTS)} kinds")
    print(f"answers by status: {dict(Counter(soak.statuses))}")
    print(f"{len(soak.site.smtp.mails)} mails, {audit.repeats(*games)} of them repeats")
    print(f"{credits} deadlines moved for lost time")
    late = [game.table.game for game in soak.late_games]
    print(f"{sum(game.seq > 0 for game in late)} replies to a last warning played")
    print(f"{sum(game.is_over for game in late)} timeouts checked")
    for weather, times in sorted(soak.times.items()):
        median, longest = statistics.median(times), max(times)
        print(f"{weather}: {len(times)} moves, median {median:.3f} s, longest {longest:.3f} s")


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seconds", type=int, default=900, help="the limit for play")
    options, folder = parser.parse_args(), tempfile.mkdtemp(prefix="chinese-ten-soak-")
    print(f"Seed {options.seed}. The logs are in {folder}, and stay if the soak fails.", flush=True)
    with ExitStack() as stack:
        dovecot = stack.enter_context(closing(Dovecot()))
        settings = {"sweep_seconds": 1, "imap_url": dovecot.url, **faults.steppable_clock(folder)}
        site = stack.enter_context(deployment.procfile(folder, PARTS, durable=True, **settings))
        site.dovecot, site.refused = dovecot, set()
        soak = Soak(site, options.seed, options.games, options.seconds)
        soak.run()
        report(soak)
        problems = list(problems_of(soak))
    if problems:
        sys.exit("\n".join([*problems, f"FAILED: {len(problems)} problems."]))
    shutil.rmtree(folder)
    print("Passed: the logs, the outbox and the received mail agree.")


if __name__ == "__main__":
    main()
