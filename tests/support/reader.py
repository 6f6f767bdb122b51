"""What a test can read from a running app, whether a Pilot or a terminal drives it."""

import asyncio

from tests.support.matches import fact


class Reader:
    """Reads the screen and the match. A subclass has the `app`, its `rows` of text and a way to `settle`."""

    crash = None

    def watch_for_crashes(self):
        """The app reports a crash and ends quietly, so the error is kept for the test to raise."""
        crashed = self.app.crashed

        def note(error):
            self.crash = error
            crashed(error)

        self.app.crashed = note

    def raise_any_crash(self):
        if self.app.return_code == 1 and self.crash:
            raise self.crash

    async def until(self, condition):
        for _ in range(1500):
            if condition():
                return
            await asyncio.sleep(0.02)
            await self.settle()
        raise AssertionError(self.screen)

    async def sees(self, text):
        await self.until(lambda: text in self.screen)

    @property
    def screen(self):
        return "\n".join(self.rows)

    @property
    def words(self):
        """The screen as one line, for text that may have wrapped."""
        return " ".join(self.screen.split())

    @property
    def sidebar(self):
        """The rows beside the map."""
        return [row.rpartition("│")[2].strip() for row in self.rows if "│" in row]

    @property
    def dialog(self):
        """The words inside the dialog's frame, on one line."""
        rows = self.rows
        top, bottom = (next(y for y, row in enumerate(rows) if corner in row) for corner in "┌┘")
        left, right = rows[top].index("┌"), rows[top].index("┐")
        return " ".join(" ".join(row[left + 1 : right] for row in rows[top + 1 : bottom]).split())

    def place_of(self, text):
        """Return the column and row at which a text first appears."""
        return next((row.index(text), y) for y, row in enumerate(self.rows) if text in row)

    @property
    def session(self):
        return next(page.session for page in reversed(self.app.pages) if hasattr(page, "session"))

    @property
    def match(self):
        return self.session.match

    def fact(self, name):
        return fact(self.match, name)
