"""Bad files with the place of their problem marked «like this»."""

import re
from dataclasses import dataclass, field
from textwrap import dedent, indent

from interpreter.checking import check

SMALL = """\
format: 1
board: {files: 6, ranks: 6}
zones:
  pond: c3:d4
  home: {white: a1:f2, black: a5:f6}
lines:
  shore: between pond and outside pond
pieces:
  chief:
    letter: C
    moves:
      walk: step in any direction
  guard:
    letter: G
    moves:
      march: slide orthogonally
setup:
  white: {chief: c1, guard: a1 f1}
  black: {chief: c6, guard: a6 f6}
restrictions:
  wading: chief captures only when crossing the shore or from home
endings:
  chief taken: loss if no own chief
  stuck: draw if no legal move
"""


@dataclass
class Case:
    """`text` is saved as bad.yaml, beside small.yaml and any `others`. `says` is in the message, `hint` in the hint."""

    text: str
    says: str
    hint: str = ""
    severity: str = "error"
    others: dict[str, str] = field(default_factory=dict)
    answers: str = ""
    alone: bool = True  # no other problem follows from it

    def __post_init__(self):
        self.text = dedent(self.text).lstrip("\n")

    @property
    def files(self):
        return {"small.yaml": SMALL, "bad.yaml": self.text, **self.others}

    def marked(self):
        """The file, line and column of the mark, and the text that it holds."""
        name, text = next((name, text) for name, text in self.files.items() if "«" in text)
        before = text.partition("«")[0]
        return name, before.count("\n") + 1, len(before.rpartition("\n")[2]) + 1, re.search("«(.*)»", text)[1]

    def problems(self, folder):
        for name, text in self.files.items():
            (folder / name).write_bytes(re.sub("[«»]", "", text).encode(errors="surrogateescape"))
        return check(f"{folder / 'bad.yaml'}{self.answers}").problems


def variant(text):
    return "format: 1\nextends: small\n" + dedent(text).lstrip("\n")


def edited(old, new):
    assert old in SMALL
    return SMALL.replace(old, new, 1)


def added(section, line):
    return variant(f"add:\n  {section}:\n{indent(dedent(line), '    ')}\n")


def move(sentence):
    return variant(f"add:\n  pieces:\n    guard:\n      moves:\n        extra: {sentence}\n")


def rule(section, sentence):
    return added(section, f"extra: {sentence}")


def example(body):
    return variant(f"examples:\n  trial:\n{indent(dedent(body), '    ')}\n")


def numbered(template, count):
    return "".join(template.replace("#", str(number)) for number in range(count))
