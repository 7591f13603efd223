### Russian. It keeps to forms that suit a girl and a boy alike.
### Model-written, and not yet checked by a native speaker. en.ftl explains the messages.

## What the host says as a game starts

abandoned-lost = Прошлая игра проиграна.
abandoned-unplayed = Прошлая игра не считается.
dealt-daily = Слово дня, { $day }.
dealt-progress = Слово { $number } из { $total }.
dealt-length = { $count ->
    [one] { $count } буквы
   *[other] { $count } букв
}
dealt-word = Я загадываю слово из { dealt-length }.
dealt-phrase = Я загадываю фразу из { dealt-length }.
dealt-word-evil = Я загадываю слово из { dealt-length }… но могу его поменять.
dealt-phrase-evil = Я загадываю фразу из { dealt-length }… но могу её поменять.
dealt-english = Это английское слово. Чтобы играть по-русски, добавь --language ru
dealt-all = Чтобы получать простые слова с переводом, добавь --list english
resumed = С возвращением! Введи букву или help, если нужна помощь.
daily-waits = Слово дня подождёт, пока не закончится эта игра.
daily-waits-for-day = Сегодняшнее слово подождёт, пока ты не доиграешь слово за { $day }.
daily-waits-for-streak = { daily-waits-for-day } Победа сохранит твою серию.
daily-over = Слово дня уже сыграно. Поделись результатом: `{ $hangman } share`.

## What the host says of a move

repeat = Вариант { $guess } уже был, так что ты ничего не теряешь.
hit-word = Да, именно так!
hit-letter = { $count ->
    [1] Да! Буква { $letter } встречается один раз.
    [few] Да! Буква { $letter } встречается { $count } раза.
   *[other] Да! Буква { $letter } встречается { $count } раз.
}
hit-places = { $count ->
    [1] Она на месте { $places }.
   *[other] Она на местах { $places }.
}
miss-letter = Увы, буквы { $letter } нет.
miss-word = Увы, это не { $word }.
gave-up = Ты сдаёшься. В следующий раз обязательно получится!

## Hints, and news from another terminal

hint-letter = { $count ->
    [one] Попробуй { $letter }: подходит ещё { $count } слово.
    [few] Попробуй { $letter }: подходят ещё { $count } слова.
    [many] Попробуй { $letter }: подходят ещё { $count } слов.
   *[other] Попробуй { $letter }: подходят ещё { $count } слова.
}
hint-unlisted = Ни одно слово из списка не подходит. Попробуй { $letter }, эта буква вполне вероятна.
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
part-left-hand = Появляется левая ладошка.
part-right-hand = Вот правая ладошка.
part-right-foot = Дальше правая ступня.
part-left-foot = И наконец левая ступня.
petal-falls = Падает лепесток.

## The board

letters = Свободные буквы:
letters-in = Свободные буквы ({ $language }):
other-letters-word = В этом слове есть и буквы, которых здесь нет.
other-letters-phrase = В этой фразе есть и буквы, которых здесь нет.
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
hint-count = { $hints ->
    [one] { $hints } совет
    [few] { $hints } совета
   *[other] { $hints } советов
}
hints-used = Помощь: { hint-count }.
guesses-none = Попыток не было.
guesses = Сделано попыток: { $count } ({ $guesses }).
next-game = Начни новую игру командой `{ $hangman } new`.
first-guess = Назови букву, например так: `{ $hangman } guess { $letter }`.
starts-over = Все слова из этого списка уже были, поэтому он начинается заново.

## The plain board

reads-word = Слово выглядит так: { $places }.
reads-phrase = Фраза выглядит так: { $places }.
plain-wrong = Ошибки: { $guesses }.
plain-lives = Осталось жизней: { $left } из { $lives }.
plain-no-letters = нет
symbol-blank = пропуск
symbol-space = пробел
symbol-apostrophe = апостроф
symbol-hyphen = дефис
symbol-dot = точка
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

## The rules

rules-start = Я загадываю слово, а ты отгадываешь его по буквам.
rules-blanks = На месте каждой спрятанной буквы стоит пропуск ({ $blank }), а свободные буквы — это те, что ещё не названы.
rules-blanks-plain = На месте каждой спрятанной буквы стоит пропуск, а свободные буквы — это те, что ещё не названы.
rules-hit = Угаданная буква открывается везде, где она есть.
rules-miss = За ошибку ты теряешь жизнь.
rules-miss-one-part = За ошибку ты теряешь жизнь, а я рисую часть человечка на виселице.
rules-miss-several-parts = За ошибку ты теряешь жизнь, а я рисую одну или несколько частей человечка на виселице.
rules-miss-maybe-a-part = За ошибку ты теряешь жизнь, а я иногда рисую часть человечка на виселице.
rules-miss-flower = За ошибку ты теряешь жизнь, а цветок один за другим роняет лепестки.
rules-repeat = Повтор ничего не стоит, а большие и маленькие буквы не различаются.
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
    hangman hint           попросить хорошую букву
    hangman show           посмотреть на игру
    hangman give-up        сдаться и увидеть слово
    hangman play           играть в режиме диалога

## The prompt of `play`

title = В И С Е Л И Ц А
title-gentle = Угадай слово!
verb-give-up = сдаться
verb-help = помощь
verb-hint = совет
verb-quit = выйти
verb-rules = правила
verb-show = показать
verb-solve = ответить
moves = Введи букву, ? ({ verb-hint }), solve СЛОВО, give-up ({ verb-give-up }) или quit ({ verb-quit }).
help =
    Введи букву или слово целиком, если ты его знаешь.
    Ещё можно: ? ({ verb-hint }), solve ({ verb-solve }) СЛОВО, show ({ verb-show }),
    rules ({ verb-rules }), help ({ verb-help }), give-up ({ verb-give-up }), quit ({ verb-quit }).
ask-guess = Твоя буква:
ask-secret = Тайное слово (его не будет видно):
ask-clue = Подсказка (Enter, если без неё):
ask-enter = Нажми Enter, и начнём.
ask-end-line = Этот символ не в UTF-8. Нажми Enter.
ask-go-on = У тебя есть начатая игра. Продолжим?
previous-lesson = У тебя новый список, но последняя игра взята из списка { $list }.
at-stake = Если начать новую игру, слово дня будет проиграно.
at-stake-day = Если начать новую игру, слово дня за { $day } останется неразгаданным.
at-stake-streak = Твоя серия прервётся: { days-in-a-row }.
ask-rules = Рассказать правила?
ask-solve = Твой ответ — { $word }?
ask-give-up = Сдаться и увидеть слово?
ask-again = Сыграем ещё?
ask-daily = Сыграем в слово дня?
choice-yes = [Д/н]
choice-no = [д/Н]
answers-yes = д, да
answers-no = н, нет
answer-again = Ответь, пожалуйста, д (да) или н (нет).
sorry = Ой, { $cause }.
used-up = Список пройден до конца; со следующей игрой он начнётся заново.
practice-done = Слов для повторения больше нет. Молодец!
practice-waiting = Слов из этого списка для повторения: { $count }. Повтори их командой `{ $command }`.
summary = Выиграно игр: { $won } из { $games }.
summary-missed = Стоит повторить:
goodbye = Спасибо за игру. До встречи!
goodbye-play = Игра сохранена; продолжить можно командой `{ $hangman } play`. До встречи!
goodbye-same = Игра сохранена; продолжить можно той же командой. До встречи!
goodbye-resume = Игра сохранена; продолжить можно той же командой с --resume. До встречи!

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
stats-daily-won = Угадано слов дня
stats-daily-streak = Дней подряд
stats-best-daily-streak = Рекорд дней подряд
stats-spoken = { $label }: { $value }.
stats-percent = { $percent } %
stats-decimal = { $whole },{ $tenths }
stats-chart = Победы по числу ошибок:
stats-wins = Ошибок: { $misses }; побед: { $wins }.
progress = Твои успехи в списке { $list }: { $won } из { $total }
progress-won = Разгадано
progress-missed = Повторить
progress-unplayed = Осталось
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
share-lives = { $lives ->
    [one] { $lives } жизнь
    [few] { $lives } жизни
    [many] { $lives } жизней
   *[other] { $lives } жизни
}
share-hit = верно
share-miss = мимо
share-try = Попробуй то же слово: { $command }
share-challenge = Угадаешь моё слово?

## Errors

error = ошибка
cause-no-game = в { $path } пока нет игры
step-no-game = Начни её командой `{ $hangman } new`.
cause-no-save = сохранения { $path } не существует
step-no-save = Проверь имя и папку.
cause-nothing-to-share = законченных игр пока нет
step-nothing-to-share = Доиграй одну или загадай своё слово с помощью --word.
cause-no-daily-game = в истории нет ни одного слова дня
step-no-daily-game = Сыграй в сегодняшнее: `{ $hangman } new --daily`.
cause-nothing-missed = в этом списке нет слов для повторения
step-nothing-missed = Убери --missed, чтобы играть со всеми словами.
cause-missed-other-lists = в этом списке нет слов для повторения, но они есть в других
step-missed-other-lists = Выбери список с помощью --list.
cause-missed-other-lengths = среди слов для повторения нет слов нужной длины
step-missed-other-lengths = Измени --min-length или --max-length.
cause-day-won = слово за { $day } уже сыграно: победа (ошибок: { $misses })
cause-day-lost = слово за { $day } уже сыграно: поражение (ошибок: { $misses })
step-day-played = Приходи завтра или сыграй в другое: `{ $hangman } new`.
cause-daily-unfinished = слово дня за { $day } ещё не разгадано, и новая игра засчитала бы поражение
step-daily-unfinished = Доиграй или сдайся командой `{ $hangman } give-up`.
cause-game-over = эта игра уже закончилась
step-game-over = Посмотри её командой `{ $hangman } show` или начни новую: `{ $hangman } new`.
cause-wrong-length = { $expected ->
    [one] в слове { $expected } буква, а не { $given }
    [few] в слове { $expected } буквы, а не { $given }
    [many] в слове { $expected } букв, а не { $given }
   *[other] в слове { $expected } буквы, а не { $given }
}
cause-does-not-fit = { $word } не сходится с прежними ходами
step-word-refused = Жизнь не потеряна. Назови одну букву или подходящее слово.
cause-no-letter = здесь нет ни одной буквы
cause-digit = цифра — не буква, и цифры никогда не прячутся
cause-symbol = знак «{ $symbol }» — не буква
step-one-letter = Назови одну букву, например `{ $hangman } guess { $letter }`.
cause-outside-alphabet = буквы { $letter } нет в алфавите этой игры
step-outside-alphabet = Жизнь не потеряна. Проверь раскладку клавиатуры.
cause-several-letters = здесь больше одной буквы
step-solve = Чтобы назвать слово целиком, введи `{ $hangman } solve { $word }`.
cause-several-lines = здесь несколько строк, поэтому ход не сделан
cause-unconfirmed-give-up = это может быть ответом; чтобы сдаться, отправь give-up
cause-not-utf8 = этот текст не в UTF-8
step-not-utf8 = Ход не сделан. Переключи терминал или скрипт на UTF-8.
cause-attempt-no-letter = это не может быть словом: в нём нет букв
cause-attempt-too-long = это не может быть словом: в нём больше { $limit } знаков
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
