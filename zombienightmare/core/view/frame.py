"""A cache that lasts while one frame is drawn, so that the parts of the screen do not repeat each other's work."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any, TypeVar

S = TypeVar("S")
T = TypeVar("T")


class _Frame(threading.local):
    state: object = None
    answers: dict[object, Any]


_frame = _Frame()


@contextmanager
def drawing(state: object) -> Iterator[None]:
    """Let `once_a_frame` cache its answers for this state, which must not change until the block ends."""
    _frame.state, _frame.answers = state, {}
    try:
        yield
    finally:
        _frame.state = None


def once_a_frame(function: Callable[[S], T]) -> Callable[[S], T]:
    """Make a function of a state keep its answer for as long as that state is being drawn."""

    @wraps(function)
    def remembering(state: S) -> T:
        if state is not _frame.state:
            return function(state)
        if function not in _frame.answers:
            _frame.answers[function] = function(state)
        answer: T = _frame.answers[function]
        return answer

    return remembering
