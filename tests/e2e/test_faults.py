"""Faults, against real processes. The tests share them, and each leaves them in working order."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from sqlalchemy import delete, select, update

from chinese_ten import DECK
from chinese_ten_service.game import flow
from chinese_ten_service.notifications.outbox import LEASE
from chinese_ten_service.store.columns import now
from chinese_ten_service.store.models import Checkpoint, GameRow, LogRow, Outage, OutboxMessage
from tests.support import audit, deployment, faults
from tests.support.remote import RemoteGame, RemoteVisitor, addresses, at_once
from tests.support.servers import wait_for

DAY = timedelta(days=1)
on_procfile = pytest.mark.parametrize("site", ["procfile"], indirect=True)


@pytest.fixture(scope="module")
def procfile(tmp_path_factory):
    with deployment.procfile(tmp_path_factory.mktemp("procfile"), sweep_seconds=0.2) as site:
        yield site


@pytest.fixture(scope="module")
def serve(tmp_path_factory):
    with deployment.serve(tmp_path_factory.mktemp("serve"), sweep_seconds=0.2) as site:
        yield site


@pytest.fixture(params=["procfile", "serve"])
def site(request):
    site = request.getfixturevalue(request.param)
    yield site
    assert all(process.is_running for process in site.processes.values()), site.log()
    assert audit.tokens_in(site.log()) == []


def started(site, count=1):
    """Games whose first mail has gone out."""
    games = [RemoteGame.start(site) for _ in range(count)]
    audit.settle(*games)
    return games


def age(site, span, *games):
    with site.database.write() as db:
        for game in games:
            game.age(db, span)


def run_out(site, *games):
    """Let the warning go out, and then the fair time after it pass."""
    age(site, 2.8 * DAY, *games)
    for game in games:
        wait_for(lambda g=game: any(one.offered_at for one in g.outbox("warning")), "a warning")
    age(site, DAY, *games)


def hurry(site):
    """Skip the wait for leases and pauses to run out."""
    with site.database.write() as db:
        db.execute(update(OutboxMessage).where(OutboxMessage.due_at > now()).values(due_at=now()))


def check(*games):
    audit.settle(*games)
    assert audit.breaches(*games) == []


def play(game, turns):
    for _ in range(turns):
        game.move()


def test_of_twenty_different_moves_at_once_one_is_played(site, monkeypatch):
    hand = [rank + suit for rank in ("9", "8", "K") for suit in "SHDC"]
    layout = ["AS", "AH", "2S", "2H"]
    rest = [card for card in DECK if card not in hand + layout]
    dealt = [card for pair in zip(hand, rest, strict=False) for card in pair]
    monkeypatch.setattr(flow, "shuffled_deck", lambda: dealt + layout + rest[12:])
    (game,) = started(site)
    token = game.await_turn()
    assert sorted(game.send(token, game.legal(token))) == [200] + [409] * 19
    check(game)


def test_of_a_move_and_its_deadline_exactly_one_wins(site):
    games = started(site, 10)
    turns = [(game, game.await_turn()) for game in games]
    moves = [(game, token, game.legal(token)[:1]) for game, token in turns]
    run_out(site, *games)
    # The moves set out when the sweep has begun on the row of games, and so meet it on the way.
    wait_for(lambda: games[0].table.game.is_over, "the first expiry", pause=0.002)
    statuses = at_once(lambda move: move[0].send(*move[1:])[0], moves)
    check(*games)
    for game, status in zip(games, statuses, strict=True):
        row = game.row
        assert (status, row.status, row.seq) in [(200, "playing", 2), (409, "expired", 0)]


@pytest.mark.parametrize(
    ("site", "part"),
    [("procfile", "web"), ("procfile", "worker"), ("serve", "serve")],
    indirect=["site"],
)
def test_a_part_killed_in_play_costs_no_move_no_mail_and_no_time(site, part):
    busy, idle = started(site, 2)
    deadline = idle.row.deadline
    with ThreadPoolExecutor(1) as pool:
        playing = pool.submit(play, busy, 6)
        wait_for(lambda: busy.acknowledged, "play to begin")
        with faults.killed(site, part):
            _stay_down_for(4 * DAY, site, "web" if part == "web" else "sweep", idle)
        hurry(site)
        playing.result()
    wait_for(lambda: idle.row.deadline > now(), "the time to be given back")
    _forget_outages(site)
    assert idle.row.deadline > deadline - timedelta(minutes=5)
    check(busy, idle)


def _stay_down_for(span, site, part, game):
    with site.database.write() as db:
        db.execute(update(Checkpoint).filter_by(name=part).values(at=now() - span))
        game.age(db, span)


def _forget_outages(site):
    """The games of later tests are moved into the same past."""

    def all_are_back():
        with site.database.read() as db:
            return db.scalar(select(Checkpoint).where(Checkpoint.at < now() - DAY)) is None

    wait_for(all_are_back, "heartbeats")
    with site.database.write() as db:
        db.execute(delete(Outage))


@on_procfile
def test_a_worker_killed_as_a_mail_is_taken_repeats_it_with_the_same_message_id(site):
    (game,) = started(site)
    with faults.smtp_set(site, withholds_answer=True):
        game.move()
        game.await_turn()
        site.kill("worker")
    hurry(site)
    site.start("worker")
    check(game)
    assert audit.repeats(game) == 1


@on_procfile
def test_two_beats_and_three_workers_send_nothing_twice(site):
    site.start("beat.2", "worker.2", "worker.3")
    games = started(site, 8)
    at_once(lambda game: play(game, 2), games)
    for kind, days in (("reminder", 2), ("warning", 0.9), ("result", 1)):
        audit.settle(*games)
        age(site, days * DAY, *games)
        wait_for(lambda kind=kind: all(game.mails(kind) for game in games), kind)
    check(*games)
    site.kill("beat.2", "worker.2", "worker.3")
    assert audit.repeats(*games) == 0


@on_procfile
@pytest.mark.parametrize("fault", [faults.redis_stopped, faults.redis_frozen])
def test_moves_are_answered_without_redis_and_mail_follows(site, fault):
    (game,) = started(site)
    missed = site.log("web").count("could not be published")
    with fault(site):
        game.move()
        wait_for(lambda: site.log("web").count("could not be published") > missed, "a lost task")
    game.move()
    check(game)
    assert "Traceback" not in site.log("beat")


@on_procfile
def test_emptying_redis_loses_no_mail(site):
    (game,) = started(site)
    for _ in range(3):
        game.move()
        site.redis.flush()
    check(game)


@pytest.mark.parametrize("fault", faults.OF_OUR_SMTP, ids=lambda fault: fault.__name__)
def test_mail_that_our_smtp_server_holds_up_goes_out_later_and_costs_no_time(site, fault):
    (game,) = started(site)
    with fault(site):
        game.move()
        wait_for(lambda: _put_off_next_attempt(site, game), "a failed attempt")
        age(site, 4 * DAY, game)
        wait_for(lambda: game.row.deadline > now() + 2 * DAY, "the time to be given back")
        assert not game.announcement()
    wait_for(lambda: hurry(site) or game.announcement(), "the mail")
    check(game)
    assert audit.repeats(game) == 0


def _put_off_next_attempt(site, game):
    """A worker that held the letter would write its times back over those that the test sets."""
    is_pausing = OutboxMessage.reason.is_not(None) & (OutboxMessage.due_at < now() + LEASE / 3)
    waiting = update(OutboxMessage).filter_by(game_id=game.id).where(is_pausing)
    with site.database.write() as db:
        return db.execute(waiting.values(due_at=now() + DAY)).rowcount


def test_moves_and_deadlines_go_on_while_the_smtp_server_hangs(site):
    first, second, late = started(site, 3)
    age(site, 2.8 * DAY, late)
    wait_for(lambda: late.mails("warning"), "the warning")
    audit.settle(late)
    with faults.smtp_hanging(site):
        first.move()
        wait_for(lambda: site.smtp.held, "a connection to hang")
        second.move()
        age(site, DAY, late)
        wait_for(lambda: late.table.game.is_over, "an expiry")
    check(first, second, late)


@pytest.mark.parametrize(
    ("answer", "state"), [("450 4.2.1 Mailbox busy", "pending"), ("550 5.1.1 No one", "failed")]
)
def test_a_bad_recipient_holds_up_no_other_and_earns_no_time(site, answer, state):
    bad, good = started(site, 2)
    with faults.smtp_set(site, refused=dict.fromkeys(bad.addresses, answer)):
        bad.move()
        play(good, 2)
        message = bad.outbox("turn")[-1]
        assert (message.state, message.reason) == (state, answer)
        run_out(site, bad)
        wait_for(lambda: bad.row.status == "expired", "the expiry")
    wait_for(lambda: hurry(site) or not any(row.due_at for row in bad.outbox()), "the outbox")
    check(good)


def test_a_broken_game_holds_up_no_other_and_its_errors_name_it_but_not_its_link(site):
    broken, good = started(site, 2)
    link = broken.announcement().link()
    with site.database.write() as db:
        broken.age(db, 5 * DAY)
        good.age(db, 2 * DAY)
        db.execute(update(LogRow).filter_by(game_id=broken.id, position=0).values(detail="{"))
        db.execute(update(OutboxMessage).filter_by(game_id=broken.id).values(due_at=now() - DAY))
    wait_for(lambda: good.mails("reminder"), "the other game's reminder")
    good.move()
    check(good)
    assert RemoteVisitor(site.url).open(link).status == 500
    assert f"game {broken.id} could not be swept" in site.log()
    assert f"of game {broken.id} could not be written" in site.log()
    assert "/play/[token]" in site.log()
    with site.database.write() as db:
        db.execute(delete(GameRow).filter_by(id=broken.id))


@on_procfile
def test_while_postgres_restarts_the_site_says_so_and_then_recovers_by_itself(site):
    (game,), visitor = started(site), RemoteVisitor(site.url)
    mail = game.announcement()
    move = game.legal(mail.token)[0]
    with faults.postgres_stopped(site):
        answer = game.ask(mail.token, seq=0, move=move)
        assert (answer.status_code, answer.json()["error"]) == (503, "unavailable")
        for page in map(visitor.open, (mail.link(), "/healthz")):
            assert page.status == 503
            assert "Your game is safe" in page.text
    play(game, 2)
    check(game)


@on_procfile
def test_a_signed_in_player_is_told_of_the_restart_too(site):
    visitor, (address,) = RemoteVisitor(site.url), addresses(1)
    visitor.open("/sign-in").submit("main button", address=address)
    (mail,) = wait_for(lambda: site.smtp.to(address), "the sign-in mail")
    visitor.open(mail.link("confirm")).submit("main button")
    with faults.postgres_stopped(site, "fast"):
        statuses = [visitor.open(url).status for url in ("/games", mail.link("confirm"))]
    assert statuses == [503, 503]
