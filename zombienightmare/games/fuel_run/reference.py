"""The in-game reference for Fuel Run. Its charts and figures come from the tables that the rules use."""

from zombienightmare.core.view.reference import RULINGS, Chart, article, grouped, rulings
from zombienightmare.games.fuel_run.actions.cards import EFFECTS
from zombienightmare.games.fuel_run.answers import ANSWERS, SYNONYMS
from zombienightmare.games.fuel_run.charts import (
    AMMO,
    AP,
    CRAWLER_AP,
    CRAWLER_TOKENS,
    DECKS,
    FEWEST_ZOMBIES,
    FIRST_ZOMBIES,
    HAND_SIZE,
    KID_AP,
    TERROR_START,
    WEAPON_TOKENS,
)

THE_GAME = [
    article(
        "winning",
        "Winning",
        "The humans win when someone carries fuel off the west or east edge (`leave`, for 1 AP). The zombies win"
        " when only the Kid is left, or the terror marker leaves its track.",
        also="leave, ending",
    ),
    article(
        "setup",
        "Setting up",
        f"- Each side is dealt {HAND_SIZE} of its five cards, in secret.",
        f"- The humans give a weapon token each to {WEAPON_TOKENS} of the six (`arm NAME`).",
        f"- The zombies place {FIRST_ZOMBIES} markers, none next to another or in the goo (`spawn SQUARE DIRECTION`).",
        "- The humans take any squares in the bottom row (`place SQUARE`), and go first.",
        also="arm, place",
    ),
    article(
        "terror",
        "The terror track",
        f"The marker goes on {TERROR_START} whenever fuel is picked up, even if it is lower down. It also starts there"
        " when the zombie pool runs out. It moves"
        " down as each zombie turn begins, and the move from 1 takes it off the track.",
        also="pool",
    ),
    article(
        "cards",
        "Cards",
        "A side may play one card in its turn, for no AP, and it is then gone. The zombies play theirs in movement.",
        Chart(
            ("Side", "Card", "Effect"),
            [(side, card, EFFECTS[card]) for side, deck in DECKS.items() for card in deck],
        ),
        "Courage, Adrenaline, Frenzy and Grab are part of a marker's activation. A grab lasts for the humans' next"
        " turn, as long as the zombie stays beside them.",
        also=", ".join(EFFECTS),
    ),
    article(
        "goo",
        "Radioactive goo",
        "It wounds a human who enters it or is activated in it. A zombie gains 1 AP each time, but no second turn."
        " Like every token, it blocks nothing.",
    ),
]
HUMANS = [
    article(
        "move",
        "The humans' turn",
        f"Activate as many humans as you like, one after another. Each has {AP} action points (AP), and a step north,"
        " east, south or west costs 1. `done` ends the turn.",
        "A second wound stops a human acting, and in clean-up they rise as a zombie, dropping any fuel.",
        also="done, activation, action points, wounds, obstacle",
    ),
    article(
        "humans",
        "The six",
        "Each ability costs 1 AP.",
        "- The Logger can `chop` an adjacent zombie that is not facing him.",
        f"- The Gunman can `shoot` the first zombie in a straight line, {AMMO} times. Each shot adds a spawn.",
        "- The Nurse can `heal` one wound, once: her own, or a neighbour's.",
        "- The Athlete pushes two squares.",
        "- The Businessman's briefcase takes his first wound for him.",
        f"- The Kid has {KID_AP} AP, but cannot push, or pick up fuel.",
        also="chop, shoot, heal, logger, gunman, nurse, athlete, businessman, kid, briefcase",
    ),
    article(
        "push",
        "Pushing",
        "For 1 AP, a human shoves an adjacent zombie one square straight back, if that is free.",
    ),
    article(
        "strike",
        "Weapon tokens",
        "For 1 AP, a human gives theirs up to eliminate an adjacent zombie that is not facing them. Eliminated zombies"
        " go back to the pool.",
        also="weapon",
    ),
    article(
        "reveal",
        "Barrels",
        "Each of the three has a face-down can on it: one is fuel, and two are empty. A human next to a barrel may"
        " reveal its can. That costs no AP, but activates them.",
        also="barrel",
    ),
    article(
        "take",
        "Fuel",
        "A human picks up fuel in their square, or on an adjacent barrel. That costs no AP, but activates them, and"
        " they can never put it down.",
        "The carrier can use an ability or a weapon token only while next to another human.",
        also="fuel, carrier",
    ),
]
ZOMBIES = [
    article(
        "phases",
        "The zombies' turn",
        "- Terror: the marker moves, if it is on the track.",
        "- Scavenging: one can is drawn, looked at, and hidden.",
        "- Crawlers: every crawler token that nobody stands on hatches.",
        "- Movement, until `done`.",
        "- Spawning: one zombie, on an empty edge square that is not next to a human; then a crawler token, if wanted.",
        "- Clean-up: whoever has two wounds turns.",
        also="spawn, clean-up",
    ),
    article(
        "zombies",
        "Zombies",
        "For each human who was activated, so many may act: setup says how many, and on our board it is one. At"
        f" least {FEWEST_ZOMBIES} always may.",
        f"Each has {AP} AP, and one free quarter turn (`face`). A step straight ahead costs 1. A `bite`, once a turn"
        f" and straight ahead, costs {AP} and always wounds. So only goo or a card lets it step and then bite.",
        "Those that see a human down a straight, clear line must be activated first, and must begin by advancing.",
        also="bite, face, facing, forced movement",
    ),
    article(
        "reach",
        "Who is in reach",
        "The line above the map names whoever could be bitten next, and the overlay of threats shows the squares."
        " Both count goo, crawler tokens and a card that has been played.",
        "A card in the hand is secret, so the line only says that one may come. Frenzy, Scent, Swarm and Grab can"
        " each reach someone else.",
    ),
    article(
        "cans",
        "Scavenging tokens",
        "The zombies have five cans, and hide one a turn on a square with nothing else in it (`hide SQUARE`). A human"
        " who steps on one reveals it; a zombie never does.",
        "- One is fuel, as good as the barrel's.",
        "- Two are crawler tokens.",
        "- Two are biohazards, which wound the finder and leave goo.",
        also="hide, biohazard, scavenging",
    ),
    article(
        "crawlers",
        "Crawlers",
        f"Besides those in cans, the zombies have {CRAWLER_TOKENS} crawler tokens, and may lay one on an empty square"
        " after spawning (`burrow SQUARE`). Nothing removes a token until it hatches, with a marker from the pool.",
        f"A crawler has {CRAWLER_AP} AP and no facing: it moves or bites any of eight ways, and can be struck from"
        " any of them. It is never forced to move, but counts among the zombies that act.",
        also="burrow, crawler",
    ),
]
OUR_RULINGS = [
    rulings(
        "base game",
        "We have the scenario's rules, but not those of Zombie Terror itself.",
        "From published reviews: 2 AP, pushing, more zombies acting for more humans, the Logger, the briefcase, and"
        " zombies that move only as they face.",
        "Ours: the board, the pool, how many zombies act, a zombie's points and bite, the advance on sight, where"
        " zombies spawn, the other four humans, and every card but Courage.",
    ),
    rulings(
        "play",
        "Adjacent means sharing a side, but for a crawler, whose corners count too. A crawler cannot be pushed.",
        "No zombie starts in the two bottom rows. Markers block sight, and so do obstacles and barrels.",
        "An empty pool does not move a terror marker that is on its track.",
        "Either fuel token wins, and nobody carries two.",
        "A weapon token and leaving the board each cost 1 AP.",
        "A bite takes all of a zombie's own points. If it takes one, the humans seldom win.",
        "A human whose second wound comes from being activated in goo does nothing more.",
        "Someone with two wounds is not bitten again, and can be healed until clean-up.",
        "While the pool is empty, crawler tokens wait and nobody rises. Those who do rise face south.",
        "A lone carrier still has the briefcase and Courage, and pushes one square.",
    ),
]
ARTICLES = grouped(
    {"The game": THE_GAME, "The humans": HUMANS, "The zombies": ZOMBIES, RULINGS: OUR_RULINGS},
    ANSWERS,
    SYNONYMS,
)
