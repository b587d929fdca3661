## The house ghost

ghost-says = Baron Boo: ‘{ $words }’
boo-retry = Back for more? I have got my breath back, too.
    .or-1 = You again! I did enjoy blowing those out.
boo-replay = I remember this one. { $count ->
    [one] Only one star, wasn't it?
   *[other] You won { $count } of my stars.
    }
boo-new = Still here? My last guest would have run off by now.
boo-remembers-fall = Remember how I blew out all your candles? I do!
boo-remembers-three = Three stars last night! I sulked all day.
    .or-1 = Not one slip last night. I haven't forgiven that.
boo-remembers-one = Last night you got out by a whisker. I was so close!
boo-remembers-misses = You've missed { $count } cards so far. I keep them in a jar.
boo-remembers-stars = That's { $count } of my stars gone. I count them, you know!
    .or-1 = { $count } stars you've had off me. My sky looks quite bald.
    .or-2 = I want my { $count } stars back!
boo-nervous = Not a single slip? My sheet is getting sweaty.
    .or-1 = One little mistake, please. Just for me!
    .or-2 = I'm not worried. I always tremble like this.
boo-confident = Getting sleepy? I never do.
    .or-1 = Dawn is a long way off!
    .or-2 = Is that a spider on your shoulder?
boo-grumbles = { $count } in a row? Bah!
    .or-1 = { $count } in a row! Stop that!
    .or-2 = { $count } in a row. How rude!
    .or-3 = That's { $count }! Who taught you that?
    .or-4 = { $count } in a row. My chains are rattling!
    .or-5 = { $count }! I must have miscounted.
    .or-6 = { $count } in a row. I'm telling the frog!
boo-gloats = Mine!
    .or-1 = Out it goes!
    .or-2 = Oh, what a pity!
    .or-3 = Nice and dark!
    .or-4 = I do love that bit.
    .or-5 = Who needs light?
    .or-6 = Thank you kindly!
boo-same-item = The { $item } again! I shall remember that.
boo-claims = Next will be the { $item }!
    .or-1 = The next one is the { $item }!
    .or-2 = New card! Surely the { $item }!
    .or-3 = For the next, I say the { $item }!
boo-caught = Caught!
    .or-1 = Drat!
    .or-2 = Worth a try.
    .or-3 = Who, me?
    .or-4 = Oh, cobwebs!
boo-fooled = Fooled you!
    .or-1 = Never trust a ghost!
boo-trick-noises = Enough fibs. Names, under my hat!
boo-trick-echo = Still standing? Echo, old friend, help me!
boo-wins = All dark! This night is mine.
    .or-1 = Out, out, all out! Do come again.
boo-loses = Daylight! Ugh. I'm off to bed.
    .or-1 = Morning already? I was just warming up.

## A night

night = Night { $night }: { $title }.
explain-castle = Each miss costs a candle. Keep one burning until dawn.
gets-trickier = Careful, now it gets trickier!
spare-candle = The ghostess slips us a spare candle.
candles-left = { $count ->
    [one] The last candle!
   *[other] { $count } candles left.
    }
nearly-dawn = The sky is turning pink. One more!
who-rescues = Who can save the candle?
ask-to-rescue = To the rescue, { $player }!
rescued = Saved!
    .or-1 = Just in time!
    .or-2 = What a team!
candle-spared = The candle flickers, but keeps burning.
clue-items = It's { $items }.
grab-reminder = Nearly! Without { $speakers } on the card, you say “grab the { $item }”. That one was free.
castle-undos-used = I can only take back { $count } answers a night.
help-castle = A “hint” costs no candle, only the third star. “Score” tells how far it is to dawn.
hint-costs-a-star = This costs only the third star.
slider-is = A slider is a hiding place with a number.
name-its-slider = And on which slider? Say its number.
help-slider = Name one slider, from 1 to { $most }.
help-castle-settings = Choose a night, like “night two”, or say “be brief” to skip the stories.
explain-easy-castle = That means simple cards, a second try, and no candle lost.
explain-junior-castle = That means a second try, with a clue.
explain-pro-castle = The Baron will pick the trickier cards.

## The twists

twist-fib = The Baron answers first. If he's right, say “true”. If he fibs, name the right item.
then-which = Then which is it?
ask-is-he-right = Do you mean that the Baron is right?
towel-example = So { $first } means { $item }.
twist-noises = The cards have noises for names. You still answer with the name.
noise-follows = The { $item }:
noise-of = { $item }: { $noise }.
noisy-figure = { $colour } { $noise }
sound-wail = boohoo
sound-splash = splash
sound-flap = flap
sound-scrub = scrub
sound-croak = ribbit
twist-echo = Always answer the card before the one that you hear.
twist-echo-easy = For easy players, the echo hurries up. Just answer as usual.
echo-held = The one to answer is { $first }, { $second }. And keep the next in mind.
echo-later = For the next player: { $first }, { $second }.
ask-echo-last = And the card that you still have in mind?
twist-guests = Remember who hides on which slider. More are coming!
guest-arrives = Knock, knock!
    .or-1 = Somebody new!
    .or-2 = Here comes another!
twist-swap = Remember the sliders, and listen: they'll swap places.
creatures-swap = The { $creature } swaps with the { $target }.
lightning-shows = A flash of lightning shows them all.
twist-calls = Remember the sliders. I won't say who to find: their noise gives them away.
find-the-caller = Which slider is this?
call-werewolf = Who is howling at the moon?
call-vampire = Who is flapping like a bat?
call-butler = Who is ringing for tea?
call-skeleton = Whose bones are rattling?
call-snake = Who is hissing?
call-horseman = Who is galloping by?
call-ghost = Who is wailing under a sheet?
call-mummy = Who is groaning through bandages?
call-witch = Who is cackling on a broom?
call-knight = Whose helmet is clanking?

## Stars

night-so-far = Night { $night }: { $count ->
    [one] one riddle
   *[other] { $count } riddles
    } until dawn.
night-won = { $right } of { $cards } right: { $count ->
    [one] one star
   *[other] { $count } stars
    }!
night-lost = { $count ->
    [0] So close: that was the very last one!
    [one] Just one more, and it would have been dawn.
   *[other] There were { $count } more until dawn.
    }
castle-try-easy = For a helping hand, say “I play junior”.
stars-how = Three stars take a night with no miss and no hint.
stars-why = Slips: { $count }. Every miss, hint or rescue is one. For three stars you need none, and for two at most { $most }.
stars-record = That's your best for this night!
stars-best = Your best is { $count }.
ask-next-night = On to the next night?
    .or-1 = Dare you stay another night?
ask-night-again = Light the candles again?
night-locked = That door is still locked. The “castle” goes on with night { $night }.
no-such-night = The castle has nights 1 to { $most }.
next-night = Baron Boo is waiting in the castle, for night { $night }.
night-lacks-stars = Night { $night } still has stars to give.
record-stars = In the castle: { $count } of { $most } stars.
no-stars = No stars yet. They are won in the “castle”.
board-stars = By stars: { $entries }.
diary-opens = A page of the Baron's secret “diary” has come unstuck!
diary-page = The Baron's diary, page { $page }.
diary-locked = Page { $page } of the Baron's diary opens with { $count } stars from the “castle”.
diary-pages = The diary has pages 1 to { $most }.

## Beside other games

ui-castle = The haunted castle
castle-name = the night in the castle
castle-unfinished = In the castle, your candles are still burning.
castle-waits = The Baron will wait until you say “castle”.
castle-other = Another night is waiting. Say “castle” to go there.
their-night-waits = I'll keep { $game }. When they play together again, “castle” goes on with it.
try-castle = Up on the hill, a castle ghost bets that nobody lasts twelve nights.
