import hashlib
import json
import re
from pathlib import Path

import pytest

from chinese_ten import DECK, BadRecord, read_record, write_record

RECORDS = Path(__file__).parent / "records"
PLAIN = json.loads((RECORDS / "plain-2p.json").read_text())
CAUSES = {
    "bad-capture-declined": "must_capture",
    "bad-card-not-held": "not_in_hand",
    "bad-card-twice": "card_twice",
    "bad-no-pair": "no_pair",
    "bad-one-of-three": "takes_all",
    "bad-two-captured": "one_only",
    "bad-wrong-flip": "not_flipped",
}


@pytest.mark.parametrize(
    "path", [p for p in sorted(RECORDS.iterdir()) if p.stem not in CAUSES], ids=lambda p: p.stem
)
def test_a_stored_record_gives_its_expected_result(path):
    game = read_record(path.read_bytes()).game
    result = {"scores": list(game.scores), "winners": list(game.winners)}
    assert result == json.loads(path.read_text())["expected"]


@pytest.mark.parametrize(("name", "cause"), CAUSES.items())
def test_a_wrong_record_is_refused_at_the_right_move(name, cause):
    text = (RECORDS / f"{name}.json").read_text()
    move = re.match(r"move (\d+)", json.loads(text)["expected"]["refused"])
    with pytest.raises(BadRecord) as refusal:
        read_record(text)
    error = refusal.value
    assert (error.code, error.deal, error.move) == (cause, 1, move and int(move[1]))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_encoding_line_ends_and_case_make_no_difference(encoding):
    text = json.dumps(PLAIN, indent=1).lower().replace("\n", "\r\n")
    assert read_record(text.encode(encoding)).game == read_record(json.dumps(PLAIN)).game


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": "chinese-ten/2"}, "chinese-ten/2"),
        ({"rules": {"jokers": True}}, "jokers"),
        ({"rules": {"double_red_five": 7}}, "cannot be 7"),
        ({"rules": {"peek": "yes"}}, "peek"),
        ({"players": ["Alone"]}, "2 to 4 players"),
        ({"players": ["\ud800", "B"]}, "players"),
        ({"length": True}, "length"),
        ({"length": 13}, "1 to 12"),
        ({"deals": PLAIN["deals"] * 2, "length": 1}, "Deal 2: No deal is due"),
        ({"left": [5]}, "no seat 5"),
        ({"ended": {"reason": "bored"}}, "reason"),
        ({"ended": {"reason": "resigned", "seat": 0}}, "already over"),
    ],
)
def test_a_wrong_field_is_named(change, message):
    with pytest.raises(BadRecord, match=message):
        read_record(json.dumps(PLAIN | change))


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b"", "not_json"),
        (b"[]", "not_a_record"),
        (b"9" * 10_000, "not_a_record"),
        (b"\x89PNG\xff\xfe\xfd", "not_text"),
        (b"[" * 500_000, "too_deep"),
        (b'"\\' * 400_000, "not_json"),
        (b" " * 1_000_001, "too_large"),
    ],
    ids=lambda value: str(value[:12]),
)
def test_what_is_no_record_is_refused(data, code):
    with pytest.raises(BadRecord) as refusal:
        read_record(data)
    assert refusal.value.code == code


def test_the_commitment_is_the_hash_of_salt_and_deck():
    deal = PLAIN["deals"][0] | {"salt": "pepper"}
    expected = hashlib.sha256(("pepper:" + " ".join(deal["deck"])).encode()).hexdigest()
    assert read_record(json.dumps(PLAIN | {"deals": [deal]})).game.deals[0].commitment == expected


@pytest.mark.parametrize("marks", [[[2]], [[-1]], [[], [0]], [["0"]], [[True]], [0], "0"])
def test_a_wrong_list_of_the_computers_moves_is_refused_by_name(marks):
    deal = {"dealer": 1, "deck": list(DECK), "moves": ["3Dx7H"]}
    fields = {"format": "chinese-ten/1", "players": ["A", "B"], "deals": [deal]}
    record = read_record(json.dumps(fields | {"by_computer": [[0]]}))
    assert record.by_computer == {(0, 0)} and read_record(write_record(record)) == record
    with pytest.raises(BadRecord, match="by_computer"):
        read_record(json.dumps(fields | {"by_computer": marks}))
