"""The choices that the game waits for. Each has its likeliest answer first, so that Enter is usually enough."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import islice

from attrs import evolve

from zombienightmare.core.board.grid import ORTHOGONAL, Square
from zombienightmare.core.view.questions import MapQuestion, Option, Question, Shortcut, Target, Variant
from zombienightmare.core.words import counted, sentence
from zombienightmare.games.twilight.actions import belongings, cards, defending, fighting, flow
from zombienightmare.games.twilight.actions.automatic import REMEDIES
from zombienightmare.games.twilight.actions.base import Act
from zombienightmare.games.twilight.charts import FACES, Breed
from zombienightmare.games.twilight.rules import carrying, horde, laying
from zombienightmare.games.twilight.rules.laying import Placement
from zombienightmare.games.twilight.state import Ask, Phase, Scatter, State
from zombienightmare.games.twilight.state.pieces import Foe, Human
from zombienightmare.games.twilight.state.town import centre, title
from zombienightmare.games.twilight.view import looks
from zombienightmare.kit.menus import Menus

SUGGESTED = 12  # squares or zombies to which Tab goes; the cursor reaches the rest


def entry(state: State, kind: type[Act], human: Human) -> Option:
    """A card says what it does even before its target is chosen."""
    option = Menus(state).entry(kind, human)
    if issubclass(kind, cards.PlayCard) and not option.notes:
        return evolve(option, notes=[FACES[kind.card].text])
    return option


def _leave_it(label: str) -> Option:
    return Option(label, (flow.Done(),))


def _placing(state: State, ways: Sequence[Placement]) -> Target:
    at, facing = ways[0]
    rows = laying.as_laid(state, state.drawn, facing)
    return Target(
        f"facing {facing.label}",
        (flow.Lay(at, facing),),
        square=centre(at),
        notes=[f"It fits {counted(len(ways), 'way')} round here"],
        topic="tiles",
        sketch=partial(looks.sketch, rows, state.drawn, at),
        variant=Variant(Shortcut("r", "turn it"), partial(_placing, state, [*ways[1:], ways[0]])),
    )


def _lay(state: State) -> Question:
    by_place: dict[Square, list[Placement]] = {}
    for placement in laying.placements(state):
        by_place.setdefault(placement.corner, []).append(placement)
    options = [_placing(state, ways) for ways in by_place.values()]
    return MapQuestion(f"Lay the {title(state.drawn)}:", options, leaps=True, enough=_leave_it("Anywhere"))


def _put(state: State, scatter: Scatter) -> Question:
    def option_for(square: Square) -> Option:
        return Menus(state).final("", flow.Put(square))

    best = [
        Target("", (flow.Put(square),), square=square)
        for square in horde.best_squares(state, scatter)[:SUGGESTED]
    ]
    prompt = f"Place {counted(scatter.left, 'zombie')}."
    return MapQuestion(prompt, best, anywhere=option_for, enough=_leave_it("Place them for me"))


def _zombie_at(state: State, square: Square) -> Foe | None:
    return next((foe for foe in state.foes_at(square) if foe.breed is Breed.ZOMBIE), None)


def _lift(state: State, scatter: Scatter) -> Question:
    def option_for(square: Square) -> Option:
        foe = _zombie_at(state, square)
        return Option("", (flow.Lift(foe.name),)) if foe else Option("", refusal="No zombie is there.")

    best = [
        option_for(foe.at).at(foe.at) for foe in horde.liftable(state, state.humans[scatter.by])[:SUGGESTED]
    ]
    prompt = f"Pick up {counted(scatter.lift, 'zombie')}."
    return MapQuestion(prompt, best, anywhere=option_for, enough=_leave_it("Do it for me"))


def _shamble(state: State) -> Question:
    def which_way(foe: Foe) -> Question:
        steps = {
            foe.at.step(way): Menus(state).final(way.label, flow.Shamble(foe.name, way)) for way in ORTHOGONAL
        }
        options = [option.at(square) for square, option in steps.items() if not option.refusal]
        return MapQuestion(
            "Which way?",
            options,
            leaps=True,
            start=foe.at,
            why_not=lambda _: "An arrow to a free square, then Enter.",
        )

    def option_for(square: Square) -> Option:
        if not (foe := _zombie_at(state, square)):
            return Option("", refusal="No zombie is there.")
        is_stuck = not any(horde.steps(state, foe, state.infested()))
        refusal = horde.why_still(state, foe) or ("It has nowhere to go." if is_stuck else None)
        return Option("", then=partial(which_way, foe), refusal=refusal, topic="shamble")

    nearest = [option_for(foe.at).at(foe.at) for foe in islice(horde.shamblers(state), SUGGESTED)]
    prompt, rest = f"Move {counted(state.shambles, 'zombie')}.", _leave_it("Move them for me")
    return (
        MapQuestion(prompt, nearest, anywhere=option_for, enough=rest)
        if nearest
        else Question(prompt, [rest])
    )


def _flat(state: State, human: Human, kinds: Iterable[type[Act]]) -> list[Option]:
    """One row for each command, so that there is no second question."""
    options = []
    for kind in kinds:
        for count, order in enumerate(kind.legal(state, human)):
            option = Menus(state).final(_label(human, order), order)
            options.append(evolve(option, key="" if count else option.key))
    return options


def _label(human: Human, order: Act) -> str:
    if isinstance(order, fighting.Fight):
        return f"Fight: {human.item(order.weapon) or 'no weapon'}"
    if isinstance(order, defending.Shield):
        return f"Block: {order.item.label if order.item else human.ally}"
    return sentence(str(human.item(order.item)) if isinstance(order, belongings.Drop) else order.label)


def _others(state: State, human: Human, kinds: Iterable[type[Act]]) -> list[Option]:
    return [entry(state, kind, human) for kind in kinds if kind.possible(state, human)]


def _fight(state: State, human: Human, orders: Iterable[type[Act]]) -> Question:
    foe, usual = state.foe, (fighting.Leave, fighting.Talk, fighting.Sneak, fighting.Fight)
    assert foe
    options = _flat(state, human, usual) + _others(
        state, human, (kind for kind in orders if kind not in usual)
    )
    lives = f" ({carrying.lives(foe.lives)})" if foe.breed is not Breed.ZOMBIE else ""
    return Question(f"{human} meets {foe.title}{lives}.", options, title="Fight")


def _wound(state: State, human: Human) -> Question:
    """A shield is the likeliest answer only when it saves a life that is the last."""
    kinds: list[type[Act]] = [*REMEDIES, defending.Suffer]
    if human.lives > 1:
        kinds[-2:] = kinds[:-3:-1]
    missed = defending.has_missed(state, human) and state.bout.short
    prompt = (
        f"{human} is {state.bout.short} short of a hit." if missed else f"{human} is about to be wounded."
    )
    return Question(prompt, _flat(state, human, kinds), title="Missed" if missed else "Wound")


def question(state: State, orders: Sequence[type[Act]]) -> Question | None:
    ask, human = state.pending
    if ask in (Ask.WOUND, Ask.MISS):
        return _wound(state, human)
    if ask is Ask.DROP:
        return Question(
            f"{human} carries too much. Drop what?", _flat(state, human, [belongings.Drop]), title="Drop"
        )
    if ask is Ask.KEEP:
        return Menus(state).ask(list(flow.Keep.legal(state)))
    if ask is Ask.CUT_IN:
        hand = [entry(state, kind, human) for kind in cards.CARDS if kind.concerns(state, human)]
        return Question(f"{human} cuts in.", hand, enough=_leave_it("Never mind"), title="Cards")
    if ask is Ask.FIGHT:
        return _fight(state, human, orders)
    if scatter := state.scatter:
        asked = (_lift if scatter.lift else _put)(state, scatter)
        return asked if asked.options else Question(asked.prompt, [_leave_it("There are none")])
    return (
        _lay(state) if state.phase is Phase.LAY else _shamble(state) if state.phase is Phase.SHAMBLE else None
    )
