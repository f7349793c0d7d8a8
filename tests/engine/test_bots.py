import pickle
import random
from collections import Counter
from dataclasses import replace
from functools import partial
from itertools import combinations
from math import prod

import pytest

from chinese_ten import DECK, Game, Rules, view
from chinese_ten.arena import play_deck, summarise
from chinese_ten.bots import BOTS
from chinese_ten.bots.families import GREEDY
from chinese_ten.bots.inference import Opponent, Sampler
from chinese_ten.bots.lookahead import Lookahead, distinct_moves, families
from chinese_ten.notation import parse_move
from tests.engine.positions import position, random_states

ALL_RULES = Rules(peek=True, spade_ace=True, double_red_five=20)
hasty = partial(BOTS["strong"], playouts=30)


def play(game, moves):
    return game.play(*map(parse_move, moves.split()))


def choices(name, game):
    return {str(BOTS[name](view(game, game.turn), random.Random(seed))) for seed in range(40)}


def views(seed, players, length=1, rules=None):
    states = random_states(seed, players, length, rules)
    return [view(game, game.turn) for game in states if game.turn is not None]


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("name", BOTS)
def test_a_bot_plays_legally_throughout_a_match_with_every_house_rule(name, players):
    bot = hasty if name == "strong" else BOTS[name]
    for seen in views(players, players, 2, ALL_RULES):
        assert bot(seen, random.Random(0)) in seen.legal


@pytest.mark.parametrize("layout", ["KS KH KC 2H", "5S 5H 5D 5C", "3S 3H 3D 3C"])
def test_strong_copes_with_the_special_openings(layout):
    game = position(layout=layout)
    while game.turn is not None:
        game = game.play(hasty(view(game, game.turn), random.Random(0)))
    assert sum(game.scores) == 210


def test_bots_can_be_sent_to_another_process():
    assert all(pickle.loads(pickle.dumps(bot)) is bot for bot in BOTS.values())


def test_random_plays_every_legal_move():
    game = position(hand="3H", layout="7S 7D 2C 2H", players=4)
    assert choices("random", game) == {str(move) for move in view(game, 0).legal}


def test_greedy_counts_both_cards_of_a_capture_and_draws_lots_between_equals():
    game = position(hand="3H 3D 2S KS 4S 4C", layout="7H 8H 7S 6C", players=4)
    assert choices("greedy", game) == {"3Hx7H", "3Dx7H"}


def test_greedy_prefers_a_worthless_capture_to_a_discard():
    game = position(hand="3S 2S KS QS JS 10S", layout="7S 7C 6C 6S", players=4)
    assert choices("greedy", game) == {"3Sx7S", "3Sx7C"}


def test_greedy_discards_its_cheapest_card():
    game = position(hand="AS 2H KH QH JH 10H", layout="7S 7C 6C 6S", players=4)
    assert choices("greedy", game) == {"2H"}


def test_counting_leaves_a_capture_that_nobody_else_can_make():
    game = position(hand="KS KC KD 2S 4H 4D", layout="KH 8H 7S 7C", players=4)
    assert choices("counting", game) == {"2Sx8H"}


def test_strong_does_not_think_when_its_moves_differ_only_in_suit():
    game = play(position(hand="KS", layout="7H 7D 2C 2S", stock="3S"), "KS")
    assert BOTS["strong"](view(game, 0), None).card == "3S"


def test_strong_takes_the_better_card_with_a_flip():
    game = play(position(hand="KS", layout="AC AH 2C 2S", stock="9S", players=4), "KS")
    assert str(BOTS["strong"](view(game, 0), random.Random(0), 200)) == "9SxAC"


def test_strong_goes_for_the_red_fives_when_they_carry_a_stake():
    def choice(**rules):
        game = position(hand="5H 9S", layout="5D AH 6C 6S", **rules)
        return str(BOTS["strong"](view(game, 0), random.Random(0), 600))

    assert choice() == "9SxAH"
    assert choice(double_red_five=20) == "5Hx5D"


def test_a_seed_repeats_whatever_was_worked_out_before():
    def estimates(seen):
        return Lookahead(seen, random.Random(0)).points(seen.legal, 20)

    seen = views(1, 3)[12]
    families.cache_clear()
    fresh = estimates(seen)
    families.cache_clear()
    estimates(views(2, 3)[6])
    assert estimates(seen) == fresh


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_play_out_scores_what_the_engine_scores_for_the_same_cards(players, monkeypatch):
    for seed in range(10):
        game = list(random_states(seed, players, rules=ALL_RULES))[seed * 3]
        seat, deal = game.turn, game.deals[-1]
        seen = view(game, seat)
        others = [other for other in range(players) if other != seat]
        truth = [deal.hands[other] for other in others], deal.stock
        monkeypatch.setattr(Sampler, "deal", lambda _, truth=truth: truth)
        styles = {other: GREEDY * Opponent(seen, other).seems_greedy for other in others}
        move = seen.legal[0]
        expected = finish_by_policy(game.play(move), styles).scores[seat]
        assert Lookahead(seen, random.Random(0)).points([move], 1) == {move: [expected]}


def finish_by_policy(game, styles):
    table = families(game.players, game.rules)
    while game.turn is not None:
        seen, deal = view(game, game.turn), game.deals[-1]
        positions = table.positions(seen.layout, sum(deal.hands, deal.stock))
        holdings = [holding + styles.get(game.turn, 0) for holding in table.holdings(seen.hand)]
        _, family, unit, _ = max(p[holding] for p, holding in zip(positions, holdings, strict=True))
        card = seen.flipped or next(c for c in seen.hand if table.kinds[c] == (family, unit))
        game = game.play(seen.best_capture(card))
    return game


def test_a_passed_over_capture_makes_its_card_unlikely_but_never_impossible():
    game = play(position(hand="KS", layout="AH 2C 2S 4S", stock="QS"), "KS QS")
    opponent = Opponent(view(game, 1), 0)
    assert 0 < opponent.odds("9S") < opponent.odds("JH") == 1


def test_an_opponent_caught_holding_back_is_trusted_less():
    game = position(hand="KS 8H 2D", layout="AH 2C 2S 4S", stock="QS JS 10S")
    game = play(game, "KS QS")
    before = Opponent(view(game, 1), 0)
    discard = next(m for m in view(game, 1).legal if not m.captured)
    game = play(game.play(discard), "JS 8Hx2C 10S")
    after = Opponent(view(game, 1), 0)
    assert before.seems_greedy and not after.seems_greedy
    assert after.odds("9S") > before.odds("9S")


def test_sampled_deals_use_each_hidden_card_once_and_keep_the_peeked_card_last():
    seen = next(v for v in views(3, 3, rules=ALL_RULES) if v.bottom)
    sampler = Sampler(seen, random.Random(0))
    for _ in range(20):
        hands, stock = sampler.deal()
        assert [len(hand) for hand in hands] == [seen.hand_sizes[o.seat] for o in sampler.opponents]
        assert stock[-1] == seen.bottom
        assert sorted(sum(hands, stock[:-1])) == sorted(seen.unseen)


def test_hands_are_sampled_in_proportion_to_their_odds():
    seen = views(5, 2)[40]
    sampler = Sampler(seen, random.Random(0))
    [opponent] = sampler.opponents
    hands = combinations(seen.unseen, seen.hand_sizes[opponent.seat])
    odds = {frozenset(hand): prod(map(opponent.odds, hand)) for hand in hands}
    counts = Counter(frozenset(sampler.deal()[0][0]) for _ in range(10_000))
    assert max(odds.values()) > 2 * min(odds.values())
    for hand, weight in odds.items():
        assert counts[hand] / 10_000 == pytest.approx(weight / sum(odds.values()), abs=0.02)


def test_in_a_match_strong_gives_up_points_for_a_better_chance_of_beating_par(monkeypatch):
    seen = view(Game(2).deal(1, DECK), 0)
    safe, risky, *_ = distinct_moves(seen)
    outcomes = {safe: [100, 100], risky: [60, 130]}
    monkeypatch.setattr(
        Lookahead, "points", lambda _, moves, __: {m: outcomes.get(m, [0, 0]) for m in moves}
    )

    def choice(banked):
        last_deal = replace(seen, length=2, deal=1, par=210, scores=(banked, 210 - banked))
        return BOTS["strong"](last_deal, random.Random(0))

    assert BOTS["strong"](seen, random.Random(0)) == safe
    assert choice(banked=90) == risky
    assert choice(banked=120) == safe


@pytest.mark.slow
def test_strong_beats_random_even_in_a_hurry():
    result = summarise([play_deck(hasty, BOTS["random"], 2, 0, deck) for deck in range(8)])
    assert result.over_par > result.ci95
