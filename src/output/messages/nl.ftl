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
dealt-phrase = Ik denk aan een uitdrukking van { dealt-length }.
dealt-word-evil = Ik denk aan een woord van { dealt-length }… maar ik kan nog wisselen.
dealt-phrase-evil = Ik denk aan een uitdrukking van { dealt-length }… maar ik kan nog wisselen.
dealt-english = Het woord is Engels. Nederlandse woorden krijg je met --language nl
dealt-all = Alledaagse woorden met vertaling krijg je met --list english
resumed = Leuk dat je er weer bent! Typ een letter, of help.
daily-waits = Het woord van de dag wacht tot dit spel is afgelopen.
daily-waits-for-day = Het woord van vandaag wacht tot je dat van { $day } af hebt.
daily-waits-for-streak = { daily-waits-for-day } Als je wint, loopt je reeks door.
daily-over = Je hebt het woord van de dag al gespeeld. Deel het met `{ $hangman } share`.

## What the host says of a move

repeat = { $guess } heb je al geprobeerd, dus dat kost niets.
hit-word = Ja, dat is het!
hit-letter = { $count ->
    [1] Ja! De { $letter } zit er één keer in.
   *[other] Ja! De { $letter } zit er { $count } keer in.
}
hit-places = { $count ->
    [1] Hij staat op plek { $places }.
   *[other] Hij staat op de plekken { $places }.
}
miss-letter = Jammer, geen { $letter }.
miss-word = Jammer, het is niet { $word }.
gave-up = Je hebt het opgegeven. Volgende keer beter!

## Hints, and news from another terminal

hint-letter = { $count ->
    [one] Probeer de { $letter }: er past nog { $count } woord.
   *[other] Probeer de { $letter }: er passen nog { $count } woorden.
}
hint-unlisted = Geen woord uit de lijst past. Probeer de { $letter }, die maakt een goede kans.
hint-none = Geen woord uit de lijst past, en je hebt alle letters al geprobeerd.
dealt-elsewhere = Een andere terminal heeft een nieuw woord gekozen, dus die zet telt niet.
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
petal-falls = Er valt een blaadje af.

## The board

letters = Vrije letters:
letters-in = Vrije letters ({ $language }):
other-letters-word = In dit woord zitten ook letters die er niet bij staan.
other-letters-phrase = In deze uitdrukking zitten ook letters die er niet bij staan.
clue = Aanwijzing: { $clue }
wrong = Fout: { $guesses }
wrong-none = Fout: niets
lives = Levens: { $left } van de { $lives }

## Below the board

you-won = Je hebt gewonnen!
you-lost = Je hebt verloren.
was-word = Het woord was { $word }.
was-phrase = De uitdrukking was { $word }.
was-word-in = Het woord ({ $language }) was { $word }.
was-phrase-in = De uitdrukking ({ $language }) was { $word }.
definition = { $word }: { $meaning }
days-in-a-row = { $days ->
    [one] { $days } dag op rij
   *[other] { $days } dagen op rij
}
streak = Je reeks: { days-in-a-row }.
wins-in-a-row = Dat is { $wins } keer winst op rij!
hint-count = { $hints ->
    [one] { $hints } tip
   *[other] { $hints } tips
}
hints-used = Je hebt { hint-count } gebruikt.
guesses-none = Je hebt niet geraden.
guesses = Je hebt { $count } keer geraden: { $guesses }.
next-game = Begin een nieuw spel met `{ $hangman } new`.
first-guess = Raad een letter, bijvoorbeeld met `{ $hangman } guess { $letter }`.
starts-over = Je hebt alle woorden van deze lijst gehad, dus hij begint opnieuw.

## The plain board

reads-word = Zo ziet het woord eruit: { $places }.
reads-phrase = Zo ziet de uitdrukking eruit: { $places }.
plain-wrong = Fout geraden: { $guesses }.
plain-lives = Levens over: { $left } van de { $lives }.
plain-no-letters = geen
symbol-blank = leeg
symbol-space = spatie
symbol-apostrophe = apostrof
symbol-hyphen = koppelteken
symbol-dot = punt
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

## The rules

rules-start = Ik bedenk een woord, en jij raadt het letter voor letter.
rules-blanks = Voor elke verborgen letter zie je een lege plek ({ $blank }), en de vrije letters heb je nog niet geprobeerd.
rules-blanks-plain = Voor elke verborgen letter is er een lege plek, en de vrije letters heb je nog niet geprobeerd.
rules-hit = Een goede letter verschijnt overal waar hij staat.
rules-miss = Een foute kost een leven.
rules-miss-one-part = Een foute kost een leven, en ik teken een stukje van het poppetje aan de galg.
rules-miss-several-parts = Een foute kost een leven, en ik teken een of meer stukjes van het poppetje aan de galg.
rules-miss-maybe-a-part = Een foute kost een leven, en soms teken ik een stukje van het poppetje aan de galg.
rules-miss-flower = Een foute kost een leven, en de bloem verliest zo één voor één haar blaadjes.
rules-repeat = Herhalen kost niets, en hoofdletters maken niet uit.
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
verb-help = hulp
verb-hint = tip
verb-quit = stoppen
verb-rules = regels
verb-show = tonen
verb-solve = oplossen
moves = Typ een letter, ? ({ verb-hint }), solve WOORD, give-up ({ verb-give-up }) of quit ({ verb-quit }).
help =
    Typ een letter om te raden, of het hele woord als je het weet.
    Verder: ? ({ verb-hint }), solve ({ verb-solve }) WOORD, show ({ verb-show }),
    rules ({ verb-rules }), help ({ verb-help }), give-up ({ verb-give-up }), quit ({ verb-quit }).
ask-guess = Jouw letter:
ask-secret = Geheim woord (blijft onzichtbaar):
ask-clue = Aanwijzing (Enter voor geen):
ask-enter = Druk op Enter om te spelen.
ask-end-line = Die toets is geen UTF-8. Druk op Enter.
ask-go-on = Er is nog een spel bezig. Verder spelen?
previous-lesson = Je hebt een nieuwe lijst, maar je laatste spel komt uit { $list }.
at-stake = Met een nieuw spel telt het woord van de dag als verloren.
at-stake-day = Met een nieuw spel geef je het woord van { $day } op.
at-stake-streak = Daarmee eindigt je reeks: { days-in-a-row }.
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
used-up = Je hebt de hele lijst gehad; met een nieuw spel begint hij opnieuw.
practice-done = Er is geen woord meer om te oefenen. Goed gedaan!
practice-waiting = { $count ->
    [one] Er wacht nog { $count } woord uit deze lijst. Oefen het met `{ $command }`.
   *[other] Er wachten nog { $count } woorden uit deze lijst. Oefen ze met `{ $command }`.
}
summary = Je hebt { $won } van de { $games } spellen gewonnen.
summary-missed = Om te oefenen:
goodbye = Bedankt voor het spelen. Tot ziens!
goodbye-play = Je spel is bewaard; met `{ $hangman } play` ga je verder. Tot ziens!
goodbye-same = Je spel is bewaard; met dezelfde opdracht ga je verder. Tot ziens!
goodbye-resume = Je spel is bewaard; met dezelfde opdracht en --resume ga je verder. Tot ziens!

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
stats-chart = Gewonnen per aantal fouten:
stats-wins = Fouten: { $misses }; gewonnen: { $wins }.
progress = Je voortgang in { $list }: { $won } van { $total }
progress-won = Geraden
progress-missed = Te oefenen
progress-unplayed = Nog niet gespeeld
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
share-lives = { $lives ->
    [one] { $lives } leven
   *[other] { $lives } levens
}
share-hit = raak
share-miss = mis
share-try = Probeer hetzelfde woord: { $command }
share-challenge = Kun jij mijn woord raden?

## Errors

error = fout
cause-no-game = er staat nog geen spel in { $path }
step-no-game = Begin er een met `{ $hangman } new`.
cause-no-save = het bewaarde spel { $path } bestaat niet
step-no-save = Controleer de naam en de map.
cause-nothing-to-share = je hebt nog geen spel uitgespeeld
step-nothing-to-share = Speel er een uit, of deel een eigen woord met --word.
cause-no-daily-game = in de geschiedenis staat geen woord van de dag
step-no-daily-game = Speel dat van vandaag met `{ $hangman } new --daily`.
cause-nothing-missed = er is geen woord uit deze lijst om te oefenen
step-nothing-missed = Laat --missed weg om met alle woorden te spelen.
cause-missed-other-lists = er is geen woord uit deze lijst om te oefenen, maar wel uit andere lijsten
step-missed-other-lists = Kies de lijst met --list.
cause-missed-other-lengths = geen van de woorden om te oefenen heeft de gevraagde lengte
step-missed-other-lengths = Wijzig --min-length of --max-length.
cause-day-won = je hebt het woord van { $day } al gespeeld en gewonnen (fouten: { $misses })
cause-day-lost = je hebt het woord van { $day } al gespeeld en verloren (fouten: { $misses })
step-day-played = Kom morgen terug, of speel een ander met `{ $hangman } new`.
cause-daily-unfinished = het woord van { $day } is nog niet af, en met een nieuw spel telt het als verloren
step-daily-unfinished = Maak het af, of geef op met `{ $hangman } give-up`.
cause-game-over = dit spel is afgelopen
step-game-over = Bekijk het met `{ $hangman } show`, of begin een nieuw met `{ $hangman } new`.
cause-wrong-length = { $expected ->
    [one] het woord heeft { $expected } letter, geen { $given }
   *[other] het woord heeft { $expected } letters, geen { $given }
}
cause-does-not-fit = { $word } past niet bij wat je al hebt geraden
step-word-refused = Dat kost geen leven. Raad één letter, of een woord dat past.
cause-no-letter = je hebt geen letter getypt
cause-digit = een cijfer is geen letter, en cijfers zijn nooit verborgen
cause-symbol = het teken ‘{ $symbol }’ is geen letter
step-one-letter = Raad één letter, bijvoorbeeld met `{ $hangman } guess { $letter }`.
cause-outside-alphabet = { $letter } is geen letter van dit spel
step-outside-alphabet = Dat kost geen leven. Controleer je toetsenbordindeling.
cause-several-letters = dat is meer dan één letter
step-solve = Raad het als heel woord met `{ $hangman } solve { $word }`.
cause-several-lines = dat zijn meerdere regels, dus er is niets gespeeld
cause-unconfirmed-give-up = dat kan een gok zijn; stuur give-up om op te geven
cause-not-utf8 = die tekst is geen UTF-8
step-not-utf8 = Er is niets gespeeld. Stel je terminal of script in op UTF-8.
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
