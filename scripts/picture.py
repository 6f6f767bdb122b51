"""An emulated terminal's screen as an image. Needs the DejaVu Sans Mono font."""

from functools import cache

import pyte
from PIL import Image, ImageDraw, ImageFont

SIZE, WIDTH, HEIGHT = 15, 9, 18  # of the font, and of a character's cell
BLOCKS = {"█": (0, HEIGHT), "▀": (0, HEIGHT // 2)}  # drawn as boxes, so that they join
# fmt: off
NAMED = {
    "black": "000000", "red": "aa0000", "green": "00aa00", "brown": "aa5500", "blue": "0000aa",
    "magenta": "aa00aa", "cyan": "00aaaa", "white": "aaaaaa", "brightblack": "555555", "brightred": "ff5555",
    "brightgreen": "55ff55", "brightbrown": "ffff55", "brightyellow": "ffff55", "brightblue": "5555ff",
    "brightmagenta": "ff55ff", "brightcyan": "55ffff", "brightwhite": "ffffff",
}
# fmt: on


@cache
def _font(bold: bool) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype("DejaVuSansMono-Bold.ttf" if bold else "DejaVuSansMono.ttf", SIZE)


def _colour(name: str, default: str) -> str:
    return "#" + (default if name == "default" else NAMED.get(name, name))


def picture(screen: pyte.Screen) -> Image.Image:
    image = Image.new("RGB", (screen.columns * WIDTH, screen.lines * HEIGHT))
    pen = ImageDraw.Draw(image)
    for y in range(screen.lines):
        for x in range(screen.columns):
            char, left, top = screen.buffer[y][x], x * WIDTH, y * HEIGHT
            ink, paper = _colour(char.fg, "cccccc"), _colour(char.bg, "000000")
            if char.reverse:
                ink, paper = paper, ink
            pen.rectangle((left, top, left + WIDTH - 1, top + HEIGHT - 1), paper)
            if char.data in BLOCKS:
                start, end = BLOCKS[char.data]
                pen.rectangle((left, top + start, left + WIDTH - 1, top + end - 1), ink)
            elif char.data.strip():
                pen.text((left, top), char.data, ink, _font(char.bold))
            if char.underscore:
                pen.line((left, top + HEIGHT - 2, left + WIDTH - 1, top + HEIGHT - 2), ink)
    return image
