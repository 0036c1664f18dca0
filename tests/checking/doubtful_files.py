"""Files that load, with a rule that is probably not meant or an example that does not hold."""

from functools import partial

from tests.checking.cases import SMALL, Case, added, edited, example, variant

Warned = partial(Case, severity="warning")
Noted = partial(Case, severity="note")


def marked_move(sentence, more=""):
    return variant(f"add:\n  pieces:\n    guard:\n      moves:\n        «extra»: {sentence}\n{more}")


def marked_rule(section, sentence):
    return added(section, f"«extra»: {sentence}")


WITH_EXAMPLE = SMALL + "examples:\n  far:\n    position: white guard a1\n    legal: «a1a5»\n"

WARNINGS = [
    Warned(marked_move("from the pond, step left from home"), "can never happen: there is no square"),
    Warned(
        marked_move("from the pond, step diagonally", "  restrictions: {dry: guard never enters pond}"), "never gets"
    ),
    Warned(marked_move("leap 6 by 1"), "'extra' can never happen: it has no path on this board"),
    Warned(marked_move("step left if at least 3 own guards"), "what it asks for is never so"),
    Warned(marked_move("from the pond, step left as its first move"), "what it asks for is never so"),
    Warned(marked_move("step diagonally to capture a chief in passing"), "what it asks for is never so"),
    Warned(
        marked_move("step diagonally", "  restrictions: {x: guard never moves diagonally}"), "restrictions forbid it"
    ),
    Warned(edited("march: slide", "«capture»: slide"), "can also be made without capturing", "'to capture'"),
    Warned(edited("letter: G", "letter: G\n    «way»: diagonally"), "No move of the piece 'guard' uses this 'way'"),
    Warned(
        "format: 2\nextends: chess\ndrop: [examples]\nadd: {endings: {«race»: win if an own pawn is on own rank 8}}\n",
        "can never hold",
        "a pawn that gets there becomes another piece",
    ),
    Warned(
        "format: 2\nextends: chess\ndrop: [examples]\nreplace: {«stalemate»: black wins if black cannot move}\n",
        "No ending says what follows if there is no move for White",
    ),
    Warned(marked_rule("promotions", "guard becomes a guard on the last rank"), "promotion 'extra' can never happen"),
    Warned(marked_rule("captures", "guard captures a chief on a1 by flanking"), "capture 'extra' can never happen"),
    Warned(marked_rule("restrictions", "guard never captures with one diagonal step"), "'extra' forbids nothing"),
    Warned(marked_rule("restrictions", "chief never moves more than 1 square"), "forbids nothing"),
    Warned(marked_rule("restrictions", "guard never moves while at least 2 enemy chiefs"), "forbids nothing"),
    Warned(edited("  home:", "  «moat»: {rule: pond - pond, note: Dry.}\n  home:"), "The zone 'moat' has no squares"),
    Warned(marked_rule("zones", "a1"), "No rule uses the zone 'extra'", "note:"),
    Warned(marked_rule("lines", "between a1 and a2"), "No rule uses the line 'extra'"),
    Warned(marked_rule("patterns", "{hop: leap 2 by 1}"), "No rule uses the pattern 'extra'", "like:"),
    Warned(marked_rule("memories", "guard remembers if it ever moved"), "No rule uses the memory 'extra'"),
    Warned(marked_rule("pieces", "{letter: X, like: guard}"), "The piece 'extra' is never on the board"),
    Warned(
        edited("  guard:\n    letter: G\n    moves:\n      march: slide orthogonally", "  «guard»:\n    letter: G"),
        "has no moves",
    ),
    Warned(marked_rule("endings", "win if an own guard is at home"), "'extra' holds at the start"),
    Warned(marked_rule("endings", "win if at least 2 own chiefs in the pond"), "'extra' can never hold"),
    Warned(marked_rule("endings", "win if no own guard and an own guard is in the pond"), "can never hold"),
    Warned(marked_rule("endings", "win if at least 2 own guards on c3"), "can never hold"),
    Warned(marked_rule("endings", "loss if in check"), "can never hold"),
    Warned(marked_rule("endings", "draw if no legal move and no own guard"), "'stuck' holds too", "before: stuck"),
    Warned(marked_rule("endings", "win if no enemy piece"), "never decides a game: 'chief taken' holds too"),
    Warned("«»" + SMALL.partition("endings:")[0], "no endings"),
    Warned(
        edited("setup:", "«setup»:").replace("white: {chief: c1, guard: a1 f1}", "white: {}").partition("restr")[0]
        + "endings: {stuck: draw if no legal move}",
        "White has no move at the start",
        alone=False,
    ),
    Warned(
        marked_move("for white, leap 2 by 1"), "by 'extra', White's guard has a1-b3, and Black's does not have a6-b4"
    ),
    Warned(marked_move("leap 2 squares north"), "the sides' moves differ"),
    Warned(marked_move("from rank 2, leap 2 squares forward"), "the sides' moves differ"),
    Warned(
        "format: 1\nextends: gala\nreplace:\n  «king's leap»: for white, leap anywhere, from the centre\n",
        "White's king has e5-",
        alone=False,
    ),
    Warned(
        variant("add:\n  restrictions:\n    pious: black guard never captures\n"),
        "the sides' moves differ",
        others={"small.yaml": edited("march", "«march»")},
    ),
]

EXAMPLES = [
    Case(example("legal: a1a2 «a1b2»"), "The example 'trial' does not hold: a1b2 is not legal", "guard"),
    Case(example("illegal: [a1b2, «a1a5»]"), "does not hold: a1a5 is legal", "march"),
    Case(example("after: a1a2 «a2a3»\nlegal: a1a2"), "a2a3 cannot be played", "Black"),
    Case(example("reaches: {«c1»: b1 d1 b2 c2 c3}"), "the chief on c1 does not reach c3 and also reaches d2"),
    Case(variant("examples:\n  «trial»: {result: white wins}"), "is unfinished, not won by White", "No ending holds"),
    Case(variant("examples:\n  «trial»: {position: white chief a1, result: draw}"), "is won by White", "'chief taken'"),
    Case(variant("examples:\n  «trial»: {check: yes}"), "White is not in check"),
    Case(variant("examples:\n  «trial»: {position: white chief a1}"), "does not say what must be so"),
    Case(example("check: «perhaps»"), "'perhaps' is not allowed for 'check'", "yes, no"),
    Noted(example("legal: " + "a1b2 " * 49 + "«a1b2» a1b2"), "at the limit of 50 problems", alone=False),
    Case(example("illegal: «a1a9»"), "a9 is off the board"),
    Case(example("illegal: «a6a5»"), "The piece on a6 is not of the player to move"),
    Case(example("legal: «a1a9»"), "a1a9 is not legal", "a9"),
    Case(example("illegal: «b2b3»"), "No piece stands on b2"),
    Case(example("reaches: {«b2»: nothing}"), "No piece stands on b2"),
    Case(example("reaches: {«a6»: nothing}"), "not of the player to move", "turn: Black"),
    Case(example("illegal: «sideways»"), "'sideways' is not a move"),
    Case(example("position: white guard a1 c1\nlegal: «Gb1»"), "could be a1b1 or c1b1"),
    Case(example("position: «guard» a1\nlegal: a1a2"), "Whose piece is this?"),
    Case(example("position: white guard a1, chief «a1»\nlegal: a1a2"), "Two pieces stand on a1"),
    Case(example("position: 6/6/6/6/6/«X»5 w\nlegal: a1a2"), "'X' is not a piece"),
    Noted(
        variant("replace: {march: step orthogonally}"),
        "This variant changes the example 'far': a1a5 is not legal",
        others={"small.yaml": WITH_EXAMPLE},
    ),
    Noted(
        variant("drop: guard"),
        "changes the example 'far', which no longer fits: 'guard' is not a known piece",
        others={"small.yaml": WITH_EXAMPLE.replace("«a1a5»", "a1a5").replace("white guard", "white «guard»")},
    ),
    Noted(
        WITH_EXAMPLE
        + "questions:\n  q: {asks: Q, answers: {a: {means: A}, b: {means: B, replace: {march: step forward}}}}",
        "These answers change the example 'far'",
        answers="+q=b",
    ),
]

CASES = [*WARNINGS, *EXAMPLES]
