"""Streamlit's own HTML page, with the server's address written into it.

Left to guess, the browser first looks for the server under the page's path, waits, and tries
again. That delays every link to a lesson by a tenth of a second.
"""

from functools import cache
from pathlib import Path

import streamlit as st
from starlette.requests import Request
from starlette.responses import HTMLResponse
from starlette.routing import Route

from .route import ROUTE, url_path

# With HOST_CONFIG as well, the socket opens without waiting for a health check.
SETTINGS = """<script>
window.__streamlit = {
  BACKEND_BASE_URL: new URL(".", location).href,
  HOST_CONFIG: { allowedOrigins: [location.origin], useExternalAuthToken: false },
};
</script>"""


@cache
def _html() -> str:
    page = (Path(st.__file__).parent / "static" / "index.html").read_text("utf-8")
    return page.replace("</head>", f"{SETTINGS}</head>")


async def _serve(_: Request) -> HTMLResponse:
    return HTMLResponse(_html(), headers={"Cache-Control": "no-cache"})


ROUTES = [Route(f"/{path}", _serve) for path in map(url_path, ROUTE)]
