"""The pool of tokens, and what each does when it is turned over."""

from zombienightmare.core.board.grid import Square
from zombienightmare.core.rules.events import EventKind, Tone
from zombienightmare.core.rules.referee import Referee
from zombienightmare.core.words import listed
from zombienightmare.games.twilight.charts import (
    ALLIES,
    AMOUNT,
    CASH,
    DAMAGE,
    MAYOR,
    TOKEN_DRAW,
    WATCHERS,
    Breed,
    Gear,
    Token,
)
from zombienightmare.games.twilight.rules import carrying, horde
from zombienightmare.games.twilight.rules.random_choice import any_of
from zombienightmare.games.twilight.state import State
from zombienightmare.games.twilight.state.pieces import Ally, Foe, Human, Item
from zombienightmare.games.twilight.state.town import CACHE, Goal, corner

CREATURES = (Breed.ADVERSARY, *WATCHERS)
OBJECTIVES = {Goal.MAYOR: Token.ALLY_8, Goal.SUPPLIES: Token.SUPPLIES}
NAMES = {
    Token.ALARM: "an alarm",
    Token.DAMAGE: "wreckage",
    Token.FAILURE: "nothing",
    Token.CASH: "cash",
    Token.SUPPLIES: "supplies",
}
TRAP, LOOSE_BULLETS, LOCK_PICK = 1, 2, 6  # on a damage token's die


def name_of(token: Token) -> str:
    if token.sort in CREATURES:
        return f"{'an' if token.sort == Breed.ADVERSARY else 'a'} {token.sort} with {carrying.lives(token.number)}"
    return ALLIES[token.number] if token.sort == "ally" else NAMES.get(token, f"a {token}")


def trim_pool(referee: Referee[State]) -> None:
    """To one token for each '?' to come, so that those the scenario needs are sure to turn up."""
    state = referee.state
    places = sum("".join(state.map.box[name]).count(CACHE) for name in state.stack)
    places += list(state.tokens.values()).count(Token.UNKNOWN)
    spare = [token for token in state.pool if token not in state.map.scenario.tokens]
    while spare and len(state.pool) > places:
        spare.remove(token := any_of(referee, spare))
        state.pool.remove(token)


def look_at(referee: Referee[State], square: Square) -> Token:
    state = referee.state
    if state.tokens[square] is Token.UNKNOWN:
        state.tokens[square] = referee.dice.deal(TOKEN_DRAW, state.pool) if state.pool else Token.FAILURE
    referee.revealed = True
    state.located |= state.tokens[square] is OBJECTIVES.get(state.map.scenario.goal)
    return state.tokens[square]


def _creature(referee: Referee[State], square: Square) -> Foe:
    token = referee.state.tokens.pop(square)
    return referee.state.add_zombie(Foe(at=square, breed=Breed(token.sort), lives=token.number))


def turn_over(referee: Referee[State], human: Human) -> None:
    state, at = referee.state, human.at
    token = look_at(referee, at)
    if token.sort in CREATURES:
        foe = _creature(referee, at)
        referee.tell(
            f"{human} disturbs {name_of(token)}.",
            Tone.BAD,
            at,
            kind=EventKind.ARRIVAL,
            actor=foe.name,
            target=human.name,
        )
        if not state.will_fight(foe, human):
            referee.tell(f"The Mayor calls {foe.title} off.", Tone.GOOD, at, target=foe.name)
        return
    del state.tokens[at]
    if token.sort == "ally":
        _meet(referee, human, Ally(token.number))
    elif token is Token.ALARM:
        _set_off_alarm(referee, human)
    elif token is Token.DAMAGE:
        _rummage(referee, human)
    elif token is Token.CASH:
        human.earned += (cash := referee.dice.roll(CASH))
        referee.tell(
            f"{human} finds cash worth {cash} VP.", Tone.GOOD, at, kind=EventKind.FIND, actor=human.name
        )
    elif token is Token.FAILURE:
        referee.tell(f"{human} finds nothing.", at=at, actor=human.name)
    else:
        carrying.receive(referee, human, carrying.found(referee, Gear(token.value)), "turns up")


def _meet(referee: Referee[State], human: Human, ally: Ally) -> None:
    if human.ally:
        ally.at = human.at
        referee.state.waiting.append(ally)
        referee.tell(
            f"{human} finds {ally}, but can lead only one ally.",
            Tone.GOOD,
            human.at,
            kind=EventKind.FIND,
            actor=human.name,
        )
    else:
        human.ally = ally
        referee.tell(
            f"{human} finds {ally}, who comes along.",
            Tone.GOOD,
            human.at,
            kind=EventKind.FIND,
            actor=human.name,
        )


def _rummage(referee: Referee[State], human: Human) -> None:
    face = referee.dice.roll(DAMAGE)
    result = {TRAP: "it gives way", LOOSE_BULLETS: "something rattles", LOCK_PICK: "something glints"}
    text = f"{human} pokes at some wreckage, and {result.get(face, 'finds nothing')}."
    referee.tell(text, Tone.BAD if face == TRAP else Tone.PLAIN, human.at, f"rolled {face}", actor=human.name)
    if face == TRAP:
        human.wounds += 1
    elif face == LOOSE_BULLETS:
        carrying.gain_bullets(referee, human, referee.dice.roll(AMOUNT))
    elif face == LOCK_PICK:
        carrying.receive(referee, human, Item(Gear.PICKLOCK))


def _set_off_alarm(referee: Referee[State], human: Human) -> None:
    state = referee.state
    if human.is_with(MAYOR):
        referee.tell("An alarm, but the Mayor knows the code.", Tone.GOOD, human.at, actor=human.name)
        return
    alarm = state.add_zombie(Foe(at=human.at, breed=Breed.ALARM))
    seen = {at: look_at(referee, at) for at in state.tokens if corner(at) == corner(human.at)}
    shown = listed(f"{name_of(token)} at {at}" for at, token in seen.items())
    referee.tell(
        f"{human} sets off an alarm." + f" Its light shows {shown}." * bool(seen),
        Tone.BAD,
        human.at,
        kind=EventKind.ARRIVAL,
        actor=alarm.name,
        target=human.name,
    )
    for square, token in seen.items():
        if token.sort in CREATURES:
            foe = _creature(referee, square)
            foe.quarry = human.name
            horde.chase(referee, foe)
