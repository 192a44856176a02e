#!/usr/bin/env python3
"""Measure each speed target beside its baseline. See docs/contributing/speed.md."""

import argparse
import os
import sys

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

from benchmarks import (
    browser,
    drawing,
    going_back,
    latency,
    playing,
    report,
    terminal,
    tiles,
    window,
)

GROUPS = {
    "drawing": drawing.measure,
    "tiles": tiles.measure,
    "window": window.measure,
    "latency": latency.measure,
    "playing": playing.measure,
    "going_back": going_back.measure,
    "terminal": terminal.measure,
    "browser": browser.measure,
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("groups", nargs="*", metavar="GROUP", help=f"of {', '.join(GROUPS)}")
    names = parser.parse_args().groups or list(GROUPS)
    if unknown := set(names) - set(GROUPS):
        parser.error(f"no such group: {', '.join(sorted(unknown))}")
    print(report.describe_machine(), report.HEADING, sep="\n\n", flush=True)
    missed = False
    for name in names:
        try:
            for row in GROUPS[name]():
                print(row, flush=True)
                missed |= row.met is False
        except report.UnavailableError as reason:
            print(report.Row(f"The rest of `{name}`", f"not measured: {reason}"), flush=True)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
