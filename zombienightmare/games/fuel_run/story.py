"""Fuel Run's opening, and the names for the tale of a game."""

from collections.abc import Iterator, Sequence

from zombienightmare.core.view.story import Passage
from zombienightmare.games.fuel_run import rules
from zombienightmare.games.fuel_run.actions.fighting import Bite, Chop, Push, Shoot, Strike
from zombienightmare.games.fuel_run.actions.scavenging import Reveal, Take
from zombienightmare.games.fuel_run.charts import TERROR_START
from zombienightmare.games.fuel_run.state import Human, Phase, State
from zombienightmare.kit.story import BaseStory, aim, prose

FORECOURT = """
..........................................................ooo...........
.........................................................ooooo..........
..####################....................................ooo...........
..#yy#yy#yy#yy#yy#yy##..................................................
..#yy#yy#yy#yy#yy#yy##....z............z............z.............z.....
..####################..zzz...RRR....zzz...RRR....zzz....RRR....zzz.....
..####################....z...RRR......z...RRR......z....RRR......z.....
....###.........###......z.z..RRR.....z.z..RRR.....z.z...RRR.....z.z....
########################################################################
"""
GUIDE = {
    Phase.ARM: "A weapon kills one zombie that is not facing you, and is then gone. The Logger and the Gunman can kill"
    " without one, so arm three of the others.",
    Phase.MUSTER: "Place eight zombies between the humans and the barrels. {confirm} takes what is shown.",
    Phase.DEPLOY: "Line the six up along the bottom. {confirm} takes the square shown, and {next} another.",
    Phase.HUMANS: "Walk toward the barrels, O?, with the arrows; {next} picks another human. Each one that you use"
    " wakes a zombie. {overlay} twice shows where they could bite. Then press {end-step}.",
    Phase.SCAVENGING: "Only you know what this can is. Put traps and fuel in like places, and they cannot tell.",
    Phase.MOVEMENT: "An arrow turns a zombie or walks it ahead, and {attack} bites. {next} picks another. Only a few"
    " may act, so choose them well, and then press {end-step}.",
    Phase.SPAWNING: "One more zombie comes in at an edge. You may then lay a crawler token, or press {end-step}.",
}
GOALS = {  # After the first turn, one of these is shown whenever no tip is.
    "find": "Find the fuel. Stand beside a barrel, O?, and press {search} to look in it. End each turn out of the"
    " zombies' reach, which {overlay} twice shows.",
    "fetch": "The fuel is found. Bring anyone but the Kid to it, and press {take}. They reach a barrel from its side,"
    " but must stand on a can.",
    "leave": "Carry the fuel to the left or right edge, and take one more step off the board. The carrier can kill"
    " only while next to a friend.",
    "hunt": "Get in front of the humans, and keep them from the barrels. A zombie bites only straight ahead.",
}
TIPS = {
    "take": f"That is the fuel. {{take}} picks it up, and you then have {TERROR_START} turns to get it away. So first"
    " bring the others near, and clear a way to the left or right edge.",
    "reveal": "Press {search} and {confirm} to look in this barrel. It costs no action point. One of the three holds"
    " the fuel.",
    "kill": "Press {attack} and {confirm} to kill this zombie, for 1 action point. It cannot miss. The Logger can do it"
    " every time, but a weapon token works only once.",
    "push": "Walk into a zombie and press {confirm} to push it back, for 1 action point. It cannot step and bite in"
    " one turn without goo or a card, so that buys you time.",
    "shoot": "The Gunman has a zombie in a straight line. {attack} and {confirm} kill it, for 1 action point. But each"
    " shot brings a new zombie in at an edge.",
    "stalk": "This human can kill. Step to the side or the back of a zombie, keeping 1 action point, and press"
    " {attack}. The arrow on a zombie shows which way it faces.",
    "can": "The zombies hid that can, which is turned up by stepping on it. One of their five is fuel. The others"
    " wound the finder or hatch a crawler.",
    "bite": "This zombie faces a human. Press {attack} and {confirm} to bite. It never misses, and a second wound"
    " turns them into one of yours.",
}
CARD_TIP = (
    "may play one card a turn, for no action point, and it is then gone. {confirm} opens the actions."
    " Your cards are among them, and each says what it does."
)


def _topics_for(state: State, human: Human) -> dict[str, bool]:
    """Map the key of each of the humans' `TIPS` to whether it matters to this human now, the most urgent first."""
    steps = rules.points_left(state, human)
    # With no refusal from `why_not_at_all`, the human could chop or strike if a zombie were in place.
    can_kill = not Chop.why_not_at_all(state, human) or not Strike.why_not_at_all(state, human)
    is_zombie_near = any(state.map.steps(human.at, foe.at) <= steps for foe in state.zombies.values())
    is_by_a_can = any(state.map.steps(human.at, at) <= min(steps, 1) for at in state.tokens)
    return {
        "take": Take.possible(state, human),
        "reveal": Reveal.possible(state, human),
        "kill": Chop.possible(state, human) or Strike.possible(state, human),
        "shoot": Shoot.possible(state, human),
        "push": Push.possible(state, human),
        "stalk": can_kill and is_zombie_near,
        "can": is_by_a_can,
    }


class FuelRunStory(BaseStory[State]):
    """The text that frames Fuel Run: the opening scene, and the guidance and tips for new players."""

    deeds = {"take": "picked up the fuel"}  # The tale of a game uses these words for the `take` command.
    has_guide = True  # The opening offers a guided first turn.
    events_name_zombies = False  # Events say "A zombie bites", and not "Z1 bites".

    def opening(self, state: State, place: str) -> Sequence[Passage]:
        scene = prose(
            "Nobody will last another week in the city, and nobody will leave it on an empty tank. So six go"
            " out: a logger, a gunman, a nurse, an athlete, a businessman and a kid.",
            "There are three barrels ahead, and fuel in only one. Every one of the six who moves wakes more of"
            " the dead. There are no dice to blame here.",
        )
        clock = f"{TERROR_START} turns from when the fuel is lifted or the last zombie comes"
        aims = [
            aim("Humans", "Find the fuel, and carry it off the left or the right edge."),
            aim("Zombies", f"Leave only the Kid alive, or hold the humans back for {clock}.", "grave"),
        ]
        return [Passage(place, [*scene, *aims], FORECOURT)]

    def guide(self, state: State, seat: str) -> str | None:
        """Return a hint for a new player: how to play this phase in turn 1, and after that the side's next goal."""
        if state.turn == 1:
            return GUIDE[state.phase]
        if state.phase is not Phase.HUMANS:
            return GOALS["hunt"] if state.phase is Phase.MOVEMENT else None
        is_carried = any(human.fuel for human in state.humans.values())
        return GOALS["leave" if is_carried else "fetch" if state.fuel else "find"]

    def tips(self, state: State, name: str) -> Iterator[str]:
        """Yield the tips that matter to the named marker now, the most urgent first."""
        if state.turn == 1 and name != state.active:
            return  # The first thing to learn is how to move.
        if human := state.humans.get(name):
            yield from (TIPS[topic] for topic, matters in _topics_for(state, human).items() if matters)
        elif name in state.zombies and Bite.possible(state, state.zombies[name]):
            yield TIPS["bite"]
        if state.turn > 1 and state.hand(state.phase.side) and not state.played:
            yield f"The {state.phase.side} {CARD_TIP}"

    def name_of(self, piece: str) -> str:
        return f"The {piece.capitalize()}"


STORY = FuelRunStory()
