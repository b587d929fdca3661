## The tutorial

lesson-start = On apprend en jouant. « Suivant » saute une étape, et « annule » arrête la leçon.
lesson-items = Cinq objets habitent ici, et chacun a sa vraie couleur.
lesson-which-is-true = Voici une carte avec deux d'entre eux. Un seul a sa vraie couleur. Lequel ?
lesson-direct = C'est la première règle : si un objet a sa vraie couleur, nomme-le. Encore une.
lesson-exclusion = Souvent, les deux couleurs sont fausses. Cherche alors l'objet qui manque complètement.
lesson-example = Par exemple : { $first }, { $second }.
lesson-example-answer = { FORM($item, "the") } ! À toi.
lesson-alone = Encore une comme ça. Si tu bloques, dis « indice ».
lesson-grab = Pour la carte suivante, on ne crie pas : on attrape.
lesson-villa-two = Maintenant, un manoir plus grand, et deux créatures à trouver.
lesson-another = Essaie celle-ci.
lesson-way-out = Courage. Un « indice » t'aide à trouver, et « suivant » saute cette étape.
lesson-new-rule = Il y a du nouveau dans cette partie, alors on s'entraîne d'abord. Ou dis « jouer », et on commence tout de suite.
lesson-now-play = Maintenant, pour de vrai.
lesson-done = La leçon est finie.
ask-first-game = On fait une vraie partie ?
lesson-waits = On était en pleine leçon.
lesson-no-score = Pendant la leçon, on ne compte pas les points.
lesson-hint-offer = Pour la nouvelle carte, demande un « indice ».
help-lesson = Tu peux dire « indice », « suivant » pour sauter l'étape, ou « annule » pour arrêter la leçon.

## Hints

hint-own-colours = Pense aux vraies couleurs.
hint-direct = L'un des deux a sa vraie couleur sur cette carte. Nomme-le.
the-item = { FORM($item, "the") }
hint-shapes = Aucune couleur n'est la bonne, donc on écarte { $items }.
hint-owner = { FORM($colour, "the") } élimine { FORM($item, "the") }.
hint-what-is-left = Que reste-t-il ?
hint-towel = La serviette est sur la carte, et elle est { FORM($colour, "f") }. Quel objet de la salle de bain l'est vraiment ?
hint-jump = Ce serait { FORM($item, "the") }, mais on change de pièce. Qu'est-ce qui est { FORM($colour, "m") } dans l'autre pièce ?
hint-grab = Pour cette carte, on ne crie pas : on attrape.
hint-shout = La carte montre { FORM($speaker, "the") }, alors crie.
hint-foreign = Celle-ci se crie en { $language }.

## The word drill

drill-start = Dix mots, deux par deux. Écoute, puis je t'interroge.
drill-ask = { $item }, en { $language } ?
drill-was = On dit { $word }.
drill-done = Voilà les { $count } mots. Du premier coup : { $right }.
help-drill = Dis le mot, ou « je passe ». « Annule » arrête la révision.

## Learning a voice

voice-not-here = Je n'apprends les voix qu'en mode vocal hors ligne, avec un micro.
voice-start = Répète chaque mot après moi, comme pendant une partie. Il y en a { $count }. Je ne garde aucun enregistrement.
language-start = Apprenez-moi dix mots de n'importe quelle langue, trois fois chacun. Je l'appellerai le { $language }.
voice-ask = { $words } ?
voice-once-more = Encore une fois ?
voice-grab = attrape { FORM($item, "the") }
voice-yes = oui
voice-no = non
voice-play = jouer
voice-repeat = répète
voice-stop = stop
voice-done = Merci ! Maintenant, je connais ta voix.
voice-cancelled = D'accord. Je n'en ai rien gardé.
voice-unreadable = Je n'arrive pas à lire la voix apprise dans { $file }, alors je n'y touche pas.
voices-full = J'écoute les { $most } voix les plus récentes. Les autres restent enregistrées.
help-voice = Dis le mot que je demande, ou « annule ».
family-language-unknown = Je ne connais pas encore cette langue. En mode vocal hors ligne, dites « apprends notre langue ».
