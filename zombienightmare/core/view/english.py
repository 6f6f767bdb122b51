"""The everyday English that a search needs to know, whatever the game."""

# These words shape a question and name no subject, so a text need not have them.
_FILLER = """
a able about actually after again against ago all allow allowed almost along already also always am an and another any
anybody anymore anyone anything anyway anywhere are arent around as ask at away basically be because been before being
both but by came can cannot cant case come comes could couldnt did didnt difference do does doesnt doing done dont each
either else enough even ever every exactly example explain fine for from get gets getting go goes going gone gonna good
got guess had happen happened happening happens has hasnt have havent having he hello her here hers herself hes hey him
himself his how however i id if ill im in instead into is isnt it its itself ive just keep keeps kind know legal let
lets like literally lot make makes many matter matters may maybe me mean meaning means might mine more much must my
myself need needed needs no normal normally not now of off oh ok okay on one only onto or other our ours ourselves out
over own per please plz possible purpose quite rather really require required right rule rules say says shall she shes
should so some somebody somehow someone something sometimes somewhere sort still such suppose supposed sure tell than
thanks that thats the their theirs them themselves then there theres these they theyre thing think this those though
to too tried tries try trying u until up upon us use used useful uses using usually versus very vs want wanna wants was
wasnt way we well went were weve what whatever whats when whenever where wheres whether which while who whom whos whose
why will with without wonder wont work works would wouldnt yes yet you your youre yours yourself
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
roll, die: dice, d6, 2d6, check, test, rolled
roll, chance: odds, probability, likely, percent
kill, death, dead: die, died, dies, dying, fatal, lethal, deadly, perish
kill, destroy, eliminate: slay, take out, take down, get rid, finish off, defeat, murder, instakill
wound, damage: hurt, injure, injury, harm, bleed, maim, cripple
bite, wound: bit, bitten, eat, eaten, maul, claw, scratch
attack, hit: strike, fight, combat, swing, whack, bash, stab, smack, hitting
shoot, gun: shot, fire at, firing, shooting, gunfire, snipe
gun: firearm, ranged weapon
pistol: handgun, hand gun, revolver, sidearm
shotgun: shot gun, shotty, boomstick
bullets, rounds: ammo, ammunition, clip, magazine, shots
melee, close combat: hand to hand, close range
adjacent, next: beside, next to, neighbor, neighbour, near, nearby, touching, alongside
sight: los, see, vision, visible, view, line of sight, visibility
diagonal: diag, diagonally, corner
through: thru, across, via
object, item: stuff, things, equipment, loot, belongings, inventory
take: pick up, pickup, grab, collect
throw: toss, chuck, lob, hurl, fling, threw, thrown
heal: cure, patch, bandage, mend, treat, regain, recover, restore
win: won, victory, winner, goal, objective, aim, beat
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
order: sequence, phases
"""
