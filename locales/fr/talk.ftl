guess = Si tu veux dire { $words }, dis seulement ça.
try-menu-1 = Essaie « aide », ou « une partie rapide ».
try-menu-2 = Tu peux demander « les règles » ou « les réglages ».
try-menu-3 = Pourquoi pas « deux joueurs », ou « le défi du jour » ?
try-card-1 = Nomme un objet, ou dis « indice ».
try-card-2 = Tu peux dire « les objets », ou « je passe ».
try-card-3 = Dis « plus facile », ou « aide ».
try-villa-1 = Tu peux dire « répète », ou « aide ».
try-villa-2 = Demande « les règles », ou « le score ».
try-villa-3 = Pour sortir, dis « menu » ou « stop ».

help-own-words = Tu peux aussi le dire avec tes mots.
ask-lesson = Je te montre, pas à pas ?
at-the-menu = Nous revoilà au menu.
game-waits = Ta partie attend que tu dises « continue ».
turn-nobody = À personne, aucune partie n'est en cours.
turn-yours = C'est à toi.
turn-of = C'est à { $player }.
turn-anyone = Tout le monde peut répondre.

easier-cards = Ce sera plus facile dès la prochaine carte.
harder-cards = Retour au jeu complet dès la prochaine carte.
easiest = On ne peut pas faire plus facile. Un « indice » peut encore aider.
hardest = On ne peut pas faire plus difficile.
volume-up = Plus fort, comme ça.
volume-down = Moins fort, comme ça.
volume-loudest = Je suis au maximum. Pour aller plus loin, monte le son de l'appareil.
volume-quietest = Je suis au minimum. Pour aller plus loin, baisse le son de l'appareil.
volume-no-voice = Je n'ai pas de voix ici, c'est ton appareil qui règle le volume.
home-is = Nous parlons { $language }.
home-choices = Je parle aussi { $choices }. Dis par exemple « parle anglais ».
home-by-device = Je parle la langue de cet appareil. Tu peux la changer dans l'application Alexa.

hello-players = Bonjour, { $players } !
names-later = Ça comptera dès la prochaine partie.
help-names = Dis-moi qui joue, comme ceci : on s'appelle Léa et Tom. Il faut à chacun son propre nom, qui ne soit pas un mot du jeu.
names-are-call-signs = Ici, je ne garde pas les vrais noms. Dis par exemple « deux joueurs », et chacun reçoit un nom d'animal.

what-is-ghost = Le fantôme hante la cave du château.
what-is-mouse = La souris est un petit animal à longue queue.
what-is-chair = Le fauteuil est un siège moelleux, avec des accoudoirs.
what-is-book = Le livre est un vieux grimoire qui sait parler.
what-is-bottle = La bouteille contenait jadis le vin du château.
what-is-ghostess = Une fantômette est une dame fantôme. Elle hante la salle de bain.
what-is-bathtub = La baignoire, c'est là que la fantômette prend son bain.
what-is-towel = La serviette sert à se sécher après le bain.
what-is-brush = La brosse sert à coiffer la fantômette.
what-is-frog = La grenouille est un petit animal qui saute et qui coasse.
