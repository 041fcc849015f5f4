"""Loads a Python solution as the judge does. It touches no file, so a browser can use it too."""

from __future__ import annotations

import ast
import contextlib
import sys
from collections.abc import Callable
from types import TracebackType
from typing import Any

SOURCE = "solution.py"
STARRED = (
    "string re datetime collections heapq bisect copy math random statistics itertools functools operator io sys json"
    " builtins typing array"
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


class OwnTests:
    """Lets loading go on when a test at the solution's top level fails.

    A failed assertion counts as such a test, and so does any error once the judge's function is there.
    """

    def __init__(self, names: dict[str, Any], method: str) -> None:
        self.names = names
        self.method = method
        self.failed_line: int | None = None

    def guard(self, tree: ast.Module) -> None:
        """Puts each statement that could be a test in a `with` of this object."""
        self.names["LowwaterOwnTests"] = self
        definitions = (ast.ClassDef, ast.FunctionDef, ast.Import, ast.ImportFrom)
        first = 0 if ast.get_docstring(tree) is None else 1
        for index, statement in enumerate(tree.body[first:], first):
            if not isinstance(statement, definitions):
                guard = ast.withitem(ast.Name("LowwaterOwnTests", ast.Load()), None)
                tree.body[index] = ast.copy_location(ast.With([guard], [statement]), statement)

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, trace: TracebackType | None) -> bool:
        # A browser stops a slow solution with an interrupt.
        if error is None or trace is None or isinstance(error, KeyboardInterrupt):
            return False
        is_defined = hasattr(self.names.get("Solution"), self.method) or self.method in self.names
        if not is_defined and not isinstance(error, AssertionError):
            return False
        has_passed = isinstance(error, SystemExit) and not error.code
        if not has_passed and self.failed_line is None:
            self.failed_line = trace.tb_lineno
        unwind(error)
        return True


def unwind(error: BaseException) -> int | None:
    """Frees the error's frames, and returns the solution's innermost line.

    They are freed one at a time, since freeing a long chain at once would overflow a browser's stack.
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


def supplied() -> dict[str, Any]:
    """The names that LeetCode imports for a solution."""
    names: dict[str, Any] = {}
    for module in STARRED.split():
        exec(f"from {module} import *", names)
    exec(f"import {', '.join(STARRED.split())}", names)
    with contextlib.suppress(ImportError):
        exec("from sortedcontainers import SortedDict, SortedList, SortedSet", names)
    return {**names, "__name__": "solution"}


def run(tree: ast.Module, names: dict[str, Any]) -> None:
    """Runs a solution among `names`, with the Python 2 names that old solutions use."""
    names.update(xrange=range, raw_input=input, long=int)
    vars(sys)["maxint"] = sys.maxsize
    exec(compile(ast.fix_missing_locations(tree), SOURCE, "exec", dont_inherit=True), names)


class Instance:
    """One loading of a solution, among `names`. The `purpose` is one of these:

    - `answers`: its prints are silenced;
    - `observing`: they are not;
    - `python2_division`: `/` rounds down;
    - `watching`: the answer is followed by a line with the report of `watcher.py`.
    """

    def __init__(self, source: str, names: dict[str, Any], purpose: str) -> None:
        self.tree = ast.parse(source, SOURCE)
        self.names = names
        self.watcher = None
        if purpose == "python2_division":
            names["LowwaterDivisor"] = Divisor
            DivisionRewriter().visit(self.tree)
        if purpose == "watching":
            from watcher import Watcher

            self.watcher = Watcher()
            self.watcher.rewrite(self.tree, names)
        self.is_heard = purpose == "observing"

    def run_program(self) -> None:
        """Runs a whole program, which prints its answers. If it is watched, the report is printed last."""
        try:
            run(self.tree, self.names)
        finally:
            if self.watcher:
                print("\n" + self.watcher.report(), flush=True)

    def load(self, method: str) -> int | None:
        """Finds the judge's function. Returns the line of the first of the solution's own tests that failed."""
        if not self.is_heard:
            self.names["print"] = lambda *values, **options: None
        own_tests = OwnTests(self.names, method)
        own_tests.guard(self.tree)
        run(self.tree, self.names)
        self.call = caller(self.names, method)
        return own_tests.failed_line

    def answer(self, grid: list[list[int]]) -> str:
        if self.watcher:
            return answer_text(self.call(self.watcher.start(grid))) + "\n" + self.watcher.report()
        return answer_text(self.call(grid))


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
