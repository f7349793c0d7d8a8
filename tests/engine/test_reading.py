import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chinese_ten import AmbiguousMove, GameError, IllegalMove, UnreadableMove, read_move, view
from chinese_ten.reading import parse_written_move
from tests.engine.positions import position, random_states

SEEN = view(position(hand="7H AH 10D", layout="3S 3D 4S 6C"), 0)


@pytest.mark.parametrize(
    "text",
    [
        *("7H", "7h.", "7♥", "7♥️", "♥7", "７Ｈ", "7 of hearts", "Seven of Hearts", "play 7H", "7"),
        *(
            "紅心7",
            "红桃7",
            "出紅心七。",
            "7 ❤️",
            "the seven of hearts!",
            "\u200f7H\u200e",
            "تاپان 7",
        ),
    ],
)
def test_a_bare_card_takes_the_most_valuable_card(text):
    assert str(read_move(text, SEEN)) == "7Hx3D"


@pytest.mark.parametrize(
    "text",
    [
        *("7H 3S", "7hx3s", "7H x 3S", "7H, 3S", "7H takes 3S", "紅心7吃黑桃3", "7h3s", "♥7 ♠3"),
        *("7♥ 3♠", "7 ♠3", "7♥×3♠", "7 of hearts takes the three of spades", "红桃7，黑桃3"),
    ],
)
def test_a_named_capture_is_kept(text):
    assert str(read_move(text, SEEN)) == "7Hx3S"


def test_a_ten_may_be_typed_as_t():
    assert str(read_move("td", SEEN)) == "10D"


def test_the_oldest_of_equal_captures_is_taken():
    assert str(read_move("7H", view(position("7H", "3C 3S 4S 6C"), 0))) == "7Hx3C"


@pytest.mark.parametrize(
    "text",
    ["", "7H?", "not 7H", "7H or AH", "7H x", "77", "asks", "that", "A.H.", "7 hours", "7H " * 99],
)
def test_a_line_is_a_move_only_if_all_of_it_is(text):
    with pytest.raises(UnreadableMove):
        read_move(text, SEEN)


@pytest.mark.parametrize("text", ["K", "7H 3"])
def test_a_rank_that_fits_several_cards_is_asked_about(text):
    with pytest.raises(AmbiguousMove, match="Which card"):
        read_move(text, SEEN)


@pytest.mark.parametrize(
    ("text", "code"), [("9C", "not_in_hand"), ("7H 4S", "no_pair"), ("AH 9", "not_in_layout")]
)
def test_an_illegal_move_names_its_cause(text, code):
    with pytest.raises(IllegalMove) as refusal:
        read_move(text, SEEN)
    assert refusal.value.code == code


def test_what_could_be_initials_or_a_word_is_doubtful():
    assert all(
        parse_written_move(text).doubtful for text in ("J", "7", "KC", "JD", "Ah", "As", "Jack")
    )
    assert not any(parse_written_move(text).doubtful for text in ("7H", "K♣", "play KC", "KCxKD"))


def test_every_legal_move_reads_back_as_itself():
    for game in list(random_states(3, players=2))[:-1]:
        seen = view(game, game.turn)
        assert tuple(read_move(str(move), seen) for move in seen.legal) == seen.legal


PIECES = st.sampled_from([*"7AK3hHsSdx ,.♥♠吃", "10", "紅心", "seven", " of ", "play "])


@settings(derandomize=True, max_examples=1000, deadline=None)
@given(st.text() | st.lists(PIECES, max_size=6).map("".join))
def test_any_text_is_refused_or_plays_a_rank_that_it_names(text):
    try:
        move = read_move(text, SEEN)
    except GameError:
        return
    assert move in SEEN.legal
    spellings = {"7": ("7", "seven"), "10": ("10", "t")}.get(
        move.card[:-1], (move.card[0].lower(),)
    )
    assert any(spelling in text.lower() for spelling in spellings)
