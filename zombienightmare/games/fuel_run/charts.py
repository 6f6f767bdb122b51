"""The characters, cards and tokens of Fuel Run, and the rulebook's figures."""

from enum import StrEnum

from zombienightmare.kit.board import Side

LOGGER, GUNMAN, NURSE, ATHLETE, BUSINESSMAN, KID = NAMES = (
    "logger",
    "gunman",
    "nurse",
    "athlete",
    "businessman",
    "kid",
)
FIRST_ZOMBIES, CRAWLER_TOKENS = 8, 3  # The zombies' side starts with this many of each.
WEAPON_TOKENS, AMMO = 3, 6
HAND_SIZE, FATAL_WOUNDS = 4, 2
TERROR_START = 6  # The terror marker counts turns down from here, and the zombies win when it reaches 0.
AP, KID_AP, CRAWLER_AP = 2, 3, 1  # These are action points per turn.
FEWEST_ZOMBIES = 2  # At least this many zombies may act in every turn.


class Token(StrEnum):
    """What a face-down can turns out to be."""

    EMPTY = "empty"
    FUEL = "fuel"
    CRAWLER = "crawler"
    BIOHAZARD = "biohazard"
    HIDDEN = "hidden"  # This stands in for a secret in a seat's view of the state.


class Card(StrEnum):
    """A special card. The first five are the humans', and the next five are the zombies'."""

    COURAGE = "courage"
    ADRENALINE = "adrenaline"
    BANDAGE = "bandage"
    SILENCE = "silence"
    DODGE = "dodge"
    FRENZY = "frenzy"
    SWARM = "swarm"
    OUTBREAK = "outbreak"
    SCENT = "scent"
    GRAB = "grab"
    HIDDEN = "hidden"  # This stands in for a secret in a seat's view of the state.


DECKS = {Side.HUMANS: tuple(Card)[:5], Side.ZOMBIES: tuple(Card)[5:10]}
ON_BARRELS = (Token.FUEL, Token.EMPTY, Token.EMPTY)
# The zombies draw one of these in each turn, and hide it on the board as a face-down can.
SCAVENGING_POOL = (Token.FUEL, Token.CRAWLER, Token.CRAWLER, Token.BIOHAZARD, Token.BIOHAZARD)
ABILITIES = {
    LOGGER: "chops a zombie from its side or rear",
    GUNMAN: f"shoots down a straight line, {AMMO} times",
    NURSE: "heals one wound, once",
    ATHLETE: "pushes a zombie two squares",
    BUSINESSMAN: "has a briefcase that stops one wound",
    KID: f"has {KID_AP} AP, but cannot push or carry fuel",
}
TOKEN_EFFECTS = {
    Token.FUEL: "It can win the humans the game",
    Token.CRAWLER: "Once turned up, it hatches a crawler",
    Token.BIOHAZARD: "It wounds whoever steps on it",
}
