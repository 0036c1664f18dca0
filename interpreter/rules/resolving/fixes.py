"""Writing an offered sentence into the text of a rule file."""

import re

from interpreter.problems import Fix
from interpreter.rules.resolving.flatten import quoted


def with_fix(text: str, fix: Fix) -> str:
    """The text with that one sentence replaced. Every other character stays as it is."""
    starts = [0, *(line_end.end() for line_end in re.finditer("\n", text))]
    start, end = (starts[line] + column for line, column in (fix.start, fix.end))
    end = start + len(text[start:end].rstrip())  # a folded text takes in the line ends after it
    written = quoted(fix.sentence)
    # Between braces a comma would end the sentence.
    if "," in written and not written.startswith('"') and text.count("{", 0, start) > text.count("}", 0, start):
        written = f'"{written}"'
    return text[:start] + written + text[end:]
