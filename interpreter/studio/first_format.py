"""What Gala 0.1.0 kept in the browser's storage, turned into items of the store."""

from contextlib import suppress
from dataclasses import asdict, replace

from interpreter.play.game import rules_as_played
from interpreter.problems import InputError
from interpreter.studio.editing.stored_drafts import SavedDraft
from interpreter.studio.folder import Folder, Reading, fingerprint
from interpreter.studio.games import NOBODY, SavedGame, load_written, written
from interpreter.studio.progress import add_progress
from interpreter.studio.records import reading_of
from interpreter.studio.store import Data, Item, Store

FORMAT = 1  # part of each key

_NO_READING = (
    "An earlier version of Gala kept this game without its reading. If it was played under other answers, "
    "choose them under Reading."
)


def take_in(store: Store, folder: Folder, name: str, state: Data, asked: Reading | None) -> None:
    """`name` is the key without its prefix. `asked` is the page's reading, since a game did not keep its own."""
    kind, _, subject = name.partition("/")
    games = _games(folder, subject, state, asked) if kind == "play" else []
    with store.transaction():
        receipt = store.single("receipt", fingerprint(f"{name}\n{state!a}"))
        if receipt.revision:
            return
        previous = None
        for file, game in games:
            previous = store.put(Item("game", file), asdict(replace(game, previous=previous))).id
        if kind in ("draft", "variant"):
            _take_in_draft(store, kind == "variant", subject, state)
        elif kind == "learn":
            add_progress(store, subject, state["solved"], course=state["course"], lesson=state["lesson"])
        elif kind == "compare":
            store.update("comparison", subject, lambda data: data or state)
        store.put(receipt, {})


def _games(folder: Folder, file: str, state: Data, asked: Reading | None) -> list[tuple[str, SavedGame]]:
    """The previous game and then the current one, each with its file."""
    games = []
    for key in ("previous", "match"):
        game = replace(SavedGame(file, file, None), **state.get(key, {}))
        if game.is_empty:
            continue
        game.computer, game.level = int(state.get("computer", NOBODY)), state.get("level", game.level)
        game.flipped = bool(state.get("flipped"))
        reading: Reading | None = asked if asked and asked.file == file else Reading(file)
        with suppress(InputError):
            if game.rules:
                own = load_written(game.rules)
                game.name, reading = own.name, reading_of(folder, own, reading)
            else:
                rules = rules_as_played(str(reading), folder.shelf)
                game.name, game.rules, game.note = rules.name, written(rules), _NO_READING * bool(rules.questions)
        games.append((reading.file if reading else "", replace(game, reading=str(reading) if reading else None)))
    return games


def _take_in_draft(store: Store, is_variant: bool, subject: str, state: Data) -> None:
    if "text" not in state:
        subject = subject.removesuffix("/board")
        position = {"rules": None, "start": state["start"], "moves": list(state["moves"])}
        store.update("position", _variant_id(subject) if is_variant else subject, lambda data: data or position)
    elif fingerprint(state["text"]) != state["opened"]:
        item = Item("draft", subject)
        if is_variant:
            file = subject.rsplit("+", subject.count("="))[0]
            item = Item("draft", file, _variant_id(subject))
        store.put(item, asdict(SavedDraft(state["text"], state["opened"], variant=subject if is_variant else None)))


def _variant_id(reading: str) -> str:
    """The same for a variant's text and for its board, which were kept apart."""
    return fingerprint(reading)[:12]
