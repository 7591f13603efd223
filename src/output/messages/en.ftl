### The English messages of the host, which is the voice that answers the player.
###
### Notes for translators:
### - Every translation must have the same messages as this file, with the same variables.
### - Do not translate commands or options. Start a suggested command with $hangman, which is
###   "hangman" followed by --state if the player chose another save.
### - A line that is shown above or below the board should fit in 80 columns.
### - In a translation, $language is the language's name for itself, such as "Deutsch". The name
###   is not inflected, so use it as a label rather than as part of the sentence's grammar.

## Starting a game

abandoned-lost = The abandoned game counts as lost.
# No guess was made in the previous game, so it does not count in the statistics or history.
abandoned-unplayed = The abandoned game does not count.
# $day is the date of the daily word, such as 2026-12-25.
dealt-daily = Word of the day, { $day }.
# How far the player is through the list.
dealt-progress = Word { $number } of { $total }.
# The length of the secret. The next four messages include this one.
dealt-length = { $count ->
    [one] { $count } letter
   *[other] { $count } letters
}
# "Word" means a single word. "Phrase" means several words, such as ICE CREAM, which need not form a
# sentence.
dealt-word = I'm thinking of a word of { dealt-length }.
dealt-phrase = I'm thinking of a phrase of { dealt-length }.
# In an evil game, the host may swap the secret for another of the same length.
dealt-word-evil = I'm thinking of a word of { dealt-length }, but I may change it.
dealt-phrase-evil = I'm thinking of a phrase of { dealt-length }, but I may change it.
# Added in the plain style. $lengths is a list such as "3, 5".
dealt-words = Letters in each word: { $lengths }.
# Shown only when the host does not speak English. A translation should suggest its own language
# code, as in "--language de".
dealt-english = The word is English. For another language, add --language.
# Shown instead of dealt-english if the player chose --language english. The suggested list gives
# each word's meaning in the host's language.
dealt-all = For everyday words with their meanings, add --list english
resumed = Welcome back. Type a letter, or help.
daily-waits = Today's word waits until this game has ended.
# The game in progress is the daily game of an earlier date.
daily-waits-for-day = Today's word waits until you finish the word of { $day }.
daily-waits-for-streak = { daily-waits-for-day } Winning it keeps your streak.
daily-over = You have played today's word. See also `{ $hangman } share`.
# The player asked for today's word of one list, but has already started that of another.
daily-other-list = Today's game came from another list.

## The result of a move

repeat = You already tried { $guess }, so that costs nothing.
hit-word = Yes, that's it!
hit-letter = { $count ->
    [1] Yes: one { $letter }.
    [2] Yes: two { $letter }'s.
    [3] Yes: three { $letter }'s.
    [4] Yes: four { $letter }'s.
    [5] Yes: five { $letter }'s.
    [6] Yes: six { $letter }'s.
    [7] Yes: seven { $letter }'s.
    [8] Yes: eight { $letter }'s.
    [9] Yes: nine { $letter }'s.
   *[other] Yes: { $count } { $letter }'s.
}
hit-places = { $count ->
    [1] It is in position { $places }.
   *[other] They are in positions { $places }.
}
miss-letter = Sorry, no { $letter }.
miss-word = Sorry, it isn't { $word }.
gave-up = You gave up. Better luck next time!

## Hints, and changes made from another terminal

hint-letter = { $count ->
    [one] Try { $letter }: { $count } word still fits.
   *[other] Try { $letter }: { $count } words still fit.
}
# The suggested letter comes from how words are spelled. It is not simply the most common letter.
hint-unlisted = No listed word fits. Going by the letters on the board, try { $letter }.
hint-none = No listed word fits, and you have tried every available letter.
dealt-elsewhere = Another terminal dealt a new word, so that move was not played.
ended-elsewhere = Another terminal finished this game.

## How the picture changes after a miss

part-head = First comes the head.
part-body = Now for the body.
part-right-arm = Up goes the right arm.
part-left-arm = There's the left arm.
part-right-leg = Down comes the right leg.
part-left-leg = That makes the left leg.
part-left-hand = On goes the left hand.
part-right-hand = Here's the right hand.
part-right-foot = Next is the right foot.
part-left-foot = Last comes the left foot.
petal-falls = A petal falls.

## The board

letters = Available letters:
letters-in = Available letters in { $language }:
other-letters-word = This word also has letters that are not listed here.
other-letters-phrase = This phrase also has letters that are not listed here.
clue = Clue: { $clue }
wrong = Wrong: { $guesses }
wrong-none = Wrong: none
lives = Lives: { $left } of { $lives }

## Below the board

you-won = You won!
you-lost = You lost.
was-word = The word was { $word }.
was-phrase = The phrase was { $word }.
was-word-in = The word in { $language } was { $word }.
was-phrase-in = The phrase in { $language } was { $word }.
# A dictionary entry, such as "der Hund: dog".
definition = { $word }: { $meaning }
# The daily streak: the number of consecutive days on which the player won the daily word. This
# also appears alone, in `share`.
days-in-a-row = { $days ->
    [one] { $days } day in a row
   *[other] { $days } days in a row
}
streak = Your streak: { days-in-a-row }.
# $wins is at least 2.
wins-in-a-row = That makes { $wins } wins in a row!
# Use the same word as in `verb-hint`. This also appears alone, in `history` and `share`. If
# `hints-used` needs another grammatical case, add that form as an attribute, as pl.ftl does.
hint-count = { $hints ->
    [one] { $hints } hint
   *[other] { $hints } hints
}
hints-used = You used { hint-count }.
guesses-none = You made no guess.
# Shown after the game has ended. $count is the number of guesses made, not the number left.
guesses = { $count ->
    [one] You made { $count } guess: { $guesses }.
   *[other] You made { $count } guesses: { $guesses }.
}
next-game = Start another game with `{ $hangman } new`.
# Shown if today's word would continue the daily streak. $subcommand is new or play.
next-daily = Keep your streak with `{ $hangman } { $subcommand } --daily`.
first-guess = Guess a letter, as in `{ $hangman } guess { $letter }`.
starts-over = You have had every word of this list, so it starts over.

## The plain board, for screen readers

reads-word = The word reads: { $places }.
reads-phrase = The phrase reads: { $places }.
plain-wrong = Wrong guesses: { $guesses }.
plain-lives = { $lives ->
    [one] You have { $left } of { $lives } life left.
   *[other] You have { $left } of { $lives } lives left.
}
plain-no-letters = none
symbol-blank = blank
# Several blanks in a row. $count is at least 2.
symbol-blanks = { $count } blanks
symbol-space = space
symbol-apostrophe = apostrophe
symbol-hyphen = hyphen
symbol-dot = dot
symbol-ellipsis = ellipsis
symbol-comma = comma
symbol-colon = colon
symbol-semicolon = semicolon
symbol-exclamation = exclamation mark
symbol-question = question mark
symbol-opening-exclamation = opening exclamation mark
symbol-opening-question = opening question mark
symbol-middle-dot = middle dot
symbol-quote = quotation mark
symbol-ampersand = ampersand
symbol-slash = slash

## The rules

rules-start = I think of a word, and you guess it a letter at a time.
rules-blanks = The board shows a blank ({ $blank }) for each hidden letter, and the available letters are those you have not tried.
rules-blanks-plain = The board shows a blank for each hidden letter, and the available letters are those you have not tried.
rules-hit = A right guess fills in that letter wherever it appears.
rules-miss = A wrong guess costs a life.
rules-miss-one-part = A wrong guess costs a life and draws a part of the figure on the gallows.
rules-miss-several-parts = A wrong guess costs a life and draws one or more parts of the figure on the gallows.
rules-miss-maybe-a-part = A wrong guess costs a life and may draw a part of the figure on the gallows.
rules-miss-flower = A wrong guess costs a life, and the flower loses its petals as your lives run out.
# "Case" means upper case or lower case.
rules-repeat = A repeated guess is free, and capital letters make no difference.
# $spellings is a list such as "ae=Ä, oe=Ö".
rules-spellings = If a key is missing, you can type { $spellings }.
rules-win = Fill every blank and you win.
rules-lose = { $lives ->
    [one] Make { $lives } wrong guess and you lose.
   *[other] Make { $lives } wrong guesses and you lose.
}
# `hangman play` is the interactive mode, in which the host asks for each move at a prompt.
rules-commands =
    hangman new           start a game
    hangman guess { $letter }       guess a letter
    hangman solve WORD    try the whole word
    hangman hint          ask for a good letter
    hangman show          see the board
    hangman give-up       end the game and see the word
    hangman play          play at a prompt instead

## The prompt of `play`

title = H A N G M A N
title-gentle = Guess the word!
# The verb-* messages are commands that a player can type at the prompt instead of the English ones.
# Each appears in the `moves` or `help` message. "Hint" suggests a letter, and "help" lists these
# commands. The translation of "solve" must be a single word.
#
# To accept more words for a command, list them with commas in an attribute named `.also`, as es.ftl
# does. These words are not shown. A command word can be played as the secret only after "solve", so
# add only words that players would really try.
verb-give-up = give-up
verb-help = help
verb-hint = hint
verb-quit = quit
verb-rules = rules
verb-show = show
verb-solve = solve
# Keep the English commands in this message, because they match those of the command line.
moves = Type a letter, ? for a { verb-hint }, solve WORD, { verb-give-up } or { verb-quit }.
help =
    Type a letter to guess it, or the whole word to solve.
    Other moves: { verb-hint } (or ?), { verb-solve } WORD, { verb-show }, { verb-rules }, { verb-help }, { verb-give-up } and { verb-quit }.
ask-guess = Your guess:
ask-secret = Secret word (it will not show):
ask-clue = Clue (Enter for none):
ask-enter = Press Enter to play.
# Shown in the middle of a line. Whatever is typed before Enter is discarded.
ask-end-line = That key is not UTF-8. Press Enter.
ask-go-on = You have an unfinished game. Go on with it?
# Comes before `ask-go-on`. $list is the name of a built-in list or of a file.
previous-lesson = You have a new list, but your last game is from { $list }.
# Shown before ask-go-on, when starting another game would end today's unfinished daily game.
at-stake = Another game would count today's word as lost.
# The same warning, for a daily game that is not today's.
at-stake-day = Another game would abandon the daily word of { $day }.
at-stake-streak = That would end your streak: { days-in-a-row }.
ask-rules = Would you like the rules?
ask-solve = Solve with { $word }?
ask-give-up = Give up and see the word?
ask-again = Play again?
ask-daily = Play today's word?
# Shown after a yes-or-no question. The capital letter is the answer that Enter chooses.
choice-yes = [Y/n]
choice-no = [y/N]
# The accepted answers, separated by commas. Case and accents are ignored. The English answers y,
# yes, n and no work in every language.
answers-yes = y, yes
answers-no = n, no
answer-again = Please answer y or n.
# $cause is one of the cause-* messages in the Errors section below.
sorry = Sorry, { $cause }.
used-up = You have played every word of this list. The next game starts it over.
practice-done = No missed word is left to practise. Well done!
# Counts the words that were lost and have not been won since.
practice-waiting = { $count ->
    [one] { $count } missed word of this list is waiting. Practise it with `{ $command }`.
   *[other] { $count } missed words of this list are waiting. Practise them with `{ $command }`.
}
summary = You won { $won } of { $games } games.
summary-missed = You missed:
goodbye = Thanks for playing. Goodbye!
goodbye-play = Your game is saved. Continue it with `{ $hangman } play`. Goodbye!
goodbye-same = Your game is saved. Run the same command to continue it. Goodbye!
goodbye-resume = Your game is saved. Run the same command with --resume to continue. Goodbye!

## The `stats`, `history` and `share` commands

no-games = You have not finished a game yet. Start one with `{ $hangman } new`.
stats-played = Played
stats-won = Won
stats-lost = Lost
stats-rate = Win rate
stats-streak = Current streak
stats-best-streak = Best streak
stats-mean = Mean wrong guesses
stats-daily-played = Daily words played
stats-daily-won = Daily words won
stats-daily-streak = Daily streak
stats-best-daily-streak = Best daily streak
stats-spoken = { $label }: { $value }.
stats-percent = { $percent }%
stats-decimal = { $whole }.{ $tenths }
stats-chart = Wins by wrong guesses:
stats-wins = { $wins ->
    [one] { $wins } win with { $misses } wrong.
   *[other] { $wins } wins with { $misses } wrong.
}
# The heading above a bar. $won is the number of words of the list that the player has won.
progress = Your progress in { $list }: { $won } of { $total }
# The next three messages are labels for a number of words.
progress-won = Won
progress-missed = To practise
progress-unplayed = Not played yet
# The class view, which has a row for each player. $total is the number of words in the list.
class-list = Words in { $list }: { $total }
class-player = Player
# The label for the number of wrong guesses.
class-wrong = Wrong guesses
# Use the same word as in `hint-count`.
class-hints = Hints
class-date = Last game
# Shown under class-date for a player who has finished no game.
class-no-date = none
# Each word follows with its number of players.
class-missed = The words that the most players have lost:
class-more-missed = { $count ->
    [one] And { $count } more word.
   *[other] And { $count } more words.
}
class-none-missed = No player has lost a word.
history-won = won
history-lost = lost
# For example: "Hangman 2026-12-25: won with 1 wrong guess (6 lives, Spanish)".
share-headline = { $title }: { $result } ({ $terms })
share-name = Hangman
share-name-gentle = Guess the word
share-won = { $misses ->
    [one] won with { $misses } wrong guess
   *[other] won with { $misses } wrong guesses
}
share-lost = { $misses ->
    [one] lost with { $misses } wrong guess
   *[other] lost with { $misses } wrong guesses
}
share-gave-up = { $misses ->
    [one] gave up with { $misses } wrong guess
   *[other] gave up with { $misses } wrong guesses
}
share-lives = { $lives ->
    [one] { $lives } life
   *[other] { $lives } lives
}
share-hit = hit
share-miss = miss
share-try = Try the same word: { $command }
share-daily = Play the daily word: { $command }
share-challenge = Can you guess my word?

## Errors
##
## A cause-* message says what went wrong. It starts in lower case and has no full stop.
## The matching step-* message is printed after it and says what to do next.

# The label before a cause-* message.
error = error:
cause-no-game = there is no game yet in { $path }
step-no-game = Start one with `{ $hangman } new`.
cause-no-save = there is no save at { $path }
step-no-save = Check its name and folder.
cause-nothing-to-share = you have not finished a game yet
step-nothing-to-share = Finish one, or share a word of your own with --word.
cause-no-daily-game = the history has no daily game
step-no-daily-game = Play today's with `{ $hangman } new --daily`.
cause-nothing-missed = no word of this list is waiting to be practised
step-nothing-missed = To play any word of the list, leave out --missed.
cause-missed-other-lists = no word of this list is waiting to be practised, but words of other lists are
step-missed-other-lists = Choose their list with --list.
cause-missed-other-lengths = no missed word of this list has the requested length
step-missed-other-lengths = Change --min-length or --max-length.
cause-day-won = you already played the word of { $day }, and you won with { $misses ->
    [one] { $misses } wrong guess
   *[other] { $misses } wrong guesses
}
cause-day-lost = you already played the word of { $day }, and you lost with { $misses ->
    [one] { $misses } wrong guess
   *[other] { $misses } wrong guesses
}
step-day-played = Come back tomorrow, or play another word with `{ $hangman } new`.
cause-daily-unfinished = the daily word of { $day } is unfinished, and a new game would count it as lost
step-daily-unfinished = Finish the word, or run `{ $hangman } give-up`.
cause-game-over = this game is over
step-game-over = See it with `{ $hangman } show`, or start another with `{ $hangman } new`.
cause-wrong-length = { $expected ->
    [one] the word has { $expected } letter, not { $given }
   *[other] the word has { $expected } letters, not { $given }
}
# The word has the right length, but the earlier guesses have ruled it out.
cause-does-not-fit = { $word } does not fit the board
step-word-refused = That did not cost a life. Guess one letter, or a word that fits the board.
cause-no-letter = no letter was given
cause-digit = a digit is not a letter, and digits are never hidden
cause-symbol = the symbol “{ $symbol }” is not a letter
step-one-letter = Guess one letter, as in `{ $hangman } guess { $letter }`.
# The letter belongs to another alphabet, although it may look like a letter of this game.
cause-outside-alphabet = { $letter } is not a letter of this game
step-outside-alphabet = That did not cost a life. Check your keyboard layout.
cause-several-letters = that is more than one letter
cause-no-letter-shown = that is more than one letter, and no letter is showing yet
# $word is what the player gave to `guess`. It could be the secret, but no letter is showing yet.
step-solve = To try it as the whole word, run `{ $hangman } solve { $word }`.
# Shown when the player pastes several lines at the prompt.
cause-several-lines = you pasted several lines, so nothing was played
# Shown when a piped line is a word of verb-give-up. A terminal gets ask-give-up instead.
cause-unconfirmed-give-up = that could be a guess, so send give-up if you want to give up
cause-not-utf8 = that text is not UTF-8
step-not-utf8 = Nothing was played. Set your terminal or script to UTF-8.
cause-attempt-no-letter = that cannot be the word: it has no letter
cause-attempt-too-long = that cannot be the word: it is over the limit of { $limit } characters
step-attempt = Try a whole word, as in `{ $hangman } solve WORD`.

## The themes of the built-in lists
##
## A theme is shown as a clue, so its name must not match or resemble a word in that theme.

theme-animals = animals
theme-body = body
theme-clothing = clothing
theme-computing = computing
theme-food = food
theme-home = home
theme-jobs = jobs
theme-music = music
theme-nature = nature
theme-places = places
theme-science = science
theme-sports = sports
theme-transport = transport
theme-a-hard-word = a hard word
theme-actions = actions
theme-colors = colors
theme-free-time = free time
theme-greetings = greetings
theme-numbers = numbers
theme-people = people
theme-qualities = qualities
theme-school = school
theme-time = time
