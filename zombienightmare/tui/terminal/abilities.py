"""What this terminal can show, as far as its environment tells."""

import locale
import sys
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from zombienightmare.files.settings import Characters, Colours, Settings

MONOCHROME = ("dumb", "vt100", "vt102", "vt220")
EAST_ASIAN = ("ja", "ko", "zh")  # In these locales, arrows and box lines are often two cells wide.


class TerminalCapabilities(NamedTuple):
    """The colours and characters that one terminal is sent."""

    colours: Colours = Colours.TRUE
    ascii_only: bool = False
    insists_on_ascii: bool = False  # This is `--ascii`, which the settings cannot overrule.
    any_script: bool = False  # Although the game is drawn in ASCII, a player's own words need not be.
    mouse: bool = True
    has_title: bool = True  # The terminal has a window whose title can be set.

    @property
    def can_draw_pixels(self) -> bool:
        return not self.ascii_only and self.colours in (Colours.TRUE, Colours.MANY)

    def overruled_by(self, settings: Settings) -> "TerminalCapabilities":
        colours = self.colours if settings.colours is Colours.AUTO else settings.colours
        ascii_only_by_setting = {Characters.ASCII: True, Characters.UNICODE: False}
        ascii_only = ascii_only_by_setting.get(settings.characters, self.ascii_only)
        return self._replace(
            colours=colours,
            ascii_only=ascii_only or self.insists_on_ascii,
            any_script=self.any_script and not self.insists_on_ascii,
            mouse=settings.mouse,
        )


def local_abilities(environment: Mapping[str, str], *, insists_on_ascii: bool) -> TerminalCapabilities:
    """Detect what this process's own terminal can show. `insists_on_ascii` is the `--ascii` option."""
    name = _locale(environment)
    # Python turns the C locale into C.UTF-8 as it starts, but the terminal knows nothing of that.
    is_coerced = name == environment.get("LC_CTYPE") == "C.UTF-8" and not _was_given(b"LC_CTYPE=C.UTF-8")
    if is_coerced and "PYTHONUTF8" not in environment:
        name = environment.get("LANG", "")
    # A locale's name gives its encoding after a dot, as in `en_GB.UTF-8`, and then stands in for that encoding.
    # Without a dot, ask the system, unless the locale was coerced, in which case the system would claim UTF-8.
    goes_by_name = "." in name or is_coerced
    encodings = (name or "C", sys.stderr.encoding) if goes_by_name else (locale.getencoding(),)
    abilities = _abilities(environment, name, ["utf8"] if sys.platform == "win32" else encodings)
    return abilities._replace(insists_on_ascii=insists_on_ascii)


def _was_given(variable: bytes) -> bool:
    """Return whether the process started with this `NAME=value` in its environment. Assume so without `/proc`."""
    try:
        return variable in Path("/proc/self/environ").read_bytes().split(b"\0")
    except OSError:
        return True


def remote_abilities(environment: Mapping[str, str]) -> TerminalCapabilities:
    """Judge a guest's terminal by the few variables that their SSH client sends."""
    return _abilities(environment, _locale(environment), [_locale(environment)])


def _abilities(
    environment: Mapping[str, str], locale_name: str, encodings: Iterable[str]
) -> TerminalCapabilities:
    """Work out a terminal's colours and characters. It gets Unicode only if all of `encodings` are UTF-8."""
    is_console = environment.get("TERM") in (*MONOCHROME, "linux")
    is_utf8 = all("utf8" in encoding.lower().replace("-", "") for encoding in encodings) and not is_console
    ascii_only = not is_utf8 or locale_name[:2] in EAST_ASIAN
    return TerminalCapabilities(
        _colours(environment), ascii_only, any_script=is_utf8, has_title=not is_console
    )


def _locale(environment: Mapping[str, str]) -> str:
    return environment.get("LC_ALL") or environment.get("LC_CTYPE") or environment.get("LANG", "")


def _colours(environment: Mapping[str, str]) -> Colours:
    term = environment.get("TERM", "")
    if environment.get("NO_COLOR") or term in MONOCHROME:
        return Colours.NONE
    # GNU screen passes on the outer terminal's COLORTERM, but drops true colour. It may itself be inside tmux.
    in_screen = "STY" in environment or (term.startswith("screen") and "TMUX" not in environment)
    colour_term = environment.get("COLORTERM", "").lower()
    claims_true = colour_term in ("truecolor", "24bit") or term.endswith("direct")
    if claims_true and not in_screen:
        return Colours.TRUE
    modern = any(word in term for word in ("256", "kitty", "alacritty", "foot", "ghostty"))
    return Colours.MANY if modern or not term else Colours.FEW
