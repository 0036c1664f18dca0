"""Plain sentences of each family, to show as examples and to take words from when a sentence is mended."""

from interpreter.rules.language.parsing.words import Vocabulary

_MODELS = {
    "zone": ["a1:d4 + g1:j4 - b2", "the first 2 ranks", "the squares of the edge"],
    "line": ["between ZONE and ZONE"],
    "like": ["PIECE and PIECE"],
    "way": ["diagonally forward"],
    "origin": ["in ZONE"],
    "move": [
        "slide up to 3 squares diagonally, then maybe step orthogonally",
        "moves one square forward to an empty square",
        "slides in any direction without capturing",
        "jumps 2 squares sideways or backward to capture",
    ],
    "restriction": [
        "PIECE never captures PIECE",
        "PIECE may not enter ZONE",
        "only PIECE may end a move in ZONE",
        "PIECE cannot be captured by PIECE",
        "PIECE must not leave ZONE",
    ],
    "capture": ["PIECE captures by flanking orthogonally", "PIECE captures PIECE by surrounding"],
    "promotion": ["PIECE becomes PIECE on the last rank", "PIECE may become PIECE on reaching ZONE"],
    "memory": ["PIECE remembers if its last move was across LINE"],
    "call": ["when PIECE is threatened"],
    "ending": [
        "win if at least 2 own PIECE in ZONE",
        "a player loses if no own PIECE is left",
        "a player wins when an own PIECE reaches the last rank",
        "draw if the same position occurs 3 times",
        "draw if 50 moves each without a capture",
    ],
    "setup": ["a1:d4 + g1:j4 - b2"],
    "joins": ["a1-d1-d4, orthogonally within e5:g7"],
    "row": ["3 PIECE in a row"],
    "hand": ["PIECE may be dropped on any empty square", "a captured PIECE goes into the capturer's hand"],
    "turn": ["a piece that captures must go on capturing", "a player who closes a ROW removes an enemy PIECE"],
    "placement": ["white PIECE e5, black PIECE a1 b2"],
}


def model_sentences(family: str, vocabulary: Vocabulary) -> list[str]:
    """With this file's own names in them, as far as it has enough."""

    def filled(model: str) -> str:
        unused = {word: vocabulary.keys(word) for word in model.split() if word.isupper()}
        return " ".join(unused[word].pop(0) if unused.get(word) else word for word in model.split())

    return list(map(filled, _MODELS[family]))


def model_words(family: str) -> list[str]:
    """The words that sentences of the family most often need."""
    words = (word.strip(",") for model in _MODELS[family] for word in model.split())
    return list(dict.fromkeys(word for word in words if word.isalpha() and word.islower()))
