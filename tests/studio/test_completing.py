"""What is offered at the cursor, which is written as | here. No browser is needed."""

import random
from pathlib import Path

import pytest

from interpreter.bundle import RULES_FOLDER, bundled_names
from interpreter.rules.language.parsing.completion import completions
from interpreter.rules.language.parsing.parser import try_parse
from interpreter.rules.language.parsing.words import split_words
from interpreter.rules.reading.nodes import Items, Table
from interpreter.rules.reading.yaml_tree import parse_yaml
from interpreter.rules.resolving.shelf import Shelf, typed
from interpreter.studio.writing.completing import offers_at
from interpreter.studio.writing.context import Context
from interpreter.studio.writing.meanings import Meanings
from interpreter.studio.writing.outline import entries_at, outline
from interpreter.studio.writing.usage import Usage, reference_sentences, sentences_in, texts_in
from tests.studio.driving import ASKED, RACE, at_cursor

CHESS = "format: 2\nextends: chess\n"
BROKEN = RACE.replace("name: Race", 'name: "Race\nabout: a: b: [c\n\tstray words')


def offers(marked, folder=Path(), asked=True):
    return offers_at(*at_cursor(marked), folder / "mine.yaml", Shelf(inside=folder), asked=asked)


def labels(marked, **options):
    return [offer.label for offer in offers(marked, **options)]


def accepted(marked, label):
    offer = next(offer for offer in offers(marked) if offer.label == label)
    before, after = marked.split("|")
    assert before.endswith(offer.typed)
    return before.removesuffix(offer.typed) + offer.writes + "|" + after


def bundled(name):
    return (RULES_FOLDER / f"{name}.yaml").read_text(encoding="utf-8")


def content(node):
    if isinstance(node, Table):
        return {key: (entry.key.start, content(entry.value)) for key, entry in node.entries.items()}
    return [content(item) for item in node.items] if isinstance(node, Items) else node.value.split()


@pytest.mark.parametrize("name", bundled_names())
def test_the_outline_of_a_sound_file_is_what_yaml_reads(name):
    assert content(outline(bundled(name))) == content(parse_yaml(bundled(name), name, []))


@pytest.mark.parametrize("name", bundled_names())
def test_every_bundled_sentence_is_read_with_the_family_and_the_names_found_for_it(name):
    top, read = outline(bundled(name)), 0
    for entries, text in texts_in(top):
        context = Context(top, entries, RULES_FOLDER / f"{name}.yaml", Shelf())
        if context.family and "/" not in text.value:  # a position may be a FEN
            assert try_parse(typed(text.value), context.family, context.vocabulary), text.value
            read += 1
    assert read or "answers" in top.entries


@pytest.mark.parametrize(
    ("marked", "first"),
    [
        (RACE.replace("step up to 2 squares forward", "slide diag|"), "diagonally"),
        (RACE.replace("the camp", "the c|"), "camp"),
        (BROKEN.replace("the camp", "the c|"), "camp"),
        (RACE.replace("runner never", "ru| never"), "runner"),
        (RACE.replace("step up to 2 squares forward", ">\n        slide\n        diag|"), "diagonally"),
        (RACE.replace("step up to 2 squares forward", "\n        slide diag|"), "diagonally"),
        (RACE.replace("step up to 2 squares forward", '"from the c|'), "camp"),
        (RACE.replace("run: step up to 2 squares forward", "in camp:\n        run: {rule: sli|"), "slide"),
        (RACE.replace("a1}", "a1, ru|}").replace("{runner: a1, ", "{"), "runner"),
        (RACE + "patterns:\n  shared:\n    dash: zig|\n", "zigzag"),
        (ASKED.replace("step forward}", "from the c|"), "camp"),
        (
            ASKED + "        add:\n          zones: {far bank: a4}\n          endings: {x: win if own runner in far b|",
            "far bank",
        ),
        (ASKED.replace("{run: step forward}", "{clo|}"), "closed camp"),
        (ASKED + "answers: {pace: s|}", "slow"),
        (CHESS + "replace:\n  knight's leap: zig|", "zigzag"),
        (CHESS + "replace:\n  knight:\n    moves:\n      knight's leap:\n        rule: zig|", "zigzag"),
        (CHESS + "replace:\n  knight's l|", "knight's leap"),
        (CHESS + "replace:\n  leap|", "knight's leap"),
        (CHESS + "replace:\n  rook:\n    |", "straight slide"),
        (CHESS + "drop: [castling, en p|", "en passant"),
        (CHESS + "drop:\n- castling\n- en p|\n", "en passant"),
        (CHESS + "add:\n  pieces:\n    wazir:\n  restrictions:\n    x: waz|", "wazir"),
        (CHESS + "add:\n  pieces:\n    wazir: {letter: W, picture: cro|", "crown"),
        (CHESS + "add:\n  endings:\n    x:\n      be|", "before"),
        (CHESS + "add:\n  restr|", "restrictions"),
        ("extends: gala\nanswers:\n  turn: f|", "forward"),
        ("extends: xia|", "xiangqi"),
        ("name: 🐴\nboard: {🐴: 1, ra|}", "ranks"),
        ("for|", "format"),
    ],
)
def test_the_first_offer(marked, first):
    assert labels(marked)[0] == first


@pytest.mark.parametrize(
    "marked",
    [
        RACE + "# sli|",
        RACE.replace("stays as it is", "b|"),
        RACE.replace("name: Race", "name: sli|"),
        RACE.replace("letter: R", "note: sli|"),
        CHESS + "replace:\n  nonesuch: sli|",
        CHESS + "drop: [queen]\nadd:\n  restrictions:\n    x: que|",
        CHESS + "piec|",
        RACE + "restr|",
        RACE + "repl|",
    ],
)
def test_nothing_is_offered_that_cannot_stand_there(marked):
    assert labels(marked) == []


def test_a_parent_outside_the_folder_lends_no_names(tmp_path):
    (tmp_path / "inside").mkdir()
    (tmp_path / "race.yaml").write_text(RACE)
    assert labels("extends: race.yaml\ndrop: clo|", folder=tmp_path) == ["closed camp"]
    assert labels("extends: ../race.yaml\ndrop: clo|", folder=tmp_path / "inside") == []


def test_a_finished_word_and_an_empty_line_get_offers_only_when_asked():
    for marked in (RACE.replace("forward", "forward|"), RACE + "|"):
        assert labels(marked, asked=False) == []
        assert labels(marked)


def test_keys_come_with_their_descriptions_and_inherited_rules_with_their_text():
    assert offers(RACE + "prom|")[0].about == "Named rules by which a piece becomes another."
    assert offers("extends: gala\nreplace:\n  cen|")[0].about == "e5:f6"


def test_what_an_offer_writes():
    assert accepted(CHESS + "add:\n  end|", "endings") == CHESS + "add:\n  endings:\n    |"
    assert accepted("board: {fi|}", "files") == "board: {files: |}"
    assert accepted("board:\n  fi|: 8", "files") == "board:\n  files|: 8"
    assert accepted(CHESS + "replace:\n  advance: step forward,|", "then").endswith("step forward, then|")
    assert accepted(CHESS + "replace:\n  advance: slide |", "up to").endswith("slide up to|")


def test_the_ranking_holds_the_next_word_of_an_unseen_game_more_often_than_the_parsers_own_order():
    files = [RULES_FOLDER / f"{name}.yaml" for name in ("tablut", "xiangqi", "draughts")]
    others = [sentence for file in RULES_FOLDER.glob("*.yaml") if file not in files for sentence in sentences_in(file)]
    usage, hits, count = Usage([*others, *reference_sentences()]), [0, 0], 0
    for file in files:
        top = outline(file.read_text(encoding="utf-8"))
        for entries, text in texts_in(top):
            context = Context(top, entries, file, Shelf())
            if context.family not in ("move", "restriction", "ending", "promotion", "turn", "capture"):
                continue
            for word in (word for word in split_words(text.value) if word.text.isalpha() and len(word.text) > 3):
                count += 1
                for index, complete in enumerate((completions, usage.completions)):
                    found = complete(text.value[: word.start], context.family, context.vocabulary)[:10]
                    hits[index] += any(word.text in each.words.split() for each in found)
    assert hits[1] > max(hits[0], count / 2)


@pytest.mark.slow
def test_no_damage_to_a_file_and_no_place_of_the_cursor_is_a_surprise():
    chance = random.Random(1)
    texts = [ASKED, bundled("gala-dagaz"), CHESS + "drop: [castling]\nreplace: {rook: {letter: X}}\n"]
    for _ in range(300):
        text = chance.choice(texts)
        for _ in range(chance.randrange(6)):
            at = chance.randrange(len(text))
            text = (
                text[:at]
                + chance.choice([*"{}[],:#\"'>|&*-\n\t ", "", "\n  ", ": "])
                + text[at + chance.randrange(9) :]
            )
        lines = text.split("\n")
        spot = (line := chance.randrange(len(lines))), chance.randint(0, len(lines[line]))
        before = "\n".join([*lines[:line], lines[line][: spot[1]]])
        assert all(entry.key.start[0] <= line for entry in entries_at(outline(text), spot))
        for rule in Meanings(text, Path("x.yaml"), Shelf()).at(spot).rules:
            assert rule.means
        assert all(before.endswith(offer.typed) for offer in offers_at(text, spot, Path("x.yaml"), Shelf())), before


@pytest.mark.parametrize(
    "text", ["a: " + "[{" * 100_000, "".join(" " * n + "a:\n" for n in range(700)), '"' * 200_001], ids=len
)
def test_a_text_at_the_limits_has_an_outline(text):
    assert len(outline(text).entries) == 1
