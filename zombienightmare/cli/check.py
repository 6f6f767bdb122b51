"""The `check` command, which verifies files and prints a line for each."""

from argparse import Namespace
from collections.abc import Callable
from pathlib import Path

from zombienightmare.core.rules.dice import Dice
from zombienightmare.core.scenes.script import Unmet
from zombienightmare.core.words import printable, unknown
from zombienightmare.files.campaigns import read_campaign
from zombienightmare.files.crashes import check_crash
from zombienightmare.files.document import BadFile, Document
from zombienightmare.files.mail import read_turn
from zombienightmare.files.maps import Map, known_maps, read_map
from zombienightmare.files.record import read_result
from zombienightmare.files.saves import read_save
from zombienightmare.files.scenes import own_scene, read_scene
from zombienightmare.files.settings import read_settings
from zombienightmare.hosting.owners import read_owners

EXIT_OK, EXIT_FAILED, EXIT_UNREADABLE = 0, 1, 2

# Each kind of file has a function that reads it, and raises an error if it is faulty.
CHECKS: dict[str, Callable[[Document], object]] = {
    "scene": lambda document: read_scene(document).check(),
    "map": read_map,
    "save": read_save,
    "turn": read_turn,
    "campaign": read_campaign,
    "crash": check_crash,
    "result": read_result,
    "settings": read_settings,
    "seats": lambda document: read_owners(document.path),
}


def check(arguments: Namespace) -> int:
    """Check every file, and return the worst of their exit statuses."""
    return max([_check_file(_file_meant(path)) for path in arguments.files])


def _file_meant(path: Path) -> Path:
    """Return the path if it is a file. Otherwise, look for a scene of the player's or a map with that name."""
    named = own_scene(str(path)) or known_maps().get(str(path).lower())
    return named if named and not path.is_file() else path


def _check_file(path: Path) -> int:
    """Check one file according to its kind, print `ok` or `FAIL` for it, and return an exit status."""
    try:
        document = Document.read(path)
        if document.kind not in CHECKS:
            raise BadFile(path, str(unknown("kind", document.kind, CHECKS)))
        checked = CHECKS[document.kind](document)
    except BadFile as error:
        print(f"FAIL {error}")
        return EXIT_UNREADABLE
    except Unmet as failure:
        print(printable(f"FAIL {path}: {failure}"))
        return EXIT_FAILED
    print(printable(f"ok {path}"))
    if isinstance(checked, Map):
        state = checked.game.begin(checked.position, Dice(0), fresh=True).state
        for warning in checked.game.map_warnings(state):
            print(printable(f"  warning: {warning}"))
    return EXIT_OK
