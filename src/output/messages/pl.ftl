### Polish. It keeps to forms that suit a girl and a boy alike.
### Model-written, and not yet checked by a native speaker. en.ftl explains the messages.

## What the host says as a game starts

abandoned-lost = Przerwana gra liczy się jako przegrana.
abandoned-unplayed = Przerwana gra się nie liczy.
dealt-daily = Słowo dnia, { $day }.
dealt-progress = Słowo { $number } z { $total }.
dealt-length = { $count ->
    [one] { $count } literę
    [few] { $count } litery
    [many] { $count } liter
   *[other] { $count } litery
}
dealt-word = Moje słowo ma { dealt-length }.
dealt-phrase = Moje wyrażenie ma { dealt-length }.
dealt-word-evil = Moje słowo ma { dealt-length }… ale mogę je jeszcze zmienić.
dealt-phrase-evil = Moje wyrażenie ma { dealt-length }… ale mogę je jeszcze zmienić.
dealt-words = Liczba liter w kolejnych słowach: { $lengths }.
dealt-english = To słowo jest po angielsku. Aby grać po polsku, dodaj --language pl
dealt-all = Aby zgadywać proste słowa z tłumaczeniem, dodaj --list english
resumed = Witaj ponownie! Wpisz literę albo help, jeśli potrzebujesz pomocy.
daily-waits = Słowo dnia poczeka, aż skończysz tę grę.
daily-waits-for-day = Dzisiejsze słowo poczeka, aż dokończysz słowo z dnia { $day }.
daily-waits-for-streak = { daily-waits-for-day } Odgadnij je, a utrzymasz serię.
daily-over = Słowo dnia masz już za sobą. Wynik udostępnisz poleceniem `{ $hangman } share`.
daily-other-list = Twoje dzisiejsze słowo dnia pochodzi z innej listy.

## What the host says of a move

repeat = { $guess } już było, więc nic nie tracisz.
hit-word = Tak, o to chodziło!
hit-letter = { $count ->
    [1] Tak! Litera { $letter } występuje raz.
   *[other] Tak! Litera { $letter } występuje { $count } razy.
}
hit-places = { $count ->
    [1] Jest na pozycji { $places }.
   *[other] Jest na pozycjach { $places }.
}
miss-letter = Niestety, nie ma litery { $letter }.
miss-word = Niestety, to nie { $word }.
gave-up = Poddajesz się. Następnym razem pójdzie lepiej!

## Hints, and news from another terminal

hint-letter = { $count ->
    [one] Spróbuj litery { $letter }. Zostało { $count } pasujące słowo.
    [few] Spróbuj litery { $letter }. Zostały { $count } pasujące słowa.
   *[other] Spróbuj litery { $letter }. Zostało { $count } pasujących słów.
}
hint-unlisted = Żadne słowo z listy nie pasuje. Sądząc po odkrytych literach, warto podać { $letter }.
hint-none = Żadne słowo z listy nie pasuje, a wszystkie litery już były.
dealt-elsewhere = W innym terminalu wylosowano nowe słowo, więc ten ruch się nie liczy.
ended-elsewhere = Ta gra skończyła się w innym terminalu.

## What a miss draws

part-head = Najpierw głowa.
part-body = Teraz tułów.
part-right-arm = Prawa ręka w górę.
part-left-arm = Jest i lewa ręka.
part-right-leg = Potem prawa noga.
part-left-leg = I lewa noga.
part-left-hand = Dochodzi lewa dłoń.
part-right-hand = Oto prawa dłoń.
part-right-foot = Czas na prawą stopę.
part-left-foot = Na koniec lewa stopa.
petal-falls = Spada płatek.

## The board

letters = Dostępne litery:
letters-in = Dostępne litery ({ $language }):
other-letters-word = W tym słowie są też litery spoza tego zestawu.
other-letters-phrase = W tym wyrażeniu są też litery spoza tego zestawu.
clue = Podpowiedź: { $clue }
wrong = Błędy: { $guesses }
wrong-none = Błędy: brak
lives = Życia: { $left } z { $lives }

## Below the board

you-won = Wygrywasz!
you-lost = Tym razem przegrywasz.
was-word = Szukane słowo to { $word }.
was-phrase = Szukane wyrażenie to { $word }.
was-word-in = Szukane słowo ({ $language }) to { $word }.
was-phrase-in = Szukane wyrażenie ({ $language }) to { $word }.
definition = { $word }: { $meaning }
days-in-a-row = { $days ->
    [one] { $days } dzień z rzędu
   *[other] { $days } dni z rzędu
}
streak = Twoja seria: { days-in-a-row }.
wins-in-a-row = { $wins ->
    [few] To już { $wins } wygrane z rzędu!
   *[other] To już { $wins } wygranych z rzędu!
}
# The plain form stands alone. `hints-used` needs the accusative.
hint-count = { $hints ->
    [one] { $hints } rada
    [few] { $hints } rady
   *[other] { $hints } rad
}
    .accusative = { $hints ->
        [one] { $hints } radę
        [few] { $hints } rady
       *[other] { $hints } rad
    }
hints-used = Wykorzystano { hint-count.accusative }.
guesses-none = Nie było żadnej próby.
guesses = { $count ->
    [one] Łącznie { $count } próba: { $guesses }.
    [few] Łącznie { $count } próby: { $guesses }.
   *[other] Łącznie { $count } prób: { $guesses }.
}
next-game = Nową grę zaczniesz poleceniem `{ $hangman } new`.
next-daily = Serię podtrzymasz poleceniem `{ $hangman } { $subcommand } --daily`.
first-guess = Zgadnij literę, na przykład tak: `{ $hangman } guess { $letter }`.
starts-over = Wszystkie słowa z tej listy już były, więc zaczynamy ją od nowa.

## The plain board

reads-word = Słowo wygląda tak: { $places }.
reads-phrase = Wyrażenie wygląda tak: { $places }.
plain-wrong = Błędy: { $guesses }.
plain-lives = Pozostałe życia: { $left } z { $lives }.
plain-no-letters = brak
symbol-blank = luka
symbol-blanks = { $count ->
    [few] { $count } luki
   *[other] { $count } luk
}
symbol-space = spacja
symbol-apostrophe = apostrof
symbol-hyphen = łącznik
symbol-dot = kropka
symbol-ellipsis = wielokropek
symbol-comma = przecinek
symbol-colon = dwukropek
symbol-semicolon = średnik
symbol-exclamation = wykrzyknik
symbol-question = znak zapytania
symbol-opening-exclamation = odwrócony wykrzyknik
symbol-opening-question = odwrócony znak zapytania
symbol-middle-dot = kropka środkowa
symbol-quote = cudzysłów
symbol-ampersand = ampersand
symbol-slash = ukośnik

## The rules

rules-start = Ja wymyślam słowo, a ty je zgadujesz, litera po literze.
rules-blanks = Każda ukryta litera to jedna luka ({ $blank }), a dostępne litery to te, których jeszcze nie było.
rules-blanks-plain = Każda ukryta litera to jedna luka, a dostępne litery to te, których jeszcze nie było.
rules-hit = Gdy trafisz, litera pojawia się na wszystkich swoich miejscach.
rules-miss = Gdy się pomylisz, tracisz życie.
rules-miss-one-part = Gdy się pomylisz, tracisz życie, a ja rysuję część ludzika na szubienicy.
rules-miss-several-parts = Gdy się pomylisz, tracisz życie, a ja rysuję jedną lub kilka części ludzika na szubienicy.
rules-miss-maybe-a-part = Gdy się pomylisz, tracisz życie, a ja czasem rysuję część ludzika na szubienicy.
rules-miss-flower = Gdy się pomylisz, tracisz życie, a kwiatek po kolei gubi płatki.
rules-repeat = Za powtórzoną literę nic nie tracisz, a wielkość liter nie ma znaczenia.
rules-spellings = Jeśli nie masz jakiegoś klawisza, wpisz { $spellings }.
rules-win = Wypełnij wszystkie luki, a wygrasz.
rules-lose = { $lives ->
    [one] Po { $lives } błędzie przegrywasz.
   *[other] Po { $lives } błędach przegrywasz.
}
rules-commands =
    hangman new            zacznij grę
    hangman guess { $letter }        zgadnij literę
    hangman solve SŁOWO    zgadnij całe słowo
    hangman hint           poproś o radę, którą literę wybrać
    hangman show           zobacz planszę
    hangman give-up        poddaj się i zobacz słowo
    hangman play           graj w trybie interaktywnym

## The prompt of `play`

title = W I S I E L E C
title-gentle = Zgadnij słowo!
verb-give-up = poddaję się
    .also = poddaj się, poddać się, poddaję, poddaj, rezygnuję
verb-help = pomoc
    .also = pomocy, pomóż
verb-hint = rada
    .also = podpowiedź, wskazówka, poradź
verb-quit = koniec
    .also = wyjdź, wyjście, zakończ, kończę
verb-rules = zasady
    .also = reguły, zasady gry
verb-show = pokaż
    .also = pokaż planszę, wyświetl
verb-solve = rozwiąż
    .also = rozwiązanie, odpowiedź
moves = Wpisz literę, ? ({ verb-hint }), solve SŁOWO, give-up ({ verb-give-up }) lub quit ({ verb-quit }).
help =
    Wpisz literę albo całe słowo, jeśli już je znasz.
    Poza tym: ? ({ verb-hint }), solve ({ verb-solve }) SŁOWO, show ({ verb-show }),
    rules ({ verb-rules }), help ({ verb-help }), give-up ({ verb-give-up }), quit ({ verb-quit }).
ask-guess = Twój ruch:
ask-secret = Słowo do odgadnięcia (nie będzie go widać):
ask-clue = Podpowiedź (Enter, aby pominąć):
ask-enter = Naciśnij Enter, aby grać.
ask-end-line = Ten znak nie jest w UTF-8. Naciśnij Enter.
ask-go-on = Masz niedokończoną grę. Gramy dalej?
previous-lesson = Masz nową listę, ale w ostatniej grze jest słowo z listy { $list }.
at-stake = Jeśli zaczniesz nową grę, słowo dnia będzie się liczyć jako przegrana.
at-stake-day = Jeśli zaczniesz nową grę, słowo z dnia { $day } przepadnie.
at-stake-streak = To przerwie twoją serię: { days-in-a-row }.
ask-rules = Wyjaśnić ci zasady?
ask-solve = Czy twoja odpowiedź to { $word }?
ask-give-up = Poddajesz się i chcesz zobaczyć słowo?
ask-again = Gramy jeszcze raz?
ask-daily = Gramy w słowo dnia?
choice-yes = [T/n]
choice-no = [t/N]
answers-yes = t, tak
answers-no = n, nie
answer-again = Odpowiedz t (tak) albo n (nie).
sorry = Ojej, { $cause }.
used-up = To były już wszystkie słowa z tej listy. Następna gra zacznie ją od nowa.
practice-done = Nie ma już słów do powtórki. Brawo!
practice-waiting = { $count ->
    [few] { $count } słowa z tej listy czekają na powtórkę.
    [one] { $count } słowo z tej listy czeka na powtórkę.
   *[other] { $count } słów z tej listy czeka na powtórkę.
} Przećwicz je poleceniem `{ $command }`.
summary = Wygrane gry: { $won } z { $games }.
summary-missed = Do powtórki:
goodbye = Dziękuję za grę. Do zobaczenia!
goodbye-play = Gra jest zapisana. Wrócisz do niej poleceniem `{ $hangman } play`. Do zobaczenia!
goodbye-same = Gra jest zapisana. Wrócisz do niej tym samym poleceniem. Do zobaczenia!
goodbye-resume = Gra jest zapisana. Aby wrócić, powtórz to polecenie z --resume. Do zobaczenia!

## stats, history and share

no-games = Nie masz jeszcze żadnej ukończonej gry. Zacznij poleceniem `{ $hangman } new`.
stats-played = Rozegrane
stats-won = Wygrane
stats-lost = Przegrane
stats-rate = Skuteczność
stats-streak = Obecna seria
stats-best-streak = Najlepsza seria
stats-mean = Średnia liczba błędów
stats-daily-played = Rozegrane słowa dnia
stats-daily-won = Odgadnięte słowa dnia
stats-daily-streak = Dni z rzędu
stats-best-daily-streak = Najwięcej dni z rzędu
stats-spoken = { $label }: { $value }.
stats-percent = { $percent }%
stats-decimal = { $whole },{ $tenths }
stats-chart = Wygrane według liczby błędów:
stats-wins = { $misses ->
    [0] Wygrane bez błędu: { $wins }.
    [one] Wygrane z { $misses } błędem: { $wins }.
   *[other] Wygrane z { $misses } błędami: { $wins }.
}
progress = Postępy na liście { $list }: { $won } z { $total }
progress-won = Odgadnięte
progress-missed = Do powtórki
progress-unplayed = Jeszcze nierozegrane
class-list = Liczba słów na liście { $list }: { $total }
class-player = Gracz
class-wrong = Błędy
class-hints = Rady
class-date = Ostatnia gra
class-no-date = brak
class-missed = Słowa, których nie odgadło najwięcej graczy:
class-more-missed = { $count ->
    [one] I jeszcze { $count } słowo.
    [few] I jeszcze { $count } słowa.
   *[other] I jeszcze { $count } słów.
}
class-none-missed = Brak nieodgadniętych słów.
history-won = wygrana
history-lost = przegrana
share-headline = { $title }: { $result } ({ $terms })
share-name = Wisielec
share-name-gentle = Zgadnij słowo
share-won = { $misses ->
    [0] wygrana bez błędu
    [one] wygrana z { $misses } błędem
   *[other] wygrana z { $misses } błędami
}
share-lost = { $misses ->
    [0] przegrana bez błędu
    [one] przegrana z { $misses } błędem
   *[other] przegrana z { $misses } błędami
}
share-gave-up = { $misses ->
    [0] rezygnacja bez błędu
    [one] rezygnacja po { $misses } błędzie
   *[other] rezygnacja po { $misses } błędach
}
share-lives = { $lives ->
    [one] { $lives } życie
    [few] { $lives } życia
    [many] { $lives } żyć
   *[other] { $lives } życia
}
share-hit = trafienie
share-miss = pudło
share-try = Spróbuj odgadnąć to samo słowo: { $command }
share-daily = Odgadnij słowo dnia: { $command }
share-challenge = Zgadniesz moje słowo?

## Errors

error = błąd:
cause-no-game = w pliku { $path } nie ma jeszcze żadnej gry
step-no-game = Zacznij poleceniem `{ $hangman } new`.
cause-no-save = plik zapisu { $path } nie istnieje
step-no-save = Sprawdź nazwę i folder.
cause-nothing-to-share = nie masz jeszcze żadnej ukończonej gry
step-nothing-to-share = Rozegraj jedną do końca albo udostępnij własne słowo opcją --word.
cause-no-daily-game = w historii nie ma żadnego słowa dnia
step-no-daily-game = Dzisiejsze rozegrasz poleceniem `{ $hangman } new --daily`.
cause-nothing-missed = na tej liście nie ma słów do powtórki
step-nothing-missed = Aby losować z całej listy, pomiń opcję --missed.
cause-missed-other-lists = słowa do powtórki są tylko na innych listach
step-missed-other-lists = Wybierz jedną z nich opcją --list.
cause-missed-other-lengths = na tej liście nie ma słów do powtórki o podanej długości
step-missed-other-lengths = Zmień --min-length lub --max-length.
cause-day-won = słowo z dnia { $day } masz już za sobą: to była wygrana { $misses ->
    [0] bez błędu
    [one] z { $misses } błędem
   *[other] z { $misses } błędami
}
cause-day-lost = słowo z dnia { $day } masz już za sobą: to była przegrana { $misses ->
    [0] bez błędu
    [one] z { $misses } błędem
   *[other] z { $misses } błędami
}
step-day-played = Wróć jutro albo wylosuj inne słowo poleceniem `{ $hangman } new`.
cause-daily-unfinished = gra ze słowem z dnia { $day } jeszcze trwa, a rozpoczęcie nowej oznaczałoby przegraną
step-daily-unfinished = Dokończ ją albo poddaj się poleceniem `{ $hangman } give-up`.
cause-game-over = ta gra już się skończyła
step-game-over = Zobacz ją poleceniem `{ $hangman } show` albo zacznij nową: `{ $hangman } new`.
cause-wrong-length = { $expected ->
    [one] słowo ma { $expected } literę, a nie { $given }
    [few] słowo ma { $expected } litery, a nie { $given }
    [many] słowo ma { $expected } liter, a nie { $given }
   *[other] słowo ma { $expected } litery, a nie { $given }
}
cause-does-not-fit = { $word } nie pasuje do sprawdzonych już liter
step-word-refused = Nie tracisz za to życia. Podaj jedną literę albo pasujące słowo.
cause-no-letter = nie podano żadnej litery
cause-digit = cyfra to nie litera, a cyfry są zawsze odkryte
cause-symbol = znak „{ $symbol }” nie jest literą
step-one-letter = Podaj jedną literę, na przykład `{ $hangman } guess { $letter }`.
cause-outside-alphabet = litery { $letter } nie ma w alfabecie tej gry
step-outside-alphabet = Nie tracisz za to życia. Sprawdź układ klawiatury.
cause-several-letters = to więcej niż jedna litera
cause-no-letter-shown = to więcej niż jedna litera, a żadna litera nie jest jeszcze odkryta
step-solve = Aby podać całe słowo, wpisz `{ $hangman } solve { $word }`.
cause-several-lines = wklejono kilka wierszy naraz, więc żaden się nie liczy
cause-unconfirmed-give-up = to można wziąć za odpowiedź, więc jeśli chcesz się poddać, wpisz give-up
cause-not-utf8 = ten tekst nie jest w UTF-8
step-not-utf8 = Ten ruch się nie liczy. Ustaw w terminalu lub skrypcie kodowanie UTF-8.
cause-attempt-no-letter = to nie może być szukane słowo: nie ma w nim liter
cause-attempt-too-long = to nie może być szukane słowo: ma ponad { $limit } znaków
step-attempt = Podaj całe słowo, na przykład `{ $hangman } solve SŁOWO`.

## The themes of the built-in lists

theme-animals = zwierzęta
theme-body = ciało
theme-clothing = ubrania
theme-computing = komputery
theme-food = jedzenie
theme-home = w domu
theme-jobs = zawody
theme-music = muzyka
theme-nature = przyroda
theme-places = miejsca
theme-science = nauka
theme-sports = sport
theme-transport = transport
theme-a-hard-word = trudne słowo
theme-actions = czynności
theme-colors = kolory
theme-free-time = czas wolny
theme-greetings = zwroty grzecznościowe
theme-numbers = liczby
theme-people = ludzie
theme-qualities = cechy
theme-school = w szkole
theme-time = czas
