"""The reference's articles on the basics, such as the turn, winning and the setup options."""

from itertools import groupby

from zombienightmare.core.view.reference import Chart, article
from zombienightmare.core.words import worded
from zombienightmare.games.fillibree import turn
from zombienightmare.games.fillibree.rules import arrivals, victory
from zombienightmare.games.fillibree.state import Step
from zombienightmare.games.fillibree.state.options import Options
from zombienightmare.kit.options import settings_of

STEP_SUMMARIES = {
    Step.CALMING: "the shaken roll to recover",
    Step.FIRES: "fires spread, die or explode",
    Step.HUMANS: "each human moves and acts",
    Step.ZOMBIES: "each zombie does; then breaches",
    Step.PANIC: "the threatened roll for nerve",
    Step.ARRIVALS: "the dead rise; more zombies come",
    Step.MILITIA: "a roll for rescue, once it is due",
}


def _arrival_rows() -> list[tuple[str, int]]:
    """Return the rows of the arrivals chart, each a range of rolls and a number of zombies: `("7 to 9", 2)`."""
    count_by_roll = arrivals.ARRIVALS_CHART
    runs = [(count, list(rolls)) for count, rolls in groupby(count_by_roll, key=count_by_roll.__getitem__)]
    return [(f"{run[0]} to {run[-1]}" if len(run) > 1 else str(run[0]), count) for count, run in runs]


ARTICLES = [
    article(
        "overview",
        "The game in brief",
        "Six people are shut in a farmhouse, and zombies keep coming out of the woods. One player commands the"
        " humans and the other the zombies.",
        "- The humans search the house for weapons and tools. Then they either hold out until the militia comes,"
        " or find the keys, fuel the truck and drive away.",
        "- The zombies are slow and cannot open a door, but they can break one down together, and each human"
        " they kill joins them.",
        "- Losing two humans or fewer wins for the humans. Losing four or more wins for the zombies.",
        also="start, basics, how to play",
    ),
    article(
        "turn",
        "The seven steps",
        Chart(
            ("Step", "Name", "In short"), [(s.value, turn.STEP_TITLES[s], STEP_SUMMARIES[s]) for s in Step]
        ),
        "Players decide things in Steps 3 and 4, and now and then in Step 6. The rest run by themselves.",
        "`Turn: 5 (7) / 40` is turn 5, virtual turn 7, with the militia due from virtual turn 40.",
        also="steps, step, sequence, done",
    ),
    article(
        "jobs",
        "Jobs",
        "A job saves keys and changes no rule. A human with one goes on with it turn after turn: searching, calling"
        " on the radio, comforting, holding a door, fetching, barricading, fuelling the truck or keeping watch.",
        "Nobody works or ends a walk where a zombie could strike next. The job waits until it is safe, and then goes"
        " on. A move by hand cancels it.",
        "Fall back moves everybody who is in reach to safety, or toward a place that you pick. They keep their jobs.",
        "Escape has everybody fetch the keys, fuel the truck, board it and drive off, fighting on the way. It asks"
        " before it leaves anybody behind.",
        "Playing on carries the jobs out and ends the step, turn after turn. It stops for a find, for a job that"
        " has ended, and for new danger.",
        also="job, orders, standing orders, play on, fall back",
    ),
    article(
        "movement",
        "Moving and acting",
        "In their side's step, each character may spend movement points and take one action, in either order."
        " Once one has moved or acted, giving a command to another finishes the first.",
        "A step goes to any of the eight neighbours, and costs what the terrain there costs. It needs the points"
        " in full. Nobody passes through anybody.",
        "A human's points are their movement rating, less torso wound, drinks and heavy objects, and at least 1"
        " unless frozen. A wounded leg replaces the rating with a die.",
        "Taking, dropping and equipping are free at any time in the step. Commands: `move DIRECTION...`, and"
        " `done` to end the step.",
        also="move, mp, movement points, speed, walk",
    ),
    article(
        "sight",
        "Line of sight",
        "Sight runs from the centre of one square to the centre of another. Walls, trees, intact doors and the"
        " truck's cab stop it. Windows, people, furniture and fire do not. Nor does a broken cab door, or the"
        " middle seat beside one.",
        "A shot or a throw smashes any window on the line that was aimed, hit or miss. From upstairs you can see"
        " the ground outside, and be seen from it.",
        also="los, see, range, vision",
    ),
    article(
        "arrivals",
        "Arrivals and the rising dead",
        "In Step 6, each human who died of wounds this turn gets up as a zombie. Then two dice say how many more"
        " come out of the woods.",
        Chart(("Two dice", "Zombies"), _arrival_rows()),
        f"With a slow start, the first {arrivals.SLOW_TURNS} turns bring at most half the turn number, rounded up."
        f" There are never more than {arrivals.MOST_ZOMBIES}, not counting Harold and Elden.",
        Chart(
            ("One die", "Each comes from"),
            [
                *arrivals.SIDE_CHART.items(),
                (arrivals.CHOOSE_SIDE, "the zombie player's choice of side"),
                (arrivals.CHOOSE_CLEARING, "their choice of side and clearing"),
            ],
        ),
        "Unless it is chosen, two dice pick a free clearing. A zombie sent to a full side or a taken clearing is"
        " lost. The game opens with Harold, Elden and one more in the west, and one in the north.",
        "Command: `arrive SIDE [NUMBER]`.",
        also="arrive, spawn, step 6, rise, reanimate",
    ),
    article(
        "militia",
        "The militia",
        "The virtual turn goes up with every turn, and once more for each radio call that gets through. When it"
        " has reached turn {militia_turn}, each turn ends with Step 7: one die, and on a"
        f" {turn.MILITIA_ARRIVES.target} every human still on the map is rescued.",
        also="rescue, virtual turn, step 7",
    ),
    article(
        "victory",
        "Winning",
        "The game ends when no human is left on the map. Only the number killed counts.",
        Chart(
            ("Killed", "Winner", "Points"), [(n, *result) for n, result in enumerate(victory.VICTORY_CHART)]
        ),
        "For an even contest, swap sides, play again and add up the points.",
        also="win, points, score, end, return match",
    ),
    article(
        "options",
        "Setup options",
        *(
            f"- {setting.label} ({setting.span}; default {worded(setting.default)}). {setting.explanation}"
            for setting in settings_of(Options)
        ),
        also="setup, handicap, settings",
    ),
]
