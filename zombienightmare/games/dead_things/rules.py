"""The rules of Dead Things for rolling who acts, and for what the zombies do by themselves.

A roll of 1 to 4 lets that character act. A 5 or a 6 adds a zombie, and then the zombies move ("shamble") and bite.
On a 5 (`VOTE_ON`), the players first vote for one character to act. A 6 (`TURN_ENDS_ON`) also ends the turn.
"""

from collections.abc import Iterator
from functools import partial

from zombienightmare.core.board.grid import Square
from zombienightmare.core.rules.checks import Check, Needs
from zombienightmare.core.rules.dice import Die
from zombienightmare.core.rules.events import EventKind, Tone
from zombienightmare.core.rules.referee import Referee
from zombienightmare.core.state import Status
from zombienightmare.core.words import listed
from zombienightmare.games.dead_things.charts import NAMES, ZOMBIE_COUNTERS
from zombienightmare.games.dead_things.state import (
    ESCAPE,
    FIRST_ZOMBIES,
    SPAWNS,
    End,
    Human,
    Mode,
    Phase,
    State,
    Zombie,
)
from zombienightmare.kit.terrain import FAR

ACTIVATION, HIT, BITE, DEAL = Die("activation"), Die("hit"), Die("bite"), "deal"
VOTE_ON, TURN_ENDS_ON = 5, 6


def set_up(referee: Referee[State]) -> None:
    """Deal the characters to the players, and put the first zombies on the board."""
    state, undealt = referee.state, list(NAMES)
    state.dealt = []
    for seat in state.seats:
        name = referee.dice.pick(DEAL, undealt)
        # A scripted draw may name a character who has been dealt already. Then the first one left is dealt.
        index = undealt.index(name) if name in undealt else 0
        state.dealt.append(undealt.pop(index))
        if len(state.seats) > 1:  # A lone player moves all four characters.
            referee.tell(f"{seat.capitalize()} draws {state.dealt[-1].capitalize()}.")
    state.dealt += undealt  # The characters who are nobody's come last.
    for square in state.map.find(FIRST_ZOMBIES):
        state.add_zombie(Zombie(at=square))
    state.phase = Phase.PLACE


def roll(referee: Referee[State]) -> None:
    """Roll to see who acts. 1 to 4 is that character, or another roll if they are gone. 5 or 6 adds a zombie."""
    state = referee.state
    while (number := referee.dice.roll(ACTIVATION)) < VOTE_ON and NAMES[number - 1] not in state.humans:
        referee.tell(f"A {number}: {NAMES[number - 1].capitalize()} is gone, so nothing happens.", Tone.QUIET)
    state.rolled = number
    if number < VOTE_ON:
        name = NAMES[number - 1]
        referee.tell(f"A {number}: {name.capitalize()} acts.", Tone.QUIET, kind=EventKind.STEP, actor=name)
        activate(state, name)
        return
    referee.tell(f"A {number}: the dead are stirring.", Tone.QUIET)
    state.phase = Phase.SPAWN
    if not spawn_squares(state):
        after_spawning(state)


def activate(state: State, name: str) -> None:
    """Begin the named character's turn to move and attack."""
    state.phase, state.active = Phase.ACT, name


def end_activation(state: State) -> None:
    """End a character's actions, or a failed vote. After a roll of 5 the zombies move next, or else a roll follows."""
    state.phase = Phase.SHAMBLE if state.rolled == VOTE_ON else Phase.ROLL
    state.active = ""
    state.spent = state.dice_left = state.ayes = state.noes = 0


def spawn_squares(state: State) -> list[Square]:
    """Return the free squares where a zombie may appear: Z1 in turn 1, Z2 too in turn 2, and so on."""
    if len(state.zombies) >= ZOMBIE_COUNTERS:  # Every zombie counter is on the board already.
        return []
    occupied = state.occupied()
    return [square for square in state.map.find(SPAWNS[: state.turn]) if square not in occupied]


def after_spawning(state: State) -> None:
    """Go on to the nomination if the die called for a vote, and otherwise to the zombies' move."""
    state.phase = Phase.NOMINATE if state.rolled == VOTE_ON and state.humans else Phase.SHAMBLE


def count_votes(referee: Referee[State]) -> None:
    """Let the nominee act if a majority agrees, or nobody if none is possible. Otherwise, wait for another vote."""
    state, players = referee.state, referee.state.options.players
    if 2 * (state.ayes + 1) > players:  # The nominator counts as one more aye.
        name = state.active
        referee.tell(f"{name.capitalize()} is chosen to act.", Tone.QUIET, kind=EventKind.STEP, actor=name)
        activate(state, name)
    elif 2 * state.noes >= players:
        referee.tell("There is no majority, so nobody acts.")
        end_activation(state)
    else:
        state.phase = Phase.VOTE


def arrive(referee: Referee[State], human: Human, square: Square) -> None:
    """Put a character on a square. If that is the car, they escape, which may end the game."""
    state = referee.state
    human.at = square
    if state.map[square] != ESCAPE:
        return
    state.remove(human, Status.ESCAPED)
    referee.tell(
        f"{human.character.title} is safe in the car.", Tone.GOOD, square, kind=EventKind.ESCAPE, actor=human
    )
    if state.active == human.name:
        end_activation(state)
    # A race is won by any player whose own character escapes. Otherwise, everyone must escape.
    is_won = human.name in state.owners if state.options.mode is Mode.RACE else not state.humans
    if is_won:
        state.end = End.ESCAPED


def prey(state: State, zombie: Zombie) -> tuple[int, Human | None]:
    """Return the steps to the character whom a zombie hunts, and that character, or None if it can reach nobody.

    It hunts the nearest. A tie goes to the one with least Luck, and then to the one who was dealt first.
    """
    ranks = [
        (state.map.steps(zombie.at, human.at), human.luck, state.dealt.index(name), name)
        for name, human in state.humans.items()
    ]
    steps, _, _, name = min(ranks, default=(FAR, 0, 0, ""))
    return steps, (state.humans[name] if steps < FAR else None)


def nearest_first(state: State) -> list[Zombie]:
    """Return the zombies, sorted by the number of steps to their prey."""
    return sorted(state.zombies.values(), key=lambda zombie: prey(state, zombie)[0])


def steps_closer(state: State, zombie: Zombie) -> tuple[Human | None, list[Square]]:
    """Return a zombie's prey, and the squares, free or not, that are one step nearer. A zombie beside it has none."""
    steps, human = prey(state, zombie)
    if not human or steps <= 1:
        return human, []
    terrain, neighbours = state.map, state.map.exits[zombie.at].values()
    return human, [at for at in neighbours if terrain.steps(at, human.at) < steps and terrain[at] != ESCAPE]


def zombie_moves(state: State) -> Iterator[tuple[Zombie, Square]]:
    """Yield each zombie and the square where its move would end, in the order in which they move."""
    taken = state.occupied()
    for zombie in nearest_first(state):
        human, closer = steps_closer(state, zombie)
        destination = zombie.at
        if human:
            free = [at for at in closer if at not in taken]
            # Take the free square that is nearest to the prey, or stay put if there is none.
            destination = min(free, key=human.at.distance, default=destination)
            taken = (taken - {zombie.at}) | {destination}
        yield zombie, destination


def bite_check(human: Human) -> Check:
    """Return the check that a zombie must pass to hit a character, which is to roll over their Luck."""
    return Check(BITE, Needs.AT_LEAST, (f"over Luck {human.luck}", human.luck + 1))


def shamble(referee: Referee[State]) -> None:
    """Move every zombie and let those next to their prey bite. After a roll of 6, end the turn."""
    state = referee.state
    for zombie, square in list(zombie_moves(state)):
        zombie.at = square
    referee.tell("The zombies shamble closer.", Tone.QUIET, kind=EventKind.STEP)
    for zombie in nearest_first(state):
        steps, human = prey(state, zombie)
        if human and steps == 1 and not state.end:
            _bite(referee, zombie, human)
    if state.rolled == TURN_ENDS_ON and not state.end:
        _end_turn(referee)
    state.phase = Phase.ROLL


def _bite(referee: Referee[State], zombie: Zombie, human: Human) -> None:
    """Let a zombie attack a character, who loses 1 Luck if it hits, or dies if they have none."""
    state = referee.state
    tell = partial(referee.tell, at=human.at, actor=zombie.name, target=human.name)
    if not human.luck:
        state.remove(human)
        tell(
            f"{human.character.title} is out of luck, and a zombie drags them down.",
            Tone.GRAVE,
            kind=EventKind.DEATH,
        )
        is_anyone_racing = any(name in state.owners for name in state.humans)
        if state.options.mode is Mode.TOGETHER or not is_anyone_racing:
            state.end = End.EATEN
    elif (bite := referee.roll(bite_check(human))).passed:
        human.luck -= 1
        tell(
            f"A zombie claws {human}, whose Luck falls to {human.luck}.",
            Tone.BAD,
            roll=bite,
            kind=EventKind.WOUND,
        )
        referee.flash("bite", [human.at])
    else:
        tell(f"A zombie lunges at {human} and misses.", roll=bite, kind=EventKind.ATTACK)


def _end_turn(referee: Referee[State]) -> None:
    """Begin the next turn, and give back a point of Luck to each character who is short of any."""
    state = referee.state
    state.turn += 1
    referee.tell_turn(f"Turn {state.turn}")
    if unlucky := [human for human in state.humans.values() if human.luck < human.character.luck]:
        for human in unlucky:
            human.luck += 1
        referee.tell(f"A point of Luck comes back to {listed(unlucky)}.", kind=EventKind.AID)
