"""The panels beside the map."""

from collections.abc import Iterator, Mapping, Sequence

from zombienightmare.core.view.text import Line, Panel, Shorthand, Span, apart, dim, line, spoken, strong
from zombienightmare.core.words import counted, listed, sentence
from zombienightmare.games.twilight.charts import CARD_FACES, COMBAT_PENALTIES, MAYOR, Card, Token
from zombienightmare.games.twilight.rules import carrying, goals
from zombienightmare.games.twilight.state import Phase, State
from zombienightmare.games.twilight.state.pieces import Foe, Human
from zombienightmare.games.twilight.state.town import PAD, Goal, tile_title
from zombienightmare.kit.cells import pips, row_label

MOST_PIPS = 8  # A higher limit of lives is shown as a number, and not as a row of marks.


def _objective(state: State) -> str:
    """Say in a few words what the players should be trying to do now."""
    goal, has_pad = state.map.scenario.goal, bool(state.map.find(PAD))
    if state.end:
        return "The search is over" if goal is Goal.MAYOR else "It is over"
    if goal is Goal.SUPPLIES:
        return f"Supplies home: {goals.supplies_delivered(state, state.player)} of {goals.supplies_wanted(state)}"
    if goal is Goal.MAYOR and not any(human.is_with(MAYOR) for human in state.turn_order):
        mayor_squares = [ally.at for ally in state.waiting if ally.number == MAYOR]
        mayor_squares += [at for at, token in state.tokens.items() if token is Token.MAYOR]
        if at := next(iter(mayor_squares), None):
            name = state.map.name_at(at)
            return f"Fetch the Mayor: {tile_title(name) if name else at}"
        if len(state.suspects) == 1:
            return f"The Mayor is at the {tile_title(state.suspects[0])}"
        if state.suspects:
            return f"Find the Mayor: {len(state.suspects)} places left"
        return "Find the Mayor under a token"
    if has_pad:
        return "The Mayor to the helipad!" if goal is Goal.MAYOR else "To the helipad!"
    return f"The helipad is {counted(len(state.stack) + bool(state.drawn), 'tile')} away"


def step_panel(state: State) -> Panel:
    """Return the panel that shows the round, the present objective, and the respawns left or the kills that win."""
    scenario = state.map.scenario
    rounds = state.for_player_count(scenario.rounds)
    kills_to_win = state.for_player_count(scenario.kills)
    if state.respawns is not None:
        left = max(0, state.respawns - state.deaths)
        aside = Span(f"{counted(left, 'respawn')} left", "quiet" if left else "grave")
    else:
        aside = dim(f"{kills_to_win} kills win" if kills_to_win else "")
    heading = f"Round {state.turn} of {rounds}" if rounds else f"Round {state.turn}"
    return Panel(heading, [line(_objective(state))], aside)


def _lives(human: Human, noun: str = "") -> Line:
    """Show a human's lives as marks, or as figures if there are too many. A screen reader says `noun` after them."""
    ink = "good" if human.lives > 1 else "grave"
    if human.most_lives > MOST_PIPS:
        words = f"{human.lives} of {human.most_lives} {noun}".rstrip()
        return line(Span(Shorthand(f"{human.lives}/{human.most_lives}", words), ink))
    return pips(human.lives, human.most_lives, ink, noun)


def _points(human: Human, width: int = 0) -> str:
    """Return a human's score, as in `12 VP`, padded to `width` digits. A screen reader gets the words in full."""
    return Shorthand(f"{human.vp:>{width}} VP", counted(human.vp, "victory point"))


def _whereabouts(state: State, human: Human) -> str:
    where = "outdoors" if human.at in state.map.outdoors else "indoors"
    return f"{tile_title(name)}, {where}" if (name := state.map.name_at(human.at)) else sentence(where)


def human_panel(state: State, human: Human) -> Panel:
    """Return the panel of a human's lives, bullets, place, steps left, ally, lasting cards, items and score."""
    moving = human is state.player and state.phase is Phase.MOVE
    notes = [Span(sentence(f"{human.ally} ({human.ally.lives})"), "good")] if human.ally else []
    notes += [Span(card.label, "bad" if CARD_FACES[card].harmful else "good") for card in human.conditions]
    # Every note but the first has a gap before it.
    notes[1:] = [note._replace(text=apart(note.text)) for note in notes[1:]]
    place = _whereabouts(state, human)
    items = ", ".join(map(str, human.items))
    move = line(strong(f"{'Drive' if state.driving else 'Move'} {state.moves}", "key"), dim(apart(place)))
    carried, most = len(human.items), human.most_items
    load = f"{carried} of {most} items"
    # Before a list of items the load is shortened, as in `2/4`. A screen reader still gets the words.
    load_label = Shorthand(f"{carried}/{most} ", f"{load}: ") if items else load
    lines = [
        line(dim("Lives "), *_lives(human), apart(counted(human.bullets, "bullet"))),
        move if moving else line(dim(place)),
        *([line(*notes)] if notes else []),  # A long list of items must not crowd these out.
        line(dim(load_label), Span(items, "loot")),
    ]
    kills, points = counted(human.kills, "kill"), _points(human)
    score = dim(Shorthand(f"{kills}, {points}", f"{kills}, {spoken(points)}"))
    return Panel(str(human), lines, score, gist=[move] if moving else ())


def foe_panel(foe: Foe) -> Panel:
    penalty = f", {-COMBAT_PENALTIES[foe.breed]} to your roll" if foe.breed in COMBAT_PENALTIES else ""
    quarry = [line(Span(f"Chasing {foe.quarry.capitalize()}", "bad"))] if foe.quarry else []
    lives = line(carrying.lives_text(foe.lives) + penalty)
    return Panel(str(foe), [lives, *quarry], Span(foe.breed.label, "zombie"))


def hand_panel(human: Human, playable: Sequence[Card]) -> Panel:
    """Return the panel of a human's cards. Its long form says where each is played, or what it does."""

    def name(card: Card) -> Span:
        return Span(card.label, "good" if card in playable else "plain")

    def rows(card: Card) -> Iterator[Line]:
        """Yield a card's name, and then the buildings in which it is played or else what it does."""
        yield line(name(card))
        places = ", ".join(map(tile_title, CARD_FACES[card].places))
        yield line(dim(f" in: {places}" if places else f" {CARD_FACES[card].text}"))

    lines = [row for card in human.hand for row in rows(card)] or [line(dim("Empty"))]
    brief = [line(name(card)) for card in human.hand]
    return Panel(f"{human}'s hand", lines, dim("card played" if human.played else ""), brief)


def party_panel(state: State) -> Panel:
    lines = [
        line(
            Span(row_label(str(human), 7), "bright" if human is state.player else "plain"),
            *_lives(human, "lives"),
            dim(apart(counted(human.kills, "kill").rjust(8), " ")),
            dim(apart(_points(human, 3), " ")),
        )
        for human in state.turn_order
    ]
    return Panel("The team" if state.is_team else "The rivals", lines)


def goal_panels(state: State) -> Iterator[Panel]:
    """Yield a panel of the places where the Mayor may be, and one of the places that earn points, if there are any."""
    laid = set(state.map.lots.values())

    def places(labels: Mapping[str, str]) -> list[Line]:
        """Return one line that lists the labels, which are keyed by tile name. A tile not yet laid is grey."""
        spans = [Span(f"{label}, ", "good" if name in laid else "quiet") for name, label in labels.items()]
        spans[-1] = spans[-1]._replace(text=spans[-1].text.removesuffix(", "))
        return [line(*spans)]

    if suspects := sorted(state.suspects, key=lambda name: (name not in laid, name)):
        labels = {name: tile_title(name) for name in suspects}
        yield Panel("Mayor may be in", places(labels), dim(Shorthand("grey: not laid")))
    rewards = state.map.scenario.minor_goals.items()
    labels = {name: f"{tile_title(name)} {vp}" for name, vp in rewards if name not in state.minor_goals_done}
    if labels:
        yield Panel("VP for searching all of", places(labels))


def inventory_panels(human: Human) -> list[Panel]:
    items = [line(Span(sentence(str(item)), "loot")) for item in human.items] or [line(dim("None"))]
    skills = [line(sentence(listed(skill.label for skill in human.skills)))] if human.skills else []
    return [Panel(name, lines) for name, lines in (("Items", items), ("Skills", skills)) if lines]
