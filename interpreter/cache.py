"""The user's cache folder, which holds the compiled kernel and the parser's tables."""

import contextlib
import os
from pathlib import Path

import platformdirs


def cache_folder() -> Path | None:
    """The folder, or None where there is none to be had; then each run builds what it needs again."""
    folder = Path(os.environ.get("GALA_CACHE") or platformdirs.user_cache_dir("gala-interpreter"))
    with contextlib.suppress(OSError):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder if folder.is_dir() else None
