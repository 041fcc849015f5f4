"""Calls a Python solution in Pyodide, for web/src/check/python.js. Each function answers in JSON."""

from __future__ import annotations

import builtins
import functools
import importlib
import json
import sys
from collections.abc import Callable, Iterable
from typing import Any

import loader
import watcher  # noqa: F401  A restored snapshot has no files, so this cannot be imported later.
from loader import SOURCE, supplied, unwind

# A call through C takes the browser's small stack, and a call from Python to Python does not. Without its
# C half, functools makes `@cache` in Python, so that a memo can recurse along the longest route.
del vars(sys.modules["_functools"])["_lru_cache_wrapper"]
importlib.reload(functools)


def sorted_in_python(values: Iterable[Any], /, *, key: Any = None, reverse: bool = False) -> list[Any]:
    """`sorted`, but it is Python that calls the key and runs a generator, since a recursion may pass through them."""
    items = [value for value in values]
    if key is None:
        return builtins.sorted(items, reverse=reverse)
    keys = [key(item) for item in items]
    return [items[index] for index in builtins.sorted(range(len(items)), key=keys.__getitem__, reverse=reverse)]


RECURSION_LIMIT = 50_000
SUPPLIED = {**supplied(), "sorted": sorted_in_python}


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

    solution: loader.Instance

    def load(self, source: str, function: str, purpose: str) -> str:
        """Its answer is the line of the solution's own test that failed, if one did."""
        sys.setrecursionlimit(RECURSION_LIMIT)

        def action() -> str:
            self.solution = loader.Instance(source, dict(SUPPLIED), purpose)
            return str(self.solution.load(function) or "")

        return outcome(action)

    def answer(self, grid: str) -> str:
        return outcome(lambda: self.solution.answer(json.loads(grid)))
