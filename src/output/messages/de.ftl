### German.
### Model-written, and not yet checked by a native speaker. en.ftl explains the messages.

## What the host says as a game starts

abandoned-lost = Das vorige Spiel gilt als verloren.
abandoned-unplayed = Das vorige Spiel zählt nicht.
dealt-daily = Wort des Tages, { $day }.
dealt-progress = Wort { $number } von { $total }.
dealt-length = { $count } Buchstaben
dealt-word = Mein Wort hat { dealt-length }.
dealt-phrase = Mein Begriff hat { dealt-length }.
dealt-word-evil = Mein Wort hat { dealt-length }, aber vielleicht tausche ich es noch aus.
dealt-phrase-evil = Mein Begriff hat { dealt-length }, aber vielleicht tausche ich ihn noch aus.
dealt-words = Buchstaben je Wort: { $lengths }.
dealt-english = Das Wort ist auf Englisch. Deutsche Wörter bekommst du mit --language de
dealt-all = Alltagswörter mit Übersetzung bekommst du mit --list english
resumed = Schön, dass du wieder da bist! Gib einen Buchstaben ein oder help für Hilfe.
daily-waits = Das Wort des Tages kommt dran, sobald dieses Spiel zu Ende ist.
daily-waits-for-day = Das heutige Wort kommt dran, sobald du mit dem vom { $day } fertig bist.
daily-waits-for-streak = { daily-waits-for-day } Errätst du das alte Wort, hält deine Serie.
daily-over = Das Wort des Tages hast du schon gespielt. Ergebnis teilen: `{ $hangman } share`.
daily-other-list = Dein heutiges Wort des Tages stammt aus einer anderen Liste.

## What the host says of a move

repeat = { $guess } hast du schon probiert, das kostet also nichts.
hit-word = Ja, genau!
hit-letter = { $count ->
    [1] Ja! Das { $letter } kommt einmal vor.
   *[other] Ja! Das { $letter } kommt { $count }-mal vor.
}
hit-places = { $count ->
    [1] Es steht an Stelle { $places }.
   *[other] Es steht an den Stellen { $places }.
}
miss-letter = Schade, kein { $letter }.
miss-word = Schade, { $word } ist es nicht.
gave-up = Du hast aufgegeben. Nächstes Mal klappt es bestimmt!

## Hints, and news from another terminal

hint-letter = { $count ->
    [one] Probier das { $letter }: Es passt nur noch { $count } Wort.
   *[other] Probier das { $letter }: Es passen noch { $count } Wörter.
}
hint-unlisted = Kein Wort der Liste passt. Nach dem, was schon dasteht, würde ich { $letter } probieren.
hint-none = Kein Wort aus der Liste passt, und du hast alle Buchstaben probiert.
dealt-elsewhere = In einem anderen Terminal wurde ein neues Spiel gestartet. Dein Zug zählt nicht.
ended-elsewhere = Dieses Spiel wurde in einem anderen Terminal beendet.

## What a miss draws

part-head = Zuerst kommt der Kopf.
part-body = Jetzt der Körper.
part-right-arm = Hoch mit dem rechten Arm.
part-left-arm = Da ist der linke Arm.
part-right-leg = Dann das rechte Bein.
part-left-leg = Und das linke Bein.
part-left-hand = Die linke Hand kommt dazu.
part-right-hand = Hier ist die rechte Hand.
part-right-foot = Nun der rechte Fuß.
part-left-foot = Zuletzt der linke Fuß.
petal-falls = Ein Blütenblatt fällt ab.

## The board

letters = Übrige Buchstaben:
letters-in = Übrige Buchstaben ({ $language }):
other-letters-word = Das Wort enthält auch Buchstaben, die hier nicht stehen.
other-letters-phrase = Der Begriff enthält auch Buchstaben, die hier nicht stehen.
clue = Hinweis: { $clue }
wrong = Falsch: { $guesses }
wrong-none = Falsch: nichts
lives = Leben: { $left } von { $lives }

## Below the board

you-won = Du hast gewonnen!
you-lost = Du hast verloren.
was-word = Das Wort war { $word }.
was-phrase = Die Lösung war { $word }.
was-word-in = Das Wort ({ $language }) war { $word }.
was-phrase-in = Die Lösung ({ $language }) war { $word }.
definition = { $word }: { $meaning }
days-in-a-row = { $days ->
    [one] { $days } Tag in Folge
   *[other] { $days } Tage in Folge
}
streak = Deine Serie: { days-in-a-row }.
wins-in-a-row = Das sind { $wins } Siege in Folge!
hint-count = { $hints ->
    [one] { $hints } Tipp
   *[other] { $hints } Tipps
}
hints-used = Du hast { hint-count } genutzt.
guesses-none = Du hast gar nicht geraten.
guesses = { $count ->
    [1] Du hast einmal geraten: { $guesses }.
   *[other] Du hast { $count }-mal geraten: { $guesses }.
}
next-game = Ein neues Spiel startest du mit `{ $hangman } new`.
next-daily = Deine Serie setzt du mit `{ $hangman } { $subcommand } --daily` fort.
first-guess = Rate einen Buchstaben, zum Beispiel mit `{ $hangman } guess { $letter }`.
starts-over = Alle Wörter dieser Liste waren schon dran, also geht es von vorn los.

## The plain board

reads-word = So sieht das Wort aus: { $places }.
reads-phrase = So sieht der Begriff aus: { $places }.
plain-wrong = Falsch geraten: { $guesses }.
plain-lives = Du hast noch { $left } von { $lives } Leben.
plain-no-letters = keine
symbol-blank = Lücke
symbol-blanks = { $count } Lücken
symbol-space = Leerzeichen
symbol-apostrophe = Apostroph
symbol-hyphen = Bindestrich
symbol-dot = Punkt
symbol-ellipsis = Auslassungspunkte
symbol-comma = Komma
symbol-colon = Doppelpunkt
symbol-semicolon = Semikolon
symbol-exclamation = Ausrufezeichen
symbol-question = Fragezeichen
symbol-opening-exclamation = umgedrehtes Ausrufezeichen
symbol-opening-question = umgedrehtes Fragezeichen
symbol-middle-dot = Mittepunkt
symbol-quote = Anführungszeichen
symbol-ampersand = Und-Zeichen
symbol-slash = Schrägstrich

## The rules

rules-start = Ich denke mir ein Wort aus, und du errätst es Buchstabe für Buchstabe.
rules-blanks = Für jeden verdeckten Buchstaben siehst du eine Lücke ({ $blank }). Darüber stehen die Buchstaben, die du noch nicht probiert hast.
rules-blanks-plain = Für jeden verdeckten Buchstaben gibt es eine Lücke. „Übrige Buchstaben“ sind die, die du noch nicht probiert hast.
rules-hit = Ein richtiger Buchstabe erscheint überall, wo er vorkommt.
rules-miss = Ein falscher kostet ein Leben.
rules-miss-one-part = Ein falscher kostet ein Leben, und ich zeichne einen Teil des Männchens am Galgen.
rules-miss-several-parts = Ein falscher kostet ein Leben, und ich zeichne einen oder mehrere Teile des Männchens am Galgen.
rules-miss-maybe-a-part = Ein falscher kostet ein Leben, und vielleicht zeichne ich einen Teil des Männchens am Galgen.
rules-miss-flower = Ein falscher kostet ein Leben, und die Blume verliert nach und nach ihre Blütenblätter.
rules-repeat = Doppelt raten kostet nichts, und Groß- und Kleinschreibung ist egal.
rules-spellings = Fehlt dir eine Taste, dann tippe { $spellings }.
rules-win = Wenn du alle Lücken füllst, gewinnst du.
rules-lose = { $lives ->
    [one] Bei { $lives } Fehler hast du verloren.
   *[other] Bei { $lives } Fehlern hast du verloren.
}
rules-commands =
    hangman new           ein Spiel starten
    hangman guess { $letter }       einen Buchstaben raten
    hangman solve WORT    das ganze Wort raten
    hangman hint          nach einem guten Buchstaben fragen
    hangman show          den Spielstand ansehen
    hangman give-up       aufgeben und das Wort sehen
    hangman play          im Dialog spielen

## The prompt of `play`

title = G A L G E N M Ä N N C H E N
title-gentle = Errate das Wort!
verb-give-up = aufgeben
    .also = gib auf, gebe auf, ich gebe auf, ich geb auf
verb-help = Hilfe
    .also = hilf, hilf mir, Befehle
verb-hint = Tipp
    .also = Tipps, Hinweis
verb-quit = Ende
    .also = beenden, beende, aufhören, verlassen, Schluss, stopp
verb-rules = Regeln
    .also = Spielregeln, Anleitung
verb-show = zeigen
    .also = zeig, zeige, anzeigen
verb-solve = lösen
    .also = löse, loesen, auflösen, Lösung
moves = Tippe einen Buchstaben, ? ({ verb-hint }), solve WORT, give-up ({ verb-give-up }), quit ({ verb-quit }).
help =
    Gib einen Buchstaben ein oder das ganze Wort, wenn du es weißt.
    Außerdem: ? ({ verb-hint }), solve ({ verb-solve }) WORT, show ({ verb-show }),
    rules ({ verb-rules }), help ({ verb-help }), give-up ({ verb-give-up }), quit ({ verb-quit }).
ask-guess = Dein Versuch:
ask-secret = Geheimes Wort (bleibt unsichtbar):
ask-clue = Hinweis (oder leer lassen):
ask-enter = Drück die Eingabetaste, dann geht es los.
ask-end-line = Dieses Zeichen ist kein UTF-8. Drück die Eingabetaste.
ask-go-on = Ein Spiel läuft noch. Weiterspielen?
previous-lesson = Du hast eine neue Liste, aber dein letztes Wort stammt noch aus { $list }.
at-stake = Wenn du neu anfängst, gilt das heutige Tagesspiel als verloren.
at-stake-day = Wenn du neu anfängst, gibst du das Tagesspiel vom { $day } auf.
at-stake-streak = Damit würde deine Serie enden: { days-in-a-row }.
ask-rules = Soll ich dir die Regeln erklären?
ask-solve = Ist { $word } deine Lösung?
ask-give-up = Aufgeben und das Wort sehen?
ask-again = Noch einmal spielen?
ask-daily = Das Wort des Tages spielen?
choice-yes = [J/n]
choice-no = [j/N]
answers-yes = j, ja
answers-no = n, nein
answer-again = Antworte bitte mit j (ja) oder n (nein).
sorry = Hoppla, { $cause }.
used-up = Du bist mit der Liste durch. Mit dem nächsten Spiel geht es von vorn los.
practice-done = Jetzt gibt es nichts mehr zu üben. Gut gemacht!
practice-waiting = { $count ->
    [one] { $count } Wort dieser Liste hast du nicht erraten. Übe es mit `{ $command }`.
   *[other] { $count } Wörter dieser Liste hast du nicht erraten. Übe sie mit `{ $command }`.
}
summary = Du hast { $won } von { $games } Spielen gewonnen.
summary-missed = Zum Üben:
goodbye = Danke fürs Spielen. Bis bald!
goodbye-play = Dein Spiel ist gespeichert. Mit `{ $hangman } play` geht es weiter. Bis bald!
goodbye-same = Dein Spiel ist gespeichert. Mit demselben Befehl geht es weiter. Bis bald!
goodbye-resume = Spiel gespeichert. Mit demselben Befehl und --resume geht es weiter. Bis bald!

## stats, history and share

no-games = Du hast noch kein Spiel beendet. Starte eins mit `{ $hangman } new`.
stats-played = Gespielt
stats-won = Gewonnen
stats-lost = Verloren
stats-rate = Siegquote
stats-streak = Aktuelle Serie
stats-best-streak = Beste Serie
stats-mean = Fehler im Schnitt
stats-daily-played = Tageswörter gespielt
stats-daily-won = Tageswörter erraten
stats-daily-streak = Tage in Folge
stats-best-daily-streak = Meiste Tage in Folge
stats-spoken = { $label }: { $value }.
stats-percent = { $percent } %
stats-decimal = { $whole },{ $tenths }
stats-chart = Siege nach Anzahl der Fehler:
stats-wins = { $wins ->
    [one] { $wins } Sieg
   *[other] { $wins } Siege
} mit { $misses ->
    [one] { $misses } Fehler
   *[other] { $misses } Fehlern
}.
progress = Dein Fortschritt in der Liste { $list }: { $won } von { $total }
progress-won = Erraten
progress-missed = Zum Üben
progress-unplayed = Noch nicht gespielt
class-list = Wörter in { $list }: { $total }
class-player = Name
class-wrong = Fehler
class-hints = Tipps
class-date = Letztes Spiel
class-no-date = keines
class-missed = Die am häufigsten nicht erratenen Wörter:
class-more-missed = { $count ->
    [one] Und { $count } weiteres Wort.
   *[other] Und { $count } weitere Wörter.
}
class-none-missed = Niemand ist an einem Wort gescheitert.
history-won = gewonnen
history-lost = verloren
share-headline = { $title }: { $result } ({ $terms })
share-name = Galgenmännchen
share-name-gentle = Errate das Wort
share-won = { $misses ->
    [one] gewonnen mit { $misses } Fehler
   *[other] gewonnen mit { $misses } Fehlern
}
share-lost = { $misses ->
    [one] verloren mit { $misses } Fehler
   *[other] verloren mit { $misses } Fehlern
}
share-gave-up = { $misses ->
    [one] aufgegeben nach { $misses } Fehler
   *[other] aufgegeben nach { $misses } Fehlern
}
share-lives = { $lives } Leben
share-hit = Treffer
share-miss = daneben
share-try = Versuch es auch: { $command }
share-daily = Spiel das Wort des Tages: { $command }
share-challenge = Errätst du mein Wort?

## Errors

error = Fehler:
cause-no-game = in { $path } gibt es noch kein Spiel
step-no-game = Starte eins mit `{ $hangman } new`.
cause-no-save = den Spielstand { $path } gibt es nicht
step-no-save = Prüfe den Namen und den Ordner.
cause-nothing-to-share = du hast noch kein Spiel beendet
step-nothing-to-share = Spiel eins zu Ende oder teile ein eigenes Wort mit --word.
cause-no-daily-game = im Verlauf steht kein Wort des Tages
step-no-daily-game = Spiel das von heute mit `{ $hangman } new --daily`.
cause-nothing-missed = in dieser Liste gibt es nichts zu üben
step-nothing-missed = Lass --missed weg, um mit allen Wörtern zu spielen.
cause-missed-other-lists = in dieser Liste gibt es nichts zu üben, in anderen aber schon
step-missed-other-lists = Wähle eine davon mit --list.
cause-missed-other-lengths = in dieser Liste hat keines der Wörter zum Üben die gewünschte Länge
step-missed-other-lengths = Ändere --min-length oder --max-length.
cause-day-won = das Wort vom { $day } hast du schon gespielt und mit { $misses ->
    [one] { $misses } Fehler
   *[other] { $misses } Fehlern
} erraten
cause-day-lost = das Wort vom { $day } hast du schon gespielt und dabei mit { $misses ->
    [one] { $misses } Fehler
   *[other] { $misses } Fehlern
} verloren
step-day-played = Komm morgen wieder oder rate ein anderes Wort mit `{ $hangman } new`.
cause-daily-unfinished = das Tagesspiel vom { $day } läuft noch und gilt als verloren, wenn du neu anfängst
step-daily-unfinished = Spiel es zu Ende oder gib mit `{ $hangman } give-up` auf.
cause-game-over = dieses Spiel ist zu Ende
step-game-over = Sieh es dir mit `{ $hangman } show` an, oder starte ein neues mit `{ $hangman } new`.
cause-wrong-length = das Wort hat { $expected } Buchstaben, nicht { $given }
cause-does-not-fit = { $word } passt nicht zu deinen bisherigen Versuchen
step-word-refused = Das hat dich kein Leben gekostet. Rate einen Buchstaben oder ein passendes Wort.
cause-no-letter = du hast keinen Buchstaben eingegeben
cause-digit = eine Ziffer ist kein Buchstabe, und Ziffern sind nie verdeckt
cause-symbol = das Zeichen „{ $symbol }“ ist kein Buchstabe
step-one-letter = Rate einen Buchstaben, zum Beispiel mit `{ $hangman } guess { $letter }`.
cause-outside-alphabet = { $letter } gehört nicht zum Alphabet dieses Spiels
step-outside-alphabet = Das hat dich kein Leben gekostet. Prüfe dein Tastaturlayout.
cause-several-letters = das ist mehr als ein Buchstabe
cause-no-letter-shown = das ist mehr als ein Buchstabe, und es ist noch kein Buchstabe aufgedeckt
step-solve = Wenn das deine Lösung ist, gib `{ $hangman } solve { $word }` ein.
cause-several-lines = du hast mehrere Zeilen eingefügt, deshalb zählt die Eingabe nicht
cause-unconfirmed-give-up = das könnte auch ein Rateversuch sein. Zum Aufgeben schreib give-up
cause-not-utf8 = dieser Text ist nicht in UTF-8 kodiert
step-not-utf8 = Die Eingabe zählt nicht. Stell dein Terminal oder Skript auf UTF-8 um.
cause-attempt-no-letter = das kann nicht das Wort sein, denn es enthält keinen Buchstaben
cause-attempt-too-long = das kann nicht das Wort sein, denn es hat mehr als { $limit } Zeichen
step-attempt = Rate ein ganzes Wort, zum Beispiel mit `{ $hangman } solve WORT`.

## The themes of the built-in lists

theme-animals = Tiere
theme-body = Körper
theme-clothing = Kleidung
theme-computing = Informatik
theme-food = Lebensmittel
theme-home = Zuhause
theme-jobs = Berufe
theme-music = Musik
theme-nature = Natur
theme-places = Orte
theme-science = Wissenschaft
theme-sports = Sport
theme-transport = Verkehr
theme-a-hard-word = ein schwieriges Wort
theme-actions = Tätigkeiten
theme-colors = Farben
theme-free-time = Freizeit
theme-greetings = Grüße
theme-numbers = Zahlen
theme-people = Menschen
theme-qualities = Eigenschaften
theme-school = Unterricht
theme-time = Zeit
