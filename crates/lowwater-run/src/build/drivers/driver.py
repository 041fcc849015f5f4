"""Calls a Python solution in any judge's form. language.rs describes the protocol."""

from __future__ import annotations

import os
import sys
import threading
import traceback
from typing import Any

from loader import SOURCE, Instance, supplied


def instance(names: dict[str, Any]) -> Instance:
    with open(os.path.join(os.path.dirname(__file__), SOURCE), encoding="utf-8") as file:
        return Instance(file.read(), names, os.environ["LOWWATER_PURPOSE"])


def answer(function: str, input_path: str, answers_path: str) -> None:
    # The solution's own tests may read the command line.
    sys.argv = [SOURCE]
    solution = instance(supplied())
    failed_line = solution.load(function)
    with open(input_path) as lines, open(answers_path, "w", buffering=1) as answers:
        answers.write(f"ready {failed_line}\n" if failed_line else "ready\n")
        for _ in range(int(next(lines))):
            rows = int(next(lines).split()[0])
            answers.write(solution.answer([list(map(int, next(lines).split())) for _ in range(rows)]) + "\n")


def main() -> None:
    try:
        if len(sys.argv) == 1:
            instance({"__name__": "__main__"}).run_program()
        else:
            answer(*sys.argv[1:])
    except BaseException as error:
        if isinstance(error, SystemExit) and not error.code:
            return
        frames = [frame for frame in traceback.extract_tb(error.__traceback__, -50) if frame.filename == SOURCE]
        sys.stderr.write(f"\nlowwater: uncaught\n{type(error).__name__}: {error}\n")
        sys.stderr.writelines(traceback.format_list(frames[:-3:-1]))
        sys.stderr.flush()
        os._exit(1)


sys.setrecursionlimit(200_000)
threading.stack_size(255 << 20)  # Windows refuses 256 MiB.
worker = threading.Thread(target=main)
worker.start()
worker.join()
