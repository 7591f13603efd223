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
dealt-word-evil = Jag tänker på ett ord med { dealt-length }, men jag kanske byter ut det.
dealt-phrase-evil = Jag tänker på en fras med { dealt-length }, men jag kanske byter ut den.
dealt-words = Bokstäver i varje ord: { $lengths }.
dealt-english = Ordet är på engelska. Svenska ord får du med --language sv
dealt-all = Vardagsord med översättning får du med --list english
resumed = Välkommen tillbaka! Skriv en bokstav, eller help för att få hjälp.
daily-waits = Du får dagens ord när det här spelet är slut.
daily-waits-for-day = Du får dagens ord när du är klar med ordet från { $day }.
daily-waits-for-streak = { daily-waits-for-day } Klarar du det behåller du din svit.
daily-over = Du har redan spelat dagens ord. Dela resultatet med `{ $hangman } share`.
daily-other-list = Ditt ord för i dag kommer från en annan lista.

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

hint-letter = { $count ->
    [one] Prova { $letter }: det finns bara { $count } möjligt ord kvar.
   *[other] Prova { $letter }: det finns { $count } möjliga ord kvar.
}
hint-unlisted = Inget ord i listan passar. Utifrån bokstäverna som syns skulle jag prova { $letter }.
hint-none = Inget ord i listan passar, och du har provat alla bokstäver.
dealt-elsewhere = Ett nytt spel har startats i en annan terminal, så gissningen räknas inte.
ended-elsewhere = Spelet avslutades i en annan terminal.

## What a miss draws

part-head = Först kommer huvudet.
part-body = Nu kommer kroppen.
part-right-arm = Upp med höger arm.
part-left-arm = Där är vänster arm.
part-right-leg = Sedan höger ben.
part-left-leg = Och vänster ben.
part-left-hand = Så var det vänster hand.
part-right-hand = Här är höger hand.
part-right-foot = Nu höger fot.
part-left-foot = Till sist vänster fot.
petal-falls = Ett kronblad faller.

## The board

letters = Bokstäver att välja på:
letters-in = Bokstäver att välja på ({ $language }):
other-letters-word = Ordet innehåller också bokstäver som inte står med här.
other-letters-phrase = Frasen innehåller också bokstäver som inte står med här.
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
wins-in-a-row = Nu har du { $wins } vinster i rad!
hint-count = { $hints } tips
hints-used = Du använde { hint-count }.
guesses-none = Du gissade inte alls.
guesses = { $count ->
    [one] Du gissade { $count } gång: { $guesses }.
   *[other] Du gissade { $count } gånger: { $guesses }.
}
next-game = Starta ett nytt spel med `{ $hangman } new`.
next-daily = Håll sviten vid liv med `{ $hangman } { $subcommand } --daily`.
first-guess = Gissa på en bokstav, till exempel med `{ $hangman } guess { $letter }`.
starts-over = Du har gått igenom alla ord i listan, så nu börjar den om.

## The plain board

reads-word = Så här ser ordet ut: { $places }.
reads-phrase = Så här ser frasen ut: { $places }.
plain-wrong = Felgissningar: { $guesses }.
plain-lives = Du har { $left } av { $lives } liv kvar.
plain-no-letters = inga
symbol-blank = lucka
symbol-blanks = { $count } luckor
symbol-space = mellanslag
symbol-apostrophe = apostrof
symbol-hyphen = bindestreck
symbol-dot = punkt
symbol-ellipsis = tre punkter
symbol-comma = kommatecken
symbol-colon = kolon
symbol-semicolon = semikolon
symbol-exclamation = utropstecken
symbol-question = frågetecken
symbol-opening-exclamation = omvänt utropstecken
symbol-opening-question = omvänt frågetecken
symbol-middle-dot = mittpunkt
symbol-quote = citattecken
symbol-ampersand = och-tecken
symbol-slash = snedstreck

## The rules

rules-start = Jag tänker på ett ord, och du ska lista ut det, en bokstav i taget.
rules-blanks = Du ser en lucka ({ $blank }) för varje dold bokstav. Ovanför står de bokstäver som du inte har provat än.
rules-blanks-plain = Det finns en lucka för varje dold bokstav. Du väljer bland de bokstäver som du inte har provat än.
rules-hit = Gissar du rätt fyller jag i bokstaven överallt där den förekommer.
rules-miss = Gissar du fel förlorar du ett liv.
rules-miss-one-part = Gissar du fel förlorar du ett liv, och jag ritar en del av gubben i galgen.
rules-miss-several-parts = Gissar du fel förlorar du ett liv, och jag ritar en eller flera delar av gubben i galgen.
rules-miss-maybe-a-part = Gissar du fel förlorar du ett liv, och ibland ritar jag en del av gubben i galgen.
rules-miss-flower = Gissar du fel förlorar du ett liv, och blomman tappar sina kronblad ett efter ett.
rules-repeat = Det kostar inget att upprepa en gissning, och det spelar ingen roll om du skriver stora eller små bokstäver.
rules-spellings = Om en tangent saknas kan du skriva { $spellings }.
rules-win = Fyller du i alla luckor vinner du.
rules-lose = Efter { $lives } fel har du förlorat.
rules-commands =
    hangman new          starta ett spel
    hangman guess { $letter }      gissa på en bokstav
    hangman solve ORD    gissa på hela ordet
    hangman hint         få tips om en bra bokstav
    hangman show         visa spelplanen
    hangman give-up      ge upp och se ordet
    hangman play         spela interaktivt

## The prompt of `play`

title = H Ä N G A   G U B B E
title-gentle = Gissa ordet!
verb-give-up = ge upp
    .also = ger upp, jag ger upp
verb-help = hjälp
    .also = hjälp mig, kommandon
verb-hint = tips
    .also = tipsa, ledtråd
verb-quit = sluta
    .also = avsluta, stäng, stopp
verb-rules = regler
    .also = reglerna, spelregler, instruktioner
verb-show = visa
    .also = visa igen, visa spelplanen
verb-solve = lös
    .also = lösa, lösning
moves = Skriv en bokstav, ? ({ verb-hint }), solve ORD, give-up ({ verb-give-up }) eller quit ({ verb-quit }).
help =
    Skriv en bokstav, eller hela ordet om du vet vad det är.
    Dessutom: ? ({ verb-hint }), solve ({ verb-solve }) ORD, show ({ verb-show }),
    rules ({ verb-rules }), help ({ verb-help }), give-up ({ verb-give-up }), quit ({ verb-quit }).
ask-guess = Din gissning:
ask-secret = Hemligt ord (visas inte):
ask-clue = Ledtråd (Enter för att hoppa över):
ask-enter = Tryck på Enter för att spela.
ask-end-line = Det tecknet är inte UTF-8. Tryck på Enter.
ask-go-on = Du har ett påbörjat spel. Vill du fortsätta med det?
previous-lesson = Du har en ny lista, men ditt senaste ord kommer från listan { $list }.
at-stake = Om du startar ett nytt spel räknas dagens ord som en förlust.
at-stake-day = Om du startar ett nytt spel ger du upp ordet från { $day }.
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
used-up = Du har gått igenom hela listan. Nästa gång du spelar börjar den om.
practice-done = Det finns inga fler ord att öva på. Bra jobbat!
practice-waiting = { $count ->
    [one] Du har missat { $count } ord i den här listan. Öva på det med `{ $command }`.
   *[other] Du har missat { $count } ord i den här listan. Öva på dem med `{ $command }`.
}
summary = Du vann { $won } av { $games } spel.
summary-missed = Att öva på:
goodbye = Tack för att du spelade. Hej då!
goodbye-play = Spelet är sparat. Fortsätt med `{ $hangman } play`. Hej då!
goodbye-same = Spelet är sparat. Fortsätt med samma kommando. Hej då!
goodbye-resume = Spelet är sparat. Fortsätt med samma kommando och --resume. Hej då!

## stats, history and share

no-games = Du har inte spelat klart något spel än. Starta ett med `{ $hangman } new`.
stats-played = Antal spel
stats-won = Vinster
stats-lost = Förluster
stats-rate = Andel vinster
stats-streak = Vinster i rad
stats-best-streak = Flest vinster i rad
stats-mean = Fel i snitt
stats-daily-played = Dagens ord, spelade
stats-daily-won = Dagens ord, avklarade
stats-daily-streak = Dagar i rad
stats-best-daily-streak = Flest dagar i rad
stats-spoken = { $label }: { $value }.
stats-percent = { $percent } %
stats-decimal = { $whole },{ $tenths }
stats-chart = Vinster per antal fel:
stats-wins = { $wins ->
    [one] { $wins } vinst med { $misses } fel.
   *[other] { $wins } vinster med { $misses } fel.
}
progress = Dina framsteg i listan { $list }: { $won } av { $total }
progress-won = Avklarade
progress-missed = Att öva på
progress-unplayed = Ospelade
class-list = Ord i { $list }: { $total }
class-player = Spelare
class-wrong = Fel
class-hints = Tips
class-date = Senaste spel
class-no-date = inget
class-missed = Orden som flest spelare har missat:
class-more-missed = Och { $count } ord till.
class-none-missed = Ingen har missat något ord.
history-won = vinst
history-lost = förlust
share-headline = { $title }: { $result } ({ $terms })
share-name = Hänga gubbe
share-name-gentle = Gissa ordet
share-won = vinst med { $misses } fel
share-lost = förlust med { $misses } fel
share-gave-up = gav upp efter { $misses } fel
share-lives = { $lives } liv
share-hit = rätt
share-miss = fel
share-try = Prova samma ord: { $command }
share-daily = Spela dagens ord: { $command }
share-challenge = Kan du gissa mitt ord?

## Errors

error = fel:
cause-no-game = det finns inget spel i { $path } än
step-no-game = Starta ett med `{ $hangman } new`.
cause-no-save = det sparade spelet { $path } finns inte
step-no-save = Kontrollera namnet och mappen.
cause-nothing-to-share = du har inte spelat klart något spel än
step-nothing-to-share = Spela klart ett, eller dela ett eget ord med --word.
cause-no-daily-game = historiken innehåller inget spel med dagens ord
step-no-daily-game = Spela dagens ord med `{ $hangman } new --daily`.
cause-nothing-missed = det finns inga ord att öva på i den här listan
step-nothing-missed = Ta bort --missed för att spela med alla ord.
cause-missed-other-lists = det finns inga ord att öva på i den här listan, men däremot i andra
step-missed-other-lists = Välj en av dem med --list.
cause-missed-other-lengths = inget av dina missade ord i den här listan har den önskade längden
step-missed-other-lengths = Ändra --min-length eller --max-length.
cause-day-won = du har redan spelat ordet för { $day }, och du klarade det med { $misses } fel
cause-day-lost = du har redan spelat ordet för { $day }, och du förlorade med { $misses } fel
step-day-played = Kom tillbaka i morgon, eller ta ett annat ord med `{ $hangman } new`.
cause-daily-unfinished = du är inte klar med ordet för { $day }, och det räknas som en förlust om du startar ett nytt spel
step-daily-unfinished = Spela klart, eller ge upp med `{ $hangman } give-up`.
cause-game-over = det här spelet är slut
step-game-over = Titta på det med `{ $hangman } show`, eller starta ett nytt med `{ $hangman } new`.
cause-wrong-length = { $expected ->
    [one] ordet har { $expected } bokstav, inte { $given }
   *[other] ordet har { $expected } bokstäver, inte { $given }
}
cause-does-not-fit = { $word } stämmer inte med dina tidigare gissningar
step-word-refused = Du förlorade inget liv. Gissa på en bokstav eller ett ord som passar.
cause-no-letter = du skrev ingen bokstav
cause-digit = en siffra är ingen bokstav, och siffror är aldrig dolda
cause-symbol = tecknet ”{ $symbol }” är ingen bokstav
step-one-letter = Gissa på en bokstav, till exempel med `{ $hangman } guess { $letter }`.
cause-outside-alphabet = { $letter } ingår inte i det här spelets alfabet
step-outside-alphabet = Du förlorade inget liv. Kontrollera tangentbordslayouten.
cause-several-letters = det är mer än en bokstav
cause-no-letter-shown = det är mer än en bokstav, och ingen bokstav syns än
step-solve = Gissa på hela ordet med `{ $hangman } solve { $word }`.
cause-several-lines = du klistrade in flera rader, så ingen av dem räknas
cause-unconfirmed-give-up = det kan vara en gissning, så skriv give-up om du vill ge upp
cause-not-utf8 = texten är inte kodad i UTF-8
step-not-utf8 = Gissningen räknas inte. Ställ in terminalen eller skriptet på UTF-8.
cause-attempt-no-letter = det kan inte vara ordet: det har inga bokstäver
cause-attempt-too-long = det kan inte vara ordet: det har över { $limit } tecken
step-attempt = Gissa på ett helt ord, till exempel med `{ $hangman } solve ORD`.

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
