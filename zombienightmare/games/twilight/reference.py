"""The rules in our own words. Charts and figures are read from the tables that the rules themselves use."""

from zombienightmare.core.view.reference import RULINGS, Article, Chart, article, grouped, rulings
from zombienightmare.core.words import listed
from zombienightmare.games.twilight.actions.shop import GOODS, SKILLS, label_of
from zombienightmare.games.twilight.answers import ANSWERS, SYNONYMS
from zombienightmare.games.twilight.charts import (
    CARD_FACES,
    HUNTING_RANGE,
    LOCKS,
    MINOR_GOAL_VP,
    VP_FOR_WINNING,
    WEAPONS,
    Card,
)
from zombienightmare.games.twilight.rules.clues import WITNESS_CLUES
from zombienightmare.games.twilight.rules.hunt import FARTHEST_ARRIVAL, NEAREST_ARRIVAL
from zombienightmare.games.twilight.state.town import tile_title

THE_GAME = [
    article(
        "scenarios",
        "The scenarios",
        "- Rescue the Mayor (the map `town`): she is under one of the tokens, and the others are clues. Bring her to"
        " the centre of the helipad, with no foe on it. If she dies, the game is lost.",
        "- Bring back supplies (`supplies`): carry enough of them onto the first tile. They lie under tokens, and"
        " turn up in searches.",
        "- The race (`race`): be the first to clear the centre of the helipad, or to have 25 kills.",
        "The zombies win when the last round ends. A team also loses if someone dies when it has no respawns left. The"
        " panel at the top shows both limits.",
        also="winning, helipad, supplies, race, goal, rounds",
    ),
    article(
        "clues",
        "Clues",
        "At first the Mayor could be in any place that has a token, laid or not. Each token that is turned over rules"
        f" out one place, and an ally {WITNESS_CLUES}. A place with no face-down token left is ruled out too.",
        "Every face-down token in the places that are left is as likely to be her as any other. The whole map marks"
        " those places.",
        also="suspects",
    ),
    article(
        "hunt",
        "The hunt",
        "The search for the Mayor has two rules of ours, which act after each round.",
        f"- Every zombie within {HUNTING_RANGE} of its steps of a player comes nearer, by as many squares as the"
        " scenario says. It passes no lock, and one that stands on a token stays there.",
        f"- Then more come out of the dark: outdoors, {NEAREST_ARRIVAL} to {FARTHEST_ARRIVAL} squares from a player.",
        "So a round is safest ended indoors.",
        also="arrivals",
    ),
    article(
        "minor-goals",
        "Minor goals",
        "A scenario names some places to search. Whoever clears the last token from one earns its victory points,"
        f" from {MINOR_GOAL_VP[0]} to {MINOR_GOAL_VP[-1]}.",
    ),
    article(
        "turn",
        "A turn",
        "- If it is your round, lay a tile. The first player lays one in round 1, the second in round 2, and so on.",
        "- Fight whatever is on your square. If nothing is, you may make one ranged attack.",
        "- Draw up to 3 cards. This happens by itself unless you have a shot to take; then `draw`, or just `roll`.",
        "- Roll and move. End the move with `done`.",
        "- Move one die of zombies. At any time after the draw you may `discard` one card.",
        "Wherever tiles or zombies are to be placed or moved, `done` leaves it to the game, which does it in your"
        " favour.",
        also="draw, done, discard, round, phases",
    ),
    article(
        "tiles",
        "Laying a tile",
        "A face of a tile is open if street or grass runs off the middle of it. One of the new tile's open faces must"
        " touch an open face in the town: `lay SQUARE FACING`, with any square of its place. The School is two tiles,"
        " laid as one. The helipad comes last.",
        "Each ? gets a face-down token and a zombie, and each ! a zombie. Then you place one more outdoors for each"
        " open face: `put SQUARE`.",
        also="lay, put, faces, school, town",
    ),
    article(
        "move",
        "Moving",
        "A move is one die plus your lives (`roll`), plus 3 for a Sprinter, 2 for a skateboard and 1 for skates. A"
        " step is diagonal only from outdoors to outdoors, and not between two obstacles. Players may share a square.",
        "A step onto a foe starts a fight, and the move goes on once it is won. A step onto a token with no foe on it"
        " turns it over.",
        also="roll, diagonal, movement",
    ),
    article(
        "locks",
        "Locks",
        Chart(("Locks", "Roll"), [(locks, f"{roll}+") for locks, roll in LOCKS.items()]),
        "Outer doors and windows are locked from outside only; a window has the locks of the nearest door. You get one"
        " try a turn. Success takes you into the doorway, and failure ends the move.",
        "- `pick DIRECTION` leaves it whole. While you stay in or just inside it, until your next turn, you hold it"
        " open for others.",
        "- `force DIRECTION [WEAPON]` is the same roll. If only the weapon's bonus or bullets make it enough, they are"
        " used, and what is left is a breach, which zombies can pass.",
        also="pick, force, door, window, breach",
    ),
    article(
        "shamble",
        "The zombies' move",
        "At the end of your move, one die of zombies step one square each, and you choose them: `shamble NAME"
        " DIRECTION`. They go orthogonally, one to a square, through inner doors and breaches but nothing locked. One"
        " that reaches a player is fought at the start of that player's turn.",
        "The line above the map and the overlay of threats show how far this turn's die and then the round's hunt"
        " could bring a zombie, and how far an alerted foe could chase. Each later turn has a die of its own.",
        also="zombies",
    ),
    article(
        "lives",
        "Lives and death",
        "You start with 3 lives, and can have 5. At none, you go back to the start with 3 lives and 3 bullets, and your"
        " turn ends with the zombies' move. You lose every weapon, and half your kills, rounded up."
        " Any ally or supplies stay where you fell.",
        also="death, returns, respawns, health",
    ),
    article(
        "items",
        "Items",
        "You can carry one item more than you have lives, and must `drop` any excess. Bullets do not count. `take`"
        " picks one up, if no foe is on the square.",
        "A medkit holds up to 6 lives, and `heal` gives you one of them. A picklock adds 1 to picking a lock. A"
        " flashlight makes a passage safe. A Medic with kits can `treat NAME` in place of a move.",
        also="take, drop, carrying, heal, medkit, treat, picklock, flashlight, skates",
    ),
]

COMBAT = [
    article(
        "fight",
        "Close combat",
        "`fight [WEAPON]` rolls one die, and 4 or more takes a life from the foe. You keep to one weapon for the fight,"
        " and there is no retreat. After a miss, do one of these, and roll again if the foe still stands:",
        "- `spend` a bullet for each point you are short, which makes it a hit. Not with a hand weapon.",
        "- `shield [ITEM]`: a first aid card, a skateboard, or else your ally takes the wound.",
        "- `dodge`, if you have the skill.",
        "- `suffer` the loss of a life. If there is no other choice, you are not asked.",
        also="combat, spend, shield, suffer, bullets, wound",
    ),
    article(
        "shoot",
        "Ranged combat",
        "Before you draw, and only if your turn began with no foe on your square, you may `shoot WEAPON NAME` at a foe"
        " in range and in sight. Diagonals count as one square. It takes a bullet, more can make up a miss, and a miss"
        " costs no life.",
        "A thrown knife lands on its target's square, or is lost if it misses. A sub-machinegun can `spray NAME"
        " [NAME...]`: a bullet and a roll for each foe beside the target, which no further bullets improve.",
        also="ranged, spray, sight, range",
    ),
    article(
        "weapons",
        "Weapons",
        Chart(
            ("Weapon", "Bonus", "Range", "Holds"),
            [
                (gear, f"+{weapon.bonus}", weapon.range or "", weapon.magazine or "")
                for gear, weapon in WEAPONS.items()
            ],
        ),
        "A gun needs a bullet to be of use, and your loose bullets reload it by themselves. No attack uses more than it"
        " holds. An empty shotgun is a hand weapon, at +1.",
        also="knife, wrench, pistol, smg, rifle, guns",
    ),
    article(
        "brawl",
        "Fighting a rival",
        "Cut-throat, you may `brawl NAME [WEAPON]` with a rival on your square, one blow a turn. A hit wounds them, and"
        " a miss is yours to make up or suffer, as in any fight. You may also `shoot` a rival as you would a foe.",
        "A rival may `shield` the wound, but cannot dodge it: Dodge helps only after your own miss. Killing one earns"
        " nothing. A team never fights among itself.",
        also="rival",
    ),
    article(
        "search",
        "Searching a body",
        "Kill a zombie in close combat on a ? that has nothing on it, and roll: 4 is supplies, if"
        " the scenario wants them, 5 a die of bullets, and 6 a die of lives.",
        "For an adversary, a guard or a dog: 2 or 3 is a die of bullets, 4 or 5 a die of lives, and 6 both. A Scavenger"
        " rolls twice, and may have to say which find to `keep`.",
        also="loot, keep",
    ),
]

TOKENS = [
    article(
        "tokens",
        "Tokens",
        "- Cash: two dice of victory points.",
        "- Equipment: yours, if you have room. A gun or a medkit holds one die.",
        "- Damage: on 1 a wound, on 2 a die of bullets, and on 6 a picklock.",
        "- A failure: nothing.",
        "- An adversary, an ally or security: see those.",
        also="cash, damage, failure, equipment, pool",
    ),
    article(
        "adversary",
        "Adversaries",
        "The number is its lives, each of which takes a hit. It is worth as many victory points, and is searched.",
    ),
    article(
        "allies",
        "Allies",
        "The number is their lives. You lead one at a time: `recruit` takes one who is waiting, and leaves yours. An"
        " ally can take any wound for you, and cannot be healed. One who dies costs twice their number in victory"
        " points. On the helipad's tile, `rescue` earns twice the lives they have left.",
        Chart(
            ("Number", "Who", "Help", "Reward"),
            [
                ("1, 2", "townsfolk", "", ""),
                ("3, 5, 6", "medics", "a life each turn", "a full medkit"),
                (4, "the firefighter", "+1 in close combat", "a fire axe"),
                (7, "the Chief", "+2 in any combat", "a pistol or a shotgun"),
                (8, "the Mayor", "security lets you be", ""),
            ],
        ),
        "The Chief will not go while any other ally is alive in the town, even under a token.",
        also="ally, recruit, rescue, mayor, chief, firefighter",
    ),
    article(
        "security",
        "Security",
        "A dog takes 1 from your roll, and a guard 2. Once one has wounded you, you may `leave`: you"
        " are put outside the"
        " nearest door, and your move is over. Killing one costs its lives in victory points. With the right skill you"
        " may first `talk`.",
        "An alarm shows every token on its tile. Adversaries, guards and dogs among them come for you, a square for"
        " each life, at once and whenever the zombies move. Silencing it is a fight in which a miss costs a victory"
        " point in place of a life.",
        also="guard, dog, alarm, leave, talk, escort",
    ),
    article(
        "arrest",
        "Arrest",
        "If the Chief is with you or in sight, you may `leave` any security unhurt. Fight, and you fight him too, and"
        " one wound has you arrested. Attack a guard or dog in the Mayor's company, and so does the first life lost"
        " by anyone.",
        "You lose every item, the rest of your turn and all of the next, in a cell of the City Hall."
        " Its door has 3 locks.",
        also="jail, cell",
    ),
]

CARD_DETAILS = {
    Card.ADRENALINE: "Play it during your move, or after the miss. It cannot share a roll with bullets, though it"
    " can with the chainsaw's fuel.",
    Card.MARBLES: "`spill` them, and no zombie in the room moves until your next turn ends.",
    Card.BREAKTHROUGH: "Play it during your move; a failure ends that. Success leaves a passage, which anyone may"
    " `crawl` through with the same roll. With a flashlight there is no roll.",
    Card.BUTTER_FINGERS: "It lies on their square until their next turn, or until they come back to it.",
    Card.CHAINSAW: "It comes with a die of charges. Each roll burns one, and more make up a miss. Once it is dry you"
    " may `stow` it in your hand.",
    Card.DYNAMITE: "`blast SQUARE` covers that square next to yours, and the two either side of it. A wall there is"
    " breached, and the square behind it hit. On 3 or less you lose 2 lives.",
    Card.GRENADE: "`throw` it indoors. It also kills on the far side of the room's walls, and breaches the nearest.",
    Card.MINEFIELD: "`mine SQUARE` names any tile. Street squares that touch the tile count too.",
    Card.MOLOTOV: "`ignite` it indoors. A Bartender in the Bar or Hotel may play the card as a `cocktail` instead.",
    Card.ROCKET: "`launch SQUARE` from outdoors, at your tile or one beside it. Players, allies and tokens go too.",
    Card.LURE: "`lift NAME` twice, then `put SQUARE` twice.",
    Card.WRONG_TURN: "The walk stops at a lock, a foe or a token.",
}
CARD_KEYWORDS = {  # Looking up one of these words also finds the card's article.
    Card.MARBLES: "spill",
    Card.BREAKTHROUGH: "crawl, passage",
    Card.CHAINSAW: "stow",
    Card.DYNAMITE: "blast",
    Card.GRENADE: "throw",
    Card.MINEFIELD: "mine",
    Card.MOLOTOV: "ignite, cocktail",
    Card.ROCKET: "launch",
    Card.LURE: "lift",
}


def _card_article(card: Card) -> Article:
    face = CARD_FACES[card]
    where = f"Play it inside the {listed(map(tile_title, face.places), 'or')}." if face.places else ""
    paragraphs = filter(None, (f"{face.text}.", where, CARD_DETAILS.get(card)))
    return article(card, face.title, *paragraphs, also=CARD_KEYWORDS.get(card, ""))


CARDS = [
    article(
        "cards",
        "Playing cards",
        "You may play one card between the start of one turn of yours and the next, at any time. Its name is its"
        " command. An item card is laid down when played, and using it later is free. Nobody has two alike in play.",
        "Nobody is ever asked whether they want to interrupt. In a team, select your character with Tab and play. Cut-"
        "throat, hands are secret: select your character and `cut-in`, and the game waits for you. A card on a"
        " rival's move can also be played beforehand, and waits for that move.",
        "Rivals who share a screen watch each other's turns, so every hand is face down. The key for items shows your"
        " own hand, and offers its cards, until your next command. The game gives the command `conceal` by itself in"
        " the first move: from then on it waits after a wound whenever a card could help, held or not.",
        "In a team, a harmful card strikes a player at random as soon as it is drawn, and is not replaced that turn.",
        also="hand, cut-in, conceal, team, cut-throat, harmful",
    ),
    *(_card_article(card) for card in Card if card is not Card.HIDDEN),
]

CAMPAIGN = [
    article(
        "campaign",
        "Victory points and campaigns",
        "A zombie is worth 1, an adversary its lives, cash two dice, and supplies brought home 1. A win is worth"
        f" {VP_FOR_WINNING}. Ending on the first tile or the helipad's earns 1 for each item that came from a token.",
        "In a campaign, characters keep their points, skills and health, and any bought item that they still carry.",
        also="vp, victory points",
    ),
    article(
        "skills",
        "Skills",
        *(f"- {label_of(skill)}, {offer.price} VP. {offer.about}" for skill, offer in SKILLS.items()),
        "Free Spin is rolled unless you have turned it off, which `spin` does and undoes at any time. With the option"
        " `recoil`, a step away from someone beside you who has Poor Hygiene is free, once a turn.",
        also=", ".join([*SKILLS, "sharpshooter", "sneak", "spin", "recoil"]),
    ),
    article(
        "shop",
        "The shop",
        "Between games, each character may buy one of each.",
        *(f"- {label_of(item_name)}, {offer.price} VP. {offer.about}" for item_name, offer in GOODS.items()),
        also="buy, prices",
    ),
]

OUR_RULINGS = [
    rulings(
        "the town",
        "The tiles, the mix of cards and tokens, and the scenarios' limits are ours. So are the names of allies 1 to 6,"
        " and of the 13 cards that the conversion leaves as they were.",
        "No tile is lost, and none may leave the town unable to grow. One that fits nowhere goes back for a later"
        " round. If none fits, one is laid wherever it can be walked onto. A tile's extra zombies go on that tile.",
        "The clues and the hunt are ours, and so is the list of minor goals. If two players would win at once, the"
        " one whose turn it is does. Cut-throat, whoever has fewest kills lays the helipad, so that no seat"
        " always does.",
        "One lock attempt a turn, and failure ends the move. Zombies pass no intact outer door or window. Walls, doors"
        " and trees block sight; windows do not.",
        "Someone who misses a turn still lays their tile. In the supplies scenario, the first tile"
        " is also safe for allies.",
    ),
    rulings(
        "combat",
        "Every pistol adds 1 and every shotgun 2, found or bought. In close combat a gun must be loaded, but uses"
        " bullets only to make up a miss. With no weapon, loose bullets still do that.",
        "A fight between rivals is one blow a turn. Dynamite or a grenade wounds any other player that it reaches, in"
        " a team too. A rocket leaves no bodies to search.",
        "You may fight with no weapon while you carry one, and change a weapon that has run dry."
        " Loose bullets alone can force a lock, and forcing one with a gun takes at least one.",
        "Security has 1 to 3 lives. Silencing an alarm earns 1 VP. Whoever fires a rocket pays for"
        " the allies it kills. The Chief's escort needs no roll. With no jail laid, arrest sends you to the start."
        " An ally does not follow you there.",
        "The tokens that an alarm shows stay face up. The rules would hide the harmless ones again, but everyone has"
        " seen them.",
    ),
    rulings(
        "cards and skills",
        "A team's opening hands hold no harmful card. When one strikes a team, nobody pays for it, and the dice make"
        " its choices; one that needs a place takes the victim's tile, or the nearest building.",
        "Luck is always rolled, once a roll, since it can only help. Medic has no price in the rules, and costs 30.",
        "Free Spin is no help against a card that you drew yourself. A Sprain rounds down. Butter"
        " Fingers takes bullets only from someone with no item.",
        "After a miss or a wound you are asked only if you have a choice. Cut-throat, you are also asked whenever a"
        " card could help, whether you hold it or not, so that the pause tells a rival nothing.",
        "A bought gun comes loaded. Fines never take a campaign's points below nothing.",
    ),
]

ARTICLES = grouped(
    {
        "The game": THE_GAME,
        "Combat": COMBAT,
        "Tokens": TOKENS,
        "Cards": CARDS,
        "Campaigns": CAMPAIGN,
        RULINGS: OUR_RULINGS,
    },
    ANSWERS,
    SYNONYMS,
)
