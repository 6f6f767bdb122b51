"""A cache that lasts while one frame is drawn, so that the parts of the screen do not repeat each other's work."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any, TypeVar

S = TypeVar("S")
T = TypeVar("T")


class _Frame(threading.local):
    """Each thread's cache for the frame that it is drawing. A result is kept at `answers[id(subject)][function]`."""

    answers: dict[int, dict[object, Any]] = {}


_frame = _Frame()


@contextmanager
def drawing(*subjects: object) -> Iterator[None]:
    """Cache the results of `once_a_frame` functions for these objects, which must not change during the block."""
    # Give each object an empty cache, which the `once_a_frame` functions fill.
    _frame.answers = {id(subject): {} for subject in subjects}
    try:
        yield
    finally:
        _frame.answers = {}


def once_a_frame(function: Callable[[S], T]) -> Callable[[S], T]:
    """Decorate a one-argument function so that its result is cached while its argument is in a `drawing` block."""

    @wraps(function)
    def remembering(subject: S) -> T:
        if (answers := _frame.answers.get(id(subject))) is None:
            return function(subject)
        if function not in answers:
            answers[function] = function(subject)
        answer: T = answers[function]
        return answer

    return remembering
