import gzip
import json

import pytest
from streamlit.testing.v1 import AppTest

from tests.harness import ROOT


@pytest.fixture
def visit(monkeypatch):
    """Open a page as a new visitor would, with these values in the URL."""
    # Page scripts are found beside the entry script, so this one stands where app.py does.
    monkeypatch.setattr("pages.ui.route.script", lambda name: str(ROOT / "pages" / f"{name}.py"))
    # It takes a browser to ask for what is below the fold.
    monkeypatch.setattr("pages.ui.pacing.is_waiting", lambda: False)

    def visit(page, **query):
        app = AppTest.from_file(ROOT / "tests" / "entry.py", default_timeout=60)
        if page != "home":
            app.run().switch_page(ROOT / "pages" / f"{page}.py")
        app.query_params.update({name: str(value) for name, value in query.items()})
        app.run()
        assert not app.exception
        return app

    return visit


@pytest.fixture
def on_screen():
    """The run that the browser would select for a figure, and the figure's state."""

    def on_screen(app, figure):
        parts = {
            part.proto.id.split("-", 2)[2]: _data(part.proto) for part in app.get("bidi_component")
        }
        reel, sent = parts[f"stage-{figure}"], parts[f"state-{figure}"]
        state, by = sent["state"], reel["by"]
        rows = json.loads(sent["typed"]) + reel["runs"]
        return next(
            row for row in rows if all(row[name] == state["values"][name] for name in by)
        ), state

    return on_screen


def _data(proto):
    return json.loads(proto.json or gzip.decompress(proto.bytes.partition(b"\n")[2]))
