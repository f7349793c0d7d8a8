"""A player's account: signing in, settings, and leaving."""
