
use builtin;
use str;

set edit:completion:arg-completer[hangman] = {|@words|
    fn spaces {|n|
        builtin:repeat $n ' ' | str:join ''
    }
    fn cand {|text desc|
        edit:complex-candidate $text &display=$text' '(spaces (- 14 (wcswidth $text)))$desc
    }
    var command = 'hangman'
    for word $words[1..-1] {
        if (str:has-prefix $word '-') {
            break
        }
        set command = $command';'$word
    }
    var completions = [
        &'hangman'= {
            cand --state 'The file that stores the game and your results'
            cand --format 'Print chosen fields, as in ''{pattern} {lives_left}'''
            cand --locale 'The language of the messages, such as de or pl'
            cand --style 'The style of the board: full (default), classic, plain or flower'
            cand --color 'When to use colour: auto (default), always or never'
            cand --json 'Print one line of JSON instead of text'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
            cand -V 'Print version'
            cand --version 'Print version'
            cand new 'Start a game'
            cand guess 'Guess a letter, or the whole word'
            cand show 'Show the board'
            cand rules 'Explain the game'
            cand play 'Play at a prompt, without typing a command for each guess'
            cand solve 'Guess the whole word, even if it does not fit the board'
            cand give-up 'End the game as lost and show the word'
            cand hint 'Suggest a letter to try'
            cand stats 'Show your wins, losses, streaks and progress'
            cand history 'List your finished games'
            cand share 'Share your last result, with a code for the same word'
            cand lists 'Show the built-in lists, or the words of one list'
            cand set 'Save options for later commands, or show the saved ones'
            cand completions 'Print a tab completion script for a shell'
            cand man 'Print the man page'
            cand help 'Print this message or the help of the given subcommand(s)'
        }
        &'hangman;new'= {
            cand --list 'A built-in list or a word file [default: all]'
            cand --columns 'Which columns of the file have the words and the clues'
            cand --language 'The language of the words, such as german or sv'
            cand --difficulty 'Deal an easy, medium or hard word'
            cand --min-length 'Deal a word of at least N letters'
            cand --max-length 'Deal a word of at most N letters'
            cand --seed 'Deal a repeatable word: the same TEXT and list give the same word'
            cand --word 'Choose the secret, or give - to type it hidden'
            cand --code 'Play a challenge code from `hangman share`'
            cand --lives 'The number of lives, 1 to 26 [default: 10]'
            cand --clue 'Show this text as the clue'
            cand --state 'The file that stores the game and your results'
            cand --format 'Print chosen fields, as in ''{pattern} {lives_left}'''
            cand --locale 'The language of the messages, such as de or pl'
            cand --style 'The style of the board: full (default), classic, plain or flower'
            cand --color 'When to use colour: auto (default), always or never'
            cand --daily 'Play today''s word'
            cand --missed 'Practise the words that you missed in this list'
            cand --no-clue 'Do not show the list''s clue'
            cand --strict-accents 'Guess accented letters separately, so that e does not reveal é'
            cand --evil 'Let the game change the secret to avoid your guesses'
            cand --resume 'Start a game only if there is no unfinished one'
            cand --force 'If the save is damaged, rename it and start a new one'
            cand --json 'Print one line of JSON instead of text'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'hangman;guess'= {
            cand --state 'The file that stores the game and your results'
            cand --format 'Print chosen fields, as in ''{pattern} {lives_left}'''
            cand --locale 'The language of the messages, such as de or pl'
            cand --style 'The style of the board: full (default), classic, plain or flower'
            cand --color 'When to use colour: auto (default), always or never'
            cand --json 'Print one line of JSON instead of text'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'hangman;show'= {
            cand --state 'The file that stores the game and your results'
            cand --format 'Print chosen fields, as in ''{pattern} {lives_left}'''
            cand --locale 'The language of the messages, such as de or pl'
            cand --style 'The style of the board: full (default), classic, plain or flower'
            cand --color 'When to use colour: auto (default), always or never'
            cand --json 'Print one line of JSON instead of text'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'hangman;rules'= {
            cand --state 'The file that stores the game and your results'
            cand --format 'Print chosen fields, as in ''{pattern} {lives_left}'''
            cand --locale 'The language of the messages, such as de or pl'
            cand --style 'The style of the board: full (default), classic, plain or flower'
            cand --color 'When to use colour: auto (default), always or never'
            cand --json 'Print one line of JSON instead of text'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'hangman;play'= {
            cand --list 'A built-in list or a word file [default: all]'
            cand --columns 'Which columns of the file have the words and the clues'
            cand --language 'The language of the words, such as german or sv'
            cand --difficulty 'Deal an easy, medium or hard word'
            cand --min-length 'Deal a word of at least N letters'
            cand --max-length 'Deal a word of at most N letters'
            cand --seed 'Deal a repeatable word: the same TEXT and list give the same word'
            cand --word 'Choose the secret, or give - to type it hidden'
            cand --code 'Play a challenge code from `hangman share`'
            cand --lives 'The number of lives, 1 to 26 [default: 10]'
            cand --clue 'Show this text as the clue'
            cand --state 'The file that stores the game and your results'
            cand --format 'Print chosen fields, as in ''{pattern} {lives_left}'''
            cand --locale 'The language of the messages, such as de or pl'
            cand --style 'The style of the board: full (default), classic, plain or flower'
            cand --color 'When to use colour: auto (default), always or never'
            cand --daily 'Play today''s word'
            cand --missed 'Practise the words that you missed in this list'
            cand --no-clue 'Do not show the list''s clue'
            cand --strict-accents 'Guess accented letters separately, so that e does not reveal é'
            cand --evil 'Let the game change the secret to avoid your guesses'
            cand --resume 'Start a game only if there is no unfinished one'
            cand --force 'If the save is damaged, rename it and start a new one'
            cand --json 'Print one line of JSON instead of text'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'hangman;solve'= {
            cand --state 'The file that stores the game and your results'
            cand --format 'Print chosen fields, as in ''{pattern} {lives_left}'''
            cand --locale 'The language of the messages, such as de or pl'
            cand --style 'The style of the board: full (default), classic, plain or flower'
            cand --color 'When to use colour: auto (default), always or never'
            cand --json 'Print one line of JSON instead of text'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'hangman;give-up'= {
            cand --state 'The file that stores the game and your results'
            cand --format 'Print chosen fields, as in ''{pattern} {lives_left}'''
            cand --locale 'The language of the messages, such as de or pl'
            cand --style 'The style of the board: full (default), classic, plain or flower'
            cand --color 'When to use colour: auto (default), always or never'
            cand --json 'Print one line of JSON instead of text'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'hangman;hint'= {
            cand --state 'The file that stores the game and your results'
            cand --format 'Print chosen fields, as in ''{pattern} {lives_left}'''
            cand --locale 'The language of the messages, such as de or pl'
            cand --style 'The style of the board: full (default), classic, plain or flower'
            cand --color 'When to use colour: auto (default), always or never'
            cand --json 'Print one line of JSON instead of text'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'hangman;stats'= {
            cand --state 'The file that stores the game and your results'
            cand --format 'Print chosen fields, as in ''{pattern} {lives_left}'''
            cand --locale 'The language of the messages, such as de or pl'
            cand --style 'The style of the board: full (default), classic, plain or flower'
            cand --color 'When to use colour: auto (default), always or never'
            cand --list 'A built-in list or a word file'
            cand --columns 'The columns that have the words and the clues'
            cand --language 'The language of the words'
            cand --json 'Print one line of JSON instead of text'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'hangman;history'= {
            cand --state 'The file that stores the game and your results'
            cand --format 'Print chosen fields, as in ''{pattern} {lives_left}'''
            cand --locale 'The language of the messages, such as de or pl'
            cand --style 'The style of the board: full (default), classic, plain or flower'
            cand --color 'When to use colour: auto (default), always or never'
            cand --separator 'The separator for --csv: '','' (default), '';'' or tab'
            cand --json 'Print one line of JSON instead of text'
            cand --csv 'Print a CSV table for a spreadsheet'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'hangman;share'= {
            cand --state 'The file that stores the game and your results'
            cand --format 'Print chosen fields, as in ''{pattern} {lives_left}'''
            cand --locale 'The language of the messages, such as de or pl'
            cand --style 'The style of the board: full (default), classic, plain or flower'
            cand --color 'When to use colour: auto (default), always or never'
            cand --word 'The word for a challenge, or - to type it hidden'
            cand --clue 'The clue for the challenge'
            cand --lives 'The lives for the challenge, 1 to 26 [default: 10]'
            cand --language 'The language of the word'
            cand --json 'Print one line of JSON instead of text'
            cand --daily 'Share your latest daily game instead of your last game'
            cand --strict-accents 'Guess accented letters separately in the challenge'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'hangman;lists'= {
            cand --state 'The file that stores the game and your results'
            cand --format 'Print chosen fields, as in ''{pattern} {lives_left}'''
            cand --locale 'The language of the messages, such as de or pl'
            cand --style 'The style of the board: full (default), classic, plain or flower'
            cand --color 'When to use colour: auto (default), always or never'
            cand --language 'The language of the words'
            cand --columns 'The columns that have the words and the clues'
            cand --json 'Print one line of JSON instead of text'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'hangman;set'= {
            cand --state 'The file that stores the game and your results'
            cand --format 'Print chosen fields, as in ''{pattern} {lives_left}'''
            cand --locale 'The language of the messages, such as de or pl'
            cand --style 'The style of the board: full (default), classic, plain or flower'
            cand --color 'When to use colour: auto (default), always or never'
            cand --list 'A built-in list or a word file'
            cand --columns 'The columns that have the words and the clues'
            cand --language 'The language of the words'
            cand --difficulty 'The difficulty: easy, medium or hard'
            cand --lives 'The number of lives, 1 to 26'
            cand --json 'Print one line of JSON instead of text'
            cand --clear 'Remove all saved options first'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'hangman;completions'= {
            cand --state 'The file that stores the game and your results'
            cand --format 'Print chosen fields, as in ''{pattern} {lives_left}'''
            cand --locale 'The language of the messages, such as de or pl'
            cand --style 'The style of the board: full (default), classic, plain or flower'
            cand --color 'When to use colour: auto (default), always or never'
            cand --json 'Print one line of JSON instead of text'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'hangman;man'= {
            cand --state 'The file that stores the game and your results'
            cand --format 'Print chosen fields, as in ''{pattern} {lives_left}'''
            cand --locale 'The language of the messages, such as de or pl'
            cand --style 'The style of the board: full (default), classic, plain or flower'
            cand --color 'When to use colour: auto (default), always or never'
            cand --json 'Print one line of JSON instead of text'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'hangman;help'= {
            cand new 'Start a game'
            cand guess 'Guess a letter, or the whole word'
            cand show 'Show the board'
            cand rules 'Explain the game'
            cand play 'Play at a prompt, without typing a command for each guess'
            cand solve 'Guess the whole word, even if it does not fit the board'
            cand give-up 'End the game as lost and show the word'
            cand hint 'Suggest a letter to try'
            cand stats 'Show your wins, losses, streaks and progress'
            cand history 'List your finished games'
            cand share 'Share your last result, with a code for the same word'
            cand lists 'Show the built-in lists, or the words of one list'
            cand set 'Save options for later commands, or show the saved ones'
            cand completions 'Print a tab completion script for a shell'
            cand man 'Print the man page'
            cand help 'Print this message or the help of the given subcommand(s)'
        }
        &'hangman;help;new'= {
        }
        &'hangman;help;guess'= {
        }
        &'hangman;help;show'= {
        }
        &'hangman;help;rules'= {
        }
        &'hangman;help;play'= {
        }
        &'hangman;help;solve'= {
        }
        &'hangman;help;give-up'= {
        }
        &'hangman;help;hint'= {
        }
        &'hangman;help;stats'= {
        }
        &'hangman;help;history'= {
        }
        &'hangman;help;share'= {
        }
        &'hangman;help;lists'= {
        }
        &'hangman;help;set'= {
        }
        &'hangman;help;completions'= {
        }
        &'hangman;help;man'= {
        }
        &'hangman;help;help'= {
        }
    ]
    $completions[$command]
}
