"""Keeping a game on disk after every move, without ever writing over something else."""

import errno
import re
from contextlib import suppress
from itertools import count
from pathlib import Path

import platformdirs

from interpreter.files import write_atomically


class Keeper:
    """It replaces a file only while that holds just what this game last put there."""

    def __init__(self, game_name: str) -> None:
        self.running: Path | None = None  # the file that follows the game
        self.latest: Path | None = None  # a file that holds the game as it stands
        self._stem = "-".join(re.findall(r"\w+", game_name.lower()))[:40] or "game"
        self._ours: dict[Path, bytes] = {}
        self._adopted: Path | None = None
        self._is_automatic = False

    def adopt(self, path: Path, pgn: str) -> None:
        """Go on in the file that was resumed, unless it holds more than we would write, such as comments."""
        if path.is_file() and path.stat().st_size == len(pgn.encode()) and path.read_bytes() == pgn.encode():
            self._ours[path.resolve()] = pgn.encode()
            self.running = self.latest = self._adopted = path

    def spare_adopted(self) -> None:
        """Write no more to the file that was resumed."""
        if self._adopted:
            self._ours.pop(self._adopted.resolve(), None)

    def follow(self, path: Path, pgn: str) -> None:
        """Keep the game in this file from now on. Raises OSError."""
        self._write(path, pgn)
        self.running, self._is_automatic = path, False

    def keep(self, pgn: str) -> None:
        """In the running file, or else in a new one. Raises OSError if no folder will take it."""
        self.latest = None
        if self.running:
            with suppress(OSError):
                return self._write(self.running, pgn)
        try:
            self._start_file(Path(), pgn)
        except OSError:
            self._start_file(platformdirs.user_data_path("gala-interpreter", ensure_exists=True), pgn)

    def copy_to(self, path: Path, pgn: str) -> None:
        """Later moves leave the copy alone. A file that we named ourselves is then needless. Raises OSError."""
        self._write(path, pgn)
        if self.running and self.running.resolve() == path.resolve():
            self._is_automatic = False
        elif self.running and self._is_automatic and self._is_ours(self.running):
            self.running.unlink()
            self.running = None

    def _start_file(self, folder: Path, pgn: str) -> None:
        for path in (folder / f"{self._stem}-{number}.pgn" for number in count(1)):
            with suppress(FileExistsError):
                self._create(path, pgn)
                self.running, self._is_automatic = path, True
                return

    def _write(self, path: Path, pgn: str) -> None:
        if self._is_ours(path):
            self._replace(path, pgn)
        elif path.exists():
            raise FileExistsError(errno.EEXIST, "It exists already, so choose another name", str(path))
        else:
            self._create(path, pgn)

    def _create(self, path: Path, pgn: str) -> None:
        path.touch(exist_ok=False)  # claims the name against another game in the same folder
        try:
            self._replace(path, pgn)
        except OSError:
            path.unlink()
            raise

    def _replace(self, path: Path, pgn: str) -> None:
        write_atomically(path, pgn)
        self._ours[path.resolve()], self.latest = pgn.encode(), path

    def _is_ours(self, path: Path) -> bool:
        return path.resolve() in self._ours and path.is_file() and path.read_bytes() == self._ours[path.resolve()]
