"""A club in a `World`, run through the operator's commands."""

import json
import random

from chinese_ten import view
from chinese_ten_service.game import actions, repository
from chinese_ten_service.game.repository import By
from tests.support.commands import run
from tests.support.world import EVERYONE, Game


def addresses(count):
    return [*EVERYONE, *(f"m{n}@example.org" for n in range(4, count))][:count]


class Club:
    """Ann organises it."""

    def __init__(self, world, members=4):
        self.world = world
        world.rig()
        named = (f"{one.partition('@')[0].title()} <{one}>" for one in addresses(members))
        self.id = self._run("new", "Chen family", *named).strip()
        self.path = f"/clubs/{self.id}"

    def _run(self, *words):
        result = run(self.world, "club", *words)
        assert result.exit_code == 0, result.output
        return result.stdout

    def deal(self):
        """Returns each table's match."""
        games = (Game(self.world, one) for one in self._run("round", self.id).split())
        return [game for game in games if game.row.deal == 0]

    def standings(self, *options):
        return json.loads(self._run("standings", self.id, "--json", *options))

    def tools(self):
        return self.world.sign_in(EVERYONE[0]).open(f"{self.path}/organise")


def play_out(*matches):
    """Much quicker than through the API."""
    for match in matches:
        with match.world.site.database.write() as db:
            for deal in repository.lock(db, By.ID, match.id).deals:
                while seat := deal.seat_to_move:
                    move = random.choice(view(deal.game, seat.number).legal)
                    actions.play(db, seat.link_key, deal.game.seq, str(move))


def seated(matches):
    return sorted(seat.address for match in matches for seat in match.seats)
