"""The setup of a game, and the phases of a turn.

A turn's phases are LAY (add a tile), AIM (perhaps shoot, then draw cards), READY (roll), MOVE and SHAMBLE (move
zombies). The `stack` holds the tiles still to be drawn, and the `pool` holds the tokens still to be found.
"""

from collections import Counter
from copy import deepcopy

from attrs import evolve

from zombienightmare.core.board.grid import Direction, Square
from zombienightmare.core.rules.checks import itemised
from zombienightmare.core.rules.events import EventKind, Tone
from zombienightmare.core.rules.referee import Referee
from zombienightmare.core.words import counted, listed
from zombienightmare.games.twilight.charts import (
    CARD_DRAW,
    CARD_FACES,
    HAND_SIZE,
    HEALERS,
    MOST_LIVES,
    MOVE,
    SHAMBLE,
    STARTING_BULLETS,
    Card,
    Token,
)
from zombienightmare.games.twilight.rules import (
    carrying,
    clues,
    harmful_cards,
    horde,
    hunt,
    laying,
    tokens,
    walking,
)
from zombienightmare.games.twilight.state import NAMES, Bout, End, Phase, State
from zombienightmare.games.twilight.state.pieces import Character, Human, Source
from zombienightmare.games.twilight.state.town import corner, empty_table


def set_up(referee: Referee[State]) -> None:
    """Lay the first tile, add the players with their hands, and begin the first turn."""
    state, town = referee.state, referee.state.map
    scenario = town.scenario
    state.stack = [name for name in town.box if name not in (*scenario.without, scenario.start)]
    # Each card and token is listed once per copy. The scenario's count of a token replaces the town's.
    state.pool = list(Counter({**town.tokens, **scenario.tokens}).elements())
    state.deck = list(Counter(town.cards).elements())
    state.active = NAMES[0]
    state.map = town = evolve(town, rows=empty_table(scenario.table))
    middle = corner(Square(town.width // 2, town.height // 2))
    laying.lay(referee, scenario.start, laying.Placement(middle, Direction.N))
    tokens.trim_pool(referee)
    if scenario.clues and Token.MAYOR in state.pool:
        state.suspects = [scenario.start, *state.stack]
        clues.drop_empty_places(state)
    for name in NAMES[: state.options.players]:
        _deal(referee, state.add_human(name, _new_human(state, state.party.get(name, Character()))))
    scatter_by_default(referee)  # This places the zombies that came with the first tile.
    begin_turn(referee)


def _new_human(state: State, character: Character) -> Human:
    """Return a piece on the start square, with the skills, items and extras of a campaign's character."""
    return Human(
        at=state.map.start,
        most_lives=MOST_LIVES + character.health,
        bullets=STARTING_BULLETS + character.bullets,
        skills=list(character.skills),
        items=deepcopy(character.items),
    )


def _deal(referee: Referee[State], human: Human) -> None:
    """Move random cards from the deck to a human's opening hand. In a team game, no harmful card is dealt."""
    state = referee.state
    allowed = [card for card in state.deck if not (state.is_team and CARD_FACES[card].harmful)]
    for _ in range(min(HAND_SIZE, len(allowed))):
        card = referee.dice.deal(CARD_DRAW, allowed)  # This also removes the card from `allowed`.
        human.hand.append(card)
        # A scene can force a card that is not in the deck. Any other card is then removed, to keep the count right.
        state.deck.remove(card if card in state.deck else state.deck[0])


def scatter_by_default(referee: Referee[State]) -> None:
    """Pick up and place the zombies of `state.scatter` for its player, in that player's favour, and then clear it."""
    state, scatter = referee.state, referee.state.scatter
    assert scatter
    lifted = horde.liftable(state, state.humans[scatter.by])[: scatter.lift]
    for foe in lifted:
        state.remove(foe)
    to_place = scatter.left + len(lifted)
    horde.add(state, horde.best_squares(state, scatter)[:to_place])
    state.scatter = None


def begin_turn(referee: Referee[State]) -> None:
    """Begin the active player's turn, and draw a tile if it is their round to lay one."""
    state, human = referee.state, referee.state.player
    referee.tell_turn(f"Round {state.turn}: {human}", human.at, actor=human.name)
    state.phase, state.bout = Phase.AIM, Bout()
    state.attacked = state.tried_lock = state.discarded = state.brawled = False
    state.recoiled_from = []
    human.played = human.fumbled = False  # The human may play a card and pick things up again.
    human.holding = None  # They let go of any door.
    if human.ally and human.is_with(*HEALERS) and human.lives < human.most_lives:
        carrying.heal(referee, human, 1, f"from {human.ally}")
    if human is laying.who_lays_tile(state):
        laying.draw_tile(referee)  # If this draws a tile, it changes the phase to LAY.
    if state.phase is Phase.AIM:  # There is no tile to lay first.
        open_turn(referee)


def open_turn(referee: Referee[State]) -> None:
    """Go on with a turn once any tile is laid: forbid a shot if a foe is here, and end a turn lost to Blackout.

    A lost turn ends only at this point, so that its player still lays a tile.
    """
    state, human = referee.state, referee.state.player
    state.attacked = state.foe is not None  # A turn that begins with a fight allows no shot.
    if Card.BLACKOUT in human.conditions:
        human.conditions.remove(Card.BLACKOUT)
        referee.tell(f"{human} misses this turn.", Tone.BAD, target=human)
        state.phase = Phase.OVER


def _discards(state: State) -> list[Card]:
    """Return the discard pile, which is not stored: every card that is neither in a hand nor in play."""
    unheld = Counter(state.map.cards)
    items = [item for pile in state.floor.values() for item in pile]
    for human in state.humans.values():
        items += human.items
        # A dry chainsaw is the chainsaw card, taken back into the hand.
        unheld.subtract(Card.CHAINSAW if card is Card.DRY_CHAINSAW else card for card in human.hand)
        if Card.HELICOPTER in human.conditions:  # Once played, this card stays in play.
            unheld[Card.HELICOPTER] -= 1
    # A card that became an item is in play for as long as that item exists. The two have the same name.
    in_play_as_items = Counter(item.kind.value for item in items if item.source is Source.CARD)
    return [card for card, count in unheld.items() for _ in range(count - in_play_as_items[card])]


def draw(referee: Referee[State]) -> None:
    """Fill the active player's hand, and begin the READY phase. In a team, a harmful card strikes when drawn."""
    state, human = referee.state, referee.state.player
    state.phase = Phase.READY
    drawn = []  # This collects the labels of the cards that go into the hand.
    for _ in range(HAND_SIZE - len(human.hand)):
        state.deck = state.deck or _discards(state)  # The discards refill an empty deck.
        if not state.deck:
            break
        card = referee.dice.deal(CARD_DRAW, state.deck)
        if state.is_team and CARD_FACES[card].harmful:
            harmful_cards.strike_at_random(referee, card, human)
        else:
            human.hand.append(card)
            drawn.append(card.label)
    if drawn:
        cards = listed(drawn) if state.is_team else counted(len(drawn), "card")
        referee.tell(f"{human} draws {cards}.", actor=human.name)


def begin_move(referee: Referee[State], moves: int, how: str = "") -> None:
    """Begin the active player's move, shortened by any harmful cards. `how` describes the roll for the log."""
    state, human = referee.state, referee.state.player
    state.phase = Phase.MOVE
    state.moves = state.rolled = harmful_cards.reduced_moves(moves, human.conditions)
    causes = listed(card.label for card in human.conditions if card in (Card.ROOTED, Card.SPRAIN))
    because = f", because of {causes}" if state.moves < moves else ""
    text = f"{human} may move {state.moves}{because}."
    referee.tell(text, Tone.QUIET, roll=how, kind=EventKind.STEP, actor=human)


def roll_to_move(referee: Referee[State]) -> None:
    face, bonuses = referee.dice.roll(MOVE), walking.move_bonuses(referee.state.player)
    begin_move(referee, face + sum(value for _, value in bonuses), itemised(("rolled", face), bonuses))


def end_move(referee: Referee[State]) -> None:
    """End the active player's move, roll the zombies' die, and let alerted creatures give chase."""
    state, human = referee.state, referee.state.player
    human.conditions = [card for card in human.conditions if card not in harmful_cards.MOVE_CONDITIONS]
    human.steered_by = ""
    state.phase = Phase.SHAMBLE
    state.moves = state.rolled = 0
    state.driving = False
    state.shambles = referee.dice.roll(SHAMBLE)
    if any(horde.shamblers(state)):
        referee.tell(f"The die moves {counted(state.shambles, 'zombie')}.", Tone.QUIET, kind=EventKind.STEP)
    for foe in state.zombies.values():
        horde.chase(referee, foe)


def end_turn(referee: Referee[State]) -> None:
    """End the turn and begin the next player's, or end the game after its last round."""
    state, order = referee.state, referee.state.turn_order
    for effect in state.effects:
        if effect.owner == state.active:
            effect.turns -= 1
    state.effects = [effect for effect in state.effects if effect.turns > 0]
    state.moves = state.rolled = state.shambles = 0
    state.shambled, state.ignored = [], []
    state.driving = False
    if state.player is order[-1]:  # The round ends too.
        last_round = state.for_player_count(state.map.scenario.rounds)
        if last_round and state.turn >= last_round:
            state.end = End.TIME
            return
        if state.map.scenario.hunt:
            hunt.close_in(referee)
        hunt.bring_more(referee)
        state.turn += 1
    state.active = order[(order.index(state.player) + 1) % len(order)].name
    begin_turn(referee)
