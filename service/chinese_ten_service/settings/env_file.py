"""Reading a `.env` file, as any editor saves it."""

import io
import json
import os
import re
from collections.abc import Mapping
from pathlib import Path

from dotenv.parser import parse_stream

from chinese_ten_service.settings.errors import SetupError

_VARIABLE = re.compile(r"\$\{([^}:]*)(?::-([^}]*))?\}")
_LOGINS = ("_USER", "_PASSWORD", "INBOUND_SECRET")


def read_env_file(path: Path) -> dict[str, str]:
    values: dict[str, str] = {}
    for line in parse_stream(io.StringIO(_text(path), newline=None)):
        name = re.match(r"\s*(?:export +)?(\w*)", line.original.string)
        if line.error and name and name[1].upper().endswith((*_LOGINS, "_URL", "WHO_MAY_HOST")):
            raise SetupError(
                f"{name[1]} in {path} cannot be read. Write NAME=value, and close any quotes."
            )
        if line.key and line.value is not None:
            values[line.key] = _expanded(line.key.upper(), line.value, {**os.environ, **values})
    return values


def _text(path: Path) -> str:
    try:
        data = path.read_bytes() if path.is_file() or path.is_fifo() else b""
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise SetupError(f"{path} is neither UTF-8 nor UTF-16. Save it as UTF-8.") from None
    except OSError as error:
        raise SetupError(f"{path} cannot be read: {error.strerror}.") from None


def _expanded(name: str, value: str, known: Mapping[str, str]) -> str:
    """`${x}` with no such variable is part of the text in a password, and is empty elsewhere.

    SECRET_KEY is no password in this sense: reading it otherwise would void every link.
    """

    def replacement(found: re.Match[str]) -> str:
        before, after = value[: found.start()], value[found.end() :]
        is_whole_field = before.endswith((":", "//")) and after.startswith((":", "@"))
        in_url_login = name.endswith("_URL") and "://" in before and "@" in after
        is_text = name.endswith(_LOGINS) or (in_url_login and not is_whole_field)
        default = found[0] if is_text and found[2] is None else found[2] or ""
        return known.get(found[1], default)

    return _VARIABLE.sub(replacement, value)
