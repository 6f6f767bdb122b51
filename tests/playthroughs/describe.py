"""Put what a game shows and offers into lines of text that hold no Python name."""

from itertools import islice

from zombienightmare.core.board.grid import DIRECTIONS
from zombienightmare.core.state import piece_squares
from zombienightmare.core.view.questions import MapQuestion, Offer, Target
from zombienightmare.core.view.text import Cell

SHORTCUT_KEYS = "fsgw."
MOST_ANSWERS = 4  # of a question that an option leads to


def indented(lines):
    return [f"  {line}" for line in lines]


def text_of(line):
    return "".join(part.ascii if isinstance(part, Cell) else part.text for part in line).strip()


def describe_panel(panel):
    title = f"{panel.title} {panel.aside.text}".strip()
    return f"[{title}] {' / '.join(filter(None, map(text_of, panel.lines)))}"


def describe_board(presenter, state):
    """Draw each floor that has a piece on it, without its blank margins."""
    for floor in sorted({square.floor for square in piece_squares(state).values()} or {0}):
        rows = ["".join(cell.ascii for cell in row).rstrip() for row in presenter.board(state, floor)]
        margin = min(len(row) - len(row.lstrip()) for row in rows if row)
        yield from (f"|{row[margin:]}" for row in rows if row)


def summarise_option(option, *, with_key=True):
    parts = [f"({option.key})" if option.key and with_key else "", option.label]
    if isinstance(option, Target):
        parts.append(f"@{option.square}")
    if option.refusal:
        parts.append(f"-- {option.refusal}")
        return " ".join(filter(None, parts))
    if option.commands:
        parts.append(f"= {'; '.join(map(str, option.commands))}")
    if option.lazy_commands:
        parts.append("= ...")
    parts += [f"<{note}>" for note in (option.aside, *option.notes) if note]
    if option.marks:
        parts.append(f"<{len(option.marks)} marked>")
    if option.caution:
        parts.append(f"!! {option.caution}")
    if isinstance(option, Target) and option.variant:
        parts.append(f"or {option.variant.shortcut.key}: {option.variant.make().label}")
    return " ".join(filter(None, parts))


def describe_option(option, depth=1, *, lead="", with_key=True):
    """Describe an option and, as deep as `depth`, the questions that it leads to."""
    yield lead + summarise_option(option, with_key=with_key)
    if option.then and depth and not option.refusal:
        yield from indented(describe_question(option.then(), depth - 1, MOST_ANSWERS))


def describe_question(question, depth=1, most=None):
    on_map, is_offer = isinstance(question, MapQuestion), isinstance(question, Offer)
    form = "on the map" if on_map else "an offer" if is_offer else question.title
    yield f"? {question.prompt} ({form}, {len(question.options)} to choose from)"
    for option in islice(question.options, most):
        yield from indented(describe_option(option, depth, with_key=not is_offer))
    if question.enough:
        yield f"  or stop: {summarise_option(question.enough)}"
    if on_map and question.options:
        yield from indented(describe_cursor(question))


def describe_cursor(question):
    first = question.options[0].square
    if question.start:
        yield f"the cursor starts at {question.start}"
    if question.anywhere:
        answer = question.anywhere(first)
        yield f"on {first}: {summarise_option(answer).replace(f'@{first}', '').strip()}"
    elif question.why_not and (beside := first.shifted(0, 1)) not in (it.square for it in question.options):
        yield f"on {beside}: {question.why_not(beside)}"
    if question.variant:
        yield f"or {question.variant.shortcut.key}: {question.variant.make().prompt}"


def describe_piece(game, state, name):
    presenter = game.presenter
    yield describe_panel(presenter.piece_panel(state, name))
    yield describe_panel(presenter.square_panel(state, piece_squares(state)[name]))
    hints = [f"{hint.key} {hint.label}" for hint in presenter.hints(state, name)]
    yield f"hints: {', '.join(hints) or 'none'}"
    yield from describe_question(presenter.actions(state, {}, name))
    for key in SHORTCUT_KEYS:
        yield from describe_option(presenter.shortcut(state, {}, name, key), 0, lead=f"key {key}: ")
    for direction in DIRECTIONS:
        yield from describe_option(presenter.move(state, name, direction), lead=f"{direction}: ")
    yield from describe_option(presenter.go_to(state, {}, name))
    yield from describe_question(game.orders.menu(state, {}, name), 0)
    yield from describe_option(game.orders.follow(state, {}))
    overlays = [presenter.overlay(state, name, which) for which in presenter.overlays]
    yield f"overlays: {'; '.join(f'{overlay.title} ({len(overlay.marks)})' for overlay in overlays)}"


def describe_moment(game, state, name, *, with_board=True):
    """Describe the screen of the player to move, with the named piece selected."""
    presenter = game.presenter
    yield f"{presenter.banner(state).text}: {game.summary(state)}"
    if with_board:
        yield from describe_board(presenter, state)
    yield from map(describe_panel, [presenter.step_panel(state), *presenter.overview(state, {})])
    yield f"ready: {' '.join(presenter.ready(state)) or presenter.all_moved_text(state)}"
    yield from describe_option(presenter.end_step(state), lead="end the step: ")
    if name in piece_squares(state):
        yield from describe_piece(game, state, name)
