"""Short answers to common questions about turns, fights, wounds, nerves and the zombies."""

ANSWERS = """
militia: When does the militia come? arrive rescue turn long survive hold out chance roll 40
From turn {militia_turn}, or one turn sooner for each radio call that got through. From then on each turn ends with
one die, and on a 6 they arrive and rescue every human still on the map, wherever they are.

militia: What is the virtual turn? number brackets counter
The number in brackets: the real turn, plus 1 for each radio call that got through. The militia may come once it
reaches {militia_turn}.

victory: How do we win? many survive die dead tie draw points score humans zombies lose major marginal
Count the dead when no human is left on the map. With 0, 1 or 2 dead the humans win, by 3, 2 or 1 points. 3 dead is a
tie. With 4, 5 or 6 dead the zombies win, by 1, 2 or 3 points. Humans survive by the truck, the militia or the woods.

victory: When does the game end? turn limit long last over kill all zombies dawn morning
Only when no human is left on the map, because each is dead, has escaped or was rescued. There is no last turn, and
killing zombies scores nothing, since more keep coming. The militia may come from turn {militia_turn}.

turn: What is the order of a turn? steps who goes first moves
1 calming, 2 fires spread, 3 the humans move and act, 4 the zombies do and breaches are rolled, 5 panic checks, 6
zombies arrive, and 7 the militia's roll, once it is due. So the humans go first.

overview: How does the game start? setup begin zombies many what do we have
Six humans are in the house, with its outer doors locked. Jennifer is frozen, Melissa has the matches, and the poker
lies ready to be picked up. Four zombies are out: Harold, Elden and one more in the west, and one in the north.

movement: How many actions do I get in a turn? two things twice attack once
One action each, besides moving. A zombie has one too. Taking, dropping, equipping and turning are free.

movement: Can I move after an action? before attack shoot then run split end movement hit
You may move before and after you attack, throw, reload, unjam, trade, drink, light, extinguish or grab nails. Any
other action ends your movement, and so does every action of a zombie.

movement: Which actions take the whole turn? standing still without moving first
You must not have moved to search, radio, heal, drive, fill the can or the tank, erect or remove a barricade, remove a
door, or put the gear on or off. You cannot move afterwards either.

movement: Can I go back to a character that I have already moved? switch return order later finish skip
No. Characters go in any order, and need not do anything. But once one has moved or acted, a command to another
finishes the first. They can still take, drop and equip.

movement: How far can each human move? squares movement points fastest slowest Gary Jack Jeff Jennifer Melissa Ted
Melissa has {7+movement_modifier} movement points, Ted {5+movement_modifier}, and Gary, Jack, Jeff and Jennifer
{6+movement_modifier}. Most squares cost 1. Wounds, drinks and heavy objects take points off, to no less than 1.
Unused points are not saved for next turn.

movement: Can I move or attack diagonally? cost adjacent
Yes. All eight neighbours are adjacent, and a diagonal step costs the same as a straight one. You cannot go between
two squares that both block sight, such as walls.

movement: Can I move through a friend or a zombie? walk past hallway same square share swap occupied away disengage
No. One square holds one character, and nobody passes through or swaps with anybody. You may walk past a zombie or
away from it, and it gets no free attack.

face: Which squares count as behind somebody? rear back facing
The square opposite the way that they face, and the one on each side of that. A human faces the way that they last
moved or acted, and may turn for free.

face: Does facing matter, and does turning cost anything? around direction free rotate
Turning is free, for anybody who can still move or act and is not frozen. Attacks on a human from the three squares
behind them get +1. You can see and attack in any direction.

face: Is there a bonus for attacking from behind? back zombie rear flank sneak
Against a human, +1 to hit, from any of the three squares behind them. Against a zombie there is none.

attack: How do I attack, and what do I need to hit? kill zombie roll high low to-hit
Roll one die, and hit on your weapon's number or less: bare hands 1, poker or hammer 2, bat 3, knife 4, pistol 5,
shotgun 6. One hit destroys a zombie. It is your action, and you may move on.

attack: Which melee weapon is best? knife bat poker hammer compare break better
The knife hits on 4 or less, the bat on 3, and the poker or the hammer on 2. Jeff adds 1 with each. The bat and the
poker are two-handed. Weapons never break, and must be equipped, which is free.

attack: Can I fight with no weapon? unarmed bare hands punch kick push shove zombie
Yes. Bare hands hit on a 1, or on 1 or 2 for Gary, and a hit destroys a zombie. You cannot shove one.

attack: What if my attack misses? fail counterattack hit back stray friend
Your action is used up. A gun still spends a round, breaks any window in the way, and may jam if it is the shotgun. A
miss hits nobody else, and the zombie does not strike back until its own step.

attack: Can I attack another human? friendly fire shoot kill friend Jennifer insane
Yes, on purpose. A hit gives a random wound, as a zombie's does. A shot never hits a friend by accident, but a molotov
or the truck can.

guns: How far do guns shoot? range pistol shotgun point blank adjacent
The pistol reaches 10 squares and the shotgun 6, in line of sight. Distance does not change the roll: the pistol hits
on 5 or less, and the shotgun on 6.

guns: How many rounds do the guns hold? ammunition pistol shotgun loaded spare where bullets shells
The pistol holds 6 and the shotgun 8, and both are found loaded. There are 12 spare bullets for the pistol, found by
searching, and 8 spare shells for the shotgun, in the shed if the map has one.

guns: Can the shotgun miss, or hit several zombies? spread always automatic noise attract
It hits one target, on 6 or less, so it misses only with a penalty, such as a wound or drink. The noise of a gun
attracts nobody.

reload: How do I reload? action whole turn move empty gun out of ammunition club
Carry the gun and its own ammunition. Reloading is your action and fills the gun, and you may still move. You cannot
attack while an empty or jammed gun is equipped: unequip it to use your hands.

unjam: When does the shotgun jam, and who can fix it? clear unjam pistol jammed gun
After each shot, it jams on 11 or 12 with two dice. Only Jack can clear it, with an action and 4 or more on one die.
The pistol never jams.

equip: Can two humans use the same weapon in one turn? pass gun share shoot again two weapons dual shotgun
No. A weapon that was equipped this turn cannot be equipped by another until the next. Each human has one weapon
equipped at a time.

sight: Can I shoot through a window? see glass barricaded boarded out break
Yes, even a barricaded one. A closed window is smashed by the shot, hit or miss, and zombies can then climb in unless
it is barricaded.

sight: Can I shoot past a friend or another zombie? through someone standing between way block furniture over
Yes. People, zombies, furniture, fences and fire do not block sight, and are never hit by accident.

sight: What blocks line of sight? shoot see through door wall tree dark
Walls, trees, unbroken doors, the fireplace and the truck's cab. You cannot see, shoot or throw through them. Windows,
people, furniture and fire do not block it, and darkness makes no difference.

sight: Can I shoot from the roof or an upstairs window? down floor yard
Yes. From upstairs you can see and shoot at the ground outside, at the usual range. You cannot see into the rooms
below.

zombies: How fast are zombies? far move movement points squares
Each has {zombie_movement} movement points a turn, and may act after moving, even with none left. Its action ends its
move.

zombies: What does a zombie need to roll to bite? hit attack chance human move and
{zombie_to_hit} or less on one die, from an adjacent square: 1 more from behind, and 1 less against football gear. A
hit gives one random wound. Each zombie may move and then attack once, and several may attack the same human.

zombies: How many hits does a zombie take? kill health points wounds headshot stay dead Harold Elden
One. Any hit destroys a zombie for good, Harold and Elden included.

zombies: What can zombies do? actions pick up use weapons objects drive panic
Move, and then attack, breach, contribute or wreck furniture. They cannot carry or use anything, open doors, drive or
climb the fence, and they never panic.

zombies: Can zombies attack through a window or a door? reach bite barricade
No. They attack only an adjacent human, and a window or door fills its own square. Whoever stands behind it is out of
reach until a zombie breaks it and steps in, but whoever stands in it can be attacked.

wounds: What happens when I am bitten? bite bit get hit attacked zombie hurt
You take one wound, and a die picks the place. The head kills at once, and so does a second torso wound. Any other
wound hampers you until it is healed. There is no infection.

wounds: Does a bite turn me into a zombie? infected infection bitten become
No, there is no infection. A bite is one random wound. Only a human who dies of wounds rises as a zombie.

arrivals: Do dead humans come back as zombies? rise reanimate turn killed body when prevent burned stop friend
Yes, in Step 6 of the turn in which they died of wounds, as an ordinary zombie. Those who burned, were run over or
were lost in the woods never rise.

wounds: What happens to a dead human's objects? dies drop carried keys
They all fall in that square, where others can pick them up. Whatever is carried into the woods is lost.

arrivals: How many zombies arrive each turn? new spawn roll
Two dice in Step 6: none on 2 to 4, one on 5 or 6, two on 7 to 9, three on 10 or 11, and four on 12. With a slow
start, the first six turns bring at most half the turn number, rounded up.

arrivals: Where do new zombies arrive? spawn side choose pick clearing occupied blocked
In the numbered clearings at the map's edge. One die gives the side: north on 1, east on 2, south on 3 and west on 4.
On a 5 or 6 the zombie player picks it. Two dice then pick a free clearing, except on a 6, when the player does. They
first move next turn.

arrivals: Is there a limit on the number of zombies? most total run out stop coming
At most 60 at once: 58 ordinary ones, plus Harold and Elden. Below that they never stop coming.

wounds: How many wounds does it take to die? hit points health killed head where location random table chart
There are no hit points. One wound to the head kills, and so does a second to the torso. Limb wounds never kill. One
die picks the place: the torso on 1, an arm on 2 or 3, a leg on 4 or 5, and the head on 6.

wounds: Where does a bite land? location body part hit
One die picks the place: 1 is the torso, 2 the left arm, 3 the right arm, 4 the left leg, 5 the right leg and 6 the
head. The head kills at once.

wounds: What does a torso wound do? penalty second
-1 movement and -1 to hit. A second torso wound kills.

wounds: What does a leg wound do? limp both legs movement push
With one wounded leg, your movement is one die, rolled each turn (Melissa +1, Ted -1). With both it is 1, so stairs
and the trellis cost too much, and the only way down is off the roof. Either way you cannot push furniture or the
truck.

wounds: What does an arm wound do? one shotgun bat poker two-handed good handed use pistol equip
You cannot equip a two-handed weapon (bat, poker, shotgun), though Jack can still use the shotgun, and you drop any
other two-handed object. One-handed weapons still work. If it is your good arm, to-hit and throw are -1. Melissa is
left-handed, Gary has no good arm to lose, and the rest are right-handed.

wounds: What can I do with both arms wounded? two
You can still move, search, radio, comfort, lean on a door, lock, trade and carry small things. You cannot use a
weapon, carry anything two-handed, throw, reload, heal, build, push, fuel or drive. Only Gary can still attack.

wounds: What if the same limb is wounded twice? again already arm leg
The wound is rolled again, until it falls somewhere new or on the torso. That may be fatal, since the head kills, and
so does a second torso wound.

heal: How do I heal a wound? medical kit first aid myself uses rest over time reuse
Only with the medical kit, which is used up. It removes one wound, your own or an adjacent human's. Neither of you may
move that turn. Wounds never heal by themselves, and the dead stay dead.

gear: What does the football gear do? armour protect wear put on movement
Worn, it gives attackers -1 to hit, and costs 1 movement. Carried, it costs 3. Putting it on or taking it off takes a
whole turn, and it must come off before it is dropped or handed on.

panic: How does a panic roll work? check high low pass fail rating equal
Roll two dice and add any modifiers. Low is good: you panic if the total equals or beats your panic rating. That is
{11+panic_modifier} for Jack, {10+panic_modifier} for Gary, {9+panic_modifier} for Jeff and Melissa,
{8+panic_modifier} for Ted and {7+panic_modifier} for Jennifer.

panic: When do I roll for panic? causes triggers check zombie next see wounded dies
When you are wounded, and for each burning square that you enter. In Step 5 you roll if a zombie is adjacent, and
everybody rolls if any human died that turn, seen or not. Jennifer also rolls if she can see Harold or Elden. Each
cause is a separate roll.

panic: What makes a panic roll harder? modifiers several zombies adjacent surrounded friend died death
Every roll in Step 5 adds 1 for each human who died this turn, and the roll for adjacent zombies also adds 1 for each
after the first. Entering fire adds 2, and 1 more for each earlier burning square. Jennifer adds 1 if she sees both
Harold and Elden.

panic: What can a panicked human do? drop objects weapon move attack pick up control happens trade
You still move them, at full speed, but their only action is to drink. They drop everything but liquor and worn gear,
and can pick up or be given only liquor.

panic: When does somebody freeze, and what can they do? frozen panicked difference move carry drag 12 roll
A failed panic roll with {freeze_on} or more on the dice themselves freezes. The frozen are like the panicked, but
cannot move at all, and nobody can carry them. The panicked go on rolling, in case they freeze. Jeff never freezes.

calming: How do I calm somebody down? unfreeze stop panic recover frozen Jennifer snap out roll rating
In Step 1 they roll two dice, and their calm rating or less brings them back one level: frozen to panicked, or
panicked to calm. It is {7+calm_modifier} for Gary and Ted, {4+calm_modifier} for Jennifer, and {6+calm_modifier} for
the rest. Each comforter adds 1, or Ted 2. A drink of liquor brings them back one level at once.

calming: How long does panic last? wait until first calming roll turns when
Until a calming roll succeeds. There is none in the turn after you lose your nerve, so the first comes two turns
later. The frozen need two successes. A drink needs no wait.

comfort: What does comforting do? stack several Ted friend talk down soothe
It gives an adjacent panicked or frozen human +1 to their calm rating in the next Step 1, or +2 from Ted. Several
comforters add up. It is your action, and ends your movement.

drink: What does drinking liquor do? drunk penalty second bottle calm sober wear off
It calms a panicked or frozen human one level at once, and uses up the bottle. The calm cannot drink. The first drink
is harmless, and each later one costs 1 movement and 1 to-hit for the rest of the game.

jennifer: Why can Jennifer not move at the start? frozen stuck begins
She always starts frozen. One calming roll of {4+calm_modifier} or less, helped by comfort, makes her only panicked,
so she can move. A second makes her calm, so she can act. A drink works like a roll, but if it unfreezes her, she must
wait a turn to move.

insanity: What happens if we kill Harold or Elden? Jennifer insane long husband son both
Jennifer goes insane for one die of turns, and another die if the other falls too. The zombie player controls her, in
Step 4, with all her weapons and human actions. When it passes she is frozen.

insanity: Who are Harold and Elden, and can Jennifer attack them? special zombies sees family
They were her husband and son, and are ordinary zombies otherwise. She cannot attack them, though she can attack any
other, and she rolls for panic in Step 5 if she can see either.

insanity: What can Jennifer do while she is insane? control attack us unlock doors count score cure
The zombie player moves her in Step 4, and she can do anything that a human can, such as attack or unlock a door. She
never panics, zombies may still attack her, and she counts for the humans' score. Only time cures her.

humans: What is each human good at? special abilities best shot fighter bravest Jack Jeff Gary Ted Melissa
Jack has +1 with guns, unjams the shotgun and is the steadiest. Jeff has +1 with melee weapons and never freezes. Gary
has +1 unarmed. Ted adds 2 when he holds a door or comforts. Melissa is the fastest. Jennifer may redraw a search.

options: How do I make the game easier or harder? difficulty handicap shorter settings balance
In the setup. The humans gain from an earlier militia (now turn {militia_turn}), a slow start, a locked fence, or
higher panic, calming or movement modifiers. The zombies gain from a higher to-hit (now {zombie_to_hit}) or movement
(now {zombie_movement}).

movement: What can I do on my turn? actions list have to move everyone pass
Each human may move and take one action, in any order, or do nothing. Actions include attacking, searching,
barricading, holding a door, locking, comforting, healing, throwing and trading.

movement: Can I undo a move? take back mistake
Yes, back as far as the last roll of the dice, thing revealed or end of a step.

movement: What is the least movement that a human can have? minimum zero penalties stack
1 point at the start of a turn, whatever their wounds, drinks and load. Only the frozen have none.

overview: How many players are there? two solo computer sides
Two sides: one player has all six humans, and the other the zombies. The computer can play either.

attack: What changes my roll to hit? modifiers stack bonus penalty
They all add up. +1 for Gary unarmed, Jeff with a melee weapon and Jack with a gun. -1 each for a torso wound, a
wounded good arm and every drink after the first. Against a human, +1 from behind and -1 for football gear.

attack: Can I defend, dodge or attack in the zombies' turn? overwatch reaction block parry opportunity interrupt
No. There is no defence roll and no reaction. Face the zombie, wear the football gear, or stay out of its reach.

reload: Can I reload and shoot in the same turn?
No. Each is an action, and you have only one.

wounds: Do wounds get worse over time? bleed out bleeding permanent
No. Nobody bleeds to death. A wound stays as it is, unless the medical kit heals it.

panic: Are panicked or frozen humans easier to hit? attacked zombie bonus helpless bite
No. A zombie needs the same roll against them. But the frozen cannot run, or turn to face it.

panic: Does panicking end my turn? middle move stop
No. You may use your remaining movement, unless you freeze. You drop everything but liquor and worn gear, and the only
action left to you is to drink.

panic: Does everyone roll for panic when somebody dies? friend death killed see
Yes. In Step 5 every human who is not frozen or insane rolls, wherever they are, at +1 for each human who died that
turn.

humans: What are the humans' panic and calm ratings? number stats bravest Gary Jack Jeff Jennifer Melissa Ted
Higher is steadier. Panic: Jack {11+panic_modifier}, Gary {10+panic_modifier}, Jeff and Melissa {9+panic_modifier},
Ted {8+panic_modifier}, Jennifer {7+panic_modifier}. Calm: Gary and Ted {7+calm_modifier}, Jack, Jeff and Melissa
{6+calm_modifier}, Jennifer {4+calm_modifier}.

humans: Who is left-handed or right-handed? good arm ambidextrous dominant Gary Melissa
Melissa is left-handed, and Jack, Jeff, Jennifer and Ted are right-handed. Gary is ambidextrous, so one wounded arm
does not spoil his aim.

arrivals: What is the slow start? first turns fewer zombies
A setup option. For the first six turns, no more zombies arrive than half the turn number, rounded up.

victory: Does killing zombies score points? kills count matter clear all
No. Only the number of dead humans counts, and more zombies always come.
"""
