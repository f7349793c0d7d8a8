"""Clubs: rounds of matches that deal themselves, and the standings that follow from them."""
