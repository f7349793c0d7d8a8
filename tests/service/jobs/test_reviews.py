"""Reviews: how they are made, and how a player learns from them."""

import io
import re

import pytest
from sqlalchemy import update

from chinese_ten import read_record
from chinese_ten.review import review
from chinese_ten_service.jobs import reviews
from chinese_ten_service.queries.reviews import review_state
from chinese_ten_service.store.database import Job
from chinese_ten_service.store.models import StoredReview
from chinese_ten_service.tasks.base import Interrupted
from tests.support.world import ANN, BO, DAY, on_sqlite, think_briefly

pytestmark = on_sqlite


def state_of(game):
    with game.world.site.database.read() as db:
        return review_state(db, game.id)


def played(world, **options):
    game = world.start(**options)
    for deal in game.deals:
        deal.play()
    return game


def reviewed(world, **options):
    game = played(world, **options)
    world.run(Job.REVIEWS)
    return game, state_of(game).review


@pytest.mark.slow
def test_a_finished_game_is_reviewed_unasked_and_its_result_mail_does_not_wait(world):
    game = world.start()
    ann, bo = game.seats
    assert world.visitor().force(f"{ann.link}/review").status == 409
    game.play()
    world.work()
    link = re.search(r"turning point:\n(\S+)", world.smtp.last(ANN, "result").text)[1]
    assert "Deals done: 0 of 1" in world.visitor().open(link).text
    world.run(Job.REVIEWS)
    worst = state_of(game).review.turning_points(0)[0]
    sentence = f"Turn {worst.index // 2 + 1}): {worst.played.card[:-1]}"
    assert f"Your turning point ({sentence}" in world.visitor().open(link).text
    assert f"gave away {worst.loss:.1f} points. Best was" in ann.page("/history?review").text
    assert "Choices of Ann" in bo.page("/history?step=0").text
    world.visitor().force(f"{ann.link}/review")
    assert not reviews.review_one_deal(world.site.database, None)


def test_a_game_against_the_computer_is_reviewed_only_on_request(world):
    page = world.visitor().open("/rules").press("Play the computer now")
    world.run(Job.BOTS)
    game = world.game_at(page.url)
    game.play()
    assert not reviews.review_one_deal(world.site.database, None)
    assert "being worked out" in page.visitor.open(page.url).press("Review the game").text
    world.run(Job.REVIEWS)
    assert state_of(game).review.decisions


@pytest.mark.slow
def test_a_long_review_keeps_its_finished_deals_and_lets_others_past(world):
    match, database = played(world, deals=3), world.site.database
    world.skip(DAY)
    single = played(world)
    world.skip(DAY)
    assert reviews.review_one_deal(database, think_briefly)
    assert "Deals done: 1 of 3" in match.seats[0].page("/history").text
    assert reviews.review_one_deal(database, think_briefly) and state_of(single).review

    def stopped(*_):
        raise Interrupted

    with pytest.raises(Interrupted):
        reviews.review_one_deal(database, stopped)
    world.skip(reviews.REVIEW_LEASE)
    rated = []
    while reviews.review_one_deal(database, lambda *a: rated.append(a[2]) or think_briefly(*a)):
        pass
    assert rated == [1, 2] and state_of(match).review == review(match.table.game, 50)


@pytest.mark.slow
def test_a_review_that_someone_waits_for_goes_first(world):
    first = played(world)
    world.skip(DAY)
    second = played(world)
    second.seats[0].page().press("Review the game")
    reviews.review_one_deal(world.site.database, think_briefly)
    assert state_of(second).review and not state_of(first).review


@pytest.mark.slow
def test_next_mistake_tours_my_own_unless_i_ask_for_everyones(world):
    game, found = reviewed(world, deals=2)
    assert {decision.deal for decision in found.mistakes(0)} == {0, 1}
    start = game.seats[0].page("/history")
    for page, mistakes in (
        (start, found.mistakes(0)),
        (start.follow("Everyone"), found.mistakes()),
    ):
        for decision in [*mistakes, mistakes[0]]:
            page = page.follow("Next mistake")
            assert f"deal={decision.deal + 1}&step={decision.index}&" in page.url
            assert len(page.soup.select(".reason")) == len(decision.reasons)
            best, mistaken = (
                {card["data-card"] for card in page.soup.select(f".card.{mark}")}
                for mark in ("best", "mistaken")
            )
            flipped = {decision.played.card} if decision.index % 2 else set()
            assert best == {decision.best.card, *decision.best.captured} - flipped
            assert mistaken == {decision.played.card, *decision.played.captured} - best - flipped


@pytest.mark.slow
def test_trying_again_hides_the_answer_and_rates_the_choice(world):
    game, found = reviewed(world, deals=2, together=True)
    worst, ann = found.turning_points(0)[0], game.seats[0]
    page = ann.page().follow("Try again")
    assert "Find a better move" in page.text and not page.soup.select(".best, .reason")

    def attempt(move):
        return ann.page(f"/try?deal={worst.deal + 1}&step={worst.index}&move={move}")

    assert "is what was played" in attempt(worst.played).text
    assert not attempt(worst.played).soup.select(".reason")
    assert "is the best move" in attempt(worst.best).text
    assert attempt("nonsense").status == 422
    assert "Best was" in page.follow("Show the answer").text


def test_a_running_game_cannot_be_tried_from_another_seat(world):
    game = world.start()
    game.play(turns=3)
    assert game.seats[0].page("/try?deal=1&step=2").status == 422


@pytest.mark.parametrize("language", ["en", "zh-TW"])
@pytest.mark.slow
def test_the_text_download_gives_the_reasons(world, language):
    game, found = reviewed(world, deals=2, together=True)
    worst, reader = found.turning_points(0)[0], world.visitor(language=language)
    page = reader.open(f"{game.seats[0].link}/history?review")
    reason = page.soup.select_one(".reason").get_text().replace("\ufe0e", "")
    assert reason in reader.open(f"{game.seats[0].link}/record.txt?match").html
    assert reason in reader.open(f"{game.deals[worst.deal].seats[0].link}/record.txt").html


@pytest.mark.slow
def test_what_the_computer_played_after_a_resignation_is_not_the_players(world):
    game = world.start(players=3)
    game.play(turns=3)
    world.visitor().force(f"{game.seats[0].link}/resign")
    world.run(Job.BOTS)
    game.play()
    world.run(Job.REVIEWS)
    assert {one.index for one in state_of(game).review.decisions if one.seat == 0} <= {0, 1}
    bo = game.seats[1]
    data = bo.page("/record.json").response.data
    assert read_record(data).by_computer == {(0, n) for n in range(6, 48) if n % 6 < 2}
    uploaded = world.visitor().open("/replay").press("View", record=(io.BytesIO(data), "a.json"))
    for page in (bo.page("/history"), uploaded, game.seats[0].page("/history")):
        movers = [one.get_text() for one in page.soup.select(".mover")][::3]
        assert movers[0] in ("Ann", "You") and set(movers[1:]) == {"The computer (for Ann)"}
    assert bo.page("/record.txt").html.count("The computer (for Ann)") == 7
    assert "Ann: mostly played by the computer" in bo.page("/record.txt").html
    assert not world.sign_in(ANN).open("/archive").soup.select("#trend")


@pytest.mark.slow
def test_a_turn_that_timed_out_is_the_computers_and_so_is_its_flip(world):
    game = world.start(players=3)
    world.pass_time(3 * DAY + DAY / 24)
    game.play()
    assert game.seats[1].get("/record").json["by_computer"] == [[0, 1]]


@pytest.mark.slow
def test_a_review_stored_without_reasons_opens_and_gains_them_when_asked(world):
    game, found = reviewed(world)
    old = found.to_dict()
    for decision in old["decisions"]:
        del decision["reasons"]
    with world.site.database.write() as db:
        db.execute(update(StoredReview).values(result=old, deals=0))
    page = game.seats[0].page("/history?review")
    assert "Best was" in page.text and not page.soup.select(".reason")
    assert "Best was" in page.press("Add the reasons").text
    world.run(Job.REVIEWS)
    assert state_of(game).review == found


@pytest.mark.slow
def test_the_archive_shows_play_apart_from_luck_and_the_commonest_mistake(world):
    assert not world.sign_in(BO).open("/archive").soup.select("#trend")
    found = [reviewed(world)[1] for _ in range(2)]
    trend = world.sign_in(ANN).open("/archive").soup.select_one("#trend")
    play = f"{sum(one.play[0] for one in found) / 2:+.1f}".replace("-", "−")
    assert f"2 reviewed games, in points a deal: play {play}" in trend.get_text()
    assert "Your most frequent mistake" in trend.get_text() and trend.select("polyline")
