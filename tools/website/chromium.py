"""How the tests and the benchmark start Chromium through Playwright."""

import shutil
from typing import Any

# It is to reach no host but this machine.
FLAGS = (
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update"),
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
)
STARTED = "#loading[hidden]"  # it matches once the first picture is up


def find() -> str | None:
    names = ("chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


def launch_options() -> dict[str, Any]:
    return {"executable_path": find(), "args": list(FLAGS)}
