"""A cache that lasts while one frame is drawn, so that the parts of the screen do not repeat each other's work."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any, TypeVar

S = TypeVar("S")
T = TypeVar("T")


class _Frame(threading.local):
    answers: dict[
        int, dict[object, Any]
    ] = {}  # For each object that is being drawn, by its id, these are by function.


_frame = _Frame()


@contextmanager
def drawing(*subjects: object) -> Iterator[None]:
    """Promise that some objects, such as a state, will not change until the block ends."""
    # Give each object an empty cache, which the `once_a_frame` functions fill.
    _frame.answers = {id(subject): {} for subject in subjects}
    try:
        yield
    finally:
        _frame.answers = {}


def once_a_frame(function: Callable[[S], T]) -> Callable[[S], T]:
    """Make a function of one object keep its answer for as long as that object is being drawn."""

    @wraps(function)
    def remembering(subject: S) -> T:
        if (answers := _frame.answers.get(id(subject))) is None:
            return function(subject)
        if function not in answers:
            answers[function] = function(subject)
        answer: T = answers[function]
        return answer

    return remembering
