"""The command line. Each subcommand's code is imported only when it runs."""

import gc
import sys
from collections.abc import Sequence
from contextlib import redirect_stderr, redirect_stdout
from importlib import import_module

from zombienightmare.cli.parser import make_parser
from zombienightmare.cli.streams import Output, blocking_streams, open_closed_streams
from zombienightmare.core.errors import GameError


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command that the arguments name, and return its exit status."""
    open_closed_streams()
    with (
        blocking_streams(),
        redirect_stdout(Output(sys.stdout)) as output,
        redirect_stderr(Output(sys.stderr)),
    ):
        try:
            return _final_status(_run(argv), output)
        except SystemExit as ending:  # This is how argparse ends after its help or a usage error.
            raise SystemExit(_final_status(int(ending.code or 0), output)) from None


def _final_status(status: int, output: Output) -> int:
    """Flush the output, and report any failure to write it. Return `status`, or 2 if only the output failed."""
    output.flush()
    if output.failure:
        cause = str(output.failure.strerror).lower()
        print(f"zombienightmare: the output cannot be written: {cause}", file=sys.stderr)
    sys.stderr.flush()
    return status or (2 if output.failure else 0)


def _run(argv: Sequence[str] | None) -> int:
    """Import and run a subcommand. A `GameError` is reported as a message, with status 2."""
    words = sys.argv[1:] if argv is None else argv
    first_word = words[0] if words else ""
    arguments = make_parser(first_word).parse_args(words)
    if arguments.run.startswith("play:"):  # `run` is the subcommand's `module:function`.
        gc.disable()  # Starting up makes no garbage, and looking for some costs a tenth of the time.
    module, _, function = arguments.run.partition(":")
    try:
        status: int = getattr(import_module(f"zombienightmare.cli.{module}"), function)(arguments)
        return status
    except GameError as error:
        print(f"zombienightmare: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130  # A shell gives this status to a program that Ctrl+C has stopped.
    finally:
        gc.enable()
