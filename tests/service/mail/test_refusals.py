"""Whose fault a refusal or a bounce is, and what it does to the clock."""

import pytest

from chinese_ten_service.mail.refusals import blame
from chinese_ten_service.notifications.channel import (
    RecipientBusy,
    RecipientRefused,
    ServerRefused,
    UnexplainedRefusal,
)
from chinese_ten_service.store.columns import now
from tests.service.mail.test_replies import report
from tests.support.world import ANN, BO, CY, DAY, HOUR, kinds

ANSWERS = {
    ServerRefused: [
        "550 Connection frequency limited",
        "450 4.2.1 Peak SMTP relay limit exceeded for customer",
        "550 5.7.26 This mail is unauthenticated",
        "550 5.4.5 Daily user sending limit exceeded",
        "552 5.2.2 Sender is over quota",
        "554 5.2.2 mailbox full; STOREDRV.Submission.Exception:QuotaExceededException",
        "550 5.1.0 <ten@example.org>: Sender address rejected: User unknown",
        "554 5.7.1 Client host [192.0.2.1] is on a block list",
        "450 4.2.0 Greylisted",
        "550 5.2.2 Submission quota exceeded",
        "550 5.7.1 Your account is over quota, sending suspended",
        "550 发信频率过高",
    ],
    RecipientRefused: [
        "550 5.1.1 <sender@example.org>: no such user",
        "550 5.1.1 Recipient address rejected: User unknown in relay recipient table",
        "550 5.2.1 The email account that you tried to reach is inactive",
        "550 Mailbox not found",
        "552 Quota exceeded for this mailbox",
        "550 收件人不存在",
    ],
    RecipientBusy: [
        "452 4.2.2 Mailbox full",
        "450 4.2.1 The user you are trying to contact is receiving mail too quickly",
    ],
    UnexplainedRefusal: [
        "550 Rejected",
        "450 4.1.2 Recipient address rejected: Domain not found",
        "554 Not delivered. Try resending in a few minutes",
        "550 5.7.1 Message refused by mx.example.org [10.5.1.1]",
        "553 <unknown.user@example.org> denied",
    ],
}


@pytest.mark.parametrize(("fault", "text"), [(f, t) for f, some in ANSWERS.items() for t in some])
def test_the_recipient_is_blamed_only_on_evidence_about_their_mailbox(fault, text):
    assert type(blame(text, is_permanent=text.startswith("5"))) is fault


def bounce(mail, status, number=0):
    fields = f"Reporting-MTA: dns; x\n\nFinal-Recipient: rfc822; {ANN}\nAction: failed"
    return report(f"bounce-{number}", f"{fields}\nStatus: {status}", mail["Message-ID"])


@pytest.mark.slow
def test_a_refusal_that_is_ours_is_waited_out_however_long_it_lasts(world):
    world.smtp.refused[ANN] = "550 Connection frequency limited"
    ann, bo = world.start().seats
    world.pass_time(20 * DAY)
    assert ann.view["status"] == "playing" and "may not be getting" not in bo.page().text


@pytest.mark.slow
def test_the_wait_for_an_unexplained_refusal_ends_after_seven_days(world):
    world.smtp.refused[ANN] = "550 Rejected"
    ann, bo = world.start(turn=DAY).seats
    world.pass_time(7 * DAY - HOUR)
    assert ann.view["status"] == "playing" and "may not be getting" not in bo.page().text
    world.pass_time(HOUR)
    assert "may not be getting" in bo.page().text
    world.pass_time(DAY - HOUR)
    assert ann.view["status"] == "playing"
    world.pass_time(HOUR)
    assert ann.view["status"] == "expired"


def test_mail_that_bounces_through_our_fault_is_sent_again_and_costs_no_time(world):
    ann, bo = world.start().seats
    world.pass_time(HOUR)
    assert world.receive(bounce(world.smtp.last(ANN), "5.7.26")) == []
    assert "may not be getting" not in bo.page().text
    world.skip(HOUR)
    assert kinds(world.work()) == [("turn", ANN)]
    world.work()
    assert ann.deadline == now() + 3 * DAY


def test_a_warning_that_bounced_through_our_fault_is_no_warning(world):
    ann, _ = world.start().seats
    world.pass_time(70 * HOUR)
    world.smtp.data_answer = "451 Not now"
    world.receive(bounce(world.smtp.last(ANN, "warning"), "5.7.26"))
    world.pass_time(DAY)
    assert ann.view["status"] == "playing"


@pytest.mark.slow
def test_unexplained_bounces_are_given_up_after_seven_days(world):
    _, bo = world.start().seats
    world.work()
    for day in range(8):
        assert "may not be getting" not in bo.page().text
        world.receive(bounce(world.smtp.last(ANN, "turn"), "5.0.0", day))
        world.skip(DAY)
        world.work()
    assert "may not be getting" in bo.page().text


def test_a_refused_recipient_costs_no_new_login(world):
    world.smtp.refused[ANN] = "550 5.1.1 No such user"
    for _ in range(3):
        world.start()
    assert kinds(world.work()) == [("dealt", BO)] * 3 and world.smtp.logins == 1


def move_ann_to_cy(world):
    world.sign_in(ANN).open("/settings").press("Change", address=CY)
    world.work()
    world.visitor().open(world.smtp.last(CY, "sign-in").link("confirm")).press("Use this address")


@pytest.mark.slow
def test_a_dead_old_address_does_not_count_against_the_new_one(world):
    game = world.start()
    move_ann_to_cy(world)
    world.smtp.refused |= {ANN: "550 5.1.1 No such user", CY: "554 Transaction failed"}
    world.pass_time(6 * DAY)
    assert game.row.status == "playing"


@pytest.mark.slow
def test_a_warning_to_the_old_address_does_not_count_for_the_new_one(world):
    game = world.start()
    world.pass_time(70 * HOUR)
    move_ann_to_cy(world)
    world.smtp.data_answer = "451 Not now"
    world.pass_time(DAY)
    assert game.row.status == "playing"


def test_a_warning_that_a_full_mailbox_put_off_keeps_the_deadline_that_it_states(world):
    ann, _ = world.start().seats
    world.pass_time(60 * HOUR)
    world.smtp.refused[ANN] = "452 4.2.2 Mailbox full"
    world.pass_time(10 * HOUR)
    world.smtp.refused.clear()
    (warning,) = world.pass_time(HOUR)
    world.work()
    assert "5:01\u202fPM" in warning.text and f"{ann.deadline:%H:%M}" == "17:01"
