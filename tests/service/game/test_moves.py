"""Moves through the API and the table's forms."""

import hashlib
import itertools
import random

import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import chinese_ten
from chinese_ten import Game
from chinese_ten_service.notifications import outbox
from tests.engine.positions import stacked_deck
from tests.support.world import ANN, BO, DAY, kinds, on_both, on_sqlite

DECK = stacked_deck(hand="7H AH", layout="3S 3D 4S 4H", stock="6C")


def test_a_move_plays_its_flip_and_both_take_the_most_valuable_card(world):
    view = world.start(deck=DECK).seats[0].move("7h")
    assert (view["moves"], view["seq"], view["turn"]) == (["7Hx3D", "6Cx4H"], 2, 1)
    assert (view["scores"], view["stock"], view["legal"]) == ([14, 0], 23, [])
    assert view["deadline"] == "2027-03-04T12:00:00Z"


@on_both
def test_the_same_request_again_changes_nothing_even_much_later(world):
    game = world.start(deck=DECK)
    ann = game.seats[0]
    ann.move("7H")
    game.play(turns=1)
    before = ann.view
    assert ann.post(seq=0, move="7H").json == ann.post(seq=0, move="7Hx3D").json == before


def test_any_other_stale_or_early_move_is_a_conflict(world):
    ann, bo = world.start(deck=DECK).seats
    assert bo.post(seq=0, move="nonsense").status_code == 409
    ann.move("7H")
    attempts = [(ann, 0, "7Hx3S"), (ann, 1, "6C"), (ann, 2, "AH"), (bo, 0, "7H"), (bo, 4, "2H")]
    assert {seat.post(seq=seq, move=move).status_code for seat, seq, move in attempts} == {409}
    assert ann.view["seq"] == 2


@on_sqlite
def test_a_wrong_move_gets_422_with_its_cause(world):
    ann = world.start(deck=DECK).seats[0]
    bodies = [{"move": "2H"}, {"move": "7Hx4S"}, {"move": "hello"}, {"move": 7}, {"seq": False}]
    answers = [ann.post(**{"seq": 0, "move": "7H"} | body) for body in bodies]
    assert {answer.status_code for answer in answers} == {422}
    codes = ["not_in_hand", "no_pair", "unreadable", "invalid", "invalid"]
    assert [answer.json["error"] for answer in answers] == codes


@on_sqlite
def test_a_bad_token_gets_401(world):
    answer = world.app.test_client().get("/api/v1/seat", headers={"Authorization": "Bearer é"})
    assert (answer.status_code, answer.json["error"]) == (401, "bad_token")


@on_both
def test_a_move_that_cannot_be_announced_is_not_played(world, monkeypatch):
    game = world.start()
    monkeypatch.setattr(outbox, "enqueue", lambda *args, **details: 1 / 0)
    assert game.mover.post(seq=0, move=game.mover.view["legal"][0]).status_code == 500
    assert game.mover.view["seq"] == 0


def test_an_old_page_or_a_double_click_never_plays_twice(world):
    game = world.start(deck=DECK)
    page = game.seats[0].page()
    assert [page.submit("[value='7Hx3S']").status for _ in range(2)] == [200, 200]
    game.play(turns=1)
    stale = page.submit("button[value=AH]")
    assert stale.status == 409 and "nothing was played" in stale.text
    assert game.table.game.seq == 4


def test_a_player_who_asked_chooses_the_flip_on_the_same_deadline(world):
    ann = world.start(deck=DECK).seats[0]
    world.change_settings(ANN, chooses_flips="on")
    deadline = ann.view["deadline"]
    world.clock.shift(60)
    view = ann.move("7H")
    assert (view["flipped"], view["legal"]) == ("6C", ["6Cx4S", "6Cx4H"])
    assert (view["turn"], view["deadline"], view["stock"]) == (0, deadline, 23)
    ann.page().submit("[value='6Cx4S']")
    assert ann.view["moves"] == ["7Hx3D", "6Cx4S"]


def test_a_flip_between_cards_of_equal_value_waits_for_nobody(world):
    ann = world.start(deck=stacked_deck("7H", "3S 3D 4S 4C", "6C")).seats[0]
    world.change_settings(ANN, chooses_flips="on")
    assert ann.move("7H")["moves"] == ["7Hx3D", "6Cx4S"]


def test_the_last_card_plays_itself_for_a_player_who_asked(world):
    game = world.start()
    world.change_settings(BO, plays_last_card="on")
    game.play(turns=23)
    assert game.seats[0].view["status"] == "finished"
    assert "played automatically" in game.seats[0].page("/history").text


def test_resigning_takes_a_confirmation_and_opens_the_record(world):
    ann, bo = world.start().seats
    world.work()
    question, commitment = bo.page().follow("Resign"), ann.view["commitment"]
    assert ann.get("/record").status_code == 409
    question.press("Resign")
    assert (ann.view["status"], ann.view["winners"], ann.view["turn"]) == ("resigned", [0], None)
    assert kinds(world.work()) == [("result", ANN), ("result", BO)]
    record = ann.get("/record").json
    (deal,) = record["deals"]
    assert record["ended"] == {"reason": "resigned", "seat": 1} and "@" not in str(record)
    assert (
        hashlib.sha256(f"{deal['salt']}:{' '.join(deal['deck'])}".encode()).hexdigest()
        == commitment
    )


def test_the_poll_answers_304_until_something_changes(world):
    game, client = world.start(), world.app.test_client()
    url = f"{game.seats[1].link}/version"
    seen = {"If-None-Match": client.get(url).headers["ETag"]}
    assert client.get(url, headers=seen).status_code == 304
    game.play(turns=1)
    assert client.get(url, headers=seen).status_code == 200


def statements_for_a_turn(game):
    seat = game.mover
    with game.world.statements() as statements:
        seat.page()
        seat.move()
    return len(statements)


@on_both
def test_statements_do_not_grow_with_the_players_or_the_log(world):
    short, long = world.start(), world.start(players=4, deals=2)
    long.play(turns=30)
    assert statements_for_a_turn(short) == statements_for_a_turn(long)


@on_sqlite
@pytest.mark.slow
def test_the_description_covers_every_route_and_fuzzing_finds_no_mismatch(world):
    running, over = world.start().mover, world.start(players=3)
    over.play()
    schema = schemathesis.openapi.from_wsgi("/api/v1/openapi.json", world.app)
    routes = {rule.rule for rule in world.app.url_map.iter_rules() if rule.rule.startswith("/api")}
    assert set(schema.raw_schema["paths"]) == routes
    # Most texts are no legal move, which no schema can say; they get the documented 422.
    excused = [schemathesis.checks.positive_data_acceptance]

    @settings(max_examples=60, derandomize=True, deadline=None, suppress_health_check=HealthCheck)
    @given(schema.as_strategy(), st.sampled_from([running.token, over.seats[0].token]))
    def check(case, token):
        case.call_and_validate(
            headers={"Authorization": f"Bearer {token}"}, excluded_checks=excused
        )

    check()


def greedy_deal_with_a_choice_on_the_first_seat_s_last_flip():
    for seed in itertools.count():
        rng = random.Random(seed)
        game = Game(2).deal(1, rng.sample(chinese_ten.DECK, 52))
        while game.seq < 45:
            seen = chinese_ten.view(game, game.turn)
            game = game.play(seen.best_capture(seen.playable[0]))
        flip = chinese_ten.view(game, 0)
        if len(seen.legal) == 1 and len(set(map(flip.scoring.gain, flip.legal))) > 1:
            break
    return game.deals[0]


@pytest.mark.slow
def test_a_flip_choice_after_an_automatic_last_card_is_announced_with_its_own_clock(world):
    deal = greedy_deal_with_a_choice_on_the_first_seat_s_last_flip()
    game = world.start(deck=deal.deck)
    for move in deal.moves[:42:2]:
        game.mover.move(str(move))
    world.change_settings(ANN, chooses_flips="on", plays_last_card="on")
    world.pass_time(DAY)
    view = game.mover.move(str(deal.moves[42]))
    assert (view["seq"], view["deadline"]) == (45, "2027-03-05T12:00:00Z")
    assert kinds(world.work()) == [("turn", ANN)]
