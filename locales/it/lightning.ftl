## The lightning minute

lightning = Il minuto lampo!
lightning-in-turn = Si gioca uno alla volta.
lightning-timed = Dalla prima risposta hai { $seconds } secondi. Un errore costa { $count } secondi.
lightning-counted = Niente orologio: { $cards } carte. Un errore ne brucia un'altra.
lightning-no = No, { $item }.
seconds-left = Ancora { $seconds ->
    [one] un secondo
   *[other] { $seconds } secondi
    }!
lightning-over = Tempo!
    .or-1 = E stop!
lightning-score = { $count ->
    [0] Nessuna risposta giusta
    [one] Una carta
   *[other] { $count } carte
    }.
lightning-next = Avanti un altro!
lightning-clock-waits = Ci sei? L'orologio parte con la tua prima risposta.
lightning-skipped = { $player } salta il turno.
lightning-paused = L'orologio aspetta la tua prossima risposta, ma questo minuto non vale per il record.
lightning-no-hints = Non c'è tempo per gli indizi! Prova, o di' «passo».
explain-easy-lightning = Vuol dire carte semplici, e un errore non costa niente.
explain-junior-lightning = Vuol dire che un errore non costa niente.
explain-pro-lightning = Vuol dire un minuto più corto.
help-lightning-settings = Prova «minuto lampo in cantina», o «con calma» per giocare senza orologio.
record-lightning-voice = Minuto lampo a voce: { $count }.
record-lightning-table = Minuto lampo al tavolo: { $count }.
record-lightning-text = Minuto lampo da tastiera: { $count }.
record-lightning-counted = Minuto lampo senza orologio: { $count }.
ui-lightning = Il minuto lampo
lightning-name = il minuto lampo
lightning-unfinished = Il minuto lampo non è ancora finito.
lightning-waits = Per tornarci, di' ancora «minuto lampo».
lightning-other = C'è un altro minuto in sospeso. Di' «minuto lampo» per riprenderlo.
try-lightning = Hai un minuto? Un minuto lampo, s'intende.

## Pars and challenges

par = Un buon risultato è { $par }.
par-and-best = Un buon risultato è { $par }, il tuo record è { $best }.
par-and-record = Un buon risultato è { $par }, e questo è il tuo nuovo record!
villa-turns = Ce l'hai fatta in { $count ->
    [one] un turno
   *[other] { $count } turni
    }.
challenge = Sfida { $code }!
challenge-over = Era la sfida { $code }. Chi dice «sfida» con questo numero avrà le stesse carte.
challenge-which = Una sfida ha le stesse carte in ogni casa. Dilla con un numero da 1 a { $most }, come «sfida 4711».
challenge-name = la sfida
challenge-unfinished = La tua sfida è ancora sul tavolo.
challenge-waits = La tua sfida aspetta finché non ridici il suo numero.
