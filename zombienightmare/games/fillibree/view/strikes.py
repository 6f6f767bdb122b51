"""Offering to walk up to an enemy and attack, and afterwards to step back."""

from collections.abc import Iterator, Sequence
from functools import partial

from zombienightmare.core.board.grid import Square
from zombienightmare.core.rules.commands import Command
from zombienightmare.core.view.frame import once_a_frame
from zombienightmare.core.view.questions import MapQuestion, Option, Target
from zombienightmare.core.words import listed, percent, sentence
from zombienightmare.games.fillibree.actions.fighting import Attack
from zombienightmare.games.fillibree.actions.moving import Move, Wait
from zombienightmare.games.fillibree.charts.people import FAMILY, JENNIFER
from zombienightmare.games.fillibree.routes.attacks import Attacks, PlannedAttack
from zombienightmare.games.fillibree.routes.retreats import (
    MOST_ATTACKERS,
    Retreat,
    facing_the_danger,
    retreats,
)
from zombienightmare.games.fillibree.routes.travel import squares_along
from zombienightmare.games.fillibree.rules import combat
from zombienightmare.games.fillibree.state import State, Step, places
from zombienightmare.games.fillibree.state.pieces import Human, Piece
from zombienightmare.games.fillibree.view.forecast import PlayerForecast


def _why_sure_to_miss(state: State, piece: Piece) -> str | None:
    """Return why a human's attack on a zombie could not hit, or None. The rules allow it, but it is not suggested."""
    check = combat.hit_check(state, piece)
    if state.step is Step.HUMANS and not check.chance:
        return f"{piece} cannot hit a zombie: one die needs {check.requirement}."
    return None


def can_strike(state: State, piece: Piece, *, safely: bool = False) -> bool:
    """Return whether a piece can walk up and attack in this turn. With `safely`, it must also be able to get clear."""
    if Attack.why_not_at_all(state, piece) or _why_sure_to_miss(state, piece):
        return False
    danger = PlayerForecast(state).danger()
    attacks = Attacks(state, piece, danger)
    bit = danger.numbering.bit  # This maps a square to its bit in a mask, such as `struck_safely`.
    return any(not safely or bit[enemy.at] & attacks.struck_safely for enemy in attacks.targets())


def entry(state: State, piece: Piece, friends: Sequence[Target] = ()) -> Option:
    """Return the option that asks whom to attack. Any `friends` are offered after the enemies."""
    refusal = Attack.why_not_at_all(state, piece)
    if not refusal and not friends and not can_strike(state, piece):
        others = [each for each in state.movers() if isinstance(each, Human) and can_strike(state, each)]
        enemy = "zombie" if state.step is Step.HUMANS else "human"
        refusal = _why_sure_to_miss(state, piece) or f"{piece} can reach no {enemy} this turn."
        refusal += f" {listed(others)} can." if others else ""
    ask = partial(_ask_whom, state, piece, friends)
    return Option(Attack.label, then=ask, key=Attack.key, refusal=refusal, topic=Attack.verb)


def _ask_whom(state: State, piece: Piece, friends: Sequence[Target]) -> MapQuestion:
    """Ask on the map whom a piece should attack. The best enemies are suggested first, and the `friends` last."""
    forecast = PlayerForecast(state)
    attacks = Attacks(state, piece, forecast.danger())
    bit = forecast.danger().numbering.bit  # This maps a square to its bit in a mask of squares.
    threats = {threat.name for each in forecast.attackers.values() for threat in each}
    is_humans_step, is_safe = state.step is Step.HUMANS, piece.name not in forecast.in_reach

    def rank(enemy: Piece) -> tuple[int, ...]:
        """Sort near, threatening zombies first. Last come Jennifer, her family, and shots that break a window."""
        is_jennifer = is_humans_step and isinstance(enemy, Human)  # Only she can be a human enemy.
        breaks_glass = not bit[enemy.at] & attacks.struck_cleanly
        may_madden_jennifer = enemy.name in FAMILY and JENNIFER in state.humans
        is_harmful = breaks_glass or may_madden_jennifer
        gives_up_safety = is_safe and not bit[enemy.at] & attacks.struck_safely
        distance = enemy.at.floor != piece.at.floor, piece.at.distance(enemy.at)
        return is_jennifer, is_harmful, enemy.name not in threats, gives_up_safety, *distance

    enemies = sorted(attacks.targets(), key=rank)

    def aimed_at(square: Square) -> Option:
        if (other := state.occupant(square)) is None:
            return Option("", refusal="Nobody is there.")
        if any(other is enemy for enemy in enemies) and (plan := attacks.plan(other)):
            return _strike(state, piece, other, plan)
        if friend := next((friend for friend in friends if friend.square == other.at), None):
            return friend
        if other is piece or state.step_of(other) is state.step:
            return Option("", refusal=f"{other.title} is on your side.")
        # Jennifer will not attack her own family, and the rules word that refusal.
        why_not = Attack(piece.name, other.name).why_not(state) if combat.spares(piece, other) else None
        get = "get a shot" if combat.gun_of(piece) else "get"
        return Option("", refusal=why_not or f"{piece} cannot {get} at that one this turn.")

    targets = [*(Target("", square=enemy.at) for enemy in enemies), *friends]
    return MapQuestion("Attack whom?", targets, anywhere=aimed_at, describes_square=False)


def _strike(state: State, piece: Piece, target: Piece, plan: PlannedAttack) -> Option:
    """Return the option that walks up and attacks. For a human, it also shows the best retreat afterwards."""
    stand, attack = plan.attacker.at, Attack(piece.name, target.name)
    check = attack.check(state, plan.attacker)
    notes = [check.odds]
    marks = dict.fromkeys(squares_along(state, piece, piece.at, plan.steps), "path")
    if isinstance(piece, Human) and state.step is Step.HUMANS:
        best_retreat = partial(_best_retreat, state, piece, stand, plan.attacker.mp)
        is_sure_kill = check.chance == 1
        back = best_retreat(destroyed=target.name) if is_sure_kill else best_retreat()
        if not back.attackers:
            safety = "back to safety" if back.steps else "safe"
            notes.append(f"Then {safety} {places.where(state, back.square)}")
        elif best_retreat(destroyed=target.name).attackers:  # Even a kill would leave the human exposed.
            notes.append(f"No safe way back: {_how_many(back)} could strike")
        else:
            notes.append(f"Safe after a kill, but after a miss {_how_many(back)} could strike")
        marks = dict.fromkeys(squares_along(state, piece, stand, back.steps), "later") | marks
        marks[back.square] = "threat" if back.attackers else "refuge"
    commands = (*(Move(piece.name, way) for way in plan.steps), attack)
    # Moves that are given as lazy commands leave a human's job as it is, whereas a move by hand would end it.
    return Option(
        sentence(target.noun),
        commands,
        lazy_commands=partial(iter, commands) if plan.steps else None,
        aside=percent(check.chance),
        notes=notes,
        marks=marks,
        warning=attack.danger(state, plan.attacker),
        topic=Attack.verb,
    )


def _how_many(back: Retreat) -> str:
    """Word how many zombies could strike a human after a retreat. The count stops at `MOST_ATTACKERS`."""
    return f"{back.attackers} or more" if back.attackers == MOST_ATTACKERS else str(back.attackers)


def _best_retreat(state: State, human: Human, start: Square, points: int, destroyed: str = "") -> Retreat:
    """Return the safest square within `points` of `start`, supposing that the zombie named `destroyed` is gone."""
    danger = PlayerForecast(state).danger()
    return next(retreats(state, human, danger, start=start, points=points, near=start, without=destroyed))


@once_a_frame
def step_back(state: State) -> Option:
    """Return the option that takes the human who has just acted to the safest square, and ends their turn."""
    human = state.humans[state.active or ""]
    back = _best_retreat(state, human, human.at, human.mp)
    if back.attackers:
        place, note = f"the {places.name(state, back.square)}", f"{_how_many(back)} could still strike"
    else:
        place, note = "safety", f"Safe {places.where(state, back.square)}"
    label = f"Step back to {place}" if back.steps else "Stay here"

    def commands() -> Iterator[Command]:
        yield from (Move(human.name, way) for way in back.steps)
        yield from facing_the_danger(state, human, PlayerForecast(state).danger())
        yield Wait(human.name)

    marks = dict.fromkeys(squares_along(state, human, human.at, back.steps), "path")
    marks[back.square] = "threat" if back.attackers else "refuge"
    return Option(label, lazy_commands=commands, key=Attack.key, notes=[note], marks=marks, topic=Attack.verb)
