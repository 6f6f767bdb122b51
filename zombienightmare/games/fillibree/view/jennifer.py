"""What the zombies' player can have an insane Jennifer do, each in one choice."""

from collections.abc import Iterator, Sequence
from functools import partial

from attrs import evolve

from zombienightmare.core.board.grid import Square
from zombienightmare.core.board.masks import overlaps
from zombienightmare.core.rules.commands import Command
from zombienightmare.core.view.questions import Option, Question
from zombienightmare.core.words import counted, percent
from zombienightmare.games.fillibree.actions.fighting import Attack
from zombienightmare.games.fillibree.actions.locks import UnlockDoor
from zombienightmare.games.fillibree.actions.moving import Face, Move, Wait
from zombienightmare.games.fillibree.charts.people import JENNIFER, Nerve
from zombienightmare.games.fillibree.routes import travel
from zombienightmare.games.fillibree.routes.graph import Walker
from zombienightmare.games.fillibree.routes.moves import moves_for
from zombienightmare.games.fillibree.rules import combat
from zombienightmare.games.fillibree.rules.geometry import in_reach
from zombienightmare.games.fillibree.state import State, places
from zombienightmare.games.fillibree.state.pieces import Human
from zombienightmare.games.fillibree.state.terrain import Tile
from zombienightmare.games.fillibree.tactics.strikes import strike
from zombienightmare.games.fillibree.tactics.zombie_view import ZombieView
from zombienightmare.games.fillibree.view.horde_outlook import preview

WAITING = "Jennifer is insane, and yours to move."
FARTHEST = 200  # No walk on a map costs more than this.


def insane(state: State) -> Human | None:
    """Return Jennifer if she is insane, and has not finished for this turn."""
    jennifer = state.humans.get(JENNIFER)
    return jennifer if jennifer and jennifer.nerve is Nerve.INSANE and jennifer.ready else None


def is_waiting(state: State) -> bool:
    """Return whether Jennifer is insane, and has yet to do anything in this step."""
    jennifer = insane(state)
    return bool(jennifer and not (jennifer.spent or jennifer.acted))


class JenniferMenu:
    """Offers each attack that she can make, each door that she can unlock, and giving her up to the zombies."""

    def __init__(self, state: State, jennifer: Human) -> None:
        self.state, self.jennifer, self.view = state, jennifer, ZombieView(state)
        self.moves = moves = moves_for(state, Walker.HUMAN)
        self.harmful = moves.mask(travel.harmful_squares(state))
        self.walk = moves.walk(moves.bit[jennifer.at], jennifer.mp, self.view.taken | self.harmful)
        self.stands = self.walk.by_square(self.walk.reached)  # The nearest come first.

    def question(self) -> Question:
        deeds = [] if self.jennifer.acted else [*self._attacks(), *self._doors()]
        stay = Option("Stay put", (Wait(JENNIFER),), key=".")
        prompt = f"Jennifer is yours for {counted(self.jennifer.insanity, 'turn')}."
        return Question(prompt, [*deeds, self._sacrifice(), stay], title="Jennifer")

    def _steps(self, stand: Square) -> list[Command]:
        return [Move(JENNIFER, way) for way in self.moves.steps(self.walk, stand)]

    def _toward(self, label: str, goals: Sequence[Square]) -> Option:
        """Return the option that walks her as near as she can get to some squares."""
        field = self.moves.walk_to(self.moves.mask(goals), FARTHEST, self.harmful)
        stand = min(self.stands, key=field.cost)
        if stand == self.jennifer.at:
            return Option(label, refusal="She can get no nearer.")
        notes = [f"She gets as far as the {places.name(self.state, stand)}"]
        return Option(label, tuple(self._steps(stand)), notes=notes, marks={stand: "path"})

    def _attacks(self) -> Iterator[Option]:
        state, jennifer = self.state, self.jennifer
        if combat.why_not_fight(state, jennifer):
            return
        others = [human for human in state.humans.values() if human is not jennifer]
        gun, options = combat.gun_of(jennifer), []
        for human in others:
            near = (
                evolve(jennifer, at=at)
                for at in self.stands
                if at.distance(human.at) <= (gun.range if gun else 1)
            )
            able = (moved for moved in near if not combat.why_not_attack(state, moved, human))
            if best := max(
                able, key=lambda moved: combat.hit_check(state, moved, human).chance, default=None
            ):
                chance = combat.hit_check(state, best, human).chance
                option = Option(
                    f"Attack {human}",
                    (*self._steps(best.at), Attack(JENNIFER, human.name)),
                    aside=percent(chance),
                    notes=[f"{percent(chance)} to hit, {places.where(state, human.at)}"],
                    marks={best.at: "path", human.at: "threat"},
                )
                options.append((-chance, human.name, option))
        yield from (option for *_, option in sorted(options))
        if others and not options:
            yield self._toward("Go after the others", [human.at for human in others])

    def _doors(self) -> Iterator[Option]:
        state = self.state
        for door in state.terrain.find(Tile.LOCKED_HOUSE_DOOR):
            unlock, beside = UnlockDoor(JENNIFER, door), in_reach(state, door)
            stands = (at for at in self.stands if at in beside)
            if stand := next(
                (at for at in stands if not unlock.why_not_target(state, evolve(self.jennifer, at=at))), None
            ):
                yield Option(
                    f"Unlock the {places.name(state, door)}",
                    (*self._steps(stand), unlock),
                    notes=["One zombie alone can then break it"],
                    marks={stand: "path", door: "threat"},
                )

    def _sacrifice(self) -> Option:
        """Return the option that walks her to where most zombies can strike her, and has them do it."""
        state, view, label = self.state, self.view, "Give her to the horde"
        able = [zombie for zombie in state.zombies.values() if zombie.ready and not zombie.acted]
        zones = [view.moves.attacks.forward(view.walk(zombie).reached) & self.walk.reached for zombie in able]
        levels = [level for level in overlaps(zones, len(able)) if level]
        if not levels:
            return self._toward("Lead her to the horde", [zombie.at for zombie in state.zombies.values()])
        stand = next(at for at in self.stands if self.moves.bit[at] & levels[-1])
        steps = self._steps(stand)
        nearest = min(able, key=lambda zombie: zombie.at.distance(stand))
        # With her back to them, the blows are likelier to land.
        if way := nearest.at.toward(stand.on(nearest.at.floor)):
            steps += (
                [Face(JENNIFER, way)]
                if not self.jennifer.acted or self.stands[stand] < self.jennifer.mp
                else []
            )

        def commands(state: State) -> Iterator[Command]:
            yield from steps
            yield from (
                advice.command for advice in strike(ZombieView(state), state.zombies.values(), JENNIFER)
            )

        now = preview(state, commands)
        notes = [*now.notes, f"About {percent(now.death)} to kill her, which counts like any death"]
        return Option(label, lazy_commands=partial(commands, state), key="g", notes=notes, marks=now.marks)
