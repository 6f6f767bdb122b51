"""The rules for pushing and driving the truck."""

from zombienightmare.core.board.grid import Square
from zombienightmare.core.rules.events import EventKind, Tone
from zombienightmare.core.rules.referee import Referee
from zombienightmare.core.state import Status
from zombienightmare.games.fillibree.charts.items import Item
from zombienightmare.games.fillibree.rules import fire, harm
from zombienightmare.games.fillibree.state import State
from zombienightmare.games.fillibree.state.pieces import TRUCK_LENGTH, End, Human, Truck
from zombienightmare.games.fillibree.state.terrain import Tile

DRIVE_DISTANCE = 3
ROAD = frozenset({Tile.GRASS, Tile.TRACKS, Tile.CLEARING, Tile.CEMENT, Tile.FLOOR})


def is_road(state: State, squares: list[Square]) -> bool:
    """Return whether the truck can roll over all of the squares. Pieces standing in them are not considered."""
    return all(state.terrain[square] in ROAD and square not in state.furniture for square in squares)


def is_way_out(state: State, squares: list[Square]) -> bool:
    """Return whether any of the squares is a clearing, through which the truck can leave the map."""
    return any(state.terrain[square] is Tile.CLEARING for square in squares)


def lane(truck: Truck) -> list[Square]:
    """Return the squares ahead that the truck covers in one drive."""
    return [square for ahead in range(DRIVE_DISTANCE) for square in truck.row(-1 - ahead)]


def can_advance(state: State, truck: Truck) -> bool:
    return is_way_out(state, truck.row_ahead) or is_road(state, truck.row_ahead)


def why_not_roll_back(state: State, truck: Truck) -> str | None:
    if truck.pushes_to_pump <= 0:
        return "The truck is already home, at the end of its tracks."
    behind = truck.row(TRUCK_LENGTH)
    if piece := next(filter(None, map(state.standing, behind)), None):
        return f"{piece} is behind the truck, in the way."
    return None if is_road(state, behind) else "The way behind the truck is blocked."


def move_truck(referee: Referee[State], truck: Truck, dy: int) -> None:
    """Move the truck one square north (`dy` is -1) or south (1), with everything aboard."""
    state = referee.state
    for human in state.humans.values():  # A rider who leans on one of its doors goes on doing so.
        if human.holding and truck.part(human.holding) and truck.part(human.at):
            human.holding = human.holding.shifted(0, dy)
    riders = [piece for piece in map(state.standing, truck.squares) if piece]
    cargo = {square: state.objects.pop(square) for square in truck.squares if square in state.objects}
    # With the cargo lifted off, the objects that the truck covers after its move are all lying on the ground.
    _uncover(state)
    truck.at = truck.at.shifted(0, dy)
    state.under_truck = {
        square: state.objects.pop(square) for square in truck.squares if square in state.objects
    }
    state.objects |= {square.shifted(0, dy): pile for square, pile in cargo.items()}
    state.place(*[(piece, piece.at.shifted(0, dy)) for piece in riders])
    for piece in riders:
        if piece.at in state.fires and not isinstance(piece, Human):  # A human rolls later, in Step 2.
            fire.enter(referee, piece)


def _uncover(state: State) -> None:
    """Put the objects that lay under the truck back among those on the ground."""
    state.objects |= state.under_truck
    state.under_truck = {}


def drive(referee: Referee[State], truck: Truck, driver: Human) -> None:
    """Drive north, killing whoever is in the way. The truck escapes if it reaches a way out."""
    state = referee.state
    for _ in range(DRIVE_DISTANCE):
        if not can_advance(state, truck):
            return
        ahead = truck.row_ahead
        for victim in filter(None, map(state.standing, ahead)):
            harm.kill_outright(referee, victim, End.RUN_OVER, "is run over", driver.name)
        move_truck(referee, truck, dy=-1)
        if is_way_out(state, ahead):
            _escape(referee, truck, driver)
            return


def _escape(referee: Referee[State], truck: Truck, driver: Human) -> None:
    """Take the truck off the map with everyone and everything aboard. The humans aboard have escaped."""
    state = referee.state
    referee.tell("The truck roars out through the woods.", Tone.GOOD, truck.at, actor=driver)
    for piece in [piece for piece in state.pieces() if truck.part(piece.at)]:
        if isinstance(piece, Human):
            referee.tell(f"{piece.title} has escaped!", Tone.GOOD, kind=EventKind.ESCAPE, actor=piece)
            harm.depart(referee, piece, End.TRUCK)
        else:
            state.remove(piece)
            state.zombies_gone[piece.name] = Status.ESCAPED
    for square in truck.squares:
        state.objects.pop(square, None)
    _uncover(state)
    state.truck = None


def stall_if_unattended(referee: Referee[State]) -> None:
    """Stop the engine unless a human with the keys is in the driver's seat."""
    truck = referee.state.truck
    if truck and truck.running:
        driver = referee.state.standing(truck.driver_seat)
        if not (isinstance(driver, Human) and Item.TRUCK_KEYS in driver.carries):
            truck.running = False
            referee.tell("With no keys in the driver's seat, the engine dies.", Tone.BAD, truck.driver_seat)
