"""When the bot plays each card, and uses each thing that it can use only once."""

from zombienightmare.games.twilight.actions import (
    area_attacks,
    cards,
    items,
)
from zombienightmare.games.twilight.bots.ideas import Ideas, legal_ideas
from zombienightmare.games.twilight.bots.wayfinding import destinations, distance_to_nearest
from zombienightmare.games.twilight.charts import (
    CARD_FACES,
    ITEM_CARDS,
    Breed,
    Card,
    Gear,
)
from zombienightmare.games.twilight.rules import blasts
from zombienightmare.games.twilight.state import Phase, State
from zombienightmare.games.twilight.state.pieces import Human
from zombienightmare.games.twilight.state.town import corner

ALWAYS_GOOD = (Card.AMMO, Card.HELICOPTER)
# Each of these is worth using on so many foes, by someone who has so many lives.
BLASTS: dict[type[area_attacks.SingleUse], tuple[int, int]] = {
    area_attacks.Mine: (3, 1),
    area_attacks.Throw: (3, 2),
    area_attacks.Blast: (2, 3),
    area_attacks.Launch: (3, 1),
}
LONG_DRIVE, GOOD_SHORTCUT = 9, 5  # These are in squares.
LIVES_FOR_A_TUNNEL, HARD_PRESSED = 4, 3


def _kind(card: Card) -> type[cards.PlayCard]:
    return next(kind for kind in cards.CARDS if kind.card is card)


def use_up(state: State, human: Human) -> Ideas:
    """Yield the uses of explosives and marbles that catch enough foes, and harm no friend."""
    for kind, (foes, lives) in BLASTS.items():
        for action in kind.legal(state, human) if human.lives >= lives else ():
            if len(blasts.foes_in(state, action.area(state, human))) >= foes and not action.warning(state):
                yield action, "it will kill several"
    if (
        human.item(Gear.MARBLES)
        and state.phase is Phase.MOVE
        and not state.moves
        and _lives_in_room(state, human)
    ):
        yield area_attacks.Spill(human.name), "it keeps them off until the next turn"
    yield items.Stow(human.name), "it can be refuelled"


def _lives_in_room(state: State, human: Human) -> int:
    return sum(foe.lives for foe in blasts.foes_in(state, state.map.room(human.at)))


def before_a_fight(state: State, human: Human) -> Ideas:
    """Yield what makes a fight easier or, for someone with little left, avoids it."""
    if human.item(Gear.MOLOTOV) and _lives_in_room(state, human) > 1:
        yield area_attacks.Ignite(human.name), "there are several blows to strike here"
    if state.foe and state.foe.breed is Breed.ZOMBIE and human.lives + human.bullets <= HARD_PRESSED:
        yield from legal_ideas(_kind(Card.LURE), state, human, "this fight is too risky")
        for action in _kind(Card.OTHER_FOOD).legal(state, human) if human.at not in state.tokens else ():
            if corner(getattr(action, "square", human.at)) == corner(human.at):
                yield action, "this fight is too risky"


def in_own_turn(state: State, human: Human) -> Ideas:
    if human.played:
        return
    rivals = [other for other in state.turn_order if other is not human]
    leader = max(rivals, key=lambda other: other.kills, default=None)
    for kind in (kind for kind in cards.CARDS if kind.card in human.hand):
        if kind.card in ALWAYS_GOOD or (human.free_slots > 0 and kind.card in ITEM_CARDS):
            yield from legal_ideas(kind, state, human, "this is the place for it")
        elif CARD_FACES[kind.card].harmful and leader:
            for action in kind.legal(state, human):
                if _would_hinder(action, leader, human):
                    yield action, f"{leader} is the one to beat"
        elif kind.card in (Card.KEYS, Card.BREAKTHROUGH) and kind.possible(state, human):
            yield from _shortcuts(kind, state, human)


def _shortcuts(kind: type[cards.PlayCard], state: State, human: Human) -> Ideas:
    targets, _ = destinations(state, human)
    distance = distance_to_nearest(human.at, targets)
    can_risk_it = human.lives >= LIVES_FOR_A_TUNNEL or human.item(Gear.FLASHLIGHT)
    for action in kind.legal(state, human):
        if isinstance(action, cards.Breakthrough):
            if can_risk_it and distance - distance_to_nearest(action.square, targets) >= GOOD_SHORTCUT:
                yield action, "it saves a long walk"
        elif distance >= LONG_DRIVE:
            yield action, "there is far to go"


def _would_hinder(action: cards.PlayCard, leader: Human, human: Human) -> bool:
    if target := getattr(action, "target", None):
        return bool(target == leader.name) and (action.card is not Card.BAD_DIRECTION or human.lives > 3)
    square = getattr(action, "square", None)
    return square is None or corner(square) == corner(leader.at) != corner(human.at)
