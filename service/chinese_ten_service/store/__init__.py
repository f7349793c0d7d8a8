"""Tables, transactions and the outbox. Nothing here knows the rules of the game."""
