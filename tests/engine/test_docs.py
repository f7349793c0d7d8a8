import dataclasses
import re
import subprocess
import sys
from pathlib import Path

import pytest

import chinese_ten
import chinese_ten.bots

PAGE = (Path(__file__).parents[2] / "docs" / "library.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
PUBLIC = {"chinese_ten": chinese_ten.__all__, "chinese_ten.bots": chinese_ten.bots.__all__}


@pytest.mark.parametrize("example", EXAMPLES, ids=range(len(EXAMPLES)))
def test_an_example_runs_and_imports_only_public_names(example):
    exec(example, {})
    for module, names in re.findall(r"from (chinese_ten\S*) import (.+)", example):
        assert set(names.split(", ")) <= set(PUBLIC[module])


def test_the_example_bot_plays_in_the_arena_with_the_command_shown(tmp_path):
    (tmp_path / "mybot.py").write_text(EXAMPLES[0], encoding="utf-8")
    arguments = re.search(r"^chinese-ten arena (.+)", PAGE, re.MULTILINE)[1].split()
    program = "from chinese_ten_service.cli.arena import arena; arena()"
    # -P keeps the folder off the import path, as it is for an installed command.
    command = [sys.executable, "-P", "-c", program, *arguments, "--deals", "2"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    assert "Points over par" in done.stdout


def test_every_public_name_and_every_field_of_a_view_is_documented():
    fields = [field.name for field in dataclasses.fields(chinese_ten.View)]
    names = [*PUBLIC["chinese_ten"], *PUBLIC["chinese_ten.bots"], *fields]
    assert [name for name in names if f"`{name}`" not in PAGE] == []
