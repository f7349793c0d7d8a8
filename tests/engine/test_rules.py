import pytest

from chinese_ten import DECK, Game, GameError, IllegalMove, Record, Rules, view
from chinese_ten.notation import parse_move
from tests.engine.positions import position, random_states


def play(game, moves):
    return game.play(*map(parse_move, moves.split()))


def ways_to_lay(game, card):
    return [str(move) for move in view(game, game.turn).legal if move.card == card]


def test_cards_go_out_one_at_a_time_from_the_seat_after_the_dealer():
    game = Game(3).deal(0, DECK)
    assert game.turn == 1
    assert view(game, 1).hand == DECK[0:24:3]
    assert view(game, 0).hand == DECK[2:24:3]
    assert view(game, 0).layout == DECK[24:28]


def test_a_three_takes_only_one_of_three_sevens():
    game = position(hand="3H", layout="7S 7D 7C KH")
    assert ways_to_lay(game, "3H") == ["3Hx7S", "3Hx7D", "3Hx7C"]


def test_the_fourth_king_takes_all_three():
    game = position(hand="KD", layout="KS KH KC 2H")
    assert ways_to_lay(game, "KD") == ["KDxKSxKHxKC"]


def test_the_dealer_takes_four_fives_but_not_four_threes():
    assert view(position(layout="5S 5H 5D 5C"), 0).scores == (0, 10)
    assert view(position(layout="3S 3H 3D 3C"), 0).layout == ("3S", "3H", "3D", "3C")


def test_the_flip_may_capture_the_card_just_laid():
    game = play(position(hand="7H", layout="2S 2C 4S 4C", stock="3D"), "7H 3Dx7H")
    assert game.scores == (10, 0)


@pytest.mark.parametrize(
    ("moves", "message"),
    [
        ("9C", "9C is not in the hand."),
        ("7H", "7H must capture: it pairs with 3S, 3D."),
        ("7Hx4S", "7H does not pair with 4S."),
        ("7Hx3C", "3C is not on the table."),
        ("7Hx3Sx3D", "7H captures one card only."),
        ("7Hx3S 2H", "The flipped card is 2D, not 2H."),
    ],
)
def test_an_illegal_move_is_explained(moves, message):
    with pytest.raises(IllegalMove) as refusal:
        play(position(hand="7H", layout="3S 3D 4S 6C", stock="2D"), moves)
    assert str(refusal.value) == message


@pytest.mark.parametrize(
    ("players", "at_fault", "winners"), [(2, 0, (1,)), (2, None, ()), (3, 0, ()), (4, 2, ())]
)
def test_an_early_end_has_a_winner_only_between_two(players, at_fault, winners):
    assert position(players=players).end("expired", at_fault).winners == winners


def test_a_seat_that_left_cannot_win():
    *_, game = random_states(1, players=3)
    winner = game.winners[0]
    assert winner not in game.leave(winner).winners


def test_the_deal_must_pass_to_the_next_seat():
    game = next(game for game in random_states(1, players=3, length=2) if game.needs_deal)
    with pytest.raises(GameError, match="The deal passes to seat"):
        game.deal(game.deals[0].dealer, DECK)


def test_only_the_dealer_peeks():
    game = position(players=3, peek=True)
    bottom = game.deals[0].deck[-1]
    assert [view(game, seat).bottom for seat in (0, 1, 2, None)] == [None, None, bottom, None]


def test_the_spade_ace_rule_raises_par_only_for_two():
    assert [Game(n, Rules(spade_ace=True)).par for n in (2, 3, 4)] == [120, 80, 70]


def test_opponents_pay_for_a_double_red_five_even_below_zero():
    game = position(hand="5H", layout="5D 2S 2C 4S", players=3, double_red_five=20)
    assert play(game, "5Hx5D").scores == (50, -20, -20)


def test_nobody_pays_when_the_red_fives_fall_in_a_capture_of_three():
    game = position(hand="5H", layout="5D 5S 5C 4S", double_red_five=20)
    assert play(game, "5Hx5Dx5Sx5C").scores == (10, 0)


@pytest.mark.parametrize(
    ("misuse", "code"),
    [
        (lambda game: view(game, -1), "no_such_seat"),
        (lambda game: view(game, 2), "no_such_seat"),
        (lambda game: view(Game(2), 0), "not_dealt"),
        (lambda game: game.end("bored", None), "bad_field"),
        (lambda game: Record(("Ann", "Bo", "Cy"), game), "bad_field"),
    ],
)
def test_the_library_refuses_what_makes_no_sense(misuse, code):
    with pytest.raises(GameError) as refusal:
        misuse(Game(2).deal(0, DECK))
    assert refusal.value.code == code
