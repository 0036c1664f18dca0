"""Nothing about Gala lives in the code."""

import re

from hypothesis import given, settings
from hypothesis import strategies as st

import interpreter
from interpreter.bundle import RULES_FOLDER
from interpreter.core.setup import Setup
from interpreter.rules.model.facts import Piece
from tests.helpers import game, targets, written

placements = st.dictionaries(st.integers(0, 99), st.builds(Piece, st.integers(0, 3), st.integers(0, 1)), max_size=30)


@settings(max_examples=150)
@given(placements, st.integers(0, 1), st.sampled_from(["gala", "gala-dagaz", "gala-winther", "gala+check=binding"]))
def test_a_half_turn_with_the_colours_exchanged_maps_legal_moves_to_legal_moves(placement, turn, rules):
    geometry = game(rules).rules.geometry
    turned = {99 - square: Piece(kind, 1 - side) for square, (kind, side) in placement.items()}
    board, mirror = game(rules).board(Setup(placement, turn)), game(rules).board(Setup(turned, 1 - turn))

    def squares(moves):
        return {(geometry.parse(move.from_square), geometry.parse(move.to_square)) for move in moves}

    assert {(99 - a, 99 - b) for a, b in squares(board.available_moves())} == squares(mirror.available_moves())
    assert {"1-0": "0-1", "0-1": "1-0"}.get(board.result(), board.result()) == mirror.result()


def test_every_piece_and_zone_can_be_renamed():
    text = (RULES_FOLDER / "gala.yaml").read_text(encoding="utf-8").split("\nexamples:")[0]
    names = {"king": "chief", "rook": "věž", "bishop": "Läufer", "pawn": "слон", "middle": "river bed"}
    for old, new in (names | {"corners": "fields", "centre": "well", "home": "farm"}).items():
        text = re.sub(rf"\b{old}", new, text)
    assert interpreter.load_text(text).board().perft(4) == 1_313_494


def test_the_board_can_grow_and_the_lines_can_move():
    larger = written("""
        extends: gala
        replace:
          board: {files: 12, ranks: 12}
          middle: f1:g12 + a6:l7
    """)
    board = larger.board("12/12/12/12/12/12/12/12/12/12/12/R11 w")
    assert targets(board, "a1") == {"a2", "a3", "a4", "a5", "a6", "b7", "b1", "c1", "d1", "e1", "f1", "g2"}


def test_the_largest_board_with_every_letter():
    letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
    pieces = ", ".join(
        f"{c * 3}: {{letter: {c}, moves: {{go: slide up to {n} squares forward}}}}" for n, c in enumerate(letters, 1)
    )
    largest = written(f"""
        board: {{files: 16, ranks: 16}}
        pieces: {{{pieces}}}
        setup: {{white: {{AAA: a1, ZZZ: p1}}, black: {{ZZZ: p16, CCC: a16}}}}
        restrictions: {{safety: no move may leave an own AAA open to capture}}
    """)
    board = largest.board()
    assert len(board.legal_moves) == 1 + 15
    assert board.san(board.parse_uci("p1p16")) == "Zxp16"
    board.push_san("Zxp16")
    assert board.fen() == "c14Z/" + "16/" * 14 + "A15 b - - 0 1"
