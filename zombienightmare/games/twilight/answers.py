"""Short answers to common questions about Twilight, and the words that its players use."""

ANSWERS = """
fight: What do I roll to kill a zombie? hit close combat need
4 or more on one die, with your weapon's bonus. After a miss, spend a bullet for each point that you are short, or
lose a life and roll again. Bullets do not help a hand weapon.

fight: Can I run away from a fight? flee retreat past through zombie keep moving after have to must avoid
No. Stepping onto a foe starts a fight, which lasts until one of you is dead. If you win, your move goes on. Only
security lets you leave, though the Poor Hygiene skill may slip you past a zombie.

fight: Can I use bullets with a hand weapon? axe knife wrench melee add roll spend
No. Bullets make up a miss, one for each point, only with a gun or with no weapon. The chainsaw uses its own fuel in
that way.

shoot: When can I shoot from a distance? ranged attack after moving miss
Once, at the start of your turn, before you draw or move, and only with no foe on your square. The target must be in
range and in sight. It takes a bullet, and a miss costs no life.

weapons: What is each gun's range and bonus? far pistol shotgun rifle smg holds
The pistol is +1 with range 3, the shotgun +2 with range 2, the SMG +2 with range 3, and the rifle +1 with range 10.
They hold 6, 6, 5 and 3 bullets, and your loose bullets reload them.

shoot: Can I shoot through a window or a door? wall sight block diagonally
Through a window, yes, and diagonally too. Walls, doors and trees block sight.

lives: What happens when I die? killed respawn lose out
You go back to the start with 3 lives and 3 bullets, and lose every weapon and half your kills, rounded up. Any ally
or supplies stay where you fell. A team loses if somebody dies when it has no respawns left.

lives: How many lives and bullets do I start with? most limit health
3 lives and 3 bullets. You can have up to 5 lives, or more with Health from the shop, and any number of bullets.

items: How do I get lives back? heal medkit first aid
From a medkit, which holds up to 6, from searching bodies, from the Breather card, or from a medic ally, who gives one
each turn. Allies cannot be healed.

move: How far do I move? roll movement squares
One die plus your current lives, indoors or out. A Sprinter adds 3, a skateboard 2 and skates 1.

move: Can I move diagonally? indoors inside building outdoors
Only from outdoors to outdoors. In a building, and into or out of one, every step is straight. Shots may always be
diagonal.

items: How much can I carry? items limit many bullets lose life
One item more than your current lives, and you must drop any excess at once. Bullets do not count, and have no limit.

cards: How many cards can I play or hold? turn round hand draw discard when
You may play one card a round. Most can be played in anybody's turn, but an item card only inside the buildings that
it names. In your turn you draw until you hold 3, and may discard one.

cards: What happens to harmful cards in a team? negative bad co-op drawn
One strikes a random player as soon as it is drawn. That is not your card for the round, and it is not replaced that
turn.

locks: How do I open a locked door or window? pick roll get into building fail again
Roll one die: 3 or more for one lock, 4 for two and 5 for three. A window has the locks of the nearest door. You get
one try a turn, and failure ends your move. Inner doors have no locks, and only a cell is locked from inside.

locks: Can I break a door down, or hold it open? force smash shoot friend stays
Forcing is the same roll as picking. If it takes a weapon's bonus or bullets, the door is destroyed, and zombies can
pass. A picked door stays locked, but you hold it open for others until your next turn, if you stay in it or just
inside.

shamble: Can zombies come through doors? windows enter building inside safe
Not through an intact outer door or window. They do pass inner doors and breaches.

shamble: How do the zombies move? many far who
At the end of your turn you roll one die, and move that many zombies one square each, never diagonally. In the search
for the Mayor, those near a player also hunt after each round.

tiles: Who lays the next tile, and when? place new put down often
One tile is laid each round, and the players take it in rotation, at the start of their turn. One of its open faces
must touch one in the town. The helipad comes last.

tiles: How many zombies go on a new tile? question exclamation mark spawn symbols
One on each ! and each ?, and one more outdoors for each open face. Each ? also gets a face-down token. The centre of
the helipad starts with zombies on it too.

tokens: How do I turn a token over? flip reveal question mark zombie on
Step onto it. If a foe is there, you must win the fight first.

allies: Can an ally take a wound for me? hit shield dies penalty heal
Yes, any wound. But allies cannot be healed, and one who dies costs twice their number in victory points.

allies: How many allies can I have, and what is a rescue worth? two points helipad
One at a time. A rescue earns 2 victory points for each life that they have left. Rescue them on the helipad's tile,
or on the first tile in the supplies scenario.

arrest: What happens when I am arrested? jail escape get out
You lose every item, the rest of your turn and all of the next, and your ally stays behind. You go to a cell of the
City Hall, whose 3 locks need a 5 or more, or to the start if the City Hall is not yet laid.

shop: What can I buy with victory points? spend shop cost when extra life
Between games, one of each: 5 bullets or skates for 20, a knife, pistol or shotgun for 50, Health (your limit of lives
goes up by 1) for 60, and an SMG, rifle or medkit for 100. Skills cost 10 to 60.

campaign: How do I earn victory points? worth score zombie cash
A zombie is worth 1, an adversary 1 for each life, cash two dice, a minor goal 1 to 5 and a win 10. A rescued ally is
worth 2 for each life left. Supplies brought home earn 1 each. Killing a guard or a dog costs points.

scenarios: How do we win? Mayor helipad race supplies lose
It depends on the scenario: bring the Mayor to the centre of the helipad, carry enough supplies to the first tile, or,
in the race, be first to stand on that centre with no foe, or to make 25 kills. The zombies win when the last round
ends, or a team dies too often.

chainsaw: What if the chainsaw runs out of fuel? refuel empty gas
Drop it, or `stow` it in your hand, where it counts among your 3 cards. Play it again in the Warehouse, for a new die
of charges.

molotov: Where do I get a molotov, and what does it do? find
Play the card inside the Bar or the Warehouse. Light it indoors, and you get +2 against everything in that room for
the rest of your turn.

brawl: Can I attack another player? shoot rival friendly fire
Only in a cut-throat game. In a team you cannot, though dynamite, a grenade or a rocket hurts any player that it
reaches.

turn: What is the order of a turn? phases
Lay a tile, if it is your round. Fight whatever is on your square, or else take one shot. Draw until you hold 3 cards.
Roll and move. Roll a die and move that many zombies, and discard a card if you like. A round is one turn for each
player.

shoot: Can I throw a knife? range lost
Yes, one square, as your ranged attack. It lands on its target's square if it hits, and is lost if it misses.

items: Can I give an item to another player? trade drop pick up
There is no trading, but you can `drop` an item, and anybody can `take` it if no foe is on the square.

security: How do I fight a guard or a dog? security kill penalty leave
A dog takes 1 from your roll, and a guard 2. Once one has wounded you, you may leave, and are put outside. Killing one
costs its lives in victory points.

security: What does an alarm do? went off trigger silence
It shows every token on its tile, and the adversaries, guards and dogs among them come for you. Silencing it is a
fight in which a miss costs a victory point, and not a life.

allies: What does the Chief do? ally 7 refuses leave
He adds 2 to your combat rolls, but not against a guard or a dog. With him you may leave security unhurt. If you fight
security instead, he turns on you, and one wound means arrest. He cannot be rescued while another ally is alive in the
town. His reward is a pistol or a shotgun.

allies: What do the medics and the firefighter do? ally nurse doctor fireman heal
A medic (ally 3, 5 or 6) gives you a life each turn, and a full medkit when rescued. The firefighter (4) adds 1 in
close combat, and gives a fire axe.

scenarios: How do I find and rescue the Mayor? where dies security
She is under one of the tokens, and every other token rules a place out. Bring her to the centre of the helipad, with
no foe on it. Security does not attack you while she is with you. If she dies, the game is lost.

items: What does the flashlight do? torch passage
With it you need no roll, and risk no wound, to make a Breakthrough card's passage or to crawl through one.

skills: How do I get skills? learn buy when cost
Buy them with victory points, between the games of a campaign. Most cost 30. Driver and Lock Pick cost 10, and Dodge,
Luck and Free Spin 60.

tokens: How do I get more bullets? find ammunition reload
From searching bodies, from a damage token on a 2, from the card Lots of Ammo, or 5 for 20 points in the shop. Loose
bullets reload your guns by themselves.
"""

SYNONYMS = """
ally: follower, companion, npc, civilian, sidekick, survivor
life, lives: health, hp, hit points, hearts
victory points: vp, points, xp, money, score
arrest: jail, prison, busted
chief: cop, police, sheriff
adversary: boss, uber zombie, mutant
lay: place, put down
helipad: helicopter, chopper, heli
smg: submachine gun, sub machinegun, machine gun, uzi
medkit: med kit, first aid, health kit
pick: lockpick, unlock, jimmy, bypass
force: break, smash, bash, kick
token: chit, marker, counter
turn over: flip, reveal
team: coop, co op, cooperative
cut throat: pvp, competitive, cutthroat
buy: purchase, upgrade, store
rocket: bazooka, rpg
dynamite: tnt
drive: car, vehicle
search: loot, corpse
"""
