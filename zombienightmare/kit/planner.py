"""Overlays, and going to a square, for the short games. Their boards are too small to need standing orders."""

from collections.abc import Sequence
from copy import deepcopy
from functools import partial
from typing import Any, Generic

from attrs import evolve

from zombienightmare.core.grid import Square
from zombienightmare.core.orders import Orders, Overlay
from zombienightmare.core.view import Option, Question
from zombienightmare.core.words import counted, sentence
from zombienightmare.kit.menus import Menus
from zombienightmare.kit.presenter import ShortPresenter
from zombienightmare.kit.short import B


class ShortPlanner(Generic[B]):
    overlays: Sequence[str] = ("reach", "threat")

    def __init__(self, presenter: ShortPresenter[B]) -> None:
        self.presenter = presenter

    def overlay(self, state: B, name: str | None, which: str) -> Overlay:
        if which == "threat":
            return Overlay(self.presenter.lookout, dict.fromkeys(self.presenter.threats(state), which))
        piece = state.piece(name or "")
        return Overlay("Reach", dict.fromkeys(self.presenter.walks(state, piece) if piece else (), which))

    def go_to(self, state: B, orders: Orders, name: str) -> Option:
        piece = state.zombies.get(name) or state.humans[name]
        walks = {at: walk for at, walk in self.presenter.walks(state, piece).items() if walk}
        if not walks:
            return Option("Go to", refusal=f"{piece} cannot go anywhere now.")
        goals = sorted(walks, key=lambda at: (-len(self.presenter.things(state, at)), -len(walks[at])))
        trial = deepcopy(state)
        targets = [self._journey(trial, name, goal, walks[goal]) for goal in goals]

        def why_not(square: Square) -> str:
            return "Move the cursor." if square == piece.at else "That is out of reach."

        return Option("Go to", then=partial(Question, "Go where?", targets, True, why_not, start=piece.at))

    def _journey(self, state: B, name: str, goal: Square, walk: Sequence[Any]) -> Option:
        """The piece is walked there and put back, so `state` had better be a copy."""
        label = sentence(next(iter(self.presenter.things(state, goal).values())))
        if not walk[1:]:
            return evolve(Menus(state).final(label, walk[0]), square=goal)
        walker = state.zombies.get(name) or state.humans[name]
        start, marks, warning = walker.at, {}, None
        for step in (command for command in walk if command.repeats):
            warning = warning or step.warning(state)
            walker.at = walker.at.step(step.direction)
            marks[walker.at] = "path"
        walker.at = start
        return Option(
            label, tuple(walk), square=goal, notes=[counted(len(marks), "step")], marks=marks, warning=warning
        )

    def side_orders(self, state: B, orders: Orders, name: str) -> Question:
        options = self.presenter.side_orders(state) or [
            Option("None", refusal="This side has no such orders.")
        ]
        return Question("Orders for everyone who has not moved.", options, title="Orders")

    def follow(self, state: B, orders: Orders) -> Option:
        return Option("Follow standing orders", refusal="This game has no standing orders.")
