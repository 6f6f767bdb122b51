"""Short answers to common questions about the house, the yard, things to carry and the truck."""

ANSWERS = """
barriers: How strong is a barricaded door or window? boarded reinforced adds total locked
A lumber barricade adds 3, a door barricade adds 4, and a square takes one of each, for 7. They add to the barrier's
own strength: 11 for a locked door, 6 for an unlocked door or a window, and 0 if it is broken. Nobody can pass a
barricade, not even a human.

barriers: How strong is a door or a window? locked unlocked strength shed truck gate
A locked door has strength 11. An unlocked door or a window has 6, and a broken one 0. Zombies must reach that with
one die plus their helpers. Barricades, furniture and humans who lean on it add to its strength, and chairs add to a
door's.

breach: How do zombies break in? down door window breach roll get inside house when
One zombie next to a door, window or barricade breaches it, and others contribute. As the zombies' step ends, it rolls
one die and adds 1 for each contributor. If that reaches the barrier's strength (6 for a window or an unlocked door,
11 if locked), it breaks.

contribute: Can several zombies team up on one door? together help push back row horde strength chain contribute
Yes. One breaches, and each that contributes adds 1 to its die, with no limit. A helper must be next to the barrier
and the breacher, next to the breacher and a contributor, or next to two contributors, so those at the back can push
too. The breacher itself adds nothing.

breach: How many zombies does it take to break a locked door? one alone single lone window minimum versus
Six at least: one breacher who rolls a 6, and five contributors, to reach 11. Eleven cannot fail, unless the door is
reinforced. One zombie alone breaks a window or an unlocked door on a 6.

breach: Can two zombies both breach the same door? separately each roll multiple attempts
Yes. Each breacher rolls its own die, and adds all the contributors at that barrier. Breachers do not add to each
other.

breach: Does a failed breach weaken the door? damage carry over next turn accumulate wear down fail holds
No. A failed breach does nothing, and the barrier is at full strength next turn.

barriers: What happens when a breach succeeds? door broken boards fall drop destroyed reuse walk in
One successful roll breaks the door or window for good, and all its barricades fall loose in that square, to be used
again. The roll comes after the zombies have moved, so they can walk in only next turn.

erect: Can a broken door or window be repaired? fix close relock again rebuild barricade zombie outside adjacent
No, and a broken door cannot be locked. You can barricade the gap, and it then has only the barricades' strength
(lumber 3, door 4). You cannot board an open gap while a zombie is next to it.

doors: Can zombies open doors? unlocked closed inner walk through windows climb
No. Even an unlocked door or a closed window stops a zombie, and must be broken down by a breach. Once it is broken
and has no barricade, they walk through for 1 point.

doors: Do I have to open or close a door? shut behind walk through unlocked locked cost action
No. A human walks through an unlocked door for 1 point and no action, and it shuts behind them. A locked door stops
humans too, until somebody spends an action to unlock it.

add-weight: How do I hold a door shut? lean brace window barricade add weight body several people
Stand next to the door, window or barricade, and use Add weight. Each human adds 1 to its strength, and Ted adds 2,
for this turn only. Several can do it together. It is your action, and ends your movement.

lock: Which doors can be locked, and do I need a key? unlock front back inner bedroom inside outside
The front and back doors lock and unlock from inside only, with no key. The shed needs the shed keys, from outside. A
truck door works from its own seat, or from outside with the truck keys. Inner doors have no lock. It takes your
action, and ends your movement.

shed-keys: How do I get into the shed? open locked contents break
Find the shed keys by searching the house, and unlock it from outside. It holds the gas can, the shotgun shells and
some lumber. Humans cannot break a door down. The cabin and the motel have no shed, and on a new farm a shed beside
the pump is unlocked.

erect: How do I build a barricade? board up window door nail lumber hammer required time
Start your turn next to a door or window, carrying lumber (+3) or a loose door (+4), and either the hammer or some
nails. Erect takes your whole turn, with no moving. Nobody may be standing in the door or window.

erect: How many barricades fit on one door or window? stack two both limit lumber
Two: one of lumber (+3) and one door (+4), for +7. Two of the same kind do not stack.

erect: What can I barricade? gate truck doorway hallway inner inside
Barricades go only on the doors, inner or outer, and windows of the house and the shed, whole or broken, and not on
the gate, the truck or a doorway whose door was unscrewed. Furniture can block a hallway, but cannot go on the stairs.

grab-nails: Do I need the hammer to barricade? nails share run out without
Only nails. Whoever holds the hammer has them, and anybody next to that human can use an action to grab nails. They
never run out. Removing a barricade does need the hammer itself.

remove-barricade: How do I take a barricade down? remove pry boards off undo get out own
Start your turn next to it with the hammer and nails. Removing one takes your whole turn, with no moving, and it lands
at your feet. Two barricades take two turns.

remove-door: How do I take a door off its hinges? screwdriver unscrew inner front put back
Start your turn standing in an unbroken inner door, with the screwdriver. It takes your whole turn. The loose door
costs 4 movement to carry, and makes a barricade of +4. Outer doors do not come off, and none can be put back.

lumber: Where do I find lumber? wood get source
It lies on the map from the start, in and beside the shed if there is one, and is not found by searching. It takes
both hands, costs 3 movement, and adds 3 as a barricade.

furniture: How much does furniture add to a door or window? fridge cabinet stove sofa chair against block best
The fridge adds 4 and the cabinet 3, to a door or a window. The stove adds 2, the sofa 2 and each chair 1, but only to
a door: they are too low for a window. Each piece next to the barrier counts, diagonals too, unless the breaching
zombie is next to it as well.

push-furniture: How do I move furniture? push pull fridge cabinet stove sofa carry far outside upstairs stairs swap
Stand next to it, and push it one square in any direction, or swap places with it. That is your action, ends your
movement, and needs two unhurt legs. It cannot go on stairs, through glass, onto somebody else or outdoors. Only
chairs are carried.

destroy: Can zombies destroy furniture? break fridge cabinet stove sofa chair push
Yes. A zombie next to a piece wrecks it with its action, with no roll, and the square is then free. Zombies cannot
push furniture, or destroy chairs.

furniture: Can anyone climb over furniture? walk through block movement sofa fridge chair
No. The fridge, cabinet, stove and sofa block their squares to humans and zombies, though not sight. Chairs and
wrecked furniture block nothing.

chair: What do chairs do? pile stack door weapon hit window
Each chair dropped next to a door adds 1 to its strength, even if several share a square. They do not help a window,
block movement or serve as weapons. A chair takes both hands, and costs 3 movement.

windows: Can I jump through a window? dive climb out glass open closed broken cost hurt
Yes. Going through a closed window costs 2 points, breaks it, and gives you a random wound, which may be fatal, and a
panic roll. Windows cannot be opened. A broken window costs 1 and is harmless, unless it is barricaded.

stairs: What do the stairs cost, and can zombies go upstairs? climb downstairs follow movement
Each stair costs a human 2 points and a zombie only 1, so zombies can follow you upstairs. The last stair takes you to
the other floor. Whoever stands on it can be attacked from both floors.

trellis: Can zombies climb the trellis? roof up human cost
Yes, but only on a 6. Each try costs a zombie 2 points. Going down needs no roll. A human climbs up or down for 4
points, with no roll.

roof: Can I jump off the roof? fall damage leap down upstairs zombies
Yes. A human pays only for the square below, but takes a random wound and a panic roll. A zombie pays 2 points and is
unhurt. Nobody can jump up: reach the roof by the trellis or an upstairs window.

fence: Can anyone climb the fence? hop over zombies cost
A human climbs it for 3 points. Zombies cannot climb or break it, and must breach the gate.

fence: Can we open the gate? unlock key locked break
It depends on the fence option, which is now `{fence}`. A locked gate is rusted shut, with no key: humans climb the
fence for 3 points, and zombies must break the gate, at strength 11. An unlocked gate lets humans through, and has
strength 6. The other settings have no gate.

terrain: Can anyone go through walls or trees? break climb impassable
No. Walls, trees, the pump and the fireplace stop everybody, and cannot be broken.

clearing: Can I escape on foot through the woods? run away flee clearing edge map leave come back chance
Yes. Step into a numbered clearing and roll two dice: 9 or more escapes (28%), and anything less is death. Either way
you are gone for good, with all that you carry, and never rise as a zombie.

search: How do I search? find objects question mark after moving same turn action where
Begin your turn on a square marked `?`, and do not move: a search takes the whole turn. It draws one random object, or
nothing. Picking the find up is free.

search: Can I search the same square twice? again once repeat
No. Each `?` can be searched once, even if it held nothing.

search: What can a search find, and how likely is nothing? chance empty how many places objects list
Of the manual's 26 places, 13 on each floor, 10 hold nothing. The other 16 hold four bottles of liquor and one each of
the bat, knife, pistol, bullets, shotgun, hammer, screwdriver, extinguisher, football gear, medical kit, shed keys and
truck keys. A smaller house holds fewer.

truck-keys: Where are the truck keys? find shed keys location hotwire without
In a random `?` square of the house, as the shed keys are: search until they turn up. The truck cannot be started
without them. On some new farms they lie in the living room.

search: Can Jennifer search again? reroll retry redraw second look find pistol bullets house
Yes. In each search she may give up her first find and draw again, and must then keep the second. She can never find
the pistol or its bullets: on a first draw she must retry, and on a second the square stays unsearched.

take: How much can I carry? limit objects hands two-handed weapons both at once hold guns
Any number of one-handed objects, but only one two-handed one. The bat, poker, shotgun, extinguisher, lumber, loose
door, chair and carried football gear are two-handed. Everything else takes one hand, even the gas can.

take: Which objects are heavy, and slow me down? weight carrying movement penalty lumber gas can shotgun
A loose door costs 4 movement. Lumber, a chair, the full gas can and carried football gear cost 3 each. The shotgun,
the extinguisher and worn gear cost 1 each. They add up, and count as soon as you pick them up. You always begin a
turn with at least 1 point.

take: Does picking up, dropping or equipping take an action? free cost switch weapon adjacent square after attacking
No. All three are free, at any time in your step, even after you have moved and acted. You can pick up only what is in
your own square.

drop: Do I get my movement back if I drop something heavy? regain
Not until next turn. The weight costs its points at once, and dropping it does not return them.

trade: How do I give an object to a friend? hand pass trade swap take from several
Stand next to them and Trade. One action hands over as many objects as you like, if they can carry them, and you may
move on. You cannot take from them. Dropping it for them to pick up is free.

throw: How far can I throw? range chair lumber door keys object
As far as your throw rating, to a square in sight: Jack 7, Gary and Jeff 6, Melissa and Ted 5, Jennifer 4. A wounded
good arm takes 1 off. A chair goes half as far, rounded down, and lumber or a door 1 square. You may move on
afterwards.

throw: Can a throw or a molotov miss? wide scatter astray accuracy land roll
Yes. Roll one die: 1 to 4 is on target, a 5 lands one square astray in a random direction, and a 6 strays twice. A
molotov explodes wherever it lands, and kills friends too.

throw: Can I throw up to the roof, or down from it? upstairs floor window through
Down, but never up. A throw may go through a window, and breaks the glass.

throw: Does a thrown object hurt a zombie? damage knife chair catch hit
No. Only a molotov does harm. Anything else lands on the ground, where a friend can pick it up.

light: How do I make a molotov? light liquor bottle matches fireplace without throw same turn cancel
Carry liquor, and have the matches or stand next to the fireplace or any fire. Lighting it is your action, though you
may still move, so you cannot throw it until next turn. A lit bottle cannot be drunk or put out.

molotov: How long can I hold a lit molotov? fuse timer bottle explodes hand when turns
You can throw it in either of the next two turns. In the third Step 2 after it was lit it explodes wherever it is, and
kills whoever carries it.

molotov: What does a molotov do when it lands? blast radius area splash big kill friends damage
Its square catches fire, and each of the eight around it does on an even chance (50%). Every zombie or human in those
flames dies at once. Indoors, the square above or below may catch too.

fire: Does fire spread, or go out? last burn house down upstairs long itself floor
In Step 2, each burning square rolls one die. On a 1 it goes out, and on a 6 it spreads to a random neighbour, or
indoors perhaps to the floor above or below. The fireplace never spreads.

fire: Can I run through fire? walk cross enter survive chance
Yes, at a risk. Each burning square needs a panic roll at +2, and 1 more for each earlier one this turn. Then one die
kills you on a 1 in the first square, on 1 or 2 in the second, and so on.

fire: What if I am standing in fire? spreads onto me end turn stay human
In Step 2, a human in a burning square has an even chance (50%) of dying. The burned never rise as zombies.

fire: Does fire kill zombies? walk into through burn
Yes, at once and with no roll, whether a zombie steps into it or it spreads to them.

fire: Which objects burn? items destroyed keys lost survive
Most loose objects in fire are destroyed in Step 2, including guns, ammunition and lumber. Keys, the knife, the poker,
the screwdriver and liquor are not. Nor are furniture, barricades, or what a survivor carries. The full gas can
explodes.

extinguish: How do I put out a fire? extinguisher range uses run out charges
With the extinguisher, one action puts out up to 3 burning squares, within 3 squares, in sight and on your floor. It
never runs out, you may move on, and it is no weapon.

explosions: Can the gas can or the pump explode? shoot fire full carry bomb
Only in fire, and not from a shot. The full can or the pump explodes in Step 2, and kills everyone in its square and
the eight around it. The pump is useless afterwards. Carried into fire, the full can explodes on a 1 in the first
square, on 1 or 2 in the second, and so on.

explosions: Can the truck explode? fire burn tank
Yes, if it is fuelled and its tank, at the rear left corner, is on fire in Step 2: on a 5 or 6. It burns whole, each
square within 2 catches on an even chance, and everybody in the flames dies. It is useless afterwards.

truck: How do we escape in the truck? need steps getaway leave
Find the truck keys by searching, and fill the tank. Unlock the driver's door, sit there with the keys, and start the
engine on 4 or more. From the next turn, drive north, 3 squares a turn. Everybody aboard is safe when it reaches a
clearing.

fill-tank: How do we get gas into the truck? fuel fill tank can pump where side
Fetch the can, usually from the shed, fill it next to the pump, and empty it into the tank, at the truck's rear left
corner. One can is enough. Or, if its tracks lead there, push the truck back to the pump, and fill up from a square
next to both. Each filling takes a whole turn, with no moving.

push-truck: How do I push the truck? roll best together help direction forward
Stand next to its front and roll two dice: Ted needs 7, Gary, Jack and Jeff 8, and Jennifer and Melissa 10. Success
rolls it one square back toward the pump. Each human rolls alone, as their action. It needs no keys, but two unhurt
legs and nobody right behind it.

start-truck: How do I start the truck? engine roll fail stall dies driver leaves keys
Sit in the driver's seat, on the left, with the keys and a full tank. One die of 4 or more starts it, and you may try
once a turn. The engine dies if the keys leave that seat.

drive: How does the truck drive? fast far steer turn reverse direction who speed same turn
It goes 3 squares a turn, straight north, and cannot steer or reverse. Any calm human with an unhurt arm can drive,
from the driver's seat, with the keys and the engine running. It takes their whole turn, so not the one in which they
started it.

drive: Can I run zombies over with the truck? ram hit friend path
Yes. It kills every zombie or human in its path, with no roll, and those humans never rise.

truck: How many people fit in the truck, and how do they get in? seats passengers flatbed back ride climb side
All of them: three in the cab, through an unlocked door, and six on the flatbed. Humans and zombies climb onto the
flatbed only from the rear, and off it over any side. Nobody passes between the cab and the flatbed.

truck: Can zombies get at me in the truck? safe cab attack bite shoot from inside flatbed doors back
Not in the cab, until they break a door (strength 11 locked, 6 unlocked), and you cannot attack out either. A broken
door exposes its own seat and the middle one. The flatbed gives no cover, and zombies can climb onto it from the rear.

truck: What if the truck leaves somebody behind? without everyone come back return rest
Those aboard are safe, and the truck never returns. The game goes on for the rest, who must wait for the militia or
try the woods. Zombies aboard can attack until it gets away, and then leave play.

radio: How does the radio work? call help where roll sooner militia cb
Begin your turn on the radio's square, upstairs in the farmhouse, and do not move. On 9 or more with two dice, the
militia is due one turn sooner. You may try every turn until they are due, at virtual turn {militia_turn}.

erect: Can I walk through my own barricade? pass human open
No. A barricade stops humans and zombies alike, until it is broken down or pried off with the hammer.

erect: Can I barricade with a zombie in the doorway, or next to it? standing outside window broken
Never while anybody stands in the square. A zombie next to it stops you only if the door or window is broken and has
no barricade yet.

grab-nails: Where do I get nails? find hammer
They come with the hammer, which is found by searching. Whoever holds it has nails, and anybody next to them can grab
some with an action, to last all game.

can: Where is the gas can? find location trips heavy
In the locked shed, or near the pump on a map with no shed. Fill it at the pump, and one can fills the tank. Full, it
costs 3 movement.

liquor: How many bottles of liquor are there? where find heal wounds
Four in the manual's house, found by searching. Each makes one drink, which calms but heals nothing, or one molotov.

search: What objects are in the house? list start lying weapons where find guns
The poker and the chairs lie in the house from the start, and Melissa has the matches. The gas can, shells and lumber
lie in the shed, if there is one. Everything else, including the guns, the hammer and all keys, is found at random by
searching.

stairs: Can I block the stairs? stand furniture zombies
Only by standing on them, or with furniture next to them: nothing can be pushed or built on a stair. Whoever stands on
the last stair blocks it, but can be attacked from both floors.

roof: How do I get onto the roof? up reach zombies climb
By the trellis, or through an upstairs window. The trellis costs a human 4 points, and a zombie climbs it only on a 6.
Nobody can jump up.

push-furniture: Can furniture stand in a doorway? fridge put window hallway
Yes, in an unlocked or broken door, or in a broken window. It blocks the square until a zombie wrecks it.

breach: Can humans break a door or a window? smash shoot lock off kick
Only zombies breach, so humans cannot break or shoot down a door or a barricade. A human breaks a window by shooting,
throwing or diving through it.

breach: When are breaches rolled, and can a zombie move first? same turn move then break timing
A zombie may move, and then breach or contribute. All the rolls come together at the end of Step 4, so nobody walks
through until next turn.

windows: Can zombies come through a broken window? climb enter stand open
Yes, for 1 point and with no roll, unless it is barricaded. A closed window has strength 6, and must be breached
first.

fireplace: Can the fireplace start a fire? house spread zombies
No. It never spreads, and nobody can enter it. Stand next to it to light a bottle.

door: Can I carry a door? pick up loose heavy
Only an inner door that was taken off with the screwdriver. It takes both hands, costs 4 movement, and makes a
barricade of +4.

throw: Can I throw through a window, or over a wall? closed glass door tree land hit
Through a window, yes, and it breaks the glass. You need line of sight, so never over a wall or through a door. A
stray throw never lands in a wall or a tree.

lock: Can I unlock a door and go through in the same turn? move after locking walk out
No. Locking or unlocking is your action, and ends your movement. Somebody else can go through at once.
"""
