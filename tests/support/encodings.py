"""The ways in which editors save a text file."""


def indented(text):
    return "".join(f"\t  {line}" for line in text.splitlines(keepends=True))


AS_SAVED = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "notepad-utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-big-endian": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "trailing-spaces": lambda text: text.replace("\n", "  \n").encode(),
    "blank-lines": lambda text: text.replace("\n", "\n\n").encode(),
    "indented": lambda text: indented(text).encode(),
    "other-case": lambda text: (
        text.replace("ted", "Ted").replace("fence", "FENCE").replace("chair", "Chair").encode()
    ),
}
