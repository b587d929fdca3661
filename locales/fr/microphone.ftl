## The microphone at the table

mic-button = Microphone
mic-talk = Parler
mic-push-to-talk = Écouter seulement quand j'appuie sur Parler
mic-note = Garde ton téléphone plus près de toi que des autres. Avec un lecteur d'écran, mets des écouteurs. Rien n'est enregistré.
mic-invitation = Tu peux aussi jouer à la voix !
mic-loading = Je tends l'oreille…
mic-listening = Je t'écoute ! Dis « bonjour », pour que je sache à quelle distance tu es.
mic-waiting = Appuie, puis parle.
mic-off = Je n'écoute pas.
mic-missed = Pardon ? Redis-le !
mic-download = Les téléphones seront bien mieux compris après un téléchargement de { $size }. La partie peut continuer.
mic-download-yes = Télécharger
mic-download-no = Non merci
mic-download-key = Appuie sur Entrée pour le lancer, ou tape non.

## Why it cannot listen

mic-join-first = Prends d'abord place à table, et je t'écoute.
mic-forbidden = Ton navigateur m'empêche d'écouter. Autorise le micro pour cette page, puis réessaie.
mic-missing = Je ne trouve pas de micro sur cet appareil.
mic-lost = Le micro a disparu, ou une autre appli s'en sert. Réessaie.
mic-offline = Je n'arrive pas à joindre la table.
mic-unsupported = Ce navigateur ne sait pas écouter. Il te reste les boutons.
mic-no-https = Un téléphone n'écoute qu'en HTTPS. Demande à l'hôte de lancer le serveur avec --https.
mic-cannot-listen = Le serveur ne peut pas écouter : { $cause }.
mic-too-many = { $most } micros sont déjà allumés

## Before the browser's warning

mic-warning-title = Ton navigateur va te mettre en garde
mic-warning-why = Il ne prête son micro qu'aux pages chiffrées. L'ordinateur du jeu s'est donc fabriqué un certificat, que ton navigateur ne connaît pas. Il va te dire que la connexion n'est pas privée. Pour continuer :
mic-warning-safari = Safari : Afficher les détails, puis visiter ce site.
mic-warning-chrome = Chrome : Paramètres avancés, puis Continuer.
mic-warning-firefox = Firefox : Avancé, puis accepter le risque.
mic-warning-only-here = Ne le fais que pour { $address }, sur un réseau de confiance. Il n'y a rien à installer, et tu gardes ta place.
mic-warning-go = Voir l'avertissement
mic-warning-stay = Je garde les boutons
mic-fingerprint = Empreinte du certificat
