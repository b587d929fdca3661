## More words for those who tap

basics-tapped-touch = Tap the item that the card shows as it really is. If both are in disguise, they are out, and so are the two that they are dressed as. Tap the one that is left.
basics-tapped = Tap the item that is in its own color. If there is none, tap the one whose shape and color are both missing.
basics-direct-tapped-touch = Tap the item that the card shows as it really is.
basics-direct-tapped = Tap the item that is in its own color.
lesson-direct-tapped = That's the first rule: if an item looks as it really is, tap it. Once more.
hint-direct-tapped-touch = One of the two is not in disguise. Tap that one.
hint-direct-tapped = One of the two has its own color on this card. Tap that one.
lesson-hint-offer-tapped = For the card that is open now, press Hint.
help-lesson-tapped = Hint helps you, and Skip leaves this step out.
how-to-pass-tapped = To give up this card, press Pass.
was-grab-tapped = This card called for a grab.
was-shout-tapped = This card called for a shout.
grab-reminder-tapped = Nearly! This card called for a grab. That one was free.
help-study-tapped = Remember which creature hides on which slider, then press Ready.
help-push-tapped = Tap { $count } of the sliders, then push.
help-slider-tapped = Tap a number from 1 to { $most }.
just-guess-tapped = Have a guess!
help-move-tapped = Tap a devil, then a creature that you can find.
help-tip-tapped = Tap Right if you think those are the right sliders, or else Wrong.
help-vote-tapped = Tap Right if you believe it, or Wrong if you smell a fib.
help-tips-at-table = Everyone answers on their own phone.
help-claim-tapped = Tap a number from 0 to { $most }. It needn't be true!
help-share-tapped = Choose who gets how many.
help-castle-tapped = A hint costs no candle.
twist-fib-tapped = The Baron answers first, and he may fib. Tap the item that is really right.
castle-try-easy-at-table = For a helping hand, the host can let you play easy.
diary-opens-tapped = A page of the Baron's secret diary has come unstuck! It's in the menu.

## What a seat that speaks is told

ui-heard = I heard: { $words }.
ui-wanted-nothing = It isn't your move.
ui-wanted-menu = Use the buttons.
ui-wanted-answer = Name an item.
ui-wanted-ready = Say when you're ready.
ui-wanted-push = Say the sliders' numbers.
ui-wanted-tip = Say right or wrong.
ui-wanted-claim = Say how many you found.
ui-wanted-devil = Name a devil's new place.
ui-wanted-share = Say who gets how many.
ui-lesson-by-the-menu = Your own lesson is in the menu.
ui-yes = Yes
ui-no = No

## Moments

ui-skip = Skip the briefing
ui-get-ready = Three, two, one…
ui-go-on = Go on without { $players }
ui-first-try = { $player } plays easy, and gets the first try.
ui-is-missed = I can't see { $players } any more. We wait, unless you press Go on.
ui-try-right = You got it!
ui-try-wrong = Not that one.
ui-try-late = Too late, but it costs nothing.
ui-try-early = Too early for this card.
ui-try-passed = You passed.
ui-the-team = The team
ui-the-ghost = The house ghost
ui-diary = The Baron's diary
ui-the-baron = Baron Boo
ui-doing-seeking = { $players } is looking for { $creatures }.
ui-doing-push = { $players } is thinking.
ui-doing-claim = { $players } is peeking into the villa.
ui-doing-devil = { $players } is moving a devil.
ui-doing-share = { $players } is sharing out chips.

## The lobby and the stage

ui-no-code = Type the table's four digits.
ui-be-stage = Show the game to the room
ui-hand-over = Let a phone run the table
ui-pass-on = Let { $player } run the table
ui-own-lesson = Teach me on my phone
ui-to-lobby = On to the games
ui-ways = How we play
ui-way-classic = Classic
ui-way-tricky = Tricky
ui-way-together = Together
ui-way-intro = Warm-up
ui-way-main = Betting
ui-way-expert = Fibbing
ui-way-bathroom = Bathroom
ui-way-cellar = Cellar
ui-night = Night
ui-next-night = The next one

## What each setting does

ui-game-about = What Start begins.
ui-night-about = Play an earlier night for more stars.
ui-cards-about = How long a game lasts.
ui-room-about = Each room has five items.
ui-order-about = All at once, or one after another.
ui-sides-about = Against each other, or against the house ghost.
ui-stealing-about = A missed card opens to the others.
ui-foreign-about = For the shouts of the languages rule.
ui-rule-book-about = With the book on the card, you shout.
ui-rule-frog-about = With the frog on the card, you shout.
ui-rule-languages-about = Some shouts are in a foreign language.
ui-rule-towel-about = The towel's disguise tells which item is right.
ui-rule-jump-about = An item with no disguise points to the other room.
ui-ears-about = Fair to a blind player. Turn it off for a deaf one.
ui-bots-about = They take free seats.
ui-level-about = How well the computer plays.
ui-variant-about = Just find, bet as well, or fib.
ui-sliders-about = How many places there are to remember.
ui-devils-about = How many creatures to find in a turn.
ui-chips-about = More make a longer game.
ui-looks-about = Who sees the creatures after a push.
ui-moves-about = Otherwise they hop by themselves.
ui-records-about = Results are saved on the game's computer.
ui-rate-about = How fast the game speaks.
ui-length-about = How much is said between moves.
ui-touch-about = For a player who has never seen.
ui-start-about = This much is taken off their time.
ui-easy-about = Simpler cards with a second try, and clues in the villa.
ui-even-it-out = Too fast for somebody? The menu has head starts and easy play.
