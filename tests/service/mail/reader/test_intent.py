from pathlib import Path

import pytest

from chinese_ten import AmbiguousMove, GameError, IllegalMove, view
from chinese_ten_service.common.errors import UserError
from chinese_ten_service.mail.inbound.reader import Command, choose_move, read_intent
from tests.engine.positions import position
from tests.service.mail.reader.samples import from_text

SEEN = view(position(hand="7H AH QS", layout="3S 3D 4S 6C"), 0)
TO_AN_INVITATION = {True: "accept", False: "decline", None: "unclear"}


def intent(text, names=("Ann", "Bo")):
    return read_intent(from_text(text), names)


def outcome(text, seen=SEEN, names=("Ann", "Bo")):
    try:
        move, is_certain = choose_move(intent(text, names).lines, seen)
    except (UserError, GameError):
        return "none"
    return f"{'play' if is_certain else 'ask'} {move}"


def cases(name):
    """What each reply should do, what it does, and its text."""
    table = (Path(__file__).with_name("replies") / f"{name}.tsv").read_text(encoding="utf-8")
    for row in table.splitlines():
        if not row.startswith("#"):
            wanted, text = row.replace("\\n", "\n").split("\t")
            is_invited = wanted in TO_AN_INVITATION.values()
            yield (
                wanted,
                TO_AN_INVITATION[intent(text).consent] if is_invited else outcome(text),
                text,
            )


def test_each_kind_of_reply_has_its_outcome():
    assert [case for case in cases("kinds") if case[0] != case[1]] == []


@pytest.mark.parametrize("name", ["tuning", "held_out"])
def test_nine_in_ten_plain_replies_play_and_nothing_is_done_that_was_not_meant(name):
    results = [(wanted, got) for wanted, got, _ in cases(name)]
    plain = [(wanted, got) for wanted, got in results if wanted.startswith("play")]
    assert sum(wanted == got for wanted, got in plain) >= 0.9 * len(plain)
    assert all(got in (wanted, wanted.replace("play", "ask")) for wanted, got in plain)
    acts = ("play", "accept", "decline")
    assert [
        (wanted, got) for wanted, got in results if got.startswith(acts) and got != wanted
    ] == []


@pytest.mark.parametrize(
    "text",
    [
        *("7H", "7h.", "7♥", "7♥️", "♥7", "７Ｈ", "7 of hearts", "Seven of Hearts", "play 7H"),
        *("紅心7", "红桃7", "7", "Hi!\n7H\nSent from my phone", "7H\n\nJS"),
    ],
)
def test_a_bare_card_is_one_move(text):
    assert outcome(text) == "play 7Hx3D"


@pytest.mark.parametrize("name", ["JD", "Jack"])
def test_a_name_that_is_also_a_card_in_hand_gets_a_question(name):
    assert "JD" in SEEN.hand and outcome(f"7H\n\n{name}") == "ask 7Hx3D"


@pytest.mark.parametrize(
    "text", ["7H 3S", "7hx3s", "7H x 3S", "7H, 3S", "7H takes 3S", "紅心7吃黑桃3"]
)
def test_a_named_capture_is_kept(text):
    assert outcome(text) == "play 7Hx3S"


@pytest.mark.parametrize(
    "text",
    [
        *("A", "Ah!", "Thanks,\nAH", "Bo: 7H", "Nice move with the 7H", "Don't play\n7H"),
        *(
            "7H\nthe queen",
            "7H\n?",
            "7H\nstop",
            "紅心7\n我不要這個了",
            "7H 🤔",
            "7H\n" + "news\n" * 70,
        ),
    ],
)
def test_what_could_mean_something_else_is_asked_about(text):
    assert outcome(text).startswith("ask")


@pytest.mark.parametrize("name", ["not", "Maybe", "AH"])
def test_an_opponent_s_name_makes_no_word_harmless(name):
    assert not outcome(f"{name} 7H", names=("Ann", name)).startswith("play")


@pytest.mark.parametrize("text", ["AH\n7H", "7H\nA♥", "7H AH", "7Hx3D or 7Hx3S"])
def test_several_moves_are_none(text):
    with pytest.raises(UserError, match="more than one"):
        choose_move(intent(text).lines, SEEN)


def test_a_rank_that_fits_two_cards_is_left_to_be_asked_about():
    with pytest.raises(AmbiguousMove):
        choose_move(intent("7").lines, view(position(hand="7H 7C", layout="3S 3D 4S 6C"), 0))


@pytest.mark.parametrize("text", ["9C", "7H 4S", "TD", "9C please"])
def test_an_illegal_move_is_reported_so_that_its_cause_can_be_named(text):
    with pytest.raises(IllegalMove):
        choose_move(intent(text).lines, SEEN)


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
    read = intent(f"{line}\nBetween us, I am lost")
    assert (read.chat, read.commands, read.names_a_card) == ((said,), (), False)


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
        Command("help"): ["help", "HELP!", "Help?", "help, please", "說明", "帮助", "ياردەم"],
        Command("status"): ["status", "Status?", "狀態", "状态。", "ھالەت"],
        Command("resign"): ["resign", "I resign.", "認輸", "我认输", "تەسلىم"],
        Command("back"): ["back", "I’m back!", "我回來了", "قايتتىم"],
        Command("more_time"): ["More time, please", "加时", "ۋاقىت قوش"],
        Command("rematch"): ["Rematch?", "再來一場吧", "قايتا ئويناش"],
        Command("away", "7"): ["away 7", "Away for 7 days, thanks", "我要請假７天", "رۇخسەت 7 كۈن"],
        Command("zone", "new york"): ["zone New York", "Time zone: New York. Thanks!"],
        Command("zone", "台北"): ["時區台北", "时区：台北，谢谢"],
        Command("stop"): ["STOP", "Please stop.", "停止", "توختات"],
    }.items(),
)
def test_commands_are_understood_in_every_language(command, lines):
    assert {intent(f"Hi\n{line}\nAnn").commands for line in lines} == {(command,)}


@pytest.mark.parametrize(
    ("consent", "lines"),
    {
        True: ["yes", "Yes, please!", "ＯＫ", "I’m in 👍", "好", "好的，谢谢", "ھەئە", "Yes\n好"],
        False: ["no", "No thanks.", "Sorry, no", "不", "不要", "ياق"],
        None: ["yes\nno", "Yes?", "no idea", "不好意思", "Thanks", "Yes, but not until March"],
    }.items(),
)
def test_yes_and_no_are_understood_in_every_language(consent, lines):
    assert {intent(f"Hi\n{line}\nAnn").consent for line in lines} == {consent}


@pytest.mark.parametrize(
    "text",
    ["resign?", "I will not resign", "Back in a minute", "stop\nIt rained all day", "zoned out"],
)
def test_what_is_not_plainly_a_command_is_none(text):
    assert intent(text).commands == ()


@pytest.mark.parametrize(
    "text",
    [
        *("7H\nDon't do it, my daughter typed that nonsense", "紅心7\n按錯了，是小孩在玩我的手機"),
        *("7H\nIs it allowed?", "What happens when I play\n7H", "Can I?\n7H", "7H\nok?"),
        *("Busy at work\nLove AH xx", "Love, A ❤️", "See you on 7", "七哥", "7♥ ⛔"),
        *("下把出紅心7", "紅心7收好", "謝謝你的紅心7", "Good luck with the 7H"),
        *("Don't forget the 7H", "7H\n--- no wait ---\nQS"),
    ],
)
def test_harmless_words_that_add_up_to_something_else_play_nothing(text):
    assert not outcome(text).startswith("play")


@pytest.mark.parametrize("text", ["7H\nI meant QS", "7H\nNo, QS"])
def test_a_card_that_was_corrected_is_not_offered(text):
    assert outcome(text) == "none"


@pytest.mark.parametrize(
    "text",
    [
        *("Yes\nbut the other", "Ok\nwrong", "OK\nI will look at it tomorrow", "Ok\nhelp"),
        *("Ok\nI need more time", "好\n我明天再看", "阿公好", "得了吧", "OK\nwhat are my options?"),
    ],
)
def test_a_hesitant_yes_is_not_a_plain_one(text):
    assert not intent(text).is_plain_yes


@pytest.mark.parametrize("text", ["Yes\n\nMei Chen", "好\n陳美玲", "Hi Bo\nyes\nSent from my iPad"])
def test_a_yes_may_be_signed(text):
    assert intent(text).is_plain_yes


def test_a_letter_that_is_too_long_to_read_gets_a_question():
    news = "The garden looks lovely in the morning sun. " * 10
    assert [outcome("\n".join(["7H", *[news] * n])) for n in (10, 20)] == [
        "play 7Hx3D",
        "ask 7Hx3D",
    ]
