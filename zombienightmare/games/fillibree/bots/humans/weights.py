"""The numbers that make one level of the humans' bot differ from another. `scripts/tune.py` finds them."""

from attrs import frozen


@frozen
class Weights:
    """What a level of the humans' bot fears and values, and when it changes its plan.

    A cost or a worth is in movement points: a cost of 3 is as bad as being 3 points farther from the goal.
    An errand's priority is the longest walk that it is worth.
    """

    caution: float = 20  # Each zombie that could attack costs this much.
    wariness: float = 0.3  # Being near zombies at all costs this much.
    foresight: float = 0  # This is the cost of each point that a human would lack to get clear next turn.
    open_back: float = 0  # Where an attack can come, it costs this much more to have no wall at their back.
    lame_wariness: float = 0  # This is added to the wariness of someone with a wounded leg.
    courtesy: float = 0  # Taking a friend's last safe square costs this share of an attack on the friend.
    # While she may yet go insane, it is worth this much to Jennifer to be a point farther from the others.
    aloofness: float = 0
    fist_share: float = 1  # An attack by Jennifer, insane but unarmed, costs this share of a zombie's.
    zeal: float = 12  # Destroying a zombie is worth this much.
    # A zombie destroyed early is out of the game for longer. This share of the zeal depends on the turns left.
    early_zeal: float = 0
    # Destroying Harold or Elden is worth this much less, as it drives Jennifer insane.
    family_cost: float = 10
    shot_share: float = 0.45  # A scarce round costs this share of what a kill is worth.
    kills_to_light: float = 1.8  # A bottle is lit if it should destroy this many zombies.
    blocking_worth: float = 0  # Setting the stairs alight in front of a crowd is worth this many zombies.

    diligence: float = 1  # Each point nearer to the goal of an errand is worth this much.
    search_priority: float = 32
    radio_priority: float = 66
    radio_unfitness: float = 24  # In a siege, the radio is this much less the job of someone who cannot miss.
    radio_fitness: float = 0  # The radio is this much more the job of Jennifer, or of someone lame.
    handover_priority: float = 12
    comfort_priority: float = 34  # This is for someone who is frozen.
    chair_priority: float = 10
    board_priority: float = 56

    homing: float = 0.8  # Each point nearer to their post in the house is worth this much.
    guard_radius: float = 5  # Fighters keep this near the room that they hold.
    attachment: float = 2  # A room seems this much better for each human who is in it already.
    stair_crowd: float = 3  # With this many zombies near the stairs, the ground floor is given up.

    # They try for the truck if they expect to meet at most `bearable` zombies, plus `bearable_per_kill` for each
    # zombie that they can destroy in a turn.
    bearable: float = 15
    bearable_per_kill: float = 7
    persistence: float = 1.4  # Once they have begun, that limit is multiplied by this.
    haste: float = 1.5  # Each point nearer to their post by the truck is worth this much.
