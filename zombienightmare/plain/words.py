"""The words that plain text adds to a game's commands, and the choice of what a line means."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from zombienightmare.core.errors import Invalid
from zombienightmare.core.words import unknown
from zombienightmare.plain import choices, looking, playing
from zombienightmare.plain.session import Dialogue


class Word(NamedTuple):
    """A plain-text command such as `look`: the function that runs it, and its line in the help."""

    run: Callable[[Dialogue, Sequence[str]], None]
    about: str


def _help(session: Dialogue, words: Sequence[str]) -> None:
    """Answer `help [WORD]`: list the plain-text commands, or explain one command, verb or rule."""
    say, verbs = session.console.say, session.game.grammar.verbs
    if not words:
        say(
            "Type one command on a line. A piece's command starts with its name, which you may leave out"
            " to go on with the same piece. A square is a column and a row, such as 3,4, counted from 0,0"
            " in the north-west. The directions are n, ne, e, se, s, sw, w and nw.",
            # A word that is also one of the game's verbs means that verb, so it is left out, except for `help`.
            *(word.about for name, word in WORDS.items() if name == "help" or name not in verbs),
        )
    elif words[0] == "commands":
        say(f"This game's commands: {'; '.join(kind.usage() for kind in verbs.values())}.")
    elif words[0] in verbs:
        say(f"Write: {verbs[words[0]].usage()}")
        looking.rules(session, words)
    elif words[0] in WORDS:
        say(WORDS[words[0]].about)
    else:
        looking.rules(session, words)


WORDS = {
    "look": Word(
        looking.look,
        "look: the situation. Add a name, a square, humans or zombies, or a thing to find, such as door.",
    ),
    "around": Word(looking.around, "around NAME or SQUARE: the eight squares next to it."),
    "map": Word(looking.draw_map, "map: a drawing of the board. Add up, or a name or square for a close-up."),
    "actions": Word(
        looking.list_actions,
        "actions NAME: what a piece can do now, with the odds. Add a verb for all of its uses.",
    ),
    "threats": Word(looking.threats, "threats: whom the zombies can reach, and the nearest to each human."),
    "inventory": Word(looking.inventory, "inventory: what everyone carries. Add a name for one of them."),
    "hand": Word(looking.hand, "hand: your cards, even while rivals watch."),
    "go": Word(
        playing.go,
        "go NAME SQUARE: walk there. Leave out the square for a list, or add risky to allow risks.",
    ),
    "strike": Word(
        playing.strike,
        "strike NAME TARGET: walk up, attack, and step back. Leave out the target for a list, with the odds.",
    ),
    "orders": Word(
        playing.orders, "orders: the orders for the side, and jobs. Add a number or a word of one to give it."
    ),
    "follow": Word(playing.follow, "follow: everyone who has a standing order or a job carries it out."),
    "continue": Word(
        playing.play_on,
        "continue: follow orders and end the step, turn after turn, until there is something to decide.",
    ),
    "choices": Word(looking.list_choices, "choices: the question at hand, with all of its answers."),
    "undo": Word(playing.undo, "undo: take back the last line, unless dice were rolled."),
    "takeback": Word(
        playing.take_turn_back,
        "takeback: go back to the start of the last step, with fresh dice. Add turn for its whole turn.",
    ),
    "suggest": Word(playing.suggest, "suggest: what the computer would do next."),
    "finish": Word(playing.finish, "finish: let the computer play the rest of your step."),
    "resign": Word(playing.resign, "resign: give the game up. Add a seat if you play several."),
    "ready": Word(playing.ready, "ready: take your turn after a handover."),
    "log": Word(looking.log, "log: the latest events again. Add a number for more."),
    "rules": Word(looking.rules, "rules: how to play. Add words to look a rule up."),
    "save": Word(
        playing.save, "save NAME: keep a copy under a name. The game also saves itself after every line."
    ),
    "quit": Word(playing.leave, "quit: save and leave."),
    "help": Word(_help, "help commands: this game's own commands. Type help and a verb for its rule."),
}
SYNONYMS = {"exit": "quit", "?": "help", "l": "look", "i": "inventory", "find": "look"}
# A piece's name may come before one of these words, as in `jack look`.
ABOUT_A_PIECE = ("look", "around", "map", "actions", "inventory", "go", "strike", "orders")


def obey(session: Dialogue, line: str) -> None:
    """Carry out a typed line as a game's command, one of `WORDS` or an answer, in that order, or raise `GameError`."""
    if not line or line.startswith("#"):
        return
    grammar = session.game.grammar
    text = re.sub(r"(?<=\d), (?=\d|up\b)", ",", line.lower())  # A square typed as `3, 4` becomes `3,4`.
    first, *rest = text.split()
    first = SYNONYMS.get(first, first)
    if grammar.is_name(first) and rest and rest[0] in ABOUT_A_PIECE and rest[0] not in grammar.verbs:
        first, rest = rest[0], [first, *rest[1:]]  # `jack look` becomes `look jack`.
    # In Safe House `help` is a verb too, which is meant if a name follows it.
    is_verb = first in grammar.verbs and (first != "help" or any(map(grammar.is_name, rest)))
    question = session.question
    if is_verb or (grammar.is_name(first) and rest):
        session.play_typed(text)
    elif first in WORDS:
        # A save's name keeps its capitals.
        WORDS[first].run(session, line.split()[1:] if first == "save" else rest)
    elif question and choices.is_answer(question, first, session.board):
        session.answer(question, [first, *rest])
    elif grammar.is_name(first):
        looking.look(session, [first])
    elif first[0].isdigit() or first in ("y", "yes", "no"):
        raise Invalid("no question is waiting for that answer; type look to hear what is wanted")
    else:
        raise unknown("word", first, [*WORDS, *grammar.verbs, *grammar.names])
