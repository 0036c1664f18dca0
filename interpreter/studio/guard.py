"""Keeping other web sites out. Any page that the user has open can send requests to a loopback port."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

UPLOAD_BYTES = 8 * 1024 * 1024

_FORM_BYTES = 64 * 1024  # what a browser wraps around an uploaded file
_HEADERS = {
    # Vue compiles its templates in the page, hence 'unsafe-eval'. Nothing may be fetched from elsewhere.
    "Content-Security-Policy": (
        "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:; frame-ancestors 'none'; form-action 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
}


class Guard:
    """Wraps the whole application, so that its socket is covered too."""

    def __init__(self, app: ASGIApp, port: int) -> None:
        self.app = app
        suffix = "" if port == 80 else f":{port}"
        self.hosts = (f"127.0.0.1{suffix}", f"localhost{suffix}")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        refusal = None if scope["type"] == "lifespan" else self._refusal(Headers(scope=scope))
        if refusal is None:
            await self.app(scope, receive, send_with_headers)
        else:
            await (refusal if scope["type"] == "http" else WebSocketClose())(scope, receive, send)

    def _refusal(self, headers: Headers) -> PlainTextResponse | None:
        host = headers.get("host", "").lower()
        if host not in self.hosts:
            return PlainTextResponse(f"The studio answers only at http://{self.hosts[0]}/", 403)
        embedded = headers.get("sec-fetch-site") in ("cross-site", "same-site")
        if any(origin.lower() != f"http://{host}" for origin in headers.getlist("origin")) or (
            embedded and headers.get("sec-fetch-dest") != "document"
        ):
            return PlainTextResponse("The studio answers only its own pages.", 403)
        if "transfer-encoding" in headers or int(headers.get("content-length", 0)) > UPLOAD_BYTES + _FORM_BYTES:
            return PlainTextResponse(f"An upload must state its size, of {UPLOAD_BYTES >> 20} MB at most.", 413)
        return None
