guess = Se intendi { $words }, di' solo quello.
try-menu-1 = Prova con «aiuto», o «una partita veloce».
try-menu-2 = Puoi chiedere «le regole» o «le impostazioni».
try-menu-3 = Che ne dici di «due giocatori», o «mazzo del giorno»?
try-card-1 = Nomina un oggetto, o di' «indizio».
try-card-2 = Puoi dire «gli oggetti», o «passo».
try-card-3 = Di' «più facile», o «aiuto».
try-villa-1 = Puoi dire «ripeti», o «aiuto».
try-villa-2 = Chiedi «le regole», o «il punteggio».
try-villa-3 = Per uscire, di' «menu» o «stop».

help-own-words = Puoi anche dirlo con parole tue.
ask-lesson = Te lo insegno, passo dopo passo?
at-the-menu = Eccoci al menu.
game-waits = La tua partita aspetta finché non dici «continua».
turn-nobody = A nessuno, non c'è una partita in corso.
turn-yours = Tocca a te.
turn-of = Tocca a { $player }.
turn-anyone = Può rispondere chiunque.

easier-cards = Dalla prossima carta sarà più facile.
harder-cards = Dalla prossima carta si torna al gioco completo.
easiest = Più facile di così non si può. Un «indizio» può ancora aiutare.
hardest = Più difficile di così non si può.
volume-up = Più forte, così.
volume-down = Meno forte, così.
volume-loudest = Sono al massimo. Per avere di più, alza il volume del dispositivo.
volume-quietest = Sono al minimo. Per avere di meno, abbassa il volume del dispositivo.
volume-no-voice = Qui non ho una voce, il volume lo regola il tuo dispositivo.
home-is = Parliamo { $language }.
home-choices = Parlo anche { $choices }. Di' per esempio «parla inglese».
home-by-device = Parlo la lingua di questo dispositivo. Puoi cambiarla nell'app Alexa.

hello-players = Ciao, { $players }!
names-later = Varrà dalla prossima partita.
help-names = Dimmi chi gioca, così: ci chiamiamo Giulia e Marco. A ognuno serve un nome tutto suo, che non sia una parola del gioco.
names-are-call-signs = Qui non conservo i nomi veri. Di' per esempio «due giocatori», e ognuno riceve il nome di un animale.

what-is-ghost = Il fantasma infesta la cantina del castello.
what-is-mouse = Il topo è un animaletto con la coda lunga.
what-is-chair = La poltrona è una sedia morbida con i braccioli.
what-is-book = Il libro è un vecchio volume che sa parlare.
what-is-bottle = La bottiglia conteneva un tempo il vino del castello.
what-is-ghostess = Una fantasmina è una signora fantasma. Infesta il bagno.
what-is-bathtub = La vasca è dove la fantasmina fa il bagno.
what-is-towel = L'asciugamano serve ad asciugarsi dopo il bagno.
what-is-brush = La spazzola serve a pettinare la fantasmina.
what-is-frog = La rana è un animaletto che salta e gracida.
