"""The words that format 1 knew. A sentence with any other had no meaning there that must be kept."""

import re

from interpreter.rules.language.parsing.words import split_words
from interpreter.rules.language.reader import Reader

_WORDS = """
    able across adjacent afar after again against all along also an and another any anywhere are as at attack attacked
    attacks avoiding backward backwards be become becomes between board bringing but by can can't cannot captor's
    capture captured capturer's captures capturing check checkmate close closes closing column columns complete
    completes completing compulsory cross crosses crossing dark degree degrees diagonal diagonally direction directions
    distance do does draw draws dropped each east edge edges eight either eleven empty end ends enemy enemy's enter
    entering enters ever every exactly except fewer file files first five flanking for form forming forms forward
    forwards four from gave give given gives giving go goes hand has have her his hop hopped hops horizontal
    horizontally if in inside into is it its jump jumps just landing lands last leap leaps least leave leaves left legal
    less light line lines lose loses loss make makes making mandatory many mate may maybe minus more most move moved
    moves must neither never next nine no north north-east north-west northeast northwest not number obligatory occurred
    occurs of on once one only onto onward onwards open opponent opponent's opposing optionally or orthogonal
    orthogonally other outside outward outwards over own pass passes passing piece pieces placed player plus point
    points position possible promote promoted promotes rank ranks reach reached reaches reaching remain remaining
    remains remember remembers remove removed removes repeatedly right rim row rows same sandwiching seven side sideways
    since six slide slides south south-east south-west southeast southwest square squares stand standing stands starting
    stay stays step steps straight surrounding take taken takes taking ten than that the their them then there they
    threatened three through time times to turn turning turns twelve two unless unpromoted until up upon vertical
    vertically was way west when whether which while who win wins with within without you your zero zigzag zigzags
"""


def may_be_of_format_1(reader: Reader) -> bool:
    """False if the sentence has a word, other than a name of the file, that format 1 did not know."""
    words, known = split_words(reader.node.value), set(_WORDS.split())
    in_names = 0
    for index, word in enumerate(words):
        in_names = max([in_names, *(index + length for _, length in reader.scope.vocabulary.matches(words, index))])
        if index >= in_names and re.fullmatch(r"[a-z'-]{2,}", word.text) and word.text not in known:
            return False
    return True
