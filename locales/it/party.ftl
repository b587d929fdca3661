## More words for those who tap

basics-tapped-touch = Tocca l'oggetto che la carta mostra così com'è. Se sono travestiti entrambi, scartali, insieme ai due di cui portano il costume. Tocca quello che resta.
basics-tapped = Tocca l'oggetto che ha il suo vero colore. Se non c'è, tocca quello di cui mancano sia la forma sia il colore.
basics-direct-tapped-touch = Tocca l'oggetto che la carta mostra così com'è.
basics-direct-tapped = Tocca l'oggetto che ha il suo vero colore.
lesson-direct-tapped = Ecco la prima regola: se un oggetto non è travestito, toccalo. Ancora una volta.
hint-direct-tapped-touch = Uno dei due non è travestito. Tocca quello.
hint-direct-tapped = Uno dei due ha il suo vero colore su questa carta. Toccalo.
lesson-hint-offer-tapped = Per la carta in gioco, premi Indizio.
help-lesson-tapped = Un indizio ti aiuta, e puoi saltare questo passo.
how-to-pass-tapped = Puoi anche passare questa carta.
was-grab-tapped = Con questa carta bisognava prendere.
was-shout-tapped = Con questa carta bisognava gridare.
grab-reminder-tapped = Quasi! Con questa carta bisognava prendere. Stavolta non costa niente.
help-study-tapped = Ricorda chi si nasconde dove, poi premi Pronto.
help-push-tapped = Scegline { $count }, poi spingi.
help-slider-tapped = Tocca un numero da 1 a { $most }.
just-guess-tapped = Tira a indovinare!
help-move-tapped = Tocca un diavolo, poi una creatura che sai trovare.
help-tip-tapped = Tocca Giusto se ti sembrano quelli, altrimenti Sbagliato.
help-vote-tapped = Tocca Giusto se ci credi, altrimenti Sbagliato.
help-tips-at-table = Ognuno risponde sul suo telefono.
help-claim-tapped = Tocca un numero da 0 a { $most }. Non deve essere vero!
help-share-tapped = Scegli quanti ne riceve ciascuno.
help-castle-tapped = Un indizio non costa candele.
twist-fib-tapped = Il Barone risponde per primo, e a volte mente. Tocca l'oggetto davvero giusto.
castle-try-easy-at-table = Chi ospita può facilitarti il gioco dal menu.
diary-opens-tapped = Si è aperta una pagina del diario segreto del Barone! È nel menu.

## What a seat that speaks is told

ui-heard = Ho sentito: { $words }.
ui-wanted-nothing = Non tocca a te.
ui-wanted-menu = Usa i pulsanti.
ui-wanted-answer = Nomina un oggetto.
ui-wanted-ready = Di' quando sei pronto.
ui-wanted-push = Di' i numeri.
ui-wanted-tip = Di' giusto o sbagliato.
ui-wanted-claim = Di' quanti ne hai trovati.
ui-wanted-devil = Di' dove va un diavolo.
ui-wanted-share = Di' quanti ne riceve ciascuno.
ui-lesson-by-the-menu = La tua lezione è nel menu.
ui-yes = Sì
ui-no = No

## Moments

ui-skip = Salta la spiegazione
ui-get-ready = Tre, due, uno…
ui-go-on = Continua senza { $players }
ui-first-try = { $player } gioca in modalità facile e prova prima degli altri.
ui-is-missed = Non vedo più { $players }. Aspettiamo, a meno che non premiate Continua.
ui-try-right = Indovinato!
ui-try-wrong = Non era quello.
ui-try-late = Troppo tardi, ma non costa niente.
ui-try-early = Troppo presto per questa carta.
ui-try-passed = Hai passato.
ui-the-team = La squadra
ui-the-ghost = Il fantasma
ui-diary = Il diario del Barone
ui-the-baron = Il Barone
ui-doing-seeking = { $players } cerca { $creatures }.
ui-doing-push = { $players } ci sta pensando.
ui-doing-claim = { $players } sbircia nella villa.
ui-doing-devil = { $players } sposta un diavolo.
ui-doing-share = { $players } distribuisce i gettoni.

## The lobby and the stage

ui-no-code = Scrivi le quattro cifre del tavolo.
ui-be-stage = Mostra il gioco a tutti
ui-hand-over = Fai guidare il gioco a un telefono
ui-pass-on = Fai guidare il gioco a { $player }
ui-own-lesson = Imparo sul mio telefono
ui-to-lobby = Vai ai giochi
ui-ways = Come giochiamo
ui-way-classic = Classico
ui-way-tricky = Difficile
ui-way-together = Insieme
ui-way-intro = Per iniziare
ui-way-main = Scommesse
ui-way-expert = Bugie
ui-way-bathroom = Bagno
ui-way-cellar = Cantina
ui-night = Notte
ui-next-night = La prossima

## What each setting does

ui-game-about = Il gioco che sta per iniziare.
ui-night-about = Rigiocate una notte per altre stelle.
ui-cards-about = Quanto dura una partita.
ui-room-about = Ogni stanza ha cinque oggetti.
ui-order-about = Tutti insieme, o uno alla volta.
ui-sides-about = Uno contro l'altro, o contro il fantasma.
ui-stealing-about = Una carta mancata passa agli altri.
ui-foreign-about = Per le grida in un'altra lingua.
ui-rule-book-about = Con il libro sulla carta si grida.
ui-rule-frog-about = Con la rana sulla carta si grida.
ui-rule-languages-about = Alcune grida sono in un'altra lingua.
ui-rule-towel-about = Il travestimento dell'asciugamano indica l'oggetto giusto.
ui-rule-jump-about = Un oggetto non travestito rimanda all'altra stanza.
ui-ears-about = Equo per chi è cieco. Da spegnere per chi è sordo.
ui-bots-about = Occupano i posti liberi.
ui-level-about = Quanto è bravo il computer.
ui-variant-about = Solo trovare, anche scommettere, o mentire.
ui-sliders-about = Quanti nascondigli ricordare.
ui-devils-about = Quante creature trovare in un turno.
ui-chips-about = Più sono, più dura la partita.
ui-looks-about = Chi vede le creature dopo una mossa.
ui-moves-about = Altrimenti saltano da soli.
ui-records-about = I risultati restano sul computer del gioco.
ui-rate-about = Quanto parla veloce il gioco.
ui-length-about = Quanto si dice tra le mosse.
ui-touch-about = Per chi non ha mai visto.
ui-start-about = Si toglie dal suo tempo di risposta.
ui-easy-about = Carte più semplici con un secondo tentativo, e indizi nella villa.
ui-even-it-out = Troppo veloce per qualcuno? Nel menu ci sono vantaggi e modalità facile.
