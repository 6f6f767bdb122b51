"""The words that describe the game and change nothing in it."""

from collections.abc import Sequence
from itertools import groupby

from zombienightmare.core.board.grid import UPSTAIRS, Square
from zombienightmare.core.errors import Invalid, Refused
from zombienightmare.core.words import full_sentence, read_number, unknown
from zombienightmare.plain import actions, choices
from zombienightmare.plain.session import Dialogue
from zombienightmare.plain.wording import panel_text
from zombienightmare.play.client import Stage

EVENTS_REPEATED = 10


def piece_meant(session: Dialogue, words: Sequence[str], usage: str) -> tuple[str, Sequence[str]]:
    """Select the piece that the first word names, or else use the selected one. Return it and the remaining words."""
    if words and session.game.grammar.is_name(words[0]):
        session.board.locate(words[0])  # This refuses a piece that is not in play.
        session.select(words[0])
        return words[0], words[1:]
    if name := session.selected:
        return name, words
    raise Invalid(f"say whom you mean: write {usage}")


def _place_meant(session: Dialogue, words: Sequence[str], usage: str) -> Square:
    """Return the square that one word names or, with no word, the selected piece's square."""
    if len(words) > 1:
        raise Invalid(f"write {usage}")
    name_or_square = words[0] if words else piece_meant(session, (), usage)[0]
    return session.board.locate(name_or_square)


def look(session: Dialogue, words: Sequence[str]) -> None:
    """Answer `look`: describe the whole game, or the side, pieces or squares named, or search the map for the words."""
    board, say = session.board, session.console.say
    words = words[1:] if words[:1] == ["at"] else words
    if not words:
        say(session.narrator.heading(), board.roll_call("humans"), board.roll_call("zombies"))
        orders = session.client.match.orders if session.client.stage is Stage.MOVE else {}
        say(*map(panel_text, session.presenter.overview(board.state, orders)))
        session.say_what_is_wanted()
    elif words[0] == "around":
        around(session, words[1:])
    elif words in (["humans"], ["zombies"]):
        say(board.roll_call(words[0], most=len(board.pieces)))
    elif session.game.grammar.is_name(words[0]):
        for name in words:
            if not session.game.grammar.is_name(name):
                raise unknown("name", name, board.pieces)
            say(*board.piece(name))
            session.select(name)
            if name in session.client.own_pieces() and (order := session.client.match.orders.get(name)):
                say(f"Standing order: {session.game.orders.describe(board.state, order)}.")
    elif words[0][0].isdigit():
        say(*(f"{word}: {board.contents(board.locate(word))}" for word in words))
    else:
        selected_or_first = session.selected or next(iter(board.pieces), "")
        start = board.pieces.get(selected_or_first, Square(0, 0))
        say(*board.find(" ".join(words), start))


def around(session: Dialogue, words: Sequence[str]) -> None:
    session.console.say(*session.board.around(_place_meant(session, words, "around NAME or around SQUARE")))


def draw_map(session: Dialogue, words: Sequence[str]) -> None:
    if not words:
        session.console.say(*session.board.picture())
    elif words in (["up"], ["upstairs"]):
        session.console.say(*session.board.picture(UPSTAIRS))
    else:
        centre = _place_meant(session, words, "map, map up, map NAME or map SQUARE")
        session.console.say(*session.board.picture(centre.floor, centre))


def threats(session: Dialogue, _: Sequence[str]) -> None:
    session.console.say(*session.board.threats())


def inventory(session: Dialogue, words: Sequence[str]) -> None:
    """Answer `inventory [NAME]`: read out the belongings of the named piece, or else of every human."""
    board = session.board
    if words and not session.game.grammar.is_name(words[0]):
        raise unknown("name", words[0], board.pieces)
    for name in words[:1] or board.humans:
        session.console.say(f"{name.capitalize()}. {' '.join(board.belongings(name))}")


def hand(session: Dialogue, _: Sequence[str]) -> None:
    """Reveal the player's cards, and read out the overview panels, which list them."""
    client = session.client
    if client.stage is Stage.HAND_OVER:
        session.require_turn()  # No hand is shown until the next player has taken the screen.
    client.show_hand(True)
    orders = client.match.orders if client.stage is Stage.MOVE else {}
    session.console.say(*map(panel_text, session.presenter.overview(client.state, orders)))
    session.say_what_is_wanted()


def list_actions(session: Dialogue, words: Sequence[str]) -> None:
    """Answer `actions [NAME] [VERB]` with the commands that can be typed now."""
    client, say, grammar = session.client, session.console.say, session.game.grammar
    session.require_turn()
    name, verbs = session.selected, words
    if words and grammar.is_name(words[0]):
        name, verbs = piece_meant(session, words, "actions NAME")
    legal = actions.legal_by_verb(client, name) if name else {}
    if verbs or not words:  # Unless only a piece was named, add the commands that belong to no piece.
        legal |= actions.legal_by_verb(client, None)
    if verbs:
        if verbs[0] not in grammar.verbs:
            raise unknown("word", verbs[0], [*grammar.verbs, *grammar.names])
        if verbs[0] not in legal:  # Take the reason from the verb's entry in the piece's action menu.
            menu = session.presenter.actions(client.state, client.match.orders, name).options if name else ()
            reasons = (entry.refusal for entry in menu if entry.topic == verbs[0] and entry.refusal)
            raise Refused(next(reasons, "That cannot be done now."))
        say(*actions.describe(client, legal[verbs[0]], in_full=True))
        return
    say("You can type:" if legal else f"{(name or 'the player').capitalize()} can do nothing now.")
    for commands in legal.values():
        say(*actions.describe(client, commands))
    if not words:  # Point to another of the player's pieces that can act, if there is one.
        actors = (command.actor for command in session.game.legal_commands(client.state))
        if other := next((actor for actor in actors if actor != name and actor in client.own_pieces()), None):
            say(f"For a piece's commands, add its name, as in: actions {other}")


def list_choices(session: Dialogue, _: Sequence[str]) -> None:
    """Answer `choices`: read out the open question with all of its answers, or else say what the game waits for."""
    if question := session.question:
        session.console.say(*choices.read_out(question, session.board, in_full=True))
    else:
        session.say_what_is_wanted()


def log(session: Dialogue, words: Sequence[str]) -> None:
    count = max(1, read_number(words[0])) if words else EVENTS_REPEATED
    events = session.client.match.events[-count:]
    session.console.say(*session.narrator.retell(events) or ["Nothing has happened yet."])


def rules(session: Dialogue, words: Sequence[str]) -> None:
    """Answer `rules [WORDS]`: read out the passages that match the words, or with none, how to play and the topics."""
    say, articles = session.console.say, session.game.reference
    if not words:
        say(*session.presenter.primer, "Type rules and one of these topics, or any words.")
        for group, members in groupby(articles, key=lambda article: article.group):
            say(f"{group}: {', '.join(article.name for article in members)}.")
        return
    found = articles.ask(" ".join(words), session.client.match.setup.position.options)
    if not found.passages:
        raise Refused(found.note)
    say(found.note)
    for passage in found.passages:
        say(full_sentence(passage.title), *passage.read_aloud())
    topics = dict.fromkeys(passage.name for passage in found.passages)
    say(f"For more, type rules and one of these: {', '.join(topics)}.")
