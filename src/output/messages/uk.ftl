### Ukrainian. It keeps to forms that suit a girl and a boy alike.
### Model-written, and not yet checked by a native speaker. en.ftl explains the messages.

## What the host says as a game starts

abandoned-lost = Попередню гру зараховано як поразку.
abandoned-unplayed = Попередня гра не зараховується.
dealt-daily = Слово дня, { $day }.
dealt-progress = Слово { $number } з { $total }.
dealt-length = { $count ->
    [one] { $count } літери
   *[other] { $count } літер
}
dealt-word = Загадано слово з { dealt-length }.
dealt-phrase = Загадано вислів із { dealt-length }.
dealt-word-evil = Загадано слово з { dealt-length }… але я можу його змінити.
dealt-phrase-evil = Загадано вислів із { dealt-length }… але я можу його змінити.
dealt-words = Кількість літер у кожному слові: { $lengths }.
dealt-english = Це англійське слово. Щоб грати українською, додай --language uk
dealt-all = Щоб відгадувати прості слова з перекладом, додай --list english
resumed = З поверненням! Введи літеру або help, якщо потрібна допомога.
daily-waits = Слово дня зачекає, доки скінчиться ця гра.
daily-waits-for-day = Сьогоднішнє слово зачекає: спершу заверши гру за { $day }.
daily-waits-for-streak = { daily-waits-for-day } Перемога збереже твою серію.
daily-over = Слово дня вже зіграно. Поділися результатом: `{ $hangman } share`.
daily-other-list = Твоє сьогоднішнє слово дня взято з іншого списку.

## What the host says of a move

repeat = Варіант { $guess } уже був, тож ти нічого не втрачаєш.
hit-word = Так, саме воно!
hit-letter = { $count ->
    [1] Так! Літера { $letter } трапляється один раз.
    [one] Так! Літера { $letter } трапляється { $count } раз.
    [few] Так! Літера { $letter } трапляється { $count } рази.
   *[other] Так! Літера { $letter } трапляється { $count } разів.
}
hit-places = { $count ->
    [1] Її позиція: { $places }.
   *[other] Її позиції: { $places }.
}
miss-letter = На жаль, літери { $letter } немає.
miss-word = На жаль, це не { $word }.
gave-up = Ти здаєшся. Наступного разу обов'язково вийде!

## Hints, and news from another terminal

hint-letter = { $count ->
    [one] Спробуй літеру { $letter }. Залишилося { $count } можливе слово.
    [few] Спробуй літеру { $letter }. Залишилося { $count } можливі слова.
   *[other] Спробуй літеру { $letter }. Залишилося { $count } можливих слів.
}
hint-unlisted = Жодне слово зі списку не підходить. З огляду на відкриті літери, спробуй { $letter }.
hint-none = Жодне слово зі списку не підходить, а всі літери вже названо.
dealt-elsewhere = В іншому терміналі загадано нове слово, тому цей хід не зараховується.
ended-elsewhere = Ця гра скінчилася в іншому терміналі.

## What a miss draws

part-head = Спочатку голова.
part-body = Тепер тулуб.
part-right-arm = Піднімається права рука.
part-left-arm = А ось і ліва рука.
part-right-leg = Потім права нога.
part-left-leg = І ліва нога.
part-left-hand = З'являється ліва долоня.
part-right-hand = Ось права долоня.
part-right-foot = Далі права стопа.
part-left-foot = І нарешті ліва стопа.
petal-falls = Падає пелюстка.

## The board

letters = Доступні літери:
letters-in = Доступні літери ({ $language }):
other-letters-word = У цьому слові є й літери не з цього набору.
other-letters-phrase = У цьому вислові є й літери не з цього набору.
clue = Підказка: { $clue }
wrong = Помилки: { $guesses }
wrong-none = Помилки: немає
lives = Життя: { $left } з { $lives }

## Below the board

you-won = Перемога!
you-lost = Цього разу не вийшло.
was-word = Це було слово { $word }.
was-phrase = Це був вислів { $word }.
was-word-in = Це було слово { $word } ({ $language }).
was-phrase-in = Це був вислів { $word } ({ $language }).
definition = { $word }: { $meaning }
days-in-a-row = { $days ->
    [one] { $days } день поспіль
    [few] { $days } дні поспіль
    [many] { $days } днів поспіль
   *[other] { $days } дня поспіль
}
streak = Твоя серія: { days-in-a-row }.
wins-in-a-row = { $wins ->
    [one] Уже { $wins } перемога поспіль!
    [few] Уже { $wins } перемоги поспіль!
   *[other] Уже { $wins } перемог поспіль!
}
# The plain form stands alone. `hints-used` needs the accusative.
hint-count = { $hints ->
    [one] { $hints } порада
    [few] { $hints } поради
   *[other] { $hints } порад
}
    .accusative = { $hints ->
        [one] { $hints } пораду
        [few] { $hints } поради
       *[other] { $hints } порад
    }
hints-used = Використано { hint-count.accusative }.
guesses-none = Спроб не було.
guesses = { $count ->
    [one] Зроблено { $count } спробу: { $guesses }.
    [few] Зроблено { $count } спроби: { $guesses }.
   *[other] Зроблено { $count } спроб: { $guesses }.
}
next-game = Почни нову гру командою `{ $hangman } new`.
next-daily = Продовж серію командою `{ $hangman } { $subcommand } --daily`.
first-guess = Назви літеру, наприклад так: `{ $hangman } guess { $letter }`.
starts-over = Усі слова з цього списку вже були, тому він починається спочатку.

## The plain board

reads-word = Слово має такий вигляд: { $places }.
reads-phrase = Вислів має такий вигляд: { $places }.
plain-wrong = Помилки: { $guesses }.
plain-lives = Залишилося життів: { $left } з { $lives }.
plain-no-letters = немає
symbol-blank = пропуск
symbol-blanks = { $count ->
    [one] { $count } пропуск
    [few] { $count } пропуски
   *[other] { $count } пропусків
}
symbol-space = пробіл
symbol-apostrophe = апостроф
symbol-hyphen = дефіс
symbol-dot = крапка
symbol-ellipsis = три крапки
symbol-comma = кома
symbol-colon = двокрапка
symbol-semicolon = крапка з комою
symbol-exclamation = знак оклику
symbol-question = знак питання
symbol-opening-exclamation = перевернутий знак оклику
symbol-opening-question = перевернутий знак питання
symbol-middle-dot = середня крапка
symbol-quote = лапки
symbol-ampersand = амперсанд
symbol-slash = скісна риска

## The rules

rules-start = Я загадую слово, а ти відгадуєш його по одній літері.
rules-blanks = На місці кожної схованої літери стоїть пропуск ({ $blank }), а доступні літери — це ті, яких іще не названо.
rules-blanks-plain = На місці кожної схованої літери стоїть пропуск, а доступні літери — це ті, яких іще не названо.
rules-hit = Вгадана літера відкривається всюди, де вона є.
rules-miss = За помилку ти втрачаєш життя.
rules-miss-one-part = За помилку ти втрачаєш життя, а я малюю частину чоловічка на шибениці.
rules-miss-several-parts = За помилку ти втрачаєш життя, а я малюю одну чи кілька частин чоловічка на шибениці.
rules-miss-maybe-a-part = За помилку ти втрачаєш життя, а я іноді малюю частину чоловічка на шибениці.
rules-miss-flower = За помилку ти втрачаєш життя, а квітка потроху губить пелюстки.
rules-repeat = За повтор життя не знімається, а великі й малі літери не розрізняються.
rules-spellings = Якщо потрібної клавіші немає, вводь { $spellings }.
rules-win = Заповниш усі пропуски — виграєш.
rules-lose = { $lives ->
    [one] Зробиш { $lives } помилку — програєш.
    [few] Зробиш { $lives } помилки — програєш.
    [many] Зробиш { $lives } помилок — програєш.
   *[other] Зробиш { $lives } помилки — програєш.
}
rules-commands =
    hangman new            почати гру
    hangman guess { $letter }        назвати літеру
    hangman solve СЛОВО    назвати все слово
    hangman hint           попросити поради, яку літеру назвати
    hangman show           показати ігрове поле
    hangman give-up        здатися й побачити слово
    hangman play           грати в режимі діалогу

## The prompt of `play`

title = Ш И Б Е Н И Ц Я
title-gentle = Відгадай слово!
verb-give-up = здатися
    .also = здаюся, здаюсь, я здаюся, я здаюсь, здатись
verb-help = допомога
    .also = допоможи, допоможіть, довідка
verb-hint = порада
    .also = підказка, підкажи, підказати, порадь
verb-quit = вийти
    .also = вихід, виходжу, завершити, закінчити, стоп
verb-rules = правила
    .also = правила гри
verb-show = показати
    .also = покажи
verb-solve = відповісти
    .also = відповідь, відгадати
moves = Введи літеру, ? ({ verb-hint }), solve СЛОВО, give-up ({ verb-give-up }) або quit ({ verb-quit }).
help =
    Введи літеру або все слово, якщо ти його знаєш.
    Ще можна: ? ({ verb-hint }), solve ({ verb-solve }) СЛОВО, show ({ verb-show }),
    rules ({ verb-rules }), help ({ verb-help }), give-up ({ verb-give-up }), quit ({ verb-quit }).
ask-guess = Твій хід:
ask-secret = Загадай слово (його не буде видно):
ask-clue = Підказка (Enter — пропустити):
ask-enter = Натисни Enter, і почнемо.
ask-end-line = Цей символ не в UTF-8. Натисни Enter.
ask-go-on = У тебе є незавершена гра. Продовжимо?
previous-lesson = У тебе новий список, але в попередній грі слово зі списку { $list }.
at-stake = Якщо почати нову гру, за слово дня буде зараховано поразку.
at-stake-day = Якщо почати нову гру, слово дня за { $day } залишиться невідгаданим.
at-stake-streak = Перерветься і твоя серія: { days-in-a-row }.
ask-rules = Розповісти правила?
ask-solve = Твоя відповідь — { $word }?
ask-give-up = Здатися й побачити слово?
ask-again = Зіграємо ще?
ask-daily = Спробуєш відгадати слово дня?
choice-yes = [Т/н]
choice-no = [т/Н]
answers-yes = т, так
answers-no = н, ні
answer-again = Введи, будь ласка, т (так) або н (ні).
sorry = Ой, { $cause }.
used-up = Список пройдено до кінця; з наступною грою він почнеться спочатку.
practice-done = Слів для повторення більше немає. Молодець!
practice-waiting = У цьому списку треба повторити { $count ->
    [one] { $count } слово
    [few] { $count } слова
   *[other] { $count } слів
}. Для цього введи `{ $command }`.
summary = Виграно ігор: { $won } з { $games }.
summary-missed = Варто повторити:
goodbye = Дякую за гру. До зустрічі!
goodbye-play = Гру збережено. Продовжити можна командою `{ $hangman } play`. До зустрічі!
goodbye-same = Гру збережено. Продовжити можна тією самою командою. До зустрічі!
goodbye-resume = Гру збережено. Продовжити можна тією самою командою з --resume. До зустрічі!

## stats, history and share

no-games = Завершених ігор поки немає. Почни гру командою `{ $hangman } new`.
stats-played = Зіграно
stats-won = Виграно
stats-lost = Програно
stats-rate = Частка перемог
stats-streak = Поточна серія
stats-best-streak = Найкраща серія
stats-mean = Помилок у середньому
stats-daily-played = Зіграно слів дня
stats-daily-won = Відгадано слів дня
stats-daily-streak = Днів поспіль
stats-best-daily-streak = Рекорд днів поспіль
stats-spoken = { $label }: { $value }.
stats-percent = { $percent }%
stats-decimal = { $whole },{ $tenths }
stats-chart = Перемоги за кількістю помилок:
stats-wins = { $misses ->
    [0] Перемог без помилок: { $wins }.
    [one] Перемог з { $misses } помилкою: { $wins }.
   *[other] Перемог з { $misses } помилками: { $wins }.
}
progress = Твій прогрес у списку { $list }: { $won } з { $total }
progress-won = Відгадано
progress-missed = Треба повторити
progress-unplayed = Ще не зіграно
class-list = Слів у списку { $list }: { $total }
class-player = Гравець
class-wrong = Помилки
class-hints = Поради
class-date = Остання гра
class-no-date = немає
class-missed = Слова, які найчастіше не відгадували:
class-more-missed = { $count ->
    [one] І ще { $count } слово.
    [few] І ще { $count } слова.
   *[other] І ще { $count } слів.
}
class-none-missed = Невідгаданих слів немає.
history-won = перемога
history-lost = поразка
share-headline = { $title }: { $result } ({ $terms })
share-name = Шибениця
share-name-gentle = Відгадай слово
share-won = { $misses ->
    [0] перемога без помилок
    [one] перемога з { $misses } помилкою
   *[other] перемога з { $misses } помилками
}
share-lost = { $misses ->
    [0] поразка без помилок
    [one] поразка з { $misses } помилкою
   *[other] поразка з { $misses } помилками
}
share-gave-up = { $misses ->
    [0] здаюся без помилок
    [one] здаюся після { $misses } помилки
   *[other] здаюся після { $misses } помилок
}
share-lives = { $lives ->
    [many] { $lives } життів
   *[other] { $lives } життя
}
share-hit = влучно
share-miss = мимо
share-try = Відгадай те саме слово: { $command }
share-daily = Відгадай слово дня: { $command }
share-challenge = Відгадаєш моє слово?

## Errors

error = помилка:
cause-no-game = у файлі { $path } поки немає гри
step-no-game = Почни її командою `{ $hangman } new`.
cause-no-save = файл збереження { $path } не знайдено
step-no-save = Перевір назву файлу й теку.
cause-nothing-to-share = завершених ігор поки немає
step-nothing-to-share = Зіграй до кінця або поділися власним словом за допомогою --word.
cause-no-daily-game = в історії немає жодного слова дня
step-no-daily-game = Відгадай сьогоднішнє: `{ $hangman } new --daily`.
cause-nothing-missed = у цьому списку немає слів для повторення
step-nothing-missed = Прибери --missed, щоб грати з усіма словами.
cause-missed-other-lists = у цьому списку немає слів для повторення, але вони є в інших
step-missed-other-lists = Вибери потрібний список за допомогою --list.
cause-missed-other-lengths = у цьому списку немає слів такої довжини, які треба повторити
step-missed-other-lengths = Зміни --min-length або --max-length.
cause-day-won = слово дня за { $day } вже зіграно: це була перемога { $misses ->
    [0] без помилок
    [one] з { $misses } помилкою
   *[other] з { $misses } помилками
}
cause-day-lost = слово дня за { $day } вже зіграно: це була поразка { $misses ->
    [0] без помилок
    [one] з { $misses } помилкою
   *[other] з { $misses } помилками
}
step-day-played = Приходь завтра або відгадай інше слово: `{ $hangman } new`.
cause-daily-unfinished = слово дня за { $day } ще не відгадано, і якщо почати нову гру, буде зараховано поразку
step-daily-unfinished = Дограй до кінця або здайся командою `{ $hangman } give-up`.
cause-game-over = ця гра вже скінчилася
step-game-over = Переглянь її командою `{ $hangman } show` або почни нову: `{ $hangman } new`.
cause-wrong-length = { $expected ->
    [one] у слові { $expected } літера, а не { $given }
    [few] у слові { $expected } літери, а не { $given }
    [many] у слові { $expected } літер, а не { $given }
   *[other] у слові { $expected } літери, а не { $given }
}
cause-does-not-fit = варіант { $word } не узгоджується з уже названими літерами
step-word-refused = Життя за це не знімається. Назви одну літеру або слово, яке підходить.
cause-no-letter = тут немає жодної літери
cause-digit = цифра — не літера, а всі цифри й так відкриті
cause-symbol = знак «{ $symbol }» — не літера
step-one-letter = Назви одну літеру, наприклад `{ $hangman } guess { $letter }`.
cause-outside-alphabet = літери { $letter } немає в абетці цієї гри
step-outside-alphabet = Життя за це не знімається. Перевір розкладку клавіатури.
cause-several-letters = тут більше ніж одна літера
cause-no-letter-shown = тут більше ніж одна літера, а в слові ще не відкрито жодної
step-solve = Щоб назвати все слово, введи `{ $hangman } solve { $word }`.
cause-several-lines = вставлено одразу кілька рядків, тому хід не зараховано
cause-unconfirmed-give-up = це можна сприйняти як відповідь, тож якщо хочеш здатися, введи give-up
cause-not-utf8 = цей текст не в кодуванні UTF-8
step-not-utf8 = Хід не зараховано. Перемкни термінал або скрипт на UTF-8.
cause-attempt-no-letter = така відповідь не підходить: у ній немає літер
cause-attempt-too-long = така відповідь не підходить: у ній понад { $limit } символів
step-attempt = Назви все слово, наприклад `{ $hangman } solve СЛОВО`.

## The themes of the built-in lists

theme-animals = тварини
theme-body = тіло
theme-clothing = одяг
theme-computing = комп'ютери
theme-food = їжа
theme-home = удома
theme-jobs = професії
theme-music = музика
theme-nature = природа
theme-places = місця
theme-science = наука
theme-sports = спорт
theme-transport = транспорт
theme-a-hard-word = складне слово
theme-actions = дії
theme-colors = кольори
theme-free-time = дозвілля
theme-greetings = ввічливі слова
theme-numbers = числа
theme-people = люди
theme-qualities = ознаки
theme-school = у школі
theme-time = час
