"""What pages, mail and webhooks say of a club."""

from typing import NamedTuple

from flask_babel import gettext as _
from flask_babel import ngettext

from chinese_ten_service.clubs.standings import Rank
from chinese_ten_service.clubs.views import LogLine, Report, TableResult
from chinese_ten_service.i18n import words

TABLES_LISTED, RANKS_LISTED = 8, 12  # Besides the reader's own. The club's page has them all.


class Section(NamedTuple):
    heading: str
    lines: list[str]


def headline(report: Report) -> str:
    return str(_("The results of round %(n)s", n=report.number))


def sections(report: Report, reader: str | None) -> list[Section]:
    tables = sorted(report.tables, key=lambda one: not one.has(reader))[:TABLES_LISTED]
    ranked = [one for one in report.standings if one.rank]
    ranks = [one for n, one in enumerate(ranked) if n < RANKS_LISTED or one.member_id == reader]
    found = [
        Section(
            _("Total points over par at each table"),
            [*map(table, tables), *_more(len(report.tables) - len(tables))],
        ),
        Section(
            _("Standings, in points over par a deal"),
            [*(_rank(one, reader) for one in ranks), *_more(len(ranked) - len(ranks))],
        ),
    ]
    if best := report.best_play:
        text = _("%(name)s, with %(points)s points a deal apart from luck.")
        parts = {"name": words.name(best.name), "points": words.signed(best.play or 0, 1)}
        found.append(Section(_("Best play"), [text % parts]))
    return [section for section in found if section.lines]


def table(one: TableResult) -> str:
    seats = [
        words.name(s.name) + (f" {words.signed(s.over_par)}" if s.deals else "")
        for s in one.results
    ]
    if not one.is_over:
        seats.append(_("still playing"))
    elif not any(seat.deals for seat in one.results):
        seats.append(_("ended early"))
    return " · ".join(seats)


def log_line(one: LogLine) -> str:
    texts = {
        "rules": _("The organiser changed the name, the schedule or the turn time."),
        "dealt": _("The organiser dealt a round."),
        "webhook": _("The organiser changed the group chat that gets the results."),
        "season": _("A new season began."),
        "link": _("The organiser replaced the link to join."),
        "removed": _("The organiser removed %(name)s."),
        "organiser": _("%(name)s became the organiser."),
        "locale": _("The organiser set the language or time zone of %(name)s."),
    }
    return str(texts[one.kind] % {"name": words.name(one.name or "")})


def state(name: str) -> str:
    texts = {
        "active": _("You will be dealt into the club’s next round."),
        "sitting-out": _("You sit out the club’s rounds until you come back."),
        "timed-out": _("You let a whole round time out, so you sit out until you come back."),
        "left": _("You have left the club."),
        "removed": _("The organiser has removed you from the club."),
    }
    return str(texts[name])


def _rank(one: Rank, reader: str | None) -> str:
    name, deals = words.name(one.name), ngettext("%(num)d deal", "%(num)d deals", one.deals)
    name = _("%(name)s (you)", name=name) if one.member_id == reader else name
    figure = words.isolate(f"{words.signed(one.over_par, 1)} ±{one.margin:.0f}")
    return f"{one.rank}. {name} {figure} · {deals}"


def _more(count: int) -> list[str]:
    return [_("…and %(count)s more on the club’s page.", count=count)] if count else []


def hint(is_in: bool) -> str:
    if is_in:
        return str(_("Reply “sit out” to skip the next rounds, or “leave club” to leave the club."))
    return str(_("Reply “back” to be dealt into the next round."))
