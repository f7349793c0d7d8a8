import json
import random
from dataclasses import replace

import pytest

from chinese_ten import Game, Move, Rules, view
from chinese_ten.notation import parse_move
from chinese_ten.review import Review, review
from tests.engine.positions import position, random_states, stacked_deck

QUICK = 50


@pytest.fixture(scope="module")
def match():
    *_, game = random_states(1, 3, 2, Rules(peek=True, double_red_five=10))
    return game


@pytest.fixture(scope="module")
def reviewed(match):
    return review(match, QUICK)


def test_a_decision_lists_every_legal_move_best_first(match, reviewed):
    assert {decision.deal for decision in reviewed.decisions} == {0, 1}
    for decision in reviewed.decisions:
        before = match.rewound(decision.deal, decision.index)
        expected = {option.move: option.expected for option in decision.options}
        assert decision.seat == before.turn
        assert decision.played == match.deals[decision.deal].moves[decision.index]
        assert set(expected) == set(view(before, decision.seat).legal)
        assert list(expected.values()) == sorted(expected.values(), reverse=True)
        assert decision.loss == pytest.approx(expected[decision.best] - expected[decision.played])


def test_luck_and_play_add_up_to_the_result_against_par(match, reviewed):
    for seat, score in enumerate(match.scores):
        assert reviewed.luck[seat] + reviewed.play[seat] == pytest.approx(score - match.par)
    assert sum(reviewed.play) == pytest.approx(0, abs=0.02)


def test_turning_points_are_a_seats_three_costliest_mistakes(reviewed):
    losses = [d.loss for d in reviewed.decisions if d.seat == 1 and d.is_mistake]
    assert len(losses) > 3
    assert [d.loss for d in reviewed.turning_points(1)] == sorted(losses, reverse=True)[:3]


def test_a_loss_within_the_noise_is_no_mistake(reviewed):
    doubtful = replace(reviewed.decisions[0], loss=1.0, noise=1.5)
    assert not doubtful.is_mistake
    assert replace(reviewed, decisions=(doubtful,)).turning_points(doubtful.seat) == ()


def test_a_review_survives_json(reviewed):
    assert Review.from_dict(json.loads(json.dumps(reviewed.to_dict()))) == reviewed


def test_an_unknown_format_is_refused(reviewed):
    with pytest.raises(ValueError, match="chinese-ten-review/9"):
        Review.from_dict(reviewed.to_dict() | {"format": "chinese-ten-review/9"})


def test_later_moves_change_no_rating(match, reviewed):
    early = review(match.rewound(0, 6), QUICK).decisions
    assert early == reviewed.decisions[: len(early)] != ()


def test_hidden_cards_change_no_rating():
    deck = stacked_deck(hand="9H 3S", layout="AH 7D 2C 2S")
    hidden = [*range(1, 24, 2), *range(28, 52)]
    other = list(deck)
    for place, source in zip(hidden, random.Random(0).sample(hidden, 36), strict=True):
        other[place] = deck[source]
    games = [Game(2).deal(1, cards).play(parse_move("3Sx7D")) for cards in (deck, other)]
    assert review(games[0], QUICK).decisions == review(games[1], QUICK).decisions != ()


def test_throwing_away_the_ace_of_clubs_is_a_mistake_that_the_others_share():
    game = position(hand="AC 3H", layout="7H 2C 2S 4S", players=4).play(Move("AC"))
    result = review(game, 600)
    [decision] = result.turning_points(0)
    assert result.play[0] == -decision.loss
    assert result.play[1:] == pytest.approx([decision.loss / 3] * 3, abs=0.01)


def test_a_flip_is_rated_only_when_its_captures_differ_in_value():
    def rated(layout):
        game = position(hand="KS", layout=layout, stock="3S")
        game = game.play(Move("KS"), parse_move("3Sx7D"))
        return [decision.index for decision in review(game, QUICK).decisions]

    assert rated("7H 7D 2C 2S") == [0]
    assert rated("7S 7D 2C 2S") == [0, 1]


def test_a_triple_capture_may_be_written_in_any_order():
    game = position(hand="KD", layout="KS KH KC 2H").play(parse_move("KDxKCxKSxKH"))
    [decision] = review(game, QUICK).decisions
    assert decision.played == game.deals[0].moves[0]
    assert decision.played in [option.move for option in decision.options]


def test_a_game_that_ended_early_is_measured_against_the_points_taken_so_far():
    game = position(hand="9H", layout="AH 7D 2C 2S").play(parse_move("9HxAH")).end("resigned", 1)
    result = review(game, QUICK)
    assert [sum(pair) for pair in zip(result.luck, result.play, strict=True)] == [15, -15]


def test_a_game_with_no_moves_has_an_empty_review():
    assert review(position()) == review(Game(2)) == Review((), (0, 0), (0, 0))
