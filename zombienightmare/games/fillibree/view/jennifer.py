"""The menu for Jennifer while she is insane, when the zombies' player moves her against the other humans."""

from collections.abc import Iterable, Iterator
from functools import partial

from attrs import evolve

from zombienightmare.core.board.grid import Square
from zombienightmare.core.board.masks import overlaps
from zombienightmare.core.board.paths import BARRED
from zombienightmare.core.board.rings import Rings
from zombienightmare.core.rules.commands import Command
from zombienightmare.core.view.questions import Option, Question
from zombienightmare.core.words import counted, percent
from zombienightmare.games.fillibree.actions.fighting import Attack
from zombienightmare.games.fillibree.actions.items import Equip, Take
from zombienightmare.games.fillibree.actions.locks import UnlockDoor
from zombienightmare.games.fillibree.actions.moving import Face, Move, Wait
from zombienightmare.games.fillibree.charts.items import TO_HIT, Pile
from zombienightmare.games.fillibree.charts.people import JENNIFER, Nerve
from zombienightmare.games.fillibree.routes import travel
from zombienightmare.games.fillibree.routes.graph import Walker
from zombienightmare.games.fillibree.routes.moves import moves_for, tile_mask
from zombienightmare.games.fillibree.routes.prospects import likely_movement
from zombienightmare.games.fillibree.rules import carrying, combat, harm
from zombienightmare.games.fillibree.rules.geometry import in_reach
from zombienightmare.games.fillibree.rules.movement import CROSS_WOODS
from zombienightmare.games.fillibree.state import State, places
from zombienightmare.games.fillibree.state.pieces import Human, Piece
from zombienightmare.games.fillibree.state.terrain import Tile
from zombienightmare.games.fillibree.tactics.strikes import strike
from zombienightmare.games.fillibree.tactics.zombie_view import ZombieView
from zombienightmare.games.fillibree.view.horde_outlook import preview

WAITING = "Jennifer is insane, and yours to move: see the orders."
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
    """Offers each attack that she can make, each door that she can unlock, and giving her up to the zombies.

    `stands` maps each square that she can walk to in this turn to its cost, the nearest first.
    """

    def __init__(self, state: State, jennifer: Human) -> None:
        self.state, self.jennifer, self.view = state, jennifer, ZombieView(state)
        self.moves = moves = moves_for(state, Walker.HUMAN)
        self.harmful = moves.mask(travel.harmful_squares(state))
        self.walk = moves.walk(moves.bit[jennifer.at], jennifer.mp, self.view.taken | self.harmful)
        self.stands = self.walk.by_square(self.walk.reached)

    def question(self) -> Question:
        deeds = [] if self.jennifer.acted else [*self._weapons(), *self._attacks(), *self._doors()]
        stay = Option("Stay put", (Wait(JENNIFER),), key=".")
        prompt = f"Jennifer is yours for {counted(self.jennifer.insanity, 'turn')}."
        return Question(prompt, [*deeds, self._sacrifice(), *self._woods(), stay], title="Jennifer")

    def _moves_to(self, stand: Square) -> list[Command]:
        return [Move(JENNIFER, way) for way in self.moves.steps(self.walk, stand)]

    def _costs_to(self, pieces: Iterable[Piece]) -> Rings:
        """Return what it costs Jennifer to walk from each square to the nearest of some pieces, avoiding harm."""
        return self.moves.walk_to(self.view.squares_of(pieces), FARTHEST, self.harmful)

    def _toward(self, label: str, to_goal: Rings) -> Option:
        """Return the option that walks Jennifer as near as she can get to a goal. `to_goal` has each square's cost."""
        stand = min(self.stands, key=to_goal.cost)
        if stand == self.jennifer.at:
            return Option(label, refusal="She can get no nearer.")
        notes = [f"She gets as far as the {places.name(self.state, stand)}"]
        return Option(label, tuple(self._moves_to(stand)), notes=notes, marks={stand: "path"})

    def _weapons(self) -> Iterator[Option]:
        """Yield an option to equip each better weapon that Jennifer carries or can walk to. It uses no action."""
        state, jennifer = self.state, self.jennifer
        piles = [at for at in reversed(self.stands) if at in state.objects]
        square_of = {item: at for at in piles for item in state.objects[at]}  # The nearest pile wins.
        square_of |= dict.fromkeys(jennifer.carries, jennifer.at)
        for item in sorted(square_of.keys() & TO_HIT.keys(), key=lambda item: (-TO_HIT[item], item)):
            # Copies of Jennifer let the rules be asked about a weapon that she may not have picked up yet.
            armed, carrying_it = evolve(jennifer, equipped=item), evolve(jennifer, carries=Pile([item]))
            chance = combat.hit_check(state, armed).chance
            refusal = combat.why_not_fight(state, armed) or carrying.why_not_equip(state, carrying_it, item)
            if refusal or chance <= combat.hit_check(state, jennifer).chance:
                continue
            is_carried = item in jennifer.carries
            if is_carried or not carrying.why_not_carry(jennifer, item):
                take = () if is_carried else (*self._moves_to(square_of[item]), Take(JENNIFER, item))
                yield Option(
                    f"Arm her: {item.label}",
                    (*take, Equip(JENNIFER, item)),
                    aside=percent(chance),
                    notes=["She can still attack afterwards"],
                    marks={square_of[item]: "path"},
                )

    def _woods(self) -> Iterator[Option]:
        """Yield the option that sends Jennifer into or toward the woods, if she can get there while still insane."""
        state, jennifer, moves = self.state, self.jennifer, self.moves
        clearings = tile_mask(state, [Tile.CLEARING]) & ~self.view.taken & ~self.view.burning
        points_in_later_turns = likely_movement(state, jennifer) * (jennifer.insanity - 1)
        others = self.view.taken & ~self.view.squares_of([jennifer])
        to_goal = moves.walk_to(clearings, jennifer.mp + points_in_later_turns, self.harmful | others)
        if (cost := to_goal.cost(jennifer.at)) == BARRED or not jennifer.mp:
            return
        odds = f"{percent(1 - CROSS_WOODS.chance)} that she dies there, or else she escapes"
        if cost > jennifer.mp:
            option = self._toward("Toward the woods", to_goal)
            yield evolve(option, key="w", notes=[*option.notes, odds])
            return
        blocked = self.view.taken | (self.harmful & ~clearings)  # This walk may enter a clearing.
        walk = moves.walk(moves.bit[jennifer.at], jennifer.mp, blocked)
        _, nearest_clearings = walk.nearest(clearings)
        end = moves.members(nearest_clearings)[0]
        steps = tuple(Move(JENNIFER, way) for way in moves.steps(walk, end))
        yield Option("Into the woods", steps, key="w", notes=[odds], marks={end: "threat"})

    def _attacks(self) -> Iterator[Option]:
        """Yield an option for Jennifer's best attack on each human, the deadliest first, or else one to chase them."""
        state, jennifer = self.state, self.jennifer
        if combat.why_not_fight(state, jennifer):
            return
        others = [human for human in state.humans.values() if human is not jennifer]
        gun, options = combat.gun_of(jennifer), []
        weapon_range = gun.range if gun else 1
        for human in others:
            # Try a copy of Jennifer on each square in range that she can walk to.
            near = (evolve(jennifer, at=at) for at in self.stands if at.distance(human.at) <= weapon_range)
            able = [moved for moved in near if not combat.why_not_attack(state, moved, human)]
            if not able:
                continue
            best = max(able, key=lambda moved: combat.hit_check(state, moved, human).chance)
            chance, fatal = combat.hit_check(state, best, human).chance, harm.chance_wound_kills(human)
            where = places.where(state, human.at)
            option = Option(
                f"Attack {human}",
                (*self._moves_to(best.at), Attack(JENNIFER, human.name)),
                aside=percent(chance),
                notes=[f"{percent(chance)} to hit, {where}", f"{percent(fatal)} of hits would kill"],
                marks={best.at: "path", human.at: "threat"},
            )
            chance_to_kill = chance * fatal
            options.append((-chance_to_kill, human.name, option))
        yield from (option for *_, option in sorted(options))
        if others and not options:
            yield self._toward("Go after the others", self._costs_to(others))

    def _doors(self) -> Iterator[Option]:
        """Yield an option for each locked house door that Jennifer can walk to and unlock in this turn."""
        state = self.state
        for door in state.terrain.find(Tile.LOCKED_HOUSE_DOOR):
            unlock, beside = UnlockDoor(JENNIFER, door), in_reach(state, door)
            copies_at_door = (evolve(self.jennifer, at=at) for at in self.stands if at in beside)
            can_unlock_from = (copy.at for copy in copies_at_door if not unlock.why_not_target(state, copy))
            if stand := next(can_unlock_from, None):
                yield Option(
                    f"Unlock the {places.name(state, door)}",
                    (*self._moves_to(stand), unlock),
                    notes=["One zombie alone can then break it"],
                    marks={stand: "path", door: "threat"},
                )

    def _sacrifice(self) -> Option:
        """Return the option that walks Jennifer to where the most zombies can strike her, and has them attack."""
        state, view, label = self.state, self.view, "Give her to the horde"
        able = [zombie for zombie in state.zombies.values() if zombie.ready and not zombie.acted]
        # A zombie's zone is the squares that Jennifer can walk to, and that it can walk up to and strike.
        zones = [view.moves.attacks.forward(view.walk(zombie).reached) & self.walk.reached for zombie in able]
        # These are the squares that at least one zombie can strike, then at least two, and so on.
        by_attackers = [level for level in overlaps(zones, len(able)) if level]
        if not by_attackers:
            to_horde = self._costs_to(state.zombies.values())
            return evolve(self._toward("Lead her to the horde", to_horde), key="g")
        most_exposed = by_attackers[-1]
        stand = next(at for at in self.stands if self.moves.bit[at] & most_exposed)
        steps = self._moves_to(stand)
        nearest = min(able, key=lambda zombie: zombie.at.distance(stand))
        # With her back to them, the blows are likelier to land.
        can_turn = not self.jennifer.acted or self.stands[stand] < self.jennifer.mp
        if can_turn and (away := nearest.at.toward(stand.on(nearest.at.floor))):
            steps.append(Face(JENNIFER, away))

        def commands(state: State) -> Iterator[Command]:
            yield from steps
            for advice in strike(ZombieView(state), state.zombies.values(), JENNIFER):
                yield advice.command

        outcome = preview(state, commands)
        notes = [*outcome.notes, f"About {percent(outcome.death)} to kill her, which counts like any death"]
        return Option(
            label, lazy_commands=partial(commands, state), key="g", notes=notes, marks=outcome.marks
        )
