"""What stands around a rule. It can get a sentence refused, but never chooses among meanings: a stored game has
its rules without the files that they replaced."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from interpreter.rules.language.parsing.parser import Phrase
from interpreter.rules.language.reader import Reader

T = TypeVar("T")


class Neighbour(NamedTuple, Generic[T]):
    name: str
    reader: Reader
    phrase: Phrase
    meaning: T


@dataclass(frozen=True)
class Surroundings(Generic[T]):
    """Other rules are read only when they are asked for, for the same side, and left out if they are faulty."""

    name: str  # of the rule itself
    others: Callable[[], list[Neighbour[T]]]  # in the same section
    replaced: Callable[[], Neighbour[T] | None]
