"""When the bot plays each card, and uses each thing that it can use only once."""

from zombienightmare.games.twilight.actions import area_attacks, cards, items
from zombienightmare.games.twilight.bots.ideas import Ideas, legal_ideas
from zombienightmare.games.twilight.bots.wayfinding import destinations, distance_to_nearest
from zombienightmare.games.twilight.charts import CARD_FACES, ITEM_CARDS, Breed, Card, Gear
from zombienightmare.games.twilight.rules import blasts
from zombienightmare.games.twilight.state import Phase, State
from zombienightmare.games.twilight.state.pieces import Human
from zombienightmare.games.twilight.state.town import corner

ALWAYS_GOOD = (Card.AMMO, Card.HELICOPTER)
# For each explosive, this gives the fewest foes worth using it on, and the fewest lives that its user should have.
BLASTS: dict[type[area_attacks.SingleUse], tuple[int, int]] = {
    area_attacks.Mine: (3, 1),
    area_attacks.Throw: (3, 2),
    area_attacks.Blast: (2, 3),
    area_attacks.Launch: (3, 1),
}
LONG_DRIVE, GOOD_SHORTCUT = 9, 5  # These are in squares.
LIVES_FOR_A_TUNNEL = 4
HARD_PRESSED = 3  # With no more lives and bullets than this in all, the bot tries to avoid a fight.


def _action_for(card: Card) -> type[cards.PlayCard]:
    return next(kind for kind in cards.CARDS if kind.card is card)


def spend_items(state: State, human: Human) -> Ideas:
    """Yield ideas for using up an explosive or marbles, and for putting a chainsaw away once it is empty.

    The caller skips any idea that is not legal.
    """
    for kind, (fewest_foes, fewest_lives) in BLASTS.items():
        if human.lives < fewest_lives:
            continue
        for action in kind.legal(state, human):
            caught = blasts.foes_in(state, action.area(state, human))
            may_hurt_a_friend = action.warning(state)
            if len(caught) >= fewest_foes and not may_hurt_a_friend:
                yield action, "it will kill several"
    has_finished_moving = state.phase is Phase.MOVE and not state.moves
    if human.item(Gear.MARBLES) and has_finished_moving and _total_lives_of_foes_in_room(state, human):
        yield area_attacks.Spill(human.name), "it keeps them off until the next turn"
    if human.item(Gear.CHAINSAW):
        yield items.Stow(human.name), "it can be refuelled"


def _total_lives_of_foes_in_room(state: State, human: Human) -> int:
    return sum(foe.lives for foe in blasts.foes_in(state, state.map.room(human.at)))


def before_a_fight(state: State, human: Human) -> Ideas:
    """Yield ideas to try before attacking: a molotov or, with few lives and bullets, a card that avoids the fight."""
    if human.item(Gear.MOLOTOV) and _total_lives_of_foes_in_room(state, human) > 1:
        yield area_attacks.Ignite(human.name), "there are several blows to strike here"
    if state.foe and state.foe.breed is Breed.ZOMBIE and human.lives + human.bullets <= HARD_PRESSED:
        yield from legal_ideas(_action_for(Card.LURE), state, human, "this fight is too risky")
        # Alternate Food Source calms the zombie, but it would stay here and stop the token being turned over.
        if human.at in state.tokens:
            return
        for action in _action_for(Card.OTHER_FOOD).legal(state, human):
            is_for_this_tile = corner(getattr(action, "square", human.at)) == corner(human.at)
            if is_for_this_tile:
                yield action, "this fight is too risky"


def in_own_turn(state: State, human: Human) -> Ideas:
    """Yield the cards that are worth playing now. Harmful ones are aimed at the rival with most kills."""
    if human.played:  # Only one card may be played in a round.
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
    """Yield the plays of a tunnel card or a car card that would save enough walking."""
    targets, _ = destinations(state, human)
    distance = distance_to_nearest(human.at, targets)
    can_risk_tunnel = human.lives >= LIVES_FOR_A_TUNNEL or human.item(Gear.FLASHLIGHT)
    for action in kind.legal(state, human):
        if isinstance(action, cards.Breakthrough):
            if can_risk_tunnel and distance - distance_to_nearest(action.square, targets) >= GOOD_SHORTCUT:
                yield action, "it saves a long walk"
        elif distance >= LONG_DRIVE:  # This is the car card.
            yield action, "there is far to go"


def _would_hinder(action: cards.PlayCard, leader: Human, human: Human) -> bool:
    """Return whether a harmful card would hurt the leading rival, and not `human`, who plays it."""
    if target := getattr(action, "target", None):
        can_afford = action.card is not Card.BAD_DIRECTION or human.lives > 3  # That card costs a life.
        return bool(target == leader.name) and can_afford
    if square := getattr(action, "square", None):
        # The card must fall on the leader's tile, and `human` must be on another. `corner` identifies a tile.
        return corner(square) == corner(leader.at) and corner(square) != corner(human.at)
    return True  # The card has no target. Its player chooses where the new zombies go.
