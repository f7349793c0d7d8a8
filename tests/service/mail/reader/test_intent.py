import pytest

from chinese_ten import AmbiguousMove, IllegalMove, view
from chinese_ten.reading import resolve
from chinese_ten_service.mail.inbound.reader import Intent, read_intent
from tests.engine.positions import position
from tests.service.mail.reader.samples import from_text

SEEN = view(position(hand="7H AH", layout="3S 3D 4S 6C"), 0)


def intent(text):
    return read_intent(from_text(text))


def moves(text, seen=SEEN):
    return [str(resolve(parsed, seen)) for parsed in intent(text).moves]


@pytest.mark.parametrize(
    "text",
    [
        *("7H", "7h.", "7♥", "7♥️", "♥7", "７Ｈ", "7 of hearts", "Seven of Hearts", "play 7H"),
        *("紅心7", "红桃7", "7", "Hi!\n7H\nSent from my phone", "7H\n\nJD", "7H\nJack"),
    ],
)
def test_a_bare_card_is_one_move(text):
    assert moves(text) == ["7Hx3D"]


@pytest.mark.parametrize(
    "text", ["7H 3S", "7hx3s", "7H x 3S", "7H, 3S", "7H takes 3S", "紅心7吃黑桃3"]
)
def test_a_named_capture_is_kept(text):
    assert moves(text) == ["7Hx3S"]


@pytest.mark.parametrize(
    "text",
    ["Ah, good one. I need to think about 7H.", "Will play tomorrow\nAH", "Hi\n7", "7H?", ""],
)
def test_prose_and_initials_ask_for_nothing(text):
    assert intent(text) == Intent(moves=(), chat=(), command=None)


@pytest.mark.parametrize("text", ["AH\n7H", "7H\nA♥"])
def test_two_moves_are_both_reported(text):
    assert sorted(moves(text)) == ["7Hx3D", "AH"]


def test_a_rank_that_fits_two_cards_is_left_to_be_asked_about():
    with pytest.raises(AmbiguousMove):
        moves("7", view(position(hand="7H 7C", layout="3S 3D 4S 6C"), 0))


@pytest.mark.parametrize("text", ["9C", "7H 4S", "TD"])
def test_an_illegal_move_is_reported_so_that_its_cause_can_be_named(text):
    with pytest.raises(IllegalMove):
        moves(text)


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("say well played", "well played"),
        ("Say Well played!", "Well played!"),
        ("Say: hi to Mum", "hi to Mum"),
        ("say 7H", "7H"),
        ("say resign", "resign"),
        ("說 打得好，佩服！", "打得好，佩服！"),
        ("说：好牌", "好牌"),
        ("\u200fدە ياخشى", "ياخشى"),
        ("say 👩\u200d👧", "👩\u200d👧"),
    ],
)
def test_a_say_line_is_chat_and_nothing_else(line, said):
    assert intent(f"{line}\nBetween us, I am lost") == Intent((), (said,), None)


@pytest.mark.parametrize(
    "line",
    [
        *("Say hi to Mum", "Say, are you free?", "Saying nothing", "I say so", "say", "say :"),
        *("說好明天見", "说实话我不会", "說明一下", "دەرس بار"),
    ],
)
def test_prose_is_not_chat(line):
    assert intent(line).chat == ()


@pytest.mark.parametrize(
    ("command", "lines"),
    {
        "help": ["help", "HELP!", "Help?", "help, please", "說明", "帮助", "ياردەم"],
        "status": ["status", "Status?", "狀態", "状态。", "ھالەت"],
        "resign": ["resign", "I resign.", "認輸", "我认输", "تەسلىم"],
        "yes": ["yes", "Yes, please!", "ＯＫ", "I’m in 👍", "好", "好的，谢谢", "ھەئە"],
        "no": ["no", "No thanks.", "Sorry, no", "不", "不要", "ياق"],
    }.items(),
)
def test_commands_are_understood_in_every_language(command, lines):
    assert {intent(f"Hi\n{line}\nAnn").command for line in lines} == {command}


@pytest.mark.parametrize(
    "text", ["yes\nno", "resign?", "Yes?", "no idea", "I will not resign", "不好意思", "Thanks"]
)
def test_what_is_not_plainly_one_command_is_none(text):
    assert intent(text).command is None


def test_a_command_may_be_repeated():
    assert intent("Yes\n好").command == "yes"
