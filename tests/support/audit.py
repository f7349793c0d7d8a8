"""What must hold after any fault. Each check yields a sentence for every breach that it finds."""

import re
from collections import defaultdict
from datetime import datetime

from chinese_ten_service.jobs import integrity
from chinese_ten_service.store.columns import now
from tests.support.faults import CLOCK_STEP
from tests.support.remote import seq_of
from tests.support.servers import wait_for

_ONCE_A_GAME = ("dealt", "result")


def settle(*games):
    """Wait until the outbox has finished with these games."""
    for game in games:
        wait_for(lambda g=game: not any(row.due_at for row in g.outbox()), "an empty outbox")


def breaches(*games):
    checks = (_in_log, _in_announcements, _in_outbox, _in_repeats)
    return [f"game {g.id}: {breach}" for g in games for check in checks for breach in check(g)]


def unfair_timeouts(game):
    """The rule of docs/guarantees.md, judged by the mail that the SMTP server really took."""
    table = game.table
    if not table.game.ended:
        return
    *earlier, timeout = table.log.entries
    times = [entry for entry in earlier if entry.kind in ("turn", "clock")]
    deadline = _unstepped(datetime.fromisoformat(times[-1].payload["deadline"]))
    moved_at = next(e.at for e in reversed(times) if e.payload.get("reason") != "late-warning")
    address, ended_at = game.addresses[timeout.seat], _unstepped(timeout.at)
    warnings = [mail.at for mail in game.mails("warning") if mail.to == address]
    is_fair = (_unstepped(moved_at) <= at <= deadline - table.turn_time / 8 for at in warnings)
    if address not in game.site.refused and not any(is_fair):
        yield f"it timed out at {ended_at} with no fair warning: {warnings}"
    if ended_at < deadline:
        yield "it timed out before its deadline"
    replied_at = getattr(game, "replied_at", None)
    if table.game.seq == 0 and replied_at and replied_at < deadline:
        yield "a reply that was in the mailbox in time was not played"


def _unstepped(moment):
    return moment - CLOCK_STEP if moment > now() + CLOCK_STEP / 2 else moment


def repeats(*games):
    """How many mails were copies of an earlier one."""
    ids = [letter_id(mail) for game in games for mail in game.mails()]
    return len(ids) - len(set(ids))


def letter_id(mail):
    return _message_id(mail).partition(".")[0]


def tokens_in(log):
    return re.findall(r"[a-z2-7]{16}\d{0,3}[a-z2-7]{20}", log)


def _message_id(mail):
    return re.search(rb"\nMessage-ID:\s+<(\S+)>", mail.raw)[1].decode()


def _in_log(game):
    moves = enumerate(game.table.log.moves)
    logged = [(seq, entry.detail) for seq, entry in moves if entry.actor == "player"]
    if logged != game.acknowledged:
        yield f"the log has {logged}, but {game.acknowledged} were acknowledged"
    if finding := integrity.check_game(game.site.database, game.id, False):
        yield finding.problem


def _in_announcements(game):
    table = game.table
    turns = [(seq, entry.seat) for seq, entry in enumerate(table.log.moves) if seq % 2 == 0]
    turns += [] if table.game.is_over else [(table.game.seq, table.game.turn)]
    announced = {(seq_of(mail), game.addresses.index(mail.to)) for mail in game.mails("turn")}
    if missing := set(turns) - announced:
        yield f"these turns and seats had no mail: {sorted(missing)}"
    if table.game.is_over and {mail.to for mail in game.mails("result")} != set(game.addresses):
        yield "not everyone was told the result"


def _in_outbox(game):
    letters, received = game.outbox(), set(map(letter_id, game.mails()))
    if unknown := received - {letter.id for letter in letters}:
        yield f"mail came that is not in the outbox: {unknown}"
    for letter in letters:
        if letter.state not in ("sent", "dropped"):
            yield f"{letter.kind} mail is {letter.state}: {letter.reason}"
        if letter.state == "sent" and letter.id not in received:
            yield f"{letter.kind} mail is marked as sent, and never came"


def _in_repeats(game):
    ids = defaultdict(set)
    for mail in game.mails():
        occasion = None if mail.kind in _ONCE_A_GAME else seq_of(mail)
        ids[mail.kind, mail.to, occasion].add(_message_id(mail))
    yield from (f"{what} came under several Message-IDs" for what in ids if len(ids[what]) > 1)
