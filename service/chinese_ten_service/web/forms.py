"""The forms. They read and show the fields; the use cases, which other doors share, judge them."""

import re
from collections.abc import Iterable
from datetime import date, timedelta
from typing import Any, Self

import wtforms
from flask import request
from flask_babel import gettext as _
from wtforms import BooleanField, DateField, SelectField, StringField
from wtforms.widgets import TextArea

from chinese_ten.errors import N_, excerpt
from chinese_ten.rules import MAX_DEALS, RED_FIVE_STAKES
from chinese_ten_service.accounts.preferences import MailChoice, Preferences
from chinese_ten_service.clubs.organising import ClubRules
from chinese_ten_service.common import addresses, validation
from chinese_ten_service.common.errors import UserError
from chinese_ten_service.i18n import catalogs, words
from chinese_ten_service.i18n.titles import random_title
from chinese_ten_service.lobby.options import DEFAULT_TURN_SECONDS, GameOptions, Guest
from chinese_ten_service.players.identity import LocaleHint
from chinese_ten_service.players.zones import find_zone
from chinese_ten_service.store.models import Schedule

TURN_TIMES = tuple(timedelta(hours=hours) for hours in (1, 4, 12, 24, 48, 72, 120, 168, 336))
_MOST_SEATS = 4  # More than a game may have, so that `GameOptions.check` can say so.


class Form(wtforms.Form):
    @classmethod
    def posted(cls) -> Self:
        form = cls(request.form)
        for field in form:
            if field.process_errors:
                raise UserError("%(cause)s", cause=field.process_errors[0])
        return form


class Text(StringField):
    data: str

    def process_data(self, value: str | None) -> None:
        self.data = value or ""


class Choice(SelectField):
    """It also takes a value that is not on its list, which a script may send."""

    def __init__(self, choices: Any, **options: Any) -> None:
        super().__init__(choices=choices, validate_choice=False, **options)


class Number(Choice):
    def __init__(self, default: int = 0, choices: Any = None, **options: Any) -> None:
        super().__init__(choices, default=default, coerce=int, **options)

    def process_formdata(self, valuelist: list[str]) -> None:
        text = valuelist[0].strip() if valuelist else ""
        if text and not (text.isdecimal() and len(text) < 12):
            raise ValueError(_("“%(text)s” is not a whole number.", text=excerpt(text)))
        self.data = int(text) if text else self.default


class Checkbox(BooleanField):
    false_values = ()


def _each(values: Iterable[object]) -> dict[object, str]:
    return {value: str(value) for value in values}


def _turn_times() -> dict[int, str]:
    label, length = _("%(turn)s (up to %(deal)s a deal)"), words.duration
    return {
        int(turn.total_seconds()): label % {"turn": length(turn), "deal": length(24 * turn)}
        for turn in TURN_TIMES
    }


def _timeout_policies() -> dict[str, str]:
    return {
        "": _("Usual"),
        "expire": _("The game expires"),
        "play": _("The computer plays that turn"),
    }


def _invitation_languages() -> dict[str, str]:
    return {"": _("Same as mine"), **catalogs.choices()}


def _mail_choices() -> dict[MailChoice, str]:
    return {
        "turn": _("One mail for every turn"),
        "digest": _("One digest a day"),
        "fallback": _("Mail only when push or my webhook fails"),
        "none": _("No mail"),
    }


def _schedules() -> dict[str, str]:
    return {
        Schedule.MANUAL: _("When the organiser says"),
        Schedule.WEEKLY: _("Every week"),
        Schedule.MONTHLY: _("Every month"),
        Schedule.AFTER_LAST: _("When the last one ends"),
    }


class ContactForm(Form):
    name = Text()
    address = Text()


class MoveForm(Form):
    seq = Number(-1)
    move = Text()


class MoreTimeForm(Form):
    deadline = Number()


class _GameForm(Form):
    title = Text()
    turn_seconds = Number(DEFAULT_TURN_SECONDS, _turn_times)
    deals = Number(1, _each(range(1, MAX_DEALS + 1)))
    on_timeout = Choice(_timeout_policies)
    peek = Checkbox()
    spade_ace = Checkbox()
    double_red_five = Number(0, lambda: {0: _("Off"), **_each(RED_FIVE_STAKES)})

    def _options(self, guests: list[Guest], together: bool = False) -> GameOptions:
        return GameOptions(
            title=validation.one_line(self.title.data, validation.MAX_TITLE) or random_title(),
            guests=tuple(guests),
            turn_seconds=self.turn_seconds.data,
            length=self.deals.data,
            together=together and self.deals.data > 1,
            on_timeout=self.on_timeout.data or None,
            rules={rule: self[rule].data for rule in ("peek", "spade_ace", "double_red_five")},
        )


class PracticeForm(_GameForm):
    level = Choice(lambda: {"easy": _("Easy"), "strong": _("Strong")}, default="easy")
    opponents = Number(1, _each(range(1, 4)))

    def options(self) -> GameOptions:
        return self._options(_seats(self.opponents, self.level.data))


class HostForm(_GameForm, ContactForm):
    once = Text()
    friends = Text(widget=TextArea())
    names = Text()
    only_organises = Checkbox()
    clocks_everyone = Checkbox()
    together = Checkbox(default=True)  # A form that is posted without it means "no".
    open_seats = Number(0, _each(range(4)))
    easy_bots = Number(0, _each(range(4)))
    strong_bots = Number(0, _each(range(4)))
    language_1 = Choice(_invitation_languages)
    language_2 = Choice(_invitation_languages)
    language_3 = Choice(_invitation_languages)
    zone_1, zone_2, zone_3 = Text(), Text(), Text()

    def options(self, host_address: str) -> GameOptions:
        """A list that was copied from a mail to everyone holds the host as well."""
        listed = [
            one for one in addresses.read_contacts(self.friends.data) if one.address != host_address
        ]
        friends = [self._friend(number, contact) for number, contact in enumerate(listed, start=1)]
        bots = _seats(self.easy_bots, "easy") + _seats(self.strong_bots, "strong")
        guests = friends + self._named() + _seats(self.open_seats) + bots
        options = self._options(guests, self.together.data)
        return options.model_copy(
            update={
                "clocks_everyone": self.clocks_everyone.data,
                "host_sits": not self.only_organises.data,
            }
        )

    def _named(self) -> list[Guest]:
        text = validation.one_line(self.names.data, _MOST_SEATS * validation.MAX_NAME)
        if "@" in text:
            raise UserError(N_("Please put addresses in the field above, and only names here."))
        names = filter(str.strip, re.split("[,;，；、،]", text))
        return [Guest(name=validation.name(name)) for name in names]

    def _friend(self, number: int, contact: addresses.Contact) -> Guest:
        city = self.data.get(f"zone_{number}", "").strip()
        return Guest(
            **contact._asdict(),
            language=catalogs.shipped(self.data.get(f"language_{number}")),
            time_zone=find_zone(city, catalogs.LANGUAGES) if city else None,
        )


class LocaleForm(Form):
    language = Choice(catalogs.choices)
    time_zone = Text()

    def locale(self) -> LocaleHint:
        city = self.time_zone.data.strip()
        zone = find_zone(city, catalogs.LANGUAGES) if city else None
        return LocaleHint(catalogs.shipped(self.language.data), zone)


class SuggestedLocaleForm(LocaleForm):
    language = Choice(lambda: {"": _("Leave it as it is"), **catalogs.choices()})


class ClubForm(Form):
    title = Text()
    name = Text()
    schedule = Choice(_schedules, default=Schedule.MANUAL)
    turn_seconds = Number(DEFAULT_TURN_SECONDS, _turn_times)
    only_organises = Checkbox()

    def rules(self) -> ClubRules:
        return ClubRules(self.title.data, self.schedule.data, self.turn_seconds.data)


class SettingsForm(LocaleForm):
    name = Text()
    mail = Choice(_mail_choices)
    quiet = Checkbox()
    quiet_from = Number(0, words.hours)
    quiet_until = Number(0, words.hours)
    chooses_flips = Checkbox()
    plays_last_card = Checkbox()
    blocks_invitations = Checkbox()

    def preferences(self) -> Preferences:
        return Preferences(
            name=self.name.data,
            locale=self.locale(),
            quiet_hours=(self.quiet_from.data, self.quiet_until.data) if self.quiet.data else None,
            mail=self.mail.data if self.mail.data in _mail_choices() else "turn",
            chooses_flips=self.chooses_flips.data,
            plays_last_card=self.plays_last_card.data,
            blocks_invitations=self.blocks_invitations.data,
        )


class AwayForm(Form):
    until = DateField(format=["%Y-%m-%d", "%Y%m%d"])
    back = Checkbox()

    def day(self) -> date | None:
        """None if they ask to end it now."""
        if not (self.back.data or self.until.data):
            raise UserError(N_("Please choose a day after today."))
        return None if self.back.data else self.until.data


def _seats(count: Number, bot: str | None = None) -> list[Guest]:
    return [Guest(bot=bot)] * min(int(count.data), _MOST_SEATS)
