"""Telling what happened in a game."""

from collections.abc import Sequence
from datetime import tzinfo

from flask_babel import gettext as _
from flask_babel import ngettext
from markupsafe import Markup

from chinese_ten import Move, View
from chinese_ten.game import Ending
from chinese_ten_service.game.called_off import CalledOff
from chinese_ten_service.i18n import words
from chinese_ten_service.i18n.catalogs import per_language
from chinese_ten_service.queries.laid_cards import DealResult, LaidCard
from chinese_ten_service.queries.scoresheet import Placing, Standing
from chinese_ten_service.queries.seat_view import Person, SeatView


def laid(one: LaidCard, people: Sequence[Person], reader: int | None) -> Markup:
    name = None if one.seat == reader else words.name(people[one.seat].name)
    name = mover(one, people, None) if one.by_computer else name
    told = _laid(one.move, one.gain, one.is_flip, None if one.is_flip else name)
    return told + " " + red_five_payment(one.stake) if one.stake else told


def mover(one: LaidCard, people: Sequence[Person], reader: int | None) -> str:
    name = words.name(people[one.seat].name)
    if one.by_computer:
        return str(_("The computer (for %(name)s)", name=name))
    return str(_("You")) if one.seat == reader else name


def red_five_payment(stake: int) -> str:
    return str(_("Double red five: each opponent paid %(points)s points.", points=stake))


def red_fives(result: DealResult, seat_view: SeatView) -> list[str]:
    """Why the scores of a deal differ from the sum of its cards."""
    text = _("Double red five: each opponent paid %(name)s %(points)s points.")
    names = (words.name(seat_view.people[seat].name) for seat in result.red_fives)
    return [text % {"name": name, "points": seat_view.rules.double_red_five} for name in names]


@per_language
def _laid(move: Move, gain: int, is_flip: bool, name: str | None) -> Markup:
    if is_flip:
        took, stayed = (
            _("The flip, %(card)s, took %(cards)s."),
            _("The flip, %(card)s, stayed on the table."),
        )
    elif name is None:
        took, stayed = _("You played %(card)s and took %(cards)s."), _("You laid %(card)s.")
    else:
        took, stayed = (
            _("%(name)s played %(card)s and took %(cards)s."),
            _("%(name)s laid %(card)s."),
        )
    parts = {"card": words.card(move.card), "cards": words.cards(move.captured)}
    told = words.sentence(took if move.captured else stayed, name=name, **parts)
    return (
        told + Markup(' <span class="gain">{}</span>').format(words.signed(gain)) if gain else told
    )


def who(person: Person, reader: int | None) -> str:
    """A seat's label in a list."""
    name = str(_("You")) if person.number == reader else words.name(person.name)
    return str(_("%(name)s (resigned)", name=name)) if person.left else name


def turns(cards: Sequence[LaidCard]) -> list[Sequence[LaidCard]]:
    """Laid cards, each hand card together with its flip."""
    grouped: dict[int, list[LaidCard]] = {}
    for one in cards:
        grouped.setdefault(one.turn_number, []).append(one)
    return list(grouped.values())


def maker(one: LaidCard) -> str:
    """Why a move was made for the seat's player, where `mover` does not say."""
    if one.actor == "timeout":
        return str(_("time ran out"))
    return str(_("played automatically")) if one.actor == "auto" and not one.is_flip else ""


@per_language
def option(move: Move, gain: int, spoken: bool = False) -> Markup:
    """What laying a card would do."""
    if not move.captured:
        return words.sentence(_("stays on the table"))
    text = _("takes %(cards)s (%(points)s)")
    taken = ", ".join(map(words.card_name, move.captured)) if spoken else words.cards(move.captured)
    return words.sentence(text, cards=taken, points=words.signed(gain))


def change(kind: str, seat: int | None, people: Sequence[Person]) -> str:
    texts = {
        "left": _("%(name)s resigned. The computer plays on in that seat."),
        "stand-in": _("The computer stands in for %(name)s."),
        "back": _("%(name)s is back."),
        "offered": _("The host offered a seat again, by a new link."),
        "offer-ended": _("The offer of that seat ended."),
        "claimed": _("%(name)s has taken over a seat, by the host’s link."),
        "paused": _("The host has paused the clocks."),
        "resumed": _("The host has ended the pause."),
        "locale": _("The host has set the language or time zone of %(name)s."),
        "gift": _("%(name)s gave more time."),
        "fault": _("The deadline moved, because this site or its mail was down."),
    }
    return str(texts[kind] % {"name": "" if seat is None else words.name(people[seat].name)})


def pause(seat_view: SeatView, zone: tzinfo) -> list[str]:
    if seat_view.paused_until is None:
        return []
    day = words.day(seat_view.paused_until, zone)
    return [_("The clocks are paused until %(day)s. You can still move.", day=day)]


def remarks(seat_view: SeatView, zone: tzinfo) -> list[str]:
    """What the reader should know about the other seats."""
    found = pause(seat_view, zone)
    for person in seat_view.others:
        who = words.name(person.name)
        if person.left or person.has_stand_in:
            found.append(
                change("left" if person.left else "stand-in", person.number, seat_view.people)
            )
        if person.away_until and not person.left:
            day = words.day(person.away_until, zone)
            found.append(_("%(name)s is away until %(day)s.", name=who, day=day))
        if person.mail_refused and not person.left:
            found.append(_("%(name)s may not be getting our mail.", name=who))
        if person.cannot_be_told:
            found.append(_("We have no way to tell %(name)s of a turn.", name=who))
    offered = (words.name(person.name) for person in seat_view.people if person.is_on_offer)
    return found + [
        _("The host has offered the seat of %(name)s again, by a new link.", name=name)
        for name in offered
    ]


def state(seat_view: SeatView) -> str:
    """Where the game stands, in a few words."""
    if seat_view.is_over and not seat_view.is_all_over:
        return str(_("This deal is over"))
    if seat_view.to_move is None:
        return verdict(seat_view.people, seat_view.seat)
    if not seat_view.my_turn:
        return str(_("Waiting for %(name)s", name=words.name(seat_view.to_move.name)))
    is_choice = seat_view.view is not None and seat_view.view.flipped
    return str(_("Your turn: choose what the flip takes") if is_choice else _("Your turn"))


def my_turn(standing: Standing | None) -> str:
    count = len(standing.waiting) if standing else 0
    text = ngettext("Your turn in %(num)d deal", "Your turn in %(num)d deals", count)
    return str(text if count else _("Your turn"))


def position(seen: View) -> list[str]:
    """A deal in a few lines of plain text."""
    rows = {_("On the table"): seen.layout, _("Your hand"): seen.hand}
    rows |= {_("Your flip"): seen.playable} if seen.flipped and seen.playable else {}
    lines = [
        label + words.colon() + (words.cards(cards).striptags() or _("No cards"))
        for label, cards in rows.items()
    ]
    if seen.bottom:
        card = words.card(seen.bottom).striptags()
        lines.append(_("The bottom card of the stock is %(card)s.", card=card))
    return lines


def sum_of(standing: Standing, seat: int) -> str:
    """A seat's line of the scoresheet: 40 + 75 = 115 (+10)."""
    by_deal, total = (
        " + ".join(str(line.scores[seat]) for line in standing.deals),
        standing.scores[seat],
    )
    return words.isolate(f"{by_deal} = {total} ({words.signed(total - standing.par)})")


def queued(seat_view: SeatView) -> Markup:
    move, seen = seat_view.next_move, seat_view.view
    assert move and seen
    text = _(
        "Queued for your next turn: %(card)s %(effect)s. If the table changes it, we will ask."
    )
    return words.sentence(
        text, card=words.card(move.card), effect=option(move, seen.scoring.gain(move))
    )


def verdict(people: Sequence[Person], reader: int | None) -> str:
    """The result in a few words."""
    placing = None if reader is None else people[reader].placing
    outcome = _outcome(people, reader)
    return f"{outcome} {_placing(placing, len(people))}" if placing else outcome


def result_in_brief(seat_view: SeatView) -> list[str]:
    """For an onlooker: who won, and each score."""
    people, totals = seat_view.people, seat_view.standing or seat_view.view
    scores = zip(people, totals.scores if totals else (), strict=False)
    return [
        " ".join(filter(None, [early_end(seat_view.ended, people), verdict(people, None)])),
        *(f"{who(person, None)}{words.colon()}{score}" for person, score in scores),
    ]


def _placing(placing: Placing, players: int) -> str:
    place = (_("1st"), _("2nd"), _("3rd"), _("4th"))[placing.place - 1]
    parts = {"place": place, "players": players, "points": abs(placing.over_par)}
    if placing.over_par > 0:
        return str(_("You came %(place)s of %(players)s, %(points)s over par.", **parts))
    if placing.over_par < 0:
        return str(_("You came %(place)s of %(players)s, %(points)s under par.", **parts))
    return str(_("You came %(place)s of %(players)s.", **parts))


def _outcome(people: Sequence[Person], reader: int | None) -> str:
    winners = [person.name for person in people if person.outcome == "won"]
    outcome = None if reader is None else people[reader].outcome
    if outcome == "won":
        return str(_("You won!"))
    if outcome == "draw":
        return str(_("A draw: you made exactly par."))
    return str(_("%(names)s won.", names=words.names(winners)) if winners else _("Nobody won."))


def early_end(ended: Ending | None, people: Sequence[Person]) -> str:
    if ended is None:
        return ""
    if isinstance(ended, CalledOff):
        return str(_("The host called the game off."))
    if ended.seat is None:
        return str(_("The game expired, because nobody was moving."))
    who = words.name(people[ended.seat].name)
    if ended.reason == "resigned":
        return str(_("%(name)s resigned.", name=who))
    return str(_("The game expired: %(name)s ran out of time.", name=who))


def magic_link(purpose: str) -> tuple[str, str]:
    """The heading for a link that confirms something, and the label of its button."""
    return {
        "sign-in": (_("Your sign-in link"), _("Sign in")),
        "host": (_("Confirm your new game"), _("Send the invitations")),
        "join": (_("Confirm your seat"), _("Take my seat")),
        "club": (_("Confirm your place in the club"), _("Join the club")),
        "rematch": (_("Confirm the rematch"), _("Rematch")),
        "add-address": (_("Confirm your address"), _("Use this address")),
        "change-address": (_("Confirm your new address"), _("Use this address")),
    }[purpose]
