"""A variant that replaces the set-up."""

import pytest

import interpreter

CAMEL = "format: 2\nextends: chess\nadd:\n  pieces: {camel: {letter: C, moves: {jump: leap 3 by 1}}}\n"


def placement(text):
    return interpreter.load_text(text).board().fen().split()[0]


@pytest.mark.parametrize(
    "replaced",
    [
        "setup: {white: {knight: g1, camel: b1}, black: {camels: b6}}",
        "setup / white: {knight: g1, camel: b1}\n  setup / black: {camel: b6}",
    ],
)
def test_it_may_name_its_new_pieces(replaced):
    assert placement(f"{CAMEL}replace:\n  {replaced}") == "rnbqkbnr/pppppppp/1c6/8/8/8/PPPPPPPP/RCBQKBNR"


def test_it_may_give_a_player_a_piece_that_only_the_other_had():
    text = "format: 2\nextends: tablut\nreplace: {setup: {muscovites: {king: a1}}}"
    assert interpreter.load_text(text).board().piece_at("a1").name == "king"


@pytest.mark.parametrize(
    ("changes", "says"),
    [
        ("replace: {setup: {white: {camle: b3}}}", "nothing called 'camle'"),
        ("replace: {setup: {white: {pawns: a3}}}", "Did you mean 'pawn'?"),
        ("replace: {setup: {white: {camel: b1}}}", "drop 'setup' and give it under 'add:'"),
        ("  setup: {white: {camel: b4}}\nreplace: {setup: {white: {camel: b3}}}", "'camel' exists already"),
    ],
)
def test_no_slip_passes_in_silence(changes, says):
    with pytest.raises(interpreter.RuleError, match=says):
        placement(CAMEL + changes)
