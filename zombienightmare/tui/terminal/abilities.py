"""What this terminal can show, as far as its environment tells."""

import locale
import sys
from collections.abc import Iterable, Mapping

from zombienightmare.files.settings import Characters, Colours

MONOCHROME = ("dumb", "vt100", "vt102", "vt220")
EAST_ASIAN = ("ja", "ko", "zh")  # where arrows and box lines are often two cells wide


def colours(environment: Mapping[str, str]) -> Colours:
    term = environment.get("TERM", "")
    if environment.get("NO_COLOR") or term in MONOCHROME:
        return Colours.NONE
    if environment.get("COLORTERM", "").lower() in ("truecolor", "24bit") or term.endswith("direct"):
        return Colours.TRUE
    modern = any(word in term for word in ("256", "kitty", "alacritty", "foot", "ghostty"))
    return Colours.MANY if modern or not term else Colours.FEW


def characters(environment: Mapping[str, str]) -> Characters:
    if sys.platform == "win32":
        return Characters.UNICODE
    name = _locale(environment)
    # Python turns the C locale into C.UTF-8 as it starts, but the terminal knows nothing of that.
    coerced = sys.flags.utf8_mode and "LC_ALL" not in environment and environment.get("LC_CTYPE") == "C.UTF-8"
    if coerced and "PYTHONUTF8" not in environment:
        name = environment.get("LANG", "")
    encodings = (name or "C", sys.stderr.encoding) if "." in name or coerced else (locale.getencoding(),)
    return _judge(environment, name, encodings)


def remote_characters(environment: Mapping[str, str]) -> Characters:
    """Going by no more than what an SSH client sends."""
    return _judge(environment, _locale(environment), [_locale(environment)])


def _locale(environment: Mapping[str, str]) -> str:
    return environment.get("LC_ALL") or environment.get("LC_CTYPE") or environment.get("LANG", "")


def _judge(environment: Mapping[str, str], name: str, encodings: Iterable[str]) -> Characters:
    is_utf8 = all("utf8" in encoding.lower().replace("-", "") for encoding in encodings)
    unicode = is_utf8 and name[:2] not in EAST_ASIAN and environment.get("TERM") not in (*MONOCHROME, "linux")
    return Characters.UNICODE if unicode else Characters.ASCII
