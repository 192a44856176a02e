#!/usr/bin/env python3
"""Set up `.venv` if need be, and run the tests. Arguments go to pytest."""

import os
import sys

import environment

if __name__ == "__main__":
    environment.prepare("test")
    os.chdir(environment.ROOT)
    environment.run("-m", "pytest", *sys.argv[1:])
