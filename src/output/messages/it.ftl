### Italian.
### Model-written, and not yet checked by a native speaker. en.ftl explains the messages.

## What the host says as a game starts

abandoned-lost = La partita precedente conta come persa.
abandoned-unplayed = La partita precedente non conta.
dealt-daily = Parola del giorno, { $day }.
dealt-progress = Parola { $number } di { $total }.
dealt-length = { $count ->
    [one] { $count } lettera
   *[other] { $count } lettere
}
dealt-word = Ho pensato a una parola di { dealt-length }.
dealt-phrase = Ho pensato a un'espressione di { dealt-length }.
dealt-word-evil = Ho pensato a una parola di { dealt-length }… ma potrei cambiarla.
dealt-phrase-evil = Ho pensato a un'espressione di { dealt-length }… ma potrei cambiarla.
dealt-words = Lettere di ogni parola: { $lengths }.
dealt-english = La parola è in inglese. Per giocare in italiano, aggiungi --language it
dealt-all = Per parole comuni con la traduzione, aggiungi --list english
resumed = Che bello rivederti! Scrivi una lettera, oppure help se serve aiuto.
daily-waits = La parola di oggi ti aspetta alla fine di questa partita.
daily-waits-for-day = La parola di oggi ti aspetta dopo quella del { $day }.
daily-waits-for-streak = { daily-waits-for-day } Se la indovini, la tua serie continua.
daily-over = Hai già giocato la parola di oggi. Condividi il risultato con `{ $hangman } share`.
daily-other-list = La tua parola di oggi viene da un'altra lista.

## What the host says of a move

repeat = Hai già provato { $guess }, quindi non perdi niente.
hit-word = Sì, è proprio quella!
hit-letter = { $count ->
    [1] Sì! La { $letter } compare una volta.
   *[other] Sì! La { $letter } compare { $count } volte.
}
hit-places = { $count ->
    [1] È nella posizione { $places }.
   *[other] È nelle posizioni { $places }.
}
miss-letter = Peccato, la { $letter } non c'è.
miss-word = Peccato, non è { $word }.
gave-up = Hai gettato la spugna. Andrà meglio la prossima volta!

## Hints, and news from another terminal

hint-letter = { $count ->
    [one] Prova la { $letter }: resta { $count } parola possibile.
   *[other] Prova la { $letter }: restano { $count } parole possibili.
}
hint-unlisted = Nessuna parola della lista va bene. A occhio, proverei la { $letter }.
hint-none = Nessuna parola della lista va bene, e hai già provato tutte le lettere.
dealt-elsewhere = In un altro terminale è iniziata una nuova partita, quindi la mossa non vale.
ended-elsewhere = Questa partita è finita in un altro terminale.

## What a miss draws

part-head = Si comincia dalla testa.
part-body = Ora il corpo.
part-right-arm = Su il braccio destro.
part-left-arm = Ecco il braccio sinistro.
part-right-leg = Giù la gamba destra.
part-left-leg = E poi la gamba sinistra.
part-left-hand = Spunta la mano sinistra.
part-right-hand = Ecco la mano destra.
part-right-foot = Tocca al piede destro.
part-left-foot = Per ultimo, il piede sinistro.
petal-falls = Cade un petalo.

## The board

letters = Lettere disponibili:
letters-in = Lettere disponibili ({ $language }):
other-letters-word = Questa parola contiene anche lettere non elencate qui.
other-letters-phrase = Questa espressione contiene anche lettere non elencate qui.
clue = Indizio: { $clue }
wrong = Errori: { $guesses }
wrong-none = Errori: nessuno
lives = Vite: { $left } su { $lives }

## Below the board

you-won = Hai vinto!
you-lost = Hai perso.
was-word = La parola era { $word }.
was-phrase = L'espressione era { $word }.
was-word-in = La parola ({ $language }) era { $word }.
was-phrase-in = L'espressione ({ $language }) era { $word }.
definition = { $word }: { $meaning }
days-in-a-row = { $days ->
    [one] { $days } giorno di fila
   *[other] { $days } giorni di fila
}
streak = La tua serie: { days-in-a-row }.
wins-in-a-row = Sei a { $wins } vittorie di fila!
hint-count = { $hints ->
    [one] { $hints } aiutino
   *[other] { $hints } aiutini
}
hints-used = Hai usato { hint-count }.
guesses-none = Non hai fatto nessun tentativo.
guesses = { $count ->
    [one] Hai fatto { $count } tentativo: { $guesses }.
   *[other] Hai fatto { $count } tentativi: { $guesses }.
}
next-game = Comincia un'altra partita con `{ $hangman } new`.
next-daily = Continua la tua serie con `{ $hangman } { $subcommand } --daily`.
first-guess = Prova una lettera, per esempio con `{ $hangman } guess { $letter }`.
starts-over = Sono uscite tutte le parole di questa lista, quindi si ricomincia.

## The plain board

reads-word = Ecco la parola: { $places }.
reads-phrase = Ecco l'espressione: { $places }.
plain-wrong = Errori: { $guesses }.
plain-lives = { $left ->
    [one] Ti resta { $left } vita su { $lives }.
   *[other] Ti restano { $left } vite su { $lives }.
}
plain-no-letters = nessuna
symbol-blank = vuoto
symbol-blanks = { $count } vuoti
symbol-space = spazio
symbol-apostrophe = apostrofo
symbol-hyphen = trattino
symbol-dot = punto
symbol-ellipsis = puntini di sospensione
symbol-comma = virgola
symbol-colon = due punti
symbol-semicolon = punto e virgola
symbol-exclamation = punto esclamativo
symbol-question = punto interrogativo
symbol-opening-exclamation = punto esclamativo rovesciato
symbol-opening-question = punto interrogativo rovesciato
symbol-middle-dot = punto mediano
symbol-quote = virgolette
symbol-ampersand = e commerciale
symbol-slash = barra

## The rules

rules-start = Io penso a una parola e tu la indovini, una lettera alla volta.
rules-blanks = C'è una casella vuota ({ $blank }) per ogni lettera nascosta, e le lettere disponibili sono quelle che non hai ancora provato.
rules-blanks-plain = C'è una casella vuota per ogni lettera nascosta, e le lettere disponibili sono quelle che non hai ancora provato.
rules-hit = Se indovini una lettera, la scrivo in tutte le caselle in cui va.
rules-miss = Se sbagli, perdi una vita.
rules-miss-one-part = Se sbagli, perdi una vita e disegno un pezzo dell'omino sulla forca.
rules-miss-several-parts = Se sbagli, perdi una vita e disegno uno o più pezzi dell'omino sulla forca.
rules-miss-maybe-a-part = Se sbagli, perdi una vita e forse disegno un pezzo dell'omino sulla forca.
rules-miss-flower = Se sbagli, perdi una vita, e il fiore perde man mano i suoi petali.
rules-repeat = Ripetere un tentativo non costa niente, e maiuscole o minuscole non fanno differenza.
rules-spellings = Se ti manca un tasto, puoi scrivere { $spellings }.
rules-win = Se riempi tutte le caselle, vinci.
rules-lose = { $lives ->
    [one] Al primo errore, perdi.
   *[other] Se sbagli { $lives } volte, perdi.
}
rules-commands =
    hangman new             comincia una partita
    hangman guess { $letter }         prova una lettera
    hangman solve PAROLA    prova la parola intera
    hangman hint            fatti suggerire una lettera
    hangman show            mostra la partita
    hangman give-up         arrenditi e scopri la parola
    hangman play            gioca in modo interattivo

## The prompt of `play`

title = L ' I M P I C C A T O
title-gentle = Indovina la parola!
verb-give-up = arrenditi
    .also = mi arrendo, arrendersi, abbandona, rinuncio, lascia
verb-help = aiuto
    .also = aiutami, comandi
verb-hint = aiutino
    .also = suggerimento, suggerisci, indizio, consiglio
verb-quit = esci
    .also = uscire, esco, chiudi
verb-rules = regole
    .also = istruzioni, regolamento
verb-show = mostra
    .also = mostrare, mostrami, visualizza
verb-solve = risolvi
    .also = risolvere, risolvo, soluzione
moves = Scrivi una lettera, ? ({ verb-hint }), solve PAROLA, give-up ({ verb-give-up }), quit ({ verb-quit }).
help =
    Scrivi una lettera per provarla, o la parola intera per risolvere.
    Oppure: ? ({ verb-hint }), solve ({ verb-solve }) PAROLA, show ({ verb-show }),
    rules ({ verb-rules }), help ({ verb-help }), give-up ({ verb-give-up }), quit ({ verb-quit }).
ask-guess = La tua lettera:
ask-secret = Parola segreta (non si vedrà):
ask-clue = Indizio (Invio per saltare):
ask-enter = Premi Invio per giocare.
ask-end-line = Quel tasto non è in UTF-8. Premi Invio.
ask-go-on = Hai una partita in sospeso. La continuiamo?
previous-lesson = Hai una nuova lista, ma la tua ultima partita usa la lista { $list }.
at-stake = Se cominci un'altra partita, la parola di oggi conterà come sconfitta.
at-stake-day = Se cominci un'altra partita, abbandonerai la parola del { $day }.
at-stake-streak = Perderai anche la tua serie di { days-in-a-row }.
ask-rules = Vuoi che ti spieghi le regole?
ask-solve = Vuoi provare con { $word }?
ask-give-up = Vuoi arrenderti e scoprire la parola?
ask-again = Un'altra partita?
ask-daily = Giochiamo la parola di oggi?
choice-yes = [S/n]
choice-no = [s/N]
answers-yes = s, sì
answers-no = n, no
answer-again = Rispondi s (sì) o n (no), per favore.
sorry = Ops, { $cause }.
used-up = Sono uscite tutte le parole della lista. Alla prossima partita si ricomincia.
practice-done = Non resta nessuna parola da ripassare. Ottimo lavoro!
practice-waiting = { $count ->
    [one] Resta { $count } parola di questa lista da ripassare. Usa `{ $command }`.
   *[other] Restano { $count } parole di questa lista da ripassare. Usa `{ $command }`.
}
summary = Partite vinte: { $won } su { $games }.
summary-missed = Da ripassare:
goodbye = Grazie per aver giocato. A presto!
goodbye-play = La partita è salvata; riprendila con `{ $hangman } play`. A presto!
goodbye-same = La partita è salvata; riprendila con lo stesso comando. A presto!
goodbye-resume = La partita è salvata; per riprenderla ripeti il comando con --resume. A presto!

## stats, history and share

no-games = Non hai ancora finito nessuna partita. Cominciane una con `{ $hangman } new`.
stats-played = Partite giocate
stats-won = Vinte
stats-lost = Perse
stats-rate = Percentuale di vittorie
stats-streak = Serie attuale
stats-best-streak = Serie migliore
stats-mean = Media degli errori
stats-daily-played = Parole del giorno giocate
stats-daily-won = Parole del giorno indovinate
stats-daily-streak = Giorni di fila
stats-best-daily-streak = Record di giorni di fila
stats-spoken = { $label }: { $value }.
stats-percent = { $percent }%
stats-decimal = { $whole },{ $tenths }
stats-chart = Vittorie per numero di errori:
stats-wins = { $wins ->
    [one] { $wins } vittoria
   *[other] { $wins } vittorie
} { $misses ->
    [0] senza errori
    [one] con { $misses } errore
   *[other] con { $misses } errori
}.
progress = I tuoi progressi in { $list }: { $won } su { $total }
progress-won = Indovinate
progress-missed = Da ripassare
progress-unplayed = Non ancora giocate
class-list = Parole in { $list }: { $total }
class-player = Nome
class-wrong = Errori
class-hints = Aiutini
class-date = Ultima partita
class-no-date = nessuna
class-missed = Le parole sbagliate dal maggior numero di giocatori:
class-more-missed = { $count ->
    [one] E un'altra parola.
   *[other] E altre { $count } parole.
}
class-none-missed = Nessuno ha sbagliato parole.
history-won = vittoria
history-lost = sconfitta
share-headline = { $title }: { $result } ({ $terms })
share-name = L'impiccato
share-name-gentle = Indovina la parola
share-won = { $misses ->
    [0] ho vinto senza errori
    [one] ho vinto con { $misses } errore
   *[other] ho vinto con { $misses } errori
}
share-lost = { $misses ->
    [one] ho perso con { $misses } errore
   *[other] ho perso con { $misses } errori
}
share-gave-up = { $misses ->
    [one] ho rinunciato dopo { $misses } errore
   *[other] ho rinunciato dopo { $misses } errori
}
share-lives = { $lives ->
    [one] { $lives } vita
   *[other] { $lives } vite
}
share-hit = giusto
share-miss = sbagliato
share-try = Prova la stessa parola: { $command }
share-daily = Gioca la parola del giorno: { $command }
share-challenge = Riesci a indovinare la mia parola?

## Errors

error = errore:
cause-no-game = non c'è ancora nessuna partita in { $path }
step-no-game = Cominciane una con `{ $hangman } new`.
cause-no-save = il salvataggio { $path } non esiste
step-no-save = Controlla il nome e la cartella.
cause-nothing-to-share = non hai ancora finito nessuna partita
step-nothing-to-share = Finiscine una, o condividi una parola tua con --word.
cause-no-daily-game = nella cronologia non c'è nessuna parola del giorno
step-no-daily-game = Gioca quella di oggi con `{ $hangman } new --daily`.
cause-nothing-missed = in questa lista non ci sono parole da ripassare
step-nothing-missed = Togli --missed per giocare con una parola qualsiasi della lista.
cause-missed-other-lists = in questa lista non ci sono parole da ripassare, ma in altre sì
step-missed-other-lists = Scegli una di quelle liste con --list.
cause-missed-other-lengths = in questa lista non ci sono parole da ripassare di quella lunghezza
step-missed-other-lengths = Cambia --min-length o --max-length.
cause-day-won = hai già giocato la parola del { $day } e hai vinto { $misses ->
    [0] senza errori
    [one] con { $misses } errore
   *[other] con { $misses } errori
}
cause-day-lost = hai già giocato la parola del { $day } e hai perso { $misses ->
    [0] senza errori
    [one] con { $misses } errore
   *[other] con { $misses } errori
}
step-day-played = Torna domani, o comincia un'altra partita con `{ $hangman } new`.
cause-daily-unfinished = la parola del { $day } è in sospeso e, se cominci un'altra partita, conterà come sconfitta
step-daily-unfinished = Finiscila, oppure arrenditi con `{ $hangman } give-up`.
cause-game-over = questa partita è finita
step-game-over = Guardala con `{ $hangman } show`, o cominciane un'altra con `{ $hangman } new`.
cause-wrong-length = { $expected ->
    [one] la parola ha { $expected } lettera, non { $given }
   *[other] la parola ha { $expected } lettere, non { $given }
}
cause-does-not-fit = { $word } non torna con i tentativi che hai fatto
step-word-refused = Non hai perso vite. Prova una lettera, o una parola che possa andare bene.
cause-no-letter = non hai scritto nessuna lettera
cause-digit = una cifra non è una lettera, e le cifre non sono mai nascoste
cause-symbol = il simbolo «{ $symbol }» non è una lettera
step-one-letter = Prova una lettera, per esempio con `{ $hangman } guess { $letter }`.
cause-outside-alphabet = la lettera { $letter } non fa parte dell'alfabeto di questa partita
step-outside-alphabet = Non hai perso vite. Controlla la lingua della tastiera.
cause-several-letters = hai scritto più di una lettera
cause-no-letter-shown = hai scritto più di una lettera, e non ne hai ancora scoperta nessuna
step-solve = Se pensi che sia la soluzione, usa `{ $hangman } solve { $word }`.
cause-several-lines = hai incollato più righe, quindi la mossa non vale
cause-unconfirmed-give-up = non so se è un tentativo; per arrenderti, scrivi give-up
cause-not-utf8 = questo testo non è in UTF-8
step-not-utf8 = La mossa non vale. Imposta la codifica UTF-8 nel terminale o nello script.
cause-attempt-no-letter = non può essere la parola: non ha lettere
cause-attempt-too-long = non può essere la parola: supera i { $limit } caratteri
step-attempt = Prova una parola intera, per esempio con `{ $hangman } solve PAROLA`.

## The themes of the built-in lists

theme-animals = animali
theme-body = il corpo
theme-clothing = abbigliamento
theme-computing = informatica
theme-food = cibo
theme-home = vita domestica
theme-jobs = mestieri
theme-music = musica
theme-nature = natura
theme-places = luoghi
theme-science = scienza
theme-sports = sport
theme-transport = trasporti
theme-a-hard-word = una parola difficile
theme-actions = azioni
theme-colors = colori
theme-free-time = tempo libero
theme-greetings = saluti
theme-numbers = numeri
theme-people = persone
theme-qualities = qualità
theme-school = in classe
theme-time = il calendario
