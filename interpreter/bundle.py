"""Where the bundled games, the grammar and the manual are: inside the package in a wheel, beside it in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent

RULES_FOLDER = _ROOT / "rules"
GRAMMAR_FOLDER = _ROOT / "grammar"
DOCS_FOLDER = _ROOT / "docs"


def bundled_names() -> list[str]:
    return sorted(path.stem for path in RULES_FOLDER.glob("*.yaml"))
