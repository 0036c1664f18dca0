"""Sentences made at random from the grammar itself."""

from functools import cache

from interpreter.rules.language.parsing.grammar import automaton, spellings


@cache
def grammar_rules():
    return [automaton().rule(number) for number in range(len(automaton().heads))]


@cache
def expansions():
    found = {}
    for rule in grammar_rules():
        found.setdefault(str(rule.origin.name), []).append([str(symbol.name) for symbol in rule.expansion])
    return found


@cache
def _heights():
    """By symbol, how deep its shallowest derivation goes."""
    heights = {}
    while len(heights) < len(expansions()):
        done = set(heights) | {s for c in expansions().values() for e in c for s in e if s.isupper()}
        height = max(heights.values(), default=0) + 1
        ready = (name for name, choices in expansions().items() if any(done.issuperset(e) for e in choices))
        heights = dict.fromkeys(ready, height) | heights
    return heights


def random_words(symbol, rng, names, depth=0):
    """`names` gives the words for terminals such as PIECE and NUMBER."""
    if symbol not in expansions():
        return [rng.choice(names.get(symbol) or spellings(symbol))]
    # Shorter forms are likelier, and deep down they are all that is left.
    choices = rng.choices(expansions()[symbol], k=1 + depth * depth // 6)
    chosen = min(choices, key=lambda parts: (max(_heights().get(part, 0) for part in parts) * (depth > 8), len(parts)))
    return [word for part in chosen for word in random_words(part, rng, names, depth + 1)]
