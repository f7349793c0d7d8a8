"""The error of a wrong set-up."""


class SetupError(Exception):
    """The installation cannot run as it is. The message says what to change."""
