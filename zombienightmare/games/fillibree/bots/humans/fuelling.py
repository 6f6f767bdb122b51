"""How the humans' bot gets fuel into the truck: with the can, or by pushing the truck to the pump."""

from collections.abc import Iterator
from statistics import median

from zombienightmare.core.board.masks import Mask
from zombienightmare.core.board.paths import BARRED
from zombienightmare.games.fillibree.actions import escaping
from zombienightmare.games.fillibree.bots.humans import equipment
from zombienightmare.games.fillibree.bots.humans.jobs import Errand, Job, Offer, calm_humans
from zombienightmare.games.fillibree.bots.humans.survey import Survey
from zombienightmare.games.fillibree.charts.items import Item
from zombienightmare.games.fillibree.routes.moves import tile_mask
from zombienightmare.games.fillibree.rules import driving
from zombienightmare.games.fillibree.state.pieces import TRUCK_LENGTH, Truck
from zombienightmare.games.fillibree.state.terrain import Tile

PRIORITY = 70  # The escape comes before any other errand.
USUAL_PACE = 6
PUSHES_A_TURN = 0.25  # This is for each pusher, and allows for time spent on fighting.
MOST_PUSHERS = 5
FILLING_TURNS = 2  # It takes a turn to get to the pump, and another to use it.
FILL, FETCH, PUSH = 40, 20, 20  # These say what each action is worth. A push earns its chance's share.
FIGHTER_UNFITNESS, WEAKLING_UNFITNESS = 4, 2


class Fuelling:
    """The quicker of the two ways to fill the tank, and about how many `turns` it will take."""

    def __init__(self, survey: Survey, truck: Truck) -> None:
        self.survey, self.state, self.truck = survey, survey.state, truck
        self.pump = 0
        for pump in self.state.plan.find(Tile.PUMP):
            self.pump |= survey.beside(pump)
        self.tank = survey.beside(truck.tank) & ~survey.moves.mask(truck.row(1))
        self.bearer = survey.bearer(Item.FULL_CAN) or survey.bearer(Item.CAN)
        by_can, by_pushing = (0.0, 0.0) if truck.fuel else (self._turns_by_can(), self._turns_by_pushing())
        self.is_by_can, self.turns = by_can < by_pushing, min(by_can, by_pushing)

    @property
    def is_nearly_done(self) -> bool:
        """Whether the tank is full, or is about to be filled."""
        bearer = self.survey.bearer(Item.FULL_CAN)
        return (
            self.truck.fuel
            or bool(self.tank & self.pump)
            or bool(bearer and bearer.at.distance(self.truck.tank) <= 2)
        )

    def _turns_to_walk(self, starts: Mask, goals: Mask, pace: int = USUAL_PACE) -> float:
        moves = self.survey.moves
        cost, _ = moves.costs_to(
            {0: goals}, None, self.survey.outlook.harmful, PRIORITY, until=starts & -starts
        ).nearest(starts)
        return cost / pace if cost < BARRED else BARRED

    def _turns_by_can(self) -> float:
        survey, bit = self.survey, self.survey.moves.bit
        is_full = bool(survey.bearer(Item.FULL_CAN) or survey.lying(Item.FULL_CAN))
        place = bit[self.bearer.at] if self.bearer else survey.lying(Item.FULL_CAN if is_full else Item.CAN)
        turns = 1.0
        if not self.bearer:
            fetchers = calm_humans(self.state)
            if (
                place & tile_mask(self.state, [Tile.CEMENT])
                and Tile.LOCKED_SHED_DOOR in self.state.plan.text()
            ):
                fetchers, turns = [human for human in fetchers if Item.SHED_KEYS in human.carries], turns + 1
            if not (place and fetchers):
                return BARRED
            turns += self._turns_to_walk(survey.siege.squares_of(fetchers), place)
        if not is_full:
            # The way is measured backward, because the shed's door does not unlock from inside.
            turns, place = turns + 1 + self._turns_to_walk(self.pump, place), self.pump
        return turns + self._turns_to_walk(place, self.tank, USUAL_PACE - Item.FULL_CAN.weight)

    def _turns_by_pushing(self) -> float:
        survey, truck = self.survey, self.truck
        pushers = [human for human in calm_humans(self.state) if not human.hurt_legs]
        if not (pushers and self.pump & survey.beside(truck.stop.shifted(0, TRUCK_LENGTH - 1))):
            return BARRED
        # Every square that the truck is pushed must also be driven back.
        a_square = 1 / (PUSHES_A_TURN * min(len(pushers), MOST_PUSHERS)) + 1 / driving.DRIVE_DISTANCE / 2
        pushing = (truck.stop.y - truck.at.y) * a_square
        walks = survey.moves.costs_to(
            {0: self.tank}, None, survey.outlook.harmful, until=survey.siege.squares_of(pushers)
        )
        return median(walks.cost(human.at) for human in pushers) / USUAL_PACE + pushing + FILLING_TURNS

    def errands(self) -> Iterator[Errand]:
        if self.truck.fuel:
            return
        able = [human for human in calm_humans(self.state) if human.hurt_arms < 2]
        if self.is_by_can and (bearer := self.bearer):
            if Item.FULL_CAN in bearer.carries:
                job = Job(
                    "the tank needs the can", self.tank, FILL, escaping.FillTank(bearer.name), Item.FULL_CAN
                )
            else:
                job = Job("the can is empty", self.pump, FILL, escaping.FillCan(bearer.name), Item.CAN)
            yield Errand([Offer(bearer, job, 3 * PRIORITY)])
        elif self.is_by_can:
            can = Item.FULL_CAN if self.survey.lying(Item.FULL_CAN) else Item.CAN
            job = Job("the truck needs fuel", self.survey.lying(can), FETCH, load=can)
            yield Errand([Offer(human, job, PRIORITY + human.pace) for human in able])
        elif both := self.tank & self.pump:
            yield Errand(
                [
                    Offer(
                        human,
                        Job("the truck is at the pump", both, FILL, escaping.FillTank(human.name)),
                        PRIORITY - FIGHTER_UNFITNESS * equipment.strength(self.state, human),
                    )
                    for human in able
                ]
            )
        else:
            yield Errand(list(self._pushing()), hands=len(able))

    def _pushing(self) -> Iterator[Offer]:
        survey, truck, front = self.survey, self.truck, 0
        for square in truck.row(0):
            front |= survey.beside(square) & ~survey.moves.mask(truck.squares)
        value = 0 if driving.why_not_roll_back(self.state, truck) else PUSH
        for human in calm_humans(self.state):
            if not human.hurt_legs and human.hurt_arms < 2:
                push = escaping.PushTruck(human.name)
                job = Job(
                    "the truck must reach the pump",
                    front,
                    value * float(push.check(self.state, human).chance),
                    push,
                )
                yield Offer(human, job, PRIORITY - WEAKLING_UNFITNESS * human.person.push_truck)
