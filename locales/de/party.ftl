## More words for those who tap

basics-tapped-touch = Tipp die Figur an, die unverkleidet auf der Karte ist. Sind beide verkleidet, fallen sie weg, und auch die zwei, als die sie verkleidet sind. Tipp die letzte an.
basics-tapped = Tipp die Figur an, die ihre echte Farbe hat. Gibt es keine, suchst du die, deren Name und Farbe beide fehlen.
basics-direct-tapped-touch = Tipp die Figur an, die unverkleidet auf der Karte ist.
basics-direct-tapped = Tipp die Figur an, die ihre echte Farbe hat.
lesson-direct-tapped = Das ist die erste Regel: Ist eine Figur unverkleidet, tipp sie an. Gleich noch mal.
hint-direct-tapped-touch = Eine der beiden Figuren ist nicht verkleidet. Tipp sie an.
hint-direct-tapped = Eine der beiden Figuren hat hier ihre echte Farbe. Tipp sie an.
lesson-hint-offer-tapped = Für die offene Karte drück auf Hinweis.
help-lesson-tapped = Ein Hinweis hilft dir, und jeden Schritt kannst du überspringen.
how-to-pass-tapped = Du kannst bei dieser Karte auch passen.
was-grab-tapped = Bei dieser Karte wird geschnappt.
was-shout-tapped = Bei dieser Karte wird gerufen.
grab-reminder-tapped = Fast! Bei dieser Karte wird geschnappt. Diesmal kostet es nichts.
help-study-tapped = Merk dir, wer auf welchem Schieber steckt, und drück dann auf Bereit.
help-push-tapped = Tipp { $count } der Schieber an, und schieb dann.
help-slider-tapped = Tipp eine Zahl von 1 bis { $most } an.
just-guess-tapped = Rate einfach!
help-move-tapped = Tipp einen Teufel an, dann eine Gestalt, die du findest.
help-tip-tapped = Tipp auf Richtig, wenn die Schieber wohl stimmen, sonst auf Falsch.
help-vote-tapped = Tipp auf Richtig, wenn du es glaubst, sonst auf Falsch.
help-tips-at-table = Alle antworten auf dem eigenen Handy.
help-claim-tapped = Tipp eine Zahl von 0 bis { $most } an. Sie muss nicht stimmen!
help-share-tapped = Wähle, wer wie viele bekommt.
help-castle-tapped = Ein Hinweis kostet keine Kerze.
twist-fib-tapped = Der Baron antwortet zuerst, und manchmal flunkert er. Tipp die Figur an, die wirklich stimmt.
castle-try-easy-at-table = Die Spielleitung kann es dir im Menü leichter machen.
diary-opens-tapped = Eine Seite im geheimen Tagebuch des Barons geht auf! Du findest sie im Menü.

## What a seat that speaks is told

ui-heard = Gehört: { $words }.
ui-wanted-nothing = Du bist nicht dran.
ui-wanted-menu = Nimm die Knöpfe.
ui-wanted-answer = Nenn eine Figur.
ui-wanted-ready = Sag, wenn du bereit bist.
ui-wanted-push = Nenn die Nummern der Schieber.
ui-wanted-tip = Sag richtig oder falsch.
ui-wanted-claim = Sag, wie viele du gefunden hast.
ui-wanted-devil = Nenn den neuen Platz eines Teufels.
ui-wanted-share = Sag, wer wie viele bekommt.
ui-lesson-by-the-menu = Deine eigene Übung findest du im Menü.
ui-yes = Ja
ui-no = Nein

## Moments

ui-skip = Erklärung überspringen
ui-get-ready = Drei, zwei, eins …
ui-go-on = Ohne { $players } weiter
ui-first-try = { $player } spielt leicht und darf zuerst.
ui-is-missed = Ich sehe { $players } nicht mehr. Wir warten, oder ihr drückt den Knopf zum Weitermachen.
ui-try-right = Getroffen!
ui-try-wrong = Leider daneben.
ui-try-late = Zu spät, aber das kostet nichts.
ui-try-early = Zu früh für diese Karte.
ui-try-passed = Du hast gepasst.
ui-the-team = Das Team
ui-the-ghost = Der Hausgeist
ui-diary = Das Tagebuch des Barons
ui-the-baron = Baron Buh
ui-doing-seeking = { $players } sucht { $creatures }.
ui-doing-push = { $players } überlegt.
ui-doing-claim = { $players } späht in die Villa.
ui-doing-devil = { $players } versetzt einen Teufel.
ui-doing-share = { $players } verteilt Chips.

## The lobby and the stage

ui-no-code = Gib die vier Ziffern des Tisches ein.
ui-be-stage = Das Spiel für alle zeigen
ui-hand-over = Ein Handy leitet den Tisch
ui-pass-on = { $player } soll den Tisch leiten
ui-own-lesson = Auf meinem Handy üben
ui-to-lobby = Weiter zu den Spielen
ui-ways = Wie wir spielen
ui-way-classic = Klassisch
ui-way-tricky = Knifflig
ui-way-together = Im Team
ui-way-intro = Einstieg
ui-way-main = Wetten
ui-way-expert = Flunkern
ui-way-bathroom = Bad
ui-way-cellar = Keller
ui-night = Nacht
ui-next-night = Die nächste

## What each setting does

ui-game-about = Das beginnt mit Start.
ui-night-about = Spielt eine frühere Nacht für mehr Sterne.
ui-cards-about = So lange dauert ein Spiel.
ui-room-about = Jeder Raum hat fünf Figuren.
ui-order-about = Alle zugleich oder nacheinander.
ui-sides-about = Gegeneinander oder gegen den Hausgeist.
ui-stealing-about = Eine verpasste Karte dürfen die anderen holen.
ui-foreign-about = Für die Rufe der Sprachenregel.
ui-rule-book-about = Mit dem Buch auf der Karte wird gerufen.
ui-rule-frog-about = Mit dem Frosch auf der Karte wird gerufen.
ui-rule-languages-about = Manche Rufe sind in einer Fremdsprache.
ui-rule-towel-about = Die Verkleidung des Handtuchs verrät die richtige Figur.
ui-rule-jump-about = Eine unverkleidete Figur weist in den anderen Raum.
ui-ears-about = Fair für Blinde. Für Gehörlose bitte ausschalten.
ui-bots-about = Sie setzen sich auf freie Plätze.
ui-level-about = So gut spielt der Computer.
ui-variant-about = Nur finden, auch wetten oder flunkern.
ui-sliders-about = So viele Verstecke müsst ihr euch merken.
ui-devils-about = So viele Gestalten sucht ihr pro Zug.
ui-chips-about = Mit mehr dauert das Spiel länger.
ui-looks-about = Wer nach dem Schieben die Gestalten sieht.
ui-moves-about = Sonst hüpfen sie von selbst.
ui-records-about = Ergebnisse bleiben auf dem Computer des Spiels.
ui-rate-about = So schnell spricht das Spiel.
ui-length-about = So viel wird zwischen den Zügen gesagt.
ui-touch-about = Für alle, die nie gesehen haben.
ui-start-about = So viel wird von der Zeit abgezogen.
ui-easy-about = Leichtere Karten mit zweitem Versuch, und Hinweise in der Villa.
ui-even-it-out = Für jemanden zu schnell? Im Menü gibt es Vorsprung und leichtes Spiel.
