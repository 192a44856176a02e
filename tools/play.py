#!/usr/bin/env python3
"""Set up `.venv` if need be, and run `retro` with the arguments given."""

import sys

import environment

if __name__ == "__main__":
    environment.prepare()
    # -P: a folder called "retro" in the current directory must not stand in for the package.
    environment.run("-P", "-m", "retro", *sys.argv[1:])
