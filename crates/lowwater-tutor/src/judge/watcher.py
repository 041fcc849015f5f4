"""Sees which tables a Python solution fills on one grid, and in which order.

It runs only after a failure has been found, and in a run of its own. It reports all that could be a table, and
`table/watched.rs` decides which one is.
"""

from __future__ import annotations

import ast
import functools
import inspect
import itertools
import json
import numbers
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    Cell = tuple[int, int]

GAIN_OPERATIONS = "add radd sub rsub neg abs lt le gt ge".split()


def text_of(value: object, depth: int = 0) -> str:
    """A cell's value. None of the solution's own code is called, and no address is shown."""
    if value is None or isinstance(value, numbers.Real):
        return str(value)
    parts = list(vars(value).values()) if hasattr(value, "__dict__") else value
    if isinstance(parts, (tuple, list)) and depth < 2:
        return "(" + ",".join(text_of(part, depth + 1) for part in parts[:4]) + (",…)" if len(parts) > 4 else ")")
    return "?"


def is_cell(key: object) -> bool:
    return isinstance(key, tuple) and len(key) == 2 and all(isinstance(part, int) for part in key)


class Table:
    """The values of some cells, in the order in which they got them."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.filled: dict[Cell, str] = {}

    def fill(self, cell: Cell, value: object) -> None:
        self.filled.pop(cell, None)
        self.filled[cell] = text_of(value)

    def unfilled(self) -> Iterator[tuple[int, int, str]]:
        """The cells that hold a value which was not seen to be put there."""
        return iter(())

    def is_table(self) -> bool:
        return True


class Returns(Table):
    """What a recursive function returned, by two of its arguments."""

    has_two_results = False

    def fill(self, cell: Cell, value: object) -> None:
        text = text_of(value)
        self.has_two_results |= self.filled.setdefault(cell, text) != text

    def is_table(self) -> bool:
        return not self.has_two_results


class Indexed(Table):
    """A list of lists or a dict, by the row and column at which the solution writes."""

    def __init__(self, name: str, container: Any, is_memo: bool) -> None:
        super().__init__(name)
        self.container = container
        self.is_memo = is_memo

    def unfilled(self) -> Iterator[tuple[int, int, str]]:
        # The rest of a memo holds only its mark for "unknown".
        if self.is_memo or not isinstance(self.container, list):
            return
        for row, values in enumerate(self.container):
            if isinstance(values, list):
                yield from ((row, col, text_of(v)) for col, v in enumerate(values) if (row, col) not in self.filled)


class Inferred(Table):
    """A table whose indices name no cell, such as one row that is used again and again.

    The first slot that is written after a gain is first used is taken to hold that gain's cell.
    """

    slot: object = None
    stray_writes = 0

    def write(self, cell: Cell, slot: object, value: object) -> None:
        if cell not in self.filled:
            self.slot = slot
        if slot == self.slot:
            self.fill(cell, value)
        else:
            self.stray_writes += 1

    def is_table(self) -> bool:
        # A bisection fills its table many times over.
        return self.stray_writes <= len(self.filled)


class Gain(int):
    """A gain that tells its watcher when it is first used."""

    on_first_use: Callable[[], None] | None = None

    @staticmethod
    def use(*values: object) -> None:
        for value in values:
            if isinstance(value, Gain) and value.on_first_use:
                value.on_first_use()
                value.on_first_use = None

    def __deepcopy__(self, memo: object) -> Gain:
        return self


def using_gains(operation: Callable[..., object]) -> Callable[..., object]:
    def method(*operands: object) -> object:
        Gain.use(*operands)
        return operation(*operands)

    return method


for operation in GAIN_OPERATIONS:
    setattr(Gain, f"__{operation}__", using_gains(getattr(int, f"__{operation}__")))


class Target:
    """Stands for a container that is written to: `dp[i][j] = x` becomes `Target(dp)[i, j] = x`."""

    def __init__(self, watcher: Watcher, container: Any, name: str, is_memo: bool) -> None:
        self.watcher = watcher
        self.container = container
        self.name = name
        self.is_memo = is_memo

    def __getitem__(self, keys: tuple[Any, ...]) -> Any:
        return functools.reduce(lambda inner, key: inner[key], keys, self.container)

    def __setitem__(self, keys: tuple[Any, ...], value: object) -> None:
        self[keys[:-1]][keys[-1]] = value
        # Any further key chooses a part of the cell.
        self.note_write(keys[:1] if is_cell(keys[0]) else keys[:2])

    def append(self, value: object) -> None:
        self.container.append(value)
        self.note_write((-1,))

    def insert(self, index: int, value: object) -> None:
        self.container.insert(index, value)
        self.note_write((index,))

    def note_write(self, keys: tuple[Any, ...]) -> None:
        indices = []
        for depth, key in enumerate(keys):
            inner = self[keys[:depth]]
            counts_from_end = isinstance(key, int) and key < 0 and not isinstance(inner, dict)
            indices.append(key + len(inner) if counts_from_end else key)
        value = self[keys]
        cell = indices[0] if len(indices) == 1 else tuple(indices)
        if is_cell(cell):
            self.watcher.indexed_table(self).fill(cell, value)
        self.watcher.infer(self.name, (id(inner), indices[-1]), value)


class Rewriter(ast.NodeTransformer):
    """Sends a solution's writes through `LowwaterTarget`, and its recursions through `LowwaterRecursion`."""

    is_in_recursion = False

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        called = [call.func for call in ast.walk(node) if isinstance(call, ast.Call)]
        was_in_recursion = self.is_in_recursion
        self.is_in_recursion = any(ast.unparse(function).split(".")[-1] == node.name for function in called)
        self.generic_visit(node)
        if self.is_in_recursion:
            node.decorator_list.append(ast.Name("LowwaterRecursion", ast.Load()))
        self.is_in_recursion = was_in_recursion
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        self.generic_visit(node)
        container, keys = self.split(node)
        if not isinstance(node.ctx, ast.Store) or any(isinstance(key, ast.Slice) for key in keys):
            return node
        return ast.Subscript(self.target(container), ast.Tuple(keys, ast.Load()), ast.Store())

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        self.generic_visit(node)
        if node.attr in ("append", "insert"):
            node.value = self.target(node.value)
        return node

    def target(self, container: ast.expr) -> ast.expr:
        name = ast.unparse(self.split(container)[0])
        arguments = [container, ast.Constant(name), ast.Constant(self.is_in_recursion)]
        return ast.Call(ast.Name("LowwaterTarget", ast.Load()), arguments, [])

    @staticmethod
    def split(node: ast.expr) -> tuple[ast.expr, list[ast.expr]]:
        """`dp` and `[i, j]`, of `dp[i][j]`."""
        keys: list[ast.expr] = []
        while isinstance(node, ast.Subscript):
            keys.insert(0, node.slice)
            node = node.value
        return node, keys


class Watcher:
    """Give `rewrite` to the loader, `start` on one grid, and then ask for the `report`."""

    def __init__(self) -> None:
        self.returns: dict[str, Returns] = {}
        self.indexed: dict[str, Indexed] = {}
        self.inferred: dict[str, Inferred] = {}
        self.newest_gain: Cell | None = None

    def rewrite(self, tree: ast.Module, names: dict[str, Any]) -> None:
        names.update(LowwaterTarget=functools.partial(Target, self), LowwaterRecursion=self.recursion)
        Rewriter().visit(tree)

    def recursion(self, function: Callable[..., object]) -> Callable[..., object]:
        signature = inspect.signature(function)

        @functools.wraps(function)
        def watched(*arguments: object, **keywords: object) -> object:
            result = function(*arguments, **keywords)
            bound = signature.bind(*arguments, **keywords)
            bound.apply_defaults()
            cells = {name: value for name, value in bound.arguments.items() if is_cell(value)}
            wholes = [(name, value) for name, value in bound.arguments.items() if isinstance(value, int)]
            for (first, row), (second, col) in itertools.permutations(wholes, 2):
                cells[f"{first}, {second}"] = (row, col)
            for parameters, cell in cells.items():
                name = f"{function.__name__}({parameters})"
                self.returns.setdefault(name, Returns(name)).fill(cell, result)
            return result

        return watched

    def indexed_table(self, target: Target) -> Indexed:
        table = self.indexed.get(target.name)
        if table is None or table.container is not target.container:
            table = self.indexed[target.name] = Indexed(target.name, target.container, target.is_memo)
        table.is_memo |= target.is_memo
        return table

    def infer(self, name: str, slot: object, value: object) -> None:
        Gain.use(*value if isinstance(value, (tuple, list)) and len(value) == 2 else [value])
        if self.newest_gain is None:
            return
        # The table with no name is for one that is spread over several, such as `below` and `row`.
        for key in (name, ""):
            self.inferred.setdefault(key, Inferred(key)).write(self.newest_gain, slot, value)

    def gain(self, cell: Cell, value: int) -> Gain:
        gain = Gain(value)
        gain.on_first_use = lambda: setattr(self, "newest_gain", cell)
        return gain

    def start(self, grid: list[list[int]]) -> list[list[int]]:
        """Forgets what the solution's own tests filled, and returns the grid to give it."""
        self.returns.clear()
        self.indexed.clear()
        return [[self.gain((row, col), value) for col, value in enumerate(gains)] for row, gains in enumerate(grid)]

    def report(self) -> str:
        """One line of JSON. The surest tables come first."""
        tables = [
            {
                "name": table.name,
                "is_inferred": isinstance(table, Inferred),
                "filled": [(*cell, text) for cell, text in table.filled.items()],
                "unfilled": list(table.unfilled()),
            }
            for table in (*self.returns.values(), *self.indexed.values(), *self.inferred.values())
            if table.is_table()
        ]
        return json.dumps(tables)
