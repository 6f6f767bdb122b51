"""The looser line of sight that the short games share."""

from collections import Counter
from itertools import pairwise, product
from random import Random

from zombienightmare.core.board.grid import Square
from zombienightmare.core.board.sight import is_clear, is_glimpsed


def sampled_sight(start, end, walls):
    """An independent, slow reading: lines between many points inside the two squares, walked in small steps."""
    points = list(product((0.013, 0.26, 0.5, 0.74, 0.987), (0.017, 0.25, 0.51, 0.75, 0.981)))

    def is_open(a, b):
        (x, y), (u, v) = (start.x + a[0], start.y + a[1]), (end.x + b[0], end.y + b[1])
        crossings = sorted(
            (edge - p) / (q - p)
            for p, q in ((x, u), (y, v))
            for edge in range(7)
            if min(p, q) < edge < max(p, q)
        )
        middles = [(s + t) / 2 for s, t in pairwise(crossings)]
        return not any(Square(int(x + (u - x) * t), int(y + (v - y) * t)) in walls for t in middles)

    return any(is_open(a, b) for a in points for b in points)


def test_the_looser_sight_is_symmetric_and_agrees_with_lines_drawn_point_by_point():
    rng, board, verdicts = Random(1), [Square(x, y) for x in range(6) for y in range(6)], Counter()
    for _ in range(250):
        start, end, *walls = rng.sample(board, 11)
        seen = is_glimpsed(start, end, walls.__contains__)
        assert seen == is_glimpsed(end, start, walls.__contains__) == sampled_sight(start, end, walls)
        verdicts[seen, is_clear(start, end, walls.__contains__)] += 1
    assert verdicts.keys() >= {(True, True), (True, False), (False, False)}
