"""Listening on loopback, and running the pages."""

import errno
import socket
import sys
import threading
import webbrowser
from collections.abc import Callable
from pathlib import Path

import uvicorn
from fastapi import FastAPI
from nicegui import app, ui

from interpreter.bundle import DOCS_FOLDER
from interpreter.studio.folder import Folder
from interpreter.studio.guard import Guard
from interpreter.studio.refusal import RefusalError
from interpreter.studio.routes import add_routes
from interpreter.studio.user_data import access_key, store_for
from interpreter.studio.widgets.frame import STATIC
from interpreter.studio.writing.manual import IMAGES

_LOOPBACK = "127.0.0.1"


def listen(port: int) -> socket.socket:
    """Port 0 is any that is free."""
    try:
        return socket.create_server((_LOOPBACK, port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            cause = f"Port {port} is in use. If your studio is running already, open the address that it has printed."
        else:
            cause = f"Port {port} cannot be opened: {error.strerror}."
        raise RefusalError(f"{cause}\n  hint: Choose another port, or let '--port 0' find a free one.") from None


def serve(listener: socket.socket, path: Path, on_ready: Callable[[str], None], *, browser: bool) -> None:
    """Runs until Ctrl-C. `on_ready` is given the studio's address, with its key. Raises RefusalError."""

    def announce() -> None:
        on_ready(address + key)
        if browser:
            threading.Thread(target=webbrowser.open, args=[address + guard.single_use_key()], daemon=True).start()

    port, folder = listener.getsockname()[1], Folder(path)
    try:
        key, store = access_key(), store_for(folder)
    except OSError as error:
        cause = f"Your work cannot be kept in {error.filename}: {error.strerror}."
        raise RefusalError(f"{cause}\n  hint: Set GALA_STUDIO to a folder that you may write in.") from None
    site = FastAPI(openapi_url=None)
    guard, address = Guard(site, port, key), f"http://{_LOOPBACK}:{port}/?key="
    # Rules load and compare in other threads. Shorter turns keep the pages quick meanwhile.
    sys.setswitchinterval(0.0005)
    add_routes(folder, store)
    app.add_static_files("/static", STATIC, max_cache_age=0)
    app.add_static_files(IMAGES, DOCS_FOLDER / "images")
    app.on_startup(announce)
    ui.run_with(
        site,
        title="Gala studio",
        favicon=STATIC / "icon.svg",
        language="en-US",
        tailwind=False,
        binding_refresh_interval=None,
        reconnect_timeout=30,
        gzip_middleware_factory=None,
        show_welcome_message=False,
    )
    config = uvicorn.Config(guard, log_level="warning", ws="wsproto", proxy_headers=False, timeout_graceful_shutdown=2)
    uvicorn.Server(config).run([listener])
