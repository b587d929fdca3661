item-ghost = fantasma
    .gender = m
    .the = il fantasma
item-mouse = topo
    .gender = m
    .the = il topo
item-chair = poltrona
    .gender = f
    .the = la poltrona
item-book = libro
    .gender = m
    .the = il libro
item-bottle = bottiglia
    .gender = f
    .the = la bottiglia
item-ghostess = fantasmina
    .gender = f
    .the = la fantasmina
item-bathtub = vasca
    .gender = f
    .the = la vasca
item-towel = asciugamano
    .gender = m
    .the = l'asciugamano
item-brush = spazzola
    .gender = f
    .the = la spazzola
item-frog = rana
    .gender = f
    .the = la rana

colour-white = bianco
    .m = bianco
    .f = bianca
colour-grey = grigio
    .m = grigio
    .f = grigia
colour-red = rosso
    .m = rosso
    .f = rossa
colour-blue = blu
    .m = blu
    .f = blu
colour-green = verde
    .m = verde
    .f = verde

venue-bathroom = in bagno
venue-cellar = in cantina
venue-both = in entrambe le stanze

rule-book = la regola del libro
rule-frog = la regola della rana
rule-languages = la regola delle lingue
rule-towel = la regola dell'asciugamano
rule-jump = la regola del salto

figure = { $item } { FORM($colour, FORM($item, "gender")) }
list-and = { $others } e { $last }
list-or = { $others } o { $last }
minutes = { $count ->
    [one] un minuto
   *[other] { $count } minuti
    }
seconds = { $count ->
    [one] un secondo
   *[other] { $count } secondi
    }
