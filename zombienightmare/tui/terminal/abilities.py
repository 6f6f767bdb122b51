"""What this terminal can show, as far as its environment tells."""

import locale
import sys
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from zombienightmare.files.settings import Characters, Colours, Settings

MONOCHROME = ("dumb", "vt100", "vt102", "vt220")
EAST_ASIAN = ("ja", "ko", "zh")  # In these locales, arrows and box lines are often two cells wide.


class Abilities(NamedTuple):
    """The colours and characters that one terminal is sent."""

    colours: Colours = Colours.TRUE
    ascii_only: bool = False
    insists_on_ascii: bool = False  # This is `--ascii`, which the settings cannot overrule.

    @property
    def can_draw_pixels(self) -> bool:
        return not self.ascii_only and self.colours in (Colours.TRUE, Colours.MANY)

    def overruled_by(self, settings: Settings) -> "Abilities":
        colours = self.colours if settings.colours is Colours.AUTO else settings.colours
        ascii_only = {Characters.ASCII: True, Characters.UNICODE: False}.get(
            settings.characters, self.ascii_only
        )
        return Abilities(colours, ascii_only or self.insists_on_ascii)


def local_abilities(environment: Mapping[str, str], *, insists_on_ascii: bool) -> Abilities:
    return Abilities(_colours(environment), not _has_unicode_here(environment), insists_on_ascii)


def remote_abilities(environment: Mapping[str, str]) -> Abilities:
    """Judge a guest's terminal by the few variables that their SSH client sends."""
    name = _locale(environment)
    return Abilities(_colours(environment), not _has_unicode(environment, name, [name]))


def _colours(environment: Mapping[str, str]) -> Colours:
    term = environment.get("TERM", "")
    if environment.get("NO_COLOR") or term in MONOCHROME:
        return Colours.NONE
    if environment.get("COLORTERM", "").lower() in ("truecolor", "24bit") or term.endswith("direct"):
        return Colours.TRUE
    modern = any(word in term for word in ("256", "kitty", "alacritty", "foot", "ghostty"))
    return Colours.MANY if modern or not term else Colours.FEW


def _has_unicode_here(environment: Mapping[str, str]) -> bool:
    if sys.platform == "win32":
        return True
    name = _locale(environment)
    # Python turns the C locale into C.UTF-8 as it starts, but the terminal knows nothing of that.
    coerced = sys.flags.utf8_mode and "LC_ALL" not in environment and environment.get("LC_CTYPE") == "C.UTF-8"
    if coerced and "PYTHONUTF8" not in environment:
        name = environment.get("LANG", "")
    encodings = (name or "C", sys.stderr.encoding) if "." in name or coerced else (locale.getencoding(),)
    return _has_unicode(environment, name, encodings)


def _locale(environment: Mapping[str, str]) -> str:
    return environment.get("LC_ALL") or environment.get("LC_CTYPE") or environment.get("LANG", "")


def _has_unicode(environment: Mapping[str, str], name: str, encodings: Iterable[str]) -> bool:
    is_utf8 = all("utf8" in encoding.lower().replace("-", "") for encoding in encodings)
    return is_utf8 and name[:2] not in EAST_ASIAN and environment.get("TERM") not in (*MONOCHROME, "linux")
