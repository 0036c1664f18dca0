"""The pages of the manual, as the studio shows them, and the recipes in them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from html import escape
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token

from interpreter.bundle import DOCS_FOLDER
from interpreter.rules.resolving.changes import KeyPath
from interpreter.studio.editing.text_edits import appended, parsed, put

REFERENCE, RECIPES = "language", "recipes"
IMAGES = "/manual/images"  # where the studio serves the pages' pictures

_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")
_NAMED_FILE = re.compile(r"# (\S+\.yaml)\n")
_SECTIONS = {
    "the-board": ("board",),
    "zones-and-lines": ("zones", "lines"),
    "pieces": ("pieces", "patterns"),
    "captures-beside-the-move": ("captures",),
    "variants": ("extends", "add", "replace", "drop"),
    **{key: (key,) for key in ("rows", "restrictions", "hands", "turns", "promotions", "memories", "calls", "endings")},
}


class Recipe(NamedTuple):
    title: str
    section: str
    text: str


@dataclass(frozen=True)
class ManualPage:
    title: str
    sections: dict[str, str]  # each heading below the title, by its anchor
    html: str  # links to the manual have `data-page` and `data-section`, and recipes a button with `data-recipe`


def page_names() -> list[str]:
    return sorted(path.stem for path in DOCS_FOLDER.glob("*.md"))


def section_for(path: KeyPath) -> str:
    """The anchor in the reference that explains what stands under these keys."""
    if (path[:1] == ("pieces",) and path[2:3] == ("moves",)) or (path[:1] == ("patterns",) and path[2:]):
        return "moves"
    return next((anchor for anchor, keys in _SECTIONS.items() if path and path[0] in keys), "a-whole-game")


@cache
def manual_page(name: str) -> ManualPage:
    headings: dict[str, str] = {}
    tokens: list[Token] = []
    for anchor, heading, token in sectioned(name):
        headings[anchor] = heading
        if token.type in ("heading_open", "heading_close"):
            token.tag = f"h{int(token.tag[1]) + 1}"  # the view has its own first heading
        if token.type == "heading_open":
            token.attrs |= {"data-anchor": anchor, "tabindex": "-1"}
        _redirect_links(token.children or [], name)
        if name == RECIPES and (file := _file_name(token)) in recipes():
            label = escape(f"Try this recipe: {heading}")
            button = f'<button class="button main" data-recipe="{escape(file)}" aria-label="{label}">Try this recipe'
            tokens.append(Token("html_block", "", 0, content=f"<p>{button}</button></p>"))
        tokens.append(token)
    title = headings.pop(next(iter(headings)))
    return ManualPage(title, headings, _MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {}))


def sectioned(name: str) -> Iterator[tuple[str, str, Token]]:
    """The page's tokens, each after the anchor and the heading of its section."""
    tokens = _MARKDOWN.parse((DOCS_FOLDER / f"{name}.md").read_text(encoding="utf-8"))
    anchor = heading = ""
    for index, token in enumerate(tokens):
        if token.type == "heading_open":
            heading = "".join(part.content for part in tokens[index + 1].children or ())
            anchor = re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
        yield anchor, heading, token


@cache
def recipes() -> dict[str, Recipe]:
    """By the name of its file, each as a text that needs no other file of the page."""
    files = {
        file: Recipe(heading, anchor, _NAMED_FILE.sub("", token.content, count=1))
        for anchor, heading, token in sectioned(RECIPES)
        if (file := _file_name(token))
    }
    parents = {file: parsed(recipe.text).text("extends") for file, recipe in files.items()}
    return {
        file: recipe._replace(text=_standing_alone(recipe.text, files.get(parents[file])))
        for file, recipe in files.items()
        if file not in parents.values()
    }


def _standing_alone(text: str, base: Recipe | None) -> str:
    """The file that recipes start from only drops things, so each can drop them itself."""
    if base:
        top = parsed(base.text)
        text = put(text, ["extends"], top.text("extends"))
        for name in top.texts("drop"):
            has_list = "drop" in parsed(text).entries
            text = appended(text, ["drop"], name.value) if has_list else put(text, ["drop"], name.value, ["extends"])
    return text


def _file_name(token: Token) -> str:
    return found[1] if token.type == "fence" and (found := _NAMED_FILE.match(token.content)) else ""


def _redirect_links(tokens: list[Token], here: str) -> None:
    """A link to what the studio does not show, such as the source, becomes plain text."""
    tag = "a"
    for token in tokens:
        if token.type == "image":
            token.attrs["src"] = f"{IMAGES}/{str(token.attrs['src']).rpartition('/')[2]}"
        elif token.type == "link_open":
            address, tag = str(token.attrs["href"]), "a"
            file, _, anchor = address.partition("#")
            if (page := file.removesuffix(".md") or here) in page_names():
                token.attrs = {"href": f"/edit?manual={page}&section={anchor}", "data-page": page}
                token.attrs["data-section"] = anchor
            elif address.startswith(("https://", "http://")):
                token.attrs |= {"target": "_blank", "rel": "noreferrer"}
            else:
                token.attrs, tag = {}, "span"
        if token.type in ("link_open", "link_close"):
            token.tag = tag
