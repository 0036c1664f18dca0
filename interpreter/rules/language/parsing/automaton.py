"""SLR tables for the grammar, with every choice kept where it leaves more than one."""

import pickle
import re
from dataclasses import dataclass
from itertools import product

from lark.common import ParserConf
from lark.grammar import Rule
from lark.lexer import PatternStr
from lark.load_grammar import load_grammar
from lark.parsers.lalr_analysis import LALR_Analyzer

END = "$END"

_PIECE_OF_PATTERN = re.compile(r"(?:\(([^()]*)\)|\\?(.))(\?)?")


@dataclass(frozen=True)
class Automaton:
    starts: dict[str, int]  # by the name of a sentence's rule
    shifts: list[dict[str, int]]  # by state: where each terminal or rule leads
    reductions: list[tuple[tuple[int, frozenset[str]], ...]]  # by state: rules, best first, and what may follow each
    heads: list[tuple[str, int]]  # by rule: its name, and how many parts it has
    pickled_rules: list[bytes]  # a file needs few of them, so each is unpacked when it is used
    spellings: dict[str, tuple[str, ...]]  # by terminal, in the order in which they are tried; the usual word first
    patterns: dict[str, str]  # for the terminals that also match numbers or squares
    terminals: dict[str, tuple[str, ...]]  # by word

    def rule(self, number: int) -> Rule:
        rule: Rule = pickle.loads(self.pickled_rules[number])
        return rule


def build_automaton(grammar: str) -> Automaton:
    starts = re.findall(r"(?m)^(\w+_sentence|\w*aside):", grammar)
    terminals, rules, _ = load_grammar(grammar, "grammar", [], False)[0].compile(starts, set())
    analysis = LALR_Analyzer(ParserConf(rules, {}, starts))
    analysis.compute_lr0_states()

    rules.sort(key=lambda rule: -(rule.options.priority or 0))
    numbers = {rule: number for number, rule in enumerate(rules)}
    states = {state: number for number, state in enumerate(analysis.lr0_itemsets)}
    # The parser backs up from a wrong reduction, so exact lookaheads would only cost time: most of the build's.
    followers = {head: frozenset(str(word.name) for word in analysis.FOLLOW[head]) for head in analysis.FOLLOW}
    reductions = []
    for state in states:
        finished = sorted(numbers[item.rule] for item in state.kernel if item.is_satisfied and item.rule in numbers)
        reductions.append(tuple((number, followers[rules[number].origin]) for number in finished))

    spellings: dict[str, tuple[str, ...]] = {}
    patterns = {}
    by_word: dict[str, tuple[str, ...]] = {}
    for terminal in sorted(terminals, key=lambda t: (-t.priority, _order(t.name, t.pattern))):
        name, written = str(terminal.name), terminal.pattern.value
        choices = re.findall(r"(?:\([^()]*\)|\\.|[^|])+", written)
        if isinstance(terminal.pattern, PatternStr):
            spellings[name] = (written,)
        else:
            spellings[name] = tuple(word for choice in choices if "[" not in choice for word in _spelt_out(choice))
        if open_ended := [choice for choice in choices if "[" in choice]:
            patterns[name] = "|".join(open_ended)
        by_word |= {word: (*by_word.get(word, ()), name) for word in spellings[name]}
    return Automaton(
        starts={name: states[state] for name, state in analysis.lr0_start_states.items()},
        shifts=[{str(symbol.name): states[to] for symbol, to in state.transitions.items()} for state in states],
        reductions=reductions,
        heads=[(str(rule.origin.name), len(rule.expansion)) for rule in rules],
        pickled_rules=[pickle.dumps(rule) for rule in rules],
        spellings=spellings,
        patterns=patterns,
        terminals=by_word,
    )


def _order(name: str, pattern: object) -> str:
    """Among equal priorities, terminals that keep their word come first, and the others follow by name."""
    return f"_{pattern.value.upper()}" if isinstance(pattern, PatternStr) else name


def _spelt_out(choice: str) -> list[str]:
    """The words of a pattern such as 'diagonal(ly)?' or 'steps?'. A group is usually said, a single letter not."""
    pieces = [
        [*group.split("|"), *[""] * bool(optional)] if group else [*[""] * bool(optional), letter]
        for group, letter, optional in _PIECE_OF_PATTERN.findall(choice)
    ]
    return ["".join(word) for word in product(*pieces)]
