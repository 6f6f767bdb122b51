"""Short answers to common questions about Dead Things, and the words that its players use."""

ANSWERS = """
winning: How do we win or lose? one dies dead still co-op everyone car race first turn limit
Together, all four characters must step into the getaway car, and the first death loses the game. In a race, the first
player whose own character gets in wins. There is no turn limit, and the car needs no keys.

roll: Whose turn is it? who acts order next number twice row again
The die decides, roll after roll: 1 is Spade, 2 Club, 3 Heart and 4 Diamond. The same character may act several times
in a turn, or not at all. The number of a dead or escaped character is rolled again.

roll: What happens on a 5? rolled five
The roller places a new zombie, and names a character, who acts if most players agree. Then every zombie moves one
square, and attacks if it is next to someone.

roll: What happens on a 6, and when does the turn end? rolled six
A 6 ends the turn. The roller places a new zombie, and all the zombies move and attack. Then each survivor gets 1 Luck
back, and the dice pass on.

roll: Who rolls the dice, and controls the zombies? first dead player out pass
Spade's player in turn 1, and then the next character's in each turn, even if that character is dead. Characters who
are nobody's are skipped. The roller places new zombies, which then move by fixed rules.

vote: What if the vote is tied, or fails? majority disagree
Nobody acts, and the zombies still move. It takes more than half of the players, counting the one who named the
character.

luck: How do I get Luck back? regain limit most heal
Each survivor gets 1 Luck back when a 6 ends the turn, up to what they started with: 3 for Spade and Heart, and 4 for
Club and Diamond.

luck: What can I spend Luck on? use points start
1 Luck buys a lucky shot, which destroys a zombie in range, a lucky move of up to 4 steps at any time, or a push
through one zombie. Luck is also your health. Spade and Heart start with 3, and Club and Diamond with 4.

luck: When do I die? zero 0 no Luck left dead become zombie
Reaching 0 Luck does not kill you. But if a zombie attacks while you have none, you die, with no roll. The dead leave
the board, and do not become zombies.

luck: How does a zombie attack? bite hit roll need damage several diagonal
After the zombies move, each one beside a character (never diagonally) rolls one die. It hits if that is higher than
their current Luck, and a hit takes 1 Luck. With no Luck left, an attack kills.

shamble: When and how far do zombies move? fast speed
One square, never diagonally, whenever a 5 or a 6 is rolled. A zombie stays where it is if it is blocked, or has
somebody beside it.

shamble: Whom do the zombies chase? target go after nearest equal distance tie
The nearest character. Of those equally near, the one with the least Luck, and then the oldest player's.

spawn: Where do new zombies go? when spawn Z squares numbers limit most run out
On a 5 or 6, the roller puts one on an empty Z square whose number is no higher than the turn. There are at most 22
zombies. The game starts with 10, on the Z2 and Z4 squares.

move: How far can I move? squares points diagonally stay still
Up to 4 squares, never diagonally, and you need not move. Each point that you do not spend on a step buys one attack.

move: Can I move and attack? many attacks split before after then shoot twice
Yes, in any order. You have 4 points, and each is one step or one attack with all your weapon's dice, so you can
attack four times if you stand still.

pass: Can I move through a zombie or a friend? run past share same square
Yes. Each square takes a step as usual, and each zombie also costs 1 Luck. You cannot stop in a square that is taken,
or cross a parked car.

lucky-move: Can I move when it is not my turn? out of turn lucky move attack
Yes. At any time, 1 Luck buys up to 4 steps. You cannot attack, or pass through a zombie, on a lucky move.

lucky-shot: Can I spend Luck to kill a zombie? automatic sure lucky shot melee reroll
Yes. While you are acting, 1 Luck destroys any zombie in your weapon's range, with no roll and no movement, as often
as you can pay. Luck buys no rerolls.

attack: Can I split my dice between zombies? shots several targets left over hits kill
Yes. One hit destroys a zombie, and each die that is left may go at another.

attack: Can I shoot over parked cars, or past a friend? through sight block diagonally range counted
Nothing blocks a shot, but range is counted in steps, never diagonally, and round parked cars. So a zombie behind a
car may be out of range. Characters and zombies make no difference.

characters: What are the pistol's dice and range? Spade hit ammunition reload
Officer Spade's pistol rolls 3 dice, and hits on 4 or more. Its range is 5 on easy, and 2 on normal or hard. Guns
never run out of ammunition.

characters: What are the shotgun's dice and range? Heart hit
M. Heart's shotgun has 2 dice, hits on 2 or more and has range 3 on easy. On normal it has 1 die, 5 or more and range
2. On hard its range is 1.

characters: What do the golf club and the bo stick need to hit? melee Diamond range swap trade weapons
Dr. Club's golf club has 1 die and needs 3 on easy, 5 on normal and 6 on hard. Frankie Diamond's bo stick has 2 dice
at 5 on easy, 1 at 5 on normal, and 1 at 6 on hard. Both reach the four squares alongside. Weapons cannot change
hands.

setup: Can fewer than four play? players solo alone two three extra spare characters unowned nobody
One to four can play. All four characters start anyway, and whoever has the dice moves those that are nobody's.

move: Can two figures share a square? same stand stop
No. Nobody ends a move in a square that is taken, though you may pass through one.

characters: How much Luck does each character have? start Spade Club Heart Frankie Diamond
Officer Spade and M. Heart start with 3, and Dr. Club and Frankie Diamond with 4. Nobody can have more than they
started with.

roll: What happens on a 1, 2, 3 or 4? zombies move rolled
That character acts, with 4 points for steps and attacks. The zombies move only on a 5 or 6.

attack: Can I attack diagonally? melee range
Only with a gun whose range is 2 or more. Range is counted in straight steps, so a diagonal neighbour is 2 away, and
out of reach of a melee weapon or a zombie.

setup: How does the game start? many zombies setup
Each player is dealt a character, and all four go on the Start squares. 10 zombies start on the Z2 and Z4 squares.
"""

SYNONYMS = """
luck: health, hp, hit points, life, lives, lucky
car: vehicle, exit, escape, getaway
together: coop, co op, cooperative
race: competitive, versus
spade: officer, cop, policeman
club: doctor
bo stick: staff
0: zero
5: five
6: six
chase: follow, target, go after, pursue
"""
