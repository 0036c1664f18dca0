"""Hints for words that come naturally to an author and that the language has another way to say."""

import re

# The families of sentence; the words from the one where reading stopped; the hint.
_ADVICE = (
    ("move", r"(like|as) .*", "To give a piece another's moves, write 'like: NAME' beside its 'letter:'."),
    (
        "move way",
        r"(and|plus) (orth|diag|vert|hori|forw|back|side|left|right|north|south|east|west).*",
        "Write 'or' between directions.",
    ),
    (
        "move",
        r"(and|or) (may |can |maybe )?(step|slide|leap|jump|hop|move)s?( .*)?",
        "Write 'then' for a further leg of the same move. Another move gets a line of its own.",
    ),
    (
        "move way",
        r"(up|upwards?|down|downwards?|ahead|back)( (?!to [0-9]).*)?",
        "Write 'forward' or 'backward' as the player sees it, or 'north' or 'south'.",
    ),
    ("move way", r"(everywhere|around|adjacent|neighbou?r\w*)( .*)?", "Write 'in any direction'."),
    (
        "move",
        r"(and |but )?(only )?(captur|tak)\w*( .*)?",
        "A move may capture unless it says 'without capturing'. Write 'to capture' if it must.",
    ),
    ("move", r"(never|not|cannot|can't) (captur|tak).*", "Write 'without capturing'."),
    (
        "move",
        r"(in|on|at|inside) .*",
        "Write 'from ZONE' for where the move starts, 'within ZONE' or 'into ZONE' for where it goes.",
    ),
    (
        "move",
        r"(through|over|pieces?|jumping|leaping|hopping)( .*)?",
        "A 'leap' passes over anything. A 'hop' needs a piece to pass: hop orthogonally, then step straight.",
    ),
    ("move", r"squares?( .*)?", "Say how many: '1 square', 'up to 3 squares' or 'any number of squares'."),
    ("move", r"(twice|thrice|once)( .*)?", "Write '2 squares', or 'up to 2 squares'. For a leap, write '2 times'."),
    ("move", r"(l|l-shape\w*|[0-9]+x[0-9]+)( .*)?", "Write a crooked leap by its two sides: 'leap 2 by 1'."),
    ("move", r"(swap|exchange|push|pull|drop|pass)\w*( .*)?", "A move can only step, slide, leap, hop or zigzag."),
    (
        "zone origin placement",
        r"(to|through|until|\.) (\. )*[a-p][0-9]+( .*)?",
        "Write a block of squares with a colon: a1:d4.",
    ),
    (
        "zone origin move promotion ending restriction",
        r"(second|third|fourth|fifth|sixth|seventh|eighth|back|home|far|[0-9]+(st|nd|rd|th)) r.*",
        "Write 'own rank 2' or 'the last rank', as the player counts, or 'rank 2' as on the board.",
    ),
    ("ending", r"(checkmate|mate)d?( .*)?", "Write 'loss if no legal move and in check'."),
    ("ending", r"stalemated?( .*)?", "Write 'no legal move'."),
    (
        "ending",
        r"(captured|taken|lost|dead|dies|gone|captures?)( .*)?",
        "Count what is left: 'no enemy PIECE', or 'fewer than 2 own PIECE'.",
    ),
    ("ending", r"(check|threatened|attacked)( .*)?", "Write 'if in check' or 'if the enemy is in check'."),
    ("ending", r"both .*", "Write 'at least 2' or 'all'."),
    (
        "ending restriction move",
        r"(i|you|my|your|our|his|her|player|player's|friendly)( .*)?",
        "Write 'own' for the player whom the rule is about, and 'enemy' for the other.",
    ),
    (
        "restriction",
        r"must .*",
        "A restriction says what may not happen. For forced captures, write 'capturing is compulsory'.",
    ),
    (
        "restriction",
        r"(after|crossed|until|before) .*",
        "Write 'when crossing LINE' for this move. For an earlier one, use a zone or a memory.",
    ),
    ("restriction", r"(into |in )?check( .*)?", "Write 'no move may leave the own PIECE in check'."),
    (
        "restriction",
        r"(and|or) (never|not|cannot|captures?|moves?|enters?|leaves?|crosses)( .*)?",
        "Give each restriction a line of its own.",
    ),
    (
        "move zone line like way origin restriction capture promotion memory call ending placement",
        r"[“”„«»\"].*",
        "Leave out the quotation marks.",
    ),
)


def advice_for(family: str, rest: list[str]) -> str:
    text = " ".join(rest[:6])
    return next((hint for where, words, hint in _ADVICE if family in where.split() and re.fullmatch(words, text)), "")
