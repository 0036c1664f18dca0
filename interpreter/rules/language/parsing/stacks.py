"""Stepping the parser by hand. A stack of states stands for all that has been read so far."""

from collections.abc import Iterator
from functools import lru_cache

from interpreter.rules.language.parsing.automaton import END
from interpreter.rules.language.parsing.grammar import FILLER, automaton, terminals_for
from interpreter.rules.language.parsing.known_pieces import known_names
from interpreter.rules.language.parsing.words import Vocabulary, Word

Stack = tuple[int, ...]
Step = tuple[Stack, tuple[int, ...]]  # a stack, and the rules that were finished on the way to it


def first_stack(family: str) -> Stack:
    return (automaton().starts[f"{family}_sentence"],)


@lru_cache(maxsize=1 << 15)
def steps(stack: Stack, terminal: str) -> tuple[Step, ...]:
    """Every way to take the terminal. A phrase that it can go on is tried before one that must end for it."""
    tables = automaton()
    found: dict[Stack, tuple[int, ...]] = {}
    waiting: list[Step] = [(stack, ())]
    seen = set()
    while waiting:
        stack, finished = waiting.pop()
        if stack in seen:
            continue
        seen.add(stack)
        if (state := tables.shifts[stack[-1]].get(terminal)) is not None:
            found.setdefault((*stack, state), finished)
        elif terminal == END and finished and (tables.starts.get(tables.heads[finished[-1]][0]),) == stack[:-1]:
            found.setdefault(stack, finished)  # the whole sentence stands alone on the stack
        for rule, followers in reversed(tables.reductions[stack[-1]]):
            if terminal in followers:
                name, length = tables.heads[rule]
                below = stack[: len(stack) - length]
                waiting.append(((*below, tables.shifts[below[-1]][name]), (*finished, rule)))
    return tuple(found.items())


@lru_cache(maxsize=1 << 10)
def next_terminals(stack: Stack) -> frozenset[str]:
    """Those that can be taken, with END if the sentence could stop here."""
    tables = automaton()
    found, seen = set[str](), set[Stack]()
    waiting = [stack]
    while waiting:
        top = waiting.pop()
        if top not in seen:
            seen.add(top)
            found.update(tables.shifts[top[-1]])
            for rule, _ in tables.reductions[top[-1]]:
                name, length = tables.heads[rule]
                below = top[: len(top) - length]
                waiting.append((*below, tables.shifts[below[-1]][name]))
    return frozenset(name for name in found if name.isupper()) | ({END} if steps(stack, END) else set())


def readings(words: list[Word], index: int, vocabulary: Vocabulary) -> Iterator[tuple[str, str, int]]:
    """What the word can be, names first: the terminal, its value, and how many words it takes."""
    for names in (vocabulary, known_names()):
        yield from ((name.terminal, name.key, length) for name, length in names.matches(words, index))
    word = words[index].text
    # Without its 'have', 'do not have to capture' would be 'not to capture'.
    is_needed = (
        word in ("has", "have") and index > 0 and words[index - 1].text.endswith(("not", "n't", "never", "longer"))
    )
    is_needed = is_needed and [after.text for after in words[index + 1 : index + 2]] == ["to"]
    yield from ((terminal, word, 1) for terminal in terminals_for(word) if not (is_needed and terminal == FILLER))


def after_asides(words: list[Word], index: int, family: str, vocabulary: Vocabulary) -> list[int]:
    """Where the sentence goes on if an aside starts at this word, after the longest one first."""
    starts = automaton().starts
    waiting: list[tuple[int, Stack]] = [
        (index, (starts[name],)) for name in ("aside", f"{family}_aside") if name in starts
    ]
    seen: set[tuple[int, Stack]] = set()
    while waiting:
        if (state := waiting.pop()) in seen:
            continue
        seen.add(state)
        at, stack = state
        for terminal, _, length in readings(words, at, vocabulary) if at < len(words) else ():
            if terminal == FILLER and at > index:
                waiting.append((at + 1, stack))
            waiting += [(at + length, after) for after, _ in steps(stack, terminal)]
    return sorted({at for at, stack in seen if steps(stack, END)}, reverse=True)
