"""One line of typing. Keys reach it at once and in order, however fast they come."""

from attrs import define

from zombienightmare.core.view.text import Line, Span, line, strong
from zombienightmare.tui.keys import Key

LONGEST = 200


@define
class Entry:
    text: str = ""
    caret: int = 0

    def set(self, text: str) -> None:
        self.text, self.caret = text, len(text)

    def press(self, key: Key) -> None:
        before, after = self.text[: self.caret], self.text[self.caret :]
        match key.name:
            case "backspace":
                before = before[:-1]
            case "delete":
                after = after[1:]
            case "left":
                before, after = before[:-1], before[-1:] + after
            case "right":
                before, after = before + after[:1], after[1:]
            case "home" | "ctrl+a":
                before, after = "", self.text
            case "end" | "ctrl+e":
                before, after = self.text, ""
            case "ctrl+u":
                before = ""
            case "ctrl+w":
                before = before[: before.rstrip().rfind(" ") + 1]
            case _ if len(self.text) < LONGEST:
                before += key.text
        self.text, self.caret = before + after, len(before)

    def line(self, label: str) -> Line:
        before, after = self.text[: self.caret], self.text[self.caret :]
        caret = Span(after[:1] or " ", "dark", "cursor")
        return line(strong(label, "key"), Span(before, "bright"), caret, Span(after[1:], "bright"))
