"""Saying where a TOML syntax error is, in the cases where the parser's own message does not help."""

import re
import unicodedata

from zombienightmare.core.words import quoted

# An unclosed string matches too, and then its `end` group is missing.
TOKEN = re.compile(
    r"""\#.*
    | \"{3} (?:[^"\\]++|\\[\s\S]|"(?!""))*+ (?P<end1>"{3,5})?
    | '{3} (?:[^']++|'(?!''))*+ (?P<end2>'{3,5})?
    | " (?:[^"\\\n]++|\\.)*+ (?P<end3>")?
    | ' [^'\n]*+ (?P<end4>')?
    | [][{}]""",
    re.VERBOSE,
)
# A long string that ends like this has run on into the opening quotes of the next one.
RUNS_ON = re.compile(r"""[ \t]*+[\w.-]++[ \t]*+=[ \t]*+(?:"{3}|'{3})""")
OPENERS = {"]": "[", "}": "{"}
# This finds a turn inside an email, by its `kind` key in any encoding, its packed letters, or a mail header.
MAILED = re.compile(
    r"""\bkind\s?=(?:3D)?\s?(?:\W|&quot;)turn\b | \A[>\s]*+eJ[a-z0-9+/]{58} | ^MIME-Version:""",
    re.VERBOSE | re.MULTILINE | re.IGNORECASE,
)
PASTED_TURN = (
    "this looks like a mailed turn that was pasted into a message, or cut short. Open the attachment, or ask"
    ' for the file as one. Or save only the lines from kind = "turn" to the last """, without any > before them'
)


def explain_syntax_error(text: str, complaint: str) -> str:
    """Return the words to add to the TOML parser's complaint, which say where in the text the fault lies."""
    lines = text.split("\n")
    if place := re.search(r"at line (\d+), column (\d+)", complaint):
        line_number, column = int(place[1]), int(place[2])
        rest = lines[line_number - 1][column - 1 :]  # This is the rest of the line, from the fault on.
    elif "at end of document" in complaint:
        line_number, rest = len(lines), ""
    else:
        return ""
    if rest and not rest[0].isascii():  # Name the character, since a pasted one may be invisible.
        return f"; that is a {unicodedata.name(rest[0], 'strange character').lower()}"
    quotation = f", at {quoted(rest)}" if rest else ""
    end_of_line = sum(len(line) + 1 for line in lines[:line_number])
    if unclosed := _unclosed(text, before=end_of_line):
        what = "bracket" if unclosed.group() in "[{" else "quote"
        return f"{quotation}; the {what} on line {_line_at(text, unclosed.start())} is not closed"
    if place:
        return quotation
    return f"; line {_line_at(text, len(text.rstrip()))} is unfinished"


def _line_at(text: str, position: int) -> int:
    return text.count("\n", 0, position) + 1


def _unclosed(text: str, before: int) -> re.Match[str] | None:
    """Return a quote or bracket that opens before this position and is never closed."""
    brackets: list[re.Match[str]] = []  # This is the stack of brackets that are still open.
    for token in TOKEN.finditer(text):
        first = token.group()[0]  # The first character tells a string from a bracket or a comment.
        if first in "\"'":
            _, line_break, last_line = token.group().rpartition("\n")
            lacks_closing_quote = not token.lastgroup  # The only groups in `TOKEN` are closing quotes.
            runs_into_next_string = line_break and RUNS_ON.fullmatch(last_line)
            if (lacks_closing_quote or runs_into_next_string) and token.start() < before:
                return token
        elif first in "[{":
            brackets.append(token)
        elif first in OPENERS and brackets:  # This closing bracket should match the last one opened.
            opener = brackets.pop()
            if opener.group() != OPENERS[first] and opener.start() < before:
                return opener
    return next((bracket for bracket in reversed(brackets) if bracket.start() < before), None)
