"""A move that is chosen while waiting."""

import pytest

from tests.engine.positions import stacked_deck
from tests.support.world import ANN, BO, DAY, HOUR, kinds, on_both, on_sqlite

# Bo's hand is the lowest cards that are left, among them AS, 2S and 4H.
DECK = stacked_deck(hand="7H AH QS 8S 8H 6S", layout="3S 3D 9C 10C", stock="JS 10S JH")


def queue(seat, move, seq=None):
    return seat.request("PUT", "/next", seq=seat.view["seq"] if seq is None else seq, move=move)


@pytest.fixture
def game(world):
    game = world.start(deck=DECK)
    world.work()
    return game


@on_both
def test_it_is_played_as_the_players_own_when_the_turn_comes(world, game):
    ann, bo = game.seats
    before = ann.view, ann.page("/version").html
    assert queue(bo, "AS").json["next"] == "ASx9C"
    assert (ann.view, ann.page("/version").html) == before
    assert ann.move("QS")["moves"][2] == "ASx9C"
    assert bo.view["next"] is None and game.table.log.moves[2].actor == "player"
    assert kinds(world.work()) == [("turn", ANN)]
    ann.move("AH")
    assert bo.view["turn"] == 1


@on_sqlite
@pytest.mark.parametrize(
    ("queued", "played", "reason"),
    [
        ("AS", "AHx9C", "The table has changed"),
        ("2S", "8S", "The table has changed"),
        ("2S", "6S", "A better capture"),
    ],
)
def test_it_is_dropped_and_the_turn_mail_says_why(world, game, queued, played, reason):
    ann, bo = game.seats
    assert queue(bo, queued).status_code == 200
    ann.move(played)
    (mail,) = world.work()
    assert (mail.kind, bo.view["next"], bo.view["seq"]) == ("turn", None, 2) and reason in mail.text


@on_sqlite
def test_it_is_refused_like_a_move_and_can_be_taken_back(game):
    ann, bo = game.seats
    answers = [queue(ann, "7H"), queue(bo, "2S", seq=2), queue(bo, "7H"), queue(bo, "soon")]
    assert [answer.status_code for answer in answers] == [409, 409, 422, 422]
    queue(bo, "2S")
    assert bo.request("DELETE", "/next").json["next"] is None
    assert ann.move("QS")["turn"] == 1


@on_sqlite
def test_it_is_queued_and_taken_back_on_the_page_and_by_reply(world, game):
    bo = game.seats[1]
    page = bo.page().submit("button[value='2S']")
    assert bo.view["next"] == "2S" and "Queued for your next turn" in page.text
    page.press("Take it back")
    assert bo.view["next"] is None
    (answer,) = world.reply(world.smtp.last(BO), "預約 黑桃A")
    assert bo.view["next"] == "ASx9C" and "A♠ takes 9♣" in answer.text
    world.reply(answer, "cancel next")
    world.reply(answer, "next week I will play 2S")
    assert bo.view["next"] is None


@on_sqlite
@pytest.mark.slow
def test_it_does_not_keep_an_abandoned_game_alive(world):
    game = world.start(players=3, turn=HOUR)
    for seat in game.seats[1:]:
        queue(seat, seat.view["hand"][0])
    world.pass_time(DAY)
    assert game.seats[0].view["status"] == "expired"


@on_sqlite
def test_a_reply_queues_the_move_as_its_mail_showed_it(world):
    game = world.start(players=3, deck=stacked_deck("6S", "3S 3D 9C 10C", "JS", players=3))
    world.work()
    cy = game.seats[2]
    four = next(card for card in cy.view["hand"] if card[0] == "4")
    game.mover.move("6S")
    world.reply(world.smtp.last(cy.address), f"next {four}")
    assert cy.view["next"] == four
    game.play(turns=1)
    assert cy.view["turn"] == 2 or "6S" not in cy.view["layout"]
    assert f"{four}x6S" not in cy.view["moves"]
