"""The reference's article on each action. What an action requires and costs is read from its class."""

from typing import Any

from zombienightmare.core.view.reference import Article, Block, Chart
from zombienightmare.core.view.text import Shorthand
from zombienightmare.core.words import listed
from zombienightmare.games.fillibree.actions import HUMAN_ACTIONS, ZOMBIE_ACTIONS, escaping, fighting, flames
from zombienightmare.games.fillibree.actions.base import (
    CharacterAction,
    FreeAction,
    HumanAction,
    ZombieAction,
)
from zombienightmare.games.fillibree.charts.items import (
    FUSE,
    GUNS,
    NOTHING,
    SEARCH_PILE,
    TO_HIT,
    UNARMED_TO_HIT,
    Item,
)
from zombienightmare.games.fillibree.rules import combat, driving, throwing

WEAPONS = Chart(
    ("Weapon", "Hits on", "Range"),
    [
        ("none", UNARMED_TO_HIT, 1),
        *((item.label, to_hit, GUNS[item].range if item in GUNS else 1) for item, to_hit in TO_HIT.items()),
    ],
)
FINDS = listed(
    item.label + f" ({SEARCH_PILE[item]})" * (SEARCH_PILE[item] > 1) for item in Item if item in SEARCH_PILE
)

TEXTS: dict[str, list[Block]] = {
    "add-weight": ["Lean on an adjacent barrier. It is 1 stronger this turn, or 2 for Ted."],
    "attack": [
        "Roll one die, and hit on the to-hit number or less. A hit destroys a zombie, and wounds a human. Guns"
        " need line of sight and use a round; anything else needs an adjacent target.",
        WEAPONS,
        "- +1 for Gary unarmed, Jeff with a melee weapon, and Jack with a gun.",
        "- -1 each for a torso wound, a wounded good arm, and every drink after the first.",
        "- Against a human: +1 from behind, and -1 if they wear the football gear.",
        "Zombies hit on {zombie_to_hit}."
        f" After each shot, the shotgun jams on {combat.JAM_ON} or more with"
        " two dice. A human may move on after attacking; a zombie may not.",
    ],
    "breach": [
        "Set upon an adjacent door, window or barricade. The roll comes as the step ends: one die plus the"
        " contributors, against the barrier's strength. Breach first, so that others can contribute."
    ],
    "comfort": ["An adjacent panicked or frozen human gets +1 to calm in the next Step 1, or +2 from Ted."],
    "contribute": [
        "Add 1 to a breach. The zombie must be next to the barrier and a breacher, next to a breacher and a"
        " contributor, or next to two contributors, so a crowd can push from well behind."
    ],
    "destroy": ["Wreck an adjacent piece of furniture. The wreckage is in nobody's way."],
    "drink": [
        "The one action open to the panicked or frozen, and only to them: use up a bottle to calm one level at"
        " once. Every drink after the first costs 1 movement and 1 to-hit for the rest of the game."
        " Someone who was frozen cannot move until next turn."
    ],
    "drive": [
        f"From the driver's seat, with the engine running: the truck goes {driving.DRIVE_DISTANCE} squares north"
        " with all aboard, and kills anyone in its way. At a clearing, its passengers are safe."
    ],
    "drop": ["Put an object down. Movement lost to its weight comes back next turn."],
    "equip": [
        "Ready one carried weapon in place of any other. No weapon serves two humans in the same turn."
    ],
    "erect": [
        "Nail lumber or a loose door over an adjacent door or window, with nails in your pocket or the hammer"
        " in hand. A square takes one of each, and then nobody can enter it.",
        "The square must be empty. An open gap cannot be boarded while a zombie is next to it. The gate and the"
        " truck take no barricades.",
    ],
    "extinguish": [
        f"Put out up to {flames.SPRAY_SQUARES} burning squares, within {flames.SPRAY_RANGE}, in sight and on the"
        " same floor. It never runs out."
    ],
    "face": [
        "Turn on the spot, for free, while the character can still move or act. Attacks from the three squares"
        " behind a human get +1."
    ],
    "fill-can": ["Next to a working pump, fill the can. It is heavy then, and explodes in fire."],
    "fill-tank": [
        "Stand next to the tank, at the truck's rear left corner, with the full can or with the pump next to you"
        " as well."
    ],
    "grab-nails": [
        "Take nails from the hammer, held by you or by an adjacent human. They last all game, and let you erect"
        " barricades without it."
    ],
    "heal": [
        "Use up the kit to remove one wound, your own or an adjacent human's. The patient must not have moved"
        " either, and cannot afterwards."
    ],
    "light": [
        "With the matches, or next to the fireplace or any fire, turn a bottle into a molotov. It explodes where"
        f" it is thrown, or else wherever it is: you have the next {FUSE - 1} turns to throw it."
    ],
    "lock": [
        "Front and back doors work from inside. The shed works from outside, with the shed keys. A truck door"
        " works from its own seat, or from outside with the truck keys. Inner doors, the gate and broken doors"
        " have no lock."
    ],
    "unlock": ["The same places and keys as for locking. Nobody can pass a locked door, not even a human."],
    "push-furniture": [
        "Slide an adjacent fridge, cabinet, stove or sofa one square. Pushed into your own square, it swaps"
        " places with you. It cannot go onto stairs, through glass or out of the house."
    ],
    "push-truck": [
        "From a square next to its front, roll two dice. Your push rating or more rolls the truck one square back"
        " toward the pump, as far as its tracks go. Nobody may be standing right behind it."
    ],
    "radio": [
        f"On the radio's square, roll two dice. On {escaping.GET_THROUGH.target} or more the virtual turn goes up"
        " by 1, so the militia is due sooner. It is no use once they are due."
    ],
    "reload": ["Fill a gun from its ammunition, if you carry both. An emptied box is gone."],
    "remove-barricade": ["Pry one barricade off an adjacent square. It lands at your feet."],
    "remove-door": [
        "Standing in an intact inner door, take it off its hinges to use as a barricade. The doorway can never be"
        " closed or boarded again."
    ],
    "search": [
        "Each square marked `?` can be searched once. The find lies there until it is taken.",
        f"In the manual's house, {SEARCH_PILE[NOTHING]} of the {sum(SEARCH_PILE.values())} hold nothing. The others:"
        f" {FINDS}.",
        "A smaller house holds fewer of these. On every map that comes with the game, one of the places holds the"
        " truck keys.",
        "Jennifer may `keep` her find, or give it up and `retry` once. She never finds the"
        " pistol or its bullets: on a first look"
        " she must try again, and on a second the square stays unsearched.",
    ],
    "start-truck": [
        f"In the driver's seat, with fuel in the tank, roll one die: it starts on {escaping.ENGINE_STARTS.target}"
        " or more. It dies again as soon as the keys leave that seat."
    ],
    "take": [
        "Pick up an object in your square. You can carry any number of one-handed objects, and one two-handed."
        " A heavy one costs its movement at once."
    ],
    "take-off": ["Take the football gear off, so that it can be dropped or handed on."],
    "throw": [
        "Throw an object to a square in sight, as far as your throw rating: half that for a chair, and 1 for"
        f" lumber or a door. One die of {throwing.ON_TARGET.target} or less is on target, a 5 goes one square"
        " astray, and a 6 two.",
        "You can throw down from upstairs, but not up. A molotov explodes where it lands.",
    ],
    "trade": ["Hand any number of objects to an adjacent human who is able to carry them."],
    "unequip": ["Go back to bare hands, as you must to fight when your gun is empty or jammed."],
    "unjam": [f"Only Jack can. One die of {fighting.CLEAR_JAM.target} or more clears the jam."],
    "wait": ["Finish this character's turn."],
    "wear": ["Put the football gear on: attacks on you are at -1, and it weighs less than when carried."],
}
TWO_HANDED = ("erect", "extinguish", "wear")  # What these actions use takes both hands to hold.
ALIASES = {
    "attack": ["to-hit", "to hit", "hit", "shoot", "fight", "combat", "weapons"],
    "drink": ["drinks", "drunk"],
    "erect": ["nail", "board up"],
    "face": ["facing", "behind", "turning"],
    "grab-nails": ["nails"],
    "radio": ["cb"],
    "search": ["keep", "retry", "find"],
    "take": ["pick up", "carry", "hands", "weight", "heavy", "inventory"],
    "trade": ["give"],
    "unjam": ["jam"],
}


def _needs_and_cost(kind: type[CharacterAction[Any]]) -> str:
    """Return the sentences that say what an action needs and what it costs, with a trailing space, or "" if none."""
    if issubclass(kind, HumanAction):
        needs = [
            f"the {kind.needs.label}" if kind.needs else "",
            ("two sound arms" if kind.verb in TWO_HANDED else "one sound arm") if kind.needs_an_arm else "",
            "two sound legs" if kind.needs_both_legs else "",
            "no movement spent this turn" if kind.takes_whole_turn else "",
        ]
        needed = f"Needs {listed(filter(None, needs))}. " if any(needs) else ""
        return f"{needed}{'Ends your movement.' if kind.ends_move else 'You may move on afterwards.'} "
    if issubclass(kind, ZombieAction):
        return "Zombies only, and it ends their movement. "
    return "Free: it is not your action. " if issubclass(kind, FreeAction) else ""


def _article(kind: type[CharacterAction[Any]]) -> Article:
    """Return an action's article. Its last paragraph is drawn with the menu letter, but read aloud without it."""
    terms, usage = _needs_and_cost(kind), kind.usage()
    how = Shorthand(f"{terms}Menu letter `{kind.key}`; command `{usage}`.", f"{terms}Command {usage}.")
    return Article(kind.verb, kind.label, [*TEXTS[kind.verb], how], ALIASES.get(kind.verb, ()))


ARTICLES = [_article(kind) for kind in sorted({*HUMAN_ACTIONS, *ZOMBIE_ACTIONS}, key=lambda kind: kind.label)]
