"""Reading the rows of characters with which a file draws its terrain."""

from collections.abc import Container

from zombienightmare.core.errors import Invalid
from zombienightmare.core.words import quoted

LARGEST_PLAN = 128


def read_rows(drawing: str, legend: Container[str], key: str, largest: int = LARGEST_PLAN) -> list[str]:
    """Split a drawing into rows. Raise `Invalid` under `key` unless it is a rectangle of known characters."""
    lines = [line.strip() for line in drawing.splitlines() if line.strip()]
    if not lines:
        raise Invalid("the plan is empty", key)
    if max(len(lines), *map(len, lines)) > largest:
        raise Invalid(f"the plan is larger than the limit of {largest} squares each way", key)
    for y, line in enumerate(lines):
        for x, char in enumerate(line):
            if char not in legend:
                raise Invalid(f"row {y}, column {x}: {quoted(char)} is not in the map legend", key)
        if len(line) != len(lines[0]):
            raise Invalid(f"row {y} is {len(line)} squares wide, but row 0 is {len(lines[0])}", key)
    return lines
