"""Short answers to common questions about Fuel Run, and the words that its players use."""

ANSWERS = """
winning: How do the humans win? escape leave which edge exit everyone side top bottom
One human carries fuel off the west or east edge, for 1 AP. The others need not get away.

winning: How do the zombies win? only Kid left humans lose
When only the Kid is left, or when the terror marker moves off its track.

terror: When does the countdown start, and how long is it? terror track turns time limit reset
The terror marker goes on 6 when fuel is picked up, or when the zombie pool runs out. It moves down as each zombie
turn begins, and the zombies win when it moves off 1. Picking up fuel puts it back on 6.

take: Where is the fuel? find many barrels cans two
One of the three barrels has it, and another is among the five cans that the zombies hide. Either one wins.

take: Can I drop the fuel, or hand it over? pass give carrier dies turns
No. It falls only when its carrier turns into a zombie, and another human can then pick it up.

take: Can the fuel carrier fight? carrying ability weapon shoot slow
Only while next to another human can the carrier use an ability or a weapon token. They move as usual.

humans: What can the Kid do? carry pick up fuel reveal
The Kid has 3 AP, and can reveal cans, but cannot pick up fuel or push. If only the Kid is left, the zombies win.

reveal: Does revealing a can or picking up fuel cost an action? AP free search barrel flip
No, 0 AP, but it counts as activating that human. You may reveal a barrel's can from next to it, and must reveal one
that you step on.

move: How many AP does a human get? far move actions diagonally activate all
2 AP each, or 3 for the Kid. A step costs 1, and is never diagonal. You may activate any number of humans, but each
lets more zombies act.

move: What happens when I am bitten? twice second wounds die turn zombie health
The first wound does not slow you. After a second you cannot act, and you become a zombie at the end of that round. So
a second bite cannot be healed in time, though a second wound from goo or a biohazard can.

humans: How does the gun work? Gunman shoot ammunition range noise reload
For 1 AP the Gunman kills the first zombie in a straight line, at any range, with no roll. He has 6 shots for the
whole game, and each adds a spawn.

humans: What does the briefcase do? Businessman
It takes the Businessman's first wound for him, once.

humans: How do I heal? Nurse wound bandage myself
Once a game, for 1 AP, the Nurse heals one wound, her own or a neighbour's. The Bandage card heals one anywhere.

strike: How do I kill a zombie? attack weapon token facing front behind reuse Logger dice
With no dice. A weapon token (used once), the Logger's chop or the Courage card kills an adjacent zombie that is not
facing you. The Gunman shoots from any side. Killed zombies go back to the pool.

cards: How many cards can I play? hand draw new reuse
One a turn, for no AP. Each side has 4 secret cards for the whole game, and each is used once.

zombies: How do zombies move and turn? around far AP facing sideways backwards diagonally
Each has 2 AP and one free quarter turn. A step costs 1, and goes only straight ahead. One that sees a human in a
straight line must advance.

zombies: How does a zombie bite? attack roll move and
It must face an adjacent human, and spend 2 AP, so only goo or a card lets it step and then bite. There is no roll: a
bite wounds, and each zombie has one a turn.

zombies: How many zombies act in a turn? activate move
On our board, one for each human who was activated that turn, unless the setup raises it. However few were activated,
2 zombies may act.

phases: Where do zombies spawn, and how many? new each turn start
One a turn, and one more for each shot, on an empty edge square that is not next to a human. The game starts with 8.

cans: What does a biohazard do? revealed token can
It wounds the human who reveals it, and its square becomes radioactive goo.

cans: Can zombies reveal or take the cans? fuel step token block know
No. They walk over them, and tokens block neither movement nor sight. The zombie player does see each can before
hiding it.

goo: What does the goo do? walk stand zombies humans
A human is wounded on entering it, and on being activated in it. A zombie gains 1 AP in the same cases. It blocks
neither movement nor sight.

crawlers: Can I stop a crawler token hatching? remove block stand destroy when
Only by standing on it, which makes it wait. Nothing removes it. Otherwise it hatches in the zombies' next crawler
phase. At most five ever appear.

crawlers: How do crawlers move, and how do I kill one? diagonally bite facing
A crawler has 1 AP, to move or bite in any of eight directions. It has no facing, so a weapon token, the Logger or
Courage kills it from any adjacent square. It cannot be pushed.

phases: What is the order of a turn? phases who goes first round zombie
The humans go first. Then the zombies move the terror marker, hide a can, hatch crawlers, move and bite, spawn, and
last of all anybody with two wounds becomes a zombie.

setup: Where do the humans start, and with what? many weapons tokens setup
On any squares of the bottom row. Three of the six get a weapon token each, and each side has 4 cards. The zombies
place 8 markers first.

push: How do I push a zombie? Athlete far
For 1 AP, shove an adjacent zombie one square straight back, if that is free. The Athlete pushes two squares. The Kid
cannot push, and crawlers cannot be pushed.

humans: What does the Logger do? chop
For 1 AP, he kills an adjacent zombie that is not facing him, as often as he likes.

humans: What blocks a shot? sight through tokens goo barrel friend obstacle
Obstacles, barrels, humans and other zombies. Tokens and goo do not.

cans: What can be in a can? many scavenging tokens fuel empty
Of the three on barrels, one is fuel and two are empty. Of the five that the zombies hide, one is fuel, two are
crawlers and two are biohazards.
"""

SYNONYMS = """
fuel: gas, gas can, jerry can, canister
terror: countdown, timer, clock, time limit, doom
kid: child, boy, girl
briefcase: suitcase, case, bag
logger: lumberjack, axe, woodcutter
gunman: shooter, pistol, cop
nurse: medic, doctor
athlete: jock, runner
goo: slime, sludge, ooze, toxic, waste, radiation, acid, puddle
reveal: flip, search, open, check, look, turn over, peek
barrel: drum
ap: action points, actions
push: shove
crawler: clawler
weapon token: key, melee
wound: health, hp, hit points
"""
