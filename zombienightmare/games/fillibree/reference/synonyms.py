"""The words that players use for Fillibree County's things. Each line has ours, and then theirs."""

SYNONYMS = """
militia: army, military, soldiers, national guard, police, cops, cavalry, rescuers, troops, help arrive, help come
militia: evac, evacuation, backup, rescue, rescued
radio: cb, walkie talkie, phone, call for help, signal, ham
truck: car, pickup, pick up truck, vehicle, van, lorry, ute, jeep
flatbed: truck bed, trunk, cargo
cab: cabin, front seat, windshield
start, engine: ignition, crank, turn over
gas can: jerry can, jerrycan, canister, gascan, fuel can, petrol can
fill: refill, pour, gas up, top up
barricade: board, board up, boarded, fortify, reinforce, blockade, nail up, barricading, secure
lumber: wood, plank, boards, timber, wooden
erect, build: construct, put up, nail
breach, break: bash, batter, smash, bust, break down, break in, knock down, kick down, force, shatter, bang
broken: shattered, smashed, busted, breached
repair: fix, mend, rehang, replace
contribute, help: assist, pile, pile on, mob, swarm, horde, join, support
hold, weight: hold shut, lean, brace, bar, shoulder, prop
furniture: bed, dresser, bookcase, bookshelf, desk
sofa: couch, settee
fridge: refrigerator, freezer, icebox
stove: oven, cooker
cabinet: cupboard, wardrobe, closet
push: shove, drag, slide, pull
shed: barn, garage, outbuilding, toolshed
house: farmhouse, home, building, indoors
inner: interior, internal, bedroom, bathroom
window: glass, pane
trellis: lattice, ladder, vine, ivy, drainpipe
roof: rooftop, balcony, ledge
upstairs: second floor, second storey, second story, top floor, upper, attic
hallway: corridor, passageway
stairs: staircase, stairway, steps
jump: leap, dive, hop, vault, fall
woods: forest, trees, treeline, wilderness, off the map, off the board, edge
escape: flee, get away, run away, run off, get out, leg it, bail
search: loot, rummage, scavenge, look for, explore, question mark
retry: reroll, redraw, re roll, try again, mulligan
carry: haul, lug, capacity
heavy: encumbrance, encumbered, weigh, bulky
trade, give: hand over, pass, share, swap, transfer, exchange
equip: wield, ready, draw, switch, swap
liquor: booze, alcohol, whiskey, whisky, scotch, beer, vodka, wine, bottle, rum
drink: drunk, drunken, tipsy, swig, sip, booze, intoxicated, wasted, hangover
molotov: grenade, bomb, lit bottle
matches: lighter
light: ignite, lit, craft
fire, burn: flame, blaze, burning, burn, smoke
extinguish: put out, douse
medical kit: medkit, med kit, medikit, first aid, health kit, health pack, medpack, bandage, medicine
football gear: armor, armour, helmet, pads, padding, suit, uniform, protection
bat: club, baseball
knife: blade, dagger
unarmed: fist, punch, kick, bare handed, barehanded, karate, martial arts, kung fu, empty handed
jam, unjam: stuck, misfire, malfunction
torso: chest, body, stomach, gut, belly
leg: foot, feet, knee, ankle, limp, crawl, lame
arm: hand, wrist, shoulder
head: headshot, brain, skull, neck
arm wound: broken arm, bad arm, one arm
leg wound: broken leg, bad leg
wound: hp, health, hit points, life, lives
panicked, panic: panic, panicked, scared, afraid, fear, freak, freak out, terrified, frightened, morale, sanity
panicked, panic: nerve, courage, hysterical, spooked, lose it, flip out
freeze, frozen: freeze, frozen, froze, paralyzed, paralysed, catatonic, petrified, stunned, shock
calm: unfreeze, unpanic, rally, settle, relax, snap out, thaw, recover
comfort: soothe, reassure, console, hug, pep talk, talk down
insane, insanity: crazy, mad, berserk, nuts, insanity, psycho, traitor, betray, turn on us, madness
jennifer: jen, jenny, wife, mother, mom, mum, widow
melissa: mel
harold: husband, father, dad
elden: son, kid, boy, child
rise: reanimate, come back, resurrect, zombify, turn into, become, convert, corpse
behind: rear, backstab, flank, in the back
facing, turning: turn around, rotate, pivot, spin, orientation
miss: whiff, go wide, inaccurate
blast: splash, radius, aoe, area
"""
