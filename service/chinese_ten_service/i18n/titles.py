"""Memorable titles for games, such as "Amber Lantern"."""

import secrets

from flask_babel import gettext as _

from chinese_ten.errors import N_

# Each is one text, so that a translator can pick words that go well together.
_QUALITIES = N_(
    "Amber, Jade, Golden, Silver, Crimson, Misty, Quiet, Lucky, "
    "Autumn, Spring, Winter, Summer, Moonlit, Little, Ancient, Merry"
)
_THINGS = N_(
    "Lantern, Teapot, Heron, Orchard, Harbour, Pavilion, Kite, Bridge, "
    "Sparrow, Peach, Garden, River, Panda, Bamboo, Lotus, Melon"
)


def random_title() -> str:
    quality, thing = (secrets.choice(_(text).split(",")).strip() for text in (_QUALITIES, _THINGS))
    return str(_("%(quality)s %(thing)s", quality=quality, thing=thing))
