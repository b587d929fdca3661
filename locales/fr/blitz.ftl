## The question

card = { $first }, { $second } ?
to-player = { $player } :
floor = Ta réponse, { $player } ?
ask-did-you-say = Tu as bien dit { $deeds } ?
ask-which = C'était { $words } ?

## Explanations

room-items = { $venue } : { $figures }.
how-cards-sound = Chaque carte montre deux objets, souvent de la mauvaise couleur. Pour entendre les vraies couleurs, dis « objets ».
basics = Nomme l'objet qui a sa vraie couleur. Sinon, celui dont on n'entend ni le nom ni la couleur.
basics-direct = Nomme l'objet qui a sa vraie couleur.
basics-both = Cherche dans la pièce d'où vient la carte.
first-card = Réponds dès que j'ai fini.
first-card-early = Réponds dès que tu sais.
explain-towel = Si la serviette est sur la carte, c'est sa couleur qui donne la réponse.
explain-jump = Si la réponse est sur la carte dans sa vraie couleur, saute : prends l'objet de cette couleur dans l'autre pièce.
jump-example = Je souffle : { FORM($source, "the") } devient { FORM($item, "the") }.
explain-shouting = Si la carte montre { $speakers }, on crie : dis juste ta réponse. Sinon, on attrape, par exemple « attrape { FORM($item, "the") } ».
explain-grab = Réponds comme ça : « attrape { FORM($item, "the") } ».
shout-this-one = Avec { FORM($speaker, "the") }, crie juste la réponse.
shout-this-one-in = Crie-le en { $language }, ou demande le « vocabulaire ».
shown = { FORM($item, "the") }
explain-languages = S'il y a la grenouille, et qu'un objet a sa vraie couleur, crie en { $language }. Demande le « vocabulaire » quand tu veux.
explain-turns = Je vous dirai à qui c'est de jouer.
explain-race = C'est la course, alors dites d'abord votre nom : « { $player }, attrape { FORM($item, "the") } ».
name-comes-first = C'est la course, dites d'abord votre nom.
scoring = Une bonne réponse gagne la carte et la cagnotte. Une mauvaise met une carte dans la cagnotte. Passer ne coûte rien, et le plus gros tas de cartes l'emporte.
scoring-solo = Tu as un essai par carte.
name-one-of = Nomme un objet : { $items }.
how-to-pass = Si tu ne sais pas, dis « je passe ».
own-colour = { FORM($item, "the") } est { FORM($colour, FORM($item, "gender")) }.
words-in = En { $language } :
word-pair = { $item }, { $word }.
in-language = En { $language } : { $word }.

## Verdicts

right-at-first = Bravo, { FORM($item, "the") } !
    .or-1 = Oui, c'est { FORM($item, "the") } !
right = Bravo !
    .or-1 = Oui !
    .or-2 = Quel talent !
    .or-3 = Gagné !
    .or-4 = Comme l'éclair !
    .or-5 = Exact !
    .or-6 = Fantomastique !
    .or-7 = C'est ça !
    .or-8 = Bien joué !
    .or-9 = Parfait !
    .or-10 = Diabolique !
right-in-race = Bravo, { $player } !
    .or-1 = { $player } marque !
    .or-2 = Pour { $player } !
    .or-3 = Oui, { $player } !
    .or-4 = Gagné, { $player } !
streak = { $count } d'affilée !
wins-jackpot = La cagnotte ! { $cards } cartes pour { $player }.
heard = J'ai entendu : { $deeds }.
deed-word = { $word }
deed-grab = attrape { FORM($item, "the") }
never-both = On attrape ou on crie, jamais les deux.
wrong = Non, { $player }.
    .or-1 = Raté, { $player }.
wrong-and-pays = Ça te coûte une carte, { $player }.
    .or-1 = Les fantômes prennent une carte à { $player }.
passes = { $player } passe.
jackpot = { $cards ->
    [1] Une carte
   *[other] { $cards } cartes
    } dans la cagnotte.
last-card = Dernière carte !

card-was = La carte était : { $first }, { $second }.
was-own-colour = C'était { FORM($item, "the") }, qui est bien { FORM($colour, FORM($item, "gender")) }.
was-exclusion = C'était { FORM($item, "the") } : ni { $item } ni { $colour } sur la carte.
was-towel = C'était { FORM($item, "the") }, car la serviette était { FORM($colour, "f") }.
was-jump = C'était { FORM($item, "the") } : { FORM($source, "the") } { FORM($colour, FORM($source, "gender")) } t'envoie dans l'autre pièce.
right-item = Presque, c'était le bon objet !
was-shouted = Il fallait crier.
was-grab = Sans { $speakers } sur la carte, il faut dire « attrape { FORM($item, "the") } ».
was-shout = La carte montrait { FORM($speaker, "the") }, donc on crie juste « { $item } ».
was-foreign = Grenouille et vraie couleur, donc on crie en { $language } : { $word }.
was-home = Là, il fallait crier en { $language } : { $item }.
why-not-yet = Je l'explique dès que tout le monde a joué.
why-nothing = Il n'y a pas encore de réponse à expliquer.

## Words that cost nothing

one-item-only = Un seul objet, s'il te plaît.
read-back = Ça, c'est la carte. Nomme maintenant un objet.
not-the-card = Ce n'est pas cette carte-là. Écoute bien.
item-not-in-play = { FORM($item, "the") } n'est pas dans cette partie.
language-not-in-play = C'était en { $language }, et cette langue n'est pas en jeu.
who-was-that = Qui a parlé ? Le nom d'abord, comme ceci : « { $player }, attrape { FORM($item, "the") } ».
who-passes = Qui passe ? Dites « { $player }, je passe », ou « personne ne sait ».
not-playing = { $player } ne joue pas.
second-try = { $player }, tu as déjà répondu.
not-your-turn = Pas encore, { $player }.

## Undo

undone = Pardon, j'annule.
undone-new-card = Pardon, j'annule cette réponse et je remplace la carte.
nothing-to-undo = Il n'y a rien à annuler.
undo-used = Je ne peux annuler qu'une réponse par carte.

## Standings

cards-left = Encore { $cards ->
    [1] une carte
   *[other] { $cards } cartes
    }.
right-of = { $right ->
    [0] Aucune bonne réponse
    [1] Une bonne réponse
   *[other] { $right } bonnes réponses
    } sur { $cards }.
scores = { $entries }.
score-entry = { $player } { $count }
the-end = Le coq chante, les fantômes s'en vont.
    .or-1 = La dernière bougie s'éteint. La partie est finie.
best-streak = Meilleure série : { $count }.
time = Temps : { $time }.
reaction = Temps de réaction moyen : { $seconds } { $seconds ->
    [one] seconde
   *[other] secondes
    }.
fastest = Meilleur réflexe, { $player } : { $seconds } { $seconds ->
    [one] seconde
   *[other] secondes
    }.
result-perfect = Sans faute ! Les fantômes en sont tout pâles.
result-good = Les fantômes sont impressionnés.
result-poor = Les fantômes ricanent, pour l'instant.
nobody-wins = Personne n'a de carte, et les fantômes en rient encore.
winner = { $players } gagne avec { $cards ->
    [1] une carte
   *[other] { $cards } cartes
    } !
winners = { $players } se partagent la victoire, avec { $cards ->
    [0] zéro carte
    [1] une carte
   *[other] { $cards } cartes
    } chacun !

## The referee

ruling-grab = Attrape { FORM($item, "the") }.
ruling-shout = Crie { $word }.
no-card-unread = Ce n'est pas une carte. Donne deux objets et deux couleurs, comme : { $first }, { $second }.
no-card-not-in-play = Ce n'est pas une carte de cette partie : { FORM($item, "the") } n'est pas { $venue }.
no-card-two-rooms = Ce n'est pas une carte : ses objets viennent de deux pièces différentes.
no-card-same-item = Ce n'est pas une carte : elle montre deux fois le même objet.
no-card-same-colour = Ce n'est pas une carte : elle montre deux fois la même couleur.
no-card-both-own-colour = Ce n'est pas une carte : les deux objets ont leur vraie couleur, il y aurait deux réponses.
no-card-several-missing = Ce n'est pas une carte : un objet porte la couleur de l'autre, il en manque donc plusieurs.

## Briefly

right-briefly = Oui !
takes-it = { $player } !
was = C'était { FORM($item, "the") }.
time-is-up = Temps écoulé.
try-again = Pas tout à fait. Essaie encore.

## Computer players

bot-says = { $player } tente { FORM($item, "the") }.
bot-wrong = Raté.
bot-wins = { $player } gagne une carte.
    .or-1 = Une carte pour { $player }.
    .or-2 = { $player } en rafle une.
bot-takes-jackpot = { $player } bondit et rafle { $cards } cartes.
    .or-1 = { $player } file avec { $cards } cartes.
    .or-2 = { $cards } cartes pour { $player }.
explain-piles = { $count ->
    [one] L'adversaire a son propre paquet, et chipe les cartes ratées.
   *[other] Les adversaires ont leur propre paquet, et chipent les cartes ratées.
    }
character-0 = Lutin est vif et farceur.
character-1 = Yéti garde toujours la tête froide.
character-2 = Golem est lent, mais solide comme un roc.
you-pay = Ça te coûte une carte.
you-win = Tu gagnes avec { $cards ->
    [1] une carte
   *[other] { $cards } cartes
    } !
you-tie = Égalité, avec { $cards ->
    [1] une carte
   *[other] { $cards } cartes
    } chacun !
dare-harder = Pour corser la partie, dis « plus difficile ».
dare-easier = Pour souffler un peu, dis « plus facile ».

## The team game

set-team = En équipe, contre le fantôme du château.
set-no-team = Chacun pour soi.
explain-team = L'adversaire, c'est le fantôme du château. Il prend chaque carte ratée.
explain-team-passing = En cas de doute, dites « je passe », et un coéquipier essaie.
ghost-needs = Avec { $most ->
    [1] une carte
   *[other] { $most } cartes
    }, le fantôme gagne.
ghost-has = Fantôme du château : { $cards } sur { $most }.
ghost-wins = Cette fois, le fantôme du château gagne, et s'envole en ricanant.
team-wins = Le fantôme du château est battu ! Il s'arrête à { $cards } sur { $most }.

## Practice and the daily deck

rule-joins = Voici { $rule }.
practising = On révise { $kinds }.
no-misses = Tu n'as encore rien raté, alors voici un peu de tout.
kind-direct = les cartes simples
kind-exclusion = les objets manquants
kind-shout = les cartes à crier
kind-towel = la serviette
kind-jump = les sauts
kind-foreign = les mots étrangers
daily = Le défi du jour, le même pour tout le monde.
daily-run = { $count ->
    [1] Reviens demain, et ta série est lancée.
   *[other] Ça fait { $count } jours de suite !
    }
daily-for-others = Les autres peuvent tenter leur chance : dites « défi du jour ».
daily-again = C'est le premier résultat du jour qui compte. Demain, nouveau défi.
