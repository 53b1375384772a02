"""The `descent-lab` command."""

import sys
from pathlib import Path

from streamlit.web import cli


def main() -> None:
    app = Path(__file__).parents[2] / "app.py"
    cli.main(["run", str(app), *sys.argv[1:]], prog_name="streamlit")
