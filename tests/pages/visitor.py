"""What a visitor does and sees, in an AppTest."""

import json
import re

from tests.harness import ROOT


def words(app):
    kinds = ("markdown", "caption", "error", "info", "warning", "success")
    return "\n".join(each.value for kind in kinds for each in getattr(app, kind))


def go(app, page, **query):
    app.query_params.clear()
    app.query_params.update(query)
    app.switch_page(ROOT / "pages" / f"{page}.py").run()
    assert not app.exception
    return app


def specs(app):
    return [chart.proto.spec for chart in app.get("vega_lite_chart")]


def panels(app):
    """Each chart's titles and the spans of its axes, from the scenery that it refers to."""
    sceneries = {
        part.proto.id.split("stage-")[1]: json.loads(part.proto.bytes.partition(b"\n")[0])
        for part in app.get("bidi_component")
        if part.proto.bytes
    }
    for spec in map(json.loads, specs(app)):
        scene, scenery = spec["params"][:2]
        figure = scene["bind"]["element"].removeprefix(".st-key-figure-")
        given = sceneries[figure][scenery["expr"].split("'")[1]]
        parts = [spec["layer"][0]["mark"]["text"], *(c["scale"] for c in spec["encoding"].values())]
        yield [given[int(place)] for place in re.findall(r"given\[(\d+)", str(parts))]
