"""Put what a game shows and offers into lines of text that hold no Python name."""

from itertools import islice

from zombienightmare.core.grid import DIRECTIONS
from zombienightmare.core.view import Cell

SHORTCUT_KEYS = {"f": "attack", "s": "search", "g": "take", "w": "equip", ".": "wait"}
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
    for floor in sorted({square.floor for square in presenter.pieces(state).values()} or {0}):
        rows = ["".join(cell.ascii for cell in row).rstrip() for row in presenter.board(state, floor)]
        margin = min(len(row) - len(row.lstrip()) for row in rows if row)
        yield from (f"|{row[margin:]}" for row in rows if row)


def summarise_option(option, *, with_key=True):
    parts = [f"({option.key})" if option.key and with_key else "", option.label]
    if option.square:
        parts.append(f"@{option.square}")
    if option.refusal:
        parts.append(f"-- {option.refusal}")
        return " ".join(filter(None, parts))
    if option.commands:
        parts.append(f"= {'; '.join(map(str, option.commands))}")
    if option.plan:
        parts.append("= ...")
    parts += [f"<{note}>" for note in (option.aside, *option.notes) if note]
    if option.marks:
        parts.append(f"<{len(option.marks)} marked>")
    if option.warning:
        parts.append(f"!! {option.warning}")
    if option.turned:
        parts.append(f"or r: {option.turned().label}")
    return " ".join(filter(None, parts))


def describe_option(option, depth=1, *, lead="", with_key=True):
    """Describe an option and, as deep as `depth`, the questions that it leads to."""
    yield lead + summarise_option(option, with_key=with_key)
    if option.then and depth and not option.refusal:
        yield from indented(describe_question(option.then(), depth - 1, MOST_ANSWERS))


def describe_question(question, depth=1, most=None):
    on_map, is_offer = question.on_map, question.in_passing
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
    if question.riskier:
        yield f"or !: {question.riskier().prompt}"


def describe_piece(game, state, name):
    presenter, planner = game.presenter, game.planner
    yield describe_panel(presenter.piece_panel(state, name))
    yield describe_panel(presenter.square_panel(state, presenter.pieces(state)[name]))
    keys = {verb: key for key, verb in SHORTCUT_KEYS.items()}
    hints = [
        f"{keys.get(verb, 'enter')} {words}" for verb, words in presenter.suggestions(state, name).items()
    ]
    yield f"hints: {', '.join(hints) or 'none'}"
    yield from describe_question(presenter.actions(state, name))
    for key, verb in SHORTCUT_KEYS.items():
        yield from describe_option(presenter.shortcut(state, name, verb), 0, lead=f"key {key}: ")
    for direction in DIRECTIONS:
        yield from describe_option(presenter.step(state, name, direction), lead=f"{direction}: ")
    yield from describe_option(planner.go_to(state, {}, name))
    yield from describe_question(planner.side_orders(state, {}, name), 0)
    yield from describe_option(planner.follow(state, {}))
    overlays = [planner.overlay(state, name, which) for which in planner.overlays]
    yield f"overlays: {'; '.join(f'{overlay.title} ({len(overlay.marks)})' for overlay in overlays)}"


def describe_moment(game, state, name, *, with_board=True):
    """Describe the screen of the player to move, with the named piece selected."""
    presenter = game.presenter
    yield f"{presenter.banner(state).text}: {game.summary(state)}"
    if with_board:
        yield from describe_board(presenter, state)
    yield from map(describe_panel, [presenter.step_panel(state), *presenter.overview(state)])
    yield f"ready: {' '.join(presenter.ready(state)) or presenter.lull(state)}"
    yield from describe_option(presenter.end_step(state), lead="end the step: ")
    if name in presenter.pieces(state):
        yield from describe_piece(game, state, name)
