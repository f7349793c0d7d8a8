"""The terms of a game, as its invitation and its table state them."""

from flask_babel import gettext as _
from flask_babel import ngettext

from chinese_ten import Rules
from chinese_ten_service.i18n import words
from chinese_ten_service.i18n.catalogs import per_language
from chinese_ten_service.queries.seat_view import SeatView
from chinese_ten_service.store.models import SeatState


@per_language
def house_rules(rules: Rules, players: int) -> tuple[str, ...]:
    """Those that make a difference at this table."""
    stated = (
        (rules.peek, _("The dealer sees the bottom card of the stock.")),
        (
            rules.spade_ace and players == 2,
            _("With two players the ace of spades scores 30, and par is 120."),
        ),
        (
            rules.double_red_five,
            _(
                "Taking one red five with the other earns %(points)s points from each opponent.",
                points=rules.double_red_five,
            ),
        ),
    )
    return tuple(text for is_on, text in stated if is_on)


def on_timeout(policy: str) -> str:
    if policy == "expire":
        return str(_("If time runs out, the game expires."))
    return str(_("If time runs out, the computer plays that turn."))


def of_game(seat_view: SeatView) -> list[str]:
    """What a player agrees to by joining."""
    summary = ngettext(
        "%(players)s players, %(num)d deal, and up to %(time)s for each turn.",
        "%(players)s players, %(num)d deals, and up to %(time)s for each turn.",
        seat_view.standing.length if seat_view.standing else 1,
        players=len(seat_view.people),
        time=words.duration(seat_view.turn_time),
    )
    summary += " " + _("The deals run side by side.") if seat_view.match else ""
    return [
        summary,
        on_timeout(seat_view.on_timeout) + _for_guests(seat_view),
        *house_rules(seat_view.rules, len(seat_view.people)),
    ]


def company(seat_view: SeatView) -> str:
    seated = [person.name for person in seat_view.people if person.state == SeatState.ACCEPTED]
    if not seated:
        return str(_("Nobody is at the table yet."))
    return str(_("At the table so far: %(names)s.", names=words.names(seated)))


def _for_guests(seat_view: SeatView) -> str:
    if not any(person.is_guest or person.is_on_offer for person in seat_view.people):
        return ""
    if seat_view.clocks_everyone:
        return " " + str(_("The clock runs even for a player whom we cannot tell of their turn."))
    return " " + str(_("No clock runs for a player whom we cannot tell of their turn."))
