from base64 import b64encode

import pytest

from tests.service.mail.reader.samples import message, own_lines

WRITTEN = {
    "gbk": ["红桃7", "梅花7", "方块10", "紅心7吃黑桃3", "状态", "认输", "帮助", "说 打得漂亮"],
    "big5": ["紅心7", "梅花7", "方塊10", "黑桃3", "狀態", "認輸", "說明", "說 打得漂亮"],
    "utf-8": ["紅心7", "7♥", "７Ｈ", "好", "ھەئە", "say café", "say 👍"],
}


def read(data, label):
    return own_lines(message(data, "Content-Type: text/plain" + (label and f"; charset={label}")))


@pytest.mark.parametrize("charset", WRITTEN)
@pytest.mark.parametrize(
    "label", ["", "gb2312", "GBK", "big5", "utf-8", "us-ascii", "iso-8859-1", "unknown-8bit"]
)
def test_text_is_read_whatever_its_label_says(charset, label):
    assert [read(text.encode(charset), label)[0] for text in WRITTEN[charset]] == WRITTEN[charset]


@pytest.mark.parametrize("charset", ["gbk", "big5"])
@pytest.mark.parametrize("word", ["好", "不"])
def test_a_single_character_needs_no_label(charset, word):
    assert read(word.encode(charset), "") == [word]


def test_a_label_that_fits_is_not_overruled_to_find_a_command():
    assert read("好".encode("gbk"), "big5") == ["疑"]


@pytest.mark.parametrize(
    ("text", "charset"),
    [
        ("say Grüße, ¡Ära!", "iso-8859-1"),
        ("say привет", "koi8-r"),
        ("say こんにちは", "shift_jis"),
        ("say こんにちは", "iso-2022-jp"),
        ("say 안녕", "euc-kr"),
        ("红桃7", "hz-gb-2312"),
        ("7♥", "utf-16"),
        ("7♥", "utf-16-le"),
        ("7♥", "utf-7"),
    ],
)
def test_other_charsets_are_taken_at_their_word(text, charset):
    headers = (f"Content-Type: text/plain; charset={charset}", "Content-Transfer-Encoding: BASE64 ")
    assert own_lines(message(b64encode(text.encode(charset)), *headers)) == [text]


def test_a_broken_byte_spoils_only_itself():
    assert read("紅心7\n".encode() + b"\xff", "utf-8") == ["紅心7", "\ufffd"]


@pytest.mark.parametrize("label", ["hex", "punycode", "idna", "undefined", "a\0b", '"'])
def test_a_label_that_names_no_charset_is_ignored(label):
    assert read(b"7H", label) == ["7H"]
