"""The `record` command, which prints what the Record screen shows, in plain sentences."""

import sys
from argparse import Namespace

from zombienightmare.core.words import counted, printable
from zombienightmare.files import folders
from zombienightmare.files.dates import today
from zombienightmare.files.record import GAME_FILE, read_record
from zombienightmare.play import standings

LATEST_LISTED = 10


def record(arguments: Namespace) -> int:
    entries, faults = read_record()
    lines = [f"The record holds {counted(len(entries), 'game')}.", str(standings.streak(entries, today()))]
    lines += map(str, standings.rivalries(entries))
    for (game_name, side, against), counts in standings.results(entries).items():
        tally = ", ".join(f"{verdict} {counts[verdict]}" for verdict in standings.VERDICTS)
        lines.append(f"{game_name}, as {side} against {against}: {tally}.")
    if entries:
        lines.append(
            f"The latest games, each with its folder in {folders.record()}. Its replay is {GAME_FILE}."
        )
    for entry in entries[:LATEST_LISTED]:
        game_name, result, folder = entry.game_name, entry.result, entry.folder
        remark = {"practice": ", as practice", "assisted": ", assisted"}.get(result.label, "")
        lines.append(f"{game_name}{remark}, {standings.who_played(result)}: {result.headline}. {folder.name}")
    print("\n".join(map(printable, lines)))
    for fault in faults:
        print(f"zombienightmare: a game is left out: {fault}", file=sys.stderr)
    return 0
