"""The pool of tokens, and what each does when it is turned over."""

from zombienightmare.core.board.grid import Square
from zombienightmare.core.rules.events import Tone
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
from zombienightmare.games.twilight.pieces import Ally, Foe, Human, Item
from zombienightmare.games.twilight.rules import carrying, horde
from zombienightmare.games.twilight.rules.chance import any_of
from zombienightmare.games.twilight.state import Table
from zombienightmare.games.twilight.town import CACHE, Goal, corner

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


def trim_pool(table: Table) -> None:
    """To one token for each '?' to come, so that those the scenario needs are sure to turn up."""
    state = table.state
    places = sum("".join(state.map.box[name]).count(CACHE) for name in state.stack)
    places += list(state.tokens.values()).count(Token.UNKNOWN)
    spare = [token for token in state.pool if token not in state.map.scenario.tokens]
    while spare and len(state.pool) > places:
        spare.remove(token := any_of(table, spare))
        state.pool.remove(token)


def look_at(table: Table, square: Square) -> Token:
    state = table.state
    if state.tokens[square] is Token.UNKNOWN:
        state.tokens[square] = table.dice.deal(TOKEN_DRAW, state.pool) if state.pool else Token.FAILURE
    table.revealed = True
    state.located |= state.tokens[square] is OBJECTIVES.get(state.map.scenario.goal)
    return state.tokens[square]


def _creature(table: Table, square: Square) -> Foe:
    token = table.state.tokens.pop(square)
    return table.state.add_zombie(Foe(at=square, breed=Breed(token.sort), lives=token.number))


def turn_over(table: Table, human: Human) -> None:
    state, at = table.state, human.at
    token = look_at(table, at)
    if token.sort in CREATURES:
        foe = _creature(table, at)
        table.tell(f"{human} disturbs {name_of(token)}.", Tone.BAD, at)
        if not state.will_fight(foe, human):
            table.tell(f"The Mayor calls {foe.title} off.", Tone.GOOD, at)
        return
    del state.tokens[at]
    if token.sort == "ally":
        _meet(table, human, Ally(token.number))
    elif token is Token.ALARM:
        _set_off_alarm(table, human)
    elif token is Token.DAMAGE:
        _rummage(table, human)
    elif token is Token.CASH:
        human.earned += (cash := table.dice.roll(CASH))
        table.tell(f"{human} finds cash worth {cash} VP.", Tone.GOOD, at)
    elif token is Token.FAILURE:
        table.tell(f"{human} finds nothing.", at=at)
    else:
        carrying.receive(table, human, carrying.found(table, Gear(token.value)), "turns up")


def _meet(table: Table, human: Human, ally: Ally) -> None:
    if human.ally:
        ally.at = human.at
        table.state.waiting.append(ally)
        table.tell(f"{human} finds {ally}, but can lead only one ally.", Tone.GOOD, human.at)
    else:
        human.ally = ally
        table.tell(f"{human} finds {ally}, who comes along.", Tone.GOOD, human.at)


def _rummage(table: Table, human: Human) -> None:
    face = table.dice.roll(DAMAGE)
    result = {TRAP: "it gives way", LOOSE_BULLETS: "something rattles", LOCK_PICK: "something glints"}
    text = f"{human} pokes at some wreckage, and {result.get(face, 'finds nothing')}."
    table.tell(text, Tone.BAD if face == TRAP else Tone.PLAIN, human.at, f"rolled {face}")
    if face == TRAP:
        human.wounds += 1
    elif face == LOOSE_BULLETS:
        carrying.gain_bullets(table, human, table.dice.roll(AMOUNT))
    elif face == LOCK_PICK:
        carrying.receive(table, human, Item(Gear.PICKLOCK))


def _set_off_alarm(table: Table, human: Human) -> None:
    state = table.state
    if human.is_with(MAYOR):
        table.tell("An alarm, but the Mayor knows the code.", Tone.GOOD, human.at)
        return
    state.add_zombie(Foe(at=human.at, breed=Breed.ALARM))
    seen = {at: look_at(table, at) for at in state.tokens if corner(at) == corner(human.at)}
    shown = listed(f"{name_of(token)} at {at}" for at, token in seen.items())
    table.tell(f"{human} sets off an alarm." + f" Its light shows {shown}." * bool(seen), Tone.BAD, human.at)
    for square, token in seen.items():
        if token.sort in CREATURES:
            foe = _creature(table, square)
            foe.quarry = human.name
            horde.chase(table, foe)
