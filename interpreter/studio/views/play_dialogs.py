"""Positions and games into and out of Play."""

from collections.abc import Awaitable, Callable
from dataclasses import asdict
from itertools import islice
from typing import Any

from nicegui import ui

from interpreter.notation.pgn import PgnReader, Record, decode_pgn, make_pgn
from interpreter.notation.pgn_scan import WrittenGame
from interpreter.play.board import Board
from interpreter.problems import InputError
from interpreter.studio.background import in_background
from interpreter.studio.folder import file_stem
from interpreter.studio.match import Kept
from interpreter.studio.refusal import RefusalError
from interpreter.studio.widgets.controls import Dialog, box, button, field, in_words, refilled, select
from interpreter.studio.widgets.page import Page
from interpreter.studio.widgets.uploads import drop_zone

NOBODY = -1  # the side that the computer plays in a game between two people
LISTED_GAMES = 1000

_PASTED_LENGTH = 200_000  # one message over the socket


def exchange_fen(board: Board, on_fen: Callable[[str], Awaitable[None]]) -> None:
    dialog = Dialog("The position as FEN", "wide")
    with dialog.body:
        fen = field("FEN", board.fen()).props(f"autogrow spellcheck=false maxlength={_PASTED_LENGTH}").classes("code")
        button("Copy", lambda: ui.clipboard.write(fen.value), "content_copy")
    dialog.action("Play from this position", lambda: on_fen(board.game.board(fen.value).fen()))


async def save_pgn(record: Record) -> None:
    ui.download.content(await in_background(make_pgn, record), f"{file_stem(record.board.game.name)}.pgn")


class PgnDialog:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._reader, self._games, self._chosen = PgnReader(""), list[WrittenGame](), 0
        dialog = Dialog("Load a game", "wide")
        with dialog.body:
            drop_zone("Drop a PGN file here, or choose one", self._dropped, several=False)
            self._source = box("stack")
            with self._source:
                self._pasted = field("Or paste the game").props(f"type=textarea maxlength={_PASTED_LENGTH}")
            self._as_saved = ui.radio({True: "Under its own rules", False: "Under the rules chosen here"}, value=True)
        dialog.action("Load", self._load)

    async def _dropped(self, files: list[tuple[str, bytes]]) -> None:
        name, data = files[0]
        await self._read(await in_background(decode_pgn, data, name), name)
        labels = {index: _label(index, game) for index, game in enumerate(self._games)}
        with refilled(self._source):
            select(name, labels, 0, lambda index: setattr(self, "_chosen", index))

    async def _read(self, text: str, name: str) -> None:
        reader = PgnReader(text, name)
        games = await in_background(lambda: list(islice(reader, LISTED_GAMES + 1)))
        if not games:
            raise RefusalError("There is no game in this text.")
        if len(games) > LISTED_GAMES:
            raise RefusalError(f"This passes the limit of {LISTED_GAMES:,} games. 'gala replay' opens larger files.")
        self._reader, self._games, self._chosen = reader, games, 0

    async def _load(self) -> None:
        page = self._page
        try:
            if not self._pasted.is_deleted:
                await self._read(self._pasted.value or "", "PGN")
            written = self._games[self._chosen]
            own_rules = bool(self._as_saved.value and {"Variant", "Rules"} & written.tags.keys())
            record = await in_background(self._reader.record, written, None if own_rules else await page.game())
        except InputError as error:
            raise RefusalError(f"Line {error.problems[0].place.line}: {in_words(error)}") from None
        # A game of another of the bundled games opens there.
        namesakes = (file for file, title in page.games.items() if title == record.board.game.name)
        here = page.reading.file
        file = here if not own_rules or (await page.game()).name == record.board.game.name else next(namesakes, here)
        state: dict[str, Any] = await page.memory.recall(f"play/{file}")
        loaded = {"match": asdict(Kept.of(record, own_rules)), "computer": NOBODY, "previous": state.get("match", {})}
        page.memory.keep(f"play/{file}", state | loaded)
        page.go("play", page.spec if file == here else file)


def _label(index: int, game: WrittenGame) -> str:
    white, black = (game.headers.get(key, "?") for key in ("White", "Black"))
    return f"{index + 1}. {white} – {black}, {game.result} after {(len(game.moves) + 1) // 2} moves"
