"""The help that Edit gives with writing, in a real browser."""

import pytest
from playwright.sync_api import expect

from tests.studio.driving import ASKED, RACE, Tab, eventually
from tests.studio.test_access import faults_in

MARKUP = "<img src=x onerror=alert(1)>"


def click_on(tab, words):
    tab.page.locator(".cm-line").get_by_text(words).first.click()


def offered(tab):
    return tab.page.locator(".cm-tooltip-autocomplete:not(.cm-tooltip-autocomplete-disabled)").get_by_role("option")


def test_the_panel_follows_the_cursor_and_the_text(tab, studio):
    studio.write(
        "heir.yaml",
        f"format: 2\nextends: chess\nreplace:\n  straight slide: slide sideways\n"
        f"add:\n  restrictions:\n    {MARKUP}: pawn never captures a queen\n",
    )
    tab.open("edit", "heir.yaml")
    panel = tab.page.get_by_role("region", name="What the rule means")
    click_on(tab, "straight slide")
    expect(panel.locator(".means")).to_contain_text("sideways")
    expect(panel.locator(".touched", has_text="Queen")).to_contain_text("like")
    expect(panel.locator("figure svg").first).to_be_visible()

    for _ in range(3):
        tab.page.keyboard.press("ArrowDown")
    expect(panel.get_by_role("heading")).to_have_text(MARKUP)

    tab.retype("sideways", "sidewyas")
    expect(panel).to_contain_text("not understood")
    expect(panel.locator(".means, figure")).to_have_count(0)
    click_on(tab, "pawn never")
    expect(panel).to_contain_text("Read without line 4")
    expect(panel.locator(".means")).to_contain_text("queen")

    tab.retype("sidewyas", "backward")
    expect(panel.locator(".means")).to_contain_text("backward")
    other = tab.another()
    other.open("edit", "heir.yaml")
    other.retype("backward", "diagonally")
    expect(panel.locator(".means")).to_contain_text("diagonally")


def test_the_panel_shows_no_meaning_for_a_text_that_the_studio_has_not_seen(lone_tab):
    lone_tab.studio.write("race.yaml", ASKED)
    lone_tab.open("edit", "race.yaml")
    click_on(lone_tab, "step forward")
    lone_tab.sees("With the answer 'slow'", ".meaning")
    expect(lone_tab.page.locator(".means")).to_be_visible()
    lone_tab.studio.kill()
    lone_tab.page.keyboard.type("x")
    assert not lone_tab.page.locator(".means").is_visible()
    lone_tab.studio.start()


def test_an_offered_sentence_is_one_edit_that_is_stored_and_can_be_undone(tab, studio):
    faulty = RACE.replace("forward", "sidewyas").replace("never enters", "nevr enters")
    studio.write("offered.yaml", faulty)
    tab.open("edit", "offered.yaml")
    offer = tab.page.get_by_role("button", name="Write: step up to 2 squares sideways")
    expect(offer).to_contain_text("It would mean: A runner")
    offer.focus()
    tab.page.keyboard.press("Enter")
    mended = faulty.replace("sidewyas", "sideways")
    eventually(lambda: tab.text() == mended)
    expect(tab.page.locator(".cm-content")).to_be_focused()
    expect(tab.page.locator(".marked.is-error")).to_have_text("nevr")
    assert [draft["text"] for draft in studio.stored("draft").values()] == [mended]

    tab.page.keyboard.press("Control+z")
    eventually(lambda: tab.text() == faulty)
    offer.click()
    expect(offer).to_have_count(0)
    tab.page.get_by_role("button", name="Write: runner never enters the camp").click()
    tab.point("a1")
    tab.expect_targets("b1", "c1")


def test_an_offer_is_refused_for_a_changed_text_and_is_no_button_for_another_file(tab, studio):
    faulty = RACE.replace("forward", "sidewyas")
    studio.write("elder.yaml", faulty)
    tab.open("edit", "elder.yaml")
    tab.sees("It would mean", ".fix")
    type_then_click = """() => {
        getElement(document.querySelector(".editor")).view.dispatch({changes: {from: 0, insert: "# mine\\n"}});
        document.querySelector(".fix").click();
    }"""
    tab.page.evaluate(type_then_click)
    tab.sees("The text has changed since")
    assert tab.text() == "# mine\n" + faulty

    studio.write("younger.yaml", "format: 2\nextends: elder.yaml\n")
    tab.open("edit", "younger.yaml")
    tab.sees("In that file, you could write: step up to 2 squares sideways", ".problems")
    expect(tab.page.locator(".fix")).to_have_count(0)


def test_a_sentence_whose_meaning_has_changed_is_marked_on_opening(tab, studio):
    old = RACE.replace("runner never enters the camp", "a runner on the outside edge never moves")
    studio.write("older.yaml", old)
    tab.open("edit", "older.yaml")
    expect(tab.page.locator(".marked.is-warning", has_text="outside edge")).to_be_visible()
    offer = tab.page.locator(".problem", has_text="now means").locator(".fix", has_text="Write:")
    expect(offer).to_contain_text("It would mean")
    offer.click()
    expect(tab.page.locator(".problem", has_text="now means")).to_have_count(0)
    tab.point("a1")  # on the edge, and so not outside it
    tab.expect_targets("a2", "a3")


def test_completion_by_keyboard(tab, studio):
    start = "format: 2\nextends: chess\n"
    studio.write("completed.yaml", start)
    tab.open("edit", "completed.yaml")
    keys = tab.page.keyboard
    tab.append("rep")
    expect(offered(tab).first).to_contain_text("Inherited things by name")
    keys.press("Tab")
    keys.type("knight's l")
    expect(offered(tab)).to_have_count(1)
    keys.press("ArrowDown")
    chosen = offered(tab).first.get_attribute("id")
    expect(tab.page.locator(".cm-content")).to_have_attribute("aria-activedescendant", chosen)
    keys.press("Enter")
    expect(offered(tab).get_by_text("slide", exact=True)).to_be_visible()
    keys.type("slide diag")
    expect(offered(tab).first).to_have_text("diagonally")
    keys.press("Tab")
    keys.type(" ")
    expect(offered(tab).first).to_be_visible()
    keys.press("Enter")
    assert [line.rstrip() for line in tab.text().split("\n")][2:] == [
        "replace:",
        "  knight's leap: slide diagonally",
        "",
    ]

    keys.press("Control+Space")
    expect(offered(tab).first).to_be_visible()
    keys.press("Escape")
    expect(offered(tab)).to_have_count(0)
    tab.sees("diagonally", ".cm-content")
    eventually(lambda: [draft["text"] for draft in studio.stored("draft").values()] == [tab.text()])


def test_completion_by_touch_after_an_emoji(browser, studio):
    studio.write("touched.yaml", RACE + "  🏁 home: win if an own ")
    with browser.new_context(viewport={"width": 390, "height": 800}, has_touch=True, is_mobile=True) as context:
        tab = Tab(context.new_page(), studio)
        tab.open("edit", "touched.yaml")
        tab.append("")
        tab.page.get_by_role("button", name="Suggest").tap()
        offered(tab).filter(has_text="runner").first.tap()
        eventually(lambda: tab.text().endswith("🏁 home: win if an own runner"))


def test_the_reference_opens_at_the_rules_section_and_its_links_work(tab, studio):
    studio.write("looked-up.yaml", RACE)
    tab.open("edit", "looked-up.yaml")
    click_on(tab, "closed camp")
    tab.press("Reference: Restrictions")
    manual = tab.page.get_by_role("complementary", name="Manual")

    def is_at(heading):
        expect(manual.get_by_role("heading", name=heading, exact=True)).to_be_focused()
        expect(manual.get_by_role("heading", name=heading, exact=True)).to_be_in_viewport()

    is_at("Restrictions")
    expect(tab.page.locator(".cm-content")).to_be_in_viewport()
    tab.choose("Contents", "Endings")
    is_at("Endings")
    manual.get_by_role("link", name="Variants").first.click()
    is_at("Variants")
    manual.get_by_role("link", name="tutorial").first.click()
    expect(manual.get_by_role("button", name="Reference")).to_have_attribute("aria-pressed", "false")
    tab.press("Back to the board")
    expect(manual).to_be_hidden()  # it has a button of the same name
    tab.expect_on("a1", "runner")
    expect(tab.page.get_by_role("button", name="Reference", exact=True)).to_be_focused()

    tab.open("edit", "looked-up.yaml", manual="gala")
    eventually(lambda: manual.locator("img").first.evaluate("image => image.naturalWidth"))


def test_a_recipe_is_a_new_draft_and_nothing_is_lost(lone_tab):
    tab, studio = lone_tab, lone_tab.studio
    studio.write("mine.yaml", RACE)
    tab.open("edit", "mine.yaml")
    tab.append("# not saved")
    tab.press("Reference")
    tab.press("Recipes")
    tab.page.get_by_label("Try this recipe: A repeated leap").dblclick()
    tab.sees("A new variant", ".file")
    tab.sees("knight's leap", ".meaning")
    studio.restart(tab)
    tab.point("b1")
    tab.expect_targets("a3", "c3", "d5", "e7")
    texts = [draft["text"] for draft in studio.stored("draft").values()]
    assert len(texts) == 2 and RACE + "# not saved" in texts
    tab.press("Save")
    tab.press("Save and play")
    tab.sees("A repeated leap", ".play h1")


@pytest.mark.parametrize("width", [1280, 390])
def test_axe_finds_no_serious_violation_in_the_help(tab, studio, width):
    tab.page.set_viewport_size({"width": width, "height": 800})
    studio.write("helped.yaml", RACE.replace("never enters", "nevr enters"))
    tab.open("edit", "helped.yaml", line="16")
    tab.sees("It would mean", ".problems")
    expect(tab.page.locator(".meaning figure").first).to_be_attached()
    found = faults_in(tab, "meaning")
    tab.page.keyboard.press("End")
    tab.page.keyboard.type(" ")
    expect(offered(tab).first).to_be_visible()
    tab.page.keyboard.press("ArrowDown")
    found += faults_in(tab, "completion")
    tab.page.keyboard.press("Escape")
    for label, words in (("Reference", "A whole game"), ("Recipes", "Try this recipe")):
        tab.press(label)
        tab.sees(words, ".manual")
        found += faults_in(tab, label)
    assert not found, "\n".join(map(str, found))


OLD = """\
format: 1  # from before
extends: tablut
add:
  captures:
    pinned: attackers capture the king by surrounding, also against the edge
"""


def test_a_changed_meaning_is_accepted_with_a_button_and_one_undo_takes_that_back(tab, studio):
    studio.write("accepted.yaml", OLD)
    tab.open("edit", "accepted.yaml")
    accept = tab.page.get_by_role("button", name="Accept the new meaning")
    expect(accept).to_contain_text("all such changes of meaning in this file")
    accept.click()
    eventually(lambda: tab.text() == OLD.replace("format: 1", "format: 2"))
    expect(tab.page.locator(".problems")).not_to_contain_text("now means")
    tab.press("Undo the last change")
    expect(accept).to_be_visible()
    assert tab.text() == OLD


def test_on_a_narrow_screen_the_offers_and_the_meaning_are_shown_whole(tab, studio):
    tab.page.set_viewport_size({"width": 390, "height": 800})
    studio.write("narrow.yaml", RACE.replace("never enters", "nevr enters"))
    tab.open("edit", "narrow.yaml")
    click_on(tab, "step up to")
    expect(tab.page.locator(".meaning-figures svg").first).to_be_visible()
    expect(tab.page.locator(".fix").first).to_be_visible()
    for name in (".problems", ".meaning", ".remarks", ".desk"):
        assert tab.page.locator(name).evaluate("box => box.scrollHeight - box.clientHeight") <= 1, name
    assert tab.page.locator(".editor").bounding_box()["height"] > 250
