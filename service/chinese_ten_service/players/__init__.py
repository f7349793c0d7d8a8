"""People: who they are, their local time, and whether our mail reaches them."""
