"""The reference's articles on our own rulings, made where the manual is silent or contradicts itself."""

from zombienightmare.core.view.reference import rulings

ARTICLES = [
    rulings(
        "contradictions",
        "An intact window costs 2, as in the manual's example, and not 1.",
        "The stove adds 2, as in the chart for breaches, and not 3.",
        "Only a failed panic roll can freeze.",
        "A human in fire makes one roll in each Step 2, whether it spread to them or they stayed in it.",
        "Someone who panics in turn N first rolls for calming in turn N+2.",
        "Horde strength belongs to the barrier: each breacher rolls with all its contributors.",
    ),
    rulings(
        "setup",
        "The manual's pictures are lost, so the maps are ours. So are the humans' ratings, but for their movement,"
        " Jack's panic, and the lowest and highest panic and calm.",
        "We have changed one thing. The manual's staircase ends in one square, but that of `lambert` is two wide, as"
        " are those of some new farms. Stairs one square wide would make that house too easy to hold. A step sideways"
        " from one last stair to the other changes floor.",
        "Guns are found full. The poker, the can, the shells, lumber and chairs are laid out at the start.",
        "The `no-gate` option leaves grass where the gate was; `none` turns the fence to grass too.",
    ),
    rulings(
        "space",
        "A diagonal costs the same as a straight step. Range is the larger of the two distances, whatever the"
        " floor; being adjacent needs the same floor.",
        "No step or action goes diagonally between two squares that both block sight.",
        "A step turns a character that way, and an aimed action turns them to the target. The frozen cannot turn.",
        "The fireplace blocks sight. A line's two ends never do, and a line through a corner is blocked only if"
        " both squares beside it are.",
        "Between upstairs and the yard, the line is traced on the upstairs plan, with the trees. Indoor ground"
        " squares never see upstairs.",
        "A leap needs a free, passable square below.",
        "The gate is a door that nobody can lock, unlock, remove or barricade. An occupied door cannot be locked,"
        " the truck's aside. Inside the house means on floor; outside the shed, off its cement.",
        "Furniture may stand in an unlocked or broken door, or a broken window. A sofa slides without turning,"
        " counts once toward a barrier, and is wrecked whole.",
    ),
    rulings(
        "actions",
        "Looking at another character costs nothing. Points lost to a heavy object are not movement.",
        "A refused command changes nothing and rolls nothing. One that could do nothing, like filling a full"
        " tank, is refused. An attack with a to-hit of 0 is legal, and misses.",
        "With one wounded leg, movement is the lesser of the rating and the die. A drink or a healed wound"
        " changes movement from the next turn. A healed patient keeps their action.",
        "A weapon that starts the turn equipped counts as equipped that turn. Gary with both arms wounded is at -1.",
        "Liquor is one-handed. A lit bottle is no longer liquor, so a human who panics drops it.",
        "Gear that is taken off but cannot be carried falls. The dead drop everything.",
        "A shot resolves before its jam roll, and breaks windows on its line, hit or miss.",
        "A throw breaks the windows on the line that was aimed, even if it goes wide. It also breaks a window"
        " that it then strays onto or through.",
        "Nothing thrown lands on furniture, a barricade, the engine or a locked cab: its direction is rolled"
        " again.",
        "A search draws from what is left of the map's pile, which is the manual's 26 unless the map has its own."
        " When Jennifer tries again, her first draw goes back first.",
        "Once a barrier breaks, later breachers there do not roll. The dead neither push nor hold.",
    ),
    rulings(
        "nerves",
        "Windows and leaps use the whole wound chart, head included.",
        "The frozen make no panic rolls. Failing again while panicked does not restart the wait for calming;"
        " freezing does, and a drink does not shorten it. Jennifer rolls for calming in turn 1.",
        "In Step 5, zombies count as adjacent even through a closed cab, and a death in the woods is a death.",
        "Jennifer goes insane at once, however her kin are destroyed, and has a fresh move in Step 4. Her count"
        " drops as each Step 4 ends. Zombies may still attack her.",
        "The dead rise where they fell, or on the nearest free square, though never in a cab they were not in. At"
        " the limit of zombies they stay down. The run over, and those lost in the woods, never rise.",
    ),
    rulings(
        "fire",
        "Step 2 runs in this order: fires roll; those standing in fire die or roll; bottles go off; can, truck and"
        " pump explode in a chain; loose objects burn.",
        "A bottle whose fuse runs out kills only its bearer outright. Any other human in a square that it lights"
        " rolls to survive, unless they have already rolled in that Step 2.",
        "What a survivor carries does not burn, but a full can still explodes. Terrain, furniture and barricades"
        " are not consumed.",
        "Fire takes any square but open air, walls included. Of the blasts, only a thrown"
        " bottle reaches the other floor.",
        "Entering fire rolls for panic, then life, then the can. Swapping places with furniture is entering.",
        "A zombie that rises, arrives or rides into fire is destroyed. A human who rides into it rolls in Step 2.",
    ),
    rulings(
        "truck",
        "It is three squares wide and four long: engine, cab, and two rows of flatbed. The driver's door and the"
        " tank are on the west side.",
        "A cab door is used from the three squares on its outer side, and the flatbed from the row behind it.",
        "A broken door opens its own seat and the middle seat to fights and to sight. The far seat stays shut"
        " until its own door is broken.",
        "A closed cab stops fights, but things may be handed in and out, or thrown out.",
        "It is pushed from outside, and the pusher stays put. It rolls over loose objects, and stops at anything"
        " solid.",
        "It escapes as soon as its engine row reaches a clearing, and zombies aboard leave play.",
    ),
]
