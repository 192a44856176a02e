"""Results, as rows of a Markdown table."""

import os
import platform
import re
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path

HEADING = "| Work | Measured | Baseline | Ratio | Target | Met |\n" + "| --- " * 6 + "|"


class UnavailableError(Exception):
    """This machine lacks something that a measurement needs."""


@dataclass(frozen=True)
class Row:
    work: str
    measured: str
    baseline: str = ""
    ratio: str = ""
    target: str = ""
    met: bool | None = None  # None for a figure that has no target

    def __str__(self) -> str:
        verdict = {True: "yes", False: "**no**", None: ""}[self.met]
        cells = (self.work, self.measured, self.baseline, self.ratio, self.target, verdict)
        return f"| {' | '.join(cells)} |"


def against(work: str, ours: float, baseline: float, unit: str, limit: float | None = None) -> Row:
    """A cost that may be at most `limit` times its baseline."""
    ratio = ours / baseline
    figures = f"{ours:.3g} {unit}", f"{baseline:.3g} {unit}", f"{ratio:.2f}"
    if limit is None:
        return Row(work, *figures)
    return Row(work, *figures, f"at most {limit:g}", ratio <= limit)


def describe_machine() -> str:
    cpuinfo = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", cpuinfo.read_text()) if cpuinfo.exists() else None
    return (
        f"{model[1] if model else platform.processor()}, {os.cpu_count()} cores, "
        f"{platform.system()}; Python {platform.python_version()}, "
        f"numpy {version('numpy')}, pygame-ce {version('pygame-ce')}"
    )


def megabytes(pid: int, field: str) -> float:
    """A process's resident memory: "VmRSS" for now, "VmHWM" for its peak."""
    status = Path(f"/proc/{pid}/status")
    found = re.search(rf"{field}:\s*(\d+) kB", status.read_text()) if status.exists() else None
    if not found:
        raise UnavailableError("it needs Linux's /proc")
    return int(found[1]) * 1024 / 1e6
