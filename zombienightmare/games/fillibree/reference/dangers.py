"""The reference's articles on what can happen to a human or to a door."""

from zombienightmare.core.view.reference import Chart, article
from zombienightmare.games.fillibree.charts.items import (
    BARRICADE_STRENGTH,
    CHAIR_STRENGTH,
    FULL_ROUNDS,
    FURNITURE_STRENGTH,
    GUNS,
    LOW_FURNITURE,
    TO_HIT,
)
from zombienightmare.games.fillibree.charts.people import GARY, PEOPLE, TED
from zombienightmare.games.fillibree.rules import barriers, fire, harm

ARTICLES = [
    article(
        "guns",
        "Guns",
        Chart(
            ("Gun", "Hits on", "Range", "Rounds"),
            [(gun.label, f"1-{TO_HIT[gun]}", GUNS[gun].range, FULL_ROUNDS[gun]) for gun in GUNS],
        ),
        "Both are found loaded, by searching. A shot is your action, and needs line of sight. Jack adds 1 to hit."
        " The shotgun takes both hands, and can jam.",
        also="gun, firearms",
    ),
    article(
        "wounds",
        "Wounds",
        "A hit, a closed window or a drop from the roof gives one wound, and then a panic roll. A limb that is"
        " already hurt is rolled again.",
        Chart(("One die", "Wound"), [(face, wound.label) for face, wound in harm.WOUND_CHART.items()]),
        "- Head, or a second to the torso: death.",
        "- Torso: movement and to-hit -1.",
        "- One leg: movement is one die each turn (Melissa +1, Ted -1). Both legs: 1. Either way, no pushing.",
        "- One arm: two-handed objects fall, but for the bat, poker and shotgun, which can be carried and not"
        " equipped (Jack may still use the shotgun). If it is the good arm, to-hit and throw -1.",
        "- Both arms: nothing two-handed, no weapon, and no action that needs an arm. Only Gary can still attack.",
        also="wound, injury, torso, head, arm, leg, left-arm, right-arm, left-leg, right-leg, handed, death",
    ),
    article(
        "panic",
        "Panic and freezing",
        "A panic roll is two dice plus modifiers, and must come in under the human's panic rating.",
        Chart(
            ("When", "Add"),
            [
                ("wounded", "nothing"),
                ("entering fire", f"{fire.FIRE_PANIC}, and 1 per earlier fire"),
                ("Step 5, beside zombies", "1 per zombie past the first"),
                ("Step 5, if anyone died", "nothing"),
                ("Step 5, Jennifer sees kin", "1 if she sees both"),
                ("every Step 5 roll", "1 per death this turn"),
            ],
        ),
        "A panicked human drops everything but liquor and worn gear, and will take nothing else. They can run,"
        " but their only action is to drink.",
        "A failed roll with {freeze_on} or more on the dice freezes them: the same, with no movement. The"
        " panicked go on rolling, in case they freeze. Jeff never does.",
        also="panicked, frozen, freeze, nerve, fear, step 5, panic rating",
    ),
    article(
        "calming",
        "Calming",
        "In Step 1, each panicked or frozen human rolls two dice. Their calm rating or less, with any comfort"
        " added, brings them back one level: frozen to panicked, or panicked to calm.",
        "Someone who lost their nerve in one turn gets no roll in the next, but only in the turn after. A drink"
        " works at once.",
        also="calm, calm rating, recover, step 1",
    ),
    article(
        "insanity",
        "Jennifer's family",
        "Harold and Elden were Jennifer's husband and son. She will not attack them, and rolls for panic in"
        " Step 5 if she can see either.",
        "When one is destroyed she goes insane for one die of turns, added to any she has left. The zombie"
        " player then moves her, in Step 4, with every human action open to her. She is calm meanwhile,"
        " and freezes when it passes. She still counts for the humans' score.",
        also="insane, family, family ties, harold, elden",
    ),
    article(
        "barriers",
        "Barrier strength",
        "A barrier is an intact door or window, or a broken one with a barricade. As Step 4 ends, each breaching"
        " zombie rolls one die and adds 1 for every contributor at that barrier. Reaching its strength breaks"
        " it for good, and knocks its barricades loose.",
        Chart(
            ("Strength", "From"),
            [
                *(
                    (value, name)
                    for name, value in (barriers.LOCKED_DOOR, barriers.UNLOCKED_DOOR, barriers.WINDOW)
                ),
                *((f"+{value}", f"{item} barricade") for item, value in BARRICADE_STRENGTH.items()),
                *(
                    (f"+{n}", f"{kind}{' (doors only)' * (kind in LOW_FURNITURE)}")
                    for kind, n in FURNITURE_STRENGTH.items()
                ),
                (f"+{CHAIR_STRENGTH}", "each chair (doors only)"),
                (f"+{PEOPLE[GARY].barrier_bonus}", f"each human's weight (Ted +{PEOPLE[TED].barrier_bonus})"),
            ],
        ),
        "The truck's doors count as any others, and a broken door or window as 0.",
        "Furniture and chairs count from any square next to the barrier, unless the breacher is next to them too.",
        also="barrier, strength, barrier strength, horde, horde strength, barricade",
    ),
    article(
        "fire",
        "Fire",
        "Fire destroys a zombie at once. A human who steps in rolls for panic, and then one die, which must beat"
        " the number of burning squares they have entered this turn, or they die. A full gas can needs a second"
        " such roll, or explodes.",
        f"In Step 2 each fire rolls one die: on {fire.GOES_OUT_ON} it goes out, and on {fire.SPREADS_ON} it"
        " spreads to a random neighbour, or indoors perhaps to the other floor. A human standing in fire then has"
        " an even chance of dying, and most loose objects burn. The burned never rise.",
        also="burn, flames, step 2, spread",
    ),
    article(
        "explosions",
        "Explosions",
        "A blast kills everyone in each square that it lights. Only a molotov that was not thrown is gentler.",
        "- A molotov lights its square, and each neighbour on an even chance. Thrown indoors, it may"
        " light the square above or below too.",
        "- If its fuse runs out, it kills whoever carries it, and any zombie in its flames. Other humans in its"
        " flames have an even chance of dying.",
        "- A full gas can, or the pump, explodes in Step 2 if it is in fire, and lights every neighbour.",
        f"- A fuelled truck with fire on its tank explodes in Step 2 on {fire.TANK_EXPLODES.target} or more. It"
        f" burns whole, and each square within {fire.TRUCK_BLAST_RADIUS} catches on an even chance.",
        "The pump and the truck are useless afterwards.",
        also="explosion, blast, explode",
    ),
]
