"""The characters, cards and tokens in the box, and the rulebook's figures."""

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
FIRST_ZOMBIES, WEAPON_TOKENS, AMMO, CRAWLER_TOKENS, HAND, TERROR, FATAL = 8, 3, 6, 3, 4, 6, 2
AP, KID_AP, CRAWLER_AP = 2, 3, 1
FEWEST_ZOMBIES = 2  # that may act in a turn


class Token(StrEnum):
    EMPTY = "empty"
    FUEL = "fuel"
    CRAWLER = "crawler"
    BIOHAZARD = "biohazard"
    HIDDEN = "hidden"  # only in a view


class Card(StrEnum):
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
    HIDDEN = "hidden"  # only in a view


DECKS = {Side.HUMANS: tuple(Card)[:5], Side.ZOMBIES: tuple(Card)[5:10]}
ON_BARRELS = (Token.FUEL, Token.EMPTY, Token.EMPTY)
SCAVENGING_POOL = (Token.FUEL, Token.CRAWLER, Token.CRAWLER, Token.BIOHAZARD, Token.BIOHAZARD)
