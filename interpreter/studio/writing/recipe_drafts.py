"""A recipe as a draft of its own, which takes the place of no other."""

from dataclasses import asdict

from interpreter.rules.resolving.formats import FORMAT
from interpreter.studio.editing.rule_edits import with_name
from interpreter.studio.editing.stored_drafts import SavedDraft
from interpreter.studio.editing.text_edits import parsed
from interpreter.studio.folder import Folder, fingerprint
from interpreter.studio.store import Item, Store
from interpreter.studio.writing.manual import Recipe
from interpreter.studio.writing.usage import texts_in


def draft_of_recipe(store: Store, folder: Folder, recipe: Recipe, beside: str) -> Item:
    """A recipe for a whole game is kept with the drafts of the file `beside`, like any new game."""
    top = parsed(recipe.text)
    parent = top.text("extends")
    text = with_name(recipe.text, folder.free_title(top.text("name") or recipe.title))
    start = f"format: {FORMAT}\n" + (f"extends: {parent}\n" if parent else "")
    saved = SavedDraft(text, fingerprint(start), variant=parent or beside, start=start)
    return store.put(Item("draft", parent or beside), asdict(saved))


def first_rule_line(text: str) -> int:
    """From 1: that of the first text under a section."""
    return next((found.place.line for entries, found in texts_in(parsed(text)) if entries[1:]), 1)
