"""The bar at the top of every view, and what is shown in place of a view whose rules cannot be played."""

from contextlib import suppress
from pathlib import Path

from nicegui import html, ui

from interpreter.pages.render import render
from interpreter.problems import InputError
from interpreter.studio.background import in_background
from interpreter.studio.widgets.controls import box, busy, button, select, text
from interpreter.studio.widgets.page import Page

STATIC = Path(__file__).resolve().parents[1] / "static"

_SHOWN_PROBLEMS = 20


def show_styles() -> None:
    ui.add_head_html(f'<style>{render("base.css")}</style><link rel="stylesheet" href="/static/studio.css">')


async def show_frame(page: Page, views: list[str]) -> None:
    with page.body:
        busy("Loading the rules…")
    page.games = await in_background(page.folder.games)
    file = page.spec
    with suppress(InputError):
        file = page.reading.file
    with page.header:
        with box("brand"):
            html.img(src="/static/icon.svg", alt="")
            text("Gala studio", tag="span")
        with box(tag="nav"):
            for view in views:
                link = html.a(view.capitalize(), href=page.address(view))
                link.props["aria-current"] = "page" if view == page.view else "false"
        games = page.games | {file: page.games.get(file, file)}
        select("Game", games, file, lambda chosen: page.go(page.view, chosen)).classes("game-choice")


def show_unplayable(page: Page, error: InputError) -> None:
    with page.filled("A problem"), box("card narrow stack"):
        text("These rules cannot be played", tag="h1")
        for problem in error.problems[:_SHOWN_PROBLEMS]:
            with box("note bad"):
                text(f"{problem.message} {problem.hint}")
                page.link_to(problem.place)
        button("Back to the first game", lambda: page.client.open("/"), "arrow_back")
