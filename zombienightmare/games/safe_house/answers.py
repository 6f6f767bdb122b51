"""Short answers to common questions about Safe House, and the words that its players use."""

ANSWERS = """
winning: How do the survivors win? everyone all reach safe house dead
By getting everyone who is still alive into the safe house. They score a point for each.

winning: How do the infected win? survivors lose turn limit
When no survivor is on their feet, or when the survivors go 15 turns without getting any nearer to the safe house.

winning: Can zombies enter the safe house? inside attack
No, but they can reach into it from the next square. Those inside can still shoot.

turn: Can I shoot first, and then move? attack after before order same turn who goes
No. A side makes all its moves, and then its attacks. The first attack, or anything done in place of one, ends
movement for the whole side. The survivors go first.

turn: How far can a survivor move? squares diagonally through friend zombie share
3 squares a turn, never diagonally, and never into or through a square that is taken.

units: How far do the infected move? zombies common Tank Hunter Smoker Boomer Witch speed
A common moves 1, or 2 if it begins within 3 squares of a survivor. The Smoker and the Boomer move 2, the Tank and the
Hunter 3, and the Witch 4. A crouching Hunter moves 1.

attack: How does damage work? attack odds ratio defence roll table hit round
Compare attack with defence as odds, rounding down, and roll one die. At 1-2 a 5 does 1 damage and a 6 does 2. At 1-1,
3 or 4 does 1, and 5 or 6 does 2. At 2-1 you need a 2, and at 3-1 or 4-1 you cannot miss. Below 1-2 there is no
attack.

attack: Can several units attack together? combine add one target zombie zombies
Yes. Any units of one side that can reach a target add up their attack, for better odds and one roll. Only the Witch
must attack alone.

attack: Do a gun's rounds of fire add together? uzi shots combine separate different targets split
No. Each round is a separate attack, and may go at a different target. The UZI and the auto shotgun have 2, and the
assault rifle 4. Guns never run out, or need reloading.

guns: What is each gun's range? far sniper uzi shotgun rifle pistol best
The pistol and both shotguns reach 4 squares, the UZI and the assault rifle 6, and the sniper rifle anything in sight.
Shotguns and the sniper rifle have attack 2, and the rest 1.

sight: Can I shoot through a friend, a zombie or a building? past block wall wreck car diagonal
Units do not block sight, and are never hit by accident. Buildings and wrecks do block it. A diagonal counts 1 for
range.

survivors: How much health does a survivor have? hits defence damage
3 health, and defence 2. At 0 health they are knocked down, and the next attack kills them. The dead do not come back.

survivors: What can I do when I am knocked down? incapacitated crawl shoot attacked die
You cannot move, and have only the pistol, until a friend helps you up or uses a health kit on you. Any attack on you
kills, with no roll.

help: How do I help a friend up? revive knocked down health
Stand next to them and give up your attack. They get up with 1 health.

heal: What does a health kit do? heal much friend myself
In place of attacking, it restores all the health of you or an adjacent survivor, and is used up.

survivors: What do we start with, and how much can I carry? weapon two guns grenades limit
Each starts with a UZI or a pump shotgun, and a pistol. You can carry one gun, one health kit and one grenade.

crates: What is in a crate, and how do I open one? get better weapon find swap empty
Step onto it, and draw a card: a gun, a health kit, a molotov, a pipe bomb or nothing. Each opens once, and only for a
survivor. Swapping it for what you carry is free, until your side's first attack of the turn.

spawn: How many zombies arrive each turn? spawn where special often limit
{commons} commons a turn, up to 20 on the board, and a Smoker, Boomer or Hunter once in {special_every} turns. They
are placed out of sight, at least 5 squares from every survivor, and may act at once.

tank: When does the Tank come, and how do we kill it? health hits fire molotov pipe bomb
It comes once, after a survivor passes halfway. It has 10 health, attack 3, defence 2 and movement 3. Fire takes 1
health a turn, and a pipe bomb 3. Its blows knock a survivor back until something is in the way.

molotov: Does a molotov or a pipe bomb hurt survivors too? us friendly fire friends
Yes. Both kill everything that they catch, survivors included, except the Tank.

molotov: How big is a molotov's fire, and how long does it last? far throw range area radius
It is thrown up to 5 squares. It burns in one square in the first turn, over 5 by 5 in the second, and then goes out.

pipe-bomb: When does the pipe bomb explode? long fuse lure attract radius far throw
At the end of the third zombie turn after the throw, so the survivors get two more moves. It is thrown up to 5
squares, and until it explodes it draws the infected within 5 squares. Then it kills everything in 3 by 3, but the
Tank, which loses 3.

smoker: How do I get free of the Smoker? pull escape shoot dragged far cooldown
Kill it. You cannot move while it drags you 2 squares a turn, but you can still shoot. It also lets go if it loses
sight of you. It pulls from up to 6 squares, and rests for 2 turns afterwards.

hunter: How do I get the Hunter off me? pinned pounced free escape
A friend must kill it, unless it leaves. A pinned survivor can do nothing.

boomer: What happens when a Boomer dies? explode kill shoot radius burst
It bursts over 5 by 5. Each survivor there loses their next turn, and the infected within 5 squares get a free move
toward them. It does no damage.

witch: What wakes the Witch, and can we kill her? avoid sneak past defence close range
She wakes if a survivor comes within 2 squares (5 by 5), or attacks her. She has 1 health but defence 4, so it takes
an attack of 2 or more to hurt her. She moves 4. Her first blow knocks a survivor down, and her second kills.

units: How many hits does a zombie take? health kill common special defence
One point of damage kills any of them but the Tank, which has 10. A common has defence 1, the Witch 4, and the others
2.

hunter: How far does the Hunter pounce? range crouch
Up to 5 squares, onto a survivor in sight, and only when crouching. To crouch or stand takes its whole turn, and
crouched it moves 1.

boomer: What does the Boomer's vomit do? range cooldown long stun
It reaches 2 squares. The victim loses their next turn, and the infected within 5 get a free move toward them. The
Boomer then rests for 4 turns.

tank: What does the Tank's attack do? knock back hit wall
It has attack 3. When it does damage, its victim flies straight back until something is in the way.

attack: How do the infected attack? zombies diagonal adjacent reach bite
From any of the eight squares around a survivor, against defence 2. A common has attack 1, a Smoker, Boomer or Hunter
2, and the Tank 3. Several may add theirs together.
"""

SYNONYMS = """
infected: zombie, zombies, horde
safe house: safehouse, saferoom, safe room, exit
smoker, pull: tongue, drag, grab, snare
vomit: puke, barf, bile, spit, throw up, goo, slime
pounce: jump, leap, pin, tackle
knocked down: down, downed, incap, incapped, incapacitated
help: revive, rez, lift, pick up, get up
health: hp, hit points, life, lives
health kit: medkit, med kit, first aid, medpack, health pack
rest: cooldown, cool down, recharge
crate: box, chest, loot, supplies
uzi: smg, machine gun, submachine gun
pipe bomb: pipebomb
wake: startle, disturb, aggro, trigger, alert
fire: flames, burn
"""
