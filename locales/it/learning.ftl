## The tutorial

lesson-start = Impariamo giocando. «Avanti» salta un passo, e «annulla» chiude la lezione.
lesson-items = Qui abitano cinque oggetti, e ognuno ha il suo vero colore.
lesson-which-is-true = Ecco una carta con due di loro. Solo uno ha il suo vero colore. Quale?
lesson-direct = È la prima regola: se un oggetto ha il suo vero colore, dillo. Ancora una.
lesson-exclusion = Spesso i colori sono sbagliati tutti e due. Allora cerca l'oggetto che manca del tutto.
lesson-example = Per esempio: { $first }, { $second }.
lesson-example-answer = { FORM($item, "the") }! Tocca a te.
lesson-alone = Un'altra così. Se ti blocchi, di' «indizio».
lesson-grab = Con la prossima carta non si grida: si prende.
lesson-villa-two = Ora una villa più grande, e due creature da trovare.
lesson-another = Provane un'altra.
lesson-way-out = Con calma. Un «indizio» ti aiuta a ragionare, e «avanti» salta questo passo.
lesson-new-rule = In questa partita c'è una novità, e prima la proviamo. Di' «gioca» per saltarla.
lesson-now-play = Ora si fa sul serio.
lesson-done = La lezione è finita.
ask-first-game = Facciamo una partita vera?
lesson-waits = Eravamo a metà lezione.
lesson-no-score = Nella lezione non si contano i punti.
lesson-hint-offer = Per la carta nuova, chiedi un «indizio».
help-lesson = Puoi dire «indizio», «avanti» per saltare il passo, o «annulla» per chiudere la lezione.

## Hints

hint-own-colours = Pensa ai colori veri.
hint-direct = Uno dei due ha il suo vero colore su questa carta. Dillo.
the-item = { FORM($item, "the") }
hint-shapes = Nessun colore è quello giusto, quindi via { $items }.
hint-owner = { FORM($colour, "the") } esclude { FORM($item, "the") }.
hint-what-is-left = Che cosa resta?
hint-towel = Sulla carta c'è l'asciugamano, ed è { FORM($colour, "m") }. Quale oggetto del bagno lo è davvero?
hint-jump = Sarebbe { FORM($item, "the") }, ma si cambia stanza. Che cosa è { FORM($colour, "m") } nell'altra stanza?
hint-grab = Con questa carta non si grida: si prende.
hint-shout = La carta mostra { FORM($speaker, "the") }, quindi grida.
hint-foreign = Questa si grida in { $language }.

## The word drill

drill-start = Dieci parole, due alla volta. Ascolta, poi te le chiedo.
drill-ask = { $item }, in { $language }?
drill-was = Si dice { $word }.
drill-done = Ecco tutte le { $count } parole. Al primo colpo: { $right }.
help-drill = Di' la parola, oppure «passo». «Annulla» chiude il ripasso.

## Learning a voice

voice-not-here = Imparo le voci solo nella modalità vocale offline, con un microfono.
voice-start = Ripeti ogni parola dopo di me, come in partita. Sono { $count }. Non conservo nessuna registrazione.
language-start = Insegnatemi dieci parole di una lingua qualsiasi, tre volte ciascuna. La chiamerò { $language }.
voice-ask = { $words }?
voice-once-more = Ancora una volta?
voice-grab = prendi { FORM($item, "the") }
voice-yes = sì
voice-no = no
voice-play = gioca
voice-repeat = ripeti
voice-stop = stop
voice-done = Grazie! Ora conosco la tua voce.
voice-cancelled = Va bene. Non ho salvato niente.
voice-unreadable = Non riesco a leggere la voce imparata in { $file }, quindi la lascio com'è.
voices-full = Ascolto le { $most } voci più recenti. Le altre restano salvate.
help-voice = Di' la parola che chiedo, oppure «annulla».
family-language-unknown = Non conosco ancora questa lingua. Nella modalità vocale offline, dite «impara la nostra lingua».
