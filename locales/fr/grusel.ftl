## Settings

set-intro = La partie découverte.
set-main = La partie classique.
set-expert = La partie expert.
set-sliders = { $count } tirettes.
set-devils = { $count ->
    [1] Un diable.
   *[other] { $count } diables.
    }
set-chips = { $count ->
    [1] Un jeton.
   *[other] { $count } jetons.
    }
set-open = Tout le monde entend ce qu'on voit.
set-secret = Les regards sont secrets.
set-players-move = Vous déplacez les diables.
set-game-moves = Je déplace les diables.
set-bots = { $count ->
    [0] Aucun robot.
    [1] Un robot.
   *[other] { $count } robots.
    }
set-level = Leur niveau : { $level }.
choice-other = { $value }
bad-sliders = Le manoir a de { $fewest } à { $most } tirettes.
bad-devils = Avec { $sliders } tirettes, il faut de 1 à { $most } diables.
bad-chips = On joue pour 1 à { $most } jetons.
bad-bots = Il peut y avoir jusqu'à { $most } robots.
villa-is-full = Le manoir accueille au plus { $most } joueurs, robots compris.
expert-is-secret = La partie expert exige des regards secrets, sinon personne ne peut tricher.
help-grusel-settings = Choisis par exemple « partie classique », « partie expert », « six tirettes », « deux robots » ou « regards secrets ». Ou dis « entraînement ».
blitz-waits = Tes cartes attendront que tu dises « jeu de cartes ».
grusel-waits = Le manoir attendra que tu dises « jeu de mémoire ».

## Explanations

explain-villa = Voici Gruselrunde. Dans un manoir hanté, des créatures se cachent sur des tirettes. Retiens bien où !
explain-ring = Des diables, posés sur un cercle de créatures, désignent celles qu'on cherche. Ils avancent après chaque tour.
explain-intro = Pousse les tirettes des créatures que je demande. Trouve-les toutes, et tu gagnes un jeton.
explain-main = Trouve toutes les créatures demandées, et tu gagnes deux jetons. Les autres parient sur ta réussite, et un bon pari en gagne un.
explain-expert = Pousse, regarde, et annonce combien tu en as trouvé. Tu peux mentir ! Si personne ne doute, tu jettes autant de jetons. Si on te démasque, chaque sceptique t'en donne un. Si c'était vrai, ils prennent les tiens.
explain-ladder = L'échelle d'entraînement ! Retiens les cachettes. Deux réussites, et tu montes. Deux erreurs, et tu tombes.
goal-intro = { $count ->
    [1] Un jeton suffit pour gagner.
   *[other] Il faut { $count } jetons pour gagner.
    }
goal-main = Le premier à { $count } gagne.
goal-expert = Chacun part avec { $count }, et le premier sans jeton gagne.
against = On joue contre { $players }.
explain-thumbs = Les autres, la main dans le dos : pouce en haut pour vrai, en bas pour faux. On montre après la formule.
thumbs = Préparez vos pouces !
chant = Toile d'araignée, cri de corbeau, dis-moi, manoir, si c'est vrai ou faux !

## Learning the villa

wall-left = Mur de gauche.
wall-right = Mur de droite.
hiding-place = { $slider }, { FORM($feature, "by") } : { FORM($creature, "the") }.
slider-feature = { $slider } { $feature }
ask-left-wall = Dis « encore », ou « continue ».
ask-right-wall = Dis « encore », « mur de gauche », ou « prêt ».
roof-on = Je pose le toit.
roof-is-on = Le toit est posé. À toi de t'en souvenir !
creature-not-in-play = { FORM($creature, "the") } n'est pas au manoir ce soir.
help-study = Retiens quelle créature se cache sur quelle tirette. Avant de commencer, tu peux réécouter le « mur de gauche » et le « mur de droite » à volonté.

## Pushing

sought-creature = { FORM($creature, "the") }
find = Trouve { $creatures }.
ask-sliders = { $count ->
    [1] Quelle tirette ?
   *[other] Quelles sont les { $count } tirettes ?
    }
ask-more-sliders = Pour l'instant : { $chosen }. { $count ->
    [1] Et la dernière ?
   *[other] Et les { $count } autres ?
    }
ask-push = Je pousse { $sliders } ?
help-push = Parmi les tirettes 1 à { $most }, il m'en faut { $count }, par numéro ou par repère, comme « un » ou « la souris ». Pour les repères, dis « objets ».
just-guess = Tente ta chance, ou dis « choisis ».
no-such-slider = Les tirettes vont de 1 à { $most }.
slider-twice = On ne pousse pas deux fois la même tirette.
too-many-sliders = C'est trop. Il m'en faut exactement { $count }.
look-is-final = Ce qui est vu est vu.
pushed = { $sliders }.
    .or-1 = { $sliders }. La lampe vacille.
    .or-2 = { $sliders }. Quelque chose remue.
bot-pushed = { $player } cherche { $creatures }, et pousse { $sliders }.
seen = { $slider }, { FORM($creature, "the") }.
true-count = Ça fait { $count }.
cover-ears = { $players }, on se bouche les oreilles !
ears-open = Ouvrez les oreilles !
found-all = { $count ->
    [1] Trouvé !
    [2] Les deux !
   *[other] Les { $count } !
    }
found-some = { $count ->
    [0] Aucune n'y est.
   *[other] Seulement { $count } sur { $devils }.
    }
for-player = { FORM($player, "object") }
rewarded = { $count ->
    [1] Un jeton
   *[other] { $count } jetons
    } pour { $players }.

## Devils

ring = Le cercle : { $creatures }.
are-sought = Les diables sont sur { $creatures }.
ask-devil = Déplaces-en un, ou dis « choisis ».
ask-target = Vers qui ?
to-creature = { FORM($creature, "the") }
devil-options = Depuis { FORM($creature, "the") }, le diable peut atteindre { $targets }.
devil-stuck = Le diable { FORM($creature, "from") } est coincé.
devil-moved = { FORM($creature, "from") } { FORM($target, "to") }.
which-devil = Nomme d'abord la créature dont le diable doit partir.
no-devil-there = Il n'y a pas de diable sur { FORM($creature, "the") }.
out-of-reach = Le diable ne peut pas aller là.
help-move = Mets un diable sur une créature que tu sais trouver, comme « { FORM($creature, "from") } { FORM($target, "to") } ». Ou demande « où peut aller { FORM($creature, "the") } ».

## Tips, claims and chips

ask-tip = Vrai ou faux ?
ask-tips = { $players } : vrai ou faux ?
help-tip = Dis « vrai » si tu penses que toutes les créatures sont trouvées, sinon « faux ».
help-vote = Dis « vrai » si tu crois l'annonce, ou « faux » si tu en doutes.
help-tips = Répondez un par un, ou pour tout le monde : « tous vrai », ou « seulement { $player } faux ».
one-tip-each = Un seul pari par personne.
no-tip-from = Je n'attends pas de pari de { FORM($player, "object") }.
tips-all-right = Tout le monde dit vrai.
tips-all-wrong = Tout le monde dit faux.
tips-right = Pouce en haut : { $players }.
tips-wrong = Pouce en bas : { $players }.
ask-claim = Combien en annonces-tu ?
help-claim = Annonce un nombre de 0 à { $most }. Il peut être faux.
claimed = L'annonce est { $count }.
bot-claimed = { $player } annonce { $count }.
boxed = { $count ->
    [0] Rien ne va
    [1] Un jeton va
   *[other] { $count } jetons vont
    } dans la boîte.
chips-left = Il en reste { $count } pour { FORM($player, "object") }.
claim-true = C'était vrai !
claim-false = C'était un mensonge !
gave = { $count ->
    [1] Un jeton
   *[other] { $count } jetons
    } de { FORM($player, "object") } à { FORM($receiver, "object") }.
ask-share = Partages-en { $count } entre { $players }, ou dis « à parts égales ».
help-share = Dis qui en reçoit combien, comme « { $count } pour { $player } ».
share-all = Le total doit faire { $count }.
only-doubters = Les jetons vont seulement à ceux qui ont douté : { $players }.

## Endings

chip-scores = Jetons : { $entries }.
villa-end = L'aube se lève sur le manoir.
villa-winners = Victoire pour { $players } !
rung = Échelon { $rung } : { $sliders } tirettes, { $devils } à trouver.
rung-climbed = Tu montes !
rung-best = Tu montes, et c'est ton record !
best-rung = Ton record est { $best }.
ladder-top = Te voilà tout en haut ! Plus aucune créature ne t'échappe.
ladder-fall = Patatras ! Échelons gravis : { $count }. Ton record est { $best }.
