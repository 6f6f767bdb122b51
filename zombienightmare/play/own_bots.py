"""Running a bot that a user has written, so that nothing it does can lose the game or spoil the screen.

Only the command line names such a bot. Nothing that reads a game's files may import this module.
"""

import ctypes
import io
import os
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from contextlib import closing, contextmanager
from functools import cache
from inspect import isfunction
from pathlib import Path
from queue import SimpleQueue
from random import Random
from traceback import format_exception_only, walk_stack, walk_tb
from types import FrameType, ModuleType
from typing import Any, NamedTuple

from zombienightmare.core.errors import GameError, Invalid, Refused
from zombienightmare.core.match.match import Match
from zombienightmare.core.rules.commands import Command
from zombienightmare.core.words import printable, quoted, sentence, the_seat, unknown
from zombienightmare.files.document import cause_of

ANSWER_SECONDS = 30
# In one step, a bot may give `STEP_COMMANDS`, plus `PIECE_COMMANDS` for each piece, up to `MOST_COMMANDS`.
STEP_COMMANDS, PIECE_COMMANDS, MOST_COMMANDS = 200, 20, 1500
LONGEST_REPORT, MOST_PRINTED_LINES = 300, 20_000
STREAMS = ("stdin", "stdout", "stderr")


class _Fault(GameError):
    """A bot has failed. The message says where and how."""


class _Stuck(_Fault):
    """A bot would keep the game waiting for ever."""


class _Terminal(io.TextIOBase):
    """A bot's stand-in for stdin, stdout and stderr. Reads get nothing, and each printed line is passed to `hear`."""

    def __init__(self, hear: Callable[[str], None]) -> None:
        self._hear, self._partial_line = hear, ""

    def write(self, text: str) -> int:
        *lines, self._partial_line = (self._partial_line + text).split("\n")
        for line in filter(str.strip, lines):
            self._hear(line)
        return len(text)

    def close(self) -> None:
        """Pass on any last line that was printed without a newline."""
        self.write("\n")

    def readline(self, size: int = -1) -> str:  # type: ignore[override]
        return ""


class _BotThread(threading.Thread):
    """Runs users' bots, so that a stuck one can be abandoned. It is reused, since routes are cached per thread."""

    def __init__(self) -> None:
        super().__init__(name="bot", daemon=True)
        # A job is the code to run, the streams to give it, and the future that gets its result.
        self.jobs: SimpleQueue[tuple[Callable[[], Any], _Terminal, Future[Any]]] = SimpleQueue()
        self.start()

    def run(self) -> None:
        while True:
            work, self.terminal, result = self.jobs.get()
            try:
                with closing(self.terminal):
                    answer = work()
                result.set_result(answer)
            except BaseException as error:  # A call of `sys.exit` must end only the bot.
                result.set_exception(error)

    def interrupt(self) -> None:
        """Raise `SystemExit` in the thread. Otherwise a bot's endless loop would run on, and slow the game down."""
        thread_id = ctypes.c_ulong(self.ident or 0)
        ctypes.pythonapi.PyThreadState_SetAsyncExc(thread_id, ctypes.py_object(SystemExit))


@cache
def _bot_thread(process_id: int) -> _BotThread:
    """Return this process's bot thread. The id is the cache's key, since a fork inherits the cache but no thread."""
    return _BotThread()


class _Diverted:
    """Stands in for a standard stream. A bot's thread gets its own `_Terminal`, and other threads the real stream."""

    def __init__(self, stream: object) -> None:
        self.stream = stream

    def __getattr__(self, name: str) -> Any:
        thread = threading.current_thread()
        return getattr(thread.terminal if isinstance(thread, _BotThread) else self.stream, name)


@contextmanager
def _diverting_streams() -> Iterator[None]:
    """Divert the bots' standard streams. If the block raises, they stay diverted, as a bot may still be running."""
    diverted = {name: _Diverted(getattr(sys, name)) for name in STREAMS}
    vars(sys).update(diverted)
    yield
    for name, stream in diverted.items():
        if getattr(sys, name) is stream:  # The app puts back streams of its own as it ends.
            setattr(sys, name, stream.stream)


class BotFile(NamedTuple):
    """The Python file of a user's bot. It runs the bot's code with a time limit, and says where errors arose."""

    path: Path

    def where(self, frames: Iterator[tuple[FrameType, int]]) -> str:
        """Return a location such as `mine.py, line 3`, for the first stack frame in this file's folder."""
        for frame, line in frames:
            if (path := Path(frame.f_code.co_filename)).parent == self.path.parent:
                return f"{path.name}, line {line}"
        return self.path.name

    def run(self, work: Callable[[], Any], hear: Callable[[str], None]) -> Any:
        """Run `work` in the bot thread and return its result, or raise `_Fault`. `hear` gets each printed line."""
        result: Future[Any] = Future()
        thread = _bot_thread(os.getpid())
        # Each printed line is headed with the place in the bot's file that printed it.
        terminal = _Terminal(lambda line: hear(f"{self.where(walk_stack(sys._getframe()))}: {line}"))
        with _diverting_streams():
            thread.jobs.put((work, terminal, result))
            if not wait([result], ANSWER_SECONDS).done:
                stuck_frame = sys._current_frames()[thread.ident or 0]
                where = self.where(walk_stack(stuck_frame))
                thread.interrupt()
                _bot_thread.cache_clear()  # The next job gets a new thread.
                raise _Stuck(f"{where}: it gave no answer in {ANSWER_SECONDS} seconds")
        if error := result.exception():
            raise _Fault(self._describe(error))
        return result.result()

    def _describe(self, error: BaseException) -> str:
        """Describe an error from the bot in one line, which begins with its file and line number."""
        if isinstance(error, SyntaxError) and error.filename and error.lineno:
            return f"{Path(error.filename).name}, line {error.lineno}: SyntaxError: {error.msg}"
        where = self.where(reversed(list(walk_tb(error.__traceback__))))
        if isinstance(error, SystemExit):
            return f"{where}: it called sys.exit"
        words = format_exception_only(error)[0].removeprefix(f"{type(error).__module__}.")
        return f"{where}: {' '.join(words.split())}"


@cache
def _load(path: Path) -> tuple[ModuleType, list[str]]:
    """Run a bot's file, once in each process. Return it as a module, with what it printed."""
    try:
        source = path.read_bytes()
    except OSError as error:
        raise Invalid(printable(f"{path}: {cause_of(error)}")) from None
    module, printed = ModuleType(f"own_bot_{len(sys.modules)}"), list[str]()
    module.__file__ = str(path)
    sys.modules[module.__name__] = module
    sys.path.append(str(path.parent))  # It may import the modules beside it, but they never replace ours.
    BotFile(path).run(lambda: exec(compile(source, path, "exec"), vars(module)), printed.append)
    return module, printed


class FileBot:
    """A function in a user's file, seated for one game. It takes a match, and returns a command's text."""

    def __init__(self, name: str) -> None:
        """Load the bot that is named as in `mine.py:play`, or raise `GameError`."""
        path, _, function_name = name.rpartition(":")
        self._file = BotFile(Path(path).absolute())
        module, printed = _load(self._file.path)
        if not callable(function := vars(module).get(function_name)):
            functions_in_file = [key for key, value in vars(module).items() if isfunction(value)]
            cause = "there is no function in it"
            if functions_in_file:
                cause = str(unknown("function", function_name, functions_in_file))
            raise Invalid(printable(f"{path}: {cause}"))
        self._function = function
        self._printed, self._faults = deque(printed, MOST_PRINTED_LINES), list[str]()
        printed.clear()  # `_load` caches this list, and its lines must be shown only once.
        self._where = self._file.path.name  # Messages about the bot's answers begin with this.
        if isfunction(function):
            code = function.__code__
            self._where = f"{Path(code.co_filename).name}, line {code.co_firstlineno}"
        self._step: object = None  # This is the turn and the seat that the bot last played.
        self._commands_in_step = 0
        self._has_failed = self._is_stuck = False  # Failing lasts one step, and being stuck lasts the game.

    def take_reports(self) -> tuple[list[str], list[str]]:
        """Return the lines that the bot has printed, and its faults, since the last call."""
        printed, faults, self._faults = list(self._printed), self._faults, []
        self._printed.clear()
        return [printable(text[:LONGEST_REPORT]) for text in printed], faults

    def play(self, match: Match[Any]) -> Command | None:
        """Play the bot's next command, or return None if it has failed in this step or was ever stuck."""
        seat = match.seat or ""
        if (step := (match.turn, seat)) != self._step:
            self._step, self._commands_in_step, self._has_failed = step, 0, False
        if self._has_failed or self._is_stuck:
            return None
        try:
            return self._ask_and_play(match, seat)
        except _Fault as fault:
            self._has_failed, self._is_stuck = True, isinstance(fault, _Stuck)
            cause = printable(str(fault)[:LONGEST_REPORT]).rstrip(".")
            self._faults.append(f"{cause}. The computer finishes the {'game' if self._is_stuck else 'step'}.")
            return None

    def _ask_and_play(self, match: Match[Any], seat: str) -> Command:
        """Call the bot with a copy of the match as its seat sees it. Play and return its command, or raise `_Fault`."""
        self._commands_in_step += 1
        most = min(MOST_COMMANDS, STEP_COMMANDS + PIECE_COMMANDS * len(match.state.pieces()))
        if self._commands_in_step > most:
            raise _Stuck(f"{self._where}: it gave {most:,} commands without ending its step")
        # The copy's seed is derived from the match, so that a run can be repeated, but it does not reveal the dice.
        copy = match.copy(seed=Random(f"own {match.dice.seed} {len(match.log)}").getrandbits(62), seat=seat)
        # When the bot tries commands on the copy, automatic commands then play by themselves.
        copy.is_automatic = True
        answer = self._file.run(lambda: self._function(copy), self._printed.append)
        if not isinstance(answer, str):
            is_simple = type(answer) in (type(None), int, bool, float)
            shown = repr(answer) if is_simple else f"a {type(answer).__name__}"
            raise _Fault(f"{self._where}: it returned {shown}, and not the text of a command")
        try:
            command = match.game.grammar.parse_one(answer)
            if (owner := match.game.owner(match.state, command)) and owner != seat:
                raise Refused(f"That is for {the_seat(owner)} to decide.")
            match.play(command)
        except GameError as error:
            raise _Fault(f"{self._where}: it returned {quoted(answer)}. {sentence(str(error))}") from None
        return command
