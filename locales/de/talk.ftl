guess = Falls du { $words } meinst, sag nur das.
try-menu-1 = Versuch es mit „Hilfe“ oder „ein kurzes Spiel“.
try-menu-2 = Frag nach „Regeln“ oder „Einstellungen“.
try-menu-3 = Wie wäre es mit „zwei Spieler“ oder „Tagesstapel“?
try-card-1 = Nenne eine Figur, oder sag „Tipp“.
try-card-2 = Du kannst „Figuren“ sagen oder „ich passe“.
try-card-3 = Sag „leichter“ oder „Hilfe“.
try-villa-1 = Du kannst „wiederholen“ oder „Hilfe“ sagen.
try-villa-2 = Frag nach „Regeln“ oder „Punktestand“.
try-villa-3 = Hinaus kommst du mit „Menü“ oder „stopp“.

help-own-words = Du kannst es auch mit eigenen Worten sagen.
ask-lesson = Soll ich es dir Schritt für Schritt zeigen?
at-the-menu = Zurück im Menü.
game-waits = Dein Spiel wartet, bis du „weiter“ sagst.
turn-nobody = Niemand, es läuft gerade kein Spiel.
turn-yours = Du bist dran.
turn-of = { $player } ist dran.
turn-anyone = Alle dürfen antworten.

easier-cards = Ab der nächsten Karte wird es leichter.
harder-cards = Ab der nächsten Karte gilt wieder das volle Spiel.
easiest = Leichter geht es nicht. Ein „Tipp“ hilft trotzdem.
hardest = Schwerer geht es nicht.
volume-up = Lauter, etwa so.
volume-down = Leiser, etwa so.
volume-loudest = Lauter kann ich nicht. Dreh dafür das Gerät auf.
volume-quietest = Leiser kann ich nicht. Dreh dafür das Gerät herunter.
volume-no-voice = Hier habe ich keine Stimme, die Lautstärke regelt dein Gerät.
home-is = Wir sprechen { $language }.
home-choices = Ich spreche auch { $choices }. Sag zum Beispiel „sprich Englisch“.
home-by-device = Ich spreche die Sprache dieses Geräts. Du kannst sie in der Alexa-App ändern.

hello-players = Hallo, { $players }!
names-later = Das gilt ab dem nächsten Spiel.
help-names = Sag mir, wer spielt, etwa so: Wir heißen Lena und Tom. Alle brauchen einen eigenen Namen, der kein Wort des Spiels ist.
names-are-call-signs = Hier merke ich mir keine echten Namen. Sag zum Beispiel „zwei Spieler“, dann bekommen alle einen Tiernamen.

what-is-ghost = Der Geist spukt im Schlosskeller.
what-is-mouse = Die Maus ist ein kleines Tier mit langem Schwanz.
what-is-chair = Der Sessel ist ein weicher Stuhl mit Armlehnen.
what-is-book = Das Buch ist ein alter Wälzer, der sprechen kann.
what-is-bottle = In der Flasche war einmal der Wein des Schlosses.
what-is-ghostess = Eine Geistin ist eine Geisterdame. Sie spukt im Bad.
what-is-bathtub = In der Badewanne nimmt die Geistin ihr Bad.
what-is-towel = Mit dem Handtuch trocknet man sich nach dem Baden ab.
what-is-brush = Mit der Bürste kämmt sich die Geistin die Haare.
what-is-frog = Der Frosch ist ein kleines Tier, das hüpft und quakt.
