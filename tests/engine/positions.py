"""Ways to set up a game for a test."""

import random

from chinese_ten import DECK, Game, Rules, view


def stacked_deck(hand="", layout="", stock="", players=2):
    """A deck that gives the first player, the layout and the stock these cards first."""
    hand, layout, stock = hand.split(), layout.split(), stock.split()
    places = {index * players: card for index, card in enumerate(hand)}
    places |= dict(enumerate(layout, 24)) | dict(enumerate(stock, 28))
    rest = [card for card in DECK if card not in places.values()]
    # The hand is filled from the kings down, so that it gains no low card by chance.
    for index in range(0, 24, players):
        places[index] = places.get(index) or rest.pop()
    return [places.get(index) or rest.pop(0) for index in range(52)]


def position(hand="", layout="", stock="", players=2, **rules):
    """A game in which seat 0 is about to make the first move."""
    deck = stacked_deck(hand, layout, stock, players)
    return Game(players, Rules(**rules)).deal(players - 1, deck)


def random_states(seed, players, length=1, rules=None):
    """Every state of a game of random moves, from the first deal to the end."""
    rng = random.Random(seed)
    game = Game(players, rules or Rules(), length)
    while not game.is_over:
        if game.needs_deal:
            dealer = rng.randrange(players) if game.next_dealer is None else game.next_dealer
            game = game.deal(dealer, rng.sample(DECK, 52), f"{rng.getrandbits(128):032x}")
        else:
            game = game.play(rng.choice(view(game, game.turn).legal))
        yield game
