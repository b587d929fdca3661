item-ghost = fantôme
    .gender = m
    .the = le fantôme
item-mouse = souris
    .gender = f
    .the = la souris
item-chair = fauteuil
    .gender = m
    .the = le fauteuil
item-book = livre
    .gender = m
    .the = le livre
item-bottle = bouteille
    .gender = f
    .the = la bouteille
item-ghostess = fantômette
    .gender = f
    .the = la fantômette
item-bathtub = baignoire
    .gender = f
    .the = la baignoire
item-towel = serviette
    .gender = f
    .the = la serviette
item-brush = brosse
    .gender = f
    .the = la brosse
item-frog = grenouille
    .gender = f
    .the = la grenouille

colour-white = blanc
    .m = blanc
    .f = blanche
colour-grey = gris
    .m = gris
    .f = grise
colour-red = rouge
    .m = rouge
    .f = rouge
colour-blue = bleu
    .m = bleu
    .f = bleue
colour-green = vert
    .m = vert
    .f = verte

venue-bathroom = dans la salle de bain
venue-cellar = dans la cave
venue-both = dans les deux pièces

rule-book = la règle du livre
rule-frog = la règle de la grenouille
rule-languages = la règle des langues
rule-towel = la règle de la serviette
rule-jump = la règle du saut

figure = { $item } { FORM($colour, FORM($item, "gender")) }
list-and = { $others } et { $last }
list-or = { $others } ou { $last }
minutes = { $count ->
    [one] une minute
   *[other] { $count } minutes
    }
seconds = { $count ->
    [one] une seconde
   *[other] { $count } secondes
    }
