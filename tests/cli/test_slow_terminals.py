"""A terminal or a pipe that is non-blocking, paused or gone loses no text and stops no game."""

import asyncio
import io
import os
import sys
import threading
from unittest.mock import Mock

import pytest

from tests.support.programs import PATIENCE
from tests.support.waiting import in_event_loop, in_real_time
from zombienightmare.cli.streams import Output, blocking_streams
from zombienightmare.files.settings import Settings
from zombienightmare.hosting import host_terminal
from zombienightmare.tui.owner_app import OwnerApp
from zombienightmare.tui.terminal.abilities import TerminalCapabilities

local_driver = pytest.importorskip("zombienightmare.tui.terminal.local_driver", reason="needs Unix")
MORE_THAN_FITS = "0123456789" * 200_000


def through_a_non_blocking_pipe(write):
    """Return all that comes out of a pipe, whose reader takes a little at a time."""
    reader, writer = os.pipe()
    os.set_blocking(writer, False)
    pieces = []
    thread = threading.Thread(target=lambda: pieces.extend(iter(lambda: os.read(reader, 512), b"")))
    thread.start()
    with os.fdopen(writer, "w") as stream:
        write(stream)
    thread.join()
    os.close(reader)
    return b"".join(pieces).decode()


@in_event_loop
async def test_a_frame_arrives_whole(monkeypatch):
    def write(stream):
        monkeypatch.setattr(local_driver, "OUTPUT", stream.fileno())
        output = local_driver._Output(Mock())
        output.write(MORE_THAN_FITS)
        output.finish()

    assert len(through_a_non_blocking_pipe(write)) == len(MORE_THAN_FITS)


@in_real_time
async def test_a_paused_terminal_holds_up_no_key_and_gets_a_new_frame_once_it_reads_again(monkeypatch):
    reader, writer = os.pipe()
    monkeypatch.setattr(local_driver, "OUTPUT", writer)
    app = Mock(is_stalled=False)
    local_driver._Output(app).write(MORE_THAN_FITS)
    assert (app.is_stalled, app.paint.called, os.get_blocking(writer)) == (True, False, True)
    with os.fdopen(reader) as stream, os.fdopen(writer, "w"):
        assert await asyncio.to_thread(stream.read, len(MORE_THAN_FITS)) == MORE_THAN_FITS
    assert (app.is_stalled, app.paint.call_count) == (False, 1)


def test_printed_text_arrives_whole():
    def write(stream):
        print(MORE_THAN_FITS, end="", file=Output(stream), flush=True)

    assert len(through_a_non_blocking_pipe(write)) == len(MORE_THAN_FITS)


def test_input_is_waited_for_and_the_stream_is_left_as_it_was_found(monkeypatch):
    reader, writer = os.pipe()
    os.set_blocking(reader, False)
    with os.fdopen(reader) as stream, os.fdopen(writer, "w"):
        monkeypatch.setattr(sys, "stdin", stream)
        with blocking_streams():
            assert os.get_blocking(reader)
        assert not os.get_blocking(reader)


@in_event_loop
async def test_nothing_to_read_just_now_is_not_a_closed_terminal(monkeypatch):
    reader, writer = os.pipe()
    os.set_blocking(reader, False)
    monkeypatch.setattr(local_driver, "INPUT", reader)
    driver = local_driver.LocalDriver(
        app := OwnerApp(Settings(), TerminalCapabilities(), OwnerApp.show_title)
    )
    driver._read()
    assert app.return_code is None
    os.close(writer)
    driver._read()
    os.close(reader)
    assert app.return_code == 0


@in_event_loop
async def test_a_terminal_that_has_gone_before_the_start_is_no_crash(monkeypatch):
    with open(os.devnull) as no_terminal:  # noqa: PTH123
        monkeypatch.setattr(local_driver, "OUTPUT", no_terminal.fileno())
        app = OwnerApp(Settings(), TerminalCapabilities(), OwnerApp.show_title, local_driver.LocalDriver)
        await app.run_async()
    assert (app.return_code, app.exit_message) == (0, "")


def test_a_host_whose_output_stays_paused_keeps_only_so_many_lines(monkeypatch):
    monkeypatch.setattr(host_terminal, "MOST_LINES_WAITING", 2)
    is_writing, resumed = threading.Event(), threading.Event()

    class Paused(io.StringIO):
        def write(self, text):
            is_writing.set()
            resumed.wait(PATIENCE)
            return super().write(text)

    printer, stream = host_terminal.Printer(), Paused()
    for letter in "abcdef":
        printer.add(stream, letter)
        is_writing.wait(PATIENCE)
    resumed.set()
    assert (printer.finish(PATIENCE), stream.getvalue()) == (True, f"abc{host_terminal.LINES_LEFT_OUT}")
