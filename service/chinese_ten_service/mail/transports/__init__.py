"""The ways in which the bytes of a mail leave the service."""
