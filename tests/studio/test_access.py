"""The studio by keyboard, by screen reader and on a small screen."""

from itertools import pairwise

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.studio.driving import ASKED

LONG_READING = "gala+turn=forward+check=binding+repetition=threefold+pawn-capture=next-move+long-run=one-before"
CUT_OFF = "(element) => element.scrollWidth > element.clientWidth"
STILL = """() => !document.querySelector("[class*=-enter-active], [class*=-leave-active]") &&
    document.getAnimations().every((each) => each.playState != "running" || each.effect.getTiming().iterations > 1)"""


def faults_in(tab, place):
    """Axe's serious violations on the page as it is, and whether it is wider than the screen."""
    tab.page.wait_for_function(STILL)
    found = [
        (place, violation["id"], [node["failureSummary"] + node["html"][:200] for node in violation["nodes"][:3]])
        for violation in Axe().run(tab.page).response["violations"]
        if violation["impact"] in ("serious", "critical")
    ]
    return found + [(place, "scrolls sideways")] * tab.page.locator("html").evaluate(CUT_OFF)


@pytest.mark.parametrize("width", [1280, 390])
def test_axe_finds_no_serious_violation_on_any_view(tab, studio, width):
    def look(place):
        found.extend(faults_in(tab, place))

    found = []
    tab.page.set_viewport_size({"width": width, "height": 800})
    studio.write("axe.yaml", ASKED)
    tab.play("axe.yaml", "a1a2")
    tab.move("d4", "c4")
    look("play")
    for menu, item in (("Record", "Load a PGN"), ("Position", "FEN"), ("Position", "lesson")):
        tab.pick(menu, item)
        expect(tab.page.locator(".q-menu")).to_have_count(0)
        expect(tab.page.locator(".dialog")).to_be_visible()
        look(item)
        tab.close_dialog()
    tab.pick("Position", "Edit the position")
    tab.sees("Edit the position", "h1")
    look("position")

    tab.visit("Edit")
    tab.retype("name: Race", "nmae: Race")
    tab.sees("Error", ".problems")
    look("edit")
    tab.press("Questions")
    tab.press("Zones")
    tab.sees("New zone")
    look("questions and zones")

    tab.visit("Compare")
    tab.sees("difference", ".differences h2")
    look("differences")
    tab.press("What fits the games")
    tab.upload("found.pgn", "1. a1a3 *")
    tab.sees("Ruled out")
    look("fit")
    tab.press("How they play")
    tab.choose("Games of each", "20")
    tab.press("Run the study")
    tab.sees("Download the report")
    look("study")

    tab.visit("Learn")
    tab.sees("Lesson 1 of")
    look("learn")
    tab.visit("My work")
    tab.sees("Drafts")
    look("work")
    tab.open("play", "nonesuch")
    tab.sees("cannot be played")
    look("unplayable")
    assert not found, "\n".join(map(str, found))


def test_the_drop_zone_opens_the_file_chooser_by_keyboard(tab):
    tab.open("play")
    tab.pick("Record", "Load a PGN")
    with tab.page.expect_file_chooser() as chooser:
        tab.page.get_by_role("button", name="Drop a PGN file here").press("Enter")
    chooser.value.set_files({"name": "one.pgn", "mimeType": "text/plain", "buffer": b'[White "First"] 1. e4 *'})
    tab.sees("1. First", ".dialog")


def test_the_focus_comes_back_after_a_dialog_and_a_double_click_counts_once(tab):
    tab.play("chess")
    tab.pick("Position", "FEN")
    tab.page.get_by_label("FEN", exact=True).fill("7k/P7/8/8/8/8/8/K7 w")
    tab.page.keyboard.press("Enter")
    tab.expect_on("a7", "White pawn")
    expect(tab.page.get_by_role("button", name="Position", exact=True)).to_be_focused()
    tab.pick("Record", "Load a PGN")
    tab.close_dialog()
    expect(tab.page.get_by_role("button", name="Record")).to_be_focused()

    tab.square("a7").focus()
    for key in ("Enter", "ArrowUp", "Enter"):
        tab.page.keyboard.press(key)
    tab.page.get_by_role("button", name="becomes a queen").dblclick()
    expect(tab.square("a8")).to_be_focused()
    tab.expect_moves("a8=Q+")
    expect(tab.page.locator(".notes .bad, .q-notification")).to_have_count(0)


def test_nothing_is_cut_off_or_crushed_at_1280_pixels(tab):
    tab.open("play")
    tab.choose("Level", "Beginner")
    tab.sees("Beginner", ".pair")
    assert tab.page.locator(".pair .q-field__native > span").evaluate_all(f"(all) => all.map({CUT_OFF})") == [False] * 2

    tab.open("compare", LONG_READING, against=LONG_READING + "+centre=holy")
    expect(tab.page.locator(".picker")).to_have_count(2)
    boxes = [part.bounding_box() for part in tab.page.locator(".picker > *").all()]
    assert min(box["width"] for box in boxes) > 150
    assert all(left["x"] + left["width"] <= right["x"] for left, right in pairwise(boxes))
    assert not tab.page.locator("html").evaluate(CUT_OFF)
