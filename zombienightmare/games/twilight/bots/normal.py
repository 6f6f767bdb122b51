"""The `normal` bot, which goes for the nearest thing worth having and fights with its best weapon."""

from random import Random

from zombienightmare.core.game import Advice
from zombienightmare.games.twilight.actions import brawling, cards, defending, fighting, flow, items, moving
from zombienightmare.games.twilight.bots import card_play, wayfinding
from zombienightmare.games.twilight.bots.ideas import Ideas, legal_ideas
from zombienightmare.games.twilight.charts import CARD_FACES, CHIEF, HEALERS, MAYOR, SECURITY, Find, Gear
from zombienightmare.games.twilight.state import Ask, Phase, State
from zombienightmare.games.twilight.state.pieces import Human

# fmt: off
GEAR_BY_WORTH = [  # The gear that is least worth keeping comes first.
    Gear.MARBLES, Gear.FLASHLIGHT, Gear.ROCKET, Gear.MOLOTOV, Gear.DYNAMITE, Gear.GRENADE, Gear.MINEFIELD,
    Gear.PICKLOCK, Gear.SKATES, Gear.KNIFE, Gear.WRENCH, Gear.AXE, Gear.FIRST_AID, Gear.CHAINSAW, Gear.RIFLE,
    Gear.PISTOL, Gear.SKATEBOARD, Gear.MEDKIT, Gear.SMG, Gear.SHOTGUN, Gear.SUPPLIES,
]
# fmt: on
SAFE_TO_BRAWL = 3  # With this many lives, a blow at a rival who has only one is worth the risk.


def advise(state: State, rng: Random) -> Advice:
    """Return the first of the bot's ideas that is legal, or `done` if none is."""
    for action, reason in _ideas(state, state.pending.human):
        if not action.why_not(state):
            return Advice(action, reason)
    return Advice(flow.Done(), "it is usual")


def _ideas(state: State, human: Human) -> Ideas:
    """Yield actions with the reasons for them, the best first. Some of them may be illegal."""
    ask = state.pending.ask
    if ask in (Ask.WOUND, Ask.MISS):
        yield from _defend(state, human)
    elif ask is Ask.DROP:
        least_useful = min((item.kind for item in human.items), key=GEAR_BY_WORTH.index)
        yield items.Drop(human.name, least_useful), "it is worth least"
    elif ask is Ask.KEEP:
        preferred = [Find.SUPPLIES, Find.LIVES] if human.lives < human.most_lives else [Find.SUPPLIES]
        # Every other find follows the preferred ones, because only the two that were rolled are legal.
        yield from ((flow.Keep(find), "it is needed most") for find in (*preferred, *Find))
    elif ask is Ask.FIGHT:
        for kind in (fighting.Leave, fighting.Talk, fighting.Sneak):
            yield from legal_ideas(kind, state, human, "there is nothing to gain by a fight")
        yield from card_play.before_a_fight(state, human)
        yield from legal_ideas(fighting.Fight, state, human, "it gives the best chance")
    elif ask is Ask.NOTHING and human is not state.player:  # The bot is steering a rival's move.
        yield from wayfinding.mislead(state, state.player)
    elif ask is Ask.NOTHING and state.phase is not Phase.LAY:
        yield from _own_turn(state, human)


def _defend(state: State, human: Human) -> Ideas:
    """Yield the answers to a miss or a wound, the best first. A `Shield` with no item lets the ally take it."""
    name = human.name
    takes_one_bullet = state.bout.short == 1  # Each point by which the roll missed takes a bullet.
    # Avoiding a wound is worth any number of bullets, but a miss that costs no life is worth only one.
    if human.wounds or takes_one_bullet:
        yield defending.Spend(name), "a sure hit is worth it"
    for kind in (cards.Adrenaline, defending.Dodge, cards.Cocktail, items.Heal):
        yield from legal_ideas(kind, state, human, "it saves a life")
    yield defending.Shield(name, Gear.FIRST_AID), "it saves a life"
    if human.lives == 1:
        yield defending.Shield(name, Gear.SKATEBOARD), "it is that or death"
    may_sacrifice_ally = human.lives == 1 and not human.is_with(MAYOR)
    if human.ally and human.lives <= 2 and (human.ally.lives > 1 or may_sacrifice_ally):
        yield defending.Shield(name), "the ally can better bear it"
    yield defending.Suffer(name), "there is nothing better"


def _own_turn(state: State, human: Human) -> Ideas:
    """Yield ideas for the human's own turn, the best first."""
    name = human.name
    if state.phase is Phase.SHAMBLE:
        return  # With no idea, the bot lets the game move the zombies.
    if human.lives < 4:  # Each life also adds 1 to the roll to move.
        yield items.Heal(name), "lives are speed as well"
    yield from _use_items_and_allies(state, human)
    yield from card_play.in_own_turn(state, human)
    if human.lives >= SAFE_TO_BRAWL:
        for blow in brawling.Brawl.legal(state, human):
            if state.humans[blow.target].lives == 1:
                yield blow, "one blow would send them back to the start"
    if state.phase is not Phase.MOVE:
        for shot in fighting.Shoot.legal(state, human):
            if shot.weapon is not Gear.KNIFE and shot.victim(state).breed not in SECURITY:
                yield shot, "a miss costs no life"
        if human.lives <= 2:
            yield cards.Breather(name), "a rest is needed"
            yield items.Treat(name, target=name), "a rest is needed"
        yield moving.Roll(name), "it is time to move"
    elif state.moves:
        yield from wayfinding.walk(state, human)
    if not state.is_team:
        # Cards that can be played only in certain buildings are discarded first.
        for card in sorted(human.hand, key=lambda card: not CARD_FACES[card].places):
            if not CARD_FACES[card].harmful:
                yield cards.Discard(name, card), "a better may come"


def _ally_rank(number: int) -> int:
    """Rate the ally who has this number. The higher the rank, the more the bot wants them along."""
    if number == MAYOR:
        return 3
    return 2 if number in (CHIEF, *HEALERS) else 1


def _use_items_and_allies(state: State, human: Human) -> Ideas:
    """Yield ideas for the allies and items on the human's square, and then for using up what they carry."""
    waiting_rank = max((_ally_rank(ally.number) for ally in state.waiting if ally.at == human.at), default=0)
    current_rank = _ally_rank(human.ally.number) if human.ally else 0
    if waiting_rank > current_rank:
        yield items.Recruit(human.name), "that ally matters more"
    for item in state.floor.get(human.at, ()):
        if item.kind is Gear.SUPPLIES and not human.fumbled and not state.is_contested(human):
            yield items.Take(human.name, item.kind), "that is what we came for"
            worst = min((held.kind for held in human.items), key=GEAR_BY_WORTH.index, default=Gear.SUPPLIES)
            if worst is not Gear.SUPPLIES:  # This idea is reached only if there was no room for the supplies.
                yield items.Drop(human.name, worst), "supplies matter more"
    if human.free_slots > 0:
        yield from legal_ideas(items.Take, state, human, "it is free")
    yield from card_play.spend_items(state, human)
