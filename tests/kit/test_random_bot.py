"""The random player that the games share."""

from scripts.games import play_out
from tests.support.matches import position
from tests.support.positions import FORECOURT


def test_the_random_player_does_not_spin_a_zombie_for_ever():
    horde = (
        'phase = "movement"\nplayed = "scent"\nactive = "z1"\nzombies.z1 = { at = "6,0", activated = true }'
    )
    match = position(
        f'{FORECOURT}{horde}\nzombies.z2 = {{ at = "4,1", facing = "w" }}\nhumans.kid.at = "0,1"'
    )
    match.setup.players["zombies"] = "random"
    play_out(match, 200)
    assert match.seat == "humans"
