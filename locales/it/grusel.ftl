## Settings

set-intro = La partita di prova.
set-main = La partita classica.
set-expert = La partita per esperti.
set-sliders = { $count } leve.
set-devils = { $count ->
    [one] Un diavolo.
   *[other] { $count } diavoli.
    }
set-chips = { $count ->
    [one] Un gettone.
   *[other] { $count } gettoni.
    }
set-open = Tutti scoprono chi si nasconde sulle leve.
set-secret = Solo chi spinge può sbirciare.
set-players-move = Chi è di turno sposta un diavolo.
set-game-moves = I diavoli li sposto io.
set-bots = { $count ->
    [0] Nessun robot.
    [one] Un robot.
   *[other] { $count } robot.
    }
set-level = Livello dei robot: { $level }.
choice-other = { $value }
bad-sliders = La villa ha da { $fewest } a { $most } leve.
bad-devils = Con { $sliders } leve puoi avere da 1 a { $most } diavoli.
bad-chips = I gettoni possono andare da 1 a { $most }.
bad-bots = Non ho più di { $most } robot.
villa-is-full = Nella villa c'è posto solo per { $most } giocatori, robot compresi.
rivals-make-room = Nella villa c'è posto solo per { $most }, quindi i robot si fanno da parte.
expert-is-secret = Tra esperti si sbircia di nascosto, altrimenti come si fa a bluffare?
help-grusel-settings = Di' per esempio «partita classica», «partita esperta», «sei leve», «due robot» o «villa segreta». Oppure «allenamento».
blitz-waits = Le carte ti aspettano: basta dire «gioco di carte».
grusel-waits = La villa ti aspetta: basta dire «gioco di memoria».

## The rules in full, for a lesson and for whoever asks

explain-villa = Nella villa stregata ogni leva nasconde una creatura. Occhio ai nascondigli!
explain-ring = Le creature formano anche un cerchio. Dopo ogni turno i diavoletti saltano dall'una all'altra e indicano chi cercare.
explain-intro = Spingi le leve delle creature da cercare. Se le trovi tutte, vinci un gettone.
explain-main = Se trovi tutte le creature, vinci due gettoni. Gli altri scommettono: hai indovinato o no? Chi vince la scommessa prende un gettone.
explain-expert = Spingi, sbircia e di' quante ne hai trovate. Puoi bluffare! Se ti credono, scarti altrettanti gettoni. Chi ti smaschera te ne dà uno. Chi dubita a torto si prende i tuoi.

## The same, one at a time, when each first matters

explain-devils = I diavoli girano sul cerchio delle creature e indicano chi cercare.
explain-intro-prize = Chi le trova tutte prende un gettone.
explain-main-prize = Chi le trova tutte prende due gettoni.
explain-bets = Chi non spinge ora scommette: è tutto giusto o c'è qualcosa di sbagliato? Chi indovina prende un gettone.
explain-claims = Puoi bluffare! Se credono al tuo numero, scarti altrettanti gettoni.
explain-doubts = Chi scopre un bluff cede un gettone. Chi dubita a torto si prende i gettoni.
explain-moves = Prima di spingere, sposta un diavolo sul cerchio, al massimo di tre posti. Punta a una creatura che sai trovare!
explain-easy-villa = Nella villa vuol dire avere degli indizi e, nella partita di prova, un secondo tentativo.
goal-intro = { $count ->
    [one] Si vince con un gettone.
   *[other] Si vince con { $count } gettoni.
    }
goal-main = { $count ->
    [1] Vince chi prende il primo gettone.
   *[other] Vince chi arriva a { $count } gettoni.
    }
goal-expert = { $count ->
    [1] Vince chi si libera del suo gettone.
   *[other] Vince chi si libera dei suoi { $count } gettoni.
    }
against = Si gioca contro { $players }.
chant = Gufo nero, gatto stregato, decidi in silenzio e trattieni il fiato!

## Learning the villa

wall-left = Parete sinistra.
wall-right = Parete destra.
hiding-place = { $slider }, { FORM($feature, "by") }: { FORM($creature, "the") }.
slider-feature = { $slider } { $feature }
ask-left-wall = «Ancora» o «continua»?
ask-right-wall = «Ancora», «parete sinistra» o «pronti»?
roof-on = Chiudo il tetto!
roof-is-on = Il tetto è chiuso. Ora tocca alla tua memoria!
walls-again = Per risentire una volta i nascondigli, basta dire «parete sinistra».
left-wall-again = Per il resto: «parete sinistra».
right-wall-again = Per il resto: «parete destra».
walls-again-at-table = Prima di spingere si possono risentire le pareti, una volta sola.
left-wall-again-at-table = Manca ancora la parete sinistra.
right-wall-again-at-table = Manca ancora la parete destra.
creature-not-in-play = { FORM($creature, "the") } stanotte non è nella villa.
help-study = Ricorda bene il nascondiglio di ogni creatura. Prima di iniziare puoi riascoltare la «parete sinistra» e la «parete destra» quante volte vuoi.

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
ask-push = Spingo { $sliders }, va bene?
help-push = { $count ->
    [1] Scegli una leva
   *[other] Scegli { $count } leve
    } da 1 a { $most }. Di' il numero, come «uno», o il disegno, come «il topo». Per sentire i disegni, di' «oggetti».
just-guess = Tira a indovinare, oppure di' «scegli tu».
no-such-slider = Le leve vanno da 1 a { $most }.
slider-twice = Non si spinge due volte la stessa leva.
too-many-sliders = { $count ->
    [1] Sono troppe! Ne basta una.
   *[other] Sono troppe! Ne servono proprio { $count }.
    }
look-is-final = Troppo tardi: quel che è fatto è fatto.
pushed = { $sliders }.
suspense = La lampada tremola.
    .or-1 = Qualcosa si muove.
    .or-2 = Chi va là?
seen = Sulla leva { $slider }, { FORM($creature, "the") }.
glimpse = { $slider }, { $creature };
last-glimpse = { $slider }, { $creature }.
true-count = In tutto { $count }.
cover-ears = { $count ->
    [1] { $players }, tappati le orecchie!
   *[other] { $players }, tappatevi le orecchie!
    }
cover-ears-briefly = { $players }: orecchie tappate!
ears-open = { $count ->
    [1] Puoi ascoltare!
   *[other] Potete ascoltare!
    }
found-all = { $count ->
    [1] Bel colpo!
    [2] Doppietta!
   *[other] Tutte e { $count }!
    }
found-some = { $count ->
    [0] Niente da fare, stavolta.
    [1] Solo una su { $devils }.
   *[other] Solo { $count } su { $devils }.
    }
for-player = { FORM($player, "object") }
rewarded = { $count } gettoni per { $players }.
rewarded-nth = { $count ->
    [1] Un gettone
   *[other] Gettone numero { $count }
    } per { $players }.
last-round = Ultima occasione per pareggiare!
round-is-played-out = È fatta! Gli altri finiscono solo il giro.

## A computer player's turn. What ends in a colon goes on with its look.

bot-rewarded = { $count } gettoni per { $players }:
bot-rewarded-nth = { $count ->
    [1] Un gettone
   *[other] Gettone numero { $count }
    } per { $players }:
bot-misses = { $player } sbaglia:
bot-finds = { $player } { $count ->
    [0] fa un buco nell'acqua
    [1] ne trova solo una
   *[other] ne trova solo { $count }
    }.
pushes-for = { $player } spinge { $sliders } per trovare { $creatures }.
pushes-and-claims = { $player } spinge { $sliders } per trovare { $creatures }, e ne dichiara { $count ->
    [0] zero
    [1] una
   *[other] { $count }
    }.

## Help for an easy player

try-again-with-clue = Non proprio! Riprova, ti aiuto io.
clue-place = { FORM($creature, "the") } è sulla leva { $slider }.
clue-choice = { FORM($creature, "the") } è sulla leva { $sliders }.
clues-are-for-easy = Per avere degli indizi, di' «io gioco facile». Oppure tira a indovinare!
clues-are-for-easy-at-table = Gli indizi sono per la modalità facile. Tira a indovinare!

## Devils

ring = Sul cerchio, in ordine: { $creatures }.
are-sought = I diavoli indicano { $creatures }.
ask-devil = Spostane uno, oppure di' «scegli tu».
ask-which-devil = Quale diavolo sposti: { $creatures }?
ask-which-devil-tapped = Quale diavolo va dove?
ask-target = Dove lo metti?
to-creature = { FORM($creature, "the") }
devil-options = { FORM($creature, "from") } il diavolo può raggiungere { $targets }.
devil-stuck = { FORM($creature, "from") } il diavolo non può muoversi.
devil-moved = { FORM($creature, "from") } { FORM($target, "to") }.
which-devil = Lì ci arriva più di un diavolo.
or-leave-it = Altrimenti, di' pure «scegli tu».
no-devil-there = Nessun diavolo indica { FORM($creature, "the") }.
out-of-reach = Lì il diavolo non arriva.
help-move = Porta un diavolo su una creatura che sai trovare, come «{ FORM($creature, "from") } { FORM($target, "to") }». Oppure chiedi «dove può andare { FORM($creature, "the") }».

## Bets, claims and chips

ask-tip = Giusto o sbagliato?
ask-tips = { $players }: giusto o sbagliato?
help-tip = Se scommetti che le leve sono quelle buone, di' «giusto». Altrimenti, «sbagliato».
help-vote = Ci credi? Di' «giusto». Senti odore di bluff? Di' «sbagliato».
help-tips = Rispondete uno alla volta, o per tutti: «tutti giusto», oppure «solo { $player } sbagliato».
one-tip-each = Una sola risposta a testa!
no-tip-from = Da { FORM($player, "object") } adesso non mi serve una risposta.
tips-right = «Giusto» per { $players }.
tips-wrong = «Sbagliato» per { $players }.
bet-won = La scommessa va a { $players }.
ask-claim = Quante ne hai trovate?
ask-claim-briefly = Quante?
help-claim = Di' un numero da 0 a { $most }. Non deve per forza essere vero!
claims = { $player } ne dichiara { $count ->
    [0] zero
    [1] una
   *[other] { $count }
    }.
claims-you = Ne dichiari { $count ->
    [0] zero
    [1] una
   *[other] { $count }
    }.
doubted = { $players } non ci { $count ->
    [1] crede
   *[other] credono
    }!
is-down-to = { $player } { $count ->
    [0] ha finito i gettoni
    [1] scende a un gettone
   *[other] scende a { $count } gettoni
    }.
is-down-to-you = { $count ->
    [0] Hai finito i gettoni
    [1] Scendi a un gettone
   *[other] Scendi a { $count } gettoni
    }.
stays-on = { $player } resta a { $count ->
    [1] un gettone
   *[other] { $count } gettoni
    }.
stays-on-you = Resti a { $count ->
    [1] un gettone
   *[other] { $count } gettoni
    }.
claim-true = Non era un bluff!
fibbed = { $player } ha bluffato e risale a { $count } gettoni!
fibbed-you = Bluff scoperto! Risali a { $count } gettoni.
gift = { $count ->
    [1] un gettone
   *[other] { $count } gettoni
    } per { FORM($player, "object") }
gifts = { $entries }.
ask-share = Hai { $count ->
    [1] un gettone
   *[other] { $count } gettoni
    } da dividere tra { $players }. Quanti a chi? Oppure di' «in parti uguali».
help-share = Di' quanti ne dai e a chi, per esempio «{ $count } per { $player }».
share-all = In tutto devono essere { $count }.
only-doubters = I gettoni vanno solo a chi ha dubitato: { $players }.

## Coming and going

starts-with = { $player } parte con { $count ->
    [1] un gettone
   *[other] { $count } gettoni
    }.
steps-in = Al suo posto entra { $player }.

## Standings and endings

chip-scores = { $entries }.
no-chips-yet = Ancora nessun gettone.
holds = { $player } { $count ->
    [0] non ha gettoni
    [1] ha un gettone
   *[other] ha { $count } gettoni
    }
holds-you = { $count ->
    [0] non hai gettoni
    [1] hai un gettone
   *[other] hai { $count } gettoni
    }
also-holds = { $player } { $count ->
    [0] non ne ha
    [1] ne ha uno
   *[other] ne ha { $count }
    }
villa-end = Sulla villa spunta l'alba.
villa-winners = Vittoria per { $players }!
