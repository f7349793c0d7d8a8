"""Matches and clubs on a `Deployment`. Their players move once for each link in a turn mail."""

import re
from collections import Counter, defaultdict
from contextlib import suppress

from sqlalchemy import func, select, update

from chinese_ten_service.clubs import organising, scores, standings
from chinese_ten_service.clubs.organising import ClubRules
from chinese_ten_service.common.addresses import Contact
from chinese_ten_service.jobs import integrity
from chinese_ten_service.lobby import create
from chinese_ten_service.store.columns import now
from chinese_ten_service.store.database import UNAVAILABLE
from chinese_ten_service.store.models import Club, GameRow
from tests.support.audit import letter_id
from tests.support.remote import RemoteGame, addresses


class RemotePlayers(RemoteGame):
    """A deal that is played out shows that each of its turns was announced."""

    def __init__(self, site, name, people):
        super().__init__(site, name, people)
        self.moves, self._read, self._over, self.deals = defaultdict(list), set(), set(), 0

    def visit(self):
        """Play what the new mail asks for, and say whether there was any."""
        fresh = {
            letter_id(mail): mail
            for mail in self.mails("turn")
            if letter_id(mail) not in self._read
        }
        self._read |= set(fresh)
        for mail in fresh.values():
            for token in dict.fromkeys(re.findall(r"/play/(\w+)", mail.text)):
                self._move(token)
        self.is_over = len(self._over) == self.deals
        return bool(fresh)

    def _move(self, token):
        view = self.insist(token).json()
        if view["legal"]:
            move = self.random.choice(view["legal"])
            answer = self.insist(token, seq=view["seq"], move=move)
            assert answer.status_code == 200, (view["game"], answer.text)
            self.moves[view["game"]].append((view["seq"], move))
            self._over |= {view["game"]} if answer.json()["turn"] is None else set()

    def breaches(self):
        for game_id, acknowledged in self.moves.items():
            moves = list(enumerate(RemoteGame(self.site, game_id, []).table.log.moves))
            if [(seq, one.detail) for seq, one in moves if one.actor == "player"] != acknowledged:
                yield f"the log of game {game_id} differs from the acknowledged moves"
            if {one.actor for _, one in moves} - {"player", "auto"}:
                yield f"a turn of game {game_id} timed out"
            if finding := integrity.check_game(self.site.database, game_id, False):
                yield f"game {game_id}: {finding.problem}"


class RemoteMatch(RemotePlayers):
    def __init__(self, site, players, turn_seconds):
        contacts = list(map(Contact, addresses(players)))
        ids = site.database.run(
            create.start_at_once, contacts, "Jade Kite", turn_seconds, players, True
        )
        super().__init__(site, ids[0], [contact.address for contact in contacts])
        self.deals = players

    def breaches(self):
        yield from super().breaches()
        if {mail.to for mail in self.mails("result")} != set(self.addresses):
            yield f"not everyone was told the result of match {self.id}"


class RemoteClub(RemotePlayers):
    """The sweep deals its first round, and its second when that one ends."""

    ROUNDS = 2

    def __init__(self, site, members, turn_seconds):
        contacts = list(map(Contact, addresses(members)))
        with site.database.write() as db:
            club_id = organising.start_with_members(db, ClubRules("Office", "after-last"), contacts)
            db.execute(
                update(Club).filter_by(id=club_id).values(turn_seconds=turn_seconds, due_at=now())
            )
        super().__init__(site, club_id, [contact.address for contact in contacts])
        self.deals = self.ROUNDS * members

    def visit(self):
        has_moved = super().visit()
        if has_moved and len(self.moves) > len(self.addresses):
            with suppress(*UNAVAILABLE), self.site.database.write() as db:
                db.execute(update(Club).filter_by(id=self.id).values(schedule="manual"))
        self.is_over &= set(self._reports().values()) == {self.ROUNDS}
        return has_moved

    def breaches(self):
        yield from super().breaches()
        with self.site.database.read() as db:
            games = db.scalar(select(func.count()).where(GameRow.club_id == self.id))
        kept = self._standings()
        scores.rebuild(self.site.database, self.id)
        if games != self.deals or sum(deals for _, deals, _ in kept) != self._seats():
            yield f"club {self.id} has {games} deals, and these standings: {kept}"
        if kept != self._standings():
            yield f"the standings of club {self.id} do not follow from the logs"

    def _seats(self):
        return sum(len(RemoteGame(self.site, one, []).table.seats) for one in self.moves)

    def _reports(self):
        mails = {letter_id(mail): mail.to for mail in self.mails("round")}
        return dict.fromkeys(self.addresses, 0) | Counter(mails.values())

    def _standings(self):
        with self.site.database.read() as db:
            return [
                (one.name, one.deals, one.over_par) for one in standings.standings(db, self.id, 1)
            ]
