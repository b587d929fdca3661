## Settings

set-intro = Das Einstiegsspiel.
set-main = Das Hauptspiel.
set-expert = Das Profispiel.
set-sliders = { $count } Schieber.
set-devils = { $count ->
    [one] Ein Teufel.
   *[other] { $count } Teufel.
    }
set-chips = { $count ->
    [one] Ein Chip.
   *[other] { $count } Chips.
    }
set-open = Alle erfahren, wer auf den Schiebern steckt.
set-secret = Nur wer schiebt, darf hineinspicken.
set-players-move = Wer dran ist, versetzt einen Teufel.
set-game-moves = Die Teufel versetze ich.
set-bots = { $count ->
    [0] Keine Computerspieler.
    [one] Ein Computerspieler.
   *[other] { $count } Computerspieler.
    }
set-level = Computerstufe: { $level }.
choice-other = { $value }
bad-sliders = Die Villa hat { $fewest } bis { $most } Schieber.
bad-devils = Bei { $sliders } Schiebern ist Platz für höchstens { $most } Teufel, und einer muss es sein.
bad-chips = Die Zahl der Chips muss zwischen 1 und { $most } liegen.
bad-bots = Mehr als { $most } Computerspieler habe ich nicht.
villa-is-full = In die Villa passen höchstens { $most } Spieler, Computerspieler mitgezählt.
rivals-make-room = In die Villa passen nur { $most } Spieler, also macht der Computer Platz.
expert-is-secret = Im Profispiel wird heimlich geguckt, sonst kann ja niemand flunkern.
help-grusel-settings = Sag zum Beispiel „Hauptspiel“, „Profispiel“, „sechs Schieber“, „zwei Computerspieler“ oder „geheime Villa“. Oder einfach „üben“.
blitz-waits = Die Karten warten, bis du „Kartenspiel“ sagst.
grusel-waits = Die Villa wartet, bis du „Gruselrunde“ sagst.

## The rules in full, for a lesson and for whoever asks

explain-villa = In der Spukvilla steckt auf jedem Schieber eine Gruselgestalt. Gut merken!
explain-ring = Die Gestalten bilden auch einen Ring. Darauf hüpfen nach jedem Zug kleine Teufel weiter und zeigen, wer gesucht wird.
explain-intro = Nenn mir die Schieber der gesuchten Gestalten. Findest du alle, gibt es einen Chip.
explain-main = Findest du alle gesuchten Gestalten, gibt es zwei Chips. Die anderen wetten, ob du richtig liegst. Eine gewonnene Wette bringt einen Chip.
explain-expert = Schieb, guck heimlich nach und sag, wie viele du gefunden hast. Flunkern erlaubt! Glauben dir alle, wirst du so viele Chips los. Wer dich ertappt, gibt dir einen Chip. Wer zu Unrecht zweifelt, bekommt deine.

## The same, one at a time, when each first matters

explain-devils = Teufel hüpfen im Ring von Gestalt zu Gestalt und zeigen, wer gesucht wird.
explain-intro-prize = Wer alle findet, bekommt einen Chip.
explain-main-prize = Wer alle findet, bekommt zwei Chips.
explain-bets = Wer nicht schiebt, wettet jetzt: Sind die Schieber richtig oder falsch? Die gewonnene Wette bringt einen Chip.
explain-claims = Flunkern erlaubt! Zweifelt niemand an deiner Zahl, wirst du so viele Chips los.
explain-doubts = Wer einen Schwindel aufdeckt, gibt einen Chip ab. Wer zu Unrecht zweifelt, muss die Chips nehmen.
explain-moves = Vor dem Schieben versetzt du einen Teufel im Ring, höchstens drei Plätze weit. Am besten auf jemanden, den du findest!
explain-easy-villa = In der Villa gibt es dann Tipps, und im Einstiegsspiel einen zweiten Versuch.
goal-intro = { $count ->
    [1] Ein Chip reicht zum Sieg.
   *[other] Mit { $count } Chips ist das Spiel gewonnen.
    }
goal-main = { $count ->
    [1] Der erste Chip entscheidet.
   *[other] Wer zuerst { $count } Chips hat, gewinnt.
    }
goal-expert = { $count ->
    [1] Wer zuerst seinen Chip los ist, gewinnt.
   *[other] Wer zuerst alle { $count } Chips los ist, gewinnt.
    }
against = Mit von der Partie: { $players }.
chant = Horrorschreck und Gruselgraus, so sieht's aus im Geisterhaus!

## Learning the villa

wall-left = Linke Wand.
wall-right = Rechte Wand.
hiding-place = { $slider }, { FORM($feature, "by") }: { FORM($creature, "the") }.
slider-feature = { $slider } { $feature }
ask-left-wall = „Nochmal“ oder „weiter“?
ask-right-wall = „Nochmal“, „linke Wand“ oder „bereit“?
roof-on = Dach drauf!
roof-is-on = Das Dach ist zu. Jetzt zählt dein Gedächtnis!
walls-again = Wer die Verstecke noch einmal hören will, sagt „linke Wand“.
left-wall-again = Den Rest gibt es mit „linke Wand“.
right-wall-again = Den Rest gibt es mit „rechte Wand“.
walls-again-at-table = Bis zum nächsten Schieben gibt es die Wände noch einmal zu hören.
left-wall-again-at-table = Jetzt fehlt noch die linke Wand.
right-wall-again-at-table = Jetzt fehlt noch die rechte Wand.
creature-not-in-play = { FORM($creature, "the") } ist heute nicht in der Villa.
help-study = Merk dir, welche Gestalt auf welchem Schieber steckt. Bis du bereit bist, kannst du die „linke Wand“ und die „rechte Wand“ so oft hören, wie du willst.

## Pushing

sought-creature = { FORM($creature, "object") }
find = Finde { $creatures }.
ask-sliders = { $count ->
    [one] Welcher Schieber?
   *[other] Welche { $count } Schieber?
    }
ask-more-sliders = Bisher: { $chosen }. { $count ->
    [one] Und der letzte?
   *[other] Welche { $count } noch?
    }
ask-push = Soll ich { $sliders } schieben?
help-push = { $count ->
    [1] Nenn mir einen Schieber
   *[other] Nenn mir { $count } Schieber
    } zwischen 1 und { $most }. Sag die Zahl, etwa „eins“, oder das Bild, etwa „die Maus“. Alle Bilder hörst du mit „Figuren“.
just-guess = Rate einfach, oder sag „wähl du“.
no-such-slider = Die Schieber gehen von 1 bis { $most }.
slider-twice = Du kannst keinen Schieber zweimal schieben.
too-many-sliders = { $count ->
    [1] Das sind zu viele. Einer reicht.
   *[other] Das sind zu viele. Ich brauche genau { $count }.
    }
look-is-final = Zu spät: Geschoben ist geschoben.
pushed = { $sliders }.
suspense = Die Lampe flackert.
    .or-1 = Da regt sich was.
    .or-2 = Wer steckt denn da?
seen = Auf der { $slider }: { FORM($creature, "the") }.
glimpse = { $slider }, { $creature };
last-glimpse = { $slider }, { $creature }.
true-count = Das macht { $count }.
cover-ears = { $count ->
    [1] { $players }, halt dir die Ohren zu!
   *[other] { $players }, haltet euch die Ohren zu!
    }
cover-ears-briefly = { $players }: Ohren zu!
ears-open = { $count ->
    [1] Du darfst wieder zuhören!
   *[other] Ihr dürft wieder zuhören!
    }
found-all = { $count ->
    [one] Gefunden!
    [2] Beide!
   *[other] Alle { $count }!
    }
found-some = { $count ->
    [0] Leider kein Treffer.
    [1] Nur ein Treffer von { $devils }.
   *[other] Nur { $count } von { $devils }.
    }
for-player = { FORM($player, "object") }
rewarded = { $count } Chips für { $players }.
rewarded-nth = { $count ->
    [1] Ein Chip
   *[other] Chip Nummer { $count }
    } für { $players }.
last-round = Letzte Chance zum Aufholen!
round-is-played-out = Das ist der Sieg! Die anderen spielen nur noch die Runde zu Ende.

## A computer player's turn. What ends in a colon goes on with its look.

bot-rewarded = { $count } Chips für { $players }:
bot-rewarded-nth = { $count ->
    [1] Ein Chip
   *[other] Chip Nummer { $count }
    } für { $players }:
bot-misses = { $player } liegt daneben:
bot-finds = { $player } landet { $count ->
    [0] keinen
    [1] nur einen
   *[other] nur { $count }
    } Treffer.
pushes-for = { $player } schiebt { $sliders } und sucht { $creatures }.
pushes-and-claims = { $player } schiebt { $sliders }, sucht { $creatures } und meldet { $count ->
    [0] keinen
    [1] einen
   *[other] { $count }
    } Treffer.

## Help for an easy player

try-again-with-clue = Noch nicht ganz! Probier's nochmal, ich helfe dir.
clue-place = { FORM($creature, "the") } steckt auf der { $slider }.
clue-choice = { FORM($creature, "the") } steckt auf der { $sliders }.
clues-are-for-easy = Tipps gibt es mit „ich spiele leicht“. Oder rate einfach!
clues-are-for-easy-at-table = Tipps bekommt, wer leicht spielt. Rate einfach!

## Devils

ring = Im Ring stehen: { $creatures }.
are-sought = Die Teufel zeigen auf { $creatures }.
ask-devil = Versetz einen, oder sag „wähl du“.
ask-which-devil = Welcher Teufel zieht: { $creatures }?
ask-which-devil-tapped = Welcher Teufel zieht wohin?
ask-target = Wohin?
to-creature = { FORM($creature, "object") }
devil-options = { FORM($creature, "from") } aus erreicht der Teufel { $targets }.
devil-stuck = { FORM($creature, "from") } kommt der Teufel nicht weg.
devil-moved = { FORM($creature, "from") } auf { FORM($target, "object") }.
which-devil = Dorthin kommt mehr als ein Teufel.
or-leave-it = Oder sag einfach „wähl du“.
no-devil-there = Auf { FORM($creature, "object") } zeigt gerade kein Teufel.
out-of-reach = Dorthin kommt der Teufel nicht.
help-move = Setz einen Teufel auf eine Gestalt, die du findest, etwa „{ FORM($creature, "from") } auf { FORM($target, "object") }“. Oder frag „wohin kann { FORM($creature, "the") }“.

## Bets, claims and chips

ask-tip = Richtig oder falsch?
ask-tips = { $players }: richtig oder falsch?
help-tip = Stimmen alle Schieber? Dann sag „richtig“, sonst „falsch“.
help-vote = Glaubst du das? Dann sag „richtig“. Witterst du einen Schwindel, sag „falsch“.
help-tips = Antwortet nacheinander, oder für alle: „alle richtig“ oder „nur { $player } falsch“.
one-tip-each = Bitte nur eine Antwort pro Nase.
no-tip-from = Von { FORM($player, "dative") } brauche ich gerade keine Antwort.
tips-right = „Richtig“ von { $players }.
tips-wrong = „Falsch“ von { $players }.
bet-won = Die Wette geht an { $players }.
ask-claim = Wie viele hast du gefunden?
ask-claim-briefly = Wie viele?
help-claim = Sag eine Zahl von 0 bis { $most }. Stimmen muss sie nicht!
claims = { $player } meldet { $count ->
    [0] keinen
    [1] einen
   *[other] { $count }
    } Treffer.
claims-you = Du meldest { $count ->
    [0] keinen
    [1] einen
   *[other] { $count }
    } Treffer.
doubted = { $players } { $count ->
    [1] glaubt
   *[other] glauben
    } das nicht!
is-down-to = { $player } { $count ->
    [0] ist alle Chips los
    [1] hat noch einen Chip
   *[other] hat noch { $count } Chips
    }.
is-down-to-you = Du { $count ->
    [0] bist alle Chips los
    [1] hast noch einen Chip
   *[other] hast noch { $count } Chips
    }.
stays-on = { $player } bleibt bei { $count ->
    [1] einem Chip
   *[other] { $count } Chips
    }.
stays-on-you = Du bleibst bei { $count ->
    [1] einem Chip
   *[other] { $count } Chips
    }.
claim-true = Das war nicht geflunkert!
fibbed = { $player } hat geflunkert und sitzt jetzt auf { $count } Chips!
fibbed-you = Ertappt! Jetzt sitzt du auf { $count } Chips.
gift = { $count ->
    [1] ein Chip
   *[other] { $count } Chips
    } für { FORM($player, "object") }
gifts = { $entries }.
ask-share = { $players } bekommen von dir { $count ->
    [1] einen Chip
   *[other] { $count } Chips
    }. Wer kriegt wie viele? Oder sag „gleichmäßig“.
help-share = Sag, wer wie viele bekommt, etwa „{ $count } an { $player }“.
share-all = Zusammen müssen es { $count } sein.
only-doubters = Chips bekommt nur, wer gezweifelt hat: { $players }.

## Coming and going

starts-with = { $player } steigt mit { $count ->
    [1] einem Chip
   *[other] { $count } Chips
    } ein.
steps-in = { $player } springt ein.

## Standings and endings

chip-scores = { $entries }.
no-chips-yet = Noch gab es keinen Chip.
holds = { $player } hat { $count ->
    [0] keinen Chip
    [1] einen Chip
   *[other] { $count } Chips
    }
holds-you = du hast { $count ->
    [0] keinen Chip
    [1] einen Chip
   *[other] { $count } Chips
    }
also-holds = { $player } hat { $count ->
    [0] keinen
    [1] einen
   *[other] { $count }
    }
villa-end = Über der Villa graut der Morgen.
villa-winners = Der Sieg geht an { $players }!
