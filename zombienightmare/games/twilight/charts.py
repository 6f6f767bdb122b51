"""The dice, skills, items, cards and tokens of Twilight, with their figures."""

from enum import StrEnum
from typing import NamedTuple

from zombienightmare.core.rules.dice import Die

STARTING_LIVES, MOST_LIVES, STARTING_BULLETS, HAND_SIZE = 3, 5, 3, 3
TO_KILL, TO_BREAK_THROUGH = 4, 5  # These are the lowest rolls that hit a foe, and that get through a passage.
LOCKS = {1: 3, 2: 4, 3: 5}  # This is the roll needed for each number of locks.
ZOMBIE_FIGURES = 200  # The box holds this many figures, which limits the number of zombies.
VP_FOR_WINNING, MINOR_GOAL_VP = 10, range(1, 6)
HUNTING_RANGE = 8  # A zombie hunts only a player who is within this many of its steps.

MOVE, COMBAT, LOCK, SHAMBLE = Die("move"), Die("combat"), Die("lock"), Die("zombies")
SEARCH, AMOUNT, DAMAGE, SKILL, RISK = Die("search"), Die("amount"), Die("damage"), Die("skill"), Die("risk")
CASH, AMMO = Die("cash", 2), Die("ammo", 2)
DICE = (MOVE, COMBAT, LOCK, SHAMBLE, SEARCH, AMOUNT, DAMAGE, SKILL, RISK, CASH, AMMO)
# These name the random draws that are not rolls of a numbered die.
CARD_DRAW, TOKEN_DRAW, TILE_DRAW, VICTIM, RANDOM_CHOICE = "card", "token", "tile", "victim", "whim"


class LabelledEnum(StrEnum):
    """A string enum whose members have a label to show to players."""

    @property
    def label(self) -> str:
        return self.replace("-", " ")


class Skill(LabelledEnum):
    """A skill that a character can buy between the games of a campaign."""

    ANIMAL_FRIENDLY = "animal-friendly"
    BARTENDER = "bartender"
    BLATHER = "blather"
    DEMOLITIONS = "demolitions-expert"
    DODGE = "dodge"
    DRIVER = "driver"
    FREE_SPIN = "free-spin"
    LOCK_PICK = "lock-pick"
    LUCK = "luck"
    MARTIAL_ARTIST = "martial-artist"
    MEDIC = "medic"
    POOR_HYGIENE = "poor-hygiene"
    SCAVENGER = "scavenger"
    PISTOL_SHOT = "sharpshooter-pistol"
    SHOTGUN_SHOT = "sharpshooter-shotgun"
    SMG_SHOT = "sharpshooter-smg"
    RIFLE_SHOT = "sharpshooter-rifle"
    SNIPER = "sniper"
    SPRINTER = "sprinter"


class Gear(LabelledEnum):
    """A kind of item that a human can carry."""

    KNIFE = "knife"
    WRENCH = "wrench"
    AXE = "axe"
    CHAINSAW = "chainsaw"
    SKATEBOARD = "skateboard"
    PISTOL = "pistol"
    SHOTGUN = "shotgun"
    SMG = "smg"
    RIFLE = "rifle"
    DYNAMITE = "dynamite"
    GRENADE = "grenade"
    MINEFIELD = "minefield"
    MOLOTOV = "molotov"
    ROCKET = "rocket"
    MARBLES = "marbles"
    FIRST_AID = "first-aid"
    MEDKIT = "medkit"
    FLASHLIGHT = "flashlight"
    PICKLOCK = "picklock"
    SKATES = "skates"
    SUPPLIES = "supplies"

    @property
    def label(self) -> str:
        return {"smg": "SMG", "first-aid": "first aid kit"}.get(self, self.value)


class Weapon(NamedTuple):
    """A weapon's combat bonus, its range in squares, and the number of bullets that it holds."""

    bonus: int
    range: int = 0  # A weapon with no range is only for close combat.
    magazine: int = 0  # This is 0 for anything but a gun.


WEAPONS = {
    Gear.KNIFE: Weapon(1, range=1),
    Gear.WRENCH: Weapon(1),
    Gear.AXE: Weapon(1),
    Gear.SKATEBOARD: Weapon(1),
    Gear.CHAINSAW: Weapon(2),
    Gear.PISTOL: Weapon(1, range=3, magazine=6),
    Gear.SHOTGUN: Weapon(2, range=2, magazine=6),
    Gear.SMG: Weapon(2, range=3, magazine=5),
    Gear.RIFLE: Weapon(1, range=10, magazine=3),
}
CLUB = Weapon(1)  # A shotgun with no shells is used as a club.
GUNS = [gear for gear, weapon in WEAPONS.items() if weapon.magazine]
EXPLOSIVES = (Gear.DYNAMITE, Gear.GRENADE, Gear.MINEFIELD, Gear.MOLOTOV, Gear.ROCKET)
CHARGED = (*GUNS, Gear.CHAINSAW, Gear.MEDKIT)  # These are found with a die's worth of charges.
FULL_MEDKIT = 6  # A medkit holds at most this many lives.
SHARPSHOOTERS = {gun: Skill(f"sharpshooter-{gun}") for gun in GUNS}


class Card(LabelledEnum):
    """A kind of card. `CARD_FACES` says what each one does."""

    ADRENALINE = "adrenaline"
    MARBLES = "marbles"
    OTHER_FOOD = "alternate-food"
    BAD_DIRECTION = "bad-direction"
    BREAKTHROUGH = "breakthrough"
    BUTTER_FINGERS = "butter-fingers"
    CHAINSAW = "chainsaw"
    DYNAMITE = "dynamite"
    FIRST_AID = "first-aid"
    AXE = "axe"
    GRENADE = "grenade"
    ENHANCED = "enhanced"
    HELICOPTER = "helicopter"
    KEYS = "keys"
    AMMO = "ammo"
    MINEFIELD = "minefield"
    MOLOTOV = "molotov"
    ROCKET = "rocket"
    SKATEBOARD = "skateboard"
    SHOTGUN = "shotgun"
    LED_ASTRAY = "led-astray"
    COLD_FEET = "cold-feet"
    ROOTED = "rooted"
    BLACKOUT = "blackout"
    SPRAIN = "sprain"
    WRONG_TURN = "wrong-turn"
    NOT_DEAD = "not-dead"
    FULL_HOUSE = "full-house"
    SEEING_DOUBLE = "seeing-double"
    HORDE = "horde"
    STRAGGLERS = "stragglers"
    LURE = "lure"
    BREATHER = "breather"
    DRY_CHAINSAW = "dry-chainsaw"  # This is a chainsaw that was taken back into the hand.
    HIDDEN = "hidden"  # This is what one player sees of another's hand.

    @property
    def label(self) -> str:
        return CARD_FACES[self].title


class CardFace(NamedTuple):
    """What is printed on a card."""

    title: str
    text: str
    places: tuple[str, ...] = ()  # If any buildings are named, it is played only inside them.
    harmful: bool = False  # It is played against a rival. In a team, it strikes a random player when drawn.


# fmt: off
CARD_FACES = {
    Card.ADRENALINE: CardFace("Adrenaline Rush", "Double your move, or add 2 to a missed blow, but not with a gun"),
    Card.MARBLES: CardFace("All the Marbles", "Item: pins the zombies in your room", ("game-store", "food-mart")),
    Card.OTHER_FOOD: CardFace("Alternate Food Source", "One tile's zombies do not fight until your next turn ends"),
    Card.BAD_DIRECTION: CardFace("Bad Sense of Direction", "Pay a life to send a rival to the start", harmful=True),
    Card.BREAKTHROUGH: CardFace("Breakthrough", "On 5 or 6, tunnel to a neighbouring tile; or else lose a life"),
    Card.BUTTER_FINGERS: CardFace("Butter Fingers", "A rival drops an item, or else loses 2 bullets", harmful=True),
    Card.CHAINSAW: CardFace("Chainsaw", "Item: +2 in close combat, while its fuel lasts", ("cabin", "warehouse")),
    Card.DYNAMITE: CardFace(
        "Dynamite", "Item: on 4 or more clears three squares, or else costs 2 lives", ("warehouse",)),
    Card.FIRST_AID: CardFace("First Aid Kit", "Item: cancels one wound", ("clinic", "food-mart", "house")),
    Card.AXE: CardFace("Fire Axe", "Item: +1 in close combat", ("cabin", "hotel", "warehouse")),
    Card.GRENADE: CardFace("Grenade", "Item: clears your room, and costs you a life", ("gun-shop", "warehouse")),
    Card.ENHANCED: CardFace(
        "Govt. Enhanced Zombies", "One tile's zombies need a 5 until your next turn ends", harmful=True),
    Card.HELICOPTER: CardFace("I See the Helicopter", "Once the goal is found, +1 to every move"),
    Card.KEYS: CardFace("The Keys Are Still In It", "Drive up to 10 squares of street, in place of a roll"),
    Card.AMMO: CardFace("Lots of Ammo", "Two dice of bullets", ("city-hall", "gun-shop")),
    Card.MINEFIELD: CardFace(
        "Minefield", "Item: kills a die of zombies on a tile's streets", ("gun-shop", "warehouse")),
    Card.MOLOTOV: CardFace("Molotov Cocktail", "Item: +2 in your room for a turn", ("bar", "warehouse")),
    Card.ROCKET: CardFace("Rocket Launcher", "Item: destroys everything on a tile", ("gun-shop",)),
    Card.SKATEBOARD: CardFace("Skateboard", "Item: +2 to move, +1 to hit, or stops a wound", ("game-store", "school")),
    Card.SHOTGUN: CardFace("Shotgun", "Item: +2, range 2, with a die of shells", ("city-hall", "gun-shop")),
    Card.LED_ASTRAY: CardFace("Led Astray", "You steer a rival's move", harmful=True),
    Card.COLD_FEET: CardFace("Cold Feet", "A rival may enter no building during one move", harmful=True),
    Card.ROOTED: CardFace("Rooted", "A rival's move is over, or the next one never starts", harmful=True),
    Card.BLACKOUT: CardFace("Blackout", "A rival misses a turn", harmful=True),
    Card.SPRAIN: CardFace("Sprain", "A rival's move is halved", harmful=True),
    Card.WRONG_TURN: CardFace("Wrong Turn", "Walk a rival up to 5 squares", harmful=True),
    Card.NOT_DEAD: CardFace("Not Dead After All", "A rival rolls 4 or more twice, or loses 2 kills", harmful=True),
    Card.FULL_HOUSE: CardFace("Full House", "A building fills with zombies", harmful=True),
    Card.SEEING_DOUBLE: CardFace("Seeing Double", "A building's zombies are doubled", harmful=True),
    Card.HORDE: CardFace("Horde", "Place 10 zombies", harmful=True),
    Card.STRAGGLERS: CardFace("Stragglers", "Place 5 zombies", harmful=True),
    Card.LURE: CardFace("Lure", "Pick up 2 zombies, and put them anywhere"),
    Card.BREATHER: CardFace("Breather", "Gain 2 lives, in place of a move"),
    Card.DRY_CHAINSAW: CardFace("Dry Chainsaw", "Item: a chainsaw again, once it is refuelled", ("warehouse",)),
    Card.HIDDEN: CardFace("A card", "Face down"),
}
# fmt: on
# Playing one of these cards gives the player the gear of the same name.
ITEM_CARDS = {Card(gear.value): gear for gear in Gear if gear.name in Card.__members__}
ITEM_CARDS[Card.DRY_CHAINSAW] = Gear.CHAINSAW
ZOMBIES_PLACED = {Card.HORDE: 10, Card.STRAGGLERS: 5}
DRIVE_SQUARES, WRONG_TURN_SQUARES = 10, 5


class Token(LabelledEnum):
    """A kind of token that lies on a '?' square. The number in a token's name is that foe's or ally's lives."""

    UNKNOWN = "unknown"  # A face-down token is drawn from the pool only when somebody looks.
    ADVERSARY_1, ADVERSARY_2, ADVERSARY_3 = "adversary-1", "adversary-2", "adversary-3"
    ADVERSARY_4, ADVERSARY_5, ADVERSARY_6 = "adversary-4", "adversary-5", "adversary-6"
    ALLY_1, ALLY_2, ALLY_3, ALLY_4 = "ally-1", "ally-2", "ally-3", "ally-4"
    ALLY_5, ALLY_6, CHIEF, MAYOR = "ally-5", "ally-6", "ally-7", "ally-8"
    DOG_1, DOG_2, DOG_3 = "dog-1", "dog-2", "dog-3"
    GUARD_1, GUARD_2, GUARD_3 = "guard-1", "guard-2", "guard-3"
    ALARM, DAMAGE, FAILURE, CASH = "alarm", "damage", "failure", "cash"
    MEDKIT, FLASHLIGHT, KNIFE, WRENCH = "medkit", "flashlight", "knife", "wrench"
    PISTOL, SHOTGUN, SUPPLIES = "pistol", "shotgun", "supplies"

    @property
    def category(self) -> str:
        """The token's name without its number, such as `ally`."""
        return self.partition("-")[0]

    @property
    def number(self) -> int:
        """The number on the token, or 1 if it has none."""
        return int(self.partition("-")[2] or 1)


class Breed(LabelledEnum):
    """A kind of foe. Foes that share a square are fought in the order listed here."""

    ZOMBIE = "zombie"
    ADVERSARY = "adversary"
    DOG = "dog"
    GUARD = "guard"
    CHIEF = "chief"  # The Chief is a foe once he has taken a guard's side.
    ALARM = "alarm"


COMBAT_PENALTIES = {Breed.DOG: 1, Breed.GUARD: 2, Breed.CHIEF: 2}  # These are taken off the player's roll.
GUARDS_AND_DOGS = (Breed.DOG, Breed.GUARD)
SECURITY = (*GUARDS_AND_DOGS, Breed.ALARM)

ALLIES = {
    1: "the drifter",
    2: "the shopkeeper",
    3: "the nurse",
    4: "the firefighter",
    5: "the paramedic",
    6: "the doctor",
    7: "the Chief",
    8: "the Mayor",
}
HEALERS, FIREFIGHTER, CHIEF, MAYOR = (3, 5, 6), 4, 7, 8  # These are numbers in `ALLIES`.


class Find(LabelledEnum):
    """What the search of a body can turn up."""

    SUPPLIES = "supplies"
    BULLETS = "bullets"
    LIVES = "lives"
    BOTH = "both"  # This is bullets and lives.


# These map a roll of the search die to what is found. Any other roll finds nothing.
ZOMBIE_FINDS = {4: Find.SUPPLIES, 5: Find.BULLETS, 6: Find.LIVES}
ADVERSARY_FINDS = {2: Find.BULLETS, 3: Find.BULLETS, 4: Find.LIVES, 5: Find.LIVES, 6: Find.BOTH}
