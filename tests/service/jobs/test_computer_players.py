"""Bots in seats, for late players and for those who resign."""

from datetime import timedelta

import pytest
from sqlalchemy import func, select

from chinese_ten import Move, View
from chinese_ten.bots import BOTS
from chinese_ten_service.jobs import bots
from chinese_ten_service.queries import game_lists
from chinese_ten_service.store.columns import now
from chinese_ten_service.store.database import Job
from chinese_ten_service.store.models import GameRow, PlayerRow
from tests.engine.positions import stacked_deck
from tests.support.world import ANN, BO, CY, DAY, HOUR, kinds, on_both, think_briefly


def practice(world, **fields):
    world.rig()
    return world.game_at(world.visitor().open("/").press("Play the computer now", **fields).url)


def test_a_game_against_the_computer_needs_no_address_and_sends_no_mail(world):
    game = practice(world, opponents=3, level="strong", peek="on")
    game.play()
    page = game.seats[0].page()
    assert game.seats[0].view["status"] == "finished" and world.outbox() == []
    assert world.game_at(page.press("Rematch").url).seats[0].view["status"] == "playing"


@on_both
def test_an_abandoned_practice_game_is_removed_with_its_guest(world):
    seat = practice(world).seats[0]
    world.pass_time(29 * DAY)
    seat.move()
    world.pass_time(29 * DAY)
    assert seat.view["status"] == "playing"
    world.pass_time(DAY)
    with world.site.database.read() as db:
        assert [db.scalar(select(func.count(table.id))) for table in (GameRow, PlayerRow)] == [0, 0]


def test_practice_games_are_rate_limited(world):
    form = world.visitor().open("/")
    token = {"csrf_token": form.soup.select_one("[name=csrf_token]")["value"]}
    statuses = [form.visitor.client.post("/practice", data=token).status_code for _ in range(31)]
    assert statuses == [303] * 30 + [429]


def test_a_host_can_seat_a_computer_beside_friends(world):
    game = world.game_at(world.host(strong_bots=1).url)
    world.accept(BO)
    game.play(turns=2)
    assert game.mover.address == ANN and game.mover.view["players"][2] == "Computer 1"


def test_with_three_players_a_timeout_is_played_and_the_late_player_is_told(world):
    game = world.start(players=3, turn=HOUR)
    assert kinds(world.pass_time(HOUR)[-2:]) == [("timeout", ANN), ("turn", BO)]
    assert "time ran out" in game.seats[2].page("/history").text


@pytest.mark.slow
def test_after_two_timeouts_a_bot_stands_in_until_the_player_is_back(world):
    game = world.start(players=3, turn=HOUR)
    for _ in range(2):
        world.pass_time(HOUR)
        game.play(turns=2)
    assert game.mover.address == BO and "Take my seat back" in world.smtp.last(ANN).text
    game.seats[0].page().press("Take my seat back")
    game.play(turns=2)
    assert kinds(world.work()) == [("turn", ANN)]
    world.pass_time(HOUR)
    assert not game.seats[0].page().has_button("Take my seat back")


@pytest.mark.slow
def test_a_game_in_which_nobody_moves_for_two_rounds_expires(world):
    seat = world.start(players=3, turn=HOUR).seats[0]
    for _ in range(5):
        world.pass_time(HOUR)
    assert seat.view["status"] == "playing"
    world.pass_time(HOUR)
    assert (seat.view["status"], seat.view["winners"]) == ("expired", [])
    assert seat.get("/record").json["ended"] == {"reason": "expired", "seat": None}


def test_a_bot_thinks_on_a_view_without_the_lock_and_yields_to_a_move_made_meanwhile(world):
    game = world.start(players=3, turn=HOUR)
    world.pass_time(HOUR * 0.999)
    world.clock.shift(HOUR * 0.001)
    world.run(Job.SWEEP)

    def think_while_ann_moves(bot, seen, rng):
        assert isinstance(seen, View) and seen.seat == 0
        game.seats[0].move()
        return BOTS["greedy"](seen, rng)

    assert bots.move_one_bot(world.site.database, think_while_ann_moves) is not None
    assert [entry.actor for entry in game.table.log.moves] == ["player", "auto"]


def test_a_lost_bot_move_is_made_when_its_lease_runs_out(world):
    game = practice(world)
    game.mover.move()
    bots.move_one_bot(world.site.database, lambda *args: Move("no card"))
    world.run(Job.BOTS)
    assert game.table.game.seq == 2
    world.pass_time(bots.MOVE_LEASE)
    assert game.table.game.seq == 4


def test_a_bot_plays_on_for_someone_who_resigns_from_a_table_of_three(world):
    game = world.start(players=3)
    old = game.seats[0]
    old.page("/resign").press("Resign")
    assert old.get().status_code == 401
    assert kinds(world.work())[-1] == ("turn", BO)
    assert game.seats[0].view["hand"] == []
    game.play()
    assert kinds(world.work()) == [("result", ANN), ("result", BO), ("result", CY)]
    assert game.seats[1].get("/record").json["left"] == [0]
    assert 0 not in game.seats[1].view["winners"]
    assert "Ann resigned. The computer plays on" in game.seats[1].page("/history").text


def test_someone_who_resigns_has_lost_at_once_and_gets_none_of_the_computer_s_points(world):
    game, ann = world.start(players=3), world.sign_in(ANN)
    assert "You have resigned" in ann.open(f"{game.seats[0].link}/resign").press("Resign").text
    assert "Jade Kite You resigned" in ann.open("/games").text
    assert "Jade Kite Lost" in ann.open("/archive").text
    world.work()
    game.play()
    assert "Jade Kite Lost Bo and Cy" in ann.open("/archive").text
    with world.site.database.read() as db:
        rivals = game_lists.rivals(db, game.table.seats[0].player_id)
    assert [(rival.ahead, rival.behind) for rival in rivals] == [(0, 1), (0, 1)]


@pytest.mark.slow
def test_a_timeout_does_not_ask_the_absent_player_about_the_flip(world):
    game = world.start(
        players=3, turn=HOUR, deck=stacked_deck("7H", "3S 3D 4S 4H", "6C", players=3)
    )
    world.change_settings(ANN, chooses_flips="on")
    assert kinds(world.pass_time(HOUR)[-2:]) == [("timeout", ANN), ("turn", BO)]
    assert game.mover.view["moves"] == ["7Hx3D", "6Cx4H"]


def test_a_game_that_still_runs_makes_no_rivals_of_two_who_resigned(world):
    game = world.start(players=4)
    for number in (2, 3):
        game.seats[number].page("/resign").press("Resign")
    with world.site.database.read() as db:
        assert game_lists.rivals(db, game.table.seats[2].player_id) == []


def test_a_bot_s_move_is_not_played_in_a_later_position(world):
    game = practice(world, opponents=2)
    game.mover.move()

    def think_while_another_worker_moves(bot, seen, rng):
        world.skip(bots.MOVE_LEASE)
        bots.move_one_bot(world.site.database, think_briefly)
        return BOTS["greedy"](seen, rng)

    bots.move_one_bot(world.site.database, think_while_another_worker_moves)
    assert game.table.game.seq == 4 and game.row.think_at <= now()


def test_games_between_people_come_first_and_then_visitors_take_turns(world, monkeypatch):
    world.rig()

    def waiting_for_a_bot(ip):
        game = world.game_at(world.visitor(ip=ip).open("/").press("Play the computer now").url)
        game.mover.move()
        world.skip(timedelta(seconds=1))
        return game.id

    flood = [waiting_for_a_bot("127.0.0.2") for _ in range(4)]
    other, family = waiting_for_a_bot("127.0.0.3"), world.start(players=3)
    family.mover.page("/resign").press("Resign")
    moved, move = [], bots._move
    monkeypatch.setattr(bots, "_move", lambda *args: moved.append(args[-1]) or move(*args))
    world.run(Job.BOTS)
    assert moved[0] == family.id and other in moved[1:3]
    assert [game_id for game_id in moved if game_id in flood] == flood
