"""Mistakes in the YAML, in a file's shape, and in how files and answers change each other."""

from tests.checking.cases import SMALL, Case, added, edited, numbered, variant

ASKING = (
    SMALL
    + """\
questions:
  pace:
    asks: How far?
    answers:
      far: {means: Any distance.}
      near:
        means: One square.
        replace:
          march: step orthogonally
  style:
    asks: Which way?
    answers:
      straight: {means: Along the lines.}
      slant:
        means: Diagonally.
        replace:
          march: slide diagonally
"""
)
HEIR = "format: 1\nextends: asking\n"
WITH_ASKING = {"others": {"asking.yaml": ASKING}}

YAML = [
    Case(edited("  pond", "«\t»pond"), "indented with a tab", "spaces"),
    Case(edited("pond: c3", "pond: «\x07»c3"), "control character here (U+0007)"),
    Case("format: 1\nname: L«\udce4»ufer\n", "not saved as UTF-8", "choose UTF-8"),
    Case("«»", "no 'key: value' lines", "format: 2"),
    Case("«just a sentence»", "no 'key: value' lines"),
    Case(SMALL + "---\n«»name: two", "second document", "Remove the '---'"),
    Case(edited("pond: c3:d4", "pond: «*water»"), "stands for something marked '&water'", "quotes"),
    Case(edited("pond: c3:d4", "pond: «!x c3:d4»"), "cannot start with '!'"),
    Case(SMALL + "about: «»!!python/object/apply:os.getcwd []\n", "cannot start with '!'", alone=False),
    Case(edited("  home:", "  «Pond»: a1\n  home:"), "'Pond' is given twice", "line 4"),
    Case(SMALL + "«endings»:\n  more: draw if no legal move\n", "'endings' is given twice", "line 22"),
    Case(SMALL + f"notes:\n  «{'x' * 81}»: y\n", "limit of 80 characters"),
    Case(edited("guard: a1 f1}", "guard: a1, «f1»}"), "'f1' has no ': '", "Put text that has commas in quotes"),
    Case(edited("{files: 6,", "{«files:6»,"), "'files:6' has no ': '", alone=False),
    Case(edited("  home:", "    «home»:"), "indented too far", "Line it up"),
    Case(edited("    letter: G", "    «letter:G»"), "no ': ' after its name", "a space after"),
    Case(edited("  stuck: draw", "  «»stuck draw"), "no ': ' after its name"),
    Case(edited("  guard:\n", " «»guard:\n"), "does not line up"),
    Case(SMALL + "about: a race«:» the first home wins\n", "':' cannot stand here", "quotes"),
    Case(SMALL + 'about: «"»never closed\n', "quote is never closed"),
    Case(edited("pond: c3", 'pond: «"»c3') + 'about: "a race"\n', "quote is never closed"),
    Case(edited("pond: c3", "pond: «'»c3") + "about: the chief's game\n", "quote is never closed"),
    Case(edited("{white: a1", '{white: «"»a1') + 'about: "a race"\n', "quote is never closed"),
    Case(edited("  pond:", "   «»pond:"), "does not line up", "indented by 3, and this file indents in steps of 2"),
    Case(edited("  chief:", "   «»chief:"), "does not line up", "indented by 3"),
    Case(edited("    letter: G", "     «»letter: G"), "does not line up", "indented by 5"),
    Case(edited("    letter: G", "   «»letter: G"), "does not line up", "indented by 3"),
    Case(edited("  stuck:", "   «»stuck:"), "does not line up", "indented by 3"),
    Case(edited("walk: step", "walk: it moves so«:» step"), "': ' starts another name", "use words or a comma"),
    Case(edited("walk: step", "walk: it moves\n        «like this»: step"), "indented too far", "put in quotes"),
    Case(variant("replace: {walk: it moves so«:» one step}"), "': ' starts another name", "quotes"),
    Case(
        variant("replace: {walk: from the pond, «step forward», then step left, to capture, march: step left}"),
        "The comma before it has ended the text of 'walk'",
        "Put text that has commas in quotes",
    ),
    Case(variant(f"replace: {{walk: step left, «{'then step left ' * 7}again»}}"), "has ended the text of 'walk'"),
    Case(
        variant("replace:\n  walk: step left\n«replace»:\n  march: step left\n"),
        "'replace' is given twice",
        "line 3. Move the lines under this one to there",
    ),
    Case(variant("drop: wading\n«drop»: stuck\n"), "'drop' is given twice", "drop: [one, two]"),
    Case(SMALL + 'about: "a «\\»q"\n', "no meaning inside double quotes"),
    Case(SMALL + "about: 'the chief'«»s game'\n", "Nothing may follow a closing quote", "double quotes"),
    Case(edited("{files: 6, ranks: 6}", "«{»files: 6, ranks: 6"), "'{' is not closed"),
    Case(SMALL + "players: «[»Red, Blue\n", "'[' is not closed"),
    Case(SMALL + "players: [Red, «,» Blue]\n", "missing before this"),
    Case(SMALL + "about: > «»a race\n", "Nothing may follow '>'"),
    Case(SMALL + "sources: «-» a book\n", "list cannot start here"),
    Case(f"«`»``yaml\n{SMALL}```\n", "left over from a web page"),
    Case(SMALL + "about: «@»home\n", "character cannot stand here", "quotes"),
]

SHAPE = [
    Case("format: «3»\nspells: {}\n", "in format 3, and this version of Gala reads formats up to 2", "Update"),
    Case(edited("format: 1", "format: «one»"), "'one' is not allowed for 'format'", "Write 'format: 2'"),
    Case(edited("format: 1\n", "«»"), "The file needs 'format'"),
    Case(edited("restrictions", "«restrictons»"), "cannot stand at the top level", "Did you mean 'restrictions'?"),
    Case(edited("letter: G", "«leter»: G"), "'leter' cannot stand under 'guard'", "Did you mean 'letter'?"),
    Case(edited("      march", "    «march»"), "cannot stand under 'guard'", "under 'moves'", alone=False),
    Case(edited("{files: 6, ranks: 6}", "«6x6»"), "'board' must be followed by", "{files: 8, ranks: 8}"),
    Case(edited("board: {files: 6, ranks: 6}", "«board»: {files: 6}"), "'board' needs 'ranks'"),
    Case(edited("files: 6", "files: «17»"), "'17' is not allowed for 'files'", "limit of 16"),
    Case(edited("letter: G", "letter: «R10»"), "'R10' is not allowed for 'letter'", "One letter"),
    Case(edited("march: slide orthogonally", "«march»:"), "'march' has nothing after it", "For example"),
    Case(SMALL + "players: «[White]»\n", "number of entries is not allowed for 'players'", "Two different names"),
    Case(SMALL + "players: [Red, «RED»]\n", "Both players have the same name"),
    Case(SMALL + "starts: «Red»\n", "'Red' is not a player", "white, black"),
    Case("«»format: 1\npieces: {}\nsetup: {}\n", "The file needs 'board'", "extends: gala"),
    Case("format: 1\nrules: small\n«lessons»: {}\n", "looks like a lesson file", ".lessons.yaml"),
    Case(edited("letter: G", "letter: «c»"), "'guard' and 'chief' both have the letter C", "Free letters: A B D"),
    Case(edited("  guard:\n    letter: G\n", "  «guard»:\n"), "'guard' needs 'letter'"),
    Case(edited("letter: G", "letter: G\n    picture: «towre»"), "no picture called 'towre'", "Did you mean 'tower'?"),
    Case(edited("letter: G", "letter: G\n    symbol: {«red»: X}"), "'red' is not a player"),
    Case(added("zones", "«b2»: a1"), "'b2' cannot be a name"),
    Case(added("patterns", "«guard»: {hop: step forward}"), "both a pattern and a piece"),
    Case(edited("march: slide orthogonally", "«march»: {note: Slowly.}"), "'march' needs 'rule'"),
    Case(
        edited("march: slide orthogonally", "«fast»:\n        march: slide orthogonally"), "'fast' is not", "says where"
    ),
    Case(edited("march:", "«in the pond»:"), "only this move's name", "Start its sentence with 'in the pond,'"),
    Case(edited("march:", "«White»:"), "only this move's name", "'for White,'"),
    Case(edited("letter: G", "letter: G\n    like: «guard»"), "move like each other in a circle: guard → guard"),
    Case(edited("pond: c3:d4", "«pond»: marsh\n  marsh: board - pond"), "in a circle: pond → marsh → pond"),
    Case(edited("pond: c3:d4", "«pond»: {white: c3}"), "'pond' needs squares for each player"),
    Case(edited("ranks: 6}", "ranks: 6, holes: «board»}"), "some of the squares, but not all"),
    Case(edited("ranks: 6}", "ranks: 6, holes: f1}").replace("a1 f1", "a1 «f1»"), "f1 is a hole"),
    Case(edited("guard: a1 f1", "guard: a1 «C1»"), "Two pieces start on c1", "white chief is there"),
    Case(edited("guard: a1 f1", "guard: a1 f1 «a1»"), "Two pieces start on a1", "twice"),
    Case(edited("guard: a1 f1", "guard: «[a1, f1]»"), "'guard' must be followed by text", "without [ ]"),
    Case(edited("guard: a6 f6", "guard: «last rank»"), "Two pieces start on a1", "'first rank'"),
    Case(edited("guard: a1 f1", "guard: a1 «g1»"), "g1 is off the board", "a1 to f6"),
    Case(edited("guard: a1 f1", "«gaurd»: a1 f1"), "'gaurd' is not a known piece", "Did you mean 'guard'?"),
    Case(edited("  white: {chief", "  «whtie»: {chief"), "'whtie' is not a player", "Did you mean 'white'?"),
    Case(added("endings", "new: {rule: draw if no guard, before: «stuk»}"), "no other ending called 'stuk'", "'stuck'"),
    Case(
        added("endings", "a: {rule: draw if no guard, before: «b»}\nb: {rule: draw if no chief, before: a}"),
        "in a circle",
    ),
    Case(
        added(
            "endings",
            "a: draw if 9 moves each without a capture\n«b»: draw if 20 moves each without a capture or a guard move",
        ),
        "one move clock",
    ),
]

VARIANTS = [
    Case("format: 1\nextends: «glaa»\n", "no game or rule file called 'glaa'", "Did you mean 'gala'?"),
    Case("format: 1\nextends: «notes.txt»\n", "not named like a rule file", others={"notes.txt": SMALL}),
    Case("format: 1\n«extend»: gala\ndrop: [roam]\n", "cannot stand at the top level", "'extends'"),
    Case("format: 1\nextends: «bad»\n", "in a circle: bad.yaml → bad.yaml"),
    Case("format: 1\nextends: b\n", "bad.yaml → b.yaml → bad.yaml", others={"b.yaml": "format: 1\nextends: «bad»\n"}),
    Case("format: 1\n«drop»: [march]\n", "this file extends nothing", "extends: gala"),
    Case(variant("«zones»:\n  pond: a1\n"), "must say what happens to the inherited rules", "under 'add:'"),
    Case(variant("drop: [stuck, «marsh»]"), "have nothing called 'marsh'", "Did you mean 'march'?"),
    Case(variant("drop: stuck, «flying»"), "have nothing called 'flying'", "gala rules"),
    Case(variant("replace:\n  guard:\n    «walk»: step forward\n"), "The inherited 'guard' has nothing called 'walk'"),
    Case(
        "format: 1\nextends: gala\nreplace:\n  rook: {«glide»: step forward}\n", "nothing called 'glide'", "'officer'"
    ),
    Case(variant("replace:\n  «letter»: X\n"), "Several things are called 'letter'", "'pieces / chief / letter' or"),
    Case(variant("replace:\n  march: step forward\n  «guard / march»: step left\n"), "'march' is replaced twice"),
    Case(variant("replace:\n  guard: «step forward»\n"), "'guard' must be followed by"),
    Case(added("zones", "«pond»: a1"), "'pond' exists already", "small.yaml:4:3"),
    Case(added("pieces", "«gaurd»:\n  moves: {hop: leap 2 by 1}"), "'gaurd' needs 'letter'", "Did you mean 'guard'?"),
    Case(
        variant("drop: shore"),
        "'shore' is not a known line",
        "name it under 'replace:' or 'drop:'",
        others={"small.yaml": edited("crossing the shore", "crossing the «shore»")},
    ),
    Case(
        variant(""),
        "'orthogonaly' is not a known",
        "Did you mean 'orthogonally'?",
        others={"small.yaml": edited("slide orthogonally", ">\n        slide\n        «orthogonaly»")},
    ),
]

QUESTIONS = [
    Case(HEIR + "answers:\n  «pase»: near\n", "no question 'pase'", "Choose from: pace, style", **WITH_ASKING),
    Case(HEIR + "answers:\n  pace: «nearby»\n", "not an answer to 'pace'", "Choose from: far, near", **WITH_ASKING),
    Case("format: 1\nextends: asking+pace=«fast»\n", "'fast' is not an answer to 'pace'", **WITH_ASKING),
    Case("format: 1\nextends: asking+pace«»\n", "'pace' needs '=' and an answer", "far, near", **WITH_ASKING),
    Case("format: 1\nextends: asking+pace=near\nanswers: {pace: «far»}\n", "answered twice", **WITH_ASKING),
    *(
        Case(
            HEIR + f"answers: {answers}\n",
            "'pace=near' and 'style=slant' change 'march' in different ways",
            "asking.yaml:33:11",
            others={"asking.yaml": ASKING.replace("march: slide diag", "«march»: slide diag")},
        )
        for answers in ("{pace: near, style: slant}", "{style: slant, pace: near}")
    ),
    Case(
        "format: 1\nextends: closing\nanswers: {«pace»: near}\n",
        "The question 'pace' is closed",
        "closing.yaml:3:13",
        others={"asking.yaml": ASKING, "closing.yaml": HEIR + "questions: {pace: closed}\n"},
    ),
    Case(
        "format: 1\nextends: own\nanswers: {pace: «near»}\n",
        "'pace=near' changes 'march', which these rules already change",
        others={"asking.yaml": ASKING, "own.yaml": HEIR + "replace: {march: step forward}\n"},
    ),
    Case(HEIR + "answers: {pace: «near»}\nreplace: {march: step forward}\n", "already change", **WITH_ASKING),
    Case(HEIR + "questions: {«pase»: closed}\n", "no inherited question 'pase' to close", "'pace'", **WITH_ASKING),
    Case(
        HEIR + "questions:\n  «pace»: {asks: Again, answers: {a: {means: A}, b: {means: B}}}\n",
        "The question 'pace' exists already",
        **WITH_ASKING,
    ),
    Case(ASKING.replace("near:", "«a+b»:"), "cannot hold '+' or '='"),
    Case(
        ASKING.replace("far: {means: Any distance.}", "«far»: {means: Any, drop: stuck}"), "first answer is the default"
    ),
    Case(ASKING.replace("march: step", "«marsh»: step"), "nothing called 'marsh'"),
    Case(ASKING.replace("step orthogonally", "step «ortogonally»"), "With pace=near: 'ortogonally' is not a known"),
    Case(
        ASKING.replace("march: step orthogonally", "«march»: leap 9 by 9"),
        "With pace=near: The move 'march' can never happen",
        severity="warning",
    ),
]

_CHAIN = {f"c{n}.yaml": f"format: 1\nextends: {'«c10»' if n == 9 else f'c{n + 1}'}\n" for n in range(11)}
_SOURCES = "sources: [" + "a, " * 11_000 + "a]\n"
_LONG_ZONE = "  z#: " + "a1 " * 290 + "\n"
_ANSWER = "      a#: {means: x}\n"

LIMITS = [
    Case("«»" + SMALL + "#" * 256 * 1024, "larger than the limit of 256 KB"),
    Case("notes: " + "[" * 20 + "«[»" + "]" * 21, "nested deeper than the limit of 20"),
    Case("a: &a [" + "x, " * 9000 + "]\nb: [*a, «*a»]", "limit of 20,000 values", "alias"),
    Case(
        variant(_SOURCES), "this file passes the limit of 20,000 values", others={"small.yaml": "«»" + SMALL + _SOURCES}
    ),
    Case("format: 1\nextends: c0\n", "deeper than the limit of 10 files", others=_CHAIN | {"c10.yaml": SMALL}),
    Case(f"format: 1\nextends: «{'a' * 4001}»\n", "limit of 4,000 characters"),
    Case(edited("pond: c3:d4", f"pond: «{'a1 ' * 300}a1»"), "limit of 300 words"),
    Case(edited("pond: c3:d4", f"pond: {'(' * 10}«(»a1{')' * 11}"), "nested deeper than the limit of 10"),
    Case(edited("slide orthogonally", "step left, then " * 12 + "«step left»"), "limit of 12 legs"),
    Case(added("pieces", numbered("p#x: {}\n", 24) + "«last»: {}"), "limit of 26 pieces"),
    Case(edited("      march", numbered("      m#: step left\n", 499) + "      «march»"), "limit of 500 moves"),
    Case("«»" + variant("drop: " + "a, " * 1000 + "a"), "limit of 1,000 lines under"),
    Case(SMALL + "«questions»:\n  q:\n    asks: x\n    answers:\n" + numbered(_ANSWER, 201), "limit of 200 answers"),
    Case("«»" + edited("letter: G", "letter: G\n    note: " + "x" * 170_000), "limit of 160 KB"),
    Case(
        edited("zones:\n", "zones:\n" + numbered(_LONG_ZONE.replace("z#", "z#x"), 51) + f"  last: «{'a1 ' * 289}a1»\n"),
        "limit of 30,000 words to read",
    ),
    Case(
        SMALL + numbered("k#: x\n", 49) + "«last»: x\nmore: x\n",
        "stopped here, at the limit of 50 problems",
        severity="note",
        alone=False,
    ),
    Case(
        edited("march: slide orthogonally", "«march»: " + ", then ".join(["slide in any direction"] * 6)),
        "the move tables pass the limit",
        "Shorten a leg",
    ),
]

CASES = [*YAML, *SHAPE, *VARIANTS, *QUESTIONS, *LIMITS]
