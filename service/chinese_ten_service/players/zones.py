"""Finding a time zone from what a person types, or from the offset of their clock."""

import re
from collections.abc import Iterable
from datetime import timedelta
from functools import cache
from zoneinfo import ZoneInfo

from babel.dates import get_timezone_location

from chinese_ten.errors import N_, excerpt
from chinese_ten_service.common.errors import UserError
from chinese_ten_service.common.validation import time_zones
from chinese_ten_service.store.columns import now

# Cities that people name, and that no zone is called after.
_OTHER_CITIES = {
    "Asia/Shanghai": "Beijing, China, Guangzhou, Shenzhen, 北京, 中国, 中國, 广州, 廣州, 深圳",
    "Asia/Taipei": "Taiwan, 臺北, 台灣, 臺灣, 台湾, 高雄, 台中",
    "Asia/Urumqi": "Ürümchi, قەشقەر",
    "Asia/Kolkata": "Delhi, New Delhi, Mumbai, India",
    "America/Los_Angeles": "San Francisco, Seattle",
    "America/New_York": "Boston, Washington",
}
_IS_REGULAR = re.compile(r"(?:Africa|America|Asia|Atlantic|Australia|Europe|Indian|Pacific)/").match
# Babel has no names of cities in Uyghur.
_IN_UYGHUR = {
    "Asia/Urumqi": "ئۈرۈمچى",
    "Asia/Shanghai": "بېيجىڭ",
    "Europe/Istanbul": "ئىستانبۇل",
    "Asia/Almaty": "ئالمۇتا",
}
_USUAL_FOR_LANGUAGE = {
    "zh_Hant": ("Asia/Taipei",),
    "zh_Hans": ("Asia/Shanghai",),
    "ug": tuple(_IN_UYGHUR),
}
# Of those that share an offset, the first is taken.
_POPULOUS = """
    Europe/London Europe/Berlin Europe/Athens Europe/Istanbul Asia/Dubai Asia/Karachi Asia/Kolkata
    Asia/Dhaka Asia/Bangkok Asia/Singapore Asia/Tokyo Australia/Sydney Australia/Brisbane
    Pacific/Auckland America/Sao_Paulo America/New_York America/Chicago America/Los_Angeles
    America/Denver Pacific/Honolulu
"""


def find_zone(text: str, languages: Iterable[str]) -> str:
    """By its full name, or by its city in any of these languages."""
    if zone := _zones_by_name(tuple(languages)).get(_key(text)):
        return zone
    message = N_("We do not know the time zone “%(text)s”. Please name a large city near it.")
    raise UserError(message, text=excerpt(text))


def zone_at_offset(offset: timedelta, language: str | None) -> str | None:
    likeliest = (
        *_USUAL_FOR_LANGUAGE.get(language or "", ()),
        *_POPULOUS.split(),
        *sorted(time_zones()),
    )
    moment = now()
    return next(
        (z for z in likeliest if moment.astimezone(ZoneInfo(z)).utcoffset() == offset), None
    )


def city_of(zone: str, language: str) -> str:
    if language == "ug" and zone in _IN_UYGHUR:
        return _IN_UYGHUR[zone]
    if "/" not in zone or zone.startswith("Etc/"):
        return zone.rpartition("/")[2]
    return str(get_timezone_location(ZoneInfo(zone), locale=language, return_city=True))


def name_to_type(zone: str, language: str, languages: tuple[str, ...]) -> str:
    """Its city, unless `find_zone` would take that for another zone."""
    city = city_of(zone, language)
    return city if _zones_by_name(languages).get(_key(city)) == zone else zone


@cache
def cities(language: str, languages: tuple[str, ...]) -> dict[str, str]:
    """The names to suggest, each with its zone."""
    named = {name_to_type(z, language, languages): z for z in time_zones() if _IS_REGULAR(z)}
    known = {name: zone for name, zone in named.items() if "/" not in name} | _other_cities()
    return dict(sorted(known.items()))


@cache
def _zones_by_name(languages: tuple[str, ...]) -> dict[str, str]:
    """Of several zones with one city the last wins, so old aliases such as "US/…" come first."""
    zones = sorted(time_zones(), key=lambda zone: (bool(_IS_REGULAR(zone)), zone))
    names = {_key(city_of(zone, language)): zone for language in languages for zone in zones}
    names |= {_key(zone.rpartition("/")[2]): zone for zone in zones}
    # In "Etc/GMT+8" the sign is the opposite of what people mean by "GMT+8".
    names = {name: zone for name, zone in names.items() if not re.match(r"gmt[+-]", name)}
    names |= {_key(city): zone for city, zone in _other_cities().items()}
    return names | {_key(zone): zone for zone in zones}


def _other_cities() -> dict[str, str]:
    return {city: zone for zone, cities in _OTHER_CITIES.items() for city in cities.split(", ")}


def _key(name: str) -> str:
    return re.sub(r"[\s_.'’]", "", name.lower())
