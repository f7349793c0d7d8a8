"""Whose fault a refused or bounced mail is. The recipient is blamed only on clear evidence."""

import re

from chinese_ten_service.notifications.channel import (
    RecipientBusy,
    RecipientRefused,
    SendFailure,
    ServerRefused,
    UnexplainedRefusal,
)

MAX_REASON_LENGTH = 300

# These come with the same status codes and words as a fault of the recipient's mailbox.
_OUR_MAILBOX = re.compile(
    r"sender(?:'s)? (?:address )?(?:rejected|verif)|sender.{0,30}quota|STOREDRV\.Submission"
    r"|(?:submission|sending) (?:quota|limit)|your account",
    re.I,
)
_THEIR_MAILBOX = re.compile(
    r"(?<![\d.])(?:5\.1\.(?:[1-36]|10)|[45]\.2\.2)(?![\d.]*\d)"
    r"|(?:unknown|no such|invalid) (?:user|recipient|mailbox)"
    r"|(?:user|recipient|mailbox|address) (?:is |was )?(?:unknown|not found|does(?: not|n't) exist)"
    r"|mailbox (?:is )?(?:full|busy|disabled|inactive)|over ?quota"
    r"|mailbox quota|quota exceeded for (?:this |the )?(?:mailbox|user|recipient)"
    r"|(?:account that you tried to reach|user you are trying to contact) (?:is|does)"
    r"|(?:用[户戶]|[邮郵]箱|信箱|收件人|地址).{0,6}(?:不存在|已[满滿])",
    re.I,
)
_OUR_ACCOUNT = re.compile(
    r"\b[45]\.(?:4\.5|7\.(?:0|2[0-9]|509|515))\b|relay(?:ing)? (?:access )?(?:denied|not|limit)"
    r"|unable to relay|authenticat|\bsending|client host|rate.?limit|frequency|too many|daily"
    r"|not verified|\b(?:spf|dkim|dmarc|dnsbl)\b|b(?:lock|lack) ?list|reputation|reached a limit"
    r"|hourly|quota|[频頻]率",
    re.I,
)
# A dead domain, or a fault of our own DNS. Either way it is refused like this for ever.
_NO_DOMAIN = re.compile(r"\b4\.1\.[12]\b")


def blame(text: str, *, is_permanent: bool) -> SendFailure:
    """The failure that a server's answer, or the explanation in a bounce, stands for."""
    reason = " ".join(text.replace("\0", "").split())
    # A server may quote the address, and an address may hold any word.
    wording = " ".join(word for word in reason.split() if "@" not in word)
    reason = reason[:MAX_REASON_LENGTH]
    if _OUR_MAILBOX.search(wording):
        return ServerRefused(reason)
    if _THEIR_MAILBOX.search(wording):
        return RecipientRefused(reason) if is_permanent else RecipientBusy(reason)
    if _NO_DOMAIN.search(wording) or (is_permanent and not _OUR_ACCOUNT.search(wording)):
        return UnexplainedRefusal(reason)
    return ServerRefused(reason)
