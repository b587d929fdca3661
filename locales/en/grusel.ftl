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
set-open = Everyone hears every look.
set-secret = Looks are secret.
set-players-move = You move the devils.
set-game-moves = I move the devils.
set-bots = { $count ->
    [0] No computer players.
    [one] One computer player.
   *[other] { $count } computer players.
    }
set-level = Their level: { $level }.
choice-other = { $value }
bad-sliders = The villa has { $fewest } to { $most } sliders.
bad-devils = With { $sliders } sliders there can be 1 to { $most } devils.
bad-chips = You can play for 1 to { $most } chips.
bad-bots = There can be up to { $most } computer players.
villa-is-full = The villa holds at most { $most } players, computer players included.
expert-is-secret = The expert game needs secret looks, or nobody could cheat.
help-grusel-settings = Choose with words like “main game”, “expert game”, “six sliders”, “two computer players” or “secret looks”. Or say “practice”.
blitz-waits = Your cards will wait until you say “card game”.
grusel-waits = The villa will wait until you say “memory game”.

## Explanations

explain-villa = This is Gruselrunde. Creatures hide on the sliders of a haunted villa. Remember where!
explain-ring = Devils stand on a ring of the creatures, and mark who is sought. After each turn they move on.
explain-intro = Push the sliders of the creatures I ask for. Find them all, and you win a chip.
explain-main = Find all the creatures I ask for, and you win two chips. The others tip whether you will, and a good tip wins one.
explain-expert = Push, look, and say how many you found. You may fib! If nobody doubts you, you shed that many chips. If you are caught, you take one from each doubter. If you told the truth, they take yours.
explain-ladder = The practice ladder! Remember where the creatures hide. Two finds take you up a rung. Two misses, and you fall.
goal-intro = { $count ->
    [one] One chip wins.
   *[other] { $count } chips win.
    }
goal-main = First to { $count } wins.
goal-expert = You start with { $count }, and the first with no chips wins.
against = You play against { $players }.
explain-thumbs = Everyone else: behind your back, thumb up for right, or down for wrong. Show it after the chant.
thumbs = Thumbs ready!
chant = Creaky stair and ghostly sight, show me: is it wrong or right!

## Learning the villa

wall-left = Left wall.
wall-right = Right wall.
hiding-place = { $slider }, by the { $feature }: the { $creature }.
slider-feature = { $slider } { $feature }
ask-left-wall = Say “again”, or “next”.
ask-right-wall = Say “again”, “left wall”, or “ready”.
roof-on = The roof goes on.
roof-is-on = The roof is on now. That's for you to remember!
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
help-push = Name { $count } of the sliders 1 to { $most }, by number or by feature, like “one” or “the mouse”. For the features, say “items”.
just-guess = Have a guess, or say “you choose”.
no-such-slider = The sliders go from 1 to { $most }.
slider-twice = You can't push a slider twice.
too-many-sliders = That's too many. I need exactly { $count }.
look-is-final = What has been seen can't be unseen.
pushed = { $sliders }.
    .or-1 = { $sliders }. The lamp flickers.
    .or-2 = { $sliders }. Something stirs.
bot-pushed = { $player } seeks { $creatures }, and pushes { $sliders }.
seen = { $slider }, the { $creature }.
true-count = That makes { $count }.
cover-ears = { $players }, cover your ears!
ears-open = Ears open!
found-all = { $count ->
    [one] Found!
    [2] Both!
   *[other] All { $count }!
    }
found-some = { $count ->
    [0] None found.
   *[other] Only { $count } of { $devils }.
    }
for-player = { FORM($player, "object") }
rewarded = { $count ->
    [one] A chip
   *[other] { $count } chips
    } for { $players }.

## Devils

ring = Round the ring: { $creatures }.
are-sought = The devils stand on { $creatures }.
ask-devil = Move one, or say “you choose”.
ask-target = Where to?
to-creature = the { $creature }
devil-options = From the { $creature }, the devil can reach { $targets }.
devil-stuck = The devil on the { $creature } is hemmed in.
devil-moved = From the { $creature } to the { $target }.
which-devil = First name the creature whose devil should move.
no-devil-there = There is no devil on the { $creature }.
out-of-reach = The devil can't go there.
help-move = Move a devil to a creature that you can find, like “move the { $creature } to the { $target }”, or ask “where can the { $creature } go”.

## Tips, claims and chips

ask-tip = Right or wrong?
ask-tips = { $players }: right or wrong?
help-tip = Say “right” if you think that all the creatures were found, or else “wrong”.
help-vote = Say “right” if you believe the count, or “wrong” to doubt it.
help-tips = Answer one by one, or for everyone: “all right”, or “only { $player } wrong”.
one-tip-each = One tip each, please.
no-tip-from = I'm not waiting for a tip from { FORM($player, "object") }.
tips-all-right = Everyone says right.
tips-all-wrong = Everyone says wrong.
tips-right = Thumb up: { $players }.
tips-wrong = Thumb down: { $players }.
ask-claim = How many do you claim?
help-claim = Claim a number from 0 to { $most }. It need not be true.
claimed = The claim is { $count }.
bot-claimed = { $player } claims { $count }.
boxed = { $count ->
    [0] Nothing goes
    [one] One chip goes
   *[other] { $count } chips go
    } in the box.
chips-left = That leaves { FORM($player, "object") } with { $count }.
claim-true = It was true!
claim-false = It was a fib!
gave = { $count ->
    [one] One chip
   *[other] { $count } chips
    } from { FORM($player, "object") } to { FORM($receiver, "object") }.
ask-share = Share { $count } between { $players }, or say “evenly”.
help-share = Say who gets how many, like “{ $count } to { $player }”.
share-all = It has to add up to { $count }.
only-doubters = Chips only go to those who doubted: { $players }.

## Endings

chip-scores = Chips: { $entries }.
villa-end = Dawn breaks over the villa.
villa-winners = The night belongs to { $players }!
rung = Rung { $rung }: { $sliders } sliders, { $devils } to find.
rung-climbed = Up you go!
rung-best = Up you go, and that's your best yet!
best-rung = Your best is { $best }.
ladder-top = You have reached the top of the ladder! The creatures have nowhere left to hide.
ladder-fall = Down you tumble. Rungs climbed: { $count }. Your best is { $best }.
