## The house ghost

ghost-says = Il Barone: ‘{ $words }’
boo-retry = Non è bastato? Ho ripreso fiato anch'io.
    .or-1 = Di nuovo qui! Che gusto, spegnerle tutte.
boo-replay = Questa me la ricordo. { $count ->
    [one] Una stella sola, vero?
   *[other] Ho dovuto cedere { $count } stelle.
    }
boo-new = Ancora qui? Il mio ultimo ospite sarebbe già scappato.
boo-remembers-fall = Una volta le ho già spente tutte, le candele. Che bel ricordo!
boo-remembers-three = Tre stelle, ieri notte! Ho tenuto il broncio tutto il giorno.
    .or-1 = Neanche un errore, ieri notte. Non l'ho mandata giù.
boo-remembers-one = Ieri notte è andata bene per un pelo. C'ero quasi!
boo-remembers-misses = Già { $count } carte sbagliate. Le conservo in un barattolo.
boo-remembers-stars = Già { $count } stelle in meno. Le conto, io!
    .or-1 = Mi mancano { $count } stelle. Il mio cielo sta diventando calvo.
    .or-2 = Rivoglio le mie { $count } stelle!
boo-nervous = Nemmeno un errore? Mi suda il lenzuolo.
    .or-1 = Un errorino, per favore. Solo per me!
    .or-2 = Non ho paura. Io tremo sempre così.
boo-confident = Viene sonno, eh? A me mai.
    .or-1 = L'alba è ancora lontana!
    .or-2 = Quello sulla spalla è un ragno?
boo-grumbles = { $count } di fila? Bah!
    .or-1 = { $count } di fila! Basta!
    .or-2 = { $count } di fila. Che sfacciataggine!
    .or-3 = Già { $count }! Qui c'è chi si è allenato!
    .or-4 = { $count } di fila. Mi tremano le catene!
    .or-5 = { $count }? Avrò contato male.
    .or-6 = { $count } di fila. Lo dico alla rana!
boo-gloats = Mia!
    .or-1 = Spenta!
    .or-2 = Oh, che peccato!
    .or-3 = Che bel buio!
    .or-4 = Adoro questo momento.
    .or-5 = A che serve la luce?
    .or-6 = Grazie tante!
boo-same-item = Di nuovo { FORM($item, "the") }! Me lo segno.
boo-claims = La prossima è { FORM($item, "the") }!
    .or-1 = Adesso arriva { FORM($item, "the") }!
    .or-2 = Carta nuova! Di sicuro { FORM($item, "the") }!
    .or-3 = Per la prossima dico { FORM($item, "the") }!
boo-caught = Beccato!
    .or-1 = Accidenti!
    .or-2 = Ci ho provato.
    .or-3 = Chi, io?
    .or-4 = Per mille ragnatele!
boo-fooled = Ci siete cascati!
    .or-1 = Mai fidarsi di un fantasma!
boo-trick-noises = Basta bugie. Nomi, sotto il cilindro!
boo-trick-echo = Ancora in piedi? Eco, amica mia, aiutami!
boo-wins = Buio pesto! Questa notte è mia.
    .or-1 = Spente, tutte spente! Alla prossima.
boo-loses = La luce! Puah. Vado a letto.
    .or-1 = Già mattina? Mi stavo appena scaldando.

## A night

night = Notte { $night }: { $title }.
explain-castle = Ogni errore costa una candela. Una deve restare accesa fino all'alba.
gets-trickier = Attenzione, ora si complica!
spare-candle = La fantasmina ci passa una candela di scorta.
candles-left = { $count ->
    [one] L'ultima candela!
   *[other] Ancora { $count } candele.
    }
nearly-dawn = Il cielo si fa rosa. Ancora una!
who-rescues = Chi salva la candela?
ask-to-rescue = Alla riscossa, { $player }!
rescued = Candela salva!
    .or-1 = Appena in tempo!
    .or-2 = Che squadra!
candle-spared = La candela trema, ma resta accesa.
clue-items = È { $items }.
grab-reminder = Quasi! Senza { $speakers } sulla carta, si dice «prendi { FORM($item, "the") }». Per stavolta chiudo un occhio.
castle-undos-used = Posso correggere solo { $count } risposte per notte.
help-castle = Un «indizio» non costa candele, solo la terza stella. «Punteggio» dice quanto manca all'alba.
hint-costs-a-star = Costa solo la terza stella.
slider-is = Una leva è un nascondiglio con un numero.
name-its-slider = E su quale leva? Di' il numero.
help-slider = Di' una leva, da 1 a { $most }.
help-castle-settings = Scegli una notte, come «notte due», o di' «sii breve» per saltare le storie.
explain-easy-castle = Vuol dire carte semplici, un secondo tentativo e nessuna candela persa.
explain-junior-castle = Vuol dire un secondo tentativo, con un indizio.
explain-pro-castle = Il Barone sceglierà le carte più toste.

## The twists

twist-fib = Il Barone risponde per primo. Se ha ragione, di' «vero». Se mente, di' l'oggetto giusto.
then-which = E allora qual è?
ask-is-he-right = Vuoi dire che il Barone ha ragione?
towel-example = Quindi { $first } vuol dire { $item }.
twist-noises = Sulle carte ci sono solo rumori. Tu rispondi con il nome.
noise-follows = { FORM($item, "the") }:
noise-of = { $item }: { $noise }.
noisy-figure = { $noise } { FORM($colour, "m") }
sound-wail = uhu
sound-splash = pluf
sound-flap = flap
sound-scrub = gratta
sound-croak = cra
twist-echo = Rispondi sempre alla carta di prima.
twist-echo-easy = Con chi gioca facile, l'eco si sbriga. Rispondi come sempre.
echo-held = La carta da risolvere: { $first }, { $second }. E ricorda la prossima.
echo-later = Per dopo: { $first }, { $second }.
ask-echo-last = E la carta che hai ancora in mente?
twist-guests = Ricorda chi si nasconde su quale leva. Ne arriveranno altri!
guest-arrives = Toc, toc!
    .or-1 = Un altro ospite!
    .or-2 = Arriva qualcuno!
twist-swap = Ricorda le leve, e ascolta bene: si scambieranno di posto.
creatures-swap = { FORM($creature, "the") } e { FORM($target, "the") } si scambiano.
lightning-shows = Un lampo li illumina tutti.
twist-calls = Ricorda le leve. Solo un rumore ti dirà chi cercare.
find-the-caller = Su quale leva si sente questo?
call-werewolf = Chi ulula alla luna?
call-vampire = Chi svolazza come un pipistrello?
call-butler = Chi suona per servire il tè?
call-skeleton = Chi fa ballare le ossa?
call-snake = Chi sibila strisciando?
call-horseman = Chi galoppa senza cappello?
call-ghost = Chi si lamenta sotto un lenzuolo?
call-mummy = Chi brontola tra le bende?
call-witch = Chi sghignazza su una scopa?
call-knight = Chi sferraglia nell'armatura?

## Stars

night-so-far = Notte { $night }: ancora { $count ->
    [one] un enigma
   *[other] { $count } enigmi
    }.
night-won = { $right } su { $cards }: { $count ->
    [one] una stella
   *[other] { $count } stelle
    }!
night-lost = { $count ->
    [0] Per un soffio: era proprio l'ultima!
    [one] Ancora una, ed era l'alba.
   *[other] Ne mancavano { $count } all'alba.
    }
castle-try-easy = Per un aiutino, di' «io gioco da junior».
stars-how = Per tre stelle serve una notte senza errori né indizi.
stars-why = Passi falsi: { $count }. Conta ogni errore, indizio o salvataggio. Tre stelle si vincono senza passi falsi, due con al massimo { $most }.
stars-record = È il record per questa notte!
stars-best = Il record è { $count }.
ask-next-night = Passiamo alla prossima notte?
    .or-1 = Un'altra notte al castello?
ask-night-again = Riaccendiamo le candele?
night-locked = Quella porta è ancora chiusa. Al «castello» tocca alla notte { $night }.
no-such-night = Il castello ha le notti da 1 a { $most }.
next-night = Al castello, il Barone Bu aspetta la notte { $night }.
night-lacks-stars = Nella notte { $night } ci sono ancora stelle da prendere.
record-stars = Al castello: { $count ->
    [one] una stella
   *[other] { $count } stelle
    } su { $most }.
no-stars = Ancora nessuna stella. Si vincono al «castello».
board-stars = Per stelle: { $entries }.
diary-opens = Si è aperta una pagina del «diario» segreto del Barone!
diary-page = Il diario del Barone, pagina { $page }.
diary-locked = La pagina { $page } del diario del Barone si apre con { $count } stelle del «castello».
diary-pages = Il diario ha le pagine da 1 a { $most }.

## Beside other games

ui-castle = Il castello stregato
castle-name = la notte al castello
castle-unfinished = Al castello le candele sono ancora accese.
castle-waits = Il Barone aspetta finché non dici «castello».
castle-other = C'è un'altra notte in sospeso. Di' «castello» per tornarci.
their-night-waits = Tengo da parte { $game }. Quando giocano di nuovo insieme, si riprende con «castello».
try-castle = Lassù, il fantasma del castello scommette che nessuno resiste dodici notti.
