## The house ghost

ghost-says = Baron Buh: ‚{ $words }‘
boo-retry = Noch nicht genug? Ich habe auch wieder Puste.
    .or-1 = Schon wieder da! Das Auspusten war aber auch zu schön.
boo-replay = Daran erinnere ich mich. { $count ->
    [one] Nur ein Stern, nicht wahr?
   *[other] Da habe ich { $count } Sterne herausrücken müssen.
    }
boo-new = Immer noch da? Mein letzter Gast wäre jetzt längst weg.
boo-remembers-fall = Ich habe hier schon mal alle Kerzen ausgepustet. Das vergesse ich nie!
boo-remembers-three = Drei Sterne letzte Nacht! Ich habe den ganzen Tag geschmollt.
    .or-1 = Kein einziger Fehler letzte Nacht. Das nehme ich übel.
boo-remembers-one = Letzte Nacht war es haarscharf. Ich war so nah dran!
boo-remembers-misses = { $count } Karten gingen schon daneben. Ich sammle sie im Gurkenglas.
boo-remembers-stars = Schon { $count } Sterne sind weg. Ich zähle mit!
    .or-1 = { $count } Sterne fehlen mir. Mein Himmel wird ganz kahl.
    .or-2 = Ich will meine { $count } Sterne zurück!
boo-nervous = Kein einziger Fehler? Mein Laken wird ganz feucht.
    .or-1 = Ein Fehlerchen, bitte. Nur für mich!
    .or-2 = Ich habe keine Angst. Ich zittere immer so.
boo-confident = Na, schon müde? Ich werde nie müde.
    .or-1 = Bis zum Morgen ist es noch lang!
    .or-2 = Sitzt da eine Spinne auf der Schulter?
boo-grumbles = { $count } am Stück? Pah!
    .or-1 = { $count } am Stück! Aufhören!
    .or-2 = { $count } am Stück. Unerhört!
    .or-3 = Schon { $count }! Das ist doch geübt!
    .or-4 = { $count } am Stück. Mir klirren die Ketten!
    .or-5 = { $count }? Da habe ich mich wohl verzählt.
    .or-6 = { $count } am Stück. Das sage ich dem Frosch!
boo-gloats = Meine!
    .or-1 = Aus ist sie!
    .or-2 = Ach, wie schade!
    .or-3 = Schön dunkel!
    .or-4 = Das mache ich zu gern.
    .or-5 = Wer braucht schon Licht?
    .or-6 = Besten Dank!
boo-same-item = Schon wieder { FORM($item, "the") }! Das merke ich mir.
boo-claims = Als Nächstes kommt { FORM($item, "the") }!
    .or-1 = Jetzt kommt { FORM($item, "the") }!
    .or-2 = Neue Karte! Bestimmt { FORM($item, "the") }!
    .or-3 = Bei der nächsten ist es { FORM($item, "the") }!
boo-caught = Erwischt!
    .or-1 = Mist!
    .or-2 = Einen Versuch war's wert.
    .or-3 = Wer, ich?
    .or-4 = Spinnendreck!
boo-fooled = Reingelegt!
    .or-1 = Trau nie einem Geist!
boo-trick-noises = Genug geschwindelt. Namen, ab unter den Hut!
boo-trick-echo = Immer noch nicht besiegt? Echo, alter Freund, hilf mir!
boo-wins = Stockfinster! Diese Nacht gehört mir.
    .or-1 = Aus, aus, alle aus! Bis zum nächsten Mal.
boo-loses = Tageslicht! Igitt. Ich gehe ins Bett.
    .or-1 = Schon Morgen? Ich wurde gerade erst warm.

## A night

night = Nacht { $night }: { $title }.
explain-castle = Jeder Fehler kostet eine Kerze. Eine muss bis zum Morgen brennen.
gets-trickier = Achtung, jetzt wird es kniffliger!
spare-candle = Die Geistin steckt uns eine Ersatzkerze zu.
candles-left = { $count ->
    [one] Die letzte Kerze!
   *[other] Noch { $count } Kerzen.
    }
nearly-dawn = Der Himmel wird schon rosa. Einmal noch!
who-rescues = Wer rettet die Kerze?
ask-to-rescue = Zu Hilfe, { $player }!
rescued = Gerettet!
    .or-1 = Gerade noch!
    .or-2 = Was für ein Team!
candle-spared = Die Kerze flackert, aber sie brennt weiter.
clue-items = Es ist { $items }.
grab-reminder = Fast! Ohne { $speakers } auf der Karte sagst du: „schnapp { FORM($item, "object") }“. Einmal drücke ich ein Auge zu.
castle-undos-used = Mehr als { $count } Antworten pro Nacht kann ich nicht zurücknehmen.
help-castle = Ein „Tipp“ kostet keine Kerze, nur den dritten Stern. „Punktestand“ sagt, wie lang die Nacht noch ist.
hint-costs-a-star = Das kostet nur den dritten Stern.
slider-is = Ein Schieber ist ein Versteck mit einer Nummer.
name-its-slider = Und auf welchem Schieber? Sag die Nummer.
help-slider = Nenne einen Schieber, von 1 bis { $most }.
help-castle-settings = Wähle eine Nacht, etwa „Nacht zwei“. Mit „fass dich kurz“ fallen die Geschichten weg.
explain-easy-castle = Das heißt: einfache Karten, ein zweiter Versuch, und keine Kerze geht aus.
explain-junior-castle = Das heißt: ein zweiter Versuch, mit Tipp.
explain-pro-castle = Der Baron sucht dann die kniffligen Karten heraus.

## The twists

twist-fib = Der Baron antwortet zuerst. Hat er recht, sag „stimmt“. Schwindelt er, nenne die richtige Figur.
then-which = Was ist es dann?
ask-is-he-right = Meinst du, der Baron hat recht?
towel-example = Also heißt { $first }: { $item }.
twist-noises = Auf den Karten sind nur Geräusche. Du antwortest mit dem Namen.
noise-follows = { FORM($item, "the") }:
noise-of = { $item }: { $noise }.
noisy-figure = { FORM($colour, "n") } { $noise }
sound-wail = Huhu
sound-splash = Platsch
sound-flap = Flatter
sound-scrub = Schrubb
sound-croak = Quak
twist-echo = Antworte immer auf die Karte davor.
twist-echo-easy = Wer leicht spielt, für den beeilt sich das Echo. Antworte wie immer.
echo-held = Dran ist: { $first }, { $second }. Und merk dir die nächste.
echo-later = Für danach: { $first }, { $second }.
ask-echo-last = Und die Karte, die du noch im Kopf hast?
twist-guests = Merk dir, wer auf welchem Schieber steckt. Es kommen noch mehr!
guest-arrives = Klopf, klopf!
    .or-1 = Noch ein Gast!
    .or-2 = Da kommt wer!
twist-swap = Merk dir die Schieber, und hör gut hin: Sie tauschen die Plätze.
creatures-swap = { FORM($creature, "the") } und { FORM($target, "the") } tauschen.
lightning-shows = Ein Blitz zeigt alle auf einmal.
twist-calls = Merk dir die Schieber. Wen du suchst, verrät nur sein Geräusch.
find-the-caller = Auf welchem Schieber klingt es so?
call-werewolf = Wer heult da den Mond an?
call-vampire = Wer flattert da wie eine Fledermaus?
call-butler = Wer läutet da zum Tee?
call-skeleton = Wem klappern da die Knochen?
call-snake = Wer zischelt da?
call-horseman = Wer galoppiert da ohne Hut?
call-ghost = Wer jammert da unterm Laken?
call-mummy = Wer stöhnt da durch seine Binden?
call-witch = Wer kichert da auf dem Besen?
call-knight = Wem scheppert da der Helm?

## Stars

night-so-far = Nacht { $night }: noch { $count ->
    [one] ein Rätsel
   *[other] { $count } Rätsel
    }.
night-won = { $right } von { $cards } richtig: { $count ->
    [one] ein Stern
   *[other] { $count } Sterne
    }!
night-lost = { $count ->
    [0] So knapp: Das war die allerletzte!
    [one] Nur eine noch, und es wäre Morgen gewesen.
   *[other] Bis zum Morgen fehlten noch { $count }.
    }
castle-try-easy = Wenn du Hilfe magst, sag „ich spiele Junior“.
stars-how = Drei Sterne gibt es für eine Nacht ohne Fehler und ohne Tipp.
stars-why = Patzer: { $count }. Jeder Fehler, jeder Tipp und jede Rettung zählt. Drei Sterne gibt es ohne Patzer, zwei mit höchstens { $most }.
stars-record = So gut lief diese Nacht noch nie!
stars-best = Der Rekord steht bei { $count }.
ask-next-night = Auf in die nächste Nacht?
    .or-1 = Noch eine Nacht im Schloss?
ask-night-again = Zünden wir die Kerzen wieder an?
night-locked = Diese Tür ist noch zu. Im „Schloss“ geht es mit Nacht { $night } weiter.
no-such-night = Im Schloss gibt es die Nächte 1 bis { $most }.
next-night = Im Schloss wartet Baron Buh auf Nacht { $night }.
night-lacks-stars = In Nacht { $night } gibt es noch Sterne zu holen.
record-stars = Im Schloss: { $count } von { $most } Sternen.
no-stars = Noch keine Sterne. Die gibt es im „Schloss“.
board-stars = Nach Sternen: { $entries }.
diary-opens = Im geheimen „Tagebuch“ des Barons geht eine Seite auf!
diary-page = Das Tagebuch des Barons, Seite { $page }.
diary-locked = Für Seite { $page } im Tagebuch des Barons brauchst du { $count } Sterne. Die gibt es im „Schloss“.
diary-pages = Das Tagebuch hat die Seiten 1 bis { $most }.

## Beside other games

ui-castle = Das Spukschloss
castle-name = die Nacht im Schloss
castle-unfinished = Im Schloss brennen noch die Kerzen.
castle-waits = Der Baron wartet, bis du „Schloss“ sagst.
castle-other = Es wartet noch eine andere Nacht. Mit „Schloss“ kommst du hin.
their-night-waits = Ich hebe { $game } auf. Spielen sie wieder zusammen, geht es mit „Schloss“ weiter.
try-castle = Oben im Schloss wettet ein Geist, dass keiner zwölf Nächte durchhält.
