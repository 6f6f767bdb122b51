"""What Jennifer could do to the others while the zombies command her."""

from zombienightmare.core.board.masks import Mask
from zombienightmare.core.board.sight import in_sight
from zombienightmare.games.fillibree.actions.flames import SPRAY_RANGE
from zombienightmare.games.fillibree.charts import dice
from zombienightmare.games.fillibree.charts.items import GUNS, Item
from zombienightmare.games.fillibree.charts.people import FAMILY, JENNIFER, Nerve
from zombienightmare.games.fillibree.routes.graph import Walker, burning
from zombienightmare.games.fillibree.routes.lines_of_fire import seen_from, shots_from
from zombienightmare.games.fillibree.routes.moves import moves_for, tile_mask
from zombienightmare.games.fillibree.routes.prospects import movement_on_roll
from zombienightmare.games.fillibree.rules import barriers, carrying, driving, throwing
from zombienightmare.games.fillibree.rules.geometry import target_squares
from zombienightmare.games.fillibree.state import State, Step
from zombienightmare.games.fillibree.state.pieces import Human
from zombienightmare.games.fillibree.state.terrain import Tile


def hostile_jennifer(state: State) -> Human | None:
    """Return Jennifer if she is insane, or if her husband or son can make her so by walking into a fire."""
    jennifer = state.humans.get(JENNIFER)
    if jennifer is None or jennifer.nerve is Nerve.INSANE:
        return jennifer
    movement = state.options.zombie_movement
    for relative in (state.zombies[name] for name in FAMILY if name in state.zombies):
        if any(relative.at.distance(fire) <= movement for fire in state.fires):
            moves = moves_for(state, Walker.ZOMBIE)
            stands, _ = moves.reach(relative.at, movement)
            if stands & moves.mask(burning(state)):  # He can walk to a burning square.
                return jennifer
    return None


class Rampage:
    """Jennifer's next move against the others, with whatever she holds or can pick up on the way."""

    def __init__(self, state: State, jennifer: Human) -> None:
        self.state, self.jennifer = state, jennifer
        self._moves = moves_for(state, Walker.LEAPER)
        self._attacks = moves_for(state, Walker.ZOMBIE).attacks  # Her blows reach as a zombie's do.
        is_moving = state.step is state.step_of(jennifer) is Step.ZOMBIES
        best_leg_roll = len(dice.LEG.faces)
        self.points = jennifer.mp if is_moving else movement_on_roll(state, jennifer, best_leg_roll)

    def reach(self, opened: Mask) -> tuple[Mask, Mask, Mask]:
        """Return where she can get to, the squares that she can strike, and those that she can open to zombies.

        `opened` has the blocked squares that zombies could first clear for her.
        """
        state, jennifer, moves = self.state, self.jennifer, self._moves
        holding = self._holding(opened)  # For each object, these are the squares where she could have it.
        stands = moves.walk(moves.bit[jennifer.at], self.points, opened=opened).reached
        beside = self._attacks.forward(stands)
        shot = 0
        for item, gun in GUNS.items():
            is_loaded = state.rounds[item] and not (item is Item.SHOTGUN and state.jammed)
            if is_loaded and item in holding and carrying.arms_can_wield(jennifer, item):
                shot |= shots_from(state, holding[item], gun.range)
        throw_range = throwing.throw_rating(jennifer)
        bottle_targets = seen_from(state, holding.get(Item.MOLOTOV, 0), throw_range)
        blast = in_sight(moves.numbering, bottle_targets, blockers=0, distance=throwing.WORST_BLAST)
        struck_by_hand = beside if jennifer.hurt_arms < 2 else 0
        zone = shot | blast | moves.numbering.other_floor(blast) | struck_by_hand
        if (truck := state.truck) and truck.running and jennifer.at == truck.driver_seat:
            zone |= moves.mask(driving.lane(truck))

        # She breaks a window by walking, shooting or throwing through it.
        thrown_at = seen_from(state, stands, throw_range) if holding else 0
        opens = (stands | shot | thrown_at) & tile_mask(state, [Tile.WINDOW])
        opens &= ~moves.mask([*state.furniture, *state.barricades])
        # She can push aside the furniture that she gets next to, and put out the fires within range of her spray.
        pushed = (half for at in state.furniture if moves.bit[at] & beside for half in state.halves(at))
        opens |= moves.mask(at for at in pushed if not barriers.is_barrier(state, at))
        opens |= seen_from(state, holding.get(Item.EXTINGUISHER, 0), SPRAY_RANGE) & moves.mask(burning(state))
        # Taking down a barricade or a door takes her whole turn, so she can do it only where she stands.
        if holding.get(Item.HAMMER, 0) & moves.bit[jennifer.at]:
            opens |= moves.mask(at for at in state.barricades if at.touches(jennifer.at))
        if holding.get(Item.SCREWDRIVER, 0) & moves.bit[jennifer.at] & tile_mask(state, [Tile.INNER_DOOR]):
            opens |= moves.bit[jennifer.at]
        return stands, zone & ~moves.mask(target_squares(state, jennifer)), opens

    def _holding(self, opened: Mask) -> dict[Item, Mask]:
        """Map each object to the squares that she could get to with it in hand, if the squares `opened` were clear.

        She may pick up what a killed human drops, but cannot fire a gun that they have had equipped in this turn.
        """
        state, jennifer, moves = self.state, self.jennifer, self._moves
        walk = moves.walk(moves.bit[jennifer.at], self.points, opened=opened)
        holding = dict.fromkeys(jennifer.carries, walk.reached)
        others = [human for human in state.humans.values() if human is not jennifer]
        piles = [(at, set(pile)) for at, pile in state.objects.items()]
        piles += [(human.at, set(human.carries) - (GUNS.keys() & human.wielded)) for human in others]
        for at, items in piles:
            can_get_there = moves.bit[at] & walk.reached
            for item in items if can_get_there else ():
                points_left = max(0, self.points - walk.cost(at) - item.weight)
                carried_to = moves.walk(moves.bit[at], points_left, opened=opened).reached
                holding[item] = holding.get(item, 0) | carried_to
        return holding
