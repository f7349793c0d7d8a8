from base64 import b64encode

import pytest

from chinese_ten_service.mail.inbound.reader import FIRST_MARK, Report, read_report
from tests.service.mail.reader.samples import message, multipart

IDS = ("<turn.3@ten.example>",)
DAEMON = "From: MAILER-DAEMON@work.example"
ORIGINAL = (
    "Received: by work.example\r\nMessage-ID:\r\n <turn.3@ten.example>\r\n"
    f"In-Reply-To: <turn.2@ten.example>\r\n\r\n{FIRST_MARK}\r\n"
    "Bo: sorry, I was delayed. User unknown!\r\nAction: failed"
)


def report(kind, fields, original=("message/rfc822", ORIGINAL)):
    return read_report(
        multipart("report", ("text/plain", "A report."), (f"message/{kind}", fields), original)
    )


def status(action):
    return (
        "Reporting-MTA: dns; work.example\r\n\r\n"
        f"Final-Recipient: rfc822; bo@work.example\r\nAction: {action}"
    )


@pytest.mark.parametrize(("action", "kind"), [("Failed", "bounce"), ("delayed (busy)", "delay")])
@pytest.mark.parametrize("part", ["delivery-status", "global-delivery-status"])
def test_a_status_notification_is_read_by_its_action(part, action, kind):
    assert report(part, status(action)) == Report(kind, IDS)


@pytest.mark.parametrize("action", ["delivered", "relayed", "expanded"])
def test_a_success_is_no_report(action):
    assert report("delivery-status", status(action)) is None


@pytest.mark.parametrize(
    "original",
    [
        ("text/rfc822-headers", ORIGINAL),
        (
            "message/global\r\nContent-Transfer-Encoding: base64",
            b64encode(ORIGINAL.encode()).decode(),
        ),
    ],
    ids=["headers", "encoded"],
)
def test_the_original_may_come_back_in_other_forms(original):
    assert report("delivery-status", status("failed"), original).quoted_ids == IDS


def test_a_spam_report_is_a_complaint():
    assert report("feedback-report", "Feedback-Type: abuse") == Report("complaint", IDS)


@pytest.mark.parametrize("kind", ["not-spam", "auth-failure"])
def test_other_feedback_is_no_complaint(kind):
    assert report("feedback-report", f"Feedback-Type: {kind}") is None


def test_outlook_complains_by_enclosing_the_mail():
    headers = ("From: staff@hotmail.com", "Subject: complaint about message from 192.0.2.1")
    raw = multipart("mixed", ("message/rfc822", ORIGINAL), headers=headers)
    assert read_report(raw) == Report("complaint", IDS)


def test_a_read_receipt_is_no_report():
    assert report("disposition-notification", "Disposition: manual-action; displayed") is None


@pytest.mark.parametrize(
    ("notice", "kind"),
    [
        ("Hi. This is the qmail-send program.\n\n<bo@work.example>:\nNo mailbox here.", "bounce"),
        ("A message that you sent could not be\ndelivered. This is a permanent error.", "bounce"),
        ("Sorry, we were unable to deliver your message to the following address.", "bounce"),
        ("很抱歉您发送的邮件被退回，无法发送到 bo@work.example", "bounce"),
        ("A message that you sent has not yet been delivered after 24 hours.", "delay"),
        ("THIS IS A WARNING MESSAGE ONLY. It could not be delivered for 4 hours.", "delay"),
        ("There was a temporary problem. Gmail will retry for 45 more hours.", "delay"),
        ("Your message was successfully delivered.", None),
        ("We have your message.", None),
    ],
)
def test_a_notice_in_prose_is_judged_without_the_mail_that_it_returns(notice, kind):
    raw = message(f"{notice}\n\n--- Below is a copy.\n\n{ORIGINAL}", DAEMON)
    assert read_report(raw) == (kind and Report(kind, IDS))


def test_a_bounce_that_returns_nothing_names_the_mail_that_it_answers():
    raw = message(
        "<p>Address not found", DAEMON, "Content-Type: text/html", "References: " + IDS[0]
    )
    assert read_report(raw) == Report("bounce", IDS)


@pytest.mark.parametrize("header", ["Subject: Re: Game", "Return-Path: <>"])
def test_talk_of_a_failure_is_not_a_bounce(header):
    assert read_report(message(f"Parcels cannot be delivered.\n\n{ORIGINAL}", header)) is None
