## The tutorial

lesson-start = Wir lernen beim Spielen. „Überspringen“ lässt einen Schritt aus, „abbrechen“ beendet die Einführung.
lesson-items = Hier wohnen fünf Figuren, und jede hat ihre echte Farbe.
lesson-which-is-true = Jetzt kommt eine Karte mit zwei davon. Nur eine Figur hat ihre echte Farbe. Welche?
lesson-direct = Das ist die erste Regel: Hat eine Figur ihre echte Farbe, nenne sie. Gleich noch einmal.
lesson-exclusion = Oft sind beide Farben falsch. Dann suchst du die Figur, die auf der Karte ganz fehlt.
lesson-example = Zum Beispiel: { $first }, { $second }.
lesson-example-answer = { FORM($item, "the") }! Jetzt du.
lesson-alone = Noch so eine. Wenn du nicht weiterweißt, sag „Tipp“.
lesson-grab = Bei der nächsten Karte wird nicht gerufen, sondern geschnappt.
lesson-villa-two = Jetzt eine größere Villa, und zwei werden gesucht.
lesson-another = Probieren wir noch eine.
lesson-way-out = Nur Mut. Ein „Tipp“ hilft dir durch die Karte, und du darfst auch „überspringen“.
lesson-new-rule = In diesem Spiel ist etwas neu, das üben wir kurz. Mit „spielen“ geht es gleich los.
lesson-now-play = Jetzt wird es ernst.
lesson-done = Das war die Einführung.
ask-first-game = Bereit für ein echtes Spiel?
lesson-waits = Wir waren mitten in der Einführung.
lesson-no-score = In der Einführung gibt es keine Punkte.
lesson-hint-offer = Für die neue Karte gibt es einen „Tipp“.
help-lesson = Du kannst „Tipp“ sagen, diesen Schritt „überspringen“ oder die Einführung „abbrechen“.

## Hints

hint-own-colours = Denk an die echten Farben.
hint-direct = Eine der beiden Figuren hat hier ihre echte Farbe. Nenne sie.
the-item = { FORM($item, "the") }
hint-shapes = Beide sind verkleidet, also scheiden { $items } aus.
hint-owner = { FORM($colour, "noun") } kommt vor, also fällt { FORM($item, "the") } weg.
hint-what-is-left = Was bleibt übrig?
hint-towel = Das Handtuch ist auf der Karte, und es ist { $colour }. Welche Figur im Bad ist das wirklich?
hint-jump = Eigentlich wäre es { FORM($item, "the") }, aber jetzt wird gesprungen. Was ist im anderen Raum { $colour }?
hint-grab = Bei dieser Karte wird nicht gerufen, sondern geschnappt.
hint-shout = Die Karte zeigt { FORM($speaker, "object") }, also wird gerufen.
hint-foreign = Hier wird auf { $language } gerufen.

## The word drill

drill-start = Zehn Wörter, immer zwei auf einmal. Hör zu, dann frage ich.
drill-ask = { $item }, auf { $language }?
drill-was = Es heißt { $word }.
drill-done = Das waren alle { $count } Wörter. Beim ersten Versuch gewusst: { $right }.
help-drill = Sag das Wort, oder „ich passe“. „Abbrechen“ beendet das Training.

## Learning a voice

voice-not-here = Stimmen kann ich nur im Offline-Sprachmodus lernen, mit Mikrofon.
voice-start = Sprich mir jedes Wort nach, so wie im Spiel. Es sind { $count }. Ich behalte keine Aufnahme.
language-start = Bringt mir zehn Wörter irgendeiner Sprache bei, jedes dreimal. Ich nenne sie { $language }.
voice-ask = { $words }?
voice-once-more = Noch einmal?
voice-grab = schnapp { FORM($item, "object") }
voice-yes = ja
voice-no = nein
voice-play = spielen
voice-repeat = wiederholen
voice-stop = stopp
voice-done = Danke! Jetzt kenne ich deine Stimme.
voice-cancelled = Gut. Ich habe nichts davon behalten.
voice-unreadable = Die gelernte Stimme in { $file } kann ich nicht lesen. Ich lasse die Datei, wie sie ist.
voices-full = Ich achte auf die { $most } neuesten Stimmen. Die älteren bleiben gespeichert.
help-voice = Sag das Wort, nach dem ich frage, oder „abbrechen“.
family-language-unknown = Diese Sprache kenne ich noch nicht. Sagt im Offline-Sprachmodus: „lerne unsere Sprache“.
