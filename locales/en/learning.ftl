## The tutorial

lesson-start = Let's learn by playing. “Next” skips a step, and “cancel” ends the lesson.
lesson-items = Five things live here, and each has its own color.
lesson-which-is-true = Here comes a card with two of them. Only one has its own color. Which one?
lesson-direct = That's the first rule: if an item has its own color, name it. Once more.
lesson-exclusion = Often both colors are wrong. Then find the item that the card leaves out.
lesson-example = Say the card is { $first }, { $second }.
lesson-example-answer = The { $item }! Now you.
lesson-alone = One more like that. If you get stuck, say “hint”.
lesson-grab = The next card needs no shout, so grab.
lesson-villa-two = Now a bigger villa, and two to find.
lesson-another = Try another.
lesson-way-out = No hurry. “Hint” helps you through a card, and “next” skips this step.
lesson-new-rule = That game has something new, so let's try it first. Say “play” to skip ahead.
lesson-now-play = Now for real.
lesson-done = That's the lesson done.
ask-first-game = Ready for a real game?
lesson-waits = We were in the middle of a lesson.
lesson-no-score = A lesson has no score.
lesson-hint-offer = For the card that is open now, say “hint”.
help-lesson = You can say “hint”, “next” to skip this step, or “cancel” to end the lesson.

## Hints

hint-own-colours = Think of their own colors.
hint-direct = One of the two has its own color on this card. Name that one.
the-item = the { $item }
hint-shapes = Both are in disguise, so { $items } are out.
hint-owner = { $colour } rules out the { $item }.
hint-what-is-left = What's left?
hint-towel = The towel is on the card, and it is { $colour }. Which bathroom item really is?
hint-jump = That gives the { $item }, which jumps. What is { $colour } in the other room?
hint-grab = This card needs no shout, so grab.
hint-shout = The card shows the { $speaker }, so shout.
hint-foreign = This one is shouted in { $language }.

## The word drill

drill-start = Ten words, two at a time. Listen, then say them back.
drill-ask = { $item }, in { $language }?
drill-was = It's { $word }.
drill-done = That's all { $count } words, and you knew { $right } at the first try.
help-drill = Say the word, or “pass”. “Cancel” ends the drill.

## Learning a voice

voice-not-here = I can only learn voices in the offline voice mode, with a microphone.
voice-start = Say each word after me, as you would in a game. There are { $count }. I keep no recording.
language-start = Teach me ten words of any language, three times each. I will call it { $language }.
voice-ask = { $words }?
voice-once-more = Once more?
voice-grab = grab the { $item }
voice-yes = yes
voice-no = no
voice-play = play
voice-repeat = repeat
voice-stop = stop
voice-done = Thank you! Now I know your voice.
voice-cancelled = All right. I have kept nothing of it.
voice-unreadable = I can't read the learnt voice in { $file }, so I leave it as it is.
voices-full = I listen for the { $most } latest voices. The older ones are kept.
help-voice = Say the word that I ask for, or “cancel”.
family-language-unknown = I don't know that language yet. In the offline voice mode, say “learn our language”.
