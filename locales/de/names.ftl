item-ghost = Geist
    .gender = m
    .the = der Geist
    .object = den Geist
    .no = kein Geist
item-mouse = Maus
    .gender = f
    .the = die Maus
    .object = die Maus
    .no = keine Maus
item-chair = Sessel
    .gender = m
    .the = der Sessel
    .object = den Sessel
    .no = kein Sessel
item-book = Buch
    .gender = n
    .the = das Buch
    .object = das Buch
    .no = kein Buch
item-bottle = Flasche
    .gender = f
    .the = die Flasche
    .object = die Flasche
    .no = keine Flasche
item-ghostess = Geistin
    .gender = f
    .the = die Geistin
    .object = die Geistin
    .no = keine Geistin
item-bathtub = Badewanne
    .gender = f
    .the = die Badewanne
    .object = die Badewanne
    .no = keine Badewanne
item-towel = Handtuch
    .gender = n
    .the = das Handtuch
    .object = das Handtuch
    .no = kein Handtuch
item-brush = Bürste
    .gender = f
    .the = die Bürste
    .object = die Bürste
    .no = keine Bürste
item-frog = Frosch
    .gender = m
    .the = der Frosch
    .object = den Frosch
    .no = kein Frosch

colour-white = weiß
    .m = weißer
    .f = weiße
    .n = weißes
    .noun = Weiß
colour-grey = grau
    .m = grauer
    .f = graue
    .n = graues
    .noun = Grau
colour-red = rot
    .m = roter
    .f = rote
    .n = rotes
    .noun = Rot
colour-blue = blau
    .m = blauer
    .f = blaue
    .n = blaues
    .noun = Blau
colour-green = grün
    .m = grüner
    .f = grüne
    .n = grünes
    .noun = Grün

venue-bathroom = im Bad
venue-cellar = im Keller
venue-both = in beiden Räumen

rule-book = die Buchregel
rule-frog = die Froschregel
rule-languages = die Sprachenregel
rule-towel = die Handtuchregel
rule-jump = die Sprungregel

figure = { FORM($colour, FORM($item, "gender")) } { $item }
list-and = { $others } und { $last }
list-or = { $others } oder { $last }
minutes = { $count ->
    [one] eine Minute
   *[other] { $count } Minuten
    }
seconds = { $count ->
    [one] eine Sekunde
   *[other] { $count } Sekunden
    }
