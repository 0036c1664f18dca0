"""The pictures that a piece can name. Each is SVG path data in a box of 100 by 100."""

from typing import NamedTuple


class Picture(NamedTuple):
    body: str  # filled in the player's colour
    engraving: str  # lines on top of it


_FOOT = "M24 89v-5q0-7 7-7h38q7 0 7 7v5z"


def _standing(body: str, engraving: str) -> Picture:
    return Picture(body + _FOOT, engraving + "M33 77h34")


def _ball(x: int, y: int) -> str:
    return f"M{x - 5} {y}a5 5 0 1 1 10 0a5 5 0 1 1-10 0"


PICTURES = {
    "crown": _standing(
        "M30 77l-1-10Q12 55 16 43q6-14 25-5 1-6 5-9v-6h-7v-8h7V8h8v7h7v8h-7v6q4 3 5 9 19-9 25 5 4 12-13 24l-1 10z",
        "M32 67h36M42 41q1 10 8 19 7-9 8-19",
    ),
    "coronet": _standing(
        "M31 77l-1-10-13-32 17 17-1-28 12 24 5-29 5 29 12-24-1 28 17-17-13 32-1 10z"
        + "".join(_ball(x, y) for x, y in ((15, 30), (32, 19), (50, 14), (68, 19), (85, 30))),
        "M33 67q17-6 34 0",
    ),
    "tower": _standing(
        "M31 77l4-36-8-7V15h11v9h7v-9h10v9h7v-9h11v19l-8 7 4 36z",
        "M38 41h24M45 76V64a5 5 0 0 1 10 0v12",
    ),
    "mitre": _standing(
        "M34 77l5-11q-10-7-9-18Q32 33 47 21a6 6 0 1 1 6 0q15 12 17 27 1 11-9 18l5 11z",
        "M50 36v20M42 45h16M41 66h18",
    ),
    "horse": _standing(
        "M32 77q0-14 15-27-7 3-14 3l-8 7q-9 1-12-9l13-22q4-5 9-7l1-12 9 9 5-8 4 10q25 9 19 56z",
        "M34 34h1M21 52l1-1M56 31q13 11 10 37M47 49q4-3 5-8",
    ),
    "soldier": _standing(
        "M34 77q10-11 10-23h-7q0-7 7-9a13 13 0 1 1 12 0q7 2 7 9h-7q0 12 10 23z",
        "M45 54h10",
    ),
    "elephant": _standing(
        "M37 77V55q-4 0-7-3l-4 1q0 8 2 14l-9 2q-6-12-5-28 2-19 20-18 6-3 13 1h17q21 1 20 24l-5 12v17H67V63H50v14z",
        "M27 37h1M39 30q15-2 14 12-1 11-12 9",
    ),
    "counsellor": _standing(
        "M33 77q8-10 8-22-16-3-16-15 1-13 20-16-2-10 10-15-2 8 1 15 18 3 19 16 0 12-16 15 0 12 8 22z",
        "M43 55h14M32 42q12-1 20-12M38 49q17-3 25-15M53 50q10-3 15-9",
    ),
    "sage": _standing(
        "M28 77q2-16 9-24V43H24q3-6 12-8L52 9l12 26q9 2 12 8H63v10q7 8 9 24z",
        "M39 43h22M45 50h1M54 50h1M40 56q4 11 10 15 6-4 10-15",
    ),
    "jester": _standing(
        "M32 77V66q-2-20-15-19 8-18 24-1 0-15 9-25 9 10 9 25 16-17 24 1-13-1-15 19v11z"
        + "".join(_ball(x, y) for x, y in ((15, 52), (50, 16), (85, 52))),
        "M35 67h30M41 48l4 12M59 48l-4 12",
    ),
    "shield": Picture(
        "M50 12q14 9 30 8 3 50-30 70Q17 70 20 20q16 1 30-8z",
        "M50 24v54M30 42h40",
    ),
    "axe": Picture(
        "M44 90V52q-9 1-18 16Q0 41 26 13q9 15 18 16V12h12v17q9-1 18-16 26 28 0 55-9-15-18-16v38z",
        "M25 27q-9 14 0 27M75 27q9 14 0 27M44 32v17M56 32v17",
    ),
}
