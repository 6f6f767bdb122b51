"""The reference's articles on the kinds of terrain."""

from zombienightmare.core.view.reference import Chart, article
from zombienightmare.games.fillibree.rules import movement
from zombienightmare.games.fillibree.state.terrain import Tile

SHOWN = (
    Tile.GRASS,
    Tile.FLOOR,
    Tile.CEMENT,
    Tile.CLEARING,
    Tile.INNER_DOOR,
    Tile.LOCKED_HOUSE_DOOR,
    Tile.BROKEN_DOOR,
    Tile.WINDOW,
    Tile.BROKEN_WINDOW,
    Tile.STAIRS,
    Tile.TRELLIS,
    Tile.FENCE,
    Tile.WALL,
    Tile.TREE,
    Tile.FIREPLACE,
    Tile.PUMP,
)

ARTICLES = [
    article(
        "terrain",
        "Movement costs",
        Chart(
            ("To enter", "Human", "Zombie"),
            [
                (tile.terrain.replace("-", " "), tile.human_cost or "no", tile.zombie_cost or "no")
                for tile in SHOWN
            ],
        ),
        "Nobody enters a square with furniture or a barricade in it.",
        also="grass, floor, wall, tree, cost",
    ),
    article(
        "doors",
        "Doors",
        "Humans walk through an unlocked door, and it shuts behind them. Zombies must break it down. A locked"
        " door stops both sides, and is much stronger. Any intact door blocks sight.",
        "The front, back, shed and truck doors have locks, and start locked.",
        also="locked-door, broken-door, shed",
    ),
    article(
        "windows",
        "Windows",
        f"A human can dive through an intact window for {Tile.WINDOW.human_cost} points and a wound. That breaks"
        " it, as does a shot, a throw or a breach. A broken window is open to everyone until it is barricaded.",
        also="window, broken-window, glass",
    ),
    article(
        "stairs",
        "Stairs",
        f"Each stair costs a human {Tile.STAIRS.human_cost} and a zombie {Tile.STAIRS.zombie_cost}. The last one"
        " takes you to the other floor. Whoever stands on it blocks it, and can be reached, from both."
        " To go back, step off it and on again.",
        also="upstairs, floors",
    ),
    article(
        "trellis",
        "The trellis",
        f"It joins the yard to the roof as the last stair joins the floors. A human pays {Tile.TRELLIS.human_cost}."
        f" A zombie pays {Tile.TRELLIS.zombie_cost} for each try, and gets up only on a"
        f" {movement.CLIMB.target}; it always gets"
        " down.",
        also="climb",
    ),
    article(
        "roof",
        "The roof",
        "Step off its edge to land on the ground below. A human pays for the square they land in, and takes a"
        f" wound. A zombie pays {movement.ZOMBIE_LEAP_COST}, and is unhurt.",
        also="leap, jump, air, cement",
    ),
    article(
        "fence",
        "The fence and gate",
        f"Humans climb the fence for {Tile.FENCE.human_cost} points. Zombies cannot, and must break the gate,"
        " which is rusted shut and as strong as a locked door. A setup option weakens or removes both.",
        also="gate",
    ),
    article(
        "clearing",
        "Clearings and the woods",
        "Zombies arrive in the numbered clearings. A human who steps into one makes a run for it, with all they"
        f" carry: two dice of {movement.CROSS_WOODS.target} or more escape, and anything less is death.",
        also="woods, flee",
    ),
    article(
        "truck",
        "The truck",
        "To get away you need the keys, which a search turns up, and fuel: either carry the can from the shed to"
        " the pump and on to the tank, or push the truck back to the pump. Then start it, and drive.",
        "The cab seats three, and is entered through an unlocked or broken door. Zombies must break a door to get"
        " in or to attack, and a broken door exposes the middle seat as well as its own. The flatbed holds six:"
        " climb in from behind, and out over any side.",
        also="cab, flatbed, tank, engine, escape, pump, gas pump, fuel",
    ),
    article(
        "furniture",
        "Furniture",
        "It blocks its square. Humans push it, and zombies wreck it. Next to a barrier it adds strength, though"
        " the stove and the sofa are too low to help a window.",
        also="fridge, cabinet, stove, sofa",
    ),
    article(
        "fireplace",
        "The fireplace",
        "Nobody can enter it, and it never spreads. Stand next to it to light a bottle.",
    ),
]
