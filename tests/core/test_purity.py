import subprocess
import sys

from tests.harness import ROOT


def test_core_imports_no_view():
    modules = ", ".join(f"core.{file.stem}" for file in (ROOT / "core").glob("[a-z]*.py"))
    code = f"import sys, {modules}; print(*{{'streamlit', 'altair', 'pages'}} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).strip() == ""
