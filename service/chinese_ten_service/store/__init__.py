"""Tables and transactions. Nothing here knows the rules of the game."""
