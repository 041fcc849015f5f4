"""Calls a Python solution in Pyodide, for web/src/check/python.js. Each function answers in JSON."""

from __future__ import annotations

import json
import sys
import traceback
from collections.abc import Callable
from typing import Any

from loader import SOURCE, answer_text, caller, load, supplied

# A route has under 400 cells. Far deeper, the browser's own stack ends, and takes Python with it.
RECURSION_LIMIT = 1300
SUPPLIED = supplied()


def outcome(action: Callable[[], str]) -> str:
    """The action's text, or its exception with the line of the solution that raised it."""
    try:
        return json.dumps({"answer": action()})
    except BaseException as error:
        # The frames may hold all the memory that there is.
        traceback.clear_frames(error.__traceback__)
        frames = traceback.walk_tb(error.__traceback__)
        lines = [line for frame, line in frames if frame.f_code.co_filename == SOURCE]
        message, line = str(error), lines[-1] if lines else None
        if isinstance(error, SyntaxError) and error.filename == SOURCE:
            message, line = error.msg, error.lineno
        return json.dumps({"exception": {"name": type(error).__name__, "message": message, "line": line}})


class Instance:
    """One loading of the solution, with global names of its own."""

    call: Callable[[list[list[int]]], object]

    def load(self, source: str, function: str, purpose: str) -> str:
        names: dict[str, Any] = dict(SUPPLIED)
        if purpose != "observing":
            names["print"] = lambda *values, **options: None
        sys.setrecursionlimit(RECURSION_LIMIT)

        def action() -> str:
            self.call = caller(load(source, names, python2_division=purpose == "python2_division"), function)
            return ""

        return outcome(action)

    def answer(self, grid: str) -> str:
        return outcome(lambda: answer_text(self.call(json.loads(grid))))
