"""Reading a question out as a numbered list, and finding the option that an answer means."""

from collections.abc import Iterator, Sequence

from zombienightmare.core.board.grid import SQUARE_TEXT
from zombienightmare.core.errors import Invalid, Refused
from zombienightmare.core.view.questions import MapQuestion, Option, Question, Target
from zombienightmare.core.words import counted, listed, quoted, read_number, words_in
from zombienightmare.plain.board import BoardReader
from zombienightmare.plain.wording import MOST_NAMED, sentences, typed

MOST_COMMANDS_SHOWN = 3  # An option that stands for more, such as a swarm, is picked by its number.


def _options(question: Question) -> list[Option]:
    """Return a question's options in the order in which they are numbered."""
    stop_early = [question.enough] if question.enough else []
    plain_text_only = question.in_words if isinstance(question, MapQuestion) else ()
    return [*stop_early, *question.options, *plain_text_only]


def _takes_squares(question: Question) -> bool:
    return isinstance(question, MapQuestion) or question.anywhere is not None


def _filled_in(question: Question, option: Option) -> Option:
    """Return an option complete with its commands and odds.

    If a question accepts any square, its listed targets are only squares, and `anywhere` builds the full option.
    """
    if question.anywhere and isinstance(option, Target):
        return question.anywhere(option.square).at(option.square)
    return option


def option_text(option: Option, board: BoardReader) -> str:
    """Word an option with its place, its odds, any warning, and the command that does the same."""
    label = option.label
    if isinstance(option, Target) and label != str(option.square):
        label = label or next((name for name, at in board.pieces.items() if at == option.square), "")
        label = f"{label} at {option.square}" if label else str(option.square)
    if option.refusal:
        return sentences([label, f"Not now: {option.refusal}"])
    # The aside is a short figure such as `50%`. It is left out if a note repeats it.
    aside = "" if any(option.aside in note for note in option.notes) else option.aside
    text = sentences([label, aside, *option.notes, f"Warning: {option.warning}" if option.warning else ""])
    shows_commands = 0 < len(option.commands) <= MOST_COMMANDS_SHOWN
    return f"{text} Command: {typed(option.commands)}" if shows_commands else text


def read_out(question: Question, board: BoardReader, *, in_full: bool = False) -> Iterator[str]:
    """Yield a question and its numbered answers. A long list is cut short unless it is wanted `in_full`."""
    options = _options(question)
    shown = options if in_full or len(options) <= MOST_NAMED + 1 else options[:MOST_NAMED]
    yield f"{question.prompt} Type a number{', or a square' if _takes_squares(question) else ''}."
    for number, option in enumerate(shown, start=1):
        yield f"{number}. {option_text(_filled_in(question, option), board)}"
    if len(shown) < len(options):
        yield f"Type choices for {len(options) - len(shown)} more."


def is_answer(question: Question, word: str, board: BoardReader) -> bool:
    """Return whether a word could answer a question: a number, a word of a label, or a place if it takes one."""
    if _takes_squares(question) and (word in board.pieces or SQUARE_TEXT.fullmatch(word)):
        return True
    return word.isdigit() or any(word in words_in(option.label) for option in _options(question))


def choose(question: Question, words: Sequence[str], board: BoardReader) -> tuple[Option, Sequence[str]]:
    """Return the option that the first words mean, and the words that are left.

    An answer is a number, a square or a piece on the map, or words of an option's label.
    """
    first, rest = words[0], words[1:]
    is_place = board.game.grammar.is_name(first) or "," in first
    if is_place and question.anywhere:  # `anywhere` builds the option for any square, listed or not.
        return question.anywhere(board.locate(first)), rest
    if is_place and isinstance(question, MapQuestion):
        square = board.locate(first)
        if target := next((target for target in question.options if target.square == square), None):
            return target, rest
        raise Refused(question.why_not(square) if question.why_not else "That is not one of the choices.")
    options = [_filled_in(question, option) for option in _options(question)]
    if first.isdigit():
        if not 1 <= (number := read_number(first)) <= len(options):
            raise Invalid(f"there is no number {number} among the {counted(len(options), 'choice')}")
        return options[number - 1], rest
    # Narrow the options down word by word, for as long as some label has the word.
    words_used = 0
    for word in words:
        if not (fitting := [option for option in options if word in words_in(option.label)]):
            break
        options, words_used = fitting, words_used + 1
    if not words_used:
        raise Invalid(f"{quoted(first)} is not one of the choices")
    exact_matches = [option for option in options if words_in(option.label) == [*words[:words_used]]]
    options = exact_matches or options
    if len(options) > 1:
        labels = [quoted(option.label) for option in options[:MOST_NAMED]]
        raise Invalid(f"that could mean {listed(labels, 'or')}; type more of it, or its number")
    return options[0], words[words_used:]
