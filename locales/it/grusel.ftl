## Settings

set-intro = La partita di prova.
set-main = La partita classica.
set-expert = La partita esperta.
set-sliders = { $count } leve.
set-devils = { $count ->
    [one] Un diavolo.
   *[other] { $count } diavoli.
    }
set-chips = { $count ->
    [one] Un gettone.
   *[other] { $count } gettoni.
    }
set-open = Tutti sentono quello che si vede.
set-secret = Gli sguardi sono segreti.
set-players-move = I diavoli li spostate voi.
set-game-moves = I diavoli li sposto io.
set-bots = { $count ->
    [0] Nessun robot.
    [one] Un robot.
   *[other] { $count } robot.
    }
set-level = Il loro livello: { $level }.
choice-other = { $value }
bad-sliders = La villa ha da { $fewest } a { $most } leve.
bad-devils = Con { $sliders } leve i diavoli vanno da 1 a { $most }.
bad-chips = Si gioca con un numero di gettoni da 1 a { $most }.
bad-bots = Ci possono essere fino a { $most } robot.
villa-is-full = Nella villa entrano al massimo { $most } giocatori, robot compresi.
expert-is-secret = La partita esperta vuole sguardi segreti, altrimenti nessuno può barare.
help-grusel-settings = Scegli per esempio «partita classica», «partita esperta», «sei leve», «due robot» o «sguardi segreti». Oppure di' «allenamento».
blitz-waits = Le carte ti aspettano finché non dici «gioco di carte».
grusel-waits = La villa ti aspetta finché non dici «gioco di memoria».

## Explanations

explain-villa = Ecco Gruselrunde. In una villa stregata, delle creature si nascondono sulle leve. Ricorda dove!
explain-ring = Su un cerchio di creature stanno i diavoli, che indicano chi cercare. Dopo ogni turno avanzano.
explain-intro = Spingi le leve delle creature che chiedo. Se le trovi tutte, vinci un gettone.
explain-main = Se trovi tutte le creature richieste, vinci due gettoni. Gli altri scommettono se ce la farai, e chi indovina ne vince uno.
explain-expert = Spingi, guarda e dichiara quante ne hai trovate. Puoi mentire! Se nessuno dubita, scarti altrettanti gettoni. Se ti scoprono, ne prendi uno da chi ha dubitato. Se era vero, loro prendono i tuoi.
explain-ladder = La scala di allenamento! Ricorda i nascondigli. Con due successi sali, con due errori cadi.
goal-intro = { $count ->
    [one] Si vince con un gettone.
   *[other] Si vince con { $count } gettoni.
    }
goal-main = Vince chi arriva per primo a { $count }.
goal-expert = Si parte con { $count }, e vince chi resta per primo senza gettoni.
against = Si gioca contro { $players }.
explain-thumbs = Gli altri, mano dietro la schiena: pollice su per giusto, giù per sbagliato. Si mostra dopo la filastrocca.
thumbs = Pollici pronti!
chant = Gufo nero, gatto stregato, dimmi se è giusto oppure sbagliato!

## Learning the villa

wall-left = Parete sinistra.
wall-right = Parete destra.
hiding-place = { $slider }, { FORM($feature, "by") }: { FORM($creature, "the") }.
slider-feature = { $slider } { $feature }
ask-left-wall = Di' «ancora», oppure «continua».
ask-right-wall = Di' «ancora», «parete sinistra», oppure «pronto».
roof-on = Metto il tetto.
roof-is-on = Il tetto è chiuso. Ora tocca alla tua memoria!
creature-not-in-play = { FORM($creature, "the") } stanotte non è nella villa.
help-study = Ricorda quale creatura si nasconde su quale leva. Prima di iniziare puoi riascoltare la «parete sinistra» e la «parete destra» quante volte vuoi.

## Pushing

sought-creature = { FORM($creature, "the") }
find = Trova { $creatures }.
ask-sliders = { $count ->
    [one] Quale leva?
   *[other] Quali { $count } leve?
    }
ask-more-sliders = Finora: { $chosen }. { $count ->
    [one] E l'ultima?
   *[other] E le altre { $count }?
    }
ask-push = Spingo { $sliders }?
help-push = Tra le leve da 1 a { $most } scegline { $count }, con il numero o con il segno, come «uno» o «il topo». Per i segni, di' «oggetti».
just-guess = Tira a indovinare, oppure di' «scegli tu».
no-such-slider = Le leve vanno da 1 a { $most }.
slider-twice = Non si spinge due volte la stessa leva.
too-many-sliders = Sono troppe. Devono essere esattamente { $count }.
look-is-final = Quel che è visto è visto.
pushed = { $sliders }.
    .or-1 = { $sliders }. La lampada tremola.
    .or-2 = { $sliders }. Qualcosa si muove.
bot-pushed = { $player } cerca { $creatures }, e spinge { $sliders }.
seen = { $slider }, { FORM($creature, "the") }.
true-count = In tutto { $count }.
cover-ears = { $players }, orecchie tappate!
ears-open = Orecchie aperte!
found-all = { $count ->
    [one] Eccola!
    [2] Tutte e due!
   *[other] Tutte e { $count }!
    }
found-some = { $count ->
    [0] Nessuna.
   *[other] Solo { $count } su { $devils }.
    }
for-player = { FORM($player, "object") }
rewarded = { $count ->
    [one] Un gettone
   *[other] { $count } gettoni
    } per { $players }.

## Devils

ring = Il cerchio: { $creatures }.
are-sought = I diavoli cercano { $creatures }.
ask-devil = Spostane uno, oppure di' «scegli tu».
ask-target = Dove?
to-creature = { FORM($creature, "the") }
devil-options = { FORM($creature, "from") } il diavolo può raggiungere { $targets }.
devil-stuck = { FORM($creature, "from") } il diavolo non può muoversi.
devil-moved = { FORM($creature, "from") } { FORM($target, "to") }.
which-devil = Di' prima la creatura da cui parte il diavolo.
no-devil-there = { FORM($creature, "the") } non ha un diavolo.
out-of-reach = Lì il diavolo non arriva.
help-move = Porta un diavolo su una creatura che sai trovare, come «{ FORM($creature, "from") } { FORM($target, "to") }». Oppure chiedi «dove può andare { FORM($creature, "the") }».

## Tips, claims and chips

ask-tip = Giusto o sbagliato?
ask-tips = { $players }: giusto o sbagliato?
help-tip = Di' «giusto» se pensi che le creature ci siano tutte, altrimenti «sbagliato».
help-vote = Di' «giusto» se credi al numero, o «sbagliato» se ne dubiti.
help-tips = Rispondete uno alla volta, o per tutti: «tutti giusto», oppure «solo { $player } sbagliato».
one-tip-each = Una sola scommessa a testa.
no-tip-from = Non aspetto una scommessa da { FORM($player, "object") }.
tips-all-right = Tutti dicono giusto.
tips-all-wrong = Tutti dicono sbagliato.
tips-right = Pollice su: { $players }.
tips-wrong = Pollice giù: { $players }.
ask-claim = Quante ne dichiari?
help-claim = Dichiara un numero da 0 a { $most }. Non deve per forza essere vero.
claimed = La dichiarazione è { $count }.
bot-claimed = { $player } dichiara { $count }.
boxed = { $count ->
    [0] Niente va
    [one] Un gettone va
   *[other] { $count } gettoni vanno
    } nella scatola.
chips-left = Rimanenti per { FORM($player, "object") }: { $count }.
claim-true = Era vero!
claim-false = Era una bugia!
gave = { $count ->
    [one] Un gettone
   *[other] { $count } gettoni
    } da { FORM($player, "object") } a { FORM($receiver, "object") }.
ask-share = Dividine { $count } tra { $players }, oppure di' «in parti uguali».
help-share = Di' chi ne riceve quanti, come «{ $count } per { $player }».
share-all = Il totale deve fare { $count }.
only-doubters = I gettoni vanno solo a chi ha dubitato: { $players }.

## Endings

chip-scores = Gettoni: { $entries }.
villa-end = Sulla villa spunta l'alba.
villa-winners = Vittoria per { $players }!
rung = Gradino { $rung }: { $sliders } leve, { $devils } da trovare.
rung-climbed = Si sale!
rung-best = Si sale, ed è il tuo record!
best-rung = Il tuo record è { $best }.
ladder-top = Sei in cima alla scala! Nessuna creatura ti sfugge più.
ladder-fall = Che capitombolo! Gradini saliti: { $count }. Il tuo record è { $best }.
