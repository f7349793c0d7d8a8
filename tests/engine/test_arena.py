import json
import sys

import pytest
from click.testing import CliRunner

from chinese_ten.arena import Result, play_deck, summarise
from chinese_ten.bots import BOTS
from chinese_ten_service.cli.arena import arena

FAULTY_BOTS = """
import os
from chinese_ten import Move

def crashes(view, rng): return 1 / 0
def cheats(view, rng): return Move(view.unseen[0])
def mumbles(view, rng): return "7H"
def garbles(view, rng): return Move(7, None)
def exits(view, rng): raise SystemExit
def dies(view, rng): os._exit(1)
def chats(view, rng): return print("hello") or view.legal[0]
"""


@pytest.fixture
def run(tmp_path, monkeypatch):
    (tmp_path / "faulty_bots.py").write_text(FAULTY_BOTS)
    (tmp_path / "broken_bots.py").write_text("def (")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    return lambda arguments: CliRunner().invoke(arena, arguments.split(), catch_exceptions=False)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_bot_scores_exactly_par_against_itself(players):
    assert play_deck(BOTS["greedy"], BOTS["greedy"], players, 0, 0) == 0


def test_the_bot_plays_one_deck_once_from_every_seat():
    seen = set()

    def spy(view, rng):
        seen.add((view.seat, view.opening))
        return view.legal[0]

    play_deck(spy, BOTS["greedy"], 3, 0, 0)
    assert sorted(seat for seat, _ in seen) == [0, 1, 2]
    assert len({opening for _, opening in seen}) == 1


def test_the_interval_is_students_and_one_deck_has_none():
    assert summarise([1, 3]) == Result(2, pytest.approx(12.706))
    assert summarise([-1, 1] * 5).ci95 == pytest.approx(2.262 / 3, rel=0.01)
    assert summarise([4]) == Result(4, None)


def test_the_command_reports_what_one_process_would(run):
    report = json.loads(run("greedy random --players 3 --deals 20 --seed 7 --json").stdout)
    result = summarise([play_deck(BOTS["greedy"], BOTS["random"], 3, 7, n) for n in range(20)])
    assert Result(report["over_par"], report["ci95"]) == result
    assert result.over_par > result.ci95


def test_another_seed_gives_other_decks(run):
    reports = [run(f"greedy random --deals 3 --seed {seed} --json").stdout for seed in (1, 2)]
    assert len({json.loads(report)["over_par"] for report in reports}) == 2


def test_what_a_bot_prints_stays_out_of_the_json(run, capfd):
    assert "over_par" in json.loads(run("faulty_bots:chats greedy --deals 1 --json").stdout)
    assert "hello" not in capfd.readouterr().out


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("clever greedy", "no bot called “clever”"),
        ("greedy no_such_module:bot", "cannot be imported"),
        ("broken_bots:bot greedy", "SyntaxError"),
        ("faulty_bots:missing greedy", "no function “missing”"),
        ("faulty_bots:crashes greedy", "crashes crashed with ZeroDivisionError"),
        ("greedy faulty_bots:cheats", "the legal moves are"),
        ("faulty_bots:mumbles greedy", "not a Move"),
        ("faulty_bots:garbles greedy", "not a Move"),
        ("faulty_bots:exits greedy", "SystemExit"),
        ("faulty_bots:dies greedy", "ended the process"),
        ("greedy greedy --players 5", "--players"),
        ("greedy greedy --deals 0", "--deals"),
    ],
)
def test_a_problem_is_explained_in_a_sentence(run, arguments, complaint):
    result = run(arguments)
    assert result.exit_code != 0
    assert complaint in result.stderr
    assert result.stdout == ""
