"""A world with something on every page, for checks that must hold on all of them."""

import random

from chinese_ten import DECK
from chinese_ten_service.links import Purpose
from chinese_ten_service.store.database import Job
from tests.support.clubs import Club, play_out
from tests.support.world import ANN, BO, CY, DI, claim_link


def every_page(world):
    """The path of each page by name, and a session cookie of Ann's that opens them all."""
    deck = random.Random(4).sample(DECK, 52)
    over, running = world.start(players=3, deck=deck), world.start(deck=deck)
    match = world.start(players=4, deals=4, together=True)
    match.deals[1].seats[0].page().submit("button[name=move]")
    over.play()
    running.play(turns=4)
    ann = world.sign_in(ANN)
    running.seats[1].page().press("Send", text="Good luck!")
    world.run(Job.REVIEWS)
    lobby = ann.open("/").press("Invite them", name="Ann", friends=f"{CY}, {DI}", open_seats=1)
    world.visitor().open("/sign-in").submit("main button", address=BO)
    named = ann.open("/").press("Invite them", name="Ann", names="Mei, Wu")
    guest = world.claim(named)
    named = ann.open(named.url)
    club = Club(world, 5)
    play_out(*club.deal())
    club.deal()
    organiser = ann.open(f"{club.path}/organise")
    world.work()
    seat, links = running.seats[0].link, world.site.links
    pages = {
        "home": "/",
        "rules": "/rules",
        "sign-in": "/sign-in",
        "confirm": world.smtp.last(BO, "sign-in").link("confirm"),
        "lobby": lobby.url,
        "invitation": world.smtp.last(DI, "invitation").link("invitation"),
        "join": lobby.soup.select_one("[data-copy]")["value"],
        "named-lobby": named.url,
        "claim": claim_link(named),
        "guest-lobby": guest.url,
        "code": "/code",
        "host": f"{seat}/host",
        "new-club": "/clubs",
        "club": club.path,
        "round": f"{club.path}/rounds?round=1",
        "member": ann.open(club.path).follow("Bo").url,
        "organiser": organiser.url,
        "join-club": world.sign_in(DI)
        .open("/clubs")
        .press("Start the club", name="Di", title="Office")
        .soup.textarea.text.split()[-1],
        "table": seat,
        "waiting": running.seats[1].link,
        "match": match.deals[1].seats[0].link,
        "finished": over.seats[0].link,
        "history": f"{seat}/history",
        "review": f"{over.seats[0].link}/history?review",
        "try-again": over.seats[0].page().follow("Try again").url,
        "chat": f"{seat}/chat",
        "shared": links.url(Purpose.WATCH, running.row.watch_key),
        "resign": f"{seat}/resign",
        "rematch": f"{over.seats[1].link}/rematch",
        "seat-mail": f"{seat}/mail",
        "my-games": "/games",
        "archive": "/archive",
        "settings": "/settings",
        "delete": "/settings/delete",
        "unsubscribe": world.smtp.last(ANN, "turn").link("unsubscribe"),
        "upload": "/replay",
        "error": "/play/nonsense",
    }
    base = world.settings.base_url
    paths = {
        name: url.removeprefix(base).removeprefix("http://localhost") for name, url in pages.items()
    }
    return paths, ann.client.get_cookie("chinese_ten").value
