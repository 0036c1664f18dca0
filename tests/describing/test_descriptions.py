"""What a description says of a rule, and how rules are found."""

import json

import pytest

import interpreter
from interpreter.checking import check_text
from interpreter.describing import describe_rules, rules_at
from tests.helpers import game
from tests.running import in_this_process

pytestmark = pytest.mark.slow

SHORT_ROOK = "format: 2\nextends: chess\nreplace:\n  straight slide: slide up to 3 squares orthogonally\n"


def described(rules, name):
    rules = game(rules) if isinstance(rules, str) else rules
    return next(rule for rule in describe_rules(rules) if rule.title == name)


def roles(rule):
    return {touched.piece: touched.how for touched in rule.pieces}


def with_rule(base, section, sentence):
    return described(interpreter.load_text(f"format: 2\nextends: {base}\nadd:\n  {section}:\n    x: {sentence}"), "x")


def test_a_borrowed_move_is_one_rule_that_touches_both_pieces():
    (rule,) = describe_rules(interpreter.load_text(SHORT_ROOK), ["Straight Slide"])
    assert rule.means.startswith("A rook may go up to 3 squares orthogonally.")
    assert roles(rule) == {"rook": "has this move", "queen": "has this move through 'like: rook and bishop'"}
    assert rule.pieces[1].means.startswith("A queen may go up to 3 squares orthogonally.")
    assert (rule.place.file, rule.place.line) == ("rules.yaml", 4)


@pytest.mark.parametrize(
    ("base", "section", "sentence", "expected"),
    [
        ("chess", "restrictions", "knight never captures", {"knight": "is restricted by it"}),
        (
            "chess",
            "restrictions",
            "white knight never captures a queen",
            {"knight": "is restricted by it (for White only)", "queen": "is named as a victim (for Black only)"},
        ),
        ("chess", "endings", "win if no enemy rook", {"rook": "is named in its condition"}),
        ("chess", "restrictions", "This rule never applies.", {}),
        (
            "chess",
            "promotions",
            "knight may become a rook on the last rank",
            {"knight": "is promoted by it", "rook": "is what a piece becomes"},
        ),
    ],
)
def test_the_pieces_that_a_rule_touches(base, section, sentence, expected):
    assert roles(with_rule(base, section, sentence)) == expected


def test_a_zone_touches_the_pieces_of_the_rules_that_use_it():
    assert set(roles(described("xiangqi", "palace"))) == {"general", "advisor"}


def test_a_way_touches_those_who_borrow_its_moves():
    text = """
format: 2
board: {files: 5, ranks: 5}
setup: {white: {ox: a1, calf: b1, goat: c1}, black: {ox: a5}}
pieces:
  ox: {letter: O, way: diagonally, moves: {walk: step its way}}
  calf: {letter: C, way: sideways, like: ox}
  goat: {letter: G, way: forward, moves: {climb: step its way}}
"""
    rules = interpreter.load_text(text)
    assert list(roles(described(rules, "way of ox"))) == ["ox", "calf"]
    assert list(roles(described(rules, "way of calf"))) == ["calf"]


def test_what_follows_from_other_rules_is_a_note():
    rule = described("shogi", "rook's promotion")
    assert "drop" not in rule.means
    assert rule.notes == ["A drop never promotes."]
    assert described("chess", "stalemate").notes == ["It is tested after 'checkmate' and 'insufficient material'."]


def test_rules_by_piece_and_by_section():
    assert [rule.name for rule in describe_rules(game("chess"), ["queen"])] == [
        *("straight slide", "diagonal slide", "promotion", "insufficient material")
    ]
    assert [rule.name for rule in describe_rules(game("chess"), ["calls", "Check"])] == ["Check"]


def test_the_rules_at_a_line():
    text = """format: 2
board: {files: 5, ranks: 5}
setup: {white: {ox: a1, calf: b1}, black: {ox: a5}}
pieces:
  ox:
    letter: O
    moves:
      walk: >
        step
        forward
      in rank 1:
        run: slide sideways
  calf:
    letter: C
    like: ox
endings: {won: win if no enemy ox, stuck: draw if no legal move}
"""
    rules = interpreter.load_text(text, "farm.yaml")
    found = {line: [rule.name for rule in rules_at(rules, "farm.yaml", line)] for line in range(1, 18)}
    assert {line: names for line, names in found.items() if names} == {
        **dict.fromkeys((8, 9, 10), ["walk"]),  # noqa: RUF024
        12: ["run"],
        15: ["walk", "run"],
        16: ["won", "stuck"],
    }
    assert rules_at(rules, "other.yaml", 8) == []


def test_the_command_prints_json(tmp_path):
    (tmp_path / "short.yaml").write_text(SHORT_ROOK, encoding="utf-8")
    rules = json.loads(in_this_process(tmp_path, "describe", tmp_path / "short.yaml", "--json").stdout)["rules"]
    assert len(rules) == 17  # 9 moves, a restriction, a promotion, a call and 5 endings
    (rule,) = (rule for rule in rules if rule["name"] == "straight slide")
    assert (rule["file"], rule["line"], rule["section"]) == ("short.yaml", 4, "pieces")
    assert [touched["piece"] for touched in rule["pieces"]] == ["rook", "queen"]
    (diagram,) = rule["diagrams"]
    assert diagram["fen"].startswith("8/8/8/8/3R4/8/8/8 w")
    assert set(diagram["marks"]["quiet"]) == {*("d1", "d2", "d3", "d5", "d6", "d7", "a4", "b4", "c4", "e4", "f4", "g4")}


def test_an_unknown_name_is_refused_with_the_nearest(tmp_path):
    run = in_this_process(tmp_path, "describe", "chess", "castlin")
    assert (run.returncode, run.stdout) == (1, "")
    assert "Did you mean 'castling'?" in run.stderr


def like_notes(text):
    problems = check_text(text, every_answer=False).problems
    return [(p.severity, p.place.line, p.message) for p in problems if "'like'" in p.message]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ("replace: {straight slide: step forward}", "The rook's move 'straight slide' changes for the queen too"),
        ("drop: [diagonal slide]", "The bishop's move 'diagonal slide' is also dropped for the queen"),
        ("add: {pieces: {rook: {moves: {hop: leap 2 by 2}}}}", "The rook's move 'hop' is also added for the queen"),
    ],
)
def test_check_notes_a_change_to_a_borrowed_move(change, message):
    assert like_notes(f"format: 2\nextends: chess\n{change}\n") == [("note", 3, f"{message}, through 'like'.")]


def test_check_has_no_such_note_where_nothing_is_borrowed():
    assert like_notes("format: 2\nextends: chess\nreplace: {knight's leap: leap 3 by 1}\n") == []


def test_the_hint_of_that_note_leaves_the_borrower_as_it_was():
    own = "drop: [queen / like]\nadd: {pieces: {queen: {moves: {sweep: slide in any direction}}}}\n"
    assert like_notes(SHORT_ROOK + own) == []
    board = interpreter.load_text(SHORT_ROOK + own).board("8/8/8/8/3Q4/8/8/8 w")
    assert len(board.available_moves()) == 14 + 13
