"""The end of a game that its host called off."""

from chinese_ten.game import Ending


class CalledOff(Ending):
    """The record and the API have no word for it, and show an expiry that is nobody's fault."""
