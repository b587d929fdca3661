## The lightning minute

lightning = The lightning minute!
lightning-in-turn = You play one after another.
lightning-timed = Your first answer starts { $seconds } seconds. A miss costs { $count } seconds.
lightning-counted = No clock, but { $cards } cards. A miss burns one more.
lightning-no = No, { $item }.
seconds-left = { $seconds ->
    [one] One second
   *[other] { $seconds } seconds
    } left!
lightning-over = Time!
    .or-1 = And stop!
lightning-score = { $count ->
    [0] None right
    [one] One card
   *[other] { $count } cards
    }.
lightning-next = Next up!
lightning-clock-waits = Ready? Your first answer starts the clock.
lightning-skipped = { $player } sits this one out.
lightning-paused = The clock waits for your next answer, but this minute sets no record.
lightning-no-hints = No time for hints! Guess, or “pass”.
explain-easy-lightning = That means simple cards, and a miss costs nothing.
explain-junior-lightning = That means a miss costs nothing.
explain-pro-lightning = That means a shorter minute.
help-lightning-settings = Try “lightning in the cellar”, or “relaxed” for no clock.
record-lightning-voice = Lightning by voice: { $count }.
record-lightning-table = Lightning at the table: { $count }.
record-lightning-text = Lightning by keyboard: { $count }.
record-lightning-counted = Lightning with no clock: { $count }.
ui-lightning = The lightning minute
lightning-name = the lightning minute
lightning-unfinished = The lightning minute isn't over yet.
lightning-waits = For the minute, just say “lightning” again.
lightning-other = Another minute is waiting. Say “lightning” to go there.
try-lightning = Have you got a minute? A lightning minute, I mean.

## Pars and challenges

par = Par is { $par }.
par-and-best = Par is { $par }, and your best is { $best }.
par-and-record = Par is { $par }, and that's your best yet!
villa-turns = That took { $count ->
    [one] one turn
   *[other] { $count } turns
    }.
challenge = Challenge { $code }!
challenge-over = That was challenge { $code }. A friend gets the same cards by saying “challenge” with that number.
challenge-which = A challenge deals the same cards in every home. Say it with a number from 1 to { $most }, like “challenge 4711”.
challenge-name = the challenge
challenge-unfinished = Your challenge is still on the table.
challenge-waits = I'll keep your challenge until you ask for its number again.
