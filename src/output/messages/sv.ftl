### Swedish.
### Model-written, and not yet checked by a native speaker. en.ftl explains the messages.

## What the host says as a game starts

abandoned-lost = Förra spelet räknas som förlorat.
abandoned-unplayed = Förra spelet räknas inte.
dealt-daily = Dagens ord, { $day }.
dealt-progress = Ord { $number } av { $total }.
dealt-length = { $count ->
    [one] { $count } bokstav
   *[other] { $count } bokstäver
}
dealt-word = Jag tänker på ett ord med { dealt-length }.
dealt-phrase = Jag tänker på en fras med { dealt-length }.
dealt-word-evil = Jag tänker på ett ord med { dealt-length } – men jag kan byta ord.
dealt-phrase-evil = Jag tänker på en fras med { dealt-length } – men jag kan byta fras.
dealt-english = Ordet är på engelska. Svenska ord får du med --language sv
dealt-all = Vardagsord med översättning får du med --list english
resumed = Välkommen tillbaka! Skriv en bokstav, eller help för att få hjälp.
daily-waits = Dagens ord väntar tills det här spelet är slut.
daily-waits-for-day = Dagens ord väntar tills du är klar med ordet för { $day }.
daily-waits-for-streak = { daily-waits-for-day } Vinner du så fortsätter din svit.
daily-over = Du har redan spelat dagens ord. Dela det med `{ $hangman } share`.

## What the host says of a move

repeat = Du har redan provat { $guess }, så det kostar inget.
hit-word = Ja, precis!
hit-letter = { $count ->
    [1] Ja! { $letter } finns med en gång.
   *[other] Ja! { $letter } finns med { $count } gånger.
}
hit-places = { $count ->
    [1] Det står på plats { $places }.
   *[other] Det står på platserna { $places }.
}
miss-letter = Tyvärr, inget { $letter }.
miss-word = Tyvärr, det är inte { $word }.
gave-up = Du gav upp. Bättre lycka nästa gång!

## Hints, and news from another terminal

hint-letter = Prova { $letter }: { $count } ord passar fortfarande.
hint-unlisted = Inget ord i listan passar. Prova { $letter }, som verkar trolig.
hint-none = Inget ord i listan passar, och du har provat alla bokstäver.
dealt-elsewhere = En annan terminal har dragit ett nytt ord, så den gissningen räknas inte.
ended-elsewhere = Spelet avslutades i en annan terminal.

## What a miss draws

part-head = Först kommer huvudet.
part-body = Nu kroppen.
part-right-arm = Upp med höger arm.
part-left-arm = Där är vänster arm.
part-right-leg = Sedan höger ben.
part-left-leg = Och vänster ben.
part-left-hand = Vänster hand kommer till.
part-right-hand = Här är höger hand.
part-right-foot = Nu höger fot.
part-left-foot = Till sist vänster fot.
petal-falls = Ett kronblad faller.

## The board

letters = Lediga bokstäver:
letters-in = Lediga bokstäver ({ $language }):
other-letters-word = Ordet har också bokstäver som inte står med här.
other-letters-phrase = Frasen har också bokstäver som inte står med här.
clue = Ledtråd: { $clue }
wrong = Fel: { $guesses }
wrong-none = Fel: inga
lives = Liv: { $left } av { $lives }

## Below the board

you-won = Du vann!
you-lost = Du förlorade.
was-word = Ordet var { $word }.
was-phrase = Frasen var { $word }.
was-word-in = Ordet ({ $language }) var { $word }.
was-phrase-in = Frasen ({ $language }) var { $word }.
definition = { $word }: { $meaning }
days-in-a-row = { $days ->
    [one] { $days } dag i rad
   *[other] { $days } dagar i rad
}
streak = Din svit: { days-in-a-row }.
wins-in-a-row = Det är { $wins } vinster i rad!
hint-count = { $hints } tips
hints-used = Du fick { hint-count }.
guesses-none = Du gissade inte alls.
guesses = { $count ->
    [one] Du gissade { $count } gång: { $guesses }.
   *[other] Du gissade { $count } gånger: { $guesses }.
}
next-game = Starta ett nytt spel med `{ $hangman } new`.
first-guess = Gissa en bokstav, till exempel med `{ $hangman } guess { $letter }`.
starts-over = Du har haft alla ord i listan, så nu börjar den om.

## The plain board

reads-word = Så här ser ordet ut: { $places }.
reads-phrase = Så här ser frasen ut: { $places }.
plain-wrong = Felgissningar: { $guesses }.
plain-lives = Du har { $left } av { $lives } liv kvar.
plain-no-letters = inga
symbol-blank = lucka
symbol-space = mellanslag
symbol-apostrophe = apostrof
symbol-hyphen = bindestreck
symbol-dot = punkt
symbol-comma = komma
symbol-colon = kolon
symbol-semicolon = semikolon
symbol-exclamation = utropstecken
symbol-question = frågetecken
symbol-opening-exclamation = omvänt utropstecken
symbol-opening-question = omvänt frågetecken
symbol-middle-dot = mittpunkt
symbol-quote = citattecken
symbol-ampersand = och-tecken

## The rules

rules-start = Jag tänker på ett ord, och du gissar det en bokstav i taget.
rules-blanks = Du ser en lucka ({ $blank }) för varje gömd bokstav, och de lediga bokstäverna har du inte provat än.
rules-blanks-plain = Det finns en lucka för varje gömd bokstav, och de lediga bokstäverna har du inte provat än.
rules-hit = Gissar du rätt syns bokstaven överallt där den står.
rules-miss = Gissar du fel förlorar du ett liv.
rules-miss-one-part = Gissar du fel förlorar du ett liv, och jag ritar en del av gubben i galgen.
rules-miss-several-parts = Gissar du fel förlorar du ett liv, och jag ritar en eller flera delar av gubben i galgen.
rules-miss-maybe-a-part = Gissar du fel förlorar du ett liv, och ibland ritar jag en del av gubben i galgen.
rules-miss-flower = Gissar du fel förlorar du ett liv, och blomman tappar sina kronblad ett efter ett.
rules-repeat = Samma gissning igen kostar inget, och stor eller liten bokstav spelar ingen roll.
rules-win = Fyller du alla luckor vinner du.
rules-lose = Vid { $lives } fel förlorar du.
rules-commands =
    hangman new          starta ett spel
    hangman guess { $letter }      gissa en bokstav
    hangman solve ORD    gissa hela ordet
    hangman hint         be om en bra bokstav
    hangman show         titta på spelet
    hangman give-up      ge upp och se ordet
    hangman play         spela interaktivt

## The prompt of `play`

title = H Ä N G A   G U B B E
title-gentle = Gissa ordet!
verb-give-up = ge upp
verb-help = hjälp
verb-hint = tips
verb-quit = sluta
verb-rules = regler
verb-show = visa
verb-solve = lösa
moves = Skriv en bokstav, ? ({ verb-hint }), solve ORD, give-up ({ verb-give-up }) eller quit ({ verb-quit }).
help =
    Skriv en bokstav för att gissa, eller hela ordet om du kan det.
    Dessutom: ? ({ verb-hint }), solve ({ verb-solve }) ORD, show ({ verb-show }),
    rules ({ verb-rules }), help ({ verb-help }), give-up ({ verb-give-up }), quit ({ verb-quit }).
ask-guess = Din gissning:
ask-secret = Hemligt ord (det syns inte):
ask-clue = Ledtråd (Enter för ingen):
ask-enter = Tryck på Enter för att spela.
ask-end-line = Det tecknet är inte UTF-8. Tryck på Enter.
ask-go-on = Ett spel pågår redan. Vill du fortsätta?
previous-lesson = Du har en ny lista, men ditt senaste spel kommer från { $list }.
at-stake = Med ett nytt spel räknas dagens ord som förlorat.
at-stake-day = Med ett nytt spel överger du ordet för { $day }.
at-stake-streak = Då bryts din svit: { days-in-a-row }.
ask-rules = Ska jag förklara reglerna?
ask-solve = Gissar du på { $word }?
ask-give-up = Vill du ge upp och se ordet?
ask-again = Vill du spela igen?
ask-daily = Vill du spela dagens ord?
choice-yes = [J/n]
choice-no = [j/N]
answers-yes = j, ja
answers-no = n, nej
answer-again = Svara j (ja) eller n (nej).
sorry = Hoppsan, { $cause }.
used-up = Du har gått igenom hela listan; med ett nytt spel börjar den om.
practice-done = Det finns inga fler ord att öva på. Bra jobbat!
practice-waiting = { $count } ord i den här listan väntar. Öva med `{ $command }`.
summary = Du vann { $won } av { $games } spel.
summary-missed = Att öva på:
goodbye = Tack för att du spelade. Hej då!
goodbye-play = Spelet är sparat; fortsätt med `{ $hangman } play`. Hej då!
goodbye-same = Spelet är sparat; fortsätt med samma kommando. Hej då!
goodbye-resume = Spelet är sparat; fortsätt med samma kommando och --resume. Hej då!

## stats, history and share

no-games = Du har inte spelat klart något spel än. Starta ett med `{ $hangman } new`.
stats-played = Spelade
stats-won = Vunna
stats-lost = Förlorade
stats-rate = Andel vinster
stats-streak = Vinster i rad
stats-best-streak = Flest vinster i rad
stats-mean = Fel i snitt
stats-daily-played = Dagens ord, spelade
stats-daily-won = Dagens ord, vunna
stats-daily-streak = Dagar i rad
stats-best-daily-streak = Flest dagar i rad
stats-spoken = { $label }: { $value }.
stats-percent = { $percent } %
stats-decimal = { $whole },{ $tenths }
stats-chart = Vinster efter antal fel:
stats-wins = Vinster med { $misses } fel: { $wins }.
progress = Dina framsteg i { $list }: { $won } av { $total }
progress-won = Klarade
progress-missed = Att öva på
progress-unplayed = Inte spelade än
history-won = vinst
history-lost = förlust
share-headline = { $title }: { $result } ({ $terms })
share-name = Hänga gubbe
share-name-gentle = Gissa ordet
share-won = vann med { $misses } fel
share-lost = förlorade med { $misses } fel
share-lives = { $lives } liv
share-hit = rätt
share-miss = fel
share-try = Prova samma ord: { $command }
share-challenge = Kan du gissa mitt ord?

## Errors

error = fel
cause-no-game = det finns inget spel i { $path } än
step-no-game = Starta ett med `{ $hangman } new`.
cause-no-save = det sparade spelet { $path } finns inte
step-no-save = Kontrollera namnet och mappen.
cause-nothing-to-share = du har inte spelat klart något spel än
step-nothing-to-share = Spela klart ett, eller dela ett eget ord med --word.
cause-no-daily-game = det finns inget dagens ord i historiken
step-no-daily-game = Spela dagens med `{ $hangman } new --daily`.
cause-nothing-missed = det finns inget ord i den här listan att öva på
step-nothing-missed = Ta bort --missed för att spela med alla ord.
cause-missed-other-lists = det finns inget ord att öva på i den här listan, men det finns i andra
step-missed-other-lists = Välj lista med --list.
cause-missed-other-lengths = inget av orden att öva på har den önskade längden
step-missed-other-lengths = Ändra --min-length eller --max-length.
cause-day-won = du har redan spelat ordet för { $day } och vann med { $misses } fel
cause-day-lost = du har redan spelat ordet för { $day } och förlorade med { $misses } fel
step-day-played = Kom tillbaka i morgon, eller spela ett annat med `{ $hangman } new`.
cause-daily-unfinished = ordet för { $day } är inte klart, och med ett nytt spel skulle det räknas som förlorat
step-daily-unfinished = Spela klart, eller ge upp med `{ $hangman } give-up`.
cause-game-over = det här spelet är slut
step-game-over = Titta på det med `{ $hangman } show`, eller starta ett nytt med `{ $hangman } new`.
cause-wrong-length = { $expected ->
    [one] ordet har { $expected } bokstav, inte { $given }
   *[other] ordet har { $expected } bokstäver, inte { $given }
}
cause-does-not-fit = { $word } stämmer inte med dina tidigare gissningar
step-word-refused = Det kostar inget liv. Gissa en bokstav eller ett ord som passar.
cause-no-letter = du skrev ingen bokstav
cause-digit = en siffra är ingen bokstav, och siffror göms aldrig
cause-symbol = tecknet ”{ $symbol }” är ingen bokstav
step-one-letter = Gissa en bokstav, till exempel med `{ $hangman } guess { $letter }`.
cause-outside-alphabet = { $letter } är inte en bokstav i det här spelet
step-outside-alphabet = Det kostar inget liv. Kontrollera tangentbordets layout.
cause-several-letters = det är mer än en bokstav
step-solve = Gissa på hela ordet med `{ $hangman } solve { $word }`.
cause-several-lines = det är flera rader, så ingen spelades
cause-unconfirmed-give-up = det kan vara en gissning; skicka give-up för att ge upp
cause-not-utf8 = texten är inte UTF-8
step-not-utf8 = Inget spelades. Ställ in terminalen eller skriptet på UTF-8.
cause-attempt-no-letter = det kan inte vara ordet: det har inga bokstäver
cause-attempt-too-long = det kan inte vara ordet: det har över { $limit } tecken
step-attempt = Gissa ett helt ord, till exempel med `{ $hangman } solve ORD`.

## The themes of the built-in lists

theme-animals = djur
theme-body = kroppen
theme-clothing = kläder
theme-computing = datorer
theme-food = mat
theme-home = hemma
theme-jobs = yrken
theme-music = musik
theme-nature = natur
theme-places = platser
theme-science = vetenskap
theme-sports = sport
theme-transport = transport
theme-a-hard-word = ett svårt ord
theme-actions = verb
theme-colors = färger
theme-free-time = fritid
theme-greetings = hälsningar
theme-numbers = räkneord
theme-people = människor
theme-qualities = egenskaper
theme-school = i klassrummet
theme-time = tid
