#!/usr/bin/env python3
"""Build, for this system, a zip in dist/ that needs no Python. See docs/install.md."""

import os
import sys

import environment

if __name__ == "__main__":
    environment.prepare("package")
    os.environ["PYTHONPATH"] = str(environment.ROOT / "tools")
    environment.run("-P", "-m", "bundling.build", *sys.argv[1:])
