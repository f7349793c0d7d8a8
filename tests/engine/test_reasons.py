import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chinese_ten import Game, Move, Rules, pairs, rank, view
from chinese_ten.bots.families import FAMILY_OF
from chinese_ten.notation import parse_move
from chinese_ten.reasons import losses_by_family, reasons
from chinese_ten.review import review
from tests.engine.positions import position, random_states

RULES = st.builds(Rules, st.booleans(), st.booleans(), st.sampled_from([0, 10]))


def with_other_hidden_cards(game, seen, rng):
    """The same game to this seat, with every card that it has not seen somewhere else."""
    deal, others = game.deals[0], iter(rng.sample(seen.unseen, len(seen.unseen)))
    deck = [next(others) if card in seen.unseen else card for card in deal.deck]
    return Game(game.players, game.rules).deal(deal.dealer, deck, deal.salt).play(*deal.moves)


def check_facts(reason, game, played, best):
    """Against the true state, and not the view that the reason was made from."""
    deal, points, seat = game.deals[0], game.scoring.points, game.turn
    to_come = {*deal.stock, *(c for n, hand in enumerate(deal.hands) if n != seat for c in hand)}
    move = best if reason.code in ("missed_capture", "left_partner", "smaller_capture") else played
    assert Move(reason.card, reason.captured) == move
    at_stake = (
        move.captured[0]
        if reason.code in ("missed_capture", "left_partner", "could_wait")
        else move.card
    )
    takers = {card for card in to_come if pairs(card, at_stake)}
    if reason.code not in ("only_way", "too_soon", "could_wait") and game.rules.peek:
        takers -= {deal.stock[-1]} if seat == deal.dealer else set()
    if reason.code in ("only_way", "too_soon", "gave_partner", "left_partner"):
        assert set(reason.others) == set(filter(points.get, takers))
        assert reason.points == max(map(points.get, reason.others))
    assert reason.next_seat in (None, (seat + 1) % game.players)
    match reason.code:
        case "missed_capture":
            assert set(reason.others) == takers != set()
            assert reason.points == game.scoring.gain(best) > 0
            assert not set(best.captured) & set(played.captured)
        case "smaller_capture":
            assert played.captured
            assert reason.points == game.scoring.gain(best) > game.scoring.gain(played)
        case "exposed":
            assert set(reason.others) == takers != set() and not played.captured
            assert reason.points == points[played.card] > 0
        case "could_wait":
            assert not takers and played.card in deal.hands[seat]
        case "left_partner":
            assert game.scoring.gain(best) == 0 and not set(best.captured) & set(played.captured)
        case "gave_partner":
            assert not played.captured and points[played.card] == 0
        case "only_way" | "too_soon":
            alike = [card for card in deal.hands[seat] if rank(card) == rank(played.card)]
            assert played.captured and played.card in alike
            assert (len(alike) == 1) == (reason.code == "only_way")
        case _:
            pytest.fail(f"No check for {reason.code}.")


@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.integers(0, 10**6), st.integers(2, 4), RULES, st.integers(0, 40))
@pytest.mark.slow
def test_every_fact_is_true_and_none_rests_on_a_hidden_card(seed, players, rules, laid):
    game = list(random_states(seed, players, rules=rules))[laid - laid % 2 * (seed % 4 > 0)]
    seen, rng = view(game, game.turn), random.Random(seed)
    if len(seen.legal) > 1:
        played, best = rng.sample(seen.legal, 2)
        for moves in ((played, best), (best, played)):
            found = reasons(seen, *moves)
            for reason in found:
                check_facts(reason, game, *moves)
            other = with_other_hidden_cards(game, seen, rng)
            assert reasons(view(other, game.turn), *moves) == found


@pytest.mark.parametrize(
    ("hand", "layout", "played", "best", "code"),
    [
        ("9H 2S", "4S 4C JS QS", "9H", "2S", "exposed"),
        ("9H 2S", "AD 4C JS QS", "2S", "9HxAD", "missed_capture"),
        ("9H", "AD AC JS QS", "9HxAC", "9HxAD", "smaller_capture"),
        ("9S 2S 2H 2D 8H 8D", "4S 4C JS QS", "9S", "2S", "gave_partner"),
    ],
)
def test_a_plain_mistake_gets_its_plain_reason(hand, layout, played, best, code):
    seen = view(position(hand=hand, layout=layout), 0)
    assert reasons(seen, parse_move(played), parse_move(best))[0].code == code


def test_a_move_that_lost_nothing_gets_no_reason():
    seen = view(position(hand="9H 2S", layout="AD 4C JS QS"), 0)
    assert reasons(seen, parse_move("9HxAD"), Move("2S")) == ()


@pytest.mark.slow
def test_four_in_five_costly_mistakes_get_a_reason_about_a_family_that_lost_points():
    explained = []
    for seed, players in enumerate((2, 3, 4)):
        *_, game = random_states(seed, players)
        for one in (one for one in review(game, 500).mistakes() if one.loss >= 3):
            lost = losses_by_family(
                view(game.rewound(0, one.index), one.seat), one.played, one.best
            )
            assert all(lost[FAMILY_OF[first.card]] >= 1 for first in one.reasons[:1])
            explained.append(bool(one.reasons))
    assert len(explained) > 15 and sum(explained) >= 0.8 * len(explained)
