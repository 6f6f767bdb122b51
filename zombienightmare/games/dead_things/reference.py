"""The in-game reference for Dead Things. Its charts and figures come from the tables that the rules use."""

from zombienightmare.core.view.reference import RULINGS, Chart, article, grouped, rulings
from zombienightmare.games.dead_things.answers import ANSWERS, SYNONYMS
from zombienightmare.games.dead_things.charts import (
    CAST,
    MOVEMENT,
    WEAPON_FIGURES,
    WEAPON_NAMES,
    ZOMBIE_COUNTERS,
)

THE_GAME = [
    article(
        "winning",
        "Winning",
        "A character who steps into the getaway car is safe. Played together, the game is won when all four are in,"
        " and lost with the first death. In a race, the first player whose own character gets in wins.",
        also="escape, car, race, co-operative, together",
    ),
    article(
        "setup",
        "Setting up",
        "Each player is dealt a character at random. All four start, each on a Start square of their player's choice,"
        " in the order of their numbers (`place SQUARE`). A zombie starts on every Z2 and Z4 square.",
        "A character who is nobody's is moved by whoever has the dice.",
        also="place, start, players",
    ),
    article(
        "characters",
        "The characters",
        Chart(
            ("Number", "Name", "Luck", "Weapon"),
            [
                (number, person.title, person.luck, weapon)
                for number, (person, weapon) in enumerate(zip(CAST.values(), WEAPON_NAMES, strict=True), 1)
            ],
        ),
        "Each weapon has its dice, its roll to hit and its range, which depend on the `difficulty`. Our car park's is"
        " normal. On a map or in a scene that names none, it is easy.",
        Chart(
            ("Weapon", *map(str.capitalize, WEAPON_FIGURES)),
            [
                (name, *("{}, {}+, {}".format(*figures[row]) for figures in WEAPON_FIGURES.values()))
                for row, name in enumerate(WEAPON_NAMES)
            ],
        ),
        also="weapons, difficulty, spade, club, heart, diamond, pistol, shotgun, golf club, bo stick",
    ),
    article(
        "roll",
        "The die",
        "One die is rolled again and again (`roll`), and each number does something.",
        Chart(
            ("Roll", "Then"),
            [
                ("1 to 4", "That character acts, until `done`"),
                (5, "A spawn, a vote on who acts, and the zombies move"),
                (6, "A spawn, the zombies move, and the turn ends"),
            ],
        ),
        "When a turn ends, each survivor gets 1 Luck back, up to what they started with, and the dice pass to the"
        " player whose character has the next number, living or dead.",
        also="turn, done, activation, roller",
    ),
    article(
        "spawn",
        "New zombies",
        "On a 5 or 6, whoever has the dice puts a zombie on an empty Z square whose number is no higher than the"
        f" turn's (`spawn SQUARE`). None comes if there is no such square, or all {ZOMBIE_COUNTERS} are on the board.",
        "The map draws a Z square as a ring, which is faint until its turn comes. Look at one to read its number.",
        also="z square",
    ),
    article(
        "vote",
        "The vote",
        "On a 5, whoever has the dice names a character (`nominate NAME`), and the others `vote yes` or `vote no`."
        " With more than half of the players in favour, that character acts. If not, nobody does.",
        also="nominate",
    ),
]
ACTING = [
    article(
        "move",
        "Moving",
        f"A character who acts has {MOVEMENT} points, to spend on steps and attacks in any order, or not at all."
        " No step is diagonal, and nobody stops in a square that is taken.",
        also="movement, parked car",
    ),
    article(
        "pass",
        "Pushing past",
        "`pass SQUARE` goes through the figures next to you to a free square just beyond. Every square is a step."
        " Passing a character is free, and each zombie costs 1 Luck.",
    ),
    article(
        "attack",
        "Attacking",
        "One point of movement buys all of a weapon's dice. Any die that reaches the weapon's number destroys its"
        " target, and the rest may go at other zombies.",
        "`attack NAME` rolls until that zombie falls or the dice run out; `attack-once NAME` rolls just one.",
        "Range is counted in steps, never diagonal, so melee weapons reach only the four squares alongside.",
        also="attack-once, combat, range, melee",
    ),
    article(
        "play-on",
        "Playing on",
        "Press `R`, or type `continue` in plain text, to get through the quiet parts. The game rolls the die, walks"
        " each character toward the car, and puts new zombies out of the way. It never attacks. It makes a lucky move"
        " only after a 6, for somebody with all their Luck, because that point comes straight back.",
        "It stops when the character who acts could attack a zombie or walk into its reach, and before a zombie can"
        " bite. You also choose who acts on a 5 if a zombie is that near to anybody, and where a new zombie goes if it"
        " would be.",
        "A character whom you have begun to move stays where you left them. With several players, `R` plays only"
        " the character who is acting.",
        also="continue, quiet",
    ),
    article(
        "lucky-shot",
        "Lucky shot",
        "While acting, a character may pay 1 Luck to destroy any zombie in range, with no roll, as often as their"
        " Luck lasts.",
    ),
    article(
        "lucky-move",
        "Lucky move",
        f"At any time, any character may pay 1 Luck to go up to {MOVEMENT} steps, past other characters but not past"
        " zombies. The game stops before each roll and before the zombies move: Tab picks who, and Enter goes on."
        " While someone acts, `p` picks another. At a question, press Esc first.",
    ),
    article(
        "shamble",
        "The zombies",
        "Each zombie takes one step toward the nearest character. Of those equally near it prefers the least lucky,"
        " and then the oldest player's. It stays put if it is next to someone already, or cannot get nearer.",
        "Then each zombie that is next to a character attacks.",
        "The line above the map names whoever a zombie could end up next to. It also says when a new zombie could"
        " be put near enough to bite someone else.",
        also="zombies, zombie movement",
    ),
    article(
        "luck",
        "Luck and bites",
        "A zombie hits if its die is higher than its victim's Luck, and a hit takes 1 Luck away. A character who is"
        " attacked with no Luck left is killed, with no roll.",
        also="bite, death",
    ),
]
OURS = [
    rulings(
        "components",
        "The car park is ours. So are the weapons' figures, but for the pistol's three dice and its 4+.",
        "Range is counted round parked cars. Figures do not block it.",
        "Player1 is the oldest, and characters who are nobody's are the youngest.",
    ),
    rulings(
        "play",
        "The number of a character who is dead or has escaped is rolled again.",
        "A nomination counts as a vote in favour, so a lone player just chooses. A tie is no majority.",
        "Dice that an attack has left over keep until the character finishes, even if they move.",
        "A lucky shot costs no movement. A lucky move leaves an acting character's own points as they were."
        " By mail, it can be made only while the game is in your hands.",
        "The dice pass over characters who are nobody's. A zombie follows again once its victim walks away.",
        "Zombies take the shortest way round parked cars, the nearest first, and never enter the getaway car."
        " One that is next to several characters picks its victim as it picks whom to follow.",
        "Luck comes back after the zombies have attacked.",
        "If every player's character dies in a race, the zombies win it.",
    ),
]
ARTICLES = grouped({"The game": THE_GAME, "Acting": ACTING, RULINGS: OURS}, ANSWERS, SYNONYMS)
