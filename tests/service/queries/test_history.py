"""The replay board, downloads and uploads."""

import io
import json

import pytest

from chinese_ten import read_record
from tests.engine.test_records import RECORDS
from tests.support.world import ANN, on_sqlite

pytestmark = on_sqlite


def upload(world, data):
    return world.visitor().open("/replay").press("View", record=(io.BytesIO(data), "game.json"))


def hands_on(page):
    return [
        [card["data-card"] for card in row.select(".card")]
        for row in page.soup.select("#felt .small")
    ]


def test_a_finished_deal_opens_up_while_the_running_one_does_not(world):
    game = world.start(deals=2)
    game.play(turns=26)
    ann, first = game.seats[0], game.table.game.deals[0]
    assert len(hands_on(ann.page("/history?deal=2&step=0&eyes=1"))) == 1
    opened = ann.page("/history?deal=1&step=0")
    assert [set(hand) for hand in hands_on(opened)] == list(map(set, first.rewound(0).hands))
    assert hands_on(ann.page("/history?deal=1&step=0&eyes=1")) == hands_on(opened)[1:]
    assert f"{first.salt}:{' '.join(first.deck)}" in opened.text and first.commitment in opened.text


@pytest.mark.parametrize("query", ["deal=0&step=-4", "deal=99&step=99&eyes=9", "step=x&eyes=all"])
def test_a_position_out_of_range_shows_the_nearest_one(world, query):
    assert world.start().seats[0].page(f"/history?{query}").status == 200


def test_the_share_link_shows_no_hand_address_chat_or_note(world):
    game = world.start()
    game.play(turns=3)
    table = world.sign_in(ANN).open(game.seats[0].link)
    table.press("Send", text="Psst")
    table.submit("[name=note] + button", note="Psst")
    shared = world.visitor().open(table.follow("History").soup.select_one("[data-copy]")["value"])
    assert len(shared.soup.select(".moves li")) == 3 and hands_on(shared) == []
    assert not any(secret in shared.html for secret in ("Psst", "@", "/play/"))


def test_a_download_reads_back_and_shows_on_the_same_board(world):
    game = world.start(players=3)
    ann = game.seats[0]
    assert ann.page("/record.json").status == 409
    game.play()
    history = ann.page("/history")
    data = history.follow("Download the record").response.data
    assert read_record(data).game == game.table.game
    assert f"Ann: {ann.view['scores'][0]}" in history.follow("Download as text").html
    uploaded = upload(world, data.decode().lower().encode("utf-16"))
    assert hands_on(uploaded.visitor.open(f"{uploaded.url}?step=5")) == hands_on(
        ann.page("/history?step=5")
    )


@pytest.mark.parametrize(
    ("data", "status", "message"),
    [
        (
            (RECORDS / "bad-wrong-flip.json").read_bytes(),
            422,
            "Deal 1, move 2: The flipped card is",
        ),
        (b"[" * 100_000, 422, "nested too deeply"),
        (b" " * 1_000_001, 422, "1 MB"),
        (b" " * 3_000_000, 413, "1 MB"),
        (
            json.dumps(
                {"format": "chinese-ten/1", "players": ["A", "B"], "deals": [], "length": 1}
            ).encode(),
            422,
            "No cards",
        ),
    ],
    ids=["wrong", "nested", "large", "huge", "empty"],
)
def test_a_wrong_upload_is_refused_with_its_cause(world, data, status, message):
    page = upload(world, data)
    assert page.status == status and message in page.text
