"""The mail channel: writing and sending it, and reading what comes back."""
