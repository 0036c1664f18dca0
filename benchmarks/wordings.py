"""How rules are understood when they are worded as a rulebook would word them.

python -m benchmarks.wordings FILE.jsonl... [--show refused|misread] [--section moves|restrictions|endings|...]

Each line has `meant`, the rule in plain words; `first`, a rule file as it was first written; and `accepted`, a file
that means it, or null if the language cannot say it. `unclear` says why `first` is rightly refused.
"""

import argparse
import json
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

import yaml

import interpreter
from benchmarks.report import ROOT, Row
from interpreter.rules.resolving.changes import RULE_SECTIONS
from interpreter.rules.resolving.fixes import with_fix
from tests.language.sameness import difference

SETS = ROOT / "tests" / "language" / "wordings"
UNDERSTOOD, REFUSED, MISREAD = "understood", "refused", "MISREAD"
RIGHTLY_REFUSED = "rightly refused"  # it cannot be said, or it is unclear
UNJUDGED = "unjudged"  # `accepted` does not load


@dataclass(frozen=True)
class Score:
    where: str
    section: str
    meant: str
    sentences: tuple[str, ...]
    verdict: str
    detail: str = ""
    has_right_fix: bool = False

    def __str__(self) -> str:
        lines = [f"meant: {self.meant}", *(f"wrote: {sentence}" for sentence in self.sentences)]
        head = f"{self.where} [{self.section}] {self.verdict}{', with the right fix' * self.has_right_fix}"
        return "\n  ".join([head, *lines, *self.detail.splitlines()])


def scores(paths: Iterable[Path], sections: Iterable[str] = ()) -> Iterator[Score]:
    for path in paths:
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
            if line.strip():
                wording = json.loads(line)
                section, sentences = _changed(wording)
                if not sections or section in sections:
                    yield Score(f"{path.name}:{number}", section, wording["meant"], sentences, *judged(wording))


def judged(wording: dict[str, str]) -> tuple[str, str, bool]:
    """The verdict, the message or the witness, and whether a refusal offers a fix that means what was meant."""
    try:
        meant = interpreter.load_text(wording["accepted"]) if wording.get("accepted") else None
    except interpreter.RuleError as error:
        return UNJUDGED, f"'accepted' is refused: {error.problems[0].message}", False
    try:
        game = interpreter.load_text(wording["first"])
    except interpreter.RuleError as error:
        problem = error.problems[0]
        marked = problem.place.source_line[problem.place.column - 1 :][:40]
        detail = "\n".join([f"at '{marked}': {problem.message}", *(f"fix: {fix.sentence}" for fix in problem.fixes)])
        verdict = REFUSED if meant and not wording.get("unclear") else RIGHTLY_REFUSED
        return verdict, detail, meant is not None and _can_be_fixed(wording["first"], meant)
    if meant is None:
        return MISREAD, "it loads, though the language is said to have no words for this", False
    if witness := difference(game, meant):
        return MISREAD, f"as written (first) against as meant (second): {witness}", False
    return UNDERSTOOD, "", False


def _can_be_fixed(text: str, meant: interpreter.Game, clicks: int = 3) -> bool:
    try:
        return difference(interpreter.load_text(text), meant) is None
    except interpreter.RuleError as error:
        fixes = error.problems[0].fixes if clicks else ()
        return any(_can_be_fixed(with_fix(text, fix), meant, clicks - 1) for fix in fixes)


def _changed(wording: dict[str, str]) -> tuple[str, tuple[str, ...]]:
    """The section of the first rule that is worded differently, and all such sentences."""
    first, accepted = (dict(_leaves(_document(wording.get(key)))) for key in ("first", "accepted"))
    own = {path: text for path, text in first.items() if path[0] in ("add", "replace", *RULE_SECTIONS)}
    changed = {path: text for path, text in own.items() if accepted.get(path) != text} or own
    if not changed:
        return "other", ()
    path = next(iter(changed))
    if path[0] in ("add", "replace"):
        path = path[1:]
    if path and path[0] not in RULE_SECTIONS:  # a rule by its name alone
        try:
            inherited = interpreter.load(first["extends",]).rules.document
        except (KeyError, interpreter.RuleError):
            return "other", tuple(changed.values())
        path = next((found for found in _key_paths(inherited) if path[0].lower() in found), ("other",))
    section = path[0] if path else "other"
    return "moves" if section in ("pieces", "patterns") else section, tuple(changed.values())


def _document(text: str | None) -> object:
    try:
        return yaml.load(text or "{}", yaml.BaseLoader)
    except yaml.YAMLError:
        return {}


def _leaves(value: object, path: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], str]]:
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from _leaves(inner, (*path, key))
    elif path:
        yield path, " ".join(str(value).split())


def _key_paths(node: object, path: tuple[str, ...] = ()) -> Iterator[tuple[str, ...]]:
    for key, entry in getattr(node, "entries", {}).items():
        if path or key in RULE_SECTIONS:
            yield (*path, key)
            yield from _key_paths(entry.value, (*path, key))


def summary(found: list[Score]) -> str:
    counts = Counter(score.verdict for score in found)
    sayable = counts[UNDERSTOOD] + counts[REFUSED] + counts[MISREAD]
    fixed = sum(score.has_right_fix for score in found if score.verdict == REFUSED)
    parts = [
        f"{counts[UNDERSTOOD]} of {sayable} understood ({counts[UNDERSTOOD] / max(1, sayable):.0%})",
        f"{counts[REFUSED]} refused ({fixed} with the right fix)",
        f"{counts[MISREAD]} misread",
    ]
    return ", ".join(parts + [f"{counts[apart]} {apart}" for apart in (RIGHTLY_REFUSED, UNJUDGED) if counts[apart]])


def measure() -> Iterator[Row]:
    for path in sorted(SETS.glob("*.jsonl")):
        found = list(scores([path]))
        is_met = all(score.verdict not in (MISREAD, UNJUDGED) for score in found)
        yield Row(f"Wordings in {path.name}", summary(found), "none misread", is_met)


def main() -> None:
    parser = argparse.ArgumentParser(description="Scores wordings as understood, refused or misread.")
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--show", action="append", default=[], choices=["refused", "misread", "understood"])
    parser.add_argument("--section", action="append", default=[], help="moves, restrictions, endings...")
    options = parser.parse_args()
    by_section = defaultdict(list)
    for score in scores(options.files, options.section):
        by_section[score.section].append(score)
        if score.verdict == UNJUDGED or score.verdict.lower().split()[-1] in (options.show or ["misread"]):
            print(score, flush=True)
    everything = [score for found in by_section.values() for score in found]
    for section, found in [*sorted(by_section.items()), ("all", everything)]:
        print(f"{section:13}{summary(found)}")
    sys.exit(any(score.verdict == MISREAD for score in everything))


if __name__ == "__main__":
    main()
