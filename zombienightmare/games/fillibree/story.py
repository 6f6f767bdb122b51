"""Fillibree County's opening, and the words for the tale of a night."""

from collections.abc import Collection, Mapping, Sequence

from zombienightmare.core.rules.checks import Roll
from zombienightmare.core.rules.events import Event
from zombienightmare.core.view.story import Paragraph, Passage, Role
from zombienightmare.core.view.text import Span, dim, line, strong
from zombienightmare.core.words import percent
from zombienightmare.games.fillibree.charts import dice
from zombienightmare.games.fillibree.charts.people import (
    FULL_NAMES,
    GARY,
    JACK,
    JEFF,
    JENNIFER,
    MELISSA,
    TED,
)
from zombienightmare.games.fillibree.rules import victory
from zombienightmare.games.fillibree.rules.movement import CROSS_WOODS
from zombienightmare.games.fillibree.state import State
from zombienightmare.games.fillibree.state.options import Options
from zombienightmare.games.fillibree.state.terrain import Tile
from zombienightmare.games.fillibree.view import looks
from zombienightmare.kit.game import HUMANS, ZOMBIES
from zombienightmare.kit.story import GAP, STILL_ALIVE, BaseStory, aim, prose

LONG_NIGHT_TURNS = 35  # A night is long if the militia is not due before this turn.

STORM = """
..............o.........................................................
...#.........o..........................##..........................#...
...#....#...oooo..................####..##...................#......#...
..###...#.....o................###########...................#.....###..
..###..###...o...............#######y#######................###....###..
.#####.###..o..............###################..............###...#####.
.#########.....z......z......###############........z....z.#####..#####.
#############..zzz....zzz....##yy##yyy##yy##......zzz..zzz.#############
...#....#......z......z......##yy##yyy##yy##........z....z...#......#...
...#....#.....z.z....z.z.....######yyy######.......z.z..z.z..#......#...
########################################################################
"""
TONIGHT = (
    "Elden Lambert, sixteen, came home after dark tonight, and he was already dead. His father, Harold, went to"
    " meet him in the yard. His mother saw the rest, and got the door shut.",
    "All over Fillibree County the dead are on their feet. They have swamped a car on the forest road, and"
    " torn through the militia by the cemetery. Whoever could still run has run for the only light in sight.",
)
INTRODUCTIONS = {
    JENNIFER: (
        "lives here, and is frozen with shock.",
        "She knows where to look. Her husband and son are among the dead.",
    ),
    TED: (
        "is the neighbour who heard her scream.",
        "Slow, but heavy against a door, and good at calming people.",
    ),
    MELISSA: ("was at the wheel when the car was overrun.", "The fastest runner, and she has the matches."),
    JEFF: (
        "is her boyfriend, and fought his way out too.",
        "Handy with a bat or a knife, and he never freezes.",
    ),
    GARY: (
        "teaches martial arts, and rode in that car with them.",
        "Better than the rest with bare hands, left or right.",
    ),
    JACK: ("is a militia man whose bullets ran out.", "The best shot, and the only one who can clear a jam."),
}
DEEDS = {
    "fill-can": "filled the gas can",
    "fill-tank": "fuelled the truck",
    "push-truck": "pushed the truck",
    "start-truck": "started the truck",
    "radio": "got through on the radio",
    "lock": "locked a door",
    "add-weight": "held a door or window shut",
    "erect": "built a barricade",
}
SIDE_INKS = {HUMANS: "good", ZOMBIES: "grave"}


def _ways_out(state: State) -> list[Paragraph]:
    """Return the paragraphs of the opening that list how the humans can survive on this map."""
    radio = " Calls on the radio bring that turn nearer." if Tile.RADIO in state.terrain.text() else ""
    militia = (
        f"From turn {state.options.militia_turn}, a 6 on one die brings the militia, who save everyone left."
    )
    truck = "Search for its keys, get fuel into its tank, and drive off."
    woods = f"Anyone may run for it through the woods, but only {percent(CROSS_WOODS.chance)} live."
    return [
        Paragraph(line(strong("The ways out", "heading"))),
        aim("Hold out", militia + radio, "key"),
        *([aim("The truck", truck, "key")] if state.truck else []),
        aim("The woods", woods, "key"),
    ]


def _victory_chart() -> list[Paragraph]:
    """Return the three rows of a table that gives the winner and their points for each number of deaths."""
    deaths = [strong(f"{count:^8}") for count in range(len(victory.VICTORY_CHART))]
    winners = [Span(f"{side:^8}", SIDE_INKS.get(side, "plain")) for side, _ in victory.VICTORY_CHART]
    points = [Span(f"{score:^8}") for _, score in victory.VICTORY_CHART]
    rows = {"Deaths": deaths, "Winner": winners, "Points": points}
    return [Paragraph(line(*row), line(dim(label))) for label, row in rows.items()]


class FillibreeStory(BaseStory[State]):
    """Says what happened tonight, who the six are, and how each side wins."""

    events_name_zombies = False
    deeds = DEEDS

    def opening(self, state: State, place: str) -> Sequence[Passage]:
        shelter = line(strong(place), ". Six people, a storm, and a moaning in the trees.")
        stakes = [
            aim("Humans", "Get four or more of the six out of this night alive."),
            aim("Zombies", "Break in, cut off the ways out, and kill four or more.", "grave"),
        ]
        introductions = [row for name in INTRODUCTIONS for row in self._introduction(state, name)]
        return [
            Passage("Nightfall", [*prose(*TONIGHT), Paragraph(shelter)], STORM),
            Passage("The six", introductions[:-1]),  # The last row is a gap.
            Passage("Until dawn", [*stakes, GAP, *_victory_chart(), GAP, *_ways_out(state)]),
        ]

    def _introduction(self, state: State, name: str) -> list[Paragraph]:
        """Return the paragraphs that introduce one human, ending in a gap, or nothing if they are not on the map."""
        if name not in state.humans:
            return []
        past, talent = INTRODUCTIONS[name]
        who = line(strong(FULL_NAMES[name]), f" {past}")
        piece = looks.example(name)
        return [Paragraph(who, line(piece)), Paragraph(line(dim(talent)), line(" ")), GAP]

    def length(self, options: Options) -> str:
        """Say whether a game with these options is long or short, judging by when the militia is due."""
        return "Long night" if options.militia_turn >= LONG_NIGHT_TURNS else "Short night"

    def people(self, state: State) -> Mapping[str, Role]:
        """Map each human's name to their part in the closing tale: whether they lived, and what became of them."""
        roles = {name: Role(str(human), True, STILL_ALIVE) for name, human in state.humans.items()}
        for name, departure in state.departed.items():
            fate = victory.fate(departure)
            roles[name] = Role(fate.name, fate.survived, fate.story)
        return dict(sorted(roles.items()))

    def is_zombies_roll(self, event: Event, people: Collection[str]) -> bool:
        """Return whether an event's roll helps the zombies if it succeeds, as a hit on one of the `people` does."""
        die = event.roll.check.die if isinstance(event.roll, Roll) else None
        is_against_humans = die == dice.TANK or (die == dice.HIT and event.target in people)
        return is_against_humans or super().is_zombies_roll(event, people)


STORY = FillibreeStory()
