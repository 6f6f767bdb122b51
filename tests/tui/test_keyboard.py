"""A terminal's bytes, split into keys, pastes and clicks."""

from random import Random

import pytest
from textual import events

from zombienightmare.tui.key_rhythm import KeyRhythm
from zombienightmare.tui.terminal.keyboard import Keyboard, key_name

PAUSE = None  # Nothing comes for as long as the reader is willing to wait.


def read(*chunks):
    keyboard, found = Keyboard(), []
    for chunk in chunks:
        found += (
            keyboard.time_out() if chunk is PAUSE else keyboard.feed(chunk.encode(errors="surrogateescape"))
        )
    return [describe(event) for event in found]


def describe(event):
    if isinstance(event, events.Key):
        return key_name(event)
    return f"paste {event.text}" if isinstance(event, events.Paste) else type(event).__name__


@pytest.mark.parametrize(
    ("sent", "name"),
    [
        *((key, key) for key in "bfk19=-?éP]X_O["),
        *[("\r", "enter"), (" ", "space"), ("\t", "tab"), ("\x7f", "backspace"), ("\x03", "ctrl+c")],
        *[("\x1b", "escape"), ("\x1b[A", "up")],
    ],
)
def test_esc_and_any_key_in_one_write_are_two_keys(sent, name):
    assert read(f"\x1b{sent}", PAUSE) == ["escape", name]


@pytest.mark.parametrize(
    "sequence",
    [
        "\x1b[99;123~",
        "\x1b[56~",
        "\x1b[?62;1;4c",
        "\x1b[>41;354;0c",
        "\x1b[?2048;2$y",
        "\x1b[48;30;100;600;800t",
        "\x1b]11;rgb:1111/2222/3333\x07",
        "\x1bP1$r0;38m\x1b\\",
        "\x1b_Gi=31;OK\x1b\\",
        "\x1b[I",
        "\x1b[M 12",
        "\x1b[M \udcf0\udcf1",
        "\x1b[57441;2u",  # This is Shift alone, in the newer keyboard protocol.
        "\x1b[107;1:3u",
        "\x1b[99999999999u",
    ],
)
def test_what_is_no_key_is_dropped_whole_wherever_it_is_split(sequence):
    for cut in range(len(sequence) + 1):
        assert read("j" + sequence[:cut], sequence[cut:] + "k") == ["j", "k"]


def test_the_rest_of_a_sequence_whose_esc_came_alone_does_nothing():
    assert read("\x1b", PAUSE, "[6", "~k") == ["escape", "k"]
    assert read("\x1b[1;", PAUSE, "k") == ["k"]
    assert read("\x1b", PAUSE, "[", PAUSE, "k") == ["escape", "[", "k"]


@pytest.mark.parametrize(
    ("sent", "names"),
    [
        ("1234567890.\r", "1 2 3 4 5 6 7 8 9 0 . enter"),
        ("\x1bOq\x1bOu\x1bOy\x1bOp\x1bOn\x1bOM", "1 5 9 0 . enter"),
        ("\x1b[F\x1b[E\x1b[5~\x1b[H\x1b[6~\x1b[2~\x1b[3~", "end 5 pageup home pagedown insert delete"),
        ("\x1b[4~\x1b[G\x1bOE\x1b[1~\x1b[7~\x1b[8~", "end 5 5 home home end"),
    ],
)
def test_the_keypad_works_with_num_lock_on_or_off(sent, names):
    assert read(sent) == names.split()


def test_a_paste_is_text_whatever_it_holds_and_wherever_it_is_split():
    paste = "\x1b[200~a\x1b[Ae\r\x03\x1b\x1b[201~"
    for cut in range(len(paste) + 1):
        assert read(paste[:cut], paste[cut:] + "k") == ["paste a\x1b[Ae\r\x03\x1b", "k"]


def test_a_paste_that_holds_its_own_end_is_still_text():
    assert read("\x1b[200~a\x1b[201~e\r\x1b[201~k") == ["paste ae\r", "k"]
    assert read("\x1b[200~a\x1b[201~k\x1b[200~b\x1b[201~") == ["paste a", "k", "paste b"]


def test_an_unfinished_paste_ends_at_ctrl_c_or_after_a_silence():
    assert read("\x1b[200~abc", "\x03")[-1] == "ctrl+c"
    assert read("\x1b[200~abc", PAUSE, "k") == ["paste abc", "k"]
    assert read("\x1b[200~abc", PAUSE, "e\r\x1b[201~k") == ["paste abc", "paste e\r", "k"]


def test_a_huge_paste_is_cut_short():
    assert read("\x1b[200~", *["x" * 4000] * 50, "\x1b[201~k") == ["paste " + "x" * 2000, "k"]


def test_any_bytes_are_read_and_ctrl_c_still_works_afterwards():
    rng = Random(1)
    for _ in range(300):
        noise = "".join(
            rng.choices([*"\x1b\x1b[[O<M;$~u0129]P\\\x07a\udcff", "\x1b[200~", "\x1b[201~"], k=12)
        )
        assert read(noise, PAUSE, "\x03")[-1] == "ctrl+c"


@pytest.mark.parametrize(
    ("gaps", "is_held"), [([0.08], True), ([0.1], False), ([0.03, 0.29], True), ([0.03, 0.31], False)]
)
def test_a_key_is_held_if_it_repeats_faster_than_a_finger(monkeypatch, gaps, is_held):
    monkeypatch.undo()  # Other tests run without the real times.
    rhythm, time = KeyRhythm(), 0
    for gap in [0, *gaps]:
        rhythm.note("enter", time := time + gap)
    assert rhythm.is_held == is_held
