"""The entry of the game's menu that takes a turn back, and the questions that it asks."""

from functools import partial

from zombienightmare.core.errors import Refused
from zombienightmare.core.match.rewinding import step_starts, what_rewinding_costs, why_never_rewind
from zombienightmare.core.view.questions import Option
from zombienightmare.play.client import Client
from zombienightmare.tui.screens.dialogs import ChoiceDialog
from zombienightmare.tui.screens.match import MatchScreen
from zombienightmare.tui.screens.seat_menu import Choice


def rewind_entries(screen: MatchScreen, client: Client) -> list[Choice]:
    """Return the menu's one entry for taking a turn back, or no entry if the game or this client may not."""
    request = client.room.request_to_rewind()
    if why_never_rewind(client.match) or not request.has_say(client):
        return []
    option = Option("Answer: take a turn back?" if request.start else "Take a turn back", key="u")
    return [(option, partial(screen.run_telling_errors, partial(_ask, screen, client)))]


def _ask(screen: MatchScreen, client: Client) -> None:
    """Ask how far to go back or, if there is a request already, for an answer to it."""
    request, cost = client.room.request_to_rewind(), what_rewinding_costs(client.match)
    if reason := request.why_not(client):
        raise Refused(reason)
    choices: list[Choice]
    if start := request.start:  # Somebody has asked to go back to this moment.
        asker = request.agreed[0]
        question = f"{asker.title} asks to go back to {start}, with fresh dice."
        refuse_label = "Withdraw the request" if client is asker else "Refuse"
        refuse = (Option(refuse_label, key="n"), partial(request.refuse, client))
        agree = (Option("Agree", key="y", notes=[cost]), partial(request.agree, client, start))
        choices = [refuse] if client in request.agreed else [agree, refuse]
    else:
        question = f"Take a turn back, with fresh dice? {cost}"
        keys = "s", "t"  # These go to the start of the last step, and to that of its turn.
        choices = [
            (Option(f"Back to {start}", key=key), partial(request.ask, client, start))
            for key, start in zip(keys, step_starts(client.match), strict=False)
        ]
    guarded = [(option, partial(screen.run_telling_errors, act)) for option, act in choices]
    stay = Option("Not now" if request.start else "Play on", key="p")
    screen.app.open(ChoiceDialog(question, [(stay, None), *guarded]))
