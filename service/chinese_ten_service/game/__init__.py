"""One game: its log, its clock, and what its players can do."""
