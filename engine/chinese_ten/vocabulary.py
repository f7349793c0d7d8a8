"""The words that players use for cards, in English, Chinese and Uyghur. All in lower case."""

SUIT_WORDS = {
    "S": "♠ ♤ spades spade 黑桃 葵扇 قاغا",
    "H": "♥ ♡ ❤ hearts heart 紅心 红心 紅桃 红桃 愛心 爱心 تاپان يۈرەك",
    "D": "♦ ♢ diamonds diamond 方塊 方块 方片 紅磚 红砖 階磚 菱形 غىش خىش",
    "C": "♣ ♧ clubs club 梅花 草花 چىللىك",
}

RANK_WORDS = {
    "A": "a ace 尖 تۇز",
    "2": "2 two 二 ئىككى",
    "3": "3 three 三 ئۈچ",
    "4": "4 four 四 تۆت",
    "5": "5 five 五 بەش",
    "6": "6 six 六 ئالتە",
    "7": "7 seven 七 يەتتە",
    "8": "8 eight 八 سەككىز",
    "9": "9 nine 九 توققۇز",
    "10": "10 t ten 十 ئون",
    "J": "j jack 勾 鉤 钩 ۋالېت",
    "Q": "q queen 圈 خانىش",
    "K": "k king شاھ",
}

PLAY_WORDS = ("i play", "play", "lay", "我出", "出牌", "出", "打出", "打", "ئوينا", "چىقار")

CAPTURE_WORDS = (
    *("x", "×", "takes", "take", "taking", "captures", "capture"),
    *("吃掉", "吃", "撿", "捡", "配", "يەيدۇ", "ئالىدۇ"),
)

JOINING_WORDS = (",", "、", "+", "&", "and", "和")
