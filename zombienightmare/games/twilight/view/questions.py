"""The questions for which the game waits. Each has its likeliest answer first, so that Enter is usually enough."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import islice

from attrs import evolve

from zombienightmare.core.board.grid import ORTHOGONAL, Square
from zombienightmare.core.view.questions import MapQuestion, Option, Question, Shortcut, Target, Variant
from zombienightmare.core.words import counted, sentence
from zombienightmare.games.twilight.actions import MENU_ACTIONS, cards, defending, fighting, flow, items
from zombienightmare.games.twilight.actions.automatic import REMEDIES
from zombienightmare.games.twilight.actions.base import HumanAction
from zombienightmare.games.twilight.charts import CARD_FACES, Breed
from zombienightmare.games.twilight.rules import carrying, horde, laying
from zombienightmare.games.twilight.rules.laying import Placement
from zombienightmare.games.twilight.state import Ask, Phase, Scatter, State
from zombienightmare.games.twilight.state.pieces import Foe, Human
from zombienightmare.games.twilight.state.town import centre, tile_title
from zombienightmare.games.twilight.view import ground
from zombienightmare.kit.menus import Menus

SUGGESTED = 12  # Tab goes to this many squares or zombies, and the cursor reaches the rest.


def entry(state: State, kind: type[HumanAction], human: Human) -> Option:
    """Return the menu entry for a kind of action. A card's entry says what it does before a target is chosen."""
    option = Menus(state).entry(kind, human)
    if issubclass(kind, cards.PlayCard) and not option.notes:
        return evolve(option, notes=[CARD_FACES[kind.card].text])
    return option


def _done_option(label: str) -> Option:
    """Return an option that gives the `done` command, which leaves the pending choice to the game."""
    return Option(label, (flow.Done(),))


def _placement_target(state: State, rotations: Sequence[Placement]) -> Target:
    """Return the map target that lays the tile as `rotations[0]`. Its `r` key offers the next rotation there."""
    at, facing = rotations[0]
    rows = laying.as_laid(state, state.drawn, facing)
    return Target(
        f"facing {facing.label}",
        (flow.Lay(at, facing),),
        square=centre(at),
        notes=[f"It fits {counted(len(rotations), 'way')} round here"],
        topic="tiles",
        sketch=partial(ground.sketch, rows, state.drawn, at),
        variant=Variant(
            Shortcut("r", "turn it"), partial(_placement_target, state, [*rotations[1:], rotations[0]])
        ),
    )


def _ask_where_to_lay(state: State) -> Question:
    """Ask where to lay the drawn tile. Each place is one target, however many ways round the tile fits there."""
    by_place: dict[Square, list[Placement]] = {}
    for placement in laying.placements(state):
        by_place.setdefault(placement.corner, []).append(placement)
    options = [_placement_target(state, rotations) for rotations in by_place.values()]
    return MapQuestion(
        f"Lay the {tile_title(state.drawn)}:", options, leaps=True, enough=_done_option("Anywhere")
    )


def _ask_where_to_place(state: State, scatter: Scatter) -> Question:
    """Ask where the next pending zombie goes, suggesting the squares that suit its placer best."""

    def option_for(square: Square) -> Option:
        return Menus(state).final("", flow.Put(square))

    best = [
        Target("", (flow.Put(square),), square=square)
        for square in horde.best_squares(state, scatter)[:SUGGESTED]
    ]
    prompt = f"Place {counted(scatter.left, 'zombie')}."
    return MapQuestion(prompt, best, anywhere=option_for, enough=_done_option("Place them for me"))


def _zombie_at(state: State, square: Square) -> Foe | None:
    return next((foe for foe in state.foes_at(square) if foe.breed is Breed.ZOMBIE), None)


def _ask_which_to_lift(state: State, scatter: Scatter) -> Question:
    """Ask which zombie to pick up, so that the player can place it somewhere else."""

    def option_for(square: Square) -> Option:
        foe = _zombie_at(state, square)
        return Option("", (flow.Lift(foe.name),)) if foe else Option("", refusal="No zombie is there.")

    best = [
        option_for(foe.at).at(foe.at) for foe in horde.liftable(state, state.humans[scatter.by])[:SUGGESTED]
    ]
    prompt = f"Pick up {counted(scatter.lift, 'zombie')}."
    return MapQuestion(prompt, best, anywhere=option_for, enough=_done_option("Do it for me"))


def _ask_which_to_move(state: State) -> Question:
    """Ask which zombie the player moves next, and then which way."""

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
        is_stuck = not any(horde.steps(state, foe, state.foe_squares()))
        refusal = horde.why_cannot_move(state, foe) or ("It has nowhere to go." if is_stuck else None)
        return Option("", then=partial(which_way, foe), refusal=refusal, topic="shamble")

    nearest = [option_for(foe.at).at(foe.at) for foe in islice(horde.shamblers(state), SUGGESTED)]
    prompt = f"Move {counted(state.shambles, 'zombie')}."
    leave_to_game = _done_option("Move them for me")
    if not nearest:
        return Question(prompt, [leave_to_game])
    return MapQuestion(prompt, nearest, anywhere=option_for, enough=leave_to_game)


def _action_options(state: State, human: Human, kinds: Iterable[type[HumanAction]]) -> list[Option]:
    """Return one option for each legal action of these kinds, so that no second question is needed."""
    options = []
    for kind in kinds:
        for index, action in enumerate(kind.legal(state, human)):
            option = Menus(state).final(_label(human, action), action)
            options.append(evolve(option, key=option.key if index == 0 else ""))  # A kind has only one key.
    return options


def _label(human: Human, action: HumanAction) -> str:
    """Return an action's text in a question's menu, naming any weapon, item or ally, as in `Fight: pistol (3)`."""
    if isinstance(action, fighting.Fight):
        return f"Fight: {human.item(action.weapon) or 'no weapon'}"
    if isinstance(action, defending.Shield):
        return f"Block: {action.item.label if action.item else human.ally}"
    return sentence(str(human.item(action.item)) if isinstance(action, items.Drop) else action.label)


def _ask_how_to_fight(state: State, human: Human) -> Question:
    """Ask what a human does about the foe on their square. Escapes and attacks come before any other action."""
    foe = state.foe
    assert foe
    main_kinds = (fighting.Leave, fighting.Talk, fighting.Sneak, fighting.Fight)
    options = _action_options(state, human, main_kinds)
    others = [kind for kind in MENU_ACTIONS if kind not in main_kinds and kind.possible(state, human)]
    options += [entry(state, kind, human) for kind in others]
    lives = f" ({carrying.lives_text(foe.lives)})" if foe.breed is not Breed.ZOMBIE else ""
    return Question(f"{human} meets {foe.title}{lives}.", options, title="Fight")


def _ask_about_wound(state: State, human: Human) -> Question:
    """Ask how to answer a miss or a wound. Blocking is listed last, unless the human is on their last life."""
    kinds: list[type[HumanAction]] = [*REMEDIES, defending.Suffer]
    if human.lives > 1:  # Move blocking, which is one of the remedies, to the end.
        kinds.remove(defending.Shield)
        kinds.append(defending.Shield)
    missed_by = state.bout.short if defending.has_missed(state, human) else 0
    prompt = f"{human} is {missed_by} short of a hit." if missed_by else f"{human} is about to be wounded."
    return Question(prompt, _action_options(state, human, kinds), title="Missed" if missed_by else "Wound")


def question(state: State) -> Question | None:
    """Return the question for which the game is waiting, or None if there is none."""
    ask, human = state.pending
    if ask in (Ask.WOUND, Ask.MISS):
        return _ask_about_wound(state, human)
    if ask is Ask.DROP:
        options = _action_options(state, human, [items.Drop])
        return Question(f"{human} carries too much. Drop what?", options, title="Drop")
    if ask is Ask.KEEP:
        return Menus(state).ask(list(flow.Keep.legal(state)))
    if ask is Ask.CUT_IN:
        hand = [entry(state, kind, human) for kind in cards.CARDS if kind.concerns(state, human)]
        return Question(f"{human} cuts in.", hand, enough=_done_option("Never mind"), title="Cards")
    if ask is Ask.FIGHT:
        return _ask_how_to_fight(state, human)
    if scatter := state.scatter:
        asked = _ask_which_to_lift(state, scatter) if scatter.lift else _ask_where_to_place(state, scatter)
        return asked if asked.options else Question(asked.prompt, [_done_option("There are none")])
    if state.phase is Phase.LAY:
        return _ask_where_to_lay(state)
    return _ask_which_to_move(state) if state.phase is Phase.SHAMBLE else None
