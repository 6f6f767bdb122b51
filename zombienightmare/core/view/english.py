"""The everyday English that a search needs to know, whatever the game."""

# These words shape a question and name no subject, so a text need not have them.
_FILLER = """
a able about accidentally actually affect after again against ago aka all allow allowed almost along already also
altogether always am amount an and another any anybody anymore anyone anything anyway anywhere are arent around as ask
at away basically be because been before being both btw but by came can cannot cant case come comes confused could
couldnt currently did didnt difference do does doesnt doing done dont each effect effects either else enough entire
especially even eventually ever every exactly example explain fine for from get gets getting go goes going gone gonna
good got guess had happen happened happening happens has hasnt have havent having he hello her here hers herself hes
hey him himself his how however i id idk if ill im in info instead into is isnt it its itself ive just keep keeps kind
know legal let lets like literally lot make makes many matter matters may maybe me mean meaning means mid might mine
more much must my myself need needed needs no normal normally not now obviously of off oh ok okay on one only onto or
other our ours ourselves out over own per please plus plz possible probably purpose question quite rather really remind
require required right rule rules say says shall she shes should simply so some somebody somehow someone something
sometimes somewhere sort still such suppose supposed sure tell than thanks that thats the their theirs them themselves
then there theres these they theyre thing think this those though to too totally tried tries try trying u understand
until up upon us use used useful uses using usually value versus very vs wanna want wants was wasnt way we well went
were weve what whatever whats when whenever where wheres whether which while who whom whos whose why will with without
wonder wont work works would wouldnt wtf yes yet you your youre yours yourself
"""
FILLER = frozenset(_FILLER.split())
# Each line has words that the rules use, and then what a player might say for them.
COMMON_SYNONYMS = """
zombie: zed, zeds, undead, walker, ghoul, monster, zombi, creature, enemy, enemies, baddie, bad guy
human, character, survivor, player: guy, person, people, dude, man, men, hero, girl, woman, folks, pawn, figure
friend, human, survivor, player: teammate, team mate, buddy, partner, mate, pal
move, movement: walk, run, ran, sprint, travel, step, go
movement, move: speed, fast, quick, faster, mp, pace, slow, slower
square: space, cell, spot, tile, hex
range, far: distance, reach
6: six, sixes
5: five
4: four
12: double sixes, boxcars, twelve
2: snake eyes
roll, die: dice, d6, 2d6, check, test, rolled
roll, chance: odds, probability, likely, percent
kill, death, dead: die, died, dies, dying, fatal, lethal, deadly, perish
kill, destroy, eliminate: slay, take out, take down, get rid, finish off, defeat, murder, instakill
wound, damage: hurt, injure, injury, harm, maim, cripple
bite, wound: bit, bitten, eat, eaten, maul, claw, scratch
attack, hit: punch, strike, fight, combat, swing, whack, bash, stab, smack, hitting
shoot, gun: shot, fire at, firing, shooting, gunfire
gun: firearm, ranged weapon
pistol: handgun, hand gun, revolver, sidearm
shotgun: shot gun, shotty, boomstick
bullets, rounds, ammunition: ammo, ammunition, clip, magazine, shots
melee, close combat: hand to hand, close range
adjacent, next: beside, next to, neighbor, neighbour, near, nearby, touching, alongside
sight: los, see, vision, visible, view, line of sight, visibility
diagonal: diag, diagonally, corner
through: thru, across, via
object, item: item, object, stuff, things, equipment, loot, belongings, inventory
take: pick up, pickup, grab, collect
throw: toss, chuck, lob, hurl, fling, threw, thrown
heal: cure, patch, bandage, mend, treat, regain, recover, restore
win: won, victory, winner, goal, objective, aim
lose: lost, losing, game over, loser
tie: draw, tied, stalemate
start, setup: begin, beginning, initial, set up, opening
end: finish, ending
arrive, spawn: appear, show up, come in, reinforcements, respawn, turn up, come from
most, limit: max, maximum, cap
twice, two: double, second, 2
three: 3
together, several: multiple, gang, gang up, team up, group, combine, cooperate, stack, same time, crowd
block: obstruct, in the way, stop, prevent, behind
explode, blast: blow, blow up, blows, go off, detonate, boom, explosion
molotov: molly, mollie, moly, cocktail, firebomb, fire bomb, petrol bomb
fuel, gas: petrol, gasoline, diesel, refuel
strength: strong, stronger, tough, sturdy
bonus, add: modifier, boost, improve, better, advantage, benefit, easier, buff
ability: special, power, perk, talent, trait, skill
cost: pay, price, spend, penalty, expensive
defence: defense
order: sequence, phases, steps
automatic, sure: auto, guaranteed, instant, instantly
turn: round
dead, die, death: dead, death
break, broken: broke, broken, break
shoot, shot: shoot
throw, thrown: throw
find, found: find, found
turn, facing: turn around
free: no cost, for nothing
carry: bring
fail: botch, fumble, flunk
another, other: else, different
protect, safe: defend, hide, cover, shelter
trade, give: hand over, exchange
myself, own: self
reuse, again: reusable, more than once
radius, area: aoe, splash
"""
