"""One human's turn: weighing every goal, fight and square, and taking the best."""

from collections.abc import Iterator, Sequence

from zombienightmare.core.board.grid import Square
from zombienightmare.core.board.paths import BARRED
from zombienightmare.core.board.rings import Rings
from zombienightmare.core.game import Advice
from zombienightmare.games.fillibree.actions.base import CharacterAction, FreeAction, HumanAction
from zombienightmare.games.fillibree.actions.locks import UnlockDoor
from zombienightmare.games.fillibree.actions.moving import Move
from zombienightmare.games.fillibree.bots.humans import chores, equipment, molotovs
from zombienightmare.games.fillibree.bots.humans.choices import Choice, Reach
from zombienightmare.games.fillibree.bots.humans.fights import IN_THE_WAY_COST, Fights
from zombienightmare.games.fillibree.bots.humans.goals import Goal, Plan
from zombienightmare.games.fillibree.bots.humans.human_view import HumanView
from zombienightmare.games.fillibree.routes.retreats import facing_the_danger
from zombienightmare.games.fillibree.state import places
from zombienightmare.games.fillibree.state.pieces import Human

UNLOCKING_VALUE = 8
NEXT_TURN_SHARE = 0.5  # Being in place for a goal that takes a whole turn earns this share of its value.
STEP_COST = 0.01  # Of equal squares, the nearer is better.
MOST_CHOICES = 3  # In one turn a human may go to an object, to a fight, and away.


class Turn:
    """Chooses and yields one human's commands for this turn."""

    def __init__(
        self, view: HumanView, human: Human, plan: Plan, errand: Goal | None, workers: Sequence[Human]
    ) -> None:
        """The `workers` are humans too busy to run, so zombies that threaten them are attacked first."""
        self.view, self.state, self.human = view, view.state, human
        self.plan, self.errand, self.workers = plan, errand, workers
        self._load = errand.load if errand else None  # The errand needs this heavy item to be carried.

    def play(self) -> Iterator[Advice]:
        """Yield the commands for the human's whole turn. The caller must play each before taking the next.

        Each pass of the loop picks the best choice, walks to its square and takes its action, if it has one.
        """
        state, human, view = self.state, self.human, self.view
        yield from equipment.rearrange(state, human, self._load)
        for _ in range(MOST_CHOICES):
            if not (human.ready and state.in_play(human)):
                break
            view.look_again(human)
            blocked = view.obstacles(human) | self.plan.off_limits(human)
            walk = view.moves.walk(view.moves.bit[human.at], human.mp, blocked)
            choices = self._choices(walk)
            allowed = (each for each in choices if not each.action or self.plan.allows(each.action))
            choice = max(allowed, key=lambda choice: choice.score)
            for direction in view.moves.steps(walk, choice.square):
                yield Advice(Move(human.name, direction), choice.reason)
            if isinstance(choice.action, HumanAction) and choice.action.ends_move:
                # Face the danger first, since a human cannot turn once both the move and the action are spent.
                yield from self._face_the_danger()
            if choice.action:
                yield Advice(choice.action, choice.reason)
            if isinstance(choice.action, FreeAction):  # The only such goal is to put the load down.
                self._load = None
            if state.in_play(human) and (choice.action or human.at in state.objects):
                yield from equipment.rearrange(state, human, self._load)
            if self._finishes_errand(choice):
                self.errand = None
            elif not choice.action:
                break
        if state.in_play(human):
            yield from self._face_the_danger()

    def _face_the_danger(self) -> Iterator[Advice]:
        for turn in facing_the_danger(self.state, self.human, self.view.danger):
            yield Advice(turn, "a blow from behind lands more often")

    def _finishes_errand(self, choice: Choice) -> bool:
        """Return whether the choice just played finished the human's errand of picking up or putting down an item."""
        errand = self.errand
        if errand is None or not errand.stands & self.view.moves.bit[choice.square]:
            return False
        # An errand of fetching has no action, since `equipment.rearrange` takes the item on arrival.
        has_picked_up = not errand.action and choice.square in self.state.objects
        return has_picked_up or isinstance(choice.action, FreeAction)

    def _choices(self, walk: Rings) -> Iterator[Choice]:
        """Yield the scored choices within a `walk`: the best plain move, each attack, and each goal in reach."""
        human, view = self.human, self.view
        main_goal = self.errand or self.plan.post(human)
        route = self._route_to(main_goal, walk)
        reach = Reach(view.moves, human, walk, self._scores(walk, main_goal, route))
        end = reach.best(walk.reached)
        yield Choice(reach.scores[end], self._reason(main_goal, route, end), end)
        goals = [main_goal]
        if not human.acted:
            goals += chores.on_the_spot(view, human)
        if not (human.acted or human.shaken):
            goals += [
                *self.plan.on_the_spot(human),
                *(() if self.errand else self.plan.spare_time(human)),
                *molotovs.goals(view, human),
                *self._unlocking_goals(walk, route),
            ]
            yield from Fights(view, reach, self.workers, self.plan.in_the_way).choices()
        for goal in goals:
            if goal.value and goal.stands & walk.reached and (choice := self._choice_for(goal, reach)):
                yield choice

    def _route_to(self, goal: Goal, walk: Rings) -> Rings:
        """Return the cost of getting to a goal from each square. Squares beyond this turn's walk may be missing."""
        view, closed = self.view, self.view.closed_to(self.human)
        return view.moves.costs_to({0: goal.stands & ~closed}, view.tolls(), closed, until=walk.reached)

    def _scores(self, walk: Rings, goal: Goal, route: Rings) -> dict[Square, float]:
        """Score each reachable square as a place to end the turn. Higher is safer, and nearer to the `goal`.

        `walk` holds the cost of walking to each square, and `route` the cost from each square to the goal.
        """
        view, human, members = self.view, self.human, self.view.moves.members
        dangers = view.dangers(human, walk.reached, self.plan.wariness)
        walk_costs = walk.by_square(walk.reached)
        to_go_now, to_go_from = route.cost(human.at), route.by_square(walk.reached, BARRED)
        # A goal that cannot be reached has no pull.
        pull = goal.pull * (view.weights.diligence if self.errand else 1) if to_go_now < BARRED else 0
        # The `min` caps the penalty for moving away from the goal, or the human would never retreat.
        scores = {
            at: -dangers[at] - STEP_COST * walked - pull * min(to_go_from[at], to_go_now + 1 + walked / 2)
            for at, walked in walk_costs.items()
        }
        if isinstance(goal.action, HumanAction) and goal.action.takes_whole_turn:
            for square in members(walk.reached & goal.stands):
                scores[square] += NEXT_TURN_SHARE * goal.value
        for square in members(walk.reached & self.plan.in_the_way & ~goal.stands):
            scores[square] -= IN_THE_WAY_COST
        return scores

    def _reason(self, goal: Goal, route: Rings, end: Square) -> str:
        """Return the explanation to show for a plain move to the square `end`, such as "it is safer there"."""
        view, start = self.view, self.human.at
        if (attackers := view.attackers(end)) < view.attackers(start):
            return "fewer zombies can strike there" if attackers else "no zombie can strike there"
        if route.cost(end) < route.cost(start):
            return goal.reason
        is_in_the_way = view.moves.bit[start] & self.plan.in_the_way
        return f"{self.human} is in the way" if is_in_the_way else "it is safer there"

    def _unlocking_goals(self, walk: Rings, route: Rings) -> Iterator[Goal]:
        """Yield a goal to unlock each nearby door that is on the human's route."""
        view, moves, human = self.view, self.view.moves, self.human
        nearby = moves.numbering.around(human.at, human.mp + 1)
        for door in moves.members(view.outlook.locked & route.reached & nearby):
            # These squares are on the side of the door that unlocks, and are farther from the goal than it is.
            stands = moves.entering(moves.bit[door]) & walk.reached & ~route.within(route.cost(door) + 1)
            # The door is on the route if `stands` are about as near to the goal as any square in the human's reach.
            if stands and route.nearest(stands)[0] <= route.nearest(walk.reached)[0] + 1:
                reason = f"the {places.name(self.state, door)} is locked"
                yield Goal(reason, stands, UNLOCKING_VALUE, UnlockDoor(human.name, door))

    def _choice_for(self, goal: Goal, reach: Reach) -> Choice | None:
        """Return the choice that achieves a goal this turn from the best square, or None if it cannot be achieved."""
        human, action, here = self.human, goal.action, self.view.moves.bit[self.human.at]
        if isinstance(action, CharacterAction) and action.why_not_ready(human):
            return None
        must_stay = isinstance(action, HumanAction) and action.takes_whole_turn
        stands = goal.stands & (here if must_stay else reach.walk.reached)
        if action and stands & here and action.why_not(self.state):
            stands &= ~here  # The action is illegal from this square, so try only the others.
        if not stands:
            return None
        if isinstance(action, HumanAction) and not action.ends_move:  # The human can walk on afterward.
            square = reach.nearest(stands)
            end = reach.best(reach.onward(square))
        else:
            square = end = reach.best(stands)
        return Choice(goal.value + reach.scores[end], goal.reason, square, action)
