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
    GUARDS_AND_DOGS,
    MAYOR,
    TOKEN_DRAW,
    Breed,
    Gear,
    Token,
)
from zombienightmare.games.twilight.rules import carrying, clues, horde
from zombienightmare.games.twilight.rules.random_choice import pick_random
from zombienightmare.games.twilight.state import State
from zombienightmare.games.twilight.state.pieces import Ally, Foe, Human, Item
from zombienightmare.games.twilight.state.town import CACHE, Goal, corner

CREATURES = (Breed.ADVERSARY, *GUARDS_AND_DOGS)
GOAL_TOKENS = {Goal.MAYOR: Token.MAYOR, Goal.SUPPLIES: Token.SUPPLIES}
DESCRIPTIONS = {
    Token.ALARM: "an alarm",
    Token.DAMAGE: "wreckage",
    Token.FAILURE: "nothing",
    Token.CASH: "cash",
    Token.SUPPLIES: "supplies",
}
TRAP, LOOSE_BULLETS, LOCK_PICK = 1, 2, 6  # These are faces of a damage token's die.


def name_of(token: Token) -> str:
    """Describe a token for a sentence, as in `a dog with 2 lives` or `the nurse`."""
    if token.category in CREATURES:
        article = "an" if token.category == Breed.ADVERSARY else "a"
        return f"{article} {token.category} with {carrying.lives_text(token.number)}"
    return ALLIES[token.number] if token.category == "ally" else DESCRIPTIONS.get(token, f"a {token}")


def trim_pool(referee: Referee[State]) -> None:
    """Remove random tokens until the pool has one for each '?' of an undrawn tile and each face-down token.

    The tokens that the scenario needs are never removed, so they are sure to turn up.
    """
    state = referee.state
    tokens_needed = sum("".join(state.map.box[name]).count(CACHE) for name in state.stack)
    tokens_needed += list(state.tokens.values()).count(Token.UNKNOWN)
    spare = [token for token in state.pool if token not in state.map.scenario.tokens]
    while spare and len(state.pool) > tokens_needed:
        token = pick_random(referee, spare)
        spare.remove(token)
        state.pool.remove(token)


def look_at(referee: Referee[State], square: Square) -> Token:
    """Turn the token on a square face up and return it, without applying it. Update the clues and `state.located`.

    A face-down token has no identity until this draws one from the pool.
    """
    state = referee.state
    if state.tokens[square] is Token.UNKNOWN:
        state.tokens[square] = _draw(referee, square)
    if state.tokens[square] is Token.MAYOR:
        state.suspects, state.mayor_was_at = [], state.map.name_at(square)
    clues.drop_empty_places(state)
    referee.revealed = True  # A secret has come out, which no undo could hide again.
    if state.tokens[square] is GOAL_TOKENS.get(state.map.scenario.goal):
        state.located = True  # The scenario's goal has been found.
    return state.tokens[square]


def _draw(referee: Referee[State], square: Square) -> Token:
    """Remove and return a random token of the pool, for the face-down token on `square`. An empty pool gives FAILURE.

    While places are suspected of hiding the Mayor, the clues decide whether the token is her.
    """
    state = referee.state
    possible = list(state.pool)
    if state.suspects:
        is_mayor = clues.is_mayor_at(referee, square)
        possible = [Token.MAYOR] if is_mayor else [token for token in possible if token is not Token.MAYOR]
    if not possible:
        return Token.FAILURE
    token = referee.dice.deal(TOKEN_DRAW, possible)
    if state.pool:  # If a scene forces a token that the pool lacks, another is removed in its place.
        state.pool.remove(token if token in state.pool else state.pool[0])
    return token


def _spawn_creature(referee: Referee[State], square: Square) -> Foe:
    """Replace the face-up token on a square with the adversary, guard or dog that it shows, and return that foe."""
    token = referee.state.tokens.pop(square)
    return referee.state.add_zombie(Foe(at=square, breed=Breed(token.category), lives=token.number))


def turn_over(referee: Referee[State], human: Human) -> None:
    """Turn over the token on a human's square, apply it, and give its clue."""
    token = look_at(referee, human.at)
    _apply(referee, human, token)
    clues.eliminate_suspects(referee, human, token)


def _apply(referee: Referee[State], human: Human, token: Token) -> None:
    """Replace the token that a human has turned over with what it shows: a foe, an ally, an event or an item."""
    state, at = referee.state, human.at
    if token.category in CREATURES:
        foe = _spawn_creature(referee, at)
        text = f"{human} disturbs {name_of(token)}."
        referee.tell(text, Tone.BAD, at, kind=EventKind.ARRIVAL, actor=foe, target=human)
        if not state.will_fight(foe, human):
            referee.tell(f"The Mayor calls {foe.title} off.", Tone.GOOD, at, target=foe)
        return
    del state.tokens[at]
    if token.category == "ally":
        _meet(referee, human, Ally(token.number))
    elif token is Token.ALARM:
        _set_off_alarm(referee, human)
    elif token is Token.DAMAGE:
        _search_wreckage(referee, human)
    elif token is Token.CASH:
        cash = referee.dice.roll(CASH)
        human.earned += cash
        referee.tell(f"{human} finds cash worth {cash} VP.", Tone.GOOD, at, kind=EventKind.FIND, actor=human)
    elif token is Token.FAILURE:
        referee.tell(f"{human} finds nothing.", at=at, actor=human)
    else:  # Every other token has the name of a kind of gear.
        carrying.receive(referee, human, carrying.new_item(referee, Gear(token.value)), "turns up")


def _meet(referee: Referee[State], human: Human, ally: Ally) -> None:
    """Make a newly found ally follow a human, or wait on the square if the human already leads one."""
    if human.ally:
        ally.at = human.at
        referee.state.waiting.append(ally)
        referee.tell(
            f"{human} finds {ally}, but can lead only one ally.", Tone.GOOD, kind=EventKind.FIND, actor=human
        )
    else:
        human.ally = ally
        referee.tell(f"{human} finds {ally}, who comes along.", Tone.GOOD, kind=EventKind.FIND, actor=human)


def _search_wreckage(referee: Referee[State], human: Human) -> None:
    """Roll for a damage token, which gives a human a wound, bullets, a picklock or nothing."""
    face = referee.dice.roll(DAMAGE)
    result = {TRAP: "it gives way", LOOSE_BULLETS: "something rattles", LOCK_PICK: "something glints"}
    text = f"{human} pokes at some wreckage, and {result.get(face, 'finds nothing')}."
    referee.tell(text, Tone.BAD if face == TRAP else Tone.PLAIN, roll=f"rolled {face}", actor=human)
    if face == TRAP:
        human.wounds += 1
    elif face == LOOSE_BULLETS:
        carrying.gain_bullets(referee, human, referee.dice.roll(AMOUNT))
    elif face == LOCK_PICK:
        carrying.receive(referee, human, Item(Gear.PICKLOCK))


def _set_off_alarm(referee: Referee[State], human: Human) -> None:
    """Add an alarm for a human to fight. It reveals the tile's tokens, and any creatures among them give chase."""
    state = referee.state
    if human.is_with(MAYOR):
        referee.tell("An alarm, but the Mayor knows the code.", Tone.GOOD, actor=human)
        return
    alarm = state.add_zombie(Foe(at=human.at, breed=Breed.ALARM))
    seen = {at: look_at(referee, at) for at in state.tokens if corner(at) == corner(human.at)}
    shown = listed(map(name_of, seen.values()))
    light = f" Its light shows {shown}." if seen else ""
    referee.tell(
        f"{human} sets off an alarm.{light}", Tone.BAD, kind=EventKind.ARRIVAL, actor=alarm, target=human
    )
    for square, token in seen.items():
        if token.category in CREATURES:
            foe = _spawn_creature(referee, square)
            foe.quarry = human.name
            horde.chase(referee, foe)
