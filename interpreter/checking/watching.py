"""Noticing that a rule file, or one that it extends, has been saved."""

import time
from collections.abc import Iterator

from interpreter.checking.subject import Subject
from interpreter.problems import RuleError
from interpreter.resolving.layers import read_layers
from interpreter.resolving.shelf import Shelf

_PAUSE = 0.2  # seconds


def saves(spec: str) -> Iterator[None]:
    """Yields at once, and then after each change. Files are read by name, so it does not matter how an editor saves."""
    reported = latest = _contents(spec)
    yield
    while True:
        time.sleep(_PAUSE)
        before, latest = latest, _contents(spec)
        # A file that is being written or renamed looks different twice in a row.
        if before == latest != reported:
            reported = latest
            yield


def _contents(spec: str) -> list[str]:
    texts = []
    try:
        subject = Subject.named(spec, Shelf())
        texts.append(subject.text)
        return [layer.top.source.text for layer in read_layers(subject.text, subject.path, subject.shelf, [])]
    except RuleError as error:
        return [*texts, str(error)]
