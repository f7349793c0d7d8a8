"""No output shows a card that its reader may not know, at any point of a game."""

import gc
import html
import itertools
import re
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest
from jinja2 import Template
from sqlalchemy import event

from chinese_ten import DECK
from chinese_ten.deal import Deal
from chinese_ten_service.game.log import Entry
from chinese_ten_service.game.table import Table
from chinese_ten_service.links import Purpose
from chinese_ten_service.queries.replay import Board
from chinese_ten_service.queries.seat_view import SeatView
from tests.support.tour import every_page
from tests.support.world import ANN, EVERYONE, HOUR, on_both, on_sqlite

_SUITS = dict(zip("♠♥♦♣SHDC", "SHDCSHDC", strict=True))
_SUITS |= {f" of {name}": name[0].upper() for name in ("spades", "hearts", "diamonds", "clubs")}
_RANKS = {"ace": "A", "jack": "J", "queen": "Q", "king": "K"}
_CARD = re.compile(
    rf"(?<![A-Z0-9%])(10|[2-9AJQK]|{'|'.join(_RANKS)})({'|'.join(_SUITS)})(?![A-Za-wyz])"
)


def cards_in(text):
    text = re.sub(r'name="csrf_token" value="[^"]*"', "", html.unescape(text))
    return {_RANKS.get(rank, rank) + _SUITS[suit] for rank, suit in _CARD.findall(text)}


def secrets_from(game, seat):
    """The cards that a seat may not know, worked out from the deck and not from any view."""
    deal = game.deals[-1]
    hidden = {card for n, hand in enumerate(deal.hands) if n != seat for card in hand}
    peeked = deal.deck[-1:] if game.rules.peek and seat == deal.dealer else ()
    return (hidden | set(deal.stock)) - set(peeked)


def test_the_search_finds_a_card_in_every_form():
    assert cards_in('7Hx3S "#c10D" <b>K♠</b> ace of clubs') == {"7H", "3S", "10D", "KS", "AC"}


@on_sqlite
@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.slow
def test_no_page_mail_or_answer_shows_a_hidden_card_or_another_seat_s_link(world, players):
    lobby = world.host(", ".join(EVERYONE[1:players]), peek="on", turn_seconds=3600)
    for address in EVERYONE[1:players]:
        world.accept(address)
    game, client = world.game_at(lobby.url), world.app.test_client()
    watch = world.site.links.url(Purpose.WATCH, game.row.watch_key)
    seats = game.seats
    for turn in itertools.takewhile(lambda _: not game.table.game.is_over, itertools.count()):
        mails, true = world.work() + world.pass_time(HOUR * 0.6), game.table.game
        mails += world.reply(world.smtp.last(kind="turn"), "7 x 9")
        salt = true.deals[-1].salt
        for number, seat in enumerate(seats):
            paths = ["", "/history?eyes=0", "/history?eyes=1&step=0", "/record.json", "/record.txt"]
            pages = [client.get(seat.link + path).text for path in paths[: 2 if turn % 6 else 5]]
            pages += [seat.get().text, seat.get("/record").text]
            pages += [
                mail.text + mail.html + mail["Subject"] for mail in mails if mail.to == seat.address
            ]
            everything = " ".join(pages)
            assert cards_in(everything) & secrets_from(true, number) == set()
            assert cards_in(everything) >= set(true.deals[-1].hands[number])
            assert salt not in everything
            assert [other.token in everything for other in seats].count(True) == 1
        shared = client.get(f"{watch}?eyes=0").text
        assert cards_in(shared) & secrets_from(true, None) == set() and salt not in shared
        game.play(turns=1)


def test_the_unseen_cards_are_the_same_wherever_they_lie(world):
    swapped = list(DECK)
    swapped[1], swapped[40] = swapped[40], swapped[1]
    pages = [world.start(deck=deck).seats[0].page("?unseen=1") for deck in (list(DECK), swapped)]
    first, second = (page.soup.select_one("#unseen-cards").text for page in pages)
    assert first == second and len(cards_in(first)) == 36


def test_a_digest_and_a_data_download_show_only_my_own_cards(world):
    world.change_settings(ANN, mail="digest", time_zone="UTC")
    game = world.start()
    (digest,) = world.pass_time(20 * HOUR)
    text = digest.text + digest.html + world.sign_in(ANN).open("/settings/data.json").html
    assert cards_in(text) and cards_in(text) & secrets_from(game.table.game, 0) == set()


def test_only_the_dealer_is_shown_the_peeked_card(world):
    game = world.game_at(world.host(peek="on").url)
    assert "The dealer sees the bottom card" in world.smtp.last(kind="invitation").text
    world.accept(EVERYONE[1])
    ann, bo = game.seats
    bottom = game.table.game.deals[0].deck[-1]
    assert (ann.view["bottom"], bo.view["bottom"]) == (None, bottom)
    assert bottom in cards_in(bo.page().html) and "The dealer sees" in ann.page().text


@on_both
@pytest.mark.parametrize("moment", ["before_cursor_execute", "after_cursor_execute"])
def test_a_view_taken_while_the_host_starts_with_fewer_players_shows_the_right_hand(world, moment):
    """The start is tried at each statement of the view in turn, whatever those are."""
    for at in itertools.count():
        lobby = world.host(", ".join(EVERYONE[1:3]))
        world.accept(EVERYONE[2])
        game = world.game_at(lobby.url)
        cy, lobby = game.seats[2], lobby.visitor.open(lobby.url)
        with interrupted(world, moment, at, lambda page=lobby: page.press("Start with those")):
            view = cy.view
        if not game.table.game.deals:
            break
        hand = game.table.game.deals[0].hands[1]
        assert (view["status"], set(view["hand"])) in [("waiting", set()), ("playing", set(hand))]
    assert at > 0


@contextmanager
def interrupted(world, moment, at, act):
    """Act in another thread, at the statement with this number."""
    engine, numbers = world.site.database.engine, itertools.count()

    def interrupt(*_):
        if next(numbers) == at:
            with ThreadPoolExecutor() as pool:
                pool.submit(act).result()

    event.listen(engine, moment, interrupt)
    yield
    event.remove(engine, moment, interrupt)


def everything_in(value, seen):
    """Every object that can be reached from a value through containers and our own classes."""
    if id(value) not in seen:
        seen[id(value)] = value
        is_ours = type(value).__module__.startswith("chinese_ten")
        if is_ours or isinstance(value, dict | list | tuple | set | frozenset):
            for part in gc.get_referents(value):
                everything_in(part, seen)
    return seen.values()


@on_sqlite
def test_no_template_is_handed_the_true_state_of_a_game(world, monkeypatch):
    handed, render = defaultdict(set), Template.render

    def note(template, context):
        handed[template.name] |= {type(one) for one in everything_in(context, {})}
        return render(template, context)

    monkeypatch.setattr(Template, "render", note)
    paths, cookie = every_page(world)
    visitor = world.visitor()
    visitor.client.set_cookie("chinese_ten", cookie)
    for path in paths.values():
        visitor.open(path)
    assert SeatView in handed["pages/table.html"] & handed["mail/message.html"]
    assert Board in handed["pages/replay.html"]
    assert {name for name, types in handed.items() if types & {Deal, Entry, Table}} == set()
