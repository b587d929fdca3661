## Settings

set-intro = La partie découverte.
set-main = La partie classique.
set-expert = La partie des experts.
set-sliders = { $count } tirettes.
set-devils = { $count ->
    [1] Un diable.
   *[other] { $count } diables.
    }
set-chips = { $count ->
    [1] Un jeton.
   *[other] { $count } jetons.
    }
set-open = Tout le monde apprend qui se cache sur les tirettes.
set-secret = Seul celui qui pousse a le droit de regarder.
set-players-move = Chacun son tour, on déplace un diable.
set-game-moves = C'est moi qui déplace les diables.
set-bots = { $count ->
    [0] Aucun robot.
    [1] Un robot.
   *[other] { $count } robots.
    }
set-level = Niveau des robots : { $level }.
choice-other = { $value }
bad-sliders = Le manoir compte de { $fewest } à { $most } tirettes.
bad-devils = Avec { $sliders } tirettes, il faut de 1 à { $most } diables.
bad-chips = Il faut entre 1 et { $most } jetons.
bad-bots = Je n'ai pas plus de { $most } robots.
villa-is-full = Le manoir n'a que { $most } places, robots compris.
rivals-make-room = Le manoir n'a que { $most } places, alors les robots se poussent.
expert-is-secret = Chez les experts, on regarde en cachette, sinon impossible de bluffer !
help-grusel-settings = Dis par exemple « partie classique », « partie expert », « six tirettes », « deux robots » ou « manoir secret ». Ou bien « entraînement ».
blitz-waits = Tes cartes t'attendent : il suffit de dire « jeu de cartes ».
grusel-waits = Le manoir t'attend : il suffit de dire « jeu de mémoire ».

## The rules in full, for a lesson and for whoever asks

explain-villa = Au manoir hanté, chaque tirette cache une créature. À bien retenir !
explain-ring = Les créatures forment aussi un cercle. Après chaque tour, de petits diables y sautent de l'une à l'autre et montrent qui chercher.
explain-intro = Pousse les tirettes des créatures recherchées. Si tu les trouves toutes, tu gagnes un jeton.
explain-main = Si tu trouves toutes les créatures recherchées, tu gagnes deux jetons. Les autres parient : as-tu vu juste ? Un pari gagné rapporte un jeton.
explain-expert = Pousse, regarde en cachette et annonce ton résultat. Tu as le droit de bluffer ! Si on te croit, tu te débarrasses d'autant de jetons. Qui te démasque t'en donne un. Qui t'accuse à tort récupère les tiens.

## The same, one at a time, when each first matters

explain-devils = Des diables parcourent le cercle des créatures et montrent qui chercher.
explain-intro-prize = Un sans-faute rapporte un jeton.
explain-main-prize = Un sans-faute rapporte deux jetons.
explain-bets = Quand on ne pousse pas, on parie : tout est juste, vrai ou faux ? Un pari gagné rapporte un jeton.
explain-claims = Tu as le droit de bluffer ! Si on croit ton chiffre, tu te débarrasses d'autant de jetons.
explain-doubts = Qui démasque un bluff donne un jeton. Qui doute à tort ramasse les jetons.
explain-moves = Avant de pousser, déplace un diable sur le cercle, de trois places au plus. Vise une créature dont tu connais la cachette !
explain-easy-villa = Au manoir, ça donne droit à des indices, et à un deuxième essai en partie découverte.
goal-intro = { $count ->
    [1] Un jeton suffit pour gagner.
   *[other] Il faut { $count } jetons pour gagner.
    }
goal-main = { $count ->
    [1] Le premier jeton donne la victoire.
   *[other] Le premier à { $count } jetons gagne.
    }
goal-expert = { $count ->
    [1] Pour gagner, débarrasse-toi de ton jeton.
   *[other] Pour gagner, débarrasse-toi de tes { $count } jetons.
    }
against = En face, il y a { $players }.
chant = Toile d'araignée, cri de corbeau, chacun décide sans dire un mot !

## Learning the villa

wall-left = Mur de gauche.
wall-right = Mur de droite.
hiding-place = { $slider }, { FORM($feature, "by") } : { FORM($creature, "the") }.
slider-feature = { $slider } { $feature }
ask-left-wall = « Encore » ou « continue » ?
ask-right-wall = « Encore », « mur de gauche » ou « prêt » ?
roof-on = Hop, le toit est posé !
roof-is-on = Le toit est posé. À ta mémoire de jouer !
walls-again = Pour réentendre les cachettes une fois, il suffit de dire « mur de gauche ».
left-wall-again = Pour le reste : « mur de gauche ».
right-wall-again = Pour la suite : « mur de droite ».
walls-again-at-table = On peut réentendre les murs une fois avant de pousser.
left-wall-again-at-table = Il reste le mur de gauche.
right-wall-again-at-table = Il reste le mur de droite.
creature-not-in-play = { FORM($creature, "the") } n'est pas au manoir ce soir.
help-study = Retiens bien la cachette de chaque créature. Avant de commencer, tu peux réécouter le « mur de gauche » et le « mur de droite » autant que tu veux.

## Pushing

sought-creature = { FORM($creature, "the") }
find = Trouve { $creatures }.
ask-sliders = { $count ->
    [1] Quelle tirette ?
   *[other] Il faut { $count } tirettes : lesquelles ?
    }
ask-more-sliders = Pour l'instant : { $chosen }. { $count ->
    [1] Et la dernière ?
   *[other] Et les { $count } autres ?
    }
ask-push = Je pousse { $sliders }, c'est bien ça ?
help-push = { $count ->
    [1] Choisis une tirette
   *[other] Choisis { $count } tirettes
    } entre 1 et { $most }. Dis le numéro, comme « un », ou le dessin, comme « la souris ». Pour entendre les dessins, dis « objets ».
just-guess = Tente ta chance, ou dis « choisis ».
no-such-slider = Les tirettes vont de 1 à { $most }.
slider-twice = On ne pousse pas deux fois la même tirette.
too-many-sliders = { $count ->
    [1] C'est trop ! Une seule suffit.
   *[other] C'est trop ! Il en faut exactement { $count }.
    }
look-is-final = Trop tard : poussé, c'est poussé !
pushed = { $sliders }.
suspense = La lampe vacille.
    .or-1 = Quelque chose remue.
    .or-2 = Qui va là ?
seen = Sur la { $slider }, { FORM($creature, "the") }.
glimpse = { $slider }, { $creature } ;
last-glimpse = { $slider }, { $creature }.
true-count = Ça fait { $count }.
cover-ears = { $count ->
    [1] { $players }, bouche-toi les oreilles !
   *[other] { $players }, bouchez-vous les oreilles !
    }
cover-ears-briefly = { $players } : oreilles bouchées !
ears-open = { $count ->
    [1] Tu peux écouter !
   *[other] Vous pouvez écouter !
    }
found-all = { $count ->
    [1] Trouvé !
    [2] Les deux !
   *[other] Les { $count } !
    }
found-some = { $count ->
    [0] Raté, cette fois !
    [1] Une seule sur { $devils }.
   *[other] Seulement { $count } sur { $devils }.
    }
for-player = { FORM($player, "object") }
rewarded = { $count } jetons pour { $players }.
rewarded-nth = { $count ->
    [1] Un jeton
   *[other] Jeton numéro { $count }
    } pour { $players }.
last-round = Dernière chance de revenir au score !
round-is-played-out = C'est gagné ! Les autres finissent juste le tour.

## A computer player's turn. What ends in a colon goes on with its look.

bot-rewarded = { $count } jetons pour { $players } :
bot-rewarded-nth = { $count ->
    [1] Un jeton
   *[other] Jeton numéro { $count }
    } pour { $players } :
bot-misses = { $player } se trompe :
bot-finds = { $player } { $count ->
    [0] fait chou blanc
    [1] n'en trouve qu'une
   *[other] n'en trouve que { $count }
    }.
pushes-for = { $player } pousse { $sliders } pour trouver { $creatures }.
pushes-and-claims = { $player } pousse { $sliders } pour trouver { $creatures }, et en annonce { $count ->
    [0] zéro
    [1] une
   *[other] { $count }
    }.

## Help for an easy player

try-again-with-clue = Pas tout à fait ! Réessaie, je t'aide.
clue-place = { FORM($creature, "the") } est sur la { $slider }.
clue-choice = { FORM($creature, "the") } est sur la tirette { $sliders }.
clues-are-for-easy = Pour avoir des indices, dis « je joue facile ». Ou tente ta chance !
clues-are-for-easy-at-table = Les indices, c'est pour le mode facile. Tente ta chance !

## Devils

ring = Sur le cercle, dans l'ordre : { $creatures }.
are-sought = Les diables sont sur { $creatures }.
ask-devil = Déplaces-en un, ou dis « choisis ».
ask-which-devil = Quel diable bouge : { $creatures } ?
ask-which-devil-tapped = Quel diable va où ?
ask-target = Où va-t-il ?
to-creature = { FORM($creature, "the") }
devil-options = Depuis { FORM($creature, "the") }, le diable peut atteindre { $targets }.
devil-stuck = Le diable { FORM($creature, "from") } est coincé.
devil-moved = { FORM($creature, "from") } { FORM($target, "to") }.
which-devil = Plusieurs diables peuvent y aller.
or-leave-it = Sinon, dis simplement « choisis ».
no-devil-there = Il n'y a pas de diable sur { FORM($creature, "the") }.
out-of-reach = Le diable ne peut pas aller là-bas.
help-move = Mets un diable sur une créature que tu sais trouver, comme « { FORM($creature, "from") } { FORM($target, "to") } ». Ou demande « où peut aller { FORM($creature, "the") } ».

## Bets, claims and chips

ask-tip = Vrai ou faux ?
ask-tips = { $players } : vrai ou faux ?
help-tip = Si tu paries que ce sont les bonnes tirettes, dis « vrai ». Sinon, dis « faux ».
help-vote = Tu y crois ? Dis « vrai ». Tu flaires un bluff ? Dis « faux ».
help-tips = Répondez un par un, ou pour tout le monde : « tous vrai », ou « seulement { $player } faux ».
one-tip-each = Une seule réponse chacun !
no-tip-from = Pour { FORM($player, "object") }, pas de réponse à donner maintenant.
tips-right = « Vrai » pour { $players }.
tips-wrong = « Faux » pour { $players }.
bet-won = Pari gagné pour { $players }.
ask-claim = Combien en as-tu trouvé ?
ask-claim-briefly = Combien ?
help-claim = Annonce un nombre de 0 à { $most }. Personne ne t'oblige à dire la vérité !
claims = { $player } en annonce { $count ->
    [0] zéro
    [1] une
   *[other] { $count }
    }.
claims-you = Tu en annonces { $count ->
    [0] zéro
    [1] une
   *[other] { $count }
    }.
doubted = { $players } n'y { $count ->
    [1] croit
   *[other] croient
    } pas !
is-down-to = { $player } { $count ->
    [0] n'a plus de jetons
    [1] descend à un jeton
   *[other] descend à { $count } jetons
    }.
is-down-to-you = Tu { $count ->
    [0] n'as plus de jetons
    [1] descends à un jeton
   *[other] descends à { $count } jetons
    }.
stays-on = { $player } reste à { $count ->
    [1] un jeton
   *[other] { $count } jetons
    }.
stays-on-you = Tu restes à { $count ->
    [1] un jeton
   *[other] { $count } jetons
    }.
claim-true = Ce n'était pas du bluff !
fibbed = { $player } a bluffé, et remonte à { $count } jetons !
fibbed-you = Ton bluff est découvert ! Tu remontes à { $count } jetons.
gift = { $count ->
    [1] un jeton
   *[other] { $count } jetons
    } pour { FORM($player, "object") }
gifts = { $entries }.
ask-share = Tu as { $count ->
    [1] un jeton
   *[other] { $count } jetons
    } à répartir entre { $players }. Combien pour qui ? Ou dis « à parts égales ».
help-share = Dis combien tu en donnes à qui, par exemple « { $count } pour { $player } ».
share-all = Le total doit faire { $count }.
only-doubters = Les jetons vont seulement à ceux qui ont douté : { $players }.

## Coming and going

starts-with = { $player } démarre avec { $count ->
    [1] un jeton
   *[other] { $count } jetons
    }.
steps-in = { $player } prend le relais.

## Standings and endings

chip-scores = { $entries }.
no-chips-yet = Pas encore de jeton.
holds = { $player } { $count ->
    [0] n'a aucun jeton
    [1] a un jeton
   *[other] a { $count } jetons
    }
holds-you = tu { $count ->
    [0] n'as aucun jeton
    [1] as un jeton
   *[other] as { $count } jetons
    }
also-holds = { $player } { $count ->
    [0] n'en a pas
    [1] en a un
   *[other] en a { $count }
    }
villa-end = L'aube se lève sur le manoir.
villa-winners = Victoire pour { $players } !
