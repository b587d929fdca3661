## The lightning minute

lightning = Die Blitzminute!
lightning-in-turn = Ihr spielt nacheinander.
lightning-timed = Mit der ersten Antwort laufen { $seconds } Sekunden. Ein Fehler kostet { $count } Sekunden.
lightning-counted = Keine Uhr, aber { $cards } Karten. Ein Fehler verbrennt eine dazu.
lightning-no = Nein, { $item }.
seconds-left = Noch { $seconds ->
    [one] eine Sekunde
   *[other] { $seconds } Sekunden
    }!
lightning-over = Schluss!
    .or-1 = Und aus!
lightning-score = { $count ->
    [0] Kein Treffer
    [one] Eine Karte
   *[other] { $count } Karten
    }.
lightning-next = Weiter geht's!
lightning-clock-waits = Bereit? Deine erste Antwort startet die Uhr.
lightning-skipped = { $player } setzt diesmal aus.
lightning-paused = Die Uhr wartet auf deine nächste Antwort. Für den Rekord zählt diese Minute nicht.
lightning-no-hints = Keine Zeit für Tipps! Rate, oder sag „ich passe“.
explain-easy-lightning = Das heißt: einfache Karten, und ein Fehler kostet nichts.
explain-junior-lightning = Das heißt: Ein Fehler kostet nichts.
explain-pro-lightning = Das heißt: Die Minute ist kürzer.
help-lightning-settings = Probier „Blitzminute im Keller“, oder „gemütlich“ ganz ohne Uhr.
record-lightning-voice = Blitzminute mit der Stimme: { $count }.
record-lightning-table = Blitzminute am Tisch: { $count }.
record-lightning-text = Blitzminute an der Tastatur: { $count }.
record-lightning-counted = Blitzminute ohne Uhr: { $count }.
ui-lightning = Die Blitzminute
lightning-name = die Blitzminute
lightning-unfinished = Die Blitzminute ist noch nicht vorbei.
lightning-waits = Zur Minute geht es wieder mit „Blitzminute“.
lightning-other = Es wartet noch eine andere Minute. Mit „Blitzminute“ kommst du hin.
try-lightning = Eine Minute Zeit? Ich meine eine Blitzminute.

## Pars and challenges

par = Gut sind { $par }.
par-and-best = Gut sind { $par }, dein Rekord ist { $best }.
par-and-record = Gut sind { $par }, und das ist dein neuer Rekord!
villa-turns = Das { $count ->
    [one] war ein Zug
   *[other] waren { $count } Züge
    }.
challenge = Duell { $code }!
challenge-over = Das war Duell { $code }. Wer „Duell“ mit dieser Nummer sagt, bekommt dieselben Karten.
challenge-which = Ein Duell hat überall dieselben Karten. Sag es mit einer Zahl von 1 bis { $most }, etwa „Duell 4711“.
challenge-name = das Duell
challenge-unfinished = Dein Duell liegt noch auf dem Tisch.
challenge-waits = Dein Duell wartet, bis du wieder seine Nummer nennst.
