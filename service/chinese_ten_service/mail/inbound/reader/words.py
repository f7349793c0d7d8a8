"""The commands of a reply, in English, Chinese and Uyghur. All in lower case.

The words for cards and moves are in `chinese_ten.vocabulary`.
"""

from typing import Literal

Command = Literal["help", "status", "resign", "yes", "no"]

SAY_WORDS = ("say", "說", "説", "说", "دە")

COMMAND_WORDS: dict[Command, tuple[str, ...]] = {
    "help": (
        *("help", "help me", "commands"),
        *("說明", "说明", "幫助", "帮助", "求助", "指令"),
        "ياردەم",
    ),
    "status": (
        *("status", "score", "scores"),
        *("狀態", "状态", "現況", "现况", "狀況", "状况"),
        *("ھالەت", "ھالىتى", "ئەھۋال"),
    ),
    "resign": (
        *("resign", "i resign", "give up", "i give up"),
        *("認輸", "认输", "我認輸", "我认输", "投降", "我投降"),
        *("تەسلىم", "تەسلىم بولدۇم", "تەسلىم بولىمەن"),
    ),
    "yes": (
        *("yes", "yeah", "yep", "sure", "ok", "okay", "accept", "i accept", "i'm in"),
        *("count me in", "好", "好的", "好啊", "好呀", "是", "是的", "可以", "同意", "接受"),
        *("參加", "参加", "我參加", "我参加", "ھەئە", "ماقۇل", "بولىدۇ", "قوشۇلىمەن"),
    ),
    "no": (
        *("no", "nope", "decline", "i decline", "not this time"),
        *("不", "不要", "不了", "不用", "不用了", "不行", "否", "拒絕", "拒绝", "不參加", "不参加"),
        *("ياق", "رەت", "قوشۇلمايمەن"),
    ),
}

# These may stand before or after a command.
POLITE_WORDS = ("please", "thanks", "thank you", "sorry", "請", "请", "謝謝", "谢谢", "رەھمەت")
