"""Timing calls and processes, and printing the results as Markdown."""

import subprocess
import time
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
LOWWATER = ROOT / "target/release/lowwater"


def least_time(work: Callable[[], object], runs: int = 5) -> float:
    """The least of several runs, since other load on a machine only ever adds time."""
    times = []
    for _ in range(runs):
        began = time.perf_counter()
        work()
        times.append(time.perf_counter() - began)
    return min(times)


def in_turns(*timers: Callable[[], float], turns: int = 3) -> list[float]:
    """The least time of each. They take turns, so that a busy spell does not fall on one alone."""
    return [min(times) for times in zip(*([timer() for timer in timers] for _ in range(turns)), strict=True)]


def process_time(*words: object, runs: int = 5) -> float:
    command = [str(word) for word in words]

    def run() -> None:
        done = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=False)
        if done.returncode > 1:
            raise RuntimeError(done.stderr.decode())

    return least_time(run, runs)


def lowwater(*words: object, runs: int = 5) -> float:
    return process_time(LOWWATER, *words, runs=runs)


def table_time(source: Path, output: Path, *words: object, runs: int = 3, command: str = "table") -> float:
    """Each run writes a new file: replacing one also waits for the disk."""
    times = []
    for _ in range(runs):
        output.unlink(missing_ok=True)
        times.append(lowwater(command, source, "-o", output, *words, runs=1))
    return min(times)


def peak_bytes(*words: object, piped: bytes | None = None) -> int:
    """Through GNU time, because a child of this process would start with its parent's peak."""
    command = ["/usr/bin/time", "-f", "%M", str(LOWWATER), *map(str, words)]
    done = subprocess.run(command, input=piped, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True)
    return int(done.stderr.split()[-1]) * 1024


def generate(path: Path, side: int, low: int = -1000, high: int = 300) -> Path:
    lowwater("generate", "--rows", side, "--cols", side, "--min", low, "--max", high, "-o", path, runs=1)
    return path


def shown(seconds: float) -> str:
    for unit, size in (("s", 1.0), ("ms", 1e-3)):
        if seconds >= size:
            return f"{seconds / size:.3g} {unit}"
    return f"{seconds * 1e6:.3g} µs"


def heading(title: str) -> None:
    print(f"\n### {title}\n\n| Case | lowwater | Beside | Result |\n|---|---|---|---|")


def row(*fields: str) -> None:
    print(f"| {' | '.join(fields)} |", flush=True)


def faster(case: str, ours: float, peer: str, theirs: float) -> None:
    row(case, shown(ours), f"{peer}, {shown(theirs)}", f"{theirs / ours:.2f}× the speed")


def slower(case: str, ours: float, peer: str, theirs: float) -> None:
    row(case, shown(ours), f"{peer}, {shown(theirs)}", f"{ours / theirs:.2f}× the time")


def alone(case: str, figure: str) -> None:
    row(case, figure, "", "")
