## More words for those who tap

basics-tapped-touch = Touche l'objet que la carte montre tel qu'il est. Si les deux sont déguisés, écarte-les, ainsi que les deux dont ils portent le costume. Touche celui qui reste.
basics-tapped = Touche l'objet qui a sa vraie couleur. Sinon, celui dont la carte n'a ni la forme ni la couleur.
basics-direct-tapped-touch = Touche l'objet que la carte montre tel qu'il est.
basics-direct-tapped = Touche l'objet qui a sa vraie couleur.
lesson-direct-tapped = C'est la première règle : si un objet n'est pas déguisé, touche-le. Encore une fois.
hint-direct-tapped-touch = L'un des deux n'est pas déguisé. Touche celui-là.
hint-direct-tapped = L'un des deux a sa vraie couleur sur cette carte. Touche-le.
lesson-hint-offer-tapped = Pour la carte en cours, appuie sur Indice.
help-lesson-tapped = Un indice peut t'aider, et tu peux sauter cette étape.
how-to-pass-tapped = Tu peux aussi passer cette carte.
was-grab-tapped = Pour cette carte, il fallait attraper.
was-shout-tapped = Pour cette carte, il fallait crier.
grab-reminder-tapped = Presque ! Pour cette carte, il fallait attraper. Cette fois, ça ne coûte rien.
help-study-tapped = Retiens qui se cache où, puis appuie sur Prêt.
help-push-tapped = Choisis-en { $count }, puis pousse.
help-slider-tapped = Touche un numéro de 1 à { $most }.
just-guess-tapped = Tente ta chance !
help-move-tapped = Touche un diable, puis une créature que tu sais trouver.
help-tip-tapped = Touche Vrai si tu crois que c'est juste, sinon Faux.
help-vote-tapped = Touche Vrai si tu y crois, sinon Faux.
help-tips-at-table = Chacun répond sur son téléphone.
help-claim-tapped = Touche un nombre de 0 à { $most }. Tu as le droit de mentir !
help-share-tapped = Choisis qui en reçoit combien.
help-castle-tapped = Un indice ne coûte pas de bougie.
twist-fib-tapped = Le Baron répond d'abord, et il ment parfois. Touche l'objet qui est vraiment le bon.
castle-try-easy-at-table = L'hôte peut te faciliter le jeu dans le menu.
diary-opens-tapped = Une page du journal secret du baron s'est décollée ! Elle est dans le menu.

## What a seat that speaks is told

ui-heard = J'ai entendu : { $words }.
ui-wanted-nothing = Ce n'est pas à toi.
ui-wanted-menu = Utilise les boutons.
ui-wanted-answer = Nomme un objet.
ui-wanted-ready = Dis quand tu es prêt.
ui-wanted-push = Dis les numéros.
ui-wanted-tip = Dis vrai ou faux.
ui-wanted-claim = Dis combien tu en as trouvé.
ui-wanted-devil = Dis où va un diable.
ui-wanted-share = Dis qui en reçoit combien.
ui-lesson-by-the-menu = Ta leçon à toi est dans le menu.
ui-yes = Oui
ui-no = Non

## Moments

ui-skip = Sauter l'explication
ui-get-ready = Trois, deux, un…
ui-go-on = Continuer sans { $players }
ui-first-try = { $player } joue en mode facile et essaie en premier.
ui-is-missed = Je ne vois plus { $players }. On attend, sauf si vous appuyez sur Continuer.
ui-try-right = Bien joué !
ui-try-wrong = Pas celui-là.
ui-try-late = Trop tard, mais ça ne coûte rien.
ui-try-early = Trop tôt pour cette carte.
ui-try-passed = Tu as passé.
ui-the-team = L'équipe
ui-the-ghost = Le fantôme
ui-diary = Le journal du baron
ui-the-baron = Le baron
ui-doing-seeking = { $players } cherche { $creatures }.
ui-doing-push = { $players } réfléchit.
ui-doing-claim = { $players } jette un œil dans la villa.
ui-doing-devil = { $players } déplace un diable.
ui-doing-share = { $players } distribue des jetons.

## The lobby and the stage

ui-no-code = Tape les quatre chiffres de la table.
ui-be-stage = Montrer le jeu à tous
ui-hand-over = Laisser un téléphone mener le jeu
ui-pass-on = Laisser { $player } mener le jeu
ui-own-lesson = Apprendre sur mon téléphone
ui-to-lobby = Voir les jeux
ui-ways = Notre façon de jouer
ui-way-classic = Classique
ui-way-tricky = Corsé
ui-way-together = Ensemble
ui-way-intro = Débuter
ui-way-main = Parier
ui-way-expert = Bluffer
ui-way-bathroom = Salle de bain
ui-way-cellar = Cave
ui-night = Nuit
ui-next-night = La prochaine

## What each setting does

ui-game-about = Le jeu qui va commencer.
ui-night-about = Rejouez une nuit pour plus d'étoiles.
ui-cards-about = La durée d'une partie.
ui-room-about = Chaque pièce a cinq objets.
ui-order-about = Tous à la fois, ou chacun son tour.
ui-sides-about = Les uns contre les autres, ou contre le fantôme.
ui-stealing-about = Une carte ratée s'ouvre aux autres.
ui-foreign-about = Pour les cris dans une autre langue.
ui-rule-book-about = Avec le livre sur la carte, on crie.
ui-rule-frog-about = Avec la grenouille sur la carte, on crie.
ui-rule-languages-about = Certains cris sont dans une autre langue.
ui-rule-towel-about = Le déguisement de la serviette désigne le bon objet.
ui-rule-jump-about = Un objet sans déguisement renvoie à l'autre pièce.
ui-ears-about = Équitable pour un joueur aveugle. À couper pour un joueur sourd.
ui-bots-about = Ils prennent les places libres.
ui-level-about = La force de l'ordinateur.
ui-variant-about = Trouver, parier aussi, ou bluffer.
ui-sliders-about = Le nombre de cachettes à retenir.
ui-devils-about = Le nombre de créatures à trouver par tour.
ui-chips-about = Plus il y en a, plus c'est long.
ui-looks-about = Qui voit les créatures après un coup.
ui-moves-about = Sinon, ils sautent tout seuls.
ui-records-about = Les résultats restent sur l'ordinateur du jeu.
ui-rate-about = La vitesse à laquelle le jeu parle.
ui-length-about = Ce qui est dit entre les coups.
ui-touch-about = Pour qui n'a jamais vu.
ui-start-about = Ce temps lui est décompté.
ui-easy-about = Des cartes plus simples avec un second essai, et des indices dans la villa.
ui-even-it-out = Trop rapide pour quelqu'un ? Le menu offre une avance ou le mode facile.
