"""The menu of jobs for one human, and the words for what each is doing."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, partial

from attrs import evolve

from zombienightmare.core.board.grid import Square, neighbours
from zombienightmare.core.board.paths import BARRED, Edge
from zombienightmare.core.errors import Paused
from zombienightmare.core.orders import StandingOrder, StandingOrders
from zombienightmare.core.rules.commands import Command
from zombienightmare.core.view.orders import LazyMarks, LazyNotes
from zombienightmare.core.view.questions import MapQuestion, Option, Question, Target
from zombienightmare.core.words import listed, sentence
from zombienightmare.games.fillibree.charts.items import Item
from zombienightmare.games.fillibree.orders.tasks import Job, JobOver, next_task
from zombienightmare.games.fillibree.orders.working import JobRunner
from zombienightmare.games.fillibree.routes import travel
from zombienightmare.games.fillibree.routes.safe_routes import SafeRoutes
from zombienightmare.games.fillibree.rules import barriers
from zombienightmare.games.fillibree.state import State, places
from zombienightmare.games.fillibree.state.pieces import Human
from zombienightmare.games.fillibree.state.rooms import OPENINGS
from zombienightmare.games.fillibree.state.terrain import INDOORS, Tile
from zombienightmare.games.fillibree.view import journeys
from zombienightmare.games.fillibree.view.forecast import PlayerForecast
from zombienightmare.games.fillibree.view.wording import without_repeats

# This is a square to point at, its label, and the order that it gives.
Choice = tuple[Square, str, StandingOrder]
COMFORT_KEY, HOLD_KEY = "m", "d"
NO_WAY = "There is no safe way there"


def doing(state: State, order: StandingOrder) -> str:
    """Say what a human with a standing order is doing, as in `searching the kitchen` or `keeping watch`."""
    place = places.name(state, order.square) if order.square else "place"
    other = (order.piece or "").capitalize()
    item = next((item.label for item in Item if item == order.item), "thing")
    if order.refuge:
        return f"falling back to the {places.name(state, order.refuge)}"
    words = {
        "": f"going after {other}" if other else f"going to the {place}",  # With no job, it is a walk.
        Job.SEARCH: f"searching the {place}",
        Job.SEARCH_HOUSE: "searching the house",
        Job.RADIO: "working the radio",
        Job.COMFORT: f"comforting {other}",
        Job.HOLD: f"holding the {place}",
        Job.FETCH: f"fetching the {item}",
        Job.BRING: f"bringing the {item}",
        Job.BARRICADE: f"barricading the {place}",
        Job.FUEL: "fuelling the truck",
        Job.ESCAPE: "escaping",
        Job.WATCH: "keeping watch",
    }[order.job]
    return f"{words} (held up)" if order.hitch else words


def work(state: State, orders: StandingOrders, workers: Sequence[Human]) -> Iterator[Command]:
    """Yield this step's commands for some humans' new jobs, and then raise `Paused` if any of them has stopped."""
    runner = JobRunner(state, orders, workers)
    yield from runner.commands(is_new=True)
    if runner.notes:
        raise Paused(without_repeats(runner.notes))


class JobMenu:
    """Offers one human each job. Picking one starts it at once."""

    def __init__(self, state: State, orders: StandingOrders, human: Human) -> None:
        self.state, self.orders, self.human = state, orders, human
        self.routes = SafeRoutes(state)
        self.routes.danger = PlayerForecast(state).danger()  # The screen has worked this out already.

    def entries(self) -> list[Option]:
        """Return a menu option for each job. All are refused if the human is panicked or frozen."""
        human = self.human
        radio = self._start("Keep calling by radio", StandingOrder(job=Job.RADIO), is_lazy=True)
        entries = [
            self._search_house("Search the house", "s", [human]),
            self.search_there(),
            evolve(radio, key="y", topic="radio"),
            self._comfort_entry(),
            self._hold_entry(),
            self._choose("Fetch something", "g", "Fetch what?", self._fetches(), "Nothing is lying about."),
            self._barricade(),
            evolve(
                self._start("Fuel the truck", StandingOrder(job=Job.FUEL), is_lazy=True),
                key="u",
                topic="fill-tank",
            ),
            Option(
                "Keep watch here",
                lazy_commands=partial(self._give, [human], StandingOrder(job=Job.WATCH)),
                key="w",
                notes=["Stay put, until there is danger"],
            ),
        ]
        if human.shaken:
            return [evolve(each, refusal=f"{human} is {human.nerve}, and can do no job.") for each in entries]
        return entries

    def pressing_keys(self) -> list[str]:
        """Return the menu keys of the jobs that are urgent now.

        Comforting is urgent if zombies are near a shaken human. Holding is urgent if a barrier nearby may break.
        """
        state, here, forecast = self.state, self.human.at, PlayerForecast(self.state)
        may_break = (barrier.square for barrier in forecast.barriers if barrier.chance)
        is_near = any(at.floor == here.floor and at.distance(here) <= self.human.mp for at in may_break)
        is_urgent = {
            COMFORT_KEY: any(state.humans[name].shaken for name in forecast.in_reach_later),
            HOLD_KEY: is_near and state.terrain[here] in INDOORS,
        }
        return [key for key in is_urgent if is_urgent[key]]

    def entry(self) -> Option:
        """Return the entry of the action menu that leads to the jobs."""
        prompt = f"Which job for {self.human}?"
        return Option(
            "Give a job",
            then=lambda: Question(prompt, self.entries(), title="Jobs", hides_refused=True),
            key="J",
            notes=["It goes on turn after turn, until a find or danger"],
            topic="jobs",
        )

    def search_by_all(self) -> Option:
        """Return the option that sets everyone who has no order to searching the house."""
        movers = [piece for piece in self.state.movers() if isinstance(piece, Human)]
        idle = [human for human in movers if human.name not in self.orders and not human.shaken]
        option = self._search_house("All with no job: search", "e", idle)
        if not idle:
            return evolve(option, refusal="Everyone who can work has a job.")
        return evolve(option, notes=[f"{listed(idle)} will search the house"])

    def search_there(self) -> Option:
        """Return the entry that asks for one place on the map, and sends the human to search it."""
        squares = self.state.terrain.find(Tile.SEARCH)
        choices = [
            (at, sentence(places.name(self.state, at)), StandingOrder(at, job=Job.SEARCH)) for at in squares
        ]
        return self._choose("Search there", "t", "Search where?", choices, "There is nowhere left to search.")

    def _search_house(self, label: str, key: str, humans: Sequence[Human]) -> Option:
        return Option(
            label,
            lazy_commands=partial(self._give, humans, StandingOrder(job=Job.SEARCH_HOUSE)),
            key=key,
            notes=["One place after another, with a stop for each find"],
            refusal=None if Tile.SEARCH in self.state.terrain.text() else "There is nowhere left to search.",
            topic="search",
        )

    def _comfort_entry(self) -> Option:
        shaken = [other for other in self.state.humans.values() if other.shaken and other is not self.human]
        choices = [(each.at, str(each), StandingOrder(piece=each.name, job=Job.COMFORT)) for each in shaken]
        refusal = "Nobody else is panicked or frozen."
        return self._choose("Keep comforting", COMFORT_KEY, "Comfort whom?", choices, refusal)

    def _hold_entry(self) -> Option:
        def choice(at: Square) -> Choice:
            label = f"{sentence(places.name(self.state, at))}, strength {barriers.strength(self.state, at)}"
            return at, label, StandingOrder(at, job=Job.HOLD)

        choices = map(choice, travel.all_barriers(self.state))
        return self._choose(
            "Hold a door or window", HOLD_KEY, "Hold which?", choices, "There is nothing to hold."
        )

    def _fetches(self) -> Iterator[Choice]:
        """Yield a choice to fetch the top object of each pile elsewhere. A chair counts only if it is all there is."""
        for at, pile in self.state.objects.items():
            if pile and at != self.human.at:
                item = next((item for item in reversed(pile.items) if item is not Item.CHAIR), Item.CHAIR)
                label = f"{sentence(item.label)}, {places.where(self.state, at)}"
                yield at, label, StandingOrder(at, job=Job.FETCH, item=item, back=self.human.at)

    def _barricade(self) -> Option:
        """Return the entry for barricading. It is refused if the job could not start on a bare door or window."""
        state, choices = self.state, []
        for at in state.terrain.find(*OPENINGS):
            # The order lists the boards that are up now, so that the job can tell when another has been added.
            already_there = " ".join(state.barricades.get(at, ()))
            order = StandingOrder(at, job=Job.BARRICADE, item=already_there)
            choices.append((at, sentence(places.name(state, at)), order))
        option = self._choose("Barricade", "b", "Barricade which?", choices, "There is no door or window.")
        trial_order = next((order for at, _, order in choices if at not in state.barricades), None)
        try:
            if trial_order:
                next_task(state, self.human, trial_order, self.routes)  # Only its refusal is wanted.
        except JobOver as reason:
            return evolve(option, refusal=str(reason))
        return option

    def _choose(self, label: str, key: str, prompt: str, choices: Iterable[Choice], refusal: str) -> Option:
        """Return an entry that asks for one of the choices on the map, or gives the `refusal` if there are none."""
        # Only the first choice is built now. The rest wait until the entry is picked, so the menu opens at once.
        rest = iter(choices)
        if (first := next(rest, None)) is None:
            return Option(label, key=key, refusal=refusal)
        by_square = cache(lambda: {square: (words, order) for square, words, order in (first, *rest)})
        return Option(label, then=lambda: self._ask(prompt, by_square()), key=key)

    def _ask(self, prompt: str, choices: dict[Square, tuple[str, StandingOrder]]) -> MapQuestion:
        """Ask the player to pick a job's square on the map. `choices` maps each square to its label and its order."""
        costs = self.routes.costs(
            self.human, (at for square in choices for at in (square, *neighbours(square)))
        )
        may_break = {barrier.square for barrier in PlayerForecast(self.state).barriers if barrier.chance}

        def nearness(square: Square) -> tuple[bool, bool, int]:
            """Sort a barrier that may break first, a chair last, and otherwise the nearest first."""
            cost = min(costs.get(at, BARRED) for at in (square, *neighbours(square)))
            _, order = choices[square]
            return square not in may_break, order.item == Item.CHAIR, cost

        def option_at(square: Square) -> Option:
            if square not in choices:
                return Option("", refusal="That is not one of the places.")
            return self._start(*choices[square])

        targets = [Target(choices[square][0], square=square) for square in sorted(choices, key=nearness)]
        return MapQuestion(prompt, targets, anywhere=option_at)

    def _start(self, label: str, order: StandingOrder, *, is_lazy: bool = False) -> Option:
        """Return the option that starts a job. It shows the path to the job's first task.

        With `is_lazy`, the search for the path is put off until the option is shown, so that the menu opens at once.
        """
        state, human = self.state, self.human
        try:
            task = next_task(state, human, order, self.routes)
        except JobOver as reason:
            return Option(label, refusal=str(reason))
        is_there = human.at in task.stands
        route = cache(
            lambda: [] if is_there else self.routes.route(human, task.stands, may_unlock=task.may_unlock)
        )
        if not is_lazy and not is_there and not route():
            return Option(label, refusal=f"{NO_WAY}.")

        def marks() -> dict[Square, str]:
            now = travel.this_turn(state, human, route())
            return {edge.to: "later" for edge in route()} | {edge.to: "path" for edge in now}

        notes = LazyNotes(lambda: self._route_notes(order, route()) if is_there or route() else [NO_WAY])
        return Option(
            label, lazy_commands=partial(self._give, [human], order), notes=notes, marks=LazyMarks(marks)
        )

    def _route_notes(self, order: StandingOrder, edges: Sequence[Edge]) -> list[str]:
        """Say where a job leads first, when the human gets there, and which door they must unlock."""
        state, human = self.state, self.human
        rest = edges[len(travel.this_turn(state, human, edges)) :]
        when = f"in {journeys.turns_for(state, human, rest)}" if rest else "this turn"
        has_stages = edges and order.job in (Job.FETCH, Job.BARRICADE, Job.FUEL)
        where = f"First to the {places.name(state, edges[-1].to)}," if has_stages else "There"
        notes = [f"{where} {when}"]
        if shut := next((edge.to for edge in edges if not edge.open), None):
            notes.append(f"It means unlocking the {places.name(state, shut)}")
        return notes

    def _give(self, humans: Sequence[Human], order: StandingOrder) -> Iterator[Command]:
        """Put an order in `orders` for each of the humans, and yield their commands for this step."""
        self.orders |= {human.name: order for human in humans}
        yield from work(self.state, self.orders, humans)
