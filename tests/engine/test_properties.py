import random

import pytest

from chinese_ten import DECK, Game, GameError, Record, Rules, read_move, read_record, view
from chinese_ten import write_record as write
from tests.engine.positions import random_states

HOUSE = Rules(peek=True, double_red_five=10)
pytestmark = pytest.mark.parametrize("players", [2, 3, 4])


def test_all_52_cards_are_always_accounted_for(players):
    for seed in range(60):
        for game in random_states(seed, players):
            deal = game.deals[-1]
            places = [*deal.hands, *deal.piles, deal.layout, deal.stock, [deal.flipped]]
            assert sorted(card for place in places for card in place if card) == sorted(DECK)


def test_the_layout_ends_empty_and_every_point_is_scored(players):
    for seed in range(200):
        *_, game = random_states(seed, players, rules=HOUSE if seed % 2 else None)
        assert game.deals[-1].layout == ()
        assert sum(game.scores) == {2: 210, 3: 240, 4: 280}[players]


def test_a_record_reads_back_as_the_same_game_at_any_point(players):
    for game in list(random_states(5, players, length=2, rules=HOUSE))[:-1:7]:
        for state in (game, game.leave(0), game.end("resigned", 1)):
            record = Record(tuple(["阿", "B", "C", "D"][:players]), state)
            assert read_record(write(record)) == record


def with_hidden_cards_shuffled(game, seat, rng):
    deal, hidden = game.deals[-1], view(game, seat).unseen
    swap = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))
    deck = [swap.get(card, card) for card in deal.deck]
    return Game(game.players, game.rules).deal(deal.dealer, deck).play(*deal.moves)


def answer(text, seen):
    try:
        return read_move(text, seen)
    except GameError as error:
        return str(error)


@pytest.mark.slow
def test_a_view_and_its_errors_do_not_depend_on_hidden_cards(players):
    rng = random.Random(players)
    for seed in range(8):
        for game in random_states(seed, players, rules=HOUSE):
            for seat in (*range(players), None):
                one, other = (
                    view(with_hidden_cards_shuffled(game, seat, rng), seat) for _ in range(2)
                )
                assert one == other
                text = "x".join(rng.sample(DECK, rng.choice([1, 2])))
                assert answer(text, one) == answer(text, other) == answer(text, view(game, seat))
