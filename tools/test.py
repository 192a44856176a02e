#!/usr/bin/env python3
"""Set up `.venv` if need be, and run the tests on every core. Arguments go to pytest."""

import os
import sys

import environment

if __name__ == "__main__":
    environment.prepare("test")
    os.chdir(environment.ROOT)
    environment.run("-m", "pytest", "-n", "logical", "--dist", "loadfile", *sys.argv[1:])
