"""A real server and a real browser, for the browser tests and the benchmark."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

ROOT = Path(__file__).parent.parent
CHROMIUM = shutil.which("chromium")
STREAMLIT = (sys.executable, "-m", "streamlit", "run")


@contextmanager
def serve(*command, cwd=ROOT, port=None):
    """Start the app on a free port of this machine, and yield its address."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = port or probe.getsockname()[1]
    options = [f"--server.port={port}", "--server.address=127.0.0.1", "--server.headless=true"]
    command = command or (*STREAMLIT, "app.py")
    with tempfile.TemporaryFile("w+") as log:
        environment = os.environ | {"STREAMLIT_BROWSER_GATHER_USAGE_STATS": "false"}
        server = subprocess.Popen(
            [*command, *options], cwd=cwd, env=environment, stdout=log, stderr=log
        )
        try:
            _wait_for(port, server, log)
            yield f"http://127.0.0.1:{port}"
        finally:
            server.kill()
            server.wait()


def _wait_for(port, server, log):
    # A bare connection, so that the test's own page is the server's first request.
    for _ in range(600):
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        if server.poll() is not None:
            break
        time.sleep(0.1)
    log.seek(0)
    raise RuntimeError(f"the server did not start:\n{log.read()}")


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM)
        yield browser
        browser.close()
