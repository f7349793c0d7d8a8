"""Replies in the shapes that mail clients give them. Each quotes the original in full."""

import re
import textwrap
from collections.abc import Callable
from email import policy
from email.message import EmailMessage
from email.utils import formatdate, make_msgid
from html import escape

WIRE = policy.SMTP.clone(max_line_length=998)
DATE = "Fri, 4 Dec 2026 at 08:15"


def reply(original, *, text=None, html=None, prefix="Re: ", charset="utf-8", cte=None, **params):
    """A reply with these bodies. `params` go on the Content-Type of the plain one."""
    message = EmailMessage(policy=WIRE)
    message["From"] = str(original["To"])
    message["To"] = str(original["Reply-To"])
    message["Subject"] = prefix + original["Subject"]
    message["Date"] = formatdate()
    message["Message-ID"] = make_msgid(domain="client.example")
    message["In-Reply-To"] = str(original["Message-ID"])
    message["References"] = f"{original.get('References', '')} {original['Message-ID']}".strip()
    options = {"charset": charset, "cte": cte or "quoted-printable"}
    if text is not None:
        message.set_content(narrow(text, charset, "replace"), params=params, **options)
    if html is not None:
        add = message.set_content if text is None else message.add_alternative
        add(narrow(html, charset, "xmlcharrefreplace"), subtype="html", **options)
    return message.as_bytes()


def narrow(text, charset, errors):
    return text.encode(charset, errors).decode(charset)


def text_of(original):
    return "\n".join(original.get_body(("plain",)).get_content().splitlines())


def html_of(original):
    html = original.get_body(("html",)).get_content()
    body = re.search(r"<body[^>]*>(.*)</body>", html, re.S)
    return body[1] if body else html


def wrapped(text, width):
    options = {"break_long_words": False, "break_on_hyphens": False}
    return "\n".join(textwrap.fill(line, width, **options) for line in text.split("\n"))


def marked(text):
    return "\n".join(f"> {line}".rstrip() for line in text.split("\n"))


def flowed(text, quote=""):
    return "\n".join(
        " \n".join(quote + piece for piece in wrapped(line, 66).split("\n")).rstrip()
        for line in text.split("\n")
    )


def divs(text):
    return "".join(f"<div>{escape(line) or '<br>'}</div>" for line in text.split("\n"))


def breaks(text):
    return escape(text).replace("\n", "<br>")


def attribution(original, form="On {date}, {sender} wrote:"):
    return form.format(date=DATE, sender=original["From"])


def header_block(original, labels=("From: ", "Sent: ", "To: ", "Subject: ")):
    values = (original["From"], DATE, original["To"], original["Subject"])
    return "\n".join(label + value for label, value in zip(labels, values, strict=True))


def gmail(form="On {date}, {sender} wrote:", *, plain_only=False):
    def write(original, typed):
        said = attribution(original, form)
        heading = wrapped(said, 78).replace(" <", " <\n", 1)
        text = f"{wrapped(typed, 76)}\n\n{heading}\n\n{marked(wrapped(text_of(original), 74))}\n"
        html = (
            f'<div dir="ltr">{divs(typed)}</div><br><div class="gmail_quote">'
            f'<div dir="ltr" class="gmail_attr">{escape(said)}<br></div>'
            f'<blockquote class="gmail_quote">{html_of(original)}</blockquote></div>'
        )
        return reply(original, text=text, html=None if plain_only else html)

    return write


def outlook_desktop(original, typed):
    block = header_block(original)
    text = f"{typed}\n\n{block}\n\n{text_of(original)}".replace("\n", "\n\n")
    paragraphs = "".join(
        f"<p class=MsoNormal><span lang=EN-US>{escape(line)}<o:p></o:p></span></p>"
        for line in typed.split("\n")
    )
    html = (
        "<html><head><style><!-- p.MsoNormal {margin:0} --></style><!--[if gte mso 9]><xml>"
        '<o:shapedefaults spidmax="1026" /></xml><![endif]--></head><body lang=EN-US>'
        f"<div class=WordSection1>{paragraphs}<![if !vml]><![endif]>"
        "<p class=MsoNormal><o:p>&nbsp;</o:p></p><div style='border-top:solid #E1E1E1 1.0pt'>"
        f"<p class=MsoNormal>{breaks(block)}</p></div>{html_of(original)}</div></body></html>"
    )
    return reply(original, text=text, html=html, prefix="RE: ", charset="windows-1252")


def outlook_web(original, typed):
    block = header_block(original, ("寄件者: ", "寄件日期: ", "收件者: ", "主旨: "))
    text = f"{typed}\n{'_' * 32}\n{block}\n\n{text_of(original)}"
    html = (
        f'{divs(typed)}<div id="appendonsend"></div><hr tabindex="-1">'
        f'<div id="divRplyFwdMsg"><font>{breaks(block)}</font><div>&nbsp;</div></div>'
        f"<div>{html_of(original)}</div>"
    )
    return reply(original, text=text, html=html, prefix="回覆: ", charset="big5", cte="base64")


def outlook_plain(original, typed):
    quote = f"-----Original Message-----\n{header_block(original)}\n\n{text_of(original)}"
    return reply(original, text=f"{typed}\n\n{wrapped(quote, 40)}\n", prefix="RE: ")


def outlook_plain_below(original, typed):
    block = header_block(original, ("Von: ", "Gesendet: ", "An: ", "Betreff: "))
    text = f"-----Ursprüngliche Nachricht-----\n{block}\n\n{text_of(original)}\n\n{typed}\n"
    return reply(original, text=text, prefix="AW: ")


def apple_mail(original, typed):
    said = attribution(original)
    quote = marked(f"{said}\n\n{text_of(original)}")
    html = (
        f'<html><body style="overflow-wrap: break-word;">{breaks(typed)}<br><div><br>'
        f'<blockquote type="cite"><div>{escape(said)}</div><br class="Apple-interchange-newline">'
        f"<div>{html_of(original)}</div></blockquote></div><br></body></html>"
    )
    return reply(original, text=f"{typed}\n\n{quote}\n", html=html)


def iphone(original, typed):
    html = (
        f'<html><body dir="auto">{breaks(typed)}<br><br><div dir="ltr">Sent from my iPhone</div>'
        f'<div dir="ltr"><br><blockquote type="cite">{escape(attribution(original))}<br><br>'
        '</blockquote></div><blockquote type="cite"><div dir="ltr">\ufeff'
        f"{html_of(original)}</div></blockquote></body></html>"
    )
    return reply(original, html=html)


def thunderbird_below(original, typed):
    said = attribution(original, "Am 04.12.26 um 08:15 schrieb {sender}:")
    text = f"{said}\n{flowed(text_of(original), '> ')}\n\n{flowed(typed)}\n\n-- \nAH\n7H\n"
    return reply(original, text=text, cte="8bit", format="flowed")


def thunderbird_html_below(original, typed):
    said = attribution(original, "Le 04/12/2026 à 08:15, {sender} a écrit\xa0:")
    html = (
        f'<div class="moz-cite-prefix">{escape(said)}<br>\n</div>\n'
        f'<blockquote type="cite">{html_of(original)}</blockquote>\n<p>{breaks(typed)}</p>\n'
        '<pre class="moz-signature" cols="72">-- \nAH\n7H</pre>'
    )
    return reply(original, html=html)


def yahoo(original, typed):
    said = attribution(original)
    text = f" {typed}\n    {said}  \n \n {' '.join(text_of(original).split())}  "
    html = (
        f'<div class="ydp1yahoo-style-wrap">{divs(typed)}</div>'
        f'<div id="yahoo_quoted_1" class="yahoo_quoted"><div><div>\n {escape(said)}\n</div>'
        f'<div><br></div><div><div id="yiv1">{html_of(original)}</div></div></div></div>'
    )
    return reply(original, text=text, html=html)


def qq_mail(*, plain_only=False):
    def write(original, typed):
        block = header_block(original, ("发件人:\xa0", "发送时间:\xa0", "收件人:\xa0", "主题:\xa0"))
        heading = f"{'-' * 18}\xa0原始邮件\xa0{'-' * 18}\n{block}"
        text = f"{typed}\n\n\n{heading}\n\n{text_of(original)}"
        text = text.replace("\xa0", "&nbsp;").replace(">", "&gt;")
        html = f"{divs(typed)}<div><br></div>{divs(heading)}<div>{html_of(original)}</div>"
        options = {"prefix": "回复：", "charset": "gb18030", "cte": "base64"}
        return reply(original, text=text, html=None if plain_only else html, **options)

    return write


def samsung(original, typed):
    heading = f"-------- Original message --------\n{header_block(original)}"
    run_together = f"{typed}Sent from my Galaxy\n{heading}".replace("-\nFrom", "-From")
    html = (
        f'<body dir="auto">{divs(typed)}<div id="composer_signature">Sent from my Galaxy</div>'
        f"<div><!-- originalMessage -->{divs(heading)}</div>{html_of(original)}</body>"
    )
    return reply(original, text=f"{run_together} {text_of(original)}", html=html, cte="base64")


def phone_unmarked(original, typed):
    """No heading, no quote marks, and lines wrapped for a small screen."""
    return reply(original, text=f"{typed}\n{wrapped(text_of(original), 12)}\n")


def phone_unmarked_below(original, typed):
    return reply(original, html=f"{html_of(original)}{divs(typed)}")


def rewrapped_below(original, typed):
    """A quote wrapped after it was marked, so that the ends of its lines have no mark."""
    said = attribution(original, "El {date}, {sender} escribió:")
    return reply(original, text=f"{said}\n{wrapped(marked(text_of(original)), 20)}\n\n{typed}\n")


CLIENTS: dict[str, Callable[[EmailMessage, str], bytes]] = {
    "gmail": gmail(),
    "gmail-plain": gmail(plain_only=True),
    "gmail-traditional": gmail("{sender} 於 2026年12月4日 週五 上午8:15寫道："),
    "gmail-simplified-plain": gmail("{sender} 于2026年12月4日周五 08:15写道：", plain_only=True),
    "gmail-right-to-left": gmail("\u202b{date}، {sender} مۇنداق يازغان:\u202c"),
    "outlook-desktop": outlook_desktop,
    "outlook-web-big5": outlook_web,
    "outlook-plain": outlook_plain,
    "outlook-plain-below": outlook_plain_below,
    "apple-mail": apple_mail,
    "iphone-html-only": iphone,
    "thunderbird-flowed-below": thunderbird_below,
    "thunderbird-html-below": thunderbird_html_below,
    "yahoo": yahoo,
    "qq-mail": qq_mail(),
    "qq-mail-plain": qq_mail(plain_only=True),
    "samsung": samsung,
    "phone-unmarked": phone_unmarked,
    "phone-unmarked-below": phone_unmarked_below,
    "rewrapped-below": rewrapped_below,
}
