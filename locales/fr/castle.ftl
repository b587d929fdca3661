## The house ghost

ghost-says = Le baron : ‹{ $words }›
boo-retry = On en redemande ? J'ai repris mon souffle, moi aussi.
    .or-1 = Déjà de retour ! J'ai adoré souffler tout ça.
boo-replay = Je m'en souviens. { $count ->
    [one] Une seule étoile, n'est-ce pas ?
   *[other] J'ai dû vous céder { $count } étoiles.
    }
boo-new = Encore là ? Mon dernier visiteur aurait déjà filé.
boo-remembers-fall = J'ai déjà soufflé toutes vos bougies, une fois. Quel souvenir !
boo-remembers-three = Trois étoiles, la nuit dernière ! J'ai boudé toute la journée.
    .or-1 = Pas une faute, la nuit dernière. Je n'ai pas pardonné.
boo-remembers-one = La nuit dernière, c'était à un cheveu. J'y étais presque !
boo-remembers-misses = Déjà { $count } cartes ratées. Je les garde dans un bocal.
boo-remembers-stars = Déjà { $count } étoiles en moins. Je les compte !
    .or-1 = Il me manque { $count } étoiles. Mon ciel devient chauve.
    .or-2 = Rendez-moi mes { $count } étoiles !
boo-nervous = Pas une seule faute ? J'en transpire dans mon drap.
    .or-1 = Une petite erreur, pitié. Rien que pour moi !
    .or-2 = Je n'ai pas peur. Je tremble toujours comme ça.
boo-confident = On a sommeil ? Moi, jamais.
    .or-1 = L'aube est encore loin !
    .or-2 = C'est une araignée, là, sur l'épaule ?
boo-grumbles = { $count } de suite ? Pff !
    .or-1 = { $count } de suite ! Ça suffit !
    .or-2 = { $count } de suite. Quel toupet !
    .or-3 = Déjà { $count } ! Qui vous a appris ça ?
    .or-4 = { $count } de suite. Mes chaînes en tremblent !
    .or-5 = { $count } ? J'ai dû mal compter.
    .or-6 = { $count } de suite. Je le dirai à la grenouille !
boo-gloats = À moi !
    .or-1 = Éteinte !
    .or-2 = Oh, quel dommage !
    .or-3 = Qu'il fait bon noir !
    .or-4 = J'adore ce moment.
    .or-5 = À quoi bon y voir ?
    .or-6 = Merci bien !
boo-same-item = Encore { FORM($item, "the") } ! Je m'en souviendrai.
boo-claims = La prochaine, c'est { FORM($item, "the") } !
    .or-1 = Ensuite, ce sera { FORM($item, "the") } !
    .or-2 = Nouvelle carte ! Sûrement { FORM($item, "the") } !
    .or-3 = Pour la suivante, je dis { FORM($item, "the") } !
boo-caught = Démasqué !
    .or-1 = Zut !
    .or-2 = J'aurai essayé.
    .or-3 = Qui, moi ?
    .or-4 = Nom d'une toile !
boo-fooled = Je vous ai eus !
    .or-1 = Ne jamais croire un fantôme !
boo-trick-noises = Assez menti. Les noms, sous mon chapeau !
boo-trick-echo = Toujours debout ? Écho, mon vieil ami, à l'aide !
boo-wins = Tout noir ! Cette nuit est à moi.
    .or-1 = Éteintes, toutes éteintes ! À la prochaine.
boo-loses = Le jour ! Beurk. Je vais me coucher.
    .or-1 = Déjà le matin ? Je m'échauffais à peine.

## A night

night = Nuit { $night } : { $title }.
explain-castle = Chaque erreur coûte une bougie. Il en faut une allumée à l'aube.
gets-trickier = Attention, ça se corse !
spare-candle = La fantômette nous glisse une bougie de plus.
candles-left = { $count ->
    [one] La dernière bougie !
   *[other] Encore { $count } bougies.
    }
nearly-dawn = Le ciel devient rose. Plus qu'une !
who-rescues = Qui sauve la bougie ?
ask-to-rescue = À la rescousse, { $player } !
rescued = Sauvée !
    .or-1 = Juste à temps !
    .or-2 = Quelle équipe !
candle-spared = La bougie vacille, mais reste allumée.
clue-items = C'est { $items }.
grab-reminder = Presque ! Sans { $speakers } sur la carte, il faut dire « attrape { FORM($item, "the") } ». Ça passe pour cette fois.
castle-undos-used = Je ne peux corriger que { $count } réponses par nuit.
help-castle = Un « indice » ne coûte pas de bougie, juste la troisième étoile. « Score » dit si l'aube est loin.
hint-costs-a-star = Ça ne coûte que la troisième étoile.
slider-is = Une tirette, c'est une cachette avec un numéro.
name-its-slider = Et sur quelle tirette ? Dis son numéro.
help-slider = Nomme une tirette, de 1 à { $most }.
help-castle-settings = Choisis une nuit, comme « nuit deux », ou dis « sois bref » pour sauter les histoires.
explain-easy-castle = Ça veut dire des cartes simples, un deuxième essai, et aucune bougie perdue.
explain-junior-castle = Ça veut dire un deuxième essai, avec un indice.
explain-pro-castle = Le baron choisira les cartes les plus corsées.

## The twists

twist-fib = Le baron répond d'abord. S'il a raison, dis « vrai ». Sinon, nomme le bon objet.
then-which = Alors, c'est quoi ?
ask-is-he-right = Tu veux dire que le baron a raison ?
towel-example = Ainsi, { $first } donne { $item }.
twist-noises = Les cartes n'ont que des bruits. Réponds avec le nom.
noise-follows = { FORM($item, "the") } :
noise-of = { $item } : { $noise }.
noisy-figure = { $noise } { FORM($colour, "m") }
sound-wail = houhou
sound-splash = plouf
sound-flap = flap
sound-scrub = frotti
sound-croak = coa
twist-echo = Réponds toujours à la carte d'avant.
twist-echo-easy = En mode facile, l'écho se dépêche. Réponds comme d'habitude.
echo-held = La carte à résoudre : { $first }, { $second }. Et retiens la suivante.
echo-later = Pour la suite : { $first }, { $second }.
ask-echo-last = Et la carte que tu as encore en tête ?
twist-guests = Retiens qui se cache sur quelle tirette. D'autres vont arriver !
guest-arrives = Toc, toc !
    .or-1 = Un nouvel invité !
    .or-2 = Voilà quelqu'un !
twist-swap = Retiens les tirettes, et écoute bien : ils vont changer de place.
creatures-swap = { FORM($creature, "the") } échange avec { FORM($target, "the") }.
lightning-shows = Un éclair les montre tous.
twist-calls = Retiens les tirettes. Seul un bruit te dira qui chercher.
find-the-caller = Sur quelle tirette fait-on ce bruit ?
call-werewolf = Qui hurle à la lune ?
call-vampire = Qui bat des ailes comme une chauve-souris ?
call-butler = Qui sonne pour le thé ?
call-skeleton = Qui fait claquer ses os ?
call-snake = Qui siffle en rampant ?
call-horseman = Qui passe au galop, sans chapeau ?
call-ghost = Qui gémit sous un drap ?
call-mummy = Qui grogne sous ses bandelettes ?
call-witch = Qui ricane sur un balai ?
call-knight = Qui fait tinter son armure ?

## Stars

night-so-far = Nuit { $night } : encore { $count ->
    [one] une énigme
   *[other] { $count } énigmes
    }.
night-won = { $right } sur { $cards } : { $count ->
    [one] une étoile
   *[other] { $count } étoiles
    } !
night-lost = { $count ->
    [0] Si près : c'était la toute dernière !
    [one] Encore une, et c'était l'aube.
   *[other] Il en restait { $count } avant l'aube.
    }
castle-try-easy = Pour un coup de pouce, dis « je joue en junior ».
stars-how = Pour trois étoiles, il faut une nuit sans erreur ni indice.
stars-why = Faux pas : { $count }. Chaque erreur, indice ou sauvetage compte. Trois étoiles, c'est sans faux pas, et deux étoiles, { $most } au plus.
stars-record = C'est le record pour cette nuit !
stars-best = Le record est de { $count }.
ask-next-night = On passe à la nuit suivante ?
    .or-1 = Encore une nuit au château ?
ask-night-again = On rallume les bougies ?
night-locked = Cette porte est encore fermée. Au « château », on en est à la nuit { $night }.
no-such-night = Le château a les nuits 1 à { $most }.
next-night = Au château, le baron Bouh attend la nuit { $night }.
night-lacks-stars = Il reste des étoiles à gagner dans la nuit { $night }.
record-stars = Au château : { $count ->
    [one] une étoile
   *[other] { $count } étoiles
    } sur { $most }.
no-stars = Pas encore d'étoiles. On les gagne au « château ».
board-stars = Aux étoiles : { $entries }.
diary-opens = Une page du « journal » secret du baron vient de se décoller !
diary-page = Le journal du baron, page { $page }.
diary-locked = La page { $page } du journal du baron s'ouvre avec { $count } étoiles du « château ».
diary-pages = Le journal a les pages 1 à { $most }.

## Beside other games

ui-castle = Le château hanté
castle-name = la nuit au château
castle-unfinished = Au château, les bougies brûlent encore.
castle-waits = Le baron attendra que tu dises « château ».
castle-other = Une autre nuit t'attend. Dis « château » pour y retourner.
their-night-waits = Je garde { $game }. Quand ce groupe sera réuni, « château » la reprendra.
try-castle = Là-haut, le fantôme du château parie que personne ne tient douze nuits.
