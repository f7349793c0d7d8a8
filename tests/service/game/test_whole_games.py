"""Whole games, played only with links from mail that an SMTP server received."""

import random

import pytest

from chinese_ten import read_record
from tests.support.world import ANN, EVERYONE, Seat


def invite_and_accept(world, players, deals):
    host = world.visitor()
    friends = ", ".join(EVERYONE[1:players])
    host.open("/").press(
        "Invite them", name="Ann", address=ANN, friends=friends, deals=deals, together=None
    )
    (confirmation,) = world.work()
    host.open(confirmation.link("confirm")).press("Send the invitations")
    for invitation in world.work():
        world.accept(invitation.to)


@pytest.mark.parametrize(
    ("players", "deals", "database_url"),
    [(2, 2, "sqlite"), (3, 1, "postgres"), (4, 1, "sqlite")],
    indirect=["database_url"],
)
@pytest.mark.slow
def test_a_game_is_played_to_the_end_with_one_turn_mail_for_each_turn(world, players, deals):
    invite_and_accept(world, players, deals)
    mails = world.work()
    assert sorted(mail.kind for mail in mails) == ["dealt"] * (players - 1) + ["turn"]
    mails = [mail for mail in mails if mail.kind == "turn"]
    turn_mails = 0
    while mails[0].kind != "result":
        (mail,), turn_mails = mails, turn_mails + 1
        assert mail.kind == "turn"
        page = world.visitor().open(mail.link())
        assert page.submit(random.choice(page.soup.select("button[name=move]"))).status == 200
        mails = world.work()

    assert sorted((m.kind, m.to) for m in mails) == [("result", a) for a in EVERYONE[:players]]
    seat = Seat(world, ANN, mails[0].token)
    game = read_record(seat.get("/record").data).game
    assert (seat.view["status"], seat.view["scores"]) == ("finished", list(game.scores))
    assert sum(game.scores) == {2: 210, 3: 240, 4: 280}[players] * deals
    from_hands = world.game_at(seat.link).table.log.moves[::2]
    assert turn_mails == sum(card.actor == "player" for card in from_hands) < 24 * deals
    assert len(seat.page("/history").soup.select(".moves li")) == 24
