"""What a visitor does and sees, in an AppTest."""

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
