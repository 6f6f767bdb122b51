"""How the zombies' bot plays an insane Jennifer."""

from collections.abc import Iterator

from zombienightmare.core.board.grid import Square
from zombienightmare.core.board.masks import Mask
from zombienightmare.core.game import Advice
from zombienightmare.games.fillibree.actions.fighting import Attack
from zombienightmare.games.fillibree.actions.items import Take
from zombienightmare.games.fillibree.actions.locks import UnlockDoor
from zombienightmare.games.fillibree.actions.moving import Move
from zombienightmare.games.fillibree.bots.humans import equipment
from zombienightmare.games.fillibree.charts.items import TO_HIT, Item
from zombienightmare.games.fillibree.charts.people import Nerve
from zombienightmare.games.fillibree.routes.attacks import Attacks
from zombienightmare.games.fillibree.routes.danger import Danger
from zombienightmare.games.fillibree.routes.graph import Walker
from zombienightmare.games.fillibree.routes.moves import moves_for, tile_mask
from zombienightmare.games.fillibree.routes.reach import walk_of
from zombienightmare.games.fillibree.rules import carrying
from zombienightmare.games.fillibree.state import State
from zombienightmare.games.fillibree.state.pieces import Human
from zombienightmare.games.fillibree.state.terrain import OUTDOORS, Tile
from zombienightmare.games.fillibree.tactics.strikes import blow_worth
from zombienightmare.games.fillibree.tactics.zombie_view import ZombieView, prey

LOOT_WORTH = {**TO_HIT, Item.TRUCK_KEYS: 3}
# These are in movement points. The first two cap her distances from the zombies and from the other humans.
FARTHEST, OUT_OF_HELP = 60, 12
ATTACKER_WORTH, MOST_ATTACKERS = 3, 4
LAST_TURNS = 2  # She can take four or five wounds in this many turns, which is usually fatal.


def play(state: State, jennifer: Human, *, is_cunning: bool) -> Iterator[Advice]:
    """Yield an insane Jennifer's commands. She chases the nearest human, and attacks or else unlocks an adjacent door.

    If `is_cunning`, she also takes loot and picks the best attack, and she spends her last turns trying to get killed.
    """
    if is_cunning:
        yield from _loot(state, jennifer)
    yield from equipment.rearrange(state, jennifer)
    if is_cunning and is_expendable(jennifer):
        yield from _seek_harm(state, jennifer)
        if state.in_play(jennifer) and jennifer.insanity == 1:  # She freezes after this turn.
            yield from _join_the_horde(state, jennifer)
        return
    if is_cunning:
        yield from _best_attack(state, jennifer)
    if not jennifer.acted:
        yield from _go_after_the_others(state, jennifer)


def is_expendable(human: Human) -> bool:
    """Return whether a human's insanity is so nearly over that her death is worth more than her attacks."""
    return human.nerve is Nerve.INSANE and human.insanity <= LAST_TURNS


def _go_after_the_others(state: State, jennifer: Human) -> Iterator[Advice]:
    """Yield Jennifer's moves toward the nearest human, if none is in reach, and then an attack or an unlocking."""

    def attack_on_a_human() -> Attack | None:
        return next(
            (action for action in Attack.legal(state, jennifer) if action.target in state.humans), None
        )

    if not attack_on_a_human():
        moves, walk = walk_of(state, jennifer)
        human_squares = moves.mask(human.at for human in prey(state))
        to_humans = moves.costs_to({0: human_squares}, until=walk.reached)
        end = min(moves.members(walk.reached), key=lambda at: (to_humans.cost(at), walk.cost(at)))
        for step in moves.steps(walk, end):
            yield Advice(Move(jennifer.name, step), "she is after the others")
    if action := attack_on_a_human() or next(UnlockDoor.legal(state, jennifer), None):
        yield Advice(action, "she blames them all")


def _loot(state: State, jennifer: Human) -> Iterator[Advice]:
    """Yield the commands by which Jennifer takes the best item within a walk: a weapon or the truck's keys."""
    moves, walk = walk_of(state, jennifer)
    reachable_squares = walk.reached
    found = [
        (LOOT_WORTH[item], at, item)
        for at, pile in state.objects.items()
        for item in pile
        if item in LOOT_WORTH and moves.bit[at] & reachable_squares
        if not carrying.why_not_carry(jennifer, item)
    ]
    if found:
        _, square, item = max(found)
        reason = f"the others will miss the {item.label}"
        yield from (Advice(Move(jennifer.name, step), reason) for step in moves.steps(walk, square))
        yield Advice(Take(jennifer.name, item), reason)


def _best_attack(state: State, jennifer: Human) -> Iterator[Advice]:
    """Yield the moves and the attack by which Jennifer is expected to do most harm to a human, if she can reach one."""
    if Attack.why_not_at_all(state, jennifer):
        return
    attacks = Attacks(state, jennifer, Danger(state))
    plans = [
        (plan, human) for human in prey(state) if human is not jennifer and (plan := attacks.plan(human))
    ]
    if plans:
        plan, victim = max(plans, key=lambda pair: blow_worth(state, pair[0].attacker, pair[1]))
        commands = [*(Move(jennifer.name, step) for step in plan.steps), Attack(jennifer.name, victim.name)]
        yield from (Advice(command, "she blames them all") for command in commands)


def _seek_harm(state: State, jennifer: Human) -> Iterator[Advice]:
    """Yield the moves that take Jennifer through glass, off the roof or into fire, as often as she can manage."""
    while state.in_play(jennifer) and jennifer.mp:
        view, moves = ZombieView(state), moves_for(state, Walker.LEAPER)
        ground, here = moves.numbering.ground_floor, moves.bit[jennifer.at]
        blocked = view.taken & ~here | tile_mask(state, [Tile.CLEARING])
        below_the_roof = 0 if here & ground else tile_mask(state, OUTDOORS) & ground
        harmful = (tile_mask(state, [Tile.WINDOW]) | view.burning | below_the_roof) & ~here & ~blocked
        walk, to_harm = moves.walk(here, jennifer.mp, blocked), moves.walk_to(harmful, FARTHEST, blocked)
        # The walk ends at the first harmful square, since a wound there may slow her or kill her.
        end = min(moves.members(walk.reached), key=lambda at: (to_harm.cost(at), walk.cost(at)))
        is_harmful = moves.bit[end] & harmful
        if is_harmful or jennifer.insanity > 1:  # Otherwise she has no later turn in which to get there.
            reason = "she will soon be sane, and her death would count for the zombies"
            yield from (Advice(Move(jennifer.name, step), reason) for step in moves.steps(walk, end))
        if not is_harmful:
            return


def _join_the_horde(state: State, jennifer: Human) -> Iterator[Advice]:
    """Yield the moves that take Jennifer toward the zombies and away from help, even through glass or off the roof."""
    view, moves = ZombieView(state), moves_for(state, Walker.LEAPER)
    blocked = view.taken | tile_mask(state, [Tile.CLEARING])
    walk = moves.walk(moves.bit[jennifer.at], jennifer.mp, blocked)
    friends = view.squares_of(human for human in state.humans.values() if human is not jennifer)
    to_horde = moves.walk_to(view.squares_of(state.zombies.values()), FARTHEST, blocked=friends)
    from_friends = moves.walk(friends, OUT_OF_HELP)
    movement = state.options.zombie_movement
    # Each zone is the set of squares that one zombie could attack after its move.
    zones: list[Mask] = [view.moves.zone(zombie.at, movement) for zombie in state.zombies.values()]

    def peril(square: Square) -> float:
        """Score how dangerous a square is for Jennifer. She walks to the highest score."""
        attackers = min(MOST_ATTACKERS, sum(bool(zone & moves.bit[square]) for zone in zones))
        return (
            ATTACKER_WORTH * attackers
            - to_horde.get(square, FARTHEST)
            + from_friends.get(square, OUT_OF_HELP) / 2
        )

    for step in moves.steps(walk, max(moves.members(walk.reached), key=peril)):
        # A wound on the way may slow her, or kill her.
        if (move := Move(jennifer.name, step)).why_not(state):
            return
        yield Advice(move, "she is about to freeze, and should do so among the zombies")
