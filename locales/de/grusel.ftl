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
set-open = Alle hören jeden Blick.
set-secret = Die Blicke sind geheim.
set-players-move = Ihr versetzt die Teufel selbst.
set-game-moves = Ich versetze die Teufel.
set-bots = { $count ->
    [0] Keine Computerspieler.
    [one] Ein Computerspieler.
   *[other] { $count } Computerspieler.
    }
set-level = Ihre Stufe: { $level }.
choice-other = { $value }
bad-sliders = Die Villa hat { $fewest } bis { $most } Schieber.
bad-devils = Bei { $sliders } Schiebern gehen 1 bis { $most } Teufel.
bad-chips = Gespielt wird um 1 bis { $most } Chips.
bad-bots = Es gehen bis zu { $most } Computerspieler.
villa-is-full = In die Villa passen höchstens { $most } Spieler, Computerspieler mitgezählt.
expert-is-secret = Das Profispiel braucht geheime Blicke, sonst kann ja niemand schummeln.
help-grusel-settings = Wähle zum Beispiel „Hauptspiel“, „Profispiel“, „sechs Schieber“, „zwei Computerspieler“ oder „geheime Blicke“. Oder sag „üben“.
blitz-waits = Die Karten warten, bis du „Kartenspiel“ sagst.
grusel-waits = Die Villa wartet, bis du „Gruselrunde“ sagst.

## Explanations

explain-villa = Auf zur Gruselrunde! In einer Spukvilla verstecken sich Gestalten auf Schiebern. Merk dir, wo!
explain-ring = Auf einem Ring aus den Gestalten stehen Teufel und zeigen, wer gesucht wird. Nach jedem Zug wandern sie weiter.
explain-intro = Schieb die Gestalten herein, die ich suche. Findest du alle, gibt es einen Chip.
explain-main = Findest du alle gesuchten Gestalten, gibt es zwei Chips. Die anderen tippen, ob du es schaffst, und ein guter Tipp bringt einen.
explain-expert = Schieb, schau hinein und sag, wie viele du gefunden hast. Schummeln ist erlaubt! Zweifelt niemand, wirst du so viele Chips los. Wirst du ertappt, bekommst du von jedem Zweifler einen. War es wahr, bekommen sie deine.
explain-ladder = Die Übungsleiter! Merk dir die Verstecke. Mit zwei Treffern geht es eine Sprosse hinauf, mit zwei Fehlern hinunter.
goal-intro = { $count ->
    [one] Ein Chip gewinnt.
   *[other] { $count } Chips gewinnen.
    }
goal-main = Wer zuerst { $count } hat, gewinnt.
goal-expert = Alle starten mit { $count }, und wer zuerst keine Chips mehr hat, gewinnt.
against = Es geht gegen { $players }.
explain-thumbs = Alle anderen: Daumen hinter den Rücken, hoch für richtig, runter für falsch. Gezeigt wird nach dem Spruch.
thumbs = Daumen bereit!
chant = Horrorschreck und Gruselgraus, so sieht's aus im Geisterhaus!

## Learning the villa

wall-left = Linke Wand.
wall-right = Rechte Wand.
hiding-place = { $slider }, { FORM($feature, "by") }: { FORM($creature, "the") }.
slider-feature = { $slider } { $feature }
ask-left-wall = Sag „nochmal“ oder „weiter“.
ask-right-wall = Sag „nochmal“, „linke Wand“ oder „bereit“.
roof-on = Das Dach kommt drauf.
roof-is-on = Das Dach ist zu. Jetzt zählt dein Gedächtnis!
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
help-push = Von den Schiebern 1 bis { $most } brauche ich { $count }, mit Zahl oder Merkmal, etwa „eins“ oder „die Maus“. Die Merkmale hörst du mit „Figuren“.
just-guess = Rate einfach, oder sag „wähl du“.
no-such-slider = Die Schieber gehen von 1 bis { $most }.
slider-twice = Jeder Schieber geht nur einmal.
too-many-sliders = Das sind zu viele. Ich brauche genau { $count }.
look-is-final = Gesehen ist gesehen.
pushed = { $sliders }.
    .or-1 = { $sliders }. Die Lampe flackert.
    .or-2 = { $sliders }. Da regt sich etwas.
bot-pushed = { $player } sucht { $creatures }, und schiebt { $sliders }.
seen = { $slider }, { FORM($creature, "the") }.
true-count = Das macht { $count }.
cover-ears = { $players }, Ohren zu!
ears-open = Ohren auf!
found-all = { $count ->
    [one] Gefunden!
    [2] Beide!
   *[other] Alle { $count }!
    }
found-some = { $count ->
    [0] Kein Treffer.
   *[other] Nur { $count } von { $devils }.
    }
for-player = { FORM($player, "object") }
rewarded = { $count ->
    [one] Ein Chip
   *[other] { $count } Chips
    } für { $players }.

## Devils

ring = Der Ring: { $creatures }.
are-sought = Die Teufel suchen { $creatures }.
ask-devil = Versetze einen, oder sag „wähl du“.
ask-target = Wohin?
to-creature = { FORM($creature, "object") }
devil-options = { FORM($creature, "from") } aus erreicht der Teufel { $targets }.
devil-stuck = { FORM($creature, "from") } kommt der Teufel nicht weg.
devil-moved = { FORM($creature, "from") } auf { FORM($target, "object") }.
which-devil = Nenne zuerst die Gestalt, deren Teufel ziehen soll.
no-devil-there = { FORM($creature, "the") } hat keinen Teufel.
out-of-reach = Dorthin kommt der Teufel nicht.
help-move = Setz einen Teufel auf eine Gestalt, die du findest, etwa „{ FORM($creature, "from") } auf { FORM($target, "object") }“. Oder frag „wohin kann { FORM($creature, "the") }“.

## Tips, claims and chips

ask-tip = Richtig oder falsch?
ask-tips = { $players }: richtig oder falsch?
help-tip = Sag „richtig“, wenn du glaubst, dass alle Gestalten gefunden sind, sonst „falsch“.
help-vote = Sag „richtig“, wenn du die Zahl glaubst, oder „falsch“, wenn du zweifelst.
help-tips = Antwortet nacheinander, oder für alle: „alle richtig“ oder „nur { $player } falsch“.
one-tip-each = Bitte nur ein Tipp pro Person.
no-tip-from = Von { FORM($player, "dative") } erwarte ich keinen Tipp.
tips-all-right = Alle sagen richtig.
tips-all-wrong = Alle sagen falsch.
tips-right = Daumen hoch: { $players }.
tips-wrong = Daumen runter: { $players }.
ask-claim = Wie viele sagst du an?
help-claim = Sag eine Zahl von 0 bis { $most } an. Sie muss nicht stimmen.
claimed = Die Ansage ist { $count }.
bot-claimed = { $player } sagt { $count } an.
boxed = { $count ->
    [0] Nichts kommt
    [one] Ein Chip kommt
   *[other] { $count } Chips kommen
    } in die Schachtel.
chips-left = Rest für { FORM($player, "object") }: { $count }.
claim-true = Es war wahr!
claim-false = Geschummelt!
gave = { $count ->
    [one] Ein Chip
   *[other] { $count } Chips
    } von { FORM($player, "dative") } an { FORM($receiver, "object") }.
ask-share = Verteile { $count } an { $players }, oder sag „gleichmäßig“.
help-share = Sag, wer wie viele bekommt, etwa „{ $count } an { $player }“.
share-all = Zusammen müssen es { $count } sein.
only-doubters = Chips bekommt nur, wer gezweifelt hat: { $players }.

## Endings

chip-scores = Chips: { $entries }.
villa-end = Über der Villa graut der Morgen.
villa-winners = Der Sieg geht an { $players }!
rung = Sprosse { $rung }: { $sliders } Schieber, { $devils } zu finden.
rung-climbed = Hinauf mit dir!
rung-best = Hinauf mit dir, so hoch warst du noch nie!
best-rung = Dein Rekord ist { $best }.
ladder-top = Du bist ganz oben! Vor dir kann sich niemand mehr verstecken.
ladder-fall = Abgestürzt! Geschaffte Sprossen: { $count }. Dein Rekord ist { $best }.
