"""The solver's messages, reworded from the command line's terms into Python's."""

import re
import warnings

KEYWORDS = {"from": "start=", "to": "goals=", "graph": "graph=True", "header": "header=True", "index": "index=True"}


def _keyword(match: re.Match[str]) -> str:
    flag, value = match[1], match[2]
    if flag.startswith("no-"):
        return f"{flag[3:]}=False"
    if value:
        return f"{flag}={value.strip()}" if "'" in value or value == " 0" else f"{flag}={value.strip()!r}"
    return KEYWORDS.get(flag, flag.replace("-", "_") + "=")


def reworded(error: ValueError, in_memory: bool) -> ValueError:
    text = re.sub(r"(?<= )--([a-z][a-z-]+)( (?:once|every-visit|point|comma|0)\b| '[^']*')?", _keyword, str(error))
    if in_memory:
        text = re.sub(r"\(row (\d+), cell (\d+)\)", lambda at: f"at [{int(at[1]) - 1}, {int(at[2]) - 1}]", text)
    return ValueError(text)


def warn(notes: list[str]) -> None:
    """Called two frames under the user's own call."""
    for note in notes:
        warnings.warn(note, stacklevel=4)
