"""Loads a Python solution as the judge does. It touches no file, so a browser can use it too."""

from __future__ import annotations

import ast
import contextlib
import sys
from collections.abc import Callable
from typing import Any

SOURCE = "solution.py"
STARRED = (
    "string re datetime collections heapq bisect copy math random statistics itertools functools operator io sys json"
    " builtins typing"
)
SIZE_NAMES = {"m", "n", "r", "c", "h", "w", "row", "col", "rows", "cols", "columns", "height", "width"}


class MissingFunctionError(Exception):
    """The solution does not define the function that the judge calls."""


class MissingClassError(Exception):
    """The function is there, but not in `class Solution`."""


class DivisionRewriter(ast.NodeTransformer):
    """Turns each `a / b` into `a / Divisor(b)`, in `/=` too."""

    def visit(self, node: ast.AST) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Div):
            node.right = self.wrapped(node.right)
        if isinstance(node, ast.AugAssign) and isinstance(node.op, ast.Div):
            node.value = self.wrapped(node.value)
        return node

    @staticmethod
    def wrapped(divisor: ast.expr) -> ast.expr:
        return ast.copy_location(ast.Call(ast.Name("LowwaterDivisor", ast.Load()), [divisor], []), divisor)


class Divisor:
    """A divisor as Python 2 treats it: one whole number by another rounds down."""

    def __init__(self, value: Any) -> None:
        self.value = value

    def __rtruediv__(self, dividend: Any) -> Any:
        are_whole = isinstance(dividend, int) and isinstance(self.value, int)
        return dividend // self.value if are_whole else dividend / self.value


def supplied() -> dict[str, Any]:
    """The names that LeetCode imports for a solution."""
    names: dict[str, Any] = {}
    for module in STARRED.split():
        exec(f"from {module} import *", names)
    exec(f"import {', '.join(STARRED.split())}", names)
    with contextlib.suppress(ImportError):
        exec("from sortedcontainers import SortedDict, SortedList, SortedSet", names)
    return {**names, "__name__": "solution"}


def load(source: str, names: dict[str, Any], python2_division: bool = False) -> dict[str, Any]:
    """Runs the source among `names`, with the Python 2 names that old solutions use."""
    names.update(xrange=range, raw_input=input, long=int)
    vars(sys)["maxint"] = sys.maxsize
    tree = ast.parse(source, SOURCE)
    if python2_division:
        names["LowwaterDivisor"] = Divisor
        ast.fix_missing_locations(DivisionRewriter().visit(tree))
    exec(compile(tree, SOURCE, "exec", dont_inherit=True), names)
    return names


def caller(names: dict[str, Any], method: str) -> Callable[[list[list[int]]], object]:
    """A function that gives a grid to a new `Solution`."""
    solution: Any = names.get("Solution")
    is_method = hasattr(solution, method)
    function = getattr(solution, method) if is_method else names.get(method)
    if function is None:
        is_elsewhere = any(isinstance(value, type) and hasattr(value, method) for value in names.values())
        raise MissingClassError(method) if is_elsewhere else MissingFunctionError(method)
    code = getattr(function, "__wrapped__", function).__code__
    parameters = [name.lower() for name in code.co_varnames[: code.co_argcount]]
    # Only GeeksforGeeks' older template has no class.
    if not is_method and (method != "minPoints" or "self" in parameters):
        raise MissingClassError(method)

    def call(grid: list[list[int]]) -> object:
        bound = getattr(solution(), method) if is_method else function
        if method != "minPoints" or len(parameters) < 3:
            return bound(grid)
        sizes = len(grid), len(grid[0])
        return bound(grid, *sizes) if parameters[-1] in SIZE_NAMES else bound(*sizes, grid)

    return call


def answer_text(result: object) -> str:
    """A result on one line. A string keeps its quotes, so that it cannot pass for a number."""
    return " ".join((repr(result) if isinstance(result, str) else str(result)).split())
