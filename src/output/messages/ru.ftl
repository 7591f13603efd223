### Russian. It keeps to forms that suit a girl and a boy alike.
### Model-written, and not yet checked by a native speaker. en.ftl explains the messages.

## What the host says as a game starts

abandoned-lost = Прошлая игра засчитана как поражение.
abandoned-unplayed = Прошлая игра не считается.
dealt-daily = Слово дня, { $day }.
dealt-progress = Слово { $number } из { $total }.
dealt-length = { $count ->
    [one] { $count } буквы
   *[other] { $count } букв
}
dealt-word = Загадано слово из { dealt-length }.
dealt-phrase = Загадана фраза из { dealt-length }.
dealt-word-evil = Загадано слово из { dealt-length }… но я могу его поменять.
dealt-phrase-evil = Загадана фраза из { dealt-length }… но я могу её поменять.
dealt-words = Число букв в каждом слове: { $lengths }.
dealt-english = Это английское слово. Чтобы играть по-русски, добавь --language ru
dealt-all = Чтобы отгадывать простые слова с переводом, добавь --list english
resumed = С возвращением! Введи букву или help, если нужна помощь.
daily-waits = Слово дня подождёт, пока не закончится эта игра.
daily-waits-for-day = Сегодняшнее слово подождёт: сначала закончи игру за { $day }.
daily-waits-for-streak = { daily-waits-for-day } Победа сохранит твою серию.
daily-over = Слово дня уже сыграно. Поделись результатом: `{ $hangman } share`.
daily-other-list = Твоё сегодняшнее слово дня взято из другого списка.

## What the host says of a move

repeat = Вариант { $guess } уже был, так что ты ничего не теряешь.
hit-word = Да, именно так!
hit-letter = { $count ->
    [1] Да! Буква { $letter } встречается один раз.
    [few] Да! Буква { $letter } встречается { $count } раза.
   *[other] Да! Буква { $letter } встречается { $count } раз.
}
hit-places = { $count ->
    [1] Её позиция: { $places }.
   *[other] Её позиции: { $places }.
}
miss-letter = Увы, буквы { $letter } нет.
miss-word = Увы, это не { $word }.
gave-up = Ты сдаёшься. В следующий раз обязательно получится!

## Hints, and news from another terminal

hint-letter = { $count ->
    [one] Попробуй букву { $letter }. Осталось { $count } подходящее слово.
    [few] Попробуй букву { $letter }. Осталось { $count } подходящих слова.
   *[other] Попробуй букву { $letter }. Осталось { $count } подходящих слов.
}
hint-unlisted = В списке нет подходящих слов. Судя по открытым буквам, стоит назвать { $letter }.
hint-none = Ни одно слово из списка не подходит, а все буквы уже названы.
dealt-elsewhere = В другом терминале загадано новое слово, поэтому этот ход не считается.
ended-elsewhere = Эта игра закончилась в другом терминале.

## What a miss draws

part-head = Сначала голова.
part-body = Теперь туловище.
part-right-arm = Поднимается правая рука.
part-left-arm = А вот и левая рука.
part-right-leg = Потом правая нога.
part-left-leg = И левая нога.
part-left-hand = Появляется левая ладонь.
part-right-hand = Вот правая ладонь.
part-right-foot = Дальше правая ступня.
part-left-foot = И наконец левая ступня.
petal-falls = Падает лепесток.

## The board

letters = Доступные буквы:
letters-in = Доступные буквы ({ $language }):
other-letters-word = В этом слове есть и буквы не из этого набора.
other-letters-phrase = В этой фразе есть и буквы не из этого набора.
clue = Подсказка: { $clue }
wrong = Ошибки: { $guesses }
wrong-none = Ошибки: нет
lives = Жизни: { $left } из { $lives }

## Below the board

you-won = Победа!
you-lost = На этот раз не вышло.
was-word = Это было слово { $word }.
was-phrase = Это была фраза { $word }.
was-word-in = Это было слово { $word } ({ $language }).
was-phrase-in = Это была фраза { $word } ({ $language }).
definition = { $word }: { $meaning }
days-in-a-row = { $days ->
    [one] { $days } день подряд
    [few] { $days } дня подряд
    [many] { $days } дней подряд
   *[other] { $days } дня подряд
}
streak = Твоя серия: { days-in-a-row }.
wins-in-a-row = { $wins ->
    [one] Уже { $wins } победа подряд!
    [few] Уже { $wins } победы подряд!
   *[other] Уже { $wins } побед подряд!
}
# The plain form stands alone. In `hints-used`, the verb must agree with the number.
hint-count = { $hints ->
    [one] { $hints } совет
    [few] { $hints } совета
   *[other] { $hints } советов
}
    .used = { $hints ->
        [one] Использован { $hints } совет
        [few] Использовано { $hints } совета
       *[other] Использовано { $hints } советов
    }
hints-used = { hint-count.used }.
guesses-none = Попыток не было.
guesses = { $count ->
    [one] Сделана { $count } попытка: { $guesses }.
    [few] Сделано { $count } попытки: { $guesses }.
   *[other] Сделано { $count } попыток: { $guesses }.
}
next-game = Начни новую игру командой `{ $hangman } new`.
next-daily = Продолжи серию командой `{ $hangman } { $subcommand } --daily`.
first-guess = Назови букву, например так: `{ $hangman } guess { $letter }`.
starts-over = Все слова из этого списка уже были, поэтому он начинается заново.

## The plain board

reads-word = Слово выглядит так: { $places }.
reads-phrase = Фраза выглядит так: { $places }.
plain-wrong = Ошибки: { $guesses }.
plain-lives = Осталось жизней: { $left } из { $lives }.
plain-no-letters = нет
symbol-blank = пропуск
symbol-blanks = { $count ->
    [one] { $count } пропуск
    [few] { $count } пропуска
   *[other] { $count } пропусков
}
symbol-space = пробел
symbol-apostrophe = апостроф
symbol-hyphen = дефис
symbol-dot = точка
symbol-ellipsis = многоточие
symbol-comma = запятая
symbol-colon = двоеточие
symbol-semicolon = точка с запятой
symbol-exclamation = восклицательный знак
symbol-question = вопросительный знак
symbol-opening-exclamation = перевёрнутый восклицательный знак
symbol-opening-question = перевёрнутый вопросительный знак
symbol-middle-dot = средняя точка
symbol-quote = кавычка
symbol-ampersand = амперсанд
symbol-slash = косая черта

## The rules

rules-start = Я загадываю слово, а ты отгадываешь его по буквам.
rules-blanks = На месте каждой спрятанной буквы стоит пропуск ({ $blank }), а доступные буквы — это те, что ещё не названы.
rules-blanks-plain = На месте каждой спрятанной буквы стоит пропуск, а доступные буквы — это те, что ещё не названы.
rules-hit = Угаданная буква открывается везде, где она есть.
rules-miss = За ошибку ты теряешь жизнь.
rules-miss-one-part = За ошибку ты теряешь жизнь, а я рисую часть человечка на виселице.
rules-miss-several-parts = За ошибку ты теряешь жизнь, а я рисую одну или несколько частей человечка на виселице.
rules-miss-maybe-a-part = За ошибку ты теряешь жизнь, а я иногда рисую часть человечка на виселице.
rules-miss-flower = За ошибку ты теряешь жизнь, а цветок понемногу роняет лепестки.
rules-repeat = За повтор жизнь не снимается, а большие и маленькие буквы не различаются.
rules-spellings = Если нужной клавиши нет, вводи { $spellings }.
rules-win = Заполнишь все пропуски — выиграешь.
rules-lose = { $lives ->
    [one] Сделаешь { $lives } ошибку — проиграешь.
    [few] Сделаешь { $lives } ошибки — проиграешь.
    [many] Сделаешь { $lives } ошибок — проиграешь.
   *[other] Сделаешь { $lives } ошибки — проиграешь.
}
rules-commands =
    hangman new            начать игру
    hangman guess { $letter }        назвать букву
    hangman solve СЛОВО    назвать слово целиком
    hangman hint           спросить совета, какую букву назвать
    hangman show           показать игровое поле
    hangman give-up        сдаться и увидеть слово
    hangman play           играть в режиме диалога

## The prompt of `play`

title = В И С Е Л И Ц А
title-gentle = Угадай слово!
verb-give-up = сдаться
    .also = сдаюсь, я сдаюсь
verb-help = помощь
    .also = помоги, помогите, справка
verb-hint = совет
    .also = подсказка, подскажи, подсказать, посоветуй
verb-quit = выйти
    .also = выход, выхожу, закончить, стоп
verb-rules = правила
    .also = правила игры
verb-show = показать
    .also = покажи
verb-solve = ответить
    .also = ответ, отгадать, решить
moves = Введи букву, ? ({ verb-hint }), solve СЛОВО, give-up ({ verb-give-up }) или quit ({ verb-quit }).
help =
    Введи букву или слово целиком, если ты его знаешь.
    Ещё можно: ? ({ verb-hint }), solve ({ verb-solve }) СЛОВО, show ({ verb-show }),
    rules ({ verb-rules }), help ({ verb-help }), give-up ({ verb-give-up }), quit ({ verb-quit }).
ask-guess = Твой ход:
ask-secret = Загадай слово (его не будет видно):
ask-clue = Подсказка (Enter — пропустить):
ask-enter = Нажми Enter, и начнём.
ask-end-line = Этот символ не в UTF-8. Нажми Enter.
ask-go-on = У тебя есть незаконченная игра. Продолжим?
previous-lesson = У тебя новый список, но в прошлой игре слово из списка { $list }.
at-stake = Если начать новую игру, за слово дня будет засчитано поражение.
at-stake-day = Если начать новую игру, слово дня за { $day } останется неотгаданным.
at-stake-streak = Прервётся и твоя серия: { days-in-a-row }.
ask-rules = Рассказать правила?
ask-solve = Твой ответ — { $word }?
ask-give-up = Сдаться и увидеть слово?
ask-again = Сыграем ещё?
ask-daily = Попробуешь отгадать слово дня?
choice-yes = [Д/н]
choice-no = [д/Н]
answers-yes = д, да
answers-no = н, нет
answer-again = Ответь, пожалуйста, д (да) или н (нет).
sorry = Ой, { $cause }.
used-up = Список пройден до конца; со следующей игрой он начнётся заново.
practice-done = Слов для повторения больше нет. Молодец!
practice-waiting = В этом списке нужно повторить { $count ->
    [one] { $count } слово
    [few] { $count } слова
   *[other] { $count } слов
}. Для этого введи `{ $command }`.
summary = Выиграно игр: { $won } из { $games }.
summary-missed = Стоит повторить:
goodbye = Спасибо за игру. До встречи!
goodbye-play = Игра сохранена. Продолжить можно командой `{ $hangman } play`. До встречи!
goodbye-same = Игра сохранена. Продолжить можно той же командой. До встречи!
goodbye-resume = Игра сохранена. Продолжить можно той же командой с --resume. До встречи!

## stats, history and share

no-games = Законченных игр пока нет. Начни игру командой `{ $hangman } new`.
stats-played = Сыграно
stats-won = Выиграно
stats-lost = Проиграно
stats-rate = Доля побед
stats-streak = Текущая серия
stats-best-streak = Лучшая серия
stats-mean = Ошибок в среднем
stats-daily-played = Сыграно слов дня
stats-daily-won = Отгадано слов дня
stats-daily-streak = Дней подряд
stats-best-daily-streak = Рекорд дней подряд
stats-spoken = { $label }: { $value }.
stats-percent = { $percent } %
stats-decimal = { $whole },{ $tenths }
stats-chart = Победы по числу ошибок:
stats-wins = { $misses ->
    [0] Побед без ошибок: { $wins }.
    [one] Побед с { $misses } ошибкой: { $wins }.
   *[other] Побед с { $misses } ошибками: { $wins }.
}
progress = Твой прогресс по списку { $list }: { $won } из { $total }
progress-won = Отгадано
progress-missed = Нужно повторить
progress-unplayed = Ещё не сыграно
class-list = Слов в списке { $list }: { $total }
class-player = Игрок
class-wrong = Ошибки
class-hints = Советы
class-date = Последняя игра
class-no-date = нет
class-missed = Слова, которые чаще всего не отгадывали:
class-more-missed = { $count ->
    [one] И ещё { $count } слово.
    [few] И ещё { $count } слова.
   *[other] И ещё { $count } слов.
}
class-none-missed = Неотгаданных слов нет.
history-won = победа
history-lost = поражение
share-headline = { $title }: { $result } ({ $terms })
share-name = Виселица
share-name-gentle = Угадай слово
share-won = { $misses ->
    [0] победа без ошибок
    [one] победа с { $misses } ошибкой
   *[other] победа с { $misses } ошибками
}
share-lost = { $misses ->
    [0] поражение без ошибок
    [one] поражение с { $misses } ошибкой
   *[other] поражение с { $misses } ошибками
}
share-gave-up = { $misses ->
    [0] сдаюсь без ошибок
    [one] сдаюсь после { $misses } ошибки
   *[other] сдаюсь после { $misses } ошибок
}
share-lives = { $lives ->
    [one] { $lives } жизнь
    [few] { $lives } жизни
    [many] { $lives } жизней
   *[other] { $lives } жизни
}
share-hit = верно
share-miss = мимо
share-try = Отгадай это же слово: { $command }
share-daily = Отгадай слово дня: { $command }
share-challenge = Угадаешь моё слово?

## Errors

error = ошибка:
cause-no-game = в файле { $path } пока нет игры
step-no-game = Начни её командой `{ $hangman } new`.
cause-no-save = файл сохранения { $path } не найден
step-no-save = Проверь имя файла и папку.
cause-nothing-to-share = законченных игр пока нет
step-nothing-to-share = Сыграй до конца или поделись своим словом с помощью --word.
cause-no-daily-game = в истории нет ни одного слова дня
step-no-daily-game = Отгадай сегодняшнее: `{ $hangman } new --daily`.
cause-nothing-missed = в этом списке нет слов для повторения
step-nothing-missed = Убери --missed, чтобы играть со всеми словами.
cause-missed-other-lists = в этом списке нет слов для повторения, но они есть в других
step-missed-other-lists = Выбери нужный список с помощью --list.
cause-missed-other-lengths = в этом списке нет слов такой длины, которые нужно повторить
step-missed-other-lengths = Измени --min-length или --max-length.
cause-day-won = слово дня за { $day } уже сыграно: это была победа { $misses ->
    [0] без ошибок
    [one] с { $misses } ошибкой
   *[other] с { $misses } ошибками
}
cause-day-lost = слово дня за { $day } уже сыграно: это было поражение { $misses ->
    [0] без ошибок
    [one] с { $misses } ошибкой
   *[other] с { $misses } ошибками
}
step-day-played = Приходи завтра или отгадай другое слово: `{ $hangman } new`.
cause-daily-unfinished = слово дня за { $day } ещё не отгадано, и если начать новую игру, будет засчитано поражение
step-daily-unfinished = Доиграй до конца или сдайся командой `{ $hangman } give-up`.
cause-game-over = эта игра уже закончилась
step-game-over = Посмотри её командой `{ $hangman } show` или начни новую: `{ $hangman } new`.
cause-wrong-length = { $expected ->
    [one] в слове { $expected } буква, а не { $given }
    [few] в слове { $expected } буквы, а не { $given }
    [many] в слове { $expected } букв, а не { $given }
   *[other] в слове { $expected } буквы, а не { $given }
}
cause-does-not-fit = вариант { $word } не сходится с уже названными буквами
step-word-refused = Жизнь за это не снимается. Назови одну букву или подходящее слово.
cause-no-letter = здесь нет ни одной буквы
cause-digit = цифра — не буква, а все цифры и так открыты
cause-symbol = знак «{ $symbol }» — не буква
step-one-letter = Назови одну букву, например `{ $hangman } guess { $letter }`.
cause-outside-alphabet = буквы { $letter } нет в алфавите этой игры
step-outside-alphabet = Жизнь за это не снимается. Проверь раскладку клавиатуры.
cause-several-letters = здесь больше одной буквы
cause-no-letter-shown = здесь больше одной буквы, а в слове ещё не открыто ни одной
step-solve = Чтобы назвать слово целиком, введи `{ $hangman } solve { $word }`.
cause-several-lines = вставлено сразу несколько строк, поэтому ход не засчитан
cause-unconfirmed-give-up = это можно принять за ответ, так что если хочешь сдаться, введи give-up
cause-not-utf8 = этот текст не в кодировке UTF-8
step-not-utf8 = Ход не засчитан. Переключи терминал или скрипт на UTF-8.
cause-attempt-no-letter = такой ответ не подходит: в нём нет букв
cause-attempt-too-long = такой ответ не подходит: в нём больше { $limit } символов
step-attempt = Назови слово целиком, например `{ $hangman } solve СЛОВО`.

## The themes of the built-in lists

theme-animals = животные
theme-body = тело
theme-clothing = одежда
theme-computing = компьютеры
theme-food = еда
theme-home = у нас дома
theme-jobs = профессии
theme-music = музыка
theme-nature = природа
theme-places = места
theme-science = наука
theme-sports = спорт
theme-transport = транспорт
theme-a-hard-word = трудное слово
theme-actions = действия
theme-colors = цвета
theme-free-time = досуг
theme-greetings = вежливые слова
theme-numbers = числа
theme-people = люди
theme-qualities = признаки
theme-school = в школе
theme-time = время
