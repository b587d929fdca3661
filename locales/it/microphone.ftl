## The microphone at the table

mic-button = Microfono
mic-talk = Parla
mic-push-to-talk = Ascolta solo quando premo Parla
mic-note = Tieni il telefono più vicino a te che agli altri. Se usi uno screen reader, metti gli auricolari. Non si registra niente.
mic-invitation = Puoi giocare anche a voce!
mic-loading = Drizzo le orecchie…
mic-listening = Sono tutto orecchi! Di' «buongiorno», così so a che distanza sei.
mic-waiting = Prima premi, poi parla.
mic-off = Non sto ascoltando.
mic-missed = Come? Ridillo!
mic-download = Dopo un download di { $size } i telefoni saranno capiti molto meglio. Intanto si può giocare.
mic-download-yes = Scarica
mic-download-no = No, grazie
mic-download-key = Premi Invio per avviarlo, oppure scrivi no.

## Why it cannot listen

mic-join-first = Prima siediti al tavolo, poi ti ascolto.
mic-forbidden = Il browser non mi lascia ascoltare. Consenti il microfono a questa pagina e riprova.
mic-missing = Su questo dispositivo non trovo un microfono.
mic-lost = Il microfono è sparito, o lo sta usando un'altra app. Riprova.
mic-offline = Per ora non raggiungo il tavolo.
mic-unsupported = Questo browser non sa ascoltare. Puoi sempre usare i pulsanti.
mic-no-https = Un telefono ascolta solo in HTTPS. Chiedi a chi ospita di avviare il server con --https.
mic-cannot-listen = Il server non può ascoltare: { $cause }.
mic-too-many = ci sono già { $most } microfoni accesi

## Before the browser's warning

mic-warning-title = Tra poco il browser ti avvisa
mic-warning-why = Presta il microfono solo alle pagine cifrate. Per questo il computer del gioco si è fatto da sé un certificato, che il tuo browser non conosce. Ti dirà che la connessione non è privata. Per andare avanti:
mic-warning-safari = Safari: Mostra dettagli, poi visita il sito.
mic-warning-chrome = Chrome: Avanzate, poi Procedi.
mic-warning-firefox = Firefox: Avanzate, poi accetta il rischio.
mic-warning-only-here = Fallo solo per { $address }, su una rete di cui ti fidi. Non devi installare niente, e il tuo posto resta tuo.
mic-warning-go = Vai all'avviso
mic-warning-stay = Uso i pulsanti
mic-fingerprint = Impronta del certificato
