import pytest
from sqlalchemy import func, select, update

from chinese_ten_service.clubs import rounds
from chinese_ten_service.store.columns import now
from chinese_ten_service.store.database import Job
from chinese_ten_service.store.models import GameRow, Round, Score
from tests.support.clubs import Club, addresses, play_out, seated
from tests.support.commands import run
from tests.support.remote import at_once
from tests.support.world import ANN, BO, CY, DAY, DI, HOUR, kinds, on_both, on_postgres, on_sqlite


def dealt(world):
    with world.site.database.read() as db:
        return db.scalars(select(Round.dealt_at).order_by(Round.number)).all()


@on_both
def test_eleven_members_get_three_fair_matches_with_no_invitation(world):
    matches = Club(world, 11).deal()
    assert [(len(one.seats), len(one.deals)) for one in matches] == [(4, 4), (4, 4), (3, 3)]
    world.pass_time(HOUR)
    assert kinds(world.smtp.mails) == [("turn", one) for one in sorted(addresses(11))]


@on_both
def test_standings_are_mean_points_over_par_and_can_be_rebuilt(world):
    club = Club(world, 7)
    matches = club.deal()
    play_out(*matches)
    expected = {
        seat.name: (
            len(one.deals),
            sum(d.table.game.scores[seat.number] - d.table.game.par for d in one.deals)
            / len(one.deals),
        )
        for one in matches
        for seat in one.table.seats
    }
    standings = club.standings()
    assert {one["name"]: (one["deals"], one["over_par"]) for one in standings} == expected
    assert standings == sorted(standings, key=lambda one: -one["over_par"])
    with world.site.database.write() as db:
        db.execute(update(Score).values(deals=0, over_par=0))
    assert run(world, "club", "rebuild", club.id).exit_code == 0 and club.standings() == standings


@on_sqlite
@pytest.mark.slow
def test_one_mail_a_round_in_each_language_and_the_same_to_the_webhook(world, hook):
    club = Club(world, 2)
    tools = club.tools().press("Save the webhook", url=hook.url)
    tools.submit("form[action$=locale] button", language="zh_Hant")
    play_out(*club.deal())
    assert "round" not in {mail.kind for mail in world.work()}
    world.run(Job.REVIEWS)
    world.work()
    world.pass_time(DAY)
    (ann,), (bo,), (request,) = (
        world.smtp.to(ANN, "round"),
        world.smtp.to(BO, "round"),
        hook.requests,
    )
    first = club.standings()[0]
    assert first["play"] + first["luck"] == pytest.approx(first["over_par"])
    for text in (ann.text, request.json["text"]):
        assert (
            f"1. {first['name']} +{first['over_par']:.1f}" in text.replace(" (you)", "")
            and "Best play" in text
        )
    assert "第 1 輪" in bo.text and "@" not in request.body.decode()
    member = tools.visitor.open(club.path).follow(first["name"])
    assert [cell.text for cell in member.soup.select("tbody td")][1:] == ["1", "0", "0"]


@pytest.mark.slow
def test_a_late_table_holds_up_neither_the_results_nor_the_next_round(world):
    club = Club(world, 6)
    club.tools().press("Save the changes", schedule="after-last")
    quick, late = club.deal()
    world.sign_in(ANN).open(f"/games/{late.id}/host").press("Pause the clocks", until="2027-03-20")
    play_out(quick)
    world.pass_time(3 * DAY - HOUR)
    assert len(dealt(world)) == 1
    world.pass_time(HOUR)
    assert len(dealt(world)) == 2 and "still playing" in world.smtp.last(BO, "round").text
    play_out(late)
    world.pass_time(HOUR)
    assert len(world.smtp.to(kind="round")) == 6
    assert [one["deals"] for one in club.standings()] == [3] * 6


@pytest.mark.parametrize(("schedule", "days"), [("weekly", [7, 14]), ("monthly", [31, 61])])
def test_rounds_keep_their_day_and_an_outage_brings_only_one(world, schedule, days):
    Club(world, 2).tools().press("Save the changes", schedule=schedule)
    start = now()
    for day in days:
        world.skip(start + day * DAY - HOUR - now())
        world.run(Job.SWEEP)
        world.skip(HOUR)
        world.run(Job.SWEEP)
    assert dealt(world) == [start + day * DAY for day in days]
    world.clock.shift(100 * DAY)
    world.run(Job.SWEEP, Job.SWEEP)
    assert len(dealt(world)) == 3


@on_both
def test_a_round_is_dealt_once_after_a_crash_and_by_workers_that_race(world, monkeypatch):
    Club(world, 7).tools().press("Save the changes", schedule="weekly")
    world.skip(7 * DAY)
    start, started = rounds._start, []

    def crash_at_the_second_table(*args):
        started.append(start(*args))
        return started[-1] if len(started) != 2 else 1 / 0

    monkeypatch.setattr(rounds, "_start", crash_at_the_second_table)
    assert (world.work(), dealt(world)) == ([], [])
    world.skip(HOUR)
    at_once(lambda _: world.run(Job.SWEEP), range(3))
    with world.site.database.read() as db:
        assert (len(dealt(world)), db.scalar(select(func.count(GameRow.id)))) == (1, 7)


@on_postgres
@pytest.mark.slow
def test_tables_that_end_together_end_the_round(world):
    at_once(play_out, Club(world, 6).deal())
    assert kinds(m for m in world.pass_time(HOUR) if m.kind == "round") == [
        ("round", one) for one in sorted(addresses(6))
    ]


@on_sqlite
def test_a_second_click_deals_no_second_round(world):
    tools = Club(world, 2).tools()
    assert [tools.press("Deal round 1").status for _ in range(2)] == [200, 409]


def test_whoever_is_away_is_left_out_and_comes_back_by_reply(world):
    club = Club(world)
    world.sign_in(BO).open("/settings").press("Hold my clocks", until="2027-03-09")
    assert seated(club.deal()) == [ANN, CY, DI]
    world.work()
    (mail,) = world.smtp.to(BO, "club")
    assert "You are away" in mail.text and "“back”" in mail.text
    world.reply(mail, "回來了")
    assert BO in seated(club.deal())


@on_sqlite
@pytest.mark.slow
def test_whoever_lets_a_round_time_out_gets_no_credit_and_is_left_out_until_they_say(world):
    club = Club(world, 3)
    (match,) = club.deal()
    absent = next(seat.number for seat in match.table.seats if seat.name == "Cy")
    while not match.table.deals[0].log.stand_ins:
        for deal in match.deals:
            while deal.table.game.turn not in (absent, None):
                deal.play(turns=1)
        world.pass_time(3 * DAY + HOUR)
    for deal in match.deals:
        deal.play()
    assert {one["name"]: one["deals"] for one in club.standings()} == {"Ann": 3, "Bo": 3, "Cy": 0}
    for _ in range(2):
        assert seated(club.deal()) == [ANN, BO]
    world.work()
    (mail,) = world.smtp.to(CY, "club")
    world.reply(mail, "I'm back, thanks")
    assert seated(club.deal()) == [ANN, BO, CY]


@on_sqlite
@pytest.mark.slow
def test_a_new_season_starts_afresh_and_the_old_one_stays(world):
    club = Club(world, 2)
    play_out(*club.deal(), *club.deal())
    before, tools = club.standings(), club.tools()
    assert [tools.press("Start season").status for _ in range(2)] == [200, 409]
    assert [one["deals"] for one in club.standings()] == [0, 0]
    assert club.standings("--season", "1") == before
    page = tools.visitor.open(club.path).follow("Season 1")
    assert len(page.soup.select(".chart > svg polyline")) == 2 and "1–2" in page.text


@on_sqlite
@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["round", "nonsense"], "no club with the id"),
        (["new", " ", ANN], "give the club a name"),
        (["new", "Ours", ANN, ANN], "is there twice"),
        (["new", "Ours", *addresses(201)], "up to 200"),
    ],
)
def test_a_wrong_command_is_refused_in_a_sentence(world, words, cause):
    result = run(world, "club", *words)
    assert result.exit_code == 1 and cause in result.stderr


@on_sqlite
@pytest.mark.slow
def test_one_missed_turn_at_a_table_that_is_called_off_leaves_nobody_out(world):
    club = Club(world, 3)
    (match,) = club.deal()
    world.pass_time(3 * DAY + HOUR)
    world.sign_in(ANN).open(f"/games/{match.id}/host").press("Call it off")
    assert seated(club.deal()) == [ANN, BO, CY]


@on_sqlite
def test_a_club_wakes_after_the_system_clock_is_set_back(world):
    Club(world, 2).tools().press("Save the changes", schedule="weekly")
    for step in (0 * DAY, 3650 * DAY, -3650 * DAY):
        world.clock.shift(step)
        world.run(Job.SWEEP)
    world.skip(DAY)
    world.run(Job.SWEEP)
    assert len(dealt(world)) == 2
