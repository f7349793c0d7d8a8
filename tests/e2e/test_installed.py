"""The installed package, run with `serve` in a folder far from the checkout."""

import os
import re
import shutil
import site
import subprocess
import sys
import venv
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

from tests.support.deployment import http
from tests.support.servers import require, wait_for

CHECKOUT = Path(__file__).parents[2]
PACKAGED = (
    "engine",
    "service",
    "templates",
    "migrations",
    "pyproject.toml",
    "README.md",
    "LICENSE",
)


def wheel(folder):
    command = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder / "dist"]
    subprocess.run(command, cwd=CHECKOUT, check=True)
    return next((folder / "dist").iterdir())


def git_url(folder):
    git, repository = require("git"), folder / "repository"
    for name in PACKAGED:
        copy = shutil.copytree if (CHECKOUT / name).is_dir() else shutil.copy
        repository.mkdir(exist_ok=True)
        copy(CHECKOUT / name, repository / name)
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for command in (["init"], ["add", ".", ":!*.pyc"], [*identity, "commit", "-m", "Test"]):
        subprocess.run([git, *command], cwd=repository, check=True, capture_output=True)
    return f"git+{repository.as_uri()}"


def install(source, folder):
    """Into a new environment that borrows this one's libraries, but not its editable install."""
    venv.create(folder / "venv", symlinks=True)
    (packages,) = (folder / "venv").glob("lib/*/site-packages")
    (packages / "libraries.pth").write_text(site.getsitepackages()[0])
    options = ["--no-deps", "--no-index", "--no-build-isolation", "--ignore-installed"]
    subprocess.run(
        [folder / "venv/bin/python", "-m", "pip", "install", *options, source], check=True
    )
    assert {path.name for path in packages.glob("*/") if "." not in path.name} == {
        "chinese_ten",
        "chinese_ten_service",
    }
    return folder / "venv/bin/chinese-ten"


def mails(session, base, *kinds):
    page = BeautifulSoup(session.get(f"{base}/mailbox").text, "html.parser")
    return [entry for entry in page.select(".list > li") if entry.select_one(".tag").text in kinds]


def play_a_game(session, base):
    """The first move goes through the mailbox's reply box, and the others through the API."""
    wait_for(lambda: len(mails(session, base, "turn", "dealt")) == 2, "the hands")
    (first,), (second,) = mails(session, base, "turn"), mails(session, base, "dealt")
    move = re.search(r"\[(\w{2,15})\]\r?\n", first.pre.text)[1]
    session.post(
        base + first.form["action"], {"text": move, "csrf_token": first.form.input["value"]}
    )
    for mail in ([second, first] * 12)[:23]:
        seat = {"Authorization": "Bearer " + re.search(r"/play/(\w+)", mail.pre.text)[1]}
        view = session.get(f"{base}/api/v1/seat", headers=seat).json()
        move = {"seq": view["seq"], "move": view["legal"][0]}
        session.post(f"{base}/api/v1/seat/moves", json=move, headers=seat)
    return wait_for(lambda: mails(session, base, "result"), "the result")[0]


@pytest.mark.parametrize("package", [wheel, git_url])
def test_serve_runs_a_game_through_its_mailbox(package, tmp_path):
    program, session = install(package(tmp_path), tmp_path), http()
    env = os.environ | {"PORT": "0"}
    (cwd := tmp_path / "working folder").mkdir()
    options = {"env": env, "cwd": cwd, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([program, "serve"], **options) as server:
        try:
            base = server.stdout.readline().split()[-1]
            mailbox = server.stdout.readline().split()[-1]
            assert session.get(f"{base}/mailbox").status_code == 404
            assert session.get(mailbox).status_code == 200
            assert "撿紅點，有空" in session.get(base, headers={"Accept-Language": "zh-TW"}).text
            subprocess.run([program, "new", "ann@example.org", "bo@example.org"], check=True)
            assert "Par was 105" in play_a_game(session, base).text
        finally:
            server.terminate()
    assert list(cwd.iterdir()) == []
