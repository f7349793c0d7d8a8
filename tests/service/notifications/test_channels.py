"""Notifications reach a player through any channel, and old rows of the outbox still read."""

from contextlib import nullcontext

import pytest
from sqlalchemy import update

from chinese_ten_service.notifications.channel import Receipt
from chinese_ten_service.notifications.delivery import Delivery
from chinese_ten_service.store.database import Job
from chinese_ten_service.store.models import OutboxMessage
from tests.support.world import ANN, BO, on_sqlite

pytestmark = on_sqlite


class Pager:
    """A whole channel."""

    def __init__(self):
        self.pages = []

    def send(self, notification):
        _, payload, to, about = notification
        self.pages.append((payload.kind, to.address, about.seat_view.my_turn))
        return Receipt()


def test_another_channel_gets_the_same_notifications_under_the_same_policy(world):
    pager = Pager()
    world.start().play(turns=1)
    Delivery(world.site.database, world.settings, lambda: nullcontext(pager), Job.URGENT_MAIL).run()
    assert sorted(pager.pages) == [("dealt", BO, True), ("turn", BO, True)]
    assert world.work() == []


ANSWER = {"notes": [["“%(text)s” is not a card.", {"text": "1H"}]], "refused": True}


@pytest.mark.parametrize(
    ("kind", "details", "words"),
    [
        ("turn", {"turn": 1, "generation": 0, "answer": None}, "Your turn"),
        ("turn", {"turn": 1, "generation": 0, "answer": ANSWER}, "“1H” is not a card."),
        ("answer", {"answer": {"notes": [], "command": "help"}}, "put a card on a line"),
        ("answer", {"answer": ANSWER}, "Nothing was played"),
        ("reminder", {"turn": 1}, "Reminder"),
        ("nudge", {"turn": 1, "by": 1}, "a nudge from Bo"),
        ("more-time", {"turn": 1, "by": 1}, "Bo gave you more time"),
        ("timeout", {"seq": 0}, "Time ran out"),
        ("new-link", {}, "Your new link"),
        ("dealt", {}, "The cards are dealt"),
    ],
)
def test_a_row_queued_by_version_1_0_0_is_sent(world, kind, details, words):
    world.start()
    stored = {"kind": kind, "details": details | {"queued_at_seq": 0}}
    with world.site.database.write() as db:
        db.execute(update(OutboxMessage).filter_by(kind="turn").values(stored))
    world.work()
    assert words in world.smtp.last(ANN, kind).text
