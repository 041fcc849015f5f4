"""Calls a Python solution in Pyodide, for web/src/check/python.js. Each function answers in JSON."""

from __future__ import annotations

import functools
import importlib
import json
import sys
from collections.abc import Callable
from typing import Any

from loader import SOURCE, answer_text, caller, load, supplied

# A call through C takes the browser's small stack, and a call from Python to Python does not. Without its
# C half, functools makes `@cache` in Python, so that a memo can recurse along the longest route.
del vars(sys.modules["_functools"])["_lru_cache_wrapper"]
importlib.reload(functools)

RECURSION_LIMIT = 50_000
SUPPLIED = supplied()


def unwind(error: BaseException) -> int | None:
    """Frees the error's frames, and returns the solution's innermost line.

    They are freed one at a time, since freeing a long chain at once would overflow the browser's stack.
    """
    entries = []
    entry, error.__traceback__ = error.__traceback__, None
    while entry:
        entries.append(entry)
        entry = entry.tb_next
    line = None
    while entries:
        entry = entries.pop()
        entry.tb_next = None
        if line is None and entry.tb_frame.f_code.co_filename == SOURCE:
            line = entry.tb_lineno
    return line


def outcome(action: Callable[[], str]) -> str:
    """The action's text, or its exception with the line of the solution that raised it."""
    try:
        return json.dumps({"answer": action()})
    except BaseException as error:
        line = unwind(error)
        message = str(error)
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
