"""The `normal` bot, which goes for the nearest thing worth having and fights with its best weapon."""

from collections.abc import Iterable, Iterator
from heapq import heappop, heappush
from random import Random

from zombienightmare.core.board.grid import Direction, Square
from zombienightmare.core.game import Advice
from zombienightmare.games.twilight.actions import (
    area_attacks,
    cards,
    defending,
    fighting,
    flow,
    items,
    moving,
)
from zombienightmare.games.twilight.actions.base import HumanAction
from zombienightmare.games.twilight.charts import (
    CARD_FACES,
    CHIEF,
    HEALERS,
    ITEM_CARDS,
    MAYOR,
    SECURITY,
    Breed,
    Card,
    Find,
    Gear,
    Token,
)
from zombienightmare.games.twilight.rules import blasts, goals, walking
from zombienightmare.games.twilight.state import Ask, Phase, State
from zombienightmare.games.twilight.state.pieces import Human
from zombienightmare.games.twilight.state.town import CACHE, PAD, Goal, corner
from zombienightmare.kit.actions import Action

GEAR_BY_WORTH = [  # The gear that is least worth keeping comes first.
    *(Gear.MARBLES, Gear.FLASHLIGHT, Gear.ROCKET, Gear.MOLOTOV, Gear.DYNAMITE, Gear.GRENADE, Gear.MINEFIELD),
    *(
        Gear.PICKLOCK,
        Gear.SKATES,
        Gear.KNIFE,
        Gear.WRENCH,
        Gear.AXE,
        Gear.FIRST_AID,
        Gear.CHAINSAW,
        Gear.RIFLE,
    ),
    *(Gear.PISTOL, Gear.SKATEBOARD, Gear.MEDKIT, Gear.SMG, Gear.SHOTGUN, Gear.SUPPLIES),
]
# A route costs this many extra steps for each lock, for each zombie, and for each life of any other foe.
LOCK_COST, ZOMBIE_COST, LIFE_COST = 3, 2, 4
GOOD_BLAST = 3  # A blast is worth using on this many foes.
IDLE_CARDS = (Card.BREAKTHROUGH, Card.OTHER_FOOD, Card.KEYS, Card.LURE, Card.MARBLES, Card.ROCKET)
ALWAYS_GOOD = (Card.AMMO, Card.HELICOPTER)

Ideas = Iterator[tuple[Action[State], str]]


def normal(state: State, rng: Random) -> Advice:
    """Return the first of the bot's ideas that is legal, or `done` if none is."""
    for action, reason in _ideas(state, state.pending.human):
        if not action.why_not(state):
            return Advice(action, reason)
    return Advice(flow.Done(), "it is usual")


def _legal_ideas(kind: type[HumanAction], state: State, human: Human, reason: str) -> Ideas:
    return ((action, reason) for action in kind.legal(state, human))


def _ideas(state: State, human: Human) -> Ideas:
    """Yield actions with the reasons for them, the best first. Some of them may be illegal."""
    ask = state.pending.ask
    if ask in (Ask.WOUND, Ask.MISS):
        yield from _defend(state, human)
    elif ask is Ask.DROP:
        yield (
            items.Drop(human.name, min((item.kind for item in human.items), key=GEAR_BY_WORTH.index)),
            "it is worth least",
        )
    elif ask is Ask.KEEP:
        wanted = [Find.SUPPLIES, *([Find.LIVES] if human.lives < human.most_lives else []), *Find]
        yield from ((flow.Keep(find), "it is needed most") for find in wanted)
    elif ask is Ask.FIGHT:
        for kind in (fighting.Leave, fighting.Talk, fighting.Sneak):
            yield from _legal_ideas(kind, state, human, "there is nothing to gain by a fight")
        yield from _legal_ideas(fighting.Fight, state, human, "it gives the best chance")
    elif ask is Ask.NOTHING and human is not state.player:
        yield from _mislead(state, state.player)
    elif ask is Ask.NOTHING and state.phase is not Phase.LAY:
        yield from _own_turn(state, human)


def _defend(state: State, human: Human) -> Ideas:
    name = human.name
    if human.wounds or state.bout.short == 1:
        yield defending.Spend(name), "a sure hit is worth it"
    for kind in (cards.Adrenaline, defending.Dodge, cards.Cocktail, items.Heal):
        yield from _legal_ideas(kind, state, human, "it saves a life")
    yield defending.Shield(name, Gear.FIRST_AID), "it saves a life"
    ally = human.ally
    if human.lives == 1:
        yield defending.Shield(name, Gear.SKATEBOARD), "it is that or death"
    if ally and human.lives <= 2 and (ally.lives > 1 or (human.lives == 1 and ally.number != MAYOR)):
        yield defending.Shield(name), "the ally can better bear it"
    yield defending.Suffer(name), "there is nothing better"


def _own_turn(state: State, human: Human) -> Ideas:
    name = human.name
    if state.phase is Phase.SHAMBLE:
        return
    if human.lives < 4:
        yield items.Heal(name), "lives are speed as well"
    yield from _use_items_and_allies(state, human)
    yield from _play_cards(state, human)
    if state.phase is not Phase.MOVE:
        for shot in fighting.Shoot.legal(state, human):
            if shot.weapon is not Gear.KNIFE and state.zombies[shot.target].breed not in SECURITY:
                yield shot, "a miss costs no life"
        if human.lives <= 2:
            yield cards.Breather(name), "a rest is needed"
            yield items.Treat(name, name), "a rest is needed"
        yield moving.Roll(name), "it is time to move"
    elif state.moves:
        yield from _walk(state, human)
    if not state.is_team:
        idle = sorted(human.hand, key=lambda card: (card not in IDLE_CARDS, not CARD_FACES[card].places))
        yield from (
            (cards.Discard(name, card), "a better may come") for card in idle if not CARD_FACES[card].harmful
        )


def _ally_rank(number: int) -> int:
    if number == MAYOR:
        return 3
    return 2 if number in (CHIEF, *HEALERS) else 1


def _use_items_and_allies(state: State, human: Human) -> Ideas:
    best = max((_ally_rank(ally.number) for ally in state.waiting if ally.at == human.at), default=0)
    if best > (_ally_rank(human.ally.number) if human.ally else 0):
        yield items.Recruit(human.name), "that ally matters more"
    for item in state.floor.get(human.at, ()):
        if item.kind is Gear.SUPPLIES and not human.fumbled and not state.is_contested(human):
            yield items.Take(human.name, item.kind), "that is what we came for"
            spare = min((item.kind for item in human.items), key=GEAR_BY_WORTH.index, default=Gear.SUPPLIES)
            if spare is not Gear.SUPPLIES:
                yield items.Drop(human.name, spare), "supplies matter more"
    if human.free_slots > 0:
        yield from _legal_ideas(items.Take, state, human, "it is free")
    for kind in (area_attacks.Mine, area_attacks.Throw):
        for action in kind.legal(state, human):
            if len(blasts.foes_in(state, action.area(state, human))) >= GOOD_BLAST and not action.warning(
                state
            ):
                yield action, "it will kill several"


def _play_cards(state: State, human: Human) -> Ideas:
    if human.played:
        return
    rivals = [other for other in state.turn_order if other is not human]
    leader = max(rivals, key=lambda other: other.kills, default=None)
    for kind in (kind for kind in cards.CARDS if kind.card in human.hand):
        is_handy = human.free_slots > 0 and kind.card in ITEM_CARDS and kind.card not in IDLE_CARDS
        if kind.card in ALWAYS_GOOD or is_handy:
            yield from _legal_ideas(kind, state, human, "this is the place for it")
        elif CARD_FACES[kind.card].harmful and leader:
            for action in kind.legal(state, human):
                if _would_hinder(action, leader, human):
                    yield action, f"{leader} is the one to beat"


def _would_hinder(action: cards.PlayCard, leader: Human, human: Human) -> bool:
    if target := getattr(action, "target", None):
        return bool(target == leader.name) and (action.card is not Card.BAD_DIRECTION or human.lives > 3)
    square = getattr(action, "square", None)
    return square is None or corner(square) == corner(leader.at) != corner(human.at)


def _mislead(state: State, victim: Human) -> Ideas:
    """Yield the steps for a rival whom the bot steers, starting with the furthest from that rival's goals."""
    targets, _ = _goals(state, victim)
    ways = sorted(
        walking.steps_from(state, victim), key=lambda way: -_distance_to_nearest(victim.at.step(way), targets)
    )
    yield from ((moving.Move(victim.name, way), "it is the wrong way") for way in ways)


def _distance_to_nearest(square: Square, others: Iterable[Square]) -> int:
    return min(map(square.distance, others), default=0)


def _goals(state: State, human: Human) -> tuple[set[Square], str]:
    """Return the squares for which a human should head, and the reason."""
    town, goal = state.map, state.map.scenario.goal
    pad = set(town.find(PAD))
    if pad and (goal is Goal.HELIPAD or (goal is Goal.MAYOR and human.is_with(MAYOR))):
        return pad, "the helipad is the goal"
    if goal is Goal.MAYOR:
        mayor = [ally.at for ally in state.waiting if ally.number == MAYOR and ally.at]
        if mayor := mayor or [at for at, token in state.tokens.items() if token is Token.ALLY_8]:
            return set(mayor), "the Mayor is there"
        if state.is_team and any(other.is_with(MAYOR) for other in state.turn_order):
            return (set() if human.at in town.outdoors else town.outdoors), "it only remains to stay alive"
    if goal is Goal.SUPPLIES and _should_go_home(state, human):
        return set(town.tile(town.start)), "the supplies are needed"
    wanted = {at for at, token in state.tokens.items() if token is not Token.FAILURE}
    wanted |= {at for at, pile in state.floor.items() if any(item.kind is Gear.SUPPLIES for item in pile)} - {
        human.at
    }
    if goal is Goal.HELIPAD and human.lives + human.bullets > 3:
        wanted |= {foe.at for foe in state.zombies.values() if foe.breed is Breed.ZOMBIE}
    elif goal is Goal.SUPPLIES and not wanted:
        wanted = state.foe_squares() & set(town.find(CACHE))
    mates = [other.at for other in state.turn_order if other is not human and state.is_team]
    unclaimed = {
        at for at in wanted if not mates or _distance_to_nearest(at, mates) >= min(4, at.distance(human.at))
    }
    return (unclaimed or wanted) - {human.at}, "it is the nearest thing worth having"


def _should_go_home(state: State, human: Human) -> bool:
    def carried(by: Human) -> int:
        return sum(item.kind is Gear.SUPPLIES for item in by.items)

    in_hand = sum(map(carried, state.turn_order)) if state.is_team else carried(human)
    is_enough = goals.supplies_delivered(state, human) + in_hand >= goals.supplies_wanted(state)
    rounds_left = (state.for_player_count(state.map.scenario.rounds) or 99) - state.turn
    is_late = rounds_left <= 1 + human.at.distance(state.map.start) // 5
    return bool(carried(human)) and (
        is_enough or is_late or carried(human) >= human.lives or not state.tokens
    )


def _first_step(state: State, human: Human, targets: set[Square]) -> Direction | None:
    """Return the first step of the cheapest route to any target, or None if there is no step to take."""
    town, tolls = state.map, dict.fromkeys(state.foe_squares(), 0)
    for foe in state.zombies.values():
        tolls[foe.at] += ZOMBIE_COST if foe.breed is Breed.ZOMBIE else LIFE_COST * (foe.lives + 1)
    queue: list[tuple[int, Square, str]] = [(0, human.at, "")]
    seen: set[Square] = set()
    while queue and targets:
        cost, at, first = heappop(queue)
        if at in targets:
            return Direction(first) if first else None
        if at not in seen:
            seen.add(at)
            for way, to in town.ways[at].items():
                if to not in seen:
                    toll = tolls.get(to, 0) + LOCK_COST * walking.locks(state, at, to)
                    heappush(queue, (cost + 1 + toll, to, first or way))
    return None


def _walk(state: State, human: Human) -> Ideas:
    targets, reason = _goals(state, human)
    if not (way := _first_step(state, human, targets)):
        return
    is_defenceless = human.lives == 1 and not human.bullets and not human.ally
    if is_defenceless and state.is_team and state.foes_at(human.at.step(way)) and _can_wait(state):
        return
    if state.moves == 1 and _distance_to_nearest(human.at, targets) > 4:
        yield cards.Adrenaline(human.name), "there is far to go"
    yield moving.Move(human.name, way), reason
    picklock_bonus = 1 if human.item(Gear.PICKLOCK) else 0
    for force in moving.Force.legal(state, human):
        if force.direction is way and force.weapon and force.bonus(human) > picklock_bonus:
            yield force, "a weapon helps"
    yield moving.Pick(human.name, way), "the way is locked"


def _can_wait(state: State) -> bool:
    """Return whether to avoid a fight because one more death would lose the game, and others can go on."""
    return len(state.humans) > 1 and state.deaths == state.for_player_count(state.map.scenario.returns)
