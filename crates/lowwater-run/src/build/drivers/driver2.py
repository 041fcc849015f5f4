"""Calls a solution under Python 2, which cannot run the loader. language.rs describes the protocol."""

# ruff: noqa: UP020, UP031

import io
import os
import sys
import threading
import traceback

SOURCE = "solution.py"
STARRED = "string re collections heapq bisect copy math random itertools functools operator sys json __builtin__ array"


class MissingFunctionError(Exception):
    """The solution does not define the function that the judge calls."""


def compiled():
    with io.open(os.path.join(os.path.dirname(__file__), SOURCE), encoding="utf-8") as file:
        return compile(file.read(), SOURCE, "exec", dont_inherit=True)


def own_frames():
    return [frame for frame in traceback.extract_tb(sys.exc_info()[2]) if frame[0] == SOURCE]


def answer(method, input_path, answers_path):
    names = {"__name__": "solution"}
    for module in STARRED.split():
        exec("from %s import *" % module, names)
    exec("import " + ", ".join(STARRED.split()), names)
    ready = "ready"
    try:
        exec(compiled(), names)
    except BaseException:
        # Once the judge's function is there, an error is taken for a failing test.
        if not hasattr(names.get("Solution"), method):
            raise
        ready += " %d" % own_frames()[0][1]
    if not hasattr(names.get("Solution"), method):
        raise MissingFunctionError(method)
    with open(input_path) as lines, open(answers_path, "w", 1) as answers:
        answers.write(ready + "\n")
        for _ in range(int(next(lines))):
            grid = [[int(word) for word in next(lines).split()] for _ in range(int(next(lines).split()[0]))]
            result = getattr(names["Solution"](), method)(grid)
            answers.write(" ".join((repr(result) if isinstance(result, str) else str(result)).split()) + "\n")


def main():
    try:
        if sys.argv[1:] == ["compile"]:
            compiled()
        elif len(sys.argv) == 1:
            exec(compiled(), {"__name__": "__main__"})
        else:
            answer(*sys.argv[1:])
    except BaseException as error:
        if isinstance(error, SystemExit) and not error.code:
            return
        name = "RecursionError" if "maximum recursion depth" in str(error) else type(error).__name__
        sys.stderr.write("\nlowwater: uncaught\n%s: %s\n" % (name, error))
        sys.stderr.writelines(traceback.format_list(own_frames()[:-3:-1]))
        os._exit(1)


sys.setrecursionlimit(200000)
threading.stack_size(255 << 20)  # Windows refuses 256 MiB.
worker = threading.Thread(target=main)
worker.start()
worker.join()
