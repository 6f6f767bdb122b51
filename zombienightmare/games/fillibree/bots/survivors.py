"""The humans' bot, in which each human in turn weighs every job, fight and square, and takes the best."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from zombienightmare.core.board.grid import Direction, Square
from zombienightmare.core.board.paths import BARRED, Field, Trip, descend, field_to
from zombienightmare.core.game import Advice
from zombienightmare.games.fillibree.actions.base import CharacterAction, HumanAction
from zombienightmare.games.fillibree.actions.fighting import Attack
from zombienightmare.games.fillibree.actions.locks import UnlockDoor
from zombienightmare.games.fillibree.actions.moving import Face, Move
from zombienightmare.games.fillibree.actions.tactics.graph import Walker, graph_for
from zombienightmare.games.fillibree.bots import equipment, getaway, jobs
from zombienightmare.games.fillibree.bots.jobs import Job
from zombienightmare.games.fillibree.bots.survey import FLIGHT_WEIGHT, SAFE_DISTANCE, Survey
from zombienightmare.games.fillibree.charts.items import Item
from zombienightmare.games.fillibree.charts.people import FAMILY, JENNIFER, Nerve
from zombienightmare.games.fillibree.rules import combat
from zombienightmare.games.fillibree.rules.geometry import in_reach, target_squares
from zombienightmare.games.fillibree.state import State
from zombienightmare.games.fillibree.state.pieces import Human, Zombie
from zombienightmare.kit.actions import Action

SHOT_COST, UNLOCKING_VALUE = 3, 8  # These score firing a round and opening a door.
NEXT_TURN_SHARE = 0.7  # Being in place for a job earns this share of its value.
MOST_TARGETS = 4
MOST_PLANS = 3  # In one turn a human may go to an object, to a fight, and away.
WORST_UNEASE = FLIGHT_WEIGHT * SAFE_DISTANCE


class Plan(NamedTuple):
    """Some moves and an action that a human could make next, with a score for comparing them."""

    score: float
    reason: str
    steps: Sequence[Direction] = ()
    action: Action[State] | None = None


def step(survey: Survey) -> Iterator[Advice]:
    state, by_truck = survey.state, getaway.should_try(survey)

    def priority(human: Human) -> tuple[bool, bool, int]:
        """Sort first whoever has begun, then those in most danger. The driver of a running truck goes last."""
        driving = (
            by_truck and state.truck is not None and state.truck.running and Item.TRUCK_KEYS in human.carries
        )
        return human.name != state.active, driving, -survey.threat[human.at]

    for human in sorted(state.humans.values(), key=priority):
        if human.ready and human.nerve is not Nerve.INSANE:
            yield from _Turn(survey, human, by_truck).play()


class _Turn:
    """Chooses and yields one human's commands for this turn."""

    def __init__(self, survey: Survey, human: Human, by_truck: bool) -> None:
        self.survey, self.state, self.human, self.by_truck = survey, survey.state, human, by_truck
        self.field: Field = {}
        self.purpose = ""

    def play(self) -> Iterator[Advice]:
        state, human = self.state, self.human
        claims: set[object] = set()
        for _ in range(MOST_PLANS):
            yield from equipment.rearrange(
                state, human, boards=not self.by_truck and not self.survey.threat[human.at]
            )
            if not (human.ready and state.in_play(human)):
                break
            self.survey.update_threats(human)
            all_jobs, claims = self._choose_errand()
            plan = max(self._plans(all_jobs), key=lambda plan: plan.score)
            yield from (Advice(Move(human.name, direction), plan.reason) for direction in plan.steps)
            if plan.action:
                yield Advice(plan.action, plan.reason)
            elif not (plan.steps and state.lying(human.at)):
                break
        self.survey.claimed |= claims
        if state.in_play(human):
            yield from equipment.rearrange(
                state, human, boards=not self.by_truck and not self.survey.threat[human.at]
            )
            yield from self._face_the_danger()

    def _choose_errand(self) -> tuple[list[Job], set[object]]:
        """Head for the first errand that can be reached, and return all jobs with what that errand claims."""
        survey, human = self.survey, self.human
        found = [
            *jobs.on_the_spot(survey, human),
            *(getaway if self.by_truck else jobs).errands(survey, human),
        ]
        self.field, self.purpose = {}, "it is safer there"
        graph, tolls = graph_for(self.state, Walker.HUMAN), survey.tolls(human)
        for job in (job for job in found if job.errand and job.stands):
            field = field_to(dict.fromkeys(job.stands, 0), graph.entries, tolls, until=human.at)
            if human.at in field:
                self.field, self.purpose, square = field, job.reason, human.at
                for edge in descend(human.at, field, graph.exits, tolls):
                    if not edge.open:
                        found.append(
                            Job(
                                "the way is locked",
                                [square],
                                UNLOCKING_VALUE,
                                UnlockDoor(human.name, edge.to),
                            )
                        )
                    square = edge.to
                return found, {square, job.claim}
        return found, set()

    def _worth(self, square: Square, fewer: float = 0) -> float:
        """Return the score for ending the turn in a square, with `fewer` attackers than now."""
        survey = self.survey
        unease = survey.weights.wariness * survey.unease.get(square, WORST_UNEASE)
        if self.field:
            start = self.field.get(self.human.at, 0)
            unease = unease / 3 + min(
                self.field.get(square, BARRED), start + 1 + square.distance(self.human.at) / 2
            )
        return -unease - survey.danger(self.human, square, fewer)

    def _plans(self, all_jobs: Sequence[Job]) -> Iterator[Plan]:
        state, human = self.state, self.human
        trips = self.survey.trips(human, human.at, human.mp)
        scores = {square: self._worth(square) - trip.cost / 100 for square, trip in trips.items()}
        best = max(scores, key=scores.__getitem__)
        yield Plan(scores[best], self.purpose, trips[best].steps)
        for job in all_jobs:
            action = job.action
            if isinstance(action, CharacterAction) and action.why_not_ready(human):
                continue
            for square in (square for square in job.stands if square in trips):
                if action and square == human.at and action.why_not(state):
                    continue
                moves_on = isinstance(action, HumanAction) and not action.ends_move
                if isinstance(action, HumanAction) and action.takes_whole_turn and square != human.at:
                    value = NEXT_TURN_SHARE * job.value if job.errand else 0
                    yield Plan(value + scores[square], job.reason, trips[square].steps)
                    continue
                yield Plan(
                    job.value + scores[best if moves_on else square], job.reason, trips[square].steps, action
                )
        if not Attack.why_not_at_all(state, human) and combat.hit_check(state, human).chance:
            yield from self._fights(trips)

    def _fights(self, trips: dict[Square, Trip]) -> Iterator[Plan]:
        """Yield a plan to attack each nearby zombie, scored by where the human could then retreat."""
        state, human, survey = self.state, self.human, self.survey
        gun = combat.gun_of(human)
        targets = [
            target
            for target in state.zombies.values()
            if target.name not in FAMILY or JENNIFER not in state.humans
        ]
        targets = [
            target
            for target in targets
            if target.at.distance(human.at) <= (gun.range if gun else human.mp + 1)
        ]
        for zombie in sorted(targets, key=lambda target: target.at.distance(human.at))[:MOST_TARGETS]:
            if gun:
                stands = [] if combat.why_not_attack(state, human, zombie) else [human.at]
            else:
                stands = [
                    at
                    for seen in target_squares(state, zombie)
                    for at in in_reach(state, seen)
                    if at in trips
                ]
                stands = [at for at in stands if not combat.cab_between(state, at, zombie.at)]
            if not stands:
                continue
            stand = min(stands, key=lambda square: trips[square].cost)
            chance, reached = (
                float(combat.hit_check(state, human, zombie).chance),
                survey.strikes.get(zombie.name, ()),
            )
            away = survey.trips(human, stand, human.mp - trips[stand].cost) if trips[stand].cost else trips
            after = max(self._worth(square, chance if square in reached else 0) for square in away)
            score = after + chance * (survey.weights.zeal + self._rescue(zombie)) - (SHOT_COST if gun else 0)
            yield Plan(
                score,
                f"{chance:.0%} to destroy {zombie}",
                trips[stand].steps,
                Attack(human.name, zombie.name),
            )

    def _rescue(self, zombie: Zombie) -> float:
        """Return what destroying a zombie is worth to other humans who cannot get away from it."""
        reached = self.survey.strikes.get(zombie.name, ())
        stuck = [
            other
            for other in self.state.humans.values()
            if other is not self.human and other.at in reached and other.mp < 3
        ]
        return self.survey.weights.caution if stuck else 0

    def _face_the_danger(self) -> Iterator[Advice]:
        human, strikes = self.human, self.survey.strikes
        attackers = [
            zombie for zombie in self.state.zombies.values() if human.at in strikes.get(zombie.name, ())
        ]
        nearest = min(attackers, key=lambda zombie: zombie.at.distance(human.at), default=None)
        if nearest and (way := human.at.toward(nearest.at)) and way is not human.facing:
            yield Advice(Face(human.name, way), "a blow from behind lands more often")
