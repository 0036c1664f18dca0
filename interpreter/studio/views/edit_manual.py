"""The reference and the recipes, beside the editor in place of the board."""

import json
from collections.abc import Callable

from nicegui import ui

from interpreter.studio.editing.draft import Draft
from interpreter.studio.widgets.controls import box, button, handled, refilled, select, switcher
from interpreter.studio.widgets.page import Page
from interpreter.studio.writing.manual import RECIPES, REFERENCE, manual_page, page_names, recipes
from interpreter.studio.writing.recipe_drafts import draft_of_recipe, first_rule_line

_ON_CLICK = """(event) => {
    const target = event.target.closest("[data-page], [data-recipe]");
    if (target && !event.ctrlKey && !event.metaKey) event.preventDefault(), emit({...target.dataset});
}"""


class Manual:
    def __init__(self, page: Page, draft: Draft, on_close: Callable[[], object]) -> None:
        self._page, self._draft, self._on_close = page, draft, on_close
        self._name = ""  # of the page that is shown
        self._is_leaving = False
        self._panel = box("manual", "aside").props("aria-label=Manual")
        self._panel.set_visibility(False)
        if (name := page.query.get("manual", "")) in page_names():
            self.open(name, page.query.get("section", ""))

    def open(self, name: str = "", section: str = "") -> None:
        """Without a name, where it was last."""
        is_elsewhere = bool(name) or not self._name
        if (name := name or self._name or REFERENCE) != self._name:
            self._name = name
            self._show()
        self._panel.set_visibility(True)
        self._page.client.run_javascript(f"showSection({json.dumps(section if is_elsewhere else None)})")

    def hide(self) -> None:
        self._panel.set_visibility(False)

    def _show(self) -> None:
        shown, clicked = manual_page(self._name), handled(self._clicked)
        with refilled(self._panel):
            with box("manual-head"):
                with box("line spread"):
                    tabs: dict[str | None, str] = {REFERENCE: "Reference", RECIPES: "Recipes"}
                    switcher(tabs, self._name if self._name in tabs else None, lambda name: self.open(name or ""))
                    button("Back to the board", self._close, "close")
                if shown.sections:
                    self._contents = select("Contents", shown.sections, None, self._choose)
            body = ui.html(shown.html, sanitize=False).classes("manual-body").props("tabindex=0 role=document")
            body.props["aria-label"] = shown.title
            body.on("click", lambda sent: clicked(sent.args), js_handler=_ON_CLICK)

    def _choose(self, section: str | None) -> None:
        if section:
            self._contents.value = None  # so that it can be chosen again, and never names a section that is out of view
            self.open(self._name, section)

    def _clicked(self, target: dict[str, str]) -> None:
        if target.get("page") in page_names():
            self.open(target["page"], target.get("section", ""))
        elif (recipe := recipes().get(target.get("recipe", ""))) and not self._is_leaving:
            page = self._page
            self._draft.keep()  # raises if what has been typed cannot be stored
            item = draft_of_recipe(page.store, page.folder, recipe, self._draft.item.subject)
            self._is_leaving = True
            page.go("edit", item.subject, draft=item.id, recipe=1, line=first_rule_line(item.data["text"]))

    def _close(self) -> None:
        self.hide()
        self._on_close()
