"""The rules for a survivor who is thrown by the Tank, dragged by the Smoker or pinned by the Hunter."""

from zombienightmare.core.board.grid import Square
from zombienightmare.core.rules.events import EventKind, Tone
from zombienightmare.core.rules.referee import Referee
from zombienightmare.core.words import sentence
from zombienightmare.games.safe_house.charts import COOLDOWNS, DRAG_DISTANCE, Kind
from zombienightmare.games.safe_house.rules import harm
from zombienightmare.games.safe_house.state import State, Survivor, Zombie


def throw_back(referee: Referee[State], tank: Zombie, human: Survivor) -> None:
    """Send a survivor straight away from the Tank until something is in the way."""
    state, direction = referee.state, tank.at.toward(human.at)
    assert direction

    def is_free(square: Square) -> bool:
        """Return whether the survivor can fly on to a square. Testing sight stops them slipping between two corners."""
        return not state.why_taken(square) and state.map.sees(human.at, square)

    if is_free(human.at.step(direction)):
        referee.tell(sentence(f"{tank.noun} sends {human} flying."), Tone.BAD, actor=tank, target=human)
    is_alive = True
    while is_alive and is_free(square := human.at.step(direction)):
        is_alive = harm.move_unit(referee, human, square)


def drag(referee: Referee[State], smoker: Zombie, human: Survivor) -> None:
    """Pull a survivor toward the Smoker by the shortest way, keeping them in its sight if possible."""
    state, terrain = referee.state, referee.state.map
    for step in range(DRAG_DISTANCE):
        steps_apart = terrain.steps(human.at, smoker.at)
        nearer = [
            at
            for at in terrain.exits[human.at].values()
            if terrain.steps(at, smoker.at) < steps_apart and not state.occupant(at)
        ]
        if not nearer or terrain.in_range(human.at, smoker.at, reach=1):
            return
        if step == 0:
            referee.tell(
                sentence(f"{smoker.noun} drags {human} closer."), Tone.BAD, actor=smoker, target=human
            )
        square = min(nearer, key=lambda at: (not terrain.sees(at, smoker.at), at.distance(smoker.at)))
        is_alive = harm.move_unit(referee, human, square)
        if not is_alive:
            return


def cool_down(state: State, zombie: Zombie) -> None:
    """Start the wait before a Smoker or a Boomer may use its ability again."""
    zombie.ready_on = state.turn + COOLDOWNS[zombie.kind] + 1


def release_broken_holds(referee: Referee[State]) -> None:
    """Free each survivor whose holder is dead, has lost sight of them, or is a Hunter that has left."""
    state = referee.state
    for human in state.humans.values():
        holder = state.zombies.get(human.held_by)
        is_smoker = holder is not None and holder.kind is Kind.SMOKER
        keeps_hold = (
            holder and state.map.sees(holder.at, human.at) and (is_smoker or holder.at.touches(human.at))
        )
        if human.held_by and not keeps_hold:
            human.held_by = ""
            referee.tell(f"{human} is free again.", Tone.GOOD, kind=EventKind.AID, target=human)
    for smoker in state.of_kind(Kind.SMOKER):
        if state.victim_of(smoker):
            cool_down(state, smoker)  # Restarting the cooldown makes it run from the end of the hold.


def is_pinned(state: State, human: Survivor) -> bool:
    return human.held_by in state.zombies and state.zombies[human.held_by].kind is Kind.HUNTER
