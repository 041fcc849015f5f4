"""Calls a Python solution in any judge's form. language.rs describes the protocol."""

from __future__ import annotations

import os
import sys
import threading
import traceback
from collections.abc import Callable
from typing import Any

SOURCE = "solution.py"
STARRED = "string re collections heapq bisect copy math random itertools functools operator sys typing"
SIZE_NAMES = {"m", "n", "r", "c", "h", "w", "row", "col", "rows", "cols", "columns", "height", "width"}


def load(names: dict[str, Any]) -> dict[str, Any]:
    """Runs the solution's file, with the Python 2 names that old solutions use."""
    names.update(xrange=range, raw_input=input, long=int)
    vars(sys)["maxint"] = sys.maxsize
    with open(SOURCE, encoding="utf-8") as file:
        exec(compile(file.read(), SOURCE, "exec", dont_inherit=True), names)
    return names


def supplied() -> dict[str, Any]:
    """The imports that LeetCode makes for a solution, and a `print` that costs nothing."""
    names: dict[str, Any] = {}
    for module in STARRED.split():
        exec(f"from {module} import *", names)
    exec(f"from builtins import *; import {', '.join(STARRED.split())}", names)
    return {**names, "__name__": "solution", "print": lambda *values, **options: None}


def caller(names: dict[str, Any], method: str) -> Callable[[list[list[int]]], object]:
    solution = names.get("Solution")
    function = getattr(solution, method, None) or names.get(method)
    if function is None:
        sys.exit(f"there is no class Solution with a method {method}")
    code = getattr(function, "__wrapped__", function).__code__
    parameters = [name.lower() for name in code.co_varnames[: code.co_argcount]]

    def call(grid: list[list[int]]) -> object:
        bound = getattr(solution(), method) if solution and hasattr(solution, method) else function
        if method != "minPoints" or len(parameters) < 3:
            return bound(grid)
        sizes = len(grid), len(grid[0])
        return bound(grid, *sizes) if parameters[-1] in SIZE_NAMES else bound(*sizes, grid)

    return call


def answer(judge: str, input_path: str, answers_path: str) -> None:
    call = caller(load(supplied()), "minPoints" if judge == "gfg" else "calculateMinimumHP")
    with open(input_path) as lines, open(answers_path, "w", buffering=1) as answers:
        answers.write("ready\n")
        for _ in range(int(next(lines))):
            rows = int(next(lines).split()[0])
            result = call([list(map(int, next(lines).split())) for _ in range(rows)])
            answers.write(" ".join((repr(result) if isinstance(result, str) else str(result)).split()) + "\n")


def main() -> None:
    status = 0
    try:
        if len(sys.argv) == 1:
            load({"__name__": "__main__"})
        else:
            answer(*sys.argv[1:])
    except SystemExit as stop:
        if stop.code:
            print(stop.code, file=sys.stderr)
            status = 1
    except BaseException as error:
        frames = [frame for frame in traceback.extract_tb(error.__traceback__, -50) if frame.filename == SOURCE]
        sys.stderr.writelines(traceback.format_list(frames[-2:]) + traceback.format_exception_only(type(error), error))
        status = 1
    if status:
        sys.stderr.flush()
        os._exit(status)


sys.setrecursionlimit(200_000)
threading.stack_size(256 << 20)
worker = threading.Thread(target=main)
worker.start()
worker.join()
