"""Why a use case said no, in words that a door can translate and show."""


class UserError(Exception):
    """The input is wrong. Raising one rolls the transaction back."""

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
