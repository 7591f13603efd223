### Dutch, as spoken in the Netherlands.
### Model-written, and not yet checked by a native speaker. en.ftl explains the messages.

## What the host says as a game starts

abandoned-lost = Het vorige spel telt als verloren.
abandoned-unplayed = Het vorige spel telt niet mee.
dealt-daily = Woord van de dag, { $day }.
dealt-progress = Woord { $number } van { $total }.
dealt-length = { $count ->
    [one] { $count } letter
   *[other] { $count } letters
}
dealt-word = Ik denk aan een woord van { dealt-length }.
dealt-phrase = Ik denk aan een woordgroep van { dealt-length }.
dealt-word-evil = Ik denk aan een woord van { dealt-length }, maar ik kan me nog bedenken.
dealt-phrase-evil = Ik denk aan een woordgroep van { dealt-length }, maar ik kan me nog bedenken.
dealt-words = Letters per woord: { $lengths }.
dealt-english = Het is een Engels woord. Nederlandse woorden krijg je met --language nl
dealt-all = Alledaagse woorden met vertaling krijg je met --list english
resumed = Leuk dat je er weer bent! Typ een letter, of help voor uitleg.
daily-waits = Het woord van de dag krijg je zodra dit spel is afgelopen.
daily-waits-for-day = Het woord van vandaag krijg je zodra je klaar bent met dat van { $day }.
daily-waits-for-streak = { daily-waits-for-day } Als je dat raadt, loopt je reeks door.
daily-over = Je hebt het woord van de dag al gespeeld. Deel je score met `{ $hangman } share`.
daily-other-list = Je woord van de dag komt uit een andere lijst.

## What the host says of a move

repeat = { $guess } heb je al geprobeerd, dus dat kost niets.
hit-word = Ja, dat is het!
hit-letter = { $count ->
    [1] Ja! De { $letter } zit er één keer in.
   *[other] Ja! De { $letter } zit er { $count } keer in.
}
hit-places = { $count ->
    [1] Hij staat op positie { $places }.
   *[other] Hij staat op de posities { $places }.
}
miss-letter = Jammer, geen { $letter }.
miss-word = Jammer, het is niet { $word }.
gave-up = Je hebt het opgegeven. Volgende keer beter!

## Hints, and news from another terminal

hint-letter = { $count ->
    [one] Probeer de { $letter }: er is nog { $count } woord mogelijk.
   *[other] Probeer de { $letter }: er zijn nog { $count } woorden mogelijk.
}
hint-unlisted = Geen woord uit de lijst past. Gezien de letters die er staan: probeer de { $letter }.
hint-none = Geen woord uit de lijst past, en je hebt alle letters al geprobeerd.
dealt-elsewhere = In een andere terminal is een nieuw spel gestart, dus deze beurt telt niet.
ended-elsewhere = Dit spel is in een andere terminal uitgespeeld.

## What a miss draws

part-head = Eerst komt het hoofd.
part-body = Nu het lijf.
part-right-arm = De rechterarm gaat omhoog.
part-left-arm = Daar is de linkerarm.
part-right-leg = Dan het rechterbeen.
part-left-leg = En het linkerbeen.
part-left-hand = De linkerhand komt erbij.
part-right-hand = Hier is de rechterhand.
part-right-foot = Nu de rechtervoet.
part-left-foot = Als laatste de linkervoet.
petal-falls = Er valt een bloemblaadje af.

## The board

letters = Beschikbare letters:
letters-in = Beschikbare letters ({ $language }):
other-letters-word = In dit woord zitten ook letters die hier niet staan.
other-letters-phrase = In deze woordgroep zitten ook letters die hier niet staan.
clue = Aanwijzing: { $clue }
wrong = Fout: { $guesses }
wrong-none = Fout: niets
lives = Levens: { $left } van de { $lives }

## Below the board

you-won = Je hebt gewonnen!
you-lost = Je hebt verloren.
was-word = Het woord was { $word }.
was-phrase = De oplossing was { $word }.
was-word-in = Het woord ({ $language }) was { $word }.
was-phrase-in = De oplossing ({ $language }) was { $word }.
definition = { $word }: { $meaning }
days-in-a-row = { $days ->
    [one] { $days } dag op rij
   *[other] { $days } dagen op rij
}
streak = Je reeks: { days-in-a-row }.
wins-in-a-row = Al { $wins } keer op rij gewonnen!
hint-count = { $hints ->
    [one] { $hints } tip
   *[other] { $hints } tips
}
hints-used = Je hebt { hint-count } gebruikt.
guesses-none = Je hebt geen poging gedaan.
guesses = { $count ->
    [one] Je hebt { $count } poging gedaan: { $guesses }.
   *[other] Je hebt { $count } pogingen gedaan: { $guesses }.
}
next-game = Begin een nieuw spel met `{ $hangman } new`.
next-daily = Zet je reeks voort met `{ $hangman } { $subcommand } --daily`.
first-guess = Raad een letter, bijvoorbeeld met `{ $hangman } guess { $letter }`.
starts-over = Je hebt alle woorden van deze lijst gehad, dus we beginnen van voren af aan.

## The plain board

reads-word = Zo ziet het woord eruit: { $places }.
reads-phrase = Zo ziet de woordgroep eruit: { $places }.
plain-wrong = Fout geraden: { $guesses }.
plain-lives = { $lives ->
    [one] Je hebt nog { $left } van { $lives } leven.
   *[other] Je hebt nog { $left } van de { $lives } levens.
}
plain-no-letters = geen
symbol-blank = leeg
symbol-blanks = { $count } lege plekken
symbol-space = spatie
symbol-apostrophe = apostrof
symbol-hyphen = koppelteken
symbol-dot = punt
symbol-ellipsis = beletselteken
symbol-comma = komma
symbol-colon = dubbele punt
symbol-semicolon = puntkomma
symbol-exclamation = uitroepteken
symbol-question = vraagteken
symbol-opening-exclamation = omgekeerd uitroepteken
symbol-opening-question = omgekeerd vraagteken
symbol-middle-dot = hoge punt
symbol-quote = aanhalingsteken
symbol-ampersand = en-teken
symbol-slash = schuine streep

## The rules

rules-start = Ik bedenk een woord, en jij raadt het letter voor letter.
rules-blanks = Voor elke verborgen letter zie je een lege plek ({ $blank }). Daarboven staan de letters die je nog niet hebt geprobeerd.
rules-blanks-plain = Voor elke verborgen letter is er een lege plek. De beschikbare letters zijn de letters die je nog niet hebt geprobeerd.
rules-hit = Een goede letter vul ik overal in waar hij voorkomt.
rules-miss = Een foute letter kost een leven.
rules-miss-one-part = Een foute letter kost een leven, en dan teken ik een stukje van het poppetje aan de galg.
rules-miss-several-parts = Een foute letter kost een leven, en dan teken ik een of meer stukjes van het poppetje aan de galg.
rules-miss-maybe-a-part = Een foute letter kost een leven, en soms teken ik dan een stukje van het poppetje aan de galg.
rules-miss-flower = Een foute letter kost een leven, en zo verliest de bloem langzaam haar blaadjes.
rules-repeat = Twee keer hetzelfde raden kost niets, en hoofdletters maken niet uit.
rules-spellings = Mis je een toets, typ dan { $spellings }.
rules-win = Vul alle lege plekken in en je wint.
rules-lose = { $lives ->
    [one] Bij { $lives } fout verlies je.
   *[other] Bij { $lives } fouten verlies je.
}
rules-commands =
    hangman new            een spel beginnen
    hangman guess { $letter }        een letter raden
    hangman solve WOORD    het hele woord raden
    hangman hint           om een goede letter vragen
    hangman show           het spel bekijken
    hangman give-up        opgeven en het woord zien
    hangman play           interactief spelen

## The prompt of `play`

title = G A L G J E
title-gentle = Raad het woord!
verb-give-up = opgeven
    .also = geef op, ik geef op, ik geef het op
verb-help = hulp
    .also = help me, help mij
verb-hint = tip
    .also = tips, aanwijzing
verb-quit = stoppen
    .also = stop, ik stop, afsluiten, sluit af, einde
verb-rules = regels
    .also = spelregels, uitleg
verb-show = tonen
    .also = laat zien, laten zien, weergeven
verb-solve = oplossen
    .also = oplossing
moves = Typ een letter, ? ({ verb-hint }), solve WOORD, give-up ({ verb-give-up }) of quit ({ verb-quit }).
help =
    Typ een letter om te raden, of het hele woord als je het weet.
    Verder: ? ({ verb-hint }), solve ({ verb-solve }) WOORD, show ({ verb-show }),
    rules ({ verb-rules }), help ({ verb-help }), give-up ({ verb-give-up }), quit ({ verb-quit }).
ask-guess = Jouw beurt:
ask-secret = Geheim woord (blijft onzichtbaar):
ask-clue = Aanwijzing (Enter om over te slaan):
ask-enter = Druk op Enter om te spelen.
ask-end-line = Dat teken is geen UTF-8. Druk op Enter.
ask-go-on = Je vorige spel is nog niet af. Verder spelen?
previous-lesson = Je hebt een nieuwe lijst, maar je vorige woord komt nog uit de lijst { $list }.
at-stake = Als je opnieuw begint, telt het dagspel van vandaag als verloren.
at-stake-day = Als je opnieuw begint, geef je het dagspel van { $day } op.
at-stake-streak = Daarmee zou je reeks eindigen: { days-in-a-row }.
ask-rules = Zal ik de regels uitleggen?
ask-solve = Denk je dat het { $word } is?
ask-give-up = Opgeven en het woord zien?
ask-again = Nog een keer spelen?
ask-daily = Het woord van de dag spelen?
choice-yes = [J/n]
choice-no = [j/N]
answers-yes = j, ja
answers-no = n, nee
answer-again = Antwoord met j (ja) of n (nee).
sorry = Oeps, { $cause }.
used-up = Je hebt de hele lijst gehad. Bij het volgende spel begint de lijst opnieuw.
practice-done = Er zijn geen woorden meer om te oefenen. Goed gedaan!
practice-waiting = { $count ->
    [one] Je hebt { $count } woord uit deze lijst niet geraden. Oefen het met `{ $command }`.
   *[other] Je hebt { $count } woorden uit deze lijst niet geraden. Oefen ze met `{ $command }`.
}
summary = Je hebt { $won } van de { $games } spellen gewonnen.
summary-missed = Om te oefenen:
goodbye = Bedankt voor het spelen. Tot ziens!
goodbye-play = Je spel is opgeslagen. Ga verder met `{ $hangman } play`. Tot ziens!
goodbye-same = Je spel is opgeslagen. Ga verder met hetzelfde commando. Tot ziens!
goodbye-resume = Je spel is opgeslagen. Ga verder met hetzelfde commando en --resume. Tot ziens!

## stats, history and share

no-games = Je hebt nog geen spel uitgespeeld. Begin er een met `{ $hangman } new`.
stats-played = Gespeeld
stats-won = Gewonnen
stats-lost = Verloren
stats-rate = Winstpercentage
stats-streak = Huidige reeks
stats-best-streak = Beste reeks
stats-mean = Gemiddeld aantal fouten
stats-daily-played = Dagwoorden gespeeld
stats-daily-won = Dagwoorden geraden
stats-daily-streak = Dagen op rij
stats-best-daily-streak = Meeste dagen op rij
stats-spoken = { $label }: { $value }.
stats-percent = { $percent }%
stats-decimal = { $whole },{ $tenths }
stats-chart = Gewonnen spellen per aantal fouten:
stats-wins = { $misses ->
    [one] { $wins } keer gewonnen met { $misses } fout.
   *[other] { $wins } keer gewonnen met { $misses } fouten.
}
progress = Je voortgang in de lijst { $list }: { $won } van de { $total }
progress-won = Geraden
progress-missed = Nog oefenen
progress-unplayed = Nog niet gespeeld
class-list = Woorden in { $list }: { $total }
class-player = Naam
class-wrong = Fouten
class-hints = Tips
class-date = Laatste spel
class-no-date = geen
class-missed = De woorden die het vaakst niet zijn geraden:
class-more-missed = { $count ->
    [one] En nog { $count } woord.
   *[other] En nog { $count } woorden.
}
class-none-missed = Niemand heeft een woord gemist.
history-won = gewonnen
history-lost = verloren
share-headline = { $title }: { $result } ({ $terms })
share-name = Galgje
share-name-gentle = Raad het woord
share-won = { $misses ->
    [one] gewonnen met { $misses } fout
   *[other] gewonnen met { $misses } fouten
}
share-lost = { $misses ->
    [one] verloren met { $misses } fout
   *[other] verloren met { $misses } fouten
}
share-gave-up = { $misses ->
    [one] opgegeven na { $misses } fout
   *[other] opgegeven na { $misses } fouten
}
share-lives = { $lives ->
    [one] { $lives } leven
   *[other] { $lives } levens
}
share-hit = raak
share-miss = mis
share-try = Probeer hetzelfde woord: { $command }
share-daily = Speel het woord van de dag: { $command }
share-challenge = Kun jij mijn woord raden?

## Errors

error = fout:
cause-no-game = er staat nog geen spel in { $path }
step-no-game = Begin er een met `{ $hangman } new`.
cause-no-save = het opgeslagen spel { $path } bestaat niet
step-no-save = Controleer de naam en de map.
cause-nothing-to-share = je hebt nog geen spel uitgespeeld
step-nothing-to-share = Speel er een uit, of deel een eigen woord met --word.
cause-no-daily-game = in de geschiedenis staat geen woord van de dag
step-no-daily-game = Speel dat van vandaag met `{ $hangman } new --daily`.
cause-nothing-missed = in deze lijst valt niets te oefenen
step-nothing-missed = Laat --missed weg om met alle woorden te spelen.
cause-missed-other-lists = in deze lijst valt niets te oefenen, maar in andere lijsten wel
step-missed-other-lists = Kies er een met --list.
cause-missed-other-lengths = geen enkel oefenwoord uit deze lijst heeft de gevraagde lengte
step-missed-other-lengths = Wijzig --min-length of --max-length.
cause-day-won = je hebt het woord van { $day } al gespeeld en het met { $misses ->
    [one] { $misses } fout
   *[other] { $misses } fouten
} geraden
cause-day-lost = je hebt het woord van { $day } al gespeeld, en je verloor met { $misses ->
    [one] { $misses } fout
   *[other] { $misses } fouten
}
step-day-played = Kom morgen terug, of raad een ander woord met `{ $hangman } new`.
cause-daily-unfinished = het dagspel van { $day } is nog niet af en telt als verloren als je opnieuw begint
step-daily-unfinished = Speel het uit, of geef het op met `{ $hangman } give-up`.
cause-game-over = dit spel is afgelopen
step-game-over = Bekijk het met `{ $hangman } show`, of begin een nieuw spel met `{ $hangman } new`.
cause-wrong-length = { $expected ->
    [one] het woord heeft { $expected } letter, geen { $given }
   *[other] het woord heeft { $expected } letters, geen { $given }
}
cause-does-not-fit = { $word } klopt niet met je eerdere pogingen
step-word-refused = Dit kost je geen leven. Raad één letter, of een woord dat wel past.
cause-no-letter = je hebt geen letter getypt
cause-digit = een cijfer is geen letter, en cijfers zijn nooit verborgen
cause-symbol = het teken ‘{ $symbol }’ is geen letter
step-one-letter = Raad één letter, bijvoorbeeld met `{ $hangman } guess { $letter }`.
cause-outside-alphabet = { $letter } hoort niet bij het alfabet van dit spel
step-outside-alphabet = Dit kost je geen leven. Controleer je toetsenbordindeling.
cause-several-letters = dat is meer dan één letter
cause-no-letter-shown = dat is meer dan één letter, en er is nog geen letter te zien
step-solve = Is dit je oplossing? Typ dan `{ $hangman } solve { $word }`.
cause-several-lines = je hebt meerdere regels geplakt, dus deze beurt telt niet
cause-unconfirmed-give-up = dat kan ook een gok zijn, dus typ give-up als je wilt opgeven
cause-not-utf8 = die tekst is geen UTF-8
step-not-utf8 = Deze beurt telt niet. Stel je terminal of script in op UTF-8.
cause-attempt-no-letter = dat kan het woord niet zijn: er zit geen letter in
cause-attempt-too-long = dat kan het woord niet zijn: het heeft meer dan { $limit } tekens
step-attempt = Raad een heel woord, bijvoorbeeld met `{ $hangman } solve WOORD`.

## The themes of the built-in lists

theme-animals = dieren
theme-body = het lichaam
theme-clothing = kleding
theme-computing = informatica
theme-food = voedsel
theme-home = thuis
theme-jobs = beroepen
theme-music = muziek
theme-nature = natuur
theme-places = plaatsen
theme-science = wetenschap
theme-sports = sport
theme-transport = vervoer
theme-a-hard-word = een moeilijk woord
theme-actions = werkwoorden
theme-colors = kleuren
theme-free-time = vrije tijd
theme-greetings = begroetingen
theme-numbers = getallen
theme-people = mensen
theme-qualities = eigenschappen
theme-school = in de klas
theme-time = tijd
