## Coming back

welcome-briefly = Geistesblitz.
ask-shall-we = Ça te dit ?
    .or-1 = Tu veux essayer ?
daily-at-stake = Avec le défi d'aujourd'hui, ça ferait { $count } jours de suite.
daily-reminder = Pour garder ta série, pense au « défi du jour ».
daily-done = { $count ->
    [1] Le défi du jour est fait, ta série est lancée.
   *[other] Le défi du jour est fait : { $count } jours de suite.
    }
own-run = Ton record de survie est de { $count }, et tu peux faire mieux.
run-within-reach = En survie, { $player } n'a { $count ->
    [1] qu'une carte
   *[other] que { $count } cartes
    } d'avance sur toi.
try-daily = Le défi du jour vient d'arriver.
try-survival = Du nouveau : la survie, avec trois vies et des cartes sans fin.
try-grusel = Le manoir hanté reste à explorer : c'est le jeu de mémoire.
blitz-unfinished = Ta partie de cartes est encore sur la table.
grusel-unfinished = Le manoir est comme tu l'as laissé.
daily-unfinished = Ton défi du jour est encore sur la table.
practice-unfinished = Tes cartes d'entraînement sont encore sur la table.
daily-waits = Le défi attendra que tu dises « défi du jour ».
practice-waits = Tes exercices attendront que tu dises « entraînement aux cartes ».
blitz-other = Une autre partie de cartes t'attend. Dis « jeu de cartes » pour la reprendre.
grusel-other = Un autre manoir t'attend. Dis « jeu de mémoire » pour y retourner.
ask-back = On reprend ta partie en cours ?
ask-who-plays = Qui joue : { $players } ?
help-who = Ça se joue en solo, et ça compte pour les records. Dis un nom, ou « annule ».
games-full = { $most } parties attendent déjà, et je ne peux pas en garder plus.
ask-go-on = Dis « continue », ou « nouvelle partie ».
ask-menu-again = Dis « jouer », « château », « minute éclair », ou « jeu de mémoire ».
help-more = Il y a aussi « apprendre », « survie », « défi du jour », « minute éclair », « défi », « en équipe », « je joue facile », « palmarès », « réglages », et un « arbitre » pour la vraie boîte.
save-failed = Je ne peux pas sauvegarder pour le moment, mais on peut jouer quand même.
save-damaged = La sauvegarde est abîmée. Je la garde telle quelle, et on joue sans sauvegarder.
save-newer = La sauvegarde vient d'une version plus récente. Je la garde telle quelle, et on joue sans sauvegarder.
save-file = Le fichier est { $file }. Déplace-le pour sauvegarder à nouveau.
save-unread = Je n'ai pas accès à tes parties pour le moment, et je ne peux pas sauvegarder. Elles restent intactes, et on peut jouer quand même.
save-back = La sauvegarde fonctionne à nouveau.
save-start-afresh = Pour l'effacer et sauvegarder à nouveau, dis « oublie tout ».
save-file-failed = Le fichier est { $file }. Vérifie qu'il n'est pas en lecture seule, et que le disque n'est pas plein.
game-unreachable = Je n'ai pas accès à ta partie pour le moment.
records-unreachable = Je n'ai pas accès aux records pour le moment.
records-full = Je garde { $most } joueurs, et j'en connais déjà autant. Fais-m'en d'abord oublier un.

## Levels

plays-easy = { $player } joue en mode facile.
plays-normal = { $player } joue comme tout le monde.
you-play-easy = Tu joues en mode facile.
you-play-normal = Tu joues en mode normal.
explain-easy = Ça veut dire des cartes simples, un deuxième essai, et pas de pénalité.
name-first = Pour qui ? Ajoute le nom, par exemple { $player }.

## Records

no-records = Pas encore de records.
record-accuracy = { $percent } pour cent de réussite, sur { $count ->
    [1] une réponse
   *[other] { $count } réponses
    }.
record-fastest = Meilleur temps : { $seconds } { $seconds ->
    [one] seconde
   *[other] secondes
    }.
record-games = { $count ->
    [1] Une partie jouée
   *[other] { $count } parties jouées
    }.
record-wins = { $count ->
    [1] Une victoire
   *[other] { $count } victoires
    }.
record-daily = { $count ->
    [1] Défi du jour : la série commence.
   *[other] Défi du jour : { $count } jours de suite.
    }
new-best-streak = C'est ta meilleure série de tous les temps !

## Forgetting

ask-forget = Pour effacer pour de bon les records, le niveau, la voix et les parties en solo de { $player }, dis « oui, oublie { $player } ».
ask-forget-you = Pour effacer pour de bon tes records, ton niveau, ta voix et tes parties, dis « oui, oublie-moi ».
ask-forget-all = Pour effacer pour de bon les records, les réglages, les voix et les parties de tout le monde, dis « oui, oublie tout ».
help-forget = On ne pourra rien récupérer. Dis « non » pour tout garder.
forgotten = Tout a disparu, comme un fantôme à l'aube.
nothing-forgotten = D'accord, je garde tout.
forget-failed = Je n'ai pas pu atteindre la sauvegarde, donc elle n'est pas effacée. Réessaie plus tard.
forget-unreadable = Je n'arrive pas à lire la sauvegarde, donc elle n'est pas effacée.
no-such-player = Je ne connais personne de ce nom.
forgotten-elsewhere = Quelqu'un a fait effacer ses données sur un autre appareil.
forget-lingers = C'est effacé, mais une ancienne copie peut rester sur le disque tant qu'un jeu ou un serveur est ouvert.
