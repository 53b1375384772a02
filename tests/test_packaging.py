import re
import subprocess
import sys
import tomllib
import zipfile
from importlib.metadata import Distribution
from urllib.request import urlopen

import pytest

from tests.harness import ROOT, serve

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder]
    subprocess.run(build, cwd=ROOT, check=True)
    zipfile.ZipFile(next(folder.glob("*.whl"))).extractall(folder / "site")
    return folder / "site"


def test_the_wheel_adds_one_package_and_no_test_tools(installed):
    package, metadata = sorted(installed.iterdir())
    assert package.name == "descent_lab"
    assert (package / ".streamlit" / "config.toml").exists()
    assert not (package / "tests").exists()
    required = " ".join(Distribution.at(metadata).requires)
    assert "streamlit" in required
    assert not re.search("pytest|playwright|hatchling", required)


def test_the_command_starts_the_app_with_streamlits_options(installed):
    module, function = PROJECT["scripts"]["descent-lab"].split(":")
    command = sys.executable, "-c", f"import {module} as launcher; launcher.{function}()"
    with serve(*command, cwd=installed) as address:
        assert urlopen(f"{address}/_stcore/health").read() == b"ok"


def test_requirements_hold_the_wheels_dependencies():
    assert set(PROJECT["dependencies"]) <= set((ROOT / "requirements.txt").read_text().splitlines())


def test_the_defaults_are_private():
    config = tomllib.loads((ROOT / ".streamlit" / "config.toml").read_text("utf-8"))
    assert config["server"]["address"] == "127.0.0.1"
    assert config["browser"]["gatherUsageStats"] is False
