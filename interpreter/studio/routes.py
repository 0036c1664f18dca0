"""Which view each address opens."""

from collections.abc import Awaitable, Callable

from nicegui import ui

from interpreter.problems import InputError
from interpreter.studio.folder import Folder
from interpreter.studio.views.compare import open_compare
from interpreter.studio.views.edit import open_edit
from interpreter.studio.views.learn import open_learn
from interpreter.studio.views.play import open_play
from interpreter.studio.widgets.controls import ending_with
from interpreter.studio.widgets.frame import show_frame, show_styles, show_unplayable
from interpreter.studio.widgets.page import Page

_VIEWS = {"play": open_play, "edit": open_edit, "compare": open_compare, "learn": open_learn}
_SURPRISE = "Something went wrong in the studio. The terminal that started it says what. Your work is kept."


def add_routes(folder: Folder) -> None:
    ui.page("/")(_builder(folder, "play"))
    for view in _VIEWS:
        ui.page(f"/{view}")(_builder(folder, view))


def _builder(folder: Folder, view: str) -> Callable[[], Awaitable[None]]:
    async def build() -> None:
        show_styles()
        client = ui.context.client
        # What the browser has kept can be asked for only over the socket.
        await client.connected()
        if client.is_deleted:
            return
        client.on_exception(lambda: ui.notify(_SURPRISE, type="negative", close_button="Close", timeout=0))
        with ending_with(client):
            page = Page(folder, view)
            await show_frame(page, list(_VIEWS))
            try:
                await _VIEWS[view](page)
            except InputError as error:
                show_unplayable(page, error)

    return build
