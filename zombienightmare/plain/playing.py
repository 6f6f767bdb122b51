"""The words that play or save the game, apart from the game's own commands."""

import threading
from collections.abc import Iterator, Sequence
from functools import partial

from attrs import evolve

from zombienightmare.core.board.grid import Square
from zombienightmare.core.errors import Invalid, Refused
from zombienightmare.core.match.bots import BotFailed, suggestion
from zombienightmare.core.match.rewinding import step_starts, what_rewinding_costs
from zombienightmare.core.rules.commands import Command
from zombienightmare.core.view.questions import MapQuestion, Option
from zombienightmare.files.names import has_folder
from zombienightmare.plain.console import Ended
from zombienightmare.plain.looking import piece_meant
from zombienightmare.plain.session import Dialogue
from zombienightmare.plain.wording import typed
from zombienightmare.play import named_saves
from zombienightmare.play.client import Stage

LONGEST_UNDO_TOLD = 8
ATTACK_KEY = "f"


def _require_turn_and_no_question(session: Dialogue) -> None:
    session.require_turn()
    if question := session.presenter.question(session.client.state):
        raise Refused(f"Answer this first: {question.prompt}")


def _own_piece_meant(session: Dialogue, words: Sequence[str], usage: str) -> tuple[str, Sequence[str]]:
    """Return the piece that is named or selected, and the words left. Refuse one that the player cannot move now."""
    _require_turn_and_no_question(session)
    name, rest = piece_meant(session, words, usage)
    if name not in session.client.own_pieces():
        raise Refused(f"{name.capitalize()} is not yours to move now.")
    return name, rest


def strike(session: Dialogue, words: Sequence[str]) -> None:
    """Answer `strike [NAME] TARGET`: walk up, attack, and step back out of reach if the game offers that.

    On the full screen, the attack key does the first two, and a second press of it steps back.
    """
    client, presenter = session.client, session.presenter
    if len(words) == 1 and session.selected and words[0] not in client.own_pieces():
        words = [session.selected, *words]  # Only the target was named.
    name, rest = _own_piece_meant(session, words, "strike NAME TARGET")

    def attack_key_option() -> Option:
        return presenter.shortcut(client.state, client.match.orders, name, ATTACK_KEY)

    def attack_then_step_back(attack: Option) -> Iterator[Command]:
        """Yield the attack's commands and, once they have been played, those of any step back that is on offer."""
        yield from attack.commands
        # If the attack key now needs no target, it stands for the step back.
        hints = presenter.hints(client.state, name) if client.state.piece(name) else ()
        may_step_back = any(hint.key == ATTACK_KEY and hint.at_once for hint in hints)
        if may_step_back and (step_back := attack_key_option().lazy_commands):
            yield from step_back()

    option = attack_key_option()
    if option.refusal or not option.then:  # There is no target to ask for.
        session.pick(option, rest)
        return
    question = option.then()
    if isinstance(question, MapQuestion) and (attack_on := question.anywhere):

        def with_step_back(square: Square) -> Option:
            """Return the option that attacks a square, extended to step back afterwards."""
            attack = attack_on(square)
            return evolve(attack, commands=(), lazy_commands=partial(attack_then_step_back, attack))

        question = evolve(question, anywhere=with_step_back)
    session.answer(question, rest)


def go(session: Dialogue, words: Sequence[str]) -> None:
    """Answer `go [NAME] [to] SQUARE [risky]` by opening the game's "go to" question and giving it the square."""
    client = session.client
    name, rest = _own_piece_meant(session, words, "go NAME SQUARE")
    option = session.presenter.go_to(client.state, client.match.orders, name)
    if option.refusal or not option.then:
        session.pick(option)
        return
    question = option.then()
    place = [word for word in rest if word not in ("to", "risky")]
    if "risky" in rest and isinstance(question, MapQuestion) and question.variant:
        question = question.variant.make()  # This is the same question, with paths that take risks.
    is_own_square = place and place[0] in (name, str(session.board.pieces[name]))
    if is_own_square:
        raise Refused(f"{name.capitalize()} is there already.")
    session.answer(question, place)


def orders(session: Dialogue, words: Sequence[str]) -> None:
    """Answer `orders [NAME] [CHOICE]`: open the menu of orders, and pick from it with any further words."""
    client = session.client
    _require_turn_and_no_question(session)
    if not (own := client.own_pieces()):
        raise Refused("Nobody can be given orders now.")
    if words and words[0] in own:
        session.select(words[0])
        words = words[1:]
    words = [part for word in words for part in word.split("-") if part]  # `fall-back` means `fall back`.
    leader = session.selected or session.board.by_urgency(own)[0]
    session.answer(session.game.orders.menu(client.state, client.match.orders, leader), words)


def follow(session: Dialogue, words: Sequence[str]) -> None:
    _require_turn_and_no_question(session)
    session.pick(session.game.orders.follow(session.client.state, session.client.match.orders), words)


def play_on(session: Dialogue, words: Sequence[str]) -> None:
    """Answer `continue`: start playing routine steps automatically, until there is something to decide."""
    if words:
        raise Invalid("write continue alone")
    _require_turn_and_no_question(session)
    session.confirm(session.game.orders.routine(session.client.state, session.client.match.orders).caution)
    session.play_on.start()


def undo(session: Dialogue, words: Sequence[str]) -> None:
    if words:
        raise Invalid("write undo alone; it takes back one line")
    session.require_turn()
    undone = session.client.undo(session.selected)
    session.console.say(f"Undone: {typed(undone) if 0 < len(undone) <= LONGEST_UNDO_TOLD else 'that order'}.")


def take_turn_back(session: Dialogue, words: Sequence[str]) -> None:
    """Answer `takeback [step|turn]`: once confirmed, rewind to the start of the last step or of its turn."""
    if list(words) not in ([], ["step"], ["turn"]):
        raise Invalid("write takeback for the last step, or takeback turn for its whole turn")
    client = session.client
    starts = step_starts(client.match)  # The last step's start comes first, and its turn's start last.
    start = starts[-1] if "turn" in words else starts[0]
    session.confirm(f"This goes back to {start}, with fresh dice. {what_rewinding_costs(client.match)}")
    client.room.request_to_rewind().ask(client, start)


def suggest(session: Dialogue, _: Sequence[str]) -> None:
    """Answer `suggest`: show the move that the computer would make, as a question that the player can accept."""
    session.require_turn()
    if not session.client.match.seat:
        session.say_what_is_wanted()
        return
    if session.client.hides_hand:
        raise Refused("A suggestion may name a card. Type hand first, to show yours.")
    try:
        session.ask(suggestion(session.client.match.copy(), threading.Event()))
    except BotFailed as failure:
        raise Refused(str(failure)) from None


def finish(session: Dialogue, words: Sequence[str]) -> None:
    """Answer `finish`: once confirmed, let the computer play the rest of the player's step."""
    if words:
        raise Invalid("write finish alone; the computer then plays the rest of your step")
    session.require_turn()
    if not session.client.match.seat:  # Between steps there is only the die to roll.
        session.pick(session.presenter.end_step(session.client.state))
        return
    session.confirm("The computer will finish this step, and its moves cannot be undone.")
    session.client.room.finish_step(session.client)


def resign(session: Dialogue, words: Sequence[str]) -> None:
    if len(words) > 1:
        raise Invalid("write resign, or resign SEAT")
    session.require_turn()
    session.confirm("Resigning cannot be undone.")
    session.client.resign(words[0] if words else None)


def ready(session: Dialogue, _: Sequence[str]) -> None:
    """Answer `ready`: give the screen to the next player at a handover, or else say what the game waits for."""
    if session.client.stage is Stage.HAND_OVER:
        session.client.take_screen()
    else:
        session.say_what_is_wanted()


def save(session: Dialogue, words: Sequence[str]) -> None:
    """Answer `save [NAME or PATH]`: write the autosave now, or save a copy under that name or at that path."""
    autosave, name = session.client.room.autosave, " ".join(words)
    assert autosave
    if not name:
        autosave.flush()
        session.console.say(autosave.warning or "The game is saved. To keep a copy, write save NAME.")
        return
    if has_folder(name):
        autosave.save_elsewhere(name)
    else:
        path, replace_question = named_saves.place_for(name)
        must_ask = path.stem not in session.saved_names
        if replace_question and must_ask and not session.console.agrees(replace_question):
            raise Refused("The older save of that name is kept. Choose another name.")
        named_saves.save(session.client.room, path)
        session.saved_names.add(path.stem)
    session.console.say(f"Saved as {autosave.copy}")


def leave(session: Dialogue, _: Sequence[str]) -> None:
    """Answer `quit` by raising `Ended`. If the game could not be saved, a player at a terminal is asked first."""
    console, warning = session.console, session.client.room.save_warning
    if warning and console.is_terminal and not console.agrees("The game is not saved. Quit all the same?"):
        raise Refused("To save it somewhere else, write save and the path of a folder.")
    raise Ended
