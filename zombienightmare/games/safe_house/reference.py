"""The in-game reference for Safe House. Its charts and figures come from the tables that the rules use."""

from zombienightmare.core.view.reference import RULINGS, Chart, article, grouped, rulings
from zombienightmare.core.words import listed
from zombienightmare.games.safe_house import charts
from zombienightmare.games.safe_house.answers import ANSWERS, SYNONYMS
from zombienightmare.games.safe_house.charts import (
    COOLDOWNS,
    DAMAGE,
    GUNS,
    INFECTED,
    SURVIVOR,
    UNLIMITED,
    Kind,
)

THE_GAME = [
    article(
        "winning",
        "Winning",
        "The survivors win once all who live are in the safe house, and score a point for each. The infected win"
        " when no survivor is on their feet.",
        f"They also win if the survivors go {charts.LONGEST_HALT} turns without getting nearer than they have ever"
        " been, counting all their steps to the safe house together.",
        also="safe house",
    ),
    article(
        "turn",
        "The turn",
        "The survivors go first. A side moves whichever units it likes, and then attacks: the first attack, or"
        " anything done in place of one, ends all its movement. `done` ends the turn.",
        "Steps are never diagonal, and no unit enters a square that is taken. `wait` gives up the rest of a unit's"
        " move or, after that, its attack.",
        also="move, done, wait, movement",
    ),
    article(
        "orders",
        "Orders for the survivors",
        "`o` has two. Move the group takes everyone toward one square, round the Witch and clear of grenades. Fire a"
        " volley, which is also `r`, shares out every round, shows each target's odds, and fires. It never wakes the"
        " Witch, or bursts a Boomer over a survivor.",
        "The group's move asks first if it would leave behind somebody who is pinned, held, knocked down or stunned.",
        also="volley, group, march",
    ),
    article(
        "units",
        "The units",
        Chart(
            ("Unit", "Movement", "Attack", "Defence", "Health"),
            [
                ("Survivor", *SURVIVOR),
                *(
                    (kind.capitalize(), stats.movement, stats.attack or "sure", stats.defence, stats.health)
                    for kind, stats in INFECTED.items()
                ),
            ],
        ),
        also="stats",
    ),
    article(
        "attack",
        "Attacks",
        "`attack TARGET [NAME...]` adds up the attack of every unit named, and sets it against the target's defence."
        " The odds pick a column, and one die gives the damage.",
        Chart(
            ("Roll", *DAMAGE),
            [(roll + 1, *(column[roll] for column in DAMAGE.values())) for roll in range(6)],
        ),
        "Each round of a gun is an attack of its own, though others may join in it. The infected reach the eight"
        " squares around them.",
        also="odds, combat, combined, rounds of fire",
    ),
    article(
        "sight",
        "Line of sight",
        "One square sees another if a straight line joins any part of the one to any part of the other without"
        " crossing a building or a wreck.",
        also="range, building, wreck",
    ),
    article(
        "spawn",
        "Arrivals",
        "As their turn begins, the infected place their newcomers (`spawn KIND SQUARE`), out of every survivor's"
        f" sight and at least {charts.SPAWN_DISTANCE} squares from each. They may act at once.",
        f"- Commons, every turn, up to {charts.MOST_COMMONS} on the board.",
        "- Every so many turns, a Smoker, Boomer or Hunter, if there is none of that kind. Setup gives both numbers.",
        "- The Tank, once, after a survivor has passed halfway.",
    ),
    article(
        "reach",
        "Who is in reach",
        "The line above the map names whoever the infected on the board could attack, drag or stun in their turn,"
        " and whoever a fire or a pipe bomb is about to catch. The overlay of threats shows the squares.",
        "Nobody knows where a newcomer will be placed. The line says when one could strike at once.",
    ),
]
SURVIVORS = [
    article(
        "survivors",
        "The survivors",
        "Louis, Bill, Zoey and Francis each choose a UZI or a pump shotgun (`arm`), and can carry one gun, one"
        " health kit and one grenade.",
        f"After {SURVIVOR.health} damage a survivor is knocked down: they cannot move, have only the pistol, and die"
        " if they are attacked at all.",
        also="arm, knocked down, louis, bill, zoey, francis",
    ),
    article(
        "help", "Helping up", "In place of attacking, a survivor may lift one who is adjacent, to 1 health."
    ),
    article(
        "heal",
        "Health kit",
        "In place of attacking, a survivor may use it up to restore all their own health, or an adjacent survivor's.",
        also="health-kit",
    ),
    article(
        "guns",
        "Guns",
        Chart(
            ("Gun", "Attack", "Range", "Rounds"),
            [
                (item.label, gun.attack, "any" if gun.range == UNLIMITED else gun.range, gun.rounds)
                for item, gun in GUNS.items()
            ],
        ),
        also="weapons, pistol, uzi, pump shotgun, assault rifle, auto shotgun, sniper rifle",
    ),
    article(
        "crates",
        "Crates",
        "A survivor who steps onto a crate draws a card. If they already carry something of its sort, it stays on the"
        " ground: `take ITEM` swaps it, for free, before the attacks begin.",
        also="take",
    ),
    article(
        "molotov",
        "Molotov",
        f"Thrown up to {charts.THROW_RANGE} squares in place of attacking (`throw SQUARE`)."
        " It burns in that square in the first turn, and over 5 by 5 in the second."
        " Fire kills whatever it touches, survivors too, but the Tank.",
        also="throw, fire, grenade",
    ),
    article(
        "pipe-bomb",
        "Pipe bomb",
        f"Thrown like a molotov. As each of {charts.FUSE_TURNS} zombie turns begins, all the infected within"
        f" {charts.BOMB_LURE_RANGE} squares spend it walking to the bomb, but for a sleeping Witch."
        f" Then it kills everything in 3 by 3, but the Tank, which loses {charts.TANK_BLAST_DAMAGE}.",
    ),
]
THE_INFECTED = [
    article(
        "common",
        "Common infected",
        f"One that begins its move within {charts.HASTE_RANGE} squares of a survivor has"
        f" {charts.HASTY_MOVEMENT} movement.",
    ),
    article(
        "tank",
        "Tank",
        "When it does damage, its victim flies straight back until something is in the way. Fire takes 1 health from"
        " it, and 1 more as each of its turns begins.",
    ),
    article(
        "smoker",
        "Smoker",
        f"In place of attacking, it can `pull` a survivor in sight and within {charts.PULL_RANGE}. They are dragged"
        f" {charts.DRAG_DISTANCE} squares at once and as each zombie turn begins, and can act but not move."
        " The hold lasts until it dies or loses sight of them,"
        f" and it must then rest for {COOLDOWNS[Kind.SMOKER]} turns.",
        also="pull",
    ),
    article(
        "boomer",
        "Boomer",
        f"In place of attacking, it can `vomit` on a survivor within {charts.VOMIT_RANGE}, and must then rest for"
        f" {COOLDOWNS[Kind.BOOMER]} turns."
        f" The victim loses their next turn, and the other infected within {charts.BILE_LURE_RANGE} get a"
        " free move toward them. When it dies it does the same to every survivor in 5 by 5.",
        also="vomit, stun",
    ),
    article(
        "hunter",
        "Hunter",
        f"To `crouch` or `stand` takes its whole turn. Crouching, it moves {charts.CROUCHED_MOVEMENT}, or can `pounce`"
        f" on a survivor in sight and within {charts.POUNCE_RANGE}. It lands next to them, standing, and may attack."
        " They can do nothing until it dies or leaves.",
        also="pounce, crouch, stand, pin",
    ),
    article(
        "witch",
        "Witch",
        "She does nothing until a survivor enters the 5 by 5 around her, or attacks her. She never misses: her first"
        " blow on a survivor knocks them down, and her second kills them, even if they have been helped up.",
    ),
]
OUR_RULINGS = [
    rulings(
        "components",
        "The street is ours, as are the zombies that start on it, all arrivals, the score, and the end of a long halt.",
        f"So is the deck: {listed(f'{item.label} {count}' for item, count in charts.CRATES.items())}.",
        "So are the pistol's range, the Smoker's and Boomer's ranges, what stuns and pins do, and the size of a blast.",
    ),
    rulings(
        "play",
        "A diagonal counts 1 for range. Units do not block sight, and no line passes between two corners that touch.",
        "Odds are rounded down, and stop at 4-1. Below 1-2 there is no attack. A gun's attack replaces the basic 1.",
        f"The rulebook's 5 by 5 is centred, and its 3 by 3 for commons is read as within {charts.HASTE_RANGE} squares.",
        "An attack on someone who is down needs no roll. A health kit gets them up.",
        "No zombie enters the safe house, but they can reach into it. Those inside can still shoot.",
        "A molotov spreads as the second zombie turn after the throw begins, and is out when that turn ends."
        " Fire, blasts and bile do not pass through buildings. A pipe bomb kills survivors too.",
        "A Smoker cannot move while it holds someone, and nobody is held by two at once. Bile lures nothing that holds"
        " someone or sleeps.",
        "Only a survivor's own step opens a crate. The Witch attacks alone, and hears through walls.",
        "A stun takes the next whole turn. If all who live are down, the infected win, even in the safe house.",
    ),
]
ARTICLES = grouped(
    {"The game": THE_GAME, "The survivors": SURVIVORS, "The infected": THE_INFECTED, RULINGS: OUR_RULINGS},
    ANSWERS,
    SYNONYMS,
)
