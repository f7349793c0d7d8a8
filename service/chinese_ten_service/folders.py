"""Where templates and migrations are: inside the package once installed, else in the checkout."""

from pathlib import Path


def folder(name: str) -> Path:
    package = Path(__file__).parent
    return package / name if (package / name).is_dir() else package.parent.parent / name
