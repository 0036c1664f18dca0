"""What the editor says of the rule at the cursor, which is written as | here, and the manual beside it."""

import re
from pathlib import Path

import pytest

from interpreter.bundle import DOCS_FOLDER, RULES_FOLDER, bundled_names
from interpreter.checking import check_text
from interpreter.describing import describe_rules
from interpreter.play.game import load_text
from interpreter.problems import RuleError
from interpreter.rules.resolving.changes import RULE_SECTIONS
from interpreter.rules.resolving.shelf import Shelf
from interpreter.studio.writing.manual import REFERENCE, manual_page, page_names, recipes, section_for
from interpreter.studio.writing.meanings import Meanings, meaning_of_fix
from interpreter.studio.writing.outline import outline
from interpreter.studio.writing.usage import texts_in
from tests.studio.driving import ASKED, RACE, at_cursor

pytestmark = pytest.mark.slow

FILE = Path("mine.yaml")
CHESS = "format: 2\nextends: chess\n"
RUN = RACE.replace("run: step", "run: st|ep")
MOVES = "      run: step up to 2 squares forward\n"


def at(marked):
    text, spot = at_cursor(marked)
    return Meanings(text, FILE, Shelf()).at(spot)


@pytest.mark.parametrize(
    ("marked", "names", "words"),
    [
        (RUN, ["run"], "2 squares"),
        (RACE.replace("  camp: b2", "|  camp: b2"), ["camp"], "b2"),
        (RACE.replace("as it is", "as it| is"), ["camp"], "b2"),
        (
            RACE.replace(MOVES, "      run:\n        rule: step sideways\n        note: A| remark.\n"),
            ["run"],
            "sideways",
        ),
        (RACE.replace(MOVES, "      run: >\n        step\n        side|ways\n"), ["run"], "sideways"),
        (RACE.replace(MOVES, "      on rank 1:\n        run: st|ep sideways\n"), ["run"], "rank"),
        (RACE.replace(MOVES, "      on r|ank 1:\n        a: step left\n        b: step right\n"), ["a", "b"], "left"),
        (RACE.replace("moves:\n" + MOVES, "moves: {a: step left, b: st|ep right}\n"), ["b"], "right"),
        (RACE.replace("moves:\n" + MOVES, "like: fast\npatterns:\n  fast:\n    dash: sli|de left\n"), ["dash"], "left"),
        (RACE.replace("moves:\n" + MOVES, "like: fa|st\npatterns:\n  fast:\n    dash: slide left\n"), ["dash"], "left"),
        (RACE.replace("  runner:\n", "  run|ner:\n"), ["run"], "2 squares"),
        (CHESS + "replace:\n  straight slide: st|ep sideways\n", ["straight slide"], "sideways"),
        (CHESS + "replace:\n  ro|ok:\n    straight slide: step sideways\n", ["straight slide"], "sideways"),
        (CHESS + "add:\n  restrictions:\n    truce: rook ne|ver captures a queen\n", ["truce"], "queen"),
        (CHESS + "add: {pieces: {king: {moves: {flee: le|ap 3 by 1}}}}\n", ["flee"], "king"),
    ],
)
def test_the_rules_at_the_cursor(marked, names, words):
    found = at(marked)
    assert ([rule.name for rule in found.rules], found.remarks) == (names, ())
    assert words in found.rules[0].means


@pytest.mark.parametrize("name", bundled_names())
def test_every_rule_of_a_bundled_game_is_found_where_it_is_written_and_none_under_an_answer_is_missed(name):
    file = RULES_FOLDER / f"{name}.yaml"
    text = file.read_text(encoding="utf-8")
    game = load_text(text, file)
    meanings = Meanings(text, file, Shelf(), game)
    for rule in (rule for rule in describe_rules(game) if rule.place.file == str(file)):
        assert meanings.at((rule.place.line - 1, rule.place.column - 1)).rules == (rule,)
    for entries, written in texts_in(outline(text)):
        found = meanings.at(written.start) if entries[0].name == "questions" else None
        assert not found or found.rules or not found.remarks or found.about, (written.value, found.remarks)


def test_a_rule_in_an_answer_is_read_under_that_answer():
    found = at(ASKED.replace("{run: step forward}", "{run: st|ep sideways}"))
    assert found.remarks == ("With the answer 'slow' to the question 'pace'.",)
    assert "sideways" in found.rules[0].means


@pytest.mark.parametrize(
    "marked",
    [
        ASKED.replace("run: step up", "run: st|ep up") + "answers: {pace: slow}\n",
        RACE + "patterns:\n  unused:\n    dash: sli|de left\n",
    ],
)
def test_a_rule_that_is_not_in_force_is_not_given_the_meaning_of_another(marked):
    assert (at(marked).rules, at(marked).remarks[0][:20]) == ((), "This is not in force")


@pytest.mark.parametrize(
    ("marked", "lines"),
    [
        (RUN.replace("never enters", "flies over"), "line 20"),
        (RUN.replace("never enters", "flies over").replace("win if", "[win if"), "lines 20 and 23"),
        (RUN + "promo\n", "line 24"),
        (RUN + "promotions:\n", "line 24"),
        (RUN.replace("forward\n", "forward\n      hop: leap leap\n"), "line 18"),
        (RUN.replace("moves:\n      run", "moves: {hop: leap leap, run").replace("forward", "forward}"), "line 16"),
    ],
)
def test_a_rule_is_described_without_the_faulty_ones_and_says_so(marked, lines):
    found = at(marked.replace("\n", "\n\n", 1))
    assert found.remarks == (f"Read without {lines}, which cannot be understood yet.",)
    assert [rule.means for rule in found.rules] == [at(RUN).rules[0].means]


@pytest.mark.parametrize(
    "marked",
    [
        RUN.replace("camp: b2", "camp: nowhere at all"),
        RUN.replace("files: 4", "files: many"),
        "format: 2\nextends: gala\nreplace:\n  centre: z9\n  king's leap: from the cen|tre, step forward\n",
    ],
)
def test_no_meaning_is_given_while_something_that_rules_build_on_is_faulty(marked):
    found = at(marked)
    assert found.obstacle and not found.rules


def test_a_faulty_replacement_is_not_given_the_inherited_meaning():
    found = at(CHESS + "replace:\n  straight slide: slide side|wyas\n")
    assert (found.rules, found.remarks) == ((), ("This is not understood yet.",))


def test_a_key_that_holds_no_rule_says_what_it_is_for():
    assert "columns" in at(RACE.replace("files", "fi|les")).about
    assert "How the game ends" in at(RACE.replace("endings", "end|ings")).about
    assert "One letter" in at(RACE.replace("letter", "let|ter")).about
    assert "to remove" in at(CHESS + "drop: [cast|ling]").about


def test_an_offered_sentence_has_its_meaning_though_another_rule_is_faulty():
    text = RACE.replace("forward", "sidewyas").replace("never enters", "flies over")
    with pytest.raises(RuleError) as refused:
        load_text(text, FILE)
    means = at(RUN.replace("forward", "sideways")).rules[0].means
    assert meaning_of_fix(text, refused.value.problems[0].fixes[0], FILE, Shelf()) == f"It would mean: {means}"


@pytest.mark.parametrize("name", page_names())
def test_every_link_and_picture_in_the_manual_leads_somewhere(name):
    html = manual_page(name).html
    for page, section in re.findall(r'data-page="(.*?)" data-section="(.*?)"', html):
        assert not section or section in manual_page(page).sections, (page, section)
    assert all((DOCS_FOLDER / "images" / file).is_file() for file in re.findall(r'src="/manual/images/(.*?)"', html))
    assert all(address.startswith(("/edit?manual=", "http")) for address in re.findall(r'<a href="(.*?)"', html))


def test_each_sort_of_rule_has_a_section_in_the_reference():
    sections = manual_page(REFERENCE).sections
    assert sections[section_for(("pieces", "rook", "moves", "slide"))] == "Moves"
    for key in (*RULE_SECTIONS, "replace"):
        heading = sections[section_for((key,))].lower()
        assert key in heading or key in ("players", "starts", "setup", "patterns", "replace")


def test_every_recipe_passes_its_own_examples_in_an_empty_folder(tmp_path):
    assert len(recipes()) == manual_page("recipes").html.count("data-recipe=") > 15
    for file, recipe in recipes().items():
        assert check_text(recipe.text, tmp_path / file, Shelf(inside=tmp_path)).ok, file
