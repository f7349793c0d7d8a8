"""Why a use case said no, in words that a door can translate and show."""


class UserError(Exception):
    """The request cannot be granted.

    If it escapes `Database.write`, nothing is stored. Replies catch it and commit their answer,
    so a use case that a reply can reach raises it before changing the game.
    """

    code = "invalid"

    def __init__(self, template: str, **params: object) -> None:
        super().__init__(template % params)
        self.template, self.params = template, params


class Conflict(UserError):
    """The request made sense once, but the game has moved on."""

    code = "conflict"


class NotAllowed(UserError):
    code = "not_allowed"


class InvalidToken(UserError):
    """The token is forged, spent, replaced or expired."""

    code = "bad_token"


class RateLimited(UserError):
    code = "too_many"
