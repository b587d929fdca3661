## Settings

set-intro = The warm-up game.
set-main = The main game.
set-expert = The expert game.
set-sliders = { $count } sliders.
set-devils = { $count ->
    [one] One devil.
   *[other] { $count } devils.
    }
set-chips = { $count ->
    [one] One chip.
   *[other] { $count } chips.
    }
set-open = Everyone hears who is on the pushed sliders.
set-secret = Only the one who pushes may peek.
set-players-move = The devils are yours to move.
set-game-moves = I'll move the devils.
set-bots = { $count ->
    [0] No computer players.
    [one] One computer player.
   *[other] { $count } computer players.
    }
set-level = Computer level: { $level }.
choice-other = { $value }
bad-sliders = The villa has { $fewest } to { $most } sliders.
bad-devils = With { $sliders } sliders there can be 1 to { $most } devils.
bad-chips = You can play for 1 to { $most } chips.
bad-bots = There can be up to { $most } computer players.
villa-is-full = The villa holds at most { $most } players, computer players included.
rivals-make-room = The villa holds only { $most } players, so the computer makes room.
expert-is-secret = The expert game needs secret looks, or nobody could cheat.
help-grusel-settings = Try “main game”, “expert game”, “six sliders”, “two computer players” or “secret looks”. Or say “practice”.
blitz-waits = Your cards will wait until you say “card game”.
grusel-waits = The villa will wait until you say “memory game”.

## The rules in full, for a lesson and for whoever asks

explain-villa = Creatures are hiding on the sliders of a haunted villa. Remember where!
explain-ring = The creatures also stand in a ring. Little devils hop round it after each turn, and show who to find.
explain-intro = Push the sliders of the creatures I ask for. Find them all, and you win a chip.
explain-main = Find all the creatures I ask for, and you win two chips. The others bet on whether you have, and a good bet wins one.
explain-expert = Push, peek, and say how many you found. You may fib! If nobody doubts you, you get rid of that many chips. If you are caught, each doubter hands you one. If it was true, the doubters get your chips.

## The same, one at a time, when each first matters

explain-devils = Devils hop round a ring of the creatures, and show who to find.
explain-intro-prize = Find them all to earn a chip.
explain-main-prize = Find them all to earn two chips.
explain-bets = Whoever isn't pushing now bets: are those sliders right or wrong? A good bet earns a chip.
explain-claims = You may fib! If nobody doubts your number, you get rid of that many chips.
explain-doubts = Whoever catches a fib hands over a chip. Whoever doubts the truth has to take the chips.
explain-moves = Before you push, move one devil up to three places round the ring, to a creature you can find.
explain-easy-villa = In the villa that means clues, and in the warm-up game a second try.
goal-intro = { $count ->
    [1] One chip wins.
   *[other] It takes { $count } chips to win.
    }
goal-main = { $count ->
    [1] The first chip wins.
   *[other] First to { $count } chips wins.
    }
goal-expert = { $count ->
    [1] First to get rid of their chip wins.
   *[other] First to get rid of all { $count } chips wins.
    }
against = You're up against { $players }.
chant = Creaky stair and dusty shelf, make your mind up by yourself!

## Learning the villa

wall-left = Left wall.
wall-right = Right wall.
hiding-place = { $slider }, by the { $feature }: the { $creature }.
slider-feature = { $slider } { $feature }
ask-left-wall = “Again”, or “next”?
ask-right-wall = “Again”, “left wall”, or “ready”?
roof-on = The roof goes on.
roof-is-on = The roof is on. Now it's down to your memory!
walls-again = To hear the hiding places once more, say “left wall”.
left-wall-again = For the rest, say “left wall”.
right-wall-again = For the rest, say “right wall”.
walls-again-at-table = The walls can be heard once more before the next push.
left-wall-again-at-table = The left wall is still to come.
right-wall-again-at-table = The right wall is still to come.
creature-not-in-play = The { $creature } is not in the villa tonight.
help-study = Remember which creature hides on which slider. Until you are ready, you can hear the “left wall” and the “right wall” as often as you like.

## Pushing

sought-creature = the { $creature }
find = Find { $creatures }.
ask-sliders = { $count ->
    [one] Which slider?
   *[other] Which { $count } sliders?
    }
ask-more-sliders = So far: { $chosen }. { $count ->
    [one] And the last?
   *[other] Which { $count } more?
    }
ask-push = Shall I push { $sliders }?
help-push = { $count ->
    [1] Name one slider
   *[other] Name { $count } sliders
    }, from 1 to { $most }. A number will do, like “one”, or its picture, like “the mouse”. To hear the pictures, say “items”.
just-guess = Have a guess, or say “you choose”.
no-such-slider = The sliders go from 1 to { $most }.
slider-twice = You can't push a slider twice.
too-many-sliders = That's too many. I need exactly { $count }.
look-is-final = Too late: a push can't be taken back.
pushed = { $sliders }.
suspense = The lamp flickers.
    .or-1 = Something stirs.
    .or-2 = Who's there?
seen = On { $slider }, the { $creature }.
glimpse = { $slider }, { $creature };
last-glimpse = { $slider }, { $creature }.
true-count = { $count ->
    [0] Not one of them is right.
   *[other] That makes { $count }.
    }
cover-ears = { $count ->
    [1] { $players }, cover your ears!
   *[other] { $players }, hands over your ears!
    }
cover-ears-briefly = { $players }: ears shut!
ears-open = { $count ->
    [1] You can listen again!
   *[other] You can all listen again!
    }
found-all = { $count ->
    [one] Found!
    [2] Both!
   *[other] All { $count }!
    }
found-some = { $count ->
    [0] No luck this time.
   *[other] Only { $count } of { $devils }.
    }
for-player = { FORM($player, "object") }
rewarded = { $count } chips for { $players }.
rewarded-nth = { $count ->
    [1] A chip
   *[other] Chip number { $count }
    } for { $players }.
last-round = Last chance to catch up!
round-is-played-out = That's the win! The others just finish the round.

## A computer player's turn. What ends in a colon goes on with its look.

bot-rewarded = { $count } chips for { $players }:
bot-rewarded-nth = { $count ->
    [1] A chip
   *[other] Chip number { $count }
    } for { $players }:
bot-misses = { $player } misses:
bot-finds = { $player } finds { $count ->
    [0] nobody
    [1] only one
   *[other] only { $count }
    }.
pushes-for = { $player } pushes { $sliders } for { $creatures }.
pushes-and-claims = { $player } pushes { $sliders } for { $creatures }, and claims { $count ->
    [0] none
   *[other] { $count }
    }.

## Help for an easy player

try-again-with-clue = Not quite! Have another go, with a clue.
clue-place = The { $creature } is on { $slider }.
clue-choice = The { $creature } is on { $sliders }.
clues-are-for-easy = For clues, say “I play easy”. Or just have a guess!
clues-are-for-easy-at-table = Clues are for those who play easy. Have a guess!

## Devils

ring = Round the ring: { $creatures }.
are-sought = The devils are on { $creatures }.
ask-devil = Move one, or say “you choose”.
ask-which-devil = Which devil moves: { $creatures }?
ask-which-devil-tapped = Pick a devil to move.
ask-target = Where to?
to-creature = the { $creature }
devil-options = From the { $creature }, the devil can reach { $targets }.
devil-stuck = The devil on the { $creature } is hemmed in.
devil-moved = From the { $creature } to the { $target }.
which-devil = More than one devil can get there.
or-leave-it = Or just say “you choose”.
no-devil-there = There is no devil on the { $creature }.
out-of-reach = The devil can't go there.
help-move = Move a devil to a creature that you can find, like “move the { $creature } to the { $target }”, or ask “where can the { $creature } go”.

## Bets, claims and chips

ask-tip = Right or wrong?
ask-tips = { $players }: right or wrong?
help-tip = Say “right” if you think those are the right sliders, or else “wrong”.
help-vote = Say “right” if you believe it, or “wrong” if you smell a fib.
help-tips = Answer one by one, or for everyone: “all right”, or “only { $player } wrong”.
one-tip-each = One answer each, please.
no-tip-from = I don't need an answer from { FORM($player, "object") } just now.
tips-right = “Right” from { $players }.
tips-wrong = “Wrong” from { $players }.
bet-won = The bet goes to { $players }.
ask-claim = How many did you find?
ask-claim-briefly = How many?
help-claim = Say a number from 0 to { $most }. It needn't be true!
claims = { $player } claims { $count ->
    [0] none
   *[other] { $count }
    }.
claims-you = You claim { $count ->
    [0] none
   *[other] { $count }
    }.
doubted = { $players } { $count ->
    [1] doesn't
   *[other] don't
    } believe it!
is-down-to = { $player } { $count ->
    [0] has no chips left
    [1] is down to one chip
   *[other] is down to { $count } chips
    }.
is-down-to-you = You { $count ->
    [0] have no chips left
    [1] are down to one chip
   *[other] are down to { $count } chips
    }.
stays-on = { $player } still has { $count ->
    [1] one chip
   *[other] { $count } chips
    }.
stays-on-you = You still have { $count ->
    [1] one chip
   *[other] { $count } chips
    }.
claim-true = That was no fib!
fibbed = { $player } fibbed, and goes up to { $count } chips!
fibbed-you = Caught fibbing! You go up to { $count } chips.
gift = { $count ->
    [1] one chip
   *[other] { $count } chips
    } for { FORM($player, "object") }
gifts = { $entries }.
ask-share = Share { $count ->
    [1] one chip
   *[other] { $count } chips
    } between { $players }. Who gets how many? Or say “evenly”.
help-share = Say who gets how many, like “{ $count } to { $player }”.
share-all = It has to add up to { $count }.
only-doubters = Chips only go to those who doubted: { $players }.

## Coming and going

starts-with = { $player } starts with { $count ->
    [1] one chip
   *[other] { $count } chips
    }.
steps-in = { $player } steps in.

## Standings and endings

chip-scores = { $entries }.
no-chips-yet = No chips so far.
holds = { $player } has { $count ->
    [0] no chips
    [1] one chip
   *[other] { $count } chips
    }
holds-you = you have { $count ->
    [0] no chips
    [1] one chip
   *[other] { $count } chips
    }
also-holds = { $player } has { $count ->
    [0] none
    [1] one
   *[other] { $count }
    }
villa-end = Dawn breaks over the villa.
villa-winners = The night belongs to { $players }!
