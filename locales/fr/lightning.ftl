## The lightning minute

lightning = La minute éclair !
lightning-in-turn = Vous jouez chacun votre tour.
lightning-timed = { $seconds } secondes dès ta première réponse. Une erreur coûte { $count } secondes.
lightning-counted = Sans chrono : { $cards } cartes. Une erreur en brûle une de plus.
lightning-no = Non, { $item }.
seconds-left = Encore { $seconds ->
    [one] { $seconds } seconde
   *[other] { $seconds } secondes
    } !
lightning-over = Terminé !
    .or-1 = Et stop !
lightning-score = { $count ->
    [0] Aucune bonne réponse
    [one] Une carte
   *[other] { $count } cartes
    }.
lightning-next = Au suivant !
lightning-clock-waits = On y va ? Ta première réponse lance le chrono.
lightning-skipped = { $player } passe son tour.
lightning-paused = Le chrono attend ta prochaine réponse, mais cette minute ne fera pas de record.
lightning-no-hints = Pas le temps pour un indice ! Devine, ou dis « je passe ».
explain-easy-lightning = Ça veut dire des cartes simples, et une erreur ne coûte rien.
explain-junior-lightning = Ça veut dire qu'une erreur ne coûte rien.
explain-pro-lightning = Ça veut dire une minute plus courte.
help-lightning-settings = Essaie « minute éclair dans la cave », ou « tranquille » pour jouer sans chrono.
record-lightning-voice = Minute éclair à la voix : { $count }.
record-lightning-table = Minute éclair à table : { $count }.
record-lightning-text = Minute éclair au clavier : { $count }.
record-lightning-counted = Minute éclair sans chrono : { $count }.
ui-lightning = La minute éclair
lightning-name = la minute éclair
lightning-unfinished = La minute éclair n'est pas finie.
lightning-waits = Pour y revenir, redis « minute éclair ».
lightning-other = Une autre minute t'attend. Dis « minute éclair » pour la reprendre.
try-lightning = Tu as une minute ? Une minute éclair, bien sûr.

## Pars and challenges

par = Un bon score, c'est { $par }.
par-and-best = Un bon score, c'est { $par }, et ton record, { $best }.
par-and-record = Un bon score, c'est { $par }, et tu bats ton record !
villa-turns = Il t'a fallu { $count ->
    [one] un tour
   *[other] { $count } tours
    }.
challenge = Défi { $code } !
challenge-over = C'était le défi { $code }. Un ami aura les mêmes cartes en disant « défi » avec ce numéro.
challenge-which = Un défi donne partout les mêmes cartes. Dis-le avec un numéro de 1 à { $most }, comme « défi 4711 ».
challenge-name = le défi
challenge-unfinished = Ton défi est encore sur la table.
challenge-waits = Ton défi attendra que tu redises son numéro.
