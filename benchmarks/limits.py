"""Rule files past the limits and just under them: `gala check` as a whole process."""

import json
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import interpreter
from benchmarks.report import Row
from interpreter import limits

SECONDS, MEGABYTES = 5, 500
VARIANT = "format: 2\nextends: gala\n"

# A child's peak memory starts from its parent's size, so a small process stands in between.
_METER = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:])
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(used.ru_utime + used.ru_stime, used.ru_maxrss, file=sys.stderr)
"""


def game(move: str = "step in any direction", more: str = "", side: int = 16, kinds: int = 1) -> str:
    letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"[:kinds]
    pieces = "".join(f"  man{letter}:\n    letter: {letter}\n    moves:\n      go: {move}\n" for letter in letters)
    setup = f"setup: {{white: {{manA: a1}}, black: {{manA: a{side}}}}}\n"
    return f"format: 2\nboard: {{files: {side}, ranks: {side}}}\n{setup}pieces:\n{pieces}{more}"


def each(template: str, count: int) -> str:
    return "".join(template.replace("#", str(number)) for number in range(count))


def legs(leg: str, count: int) -> str:
    return ", then ".join([leg] * count)


_ALIASES = "".join(f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]\n" for n in range(12))
_NAMES = "zones:\n" + each("  a rather long name for the zone that has the number #: a1\n", limits.RULES)
_ANSWERS = "questions:\n  q:\n    asks: x\n    answers:\n" + each("      a#: {means: x}\n", limits.ANSWERS)
_FREE = "slide in any direction"

REFUSED = {
    "a file of 10 MB": "#" * 10_000_000,
    "100,000 nested lists": "a: " + "[" * 100_000,
    "aliases that multiply": "a0: &a0 [x]\n" + _ALIASES,
    "a file that extends itself": "format: 2\nextends: rules\n",
    "9,000 unknown keys": game(more=each("unknown#: x\n", 9000)),
    "6,000 players": game(more=f"players: [{each('{a: x#},', 6000)}]"),
    "700 unknown names to drop": VARIANT + f"drop: [{each('some rule that is not there #,', 700)}]",
    "500 misspelt long names": game(
        more=_NAMES + "lines:\n" + each("  l#: between a rather lung name fur the x# and y\n", 500)
    ),
    "500 zones in a circle": game(more="zones:\n" + each("  z#x: z#x + z0x\n", 500)),
    "250 KB of long sentences": game(
        more="endings:\n" + each(f"  e#: draw if {'no manA or ' * 90}at least # manA\n", 240)
    ),
    "sentences with many readings": game(more="zones:\n" + each(f"  z#x: {'a1 , , ' * 99}# oops\n", 300)),
    "rulebook sentences that lead nowhere": game(
        more="restrictions:\n" + each(f"  r#: a manA {'that is in a1 or on the edge and ' * 30}oops #\n", 100)
    ),
    "a mistake and 200 answers": game("slid", more=_NAMES + _ANSWERS),
    "six free slides": game(legs(_FREE, 6)),
    "twelve free steps": game(legs("step in any direction", 12)),
    "twelve zigzags": game(legs("zigzag in any direction", 12)),
    "three leaps to anywhere": game(legs("leap anywhere", 3)),
    "twelve legs that lead nowhere": game(legs(_FREE, 11) + ", then leap 20 by 20"),
    "26 pieces that leap anywhere": game("leap anywhere", kinds=26),
    "500 conditions on long paths": game(
        legs(_FREE, 2), "restrictions:\n" + each("  r#: manA never moves # squares\n", 500)
    ),
    "500 side captures": game(
        _FREE, "captures:\n" + each("  c#: every piece captures by flanking if more than # own manA\n", 500), kinds=26
    ),
    "200 answers with six free slides": game(legs(_FREE, 6), _ANSWERS),
}


def turns(white: str, black: str, move: str, rule: str) -> str:
    setup = f"setup:\n  white:\n    man: {white}\n  black:\n    man: {black}\n"
    pieces = f"pieces:\n  man:\n    letter: M\n    moves:\n      go: {move}\n"
    return f"format: 2\nboard: {{files: 16, ranks: 16}}\n{setup}{pieces}turns:\n  more: {rule}\n"


_CHAIN = "a piece that captures must go on capturing"
_SNAKE = "b1:p1 p2 a3:p3 a4 a5:p5 p6 a7:p7 a8 a9:p9 p10 a11:p11 a12 a13:p13"

# Each with the limit that its refusal must name.
EXPLODING = {
    "one chain of 117 captures": (turns("a1", _SNAKE, "step orthogonally", _CHAIN), limits.TURN_ACTIONS),
    "four removals among 96 men": (
        turns("a10", "ranks 11 to 16", "step forward", "a player who captures removes 4 enemy men"),
        limits.TURNS,
    ),
    "32 captures in any order": (
        turns("rank 1 + rank 5", "rank 2 + rank 6", "step forward to capture", "a player who captures moves again"),
        limits.TURN_WORK,
    ),
}

ACCEPTED = {
    "two free slides on 11x11": game(legs(_FREE, 2), side=11),
    "long zigzags on 16x16": game("zigzag in any direction"),
    "twelve legs": game(legs("step forward or left", 6) + ", then " + legs("step forward", 6), side=14),
    "3 pieces that leap anywhere": game("leap anywhere", kinds=3),
    "500 endings": game(
        more="endings:\n" + each("  e#: draw if # moves each without a capture and no manA on b2\n", 500)
    ),
    "500 idle restrictions": game(
        _FREE, "restrictions:\n" + each("  r#: manA never moves more than 20 squares\n", 500)
    ),
}


def checked(text: str) -> tuple[list[str], float, float]:
    """The messages of its errors, the CPU seconds and the peak megabytes."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "rules.yaml")
        path.write_text(text, encoding="utf-8")
        command = [sys.executable, "-c", _METER, sys.executable, "-m", "interpreter", "check", str(path), "--json"]
        run = subprocess.run(command, capture_output=True, text=True, check=True)
    seconds, kilobytes = map(float, run.stderr.split()[-2:])
    errors = [problem["message"] for problem in json.loads(run.stdout)["problems"] if problem["severity"] == "error"]
    return errors, seconds, kilobytes / 1024


def measure() -> Iterator[Row]:
    interpreter.load("gala").board()  # so that compiling the kernel is not counted
    for name, text in (REFUSED | ACCEPTED).items():
        errors, seconds, megabytes = checked(text)
        refused = bool(errors)
        measured = f"{'refused' if refused else 'accepted'}, {seconds:.1f} s, {megabytes:.0f} MB"
        if name in REFUSED:
            met = refused and seconds < SECONDS and megabytes < MEGABYTES
            yield Row(f"Refusing {name}", measured, f"{SECONDS} s, {MEGABYTES} MB", met)
        else:
            yield Row(f"Checking {name}", measured, f"accepted, {MEGABYTES} MB", not refused and megabytes < MEGABYTES)
    for name, (text, limit) in EXPLODING.items():
        errors, seconds, megabytes = checked(text)
        named = any(f" {limit:,} " in error for error in errors)
        verdict = f"refused at {limit:,}" if named else "refused for another cause" if errors else "accepted"
        met = named and seconds < SECONDS and megabytes < MEGABYTES
        yield Row(
            f"Refusing {name}", f"{verdict}, {seconds:.1f} s, {megabytes:.0f} MB", f"{SECONDS} s, {MEGABYTES} MB", met
        )
