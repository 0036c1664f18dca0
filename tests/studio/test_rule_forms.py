"""A rule put together from choices loads, and does on drawn boards what they say. Each choice is tried at least once.

The expected moves and results are worked out here from the choices, with the plain game's moves as the start.
"""

import random
from functools import cache
from itertools import cycle

import pytest

from interpreter import load_text
from interpreter.studio.designing.forms import POINTED, SQUARES, Form, with_sentences, without_rule
from interpreter.studio.designing.rule_forms import (
    compulsion,
    ending,
    placing,
    promotion,
    restriction,
    royalty,
    side_capture,
)
from tests.helpers import drawn

GAME = """\
format: 2
board: {files: 4, ranks: 4}
zones:
  home: {white: ranks 1 to 2, black: ranks 3 to 4}
lines:
  river: between white home and black home
pieces:
  ox: {letter: X, moves: {run: slide in any direction}}
  wise man: {letter: W, moves: {run: slide in any direction}}
setup:
  white: {ox: a1, wise man: c2}
  black: {ox: d4, wise man: b3}
"""
ROYAL = GAME + "restrictions:\n  royal: no move may leave the own wise man open to capture\n"
LETTERS = {"ox": "X", "wise man": "W"}
AT_RANDOM = 6
POINTED_AT = ["b2", "b3", "d1"]
BOARDS = [
    ". . . x\n. w . .\n. . W .\nX . . .",
    "X . . w\n. . . .\nx . . .\n. W . X",
    ". x W .\nw . . X\n. X . .\n. . x w",
    "x . . .\n. X . .\n. . . w\nW . . x",
]
RESULTS = [
    *BOARDS,
    "X W X .\n. . . .\n. . . .\nx w x .",
    "X X X X\n. . . .\n. . . .\n. . . w",
    "x . . .\n. x . W\n. . x W\n. . . W",
    ". . . .\nw x . .\n. . . .\n. . . .",
    ". . . .\n. X . .\n. . . .\n. . . .",
    "X X X W\nX X W W\nx x w w\nx x x w",
]


def combinations(text, builder, chosen=None):
    """Each way to fill the form: every option of every drop-down, and each piece alone and all together."""
    chosen = chosen or {SQUARES: POINTED_AT}
    form = Form(plain(text).rules, chosen)
    sentences = builder(form)
    field = next((field for field in form.fields if field.key not in chosen), None)
    if field is None:
        yield chosen, sentences
        return
    names = list(field.options)
    for value in names if isinstance(field.value, str) else [[name] for name in names] + [names] * (len(names) > 1):
        yield from combinations(text, builder, chosen | {field.key: value})


plain = cache(load_text)


def covering(found):
    """A seeded sample of the filled forms: a few at random, and then each that has a choice not yet seen."""
    seen = set()
    for number, (chosen, sentences) in enumerate(random.Random(1).sample(found, len(found))):
        choices = {(key, str(value)) for key, value in chosen.items()}
        if number < AT_RANDOM or not choices <= seen:
            seen |= choices
            yield chosen, sentences


def games(text, builder, sample=covering, **fixed):
    found = list(combinations(text, builder, {SQUARES: POINTED_AT, **fixed}))
    assert found
    for chosen, sentences in sample(found):
        yield chosen, load_text(with_sentences(text, plain(text), sentences)), sentences[-1].text


def board_of(game, picture, side, hands=""):
    return drawn(game, picture, "wb"[side], hands)[0]


def pieces_in(picture):
    rows = [row.split() for row in picture.splitlines()]
    return {f"{'abcd'[x]}{4 - y}": cell for y, row in enumerate(rows) for x, cell in enumerate(row) if cell != "."}


def is_in(place, square, side):
    rank = 5 - int(square[1]) if side else int(square[1])
    ranks = {
        "own home": (1, 2),
        "enemy home": (3, 4),
        "own last rank": (4,),
        "own first rank": (1,),
        "own rank 2": (2,),
    }
    return square in POINTED_AT if place == POINTED else rank in ranks[place]


def is_one_of(names, letter):
    return letter.upper() in [LETTERS[name] for name in names]


def binds(chosen, side):
    return chosen.get("player", "") in ("", ("White ", "Black ")[side])


def offset(one, other):
    return ord(other[0]) - ord(one[0]), int(other[1]) - int(one[1])


def shifted(square, x, y):
    return f"{chr(ord(square[0]) + x)}{int(square[1]) + y}"


def moves_of(board):
    return {(move.from_square, move.to_square) for move in board.available_moves()}


@cache
def plain_moves(picture, side):
    return moves_of(board_of(plain(GAME), picture, side))


def is_forbidden(chosen, pieces, side, origin, target):
    mover, victim, deed, when = pieces[origin], pieces.get(target), chosen["deed"], chosen["when"]
    if deed == "captured":
        there = not when or is_in(chosen["there"], target, 1 - side) == (when == "in")
        return bool(victim) and is_one_of(chosen["pieces"], victim) and binds(chosen, 1 - side) and there
    x, y = offset(origin, target)
    steps, ahead, place = max(abs(x), abs(y)), -y if side else y, chosen.get("place")
    passed = [shifted(origin, x * n // steps, y * n // steps) for n in range(1, steps)]
    directions = {"forward": ahead > 0, "backward": ahead < 0, "diagonally": x and y, "orthogonally": not (x and y)}
    does = {
        "ends a move": lambda: is_in(place, target, side),
        "passes through": lambda: any(is_in(place, square, side) for square in passed),
        "leaves": lambda: is_in(place, origin, side) and not all(is_in(place, s, side) for s in (*passed, target)),
        "crosses": lambda: (origin[1] < "3") != (target[1] < "3"),
        "goes": lambda: directions[chosen["direction"]],
        "moves": lambda: True,
        "captures": lambda: victim and is_one_of(chosen["victims"], victim),
    }
    enemies = [square for square, letter in pieces.items() if letter.islower() != mover.islower()]
    holds = {
        "": lambda: True,
        "while": lambda: is_in(chosen["there"], origin, side),
        "unless": lambda: not is_in(chosen["there"], origin, side),
        "beside": lambda: any(max(map(abs, offset(origin, square))) == 1 for square in enemies),
        "moved": lambda: pieces_in(BOARDS[0]).get(origin) != mover,
    }
    return is_one_of(chosen["pieces"], mover) and binds(chosen, side) and does[deed]() and holds[when]()


@pytest.mark.parametrize(
    "deed", ["ends a move", "passes through", "leaves", "crosses", "goes", "moves", "captures", "captured"]
)
@pytest.mark.slow
def test_a_restriction_takes_away_just_the_moves_that_its_choices_name(deed):
    assert deed in next(f for f in fields_of(restriction) if f.key == "deed").options
    taken_away = 0
    for chosen, game, sentence in games(GAME, restriction, deed=deed):
        for picture, side in ((picture, side) for picture in BOARDS for side in (0, 1)):
            pieces, before = pieces_in(picture), plain_moves(picture, side)
            expected = {move for move in before if not is_forbidden(chosen, pieces, side, *move)}
            assert moves_of(board_of(game, picture, side)) == expected, (sentence, picture, side)
            taken_away += len(before - expected)
    assert taken_away


def fields_of(builder, text=GAME):
    form = Form(plain(text).rules, {})
    builder(form)
    return form.fields


def test_these_tests_know_every_deed_and_every_ending():
    assert len(next(field for field in fields_of(restriction) if field.key == "deed").options) == 8
    assert set(fields_of(ending, ROYAL)[0].options) == {*COUNTS, "no move", "checkmate", "repetition", "long game"}


def test_a_promotion_is_offered_just_where_its_choices_say():
    for chosen, game, sentence in games(GAME, promotion):
        for picture, side in ((picture, side) for picture in BOARDS for side in (0, 1)):
            pieces, board, expected = pieces_in(picture), board_of(game, picture, side), set()
            for origin, target in plain_moves(picture, side):
                there = is_in(chosen["place"], target, side) if chosen["when"] == "landing" else target in pieces
                changes = there and binds(chosen, side) and is_one_of([chosen["piece"]], pieces[origin])
                names = chosen["choices"] + [chosen["piece"]] * (chosen["duty"] == "may become")
                letters = [LETTERS[name] for name in names] if changes else [pieces[origin].upper()]
                expected |= {(origin, target, letter) for letter in letters}
            found = {
                (m.from_square, m.to_square, (m.promotion or pieces[m.from_square]).upper())
                for m in board.available_moves()
            }
            assert found == expected, (sentence, picture, side)


def has_row(squares, length):
    ways = ((1, 0), (0, 1), (1, 1), (1, -1))
    return any(all(shifted(s, x * n, y * n) in squares for n in range(length)) for s in squares for x, y in ways)


COUNTS = {
    "arrival": lambda c, own, _, side: sum(is_in(c["place"], s, side) for s in own) >= int(c["least"]),
    "all there": lambda c, own, _, side: own and all(is_in(c["place"], s, side) for s in own),
    "all taken": lambda c, _, enemy, side: not enemy,
    "few left": lambda c, own, _, side: len(own) <= int(c["most"]),
    "row": lambda c, own, _, side: has_row(own, int(c["length"])),
}


def result_for(chosen, side):
    result = chosen[f"result of {chosen['fact']}"]
    return "1/2-1/2" if result == "draw" else ("1-0", "0-1")[side if result == "win" else 1 - side]


@pytest.mark.parametrize("fact", COUNTS)
@pytest.mark.slow
def test_an_ending_that_counts_pieces_gives_the_chosen_result(fact):
    results = set()
    for chosen, game, sentence in games(GAME, ending, fact=fact):
        for picture, turn in zip(RESULTS, cycle((0, 1))):
            counted = {s: letter for s, letter in pieces_in(picture).items() if is_one_of(chosen["pieces"], letter)}
            armies = [{s for s, letter in counted.items() if letter.islower() == side} for side in (0, 1)]
            sides = (
                s for s in (1 - turn, turn) if binds(chosen, s) and COUNTS[fact](chosen, armies[s], armies[1 - s], s)
            )
            expected = next((result_for(chosen, side) for side in sides), "*")
            assert board_of(game, picture, turn).result() == expected, (sentence, picture, turn)
            results.add(expected)
    assert len(results) == 4


@pytest.mark.parametrize("fact", ["no move", "checkmate"])
def test_an_ending_for_a_player_who_cannot_move(fact):
    mated = "w . . .\n. X . .\n. . X .\n. . . ."
    slow = ROYAL.replace("W, moves: {run: slide", "W, moves: {run: step")
    stalemated = "w . . .\n. . X .\n. X . .\n. . . ."
    for chosen, game, _ in games(slow, ending, fact=fact):
        for side, swap in enumerate((str.swapcase, str)):
            assert board_of(game, swap(mated), side).result() == result_for(chosen, side)
            expected = result_for(chosen, side) if fact == "no move" else "*"
            assert board_of(game, swap(stalemated), side).result() == expected
            assert board_of(game, BOARDS[0], side).result() == "*"


@pytest.mark.parametrize(
    ("fact", "key", "plies"), [("repetition", "times", lambda n: 4 * (n - 1)), ("long game", "moves", lambda n: 2 * n)]
)
def test_a_draw_comes_after_just_so_many_moves(fact, key, plies):
    for chosen, game, _ in games(GAME, ending, fact=fact):
        board = game.board()
        for ply in range(plies(int(chosen[key]))):
            assert board.result() == "*"
            board.push_uci(["a1b1", "d4c4", "b1a1", "c4d4"][ply % 4])
        assert board.result() == "1/2-1/2"


def test_a_capture_by_closing_in_takes_just_the_chosen_victims():
    pictures = [
        ". . . .\n. . . .\nX w . .\n. . X .",
        ". W . .\nX x . .\n. X . .\n. . W .",
        "x . . .\nX . . .\n. W . .\n. . . .",
        "x . . X\nX . . .\n. . . .\n. . . .",
    ]
    taken = 0
    for chosen, game, sentence in games(GAME, side_capture):
        for picture, side in [(each.swapcase() if side else each, side) for each in pictures for side in (0, 1)]:
            board = board_of(game, picture, side)
            for move in board.available_moves():
                pieces = pieces_in(picture)
                pieces[move.to_square] = pieces.pop(move.from_square)

                def helps(square, pieces=pieces, side=side, chosen=chosen):
                    if square[0] not in "abcd" or square[1:] not in list("1234"):
                        return bool(chosen["rim"])
                    letter = pieces.get(square, "")
                    return bool(letter) and letter.islower() == side and is_one_of(chosen["pieces"], letter)

                around, expected = ((1, 0), (-1, 0), (0, 1), (0, -1)), dict(pieces)
                for x, y in around if helps(move.to_square) else ():
                    victim = pieces.get(square := shifted(move.to_square, x, y))
                    closers = [(x, y)] if chosen["method"] == "flanking" else around
                    is_prey = victim and victim.islower() != side and is_one_of(chosen["victims"], victim)
                    if is_prey and all(helps(shifted(square, *step)) for step in closers):
                        del expected[square]
                        taken += 1
                board.push_ignoring_endings(move)
                assert pieces_in(str(board)) == expected, (sentence, picture, move)
                board.pop()
    assert taken


def test_a_chosen_piece_may_not_be_left_in_check():
    picture = "x . . .\n. . . .\n. . . .\nW . X ."
    for chosen, game, _ in games(GAME, royalty):
        moves = moves_of(board_of(game, picture, 0))
        assert (("c1", "d2") in moves) == ("wise man" not in chosen["pieces"])  # it leaves the man open
        assert ("a1", "a4") in moves


def test_compulsory_capture_leaves_only_captures():
    for _, game, _ in games(GAME, compulsion):
        assert moves_of(board_of(game, BOARDS[0], 0)) == {("a1", "d4"), ("c2", "b3")}


def test_a_piece_is_placed_just_where_its_choices_say():
    empty = {f"{file}{rank}" for file in "abcd" for rank in range(1, 5)} - pieces_in(BOARDS[0]).keys()
    for chosen, game, sentence in games(GAME, placing):
        for side in (0, 1):
            drops = {
                (m.drop, m.to_square) for m in board_of(game, BOARDS[0], side, "[XWxw]").available_moves() if m.drop
            }
            allowed = [square for square in empty if not chosen["place"] or is_in(chosen["place"], square, side)]
            assert drops == {(LETTERS[name], square) for name in chosen["pieces"] for square in allowed}, sentence


@pytest.mark.parametrize("name", ["gala", "chess", "tablut", "xiangqi", "morris", "draughts", "shogi"])
@pytest.mark.slow
def test_the_first_choices_of_each_sort_load_in_a_variant_of_a_bundled_game(name):
    text = f"format: 2\nextends: {name}\n"
    rules = plain(text).rules
    builders = [restriction, side_capture, compulsion, royalty, placing, ending] + [promotion] * (len(rules.kinds) > 1)
    for builder in builders:
        sentences = builder(Form(rules, {}))
        new = with_sentences(text, plain(text), sentences)
        assert new.startswith(f"{text}\nadd:\n")
        assert sentences[-1].text in [rule.text for rule in getattr(load_text(new).rules, sentences[-1].section)]


@pytest.mark.slow
def test_no_choice_is_offered_that_the_game_s_other_rules_would_refuse():
    flanking = GAME + "captures:\n  pincer: ox captures by flanking\n"
    promoted = [chosen for chosen, *_ in games(flanking, promotion, list, player="", duty="becomes")]
    assert {chosen["piece"] for chosen in promoted if chosen["when"] == "capturing"} == {"wise man"}
    removing = GAME + "turns:\n  raid: an ox that reaches the last rank removes an enemy ox\n"
    assert {chosen["when"] for chosen, *_ in games(removing, restriction, list, deed="captures")} == {""}


def test_a_win_is_tested_before_the_draws_and_a_removed_rule_leaves_no_trace():
    text = GAME + "endings:\n  stuck: draw if no legal move  # rare\n"
    won = with_sentences(text, plain(text), ending(Form(plain(text).rules, {"fact": "all taken"})))
    assert board_of(load_text(won), RESULTS[-2], 1).result() == "1-0"
    assert without_rule(won, load_text(won), "endings", "all taken") == text
    assert [rule.name for rule in load_text(without_rule(won, load_text(won), "endings", "stuck")).rules.endings] == [
        "all taken"
    ]
