#!/usr/bin/env python3
"""Build the page that plays both games in a browser, as static files. See docs/browser.md."""

import argparse
import contextlib
import sys
import webbrowser
from pathlib import Path

from environment import ROOT
from website import build, npm, server

PORT = 8128  # always the same, since a browser keeps the games of each port apart


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--into", type=Path, default=ROOT / "dist" / "web", metavar="DIR", help="default: dist/web"
    )
    parser.add_argument("--serve", action="store_true", help="then open it from this machine")
    parser.add_argument("--port", type=int, default=PORT, help=f"for --serve; default: {PORT}")
    parser.add_argument(
        "--check", action="store_true", help="lint and type-check the JavaScript instead"
    )
    args = parser.parse_args()
    if args.check:
        sys.exit(npm.check())
    try:
        build.build(args.into)
    except OSError as error:
        sys.exit(f"{error.filename or args.into}: {error.strerror}")
    print(f"The page is in {args.into}")
    if args.serve:
        _serve(args.into, args.port)


def _serve(folder: Path, port: int) -> None:
    with contextlib.ExitStack() as stack:
        try:
            address = stack.enter_context(server.serving(folder, port))
        except (OSError, OverflowError) as error:
            sys.exit(f"Port {port} cannot be used ({error}); give another with --port.")
        print(f"Serving it at {address} until Ctrl+C", flush=True)
        webbrowser.open(address)
        with contextlib.suppress(KeyboardInterrupt):
            server.wait_for_ever()


if __name__ == "__main__":
    main()
