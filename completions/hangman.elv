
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
            cand --state 'The save; one file is one player'
            cand --format 'Print fields, as in ''{pattern} {lives_left}'''
            cand --locale 'The host''s language, such as Deutsch or pl'
            cand --style 'The board: full, classic, plain or flower'
            cand --color 'Colour: auto (default), always or never'
            cand --json 'Print one line of JSON instead of text'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
            cand -V 'Print version'
            cand --version 'Print version'
            cand new 'Deal a word and print the board'
            cand guess 'Play one letter'
            cand show 'Print the board'
            cand rules 'Explain the game'
            cand play 'Play at a prompt'
            cand solve 'Try the whole word or phrase'
            cand give-up 'End the game as lost and show the word'
            cand hint 'Name the best letter to try, for free'
            cand stats 'Print your record'
            cand history 'List your last 200 games'
            cand share 'Print your last result and a code that challenges a friend'
            cand lists 'Name the built-in lists, or print the words of one list'
            cand set 'Remember options for this save, or print them'
            cand completions 'Print a completion script for a shell'
            cand man 'Print the man page'
            cand help 'Print this message or the help of the given subcommand(s)'
        }
        &'hangman;new'= {
            cand --list 'A built-in list or a file [default: all]'
            cand --columns 'The file''s columns of words and clues'
            cand --language 'Play in a language, such as Deutsch or sv'
            cand --difficulty 'Deal an easy, medium or hard word'
            cand --min-length 'Deal a word of at least N letters'
            cand --max-length 'Deal a word of at most N letters'
            cand --seed 'Deal the same word for the same text and list'
            cand --word 'Choose the secret; - asks for it unseen'
            cand --code 'Take a challenge from `hangman share`'
            cand --lives 'Wrong guesses that lose, 1 to 26 [default: 10]'
            cand --clue 'Show this text on the board'
            cand --state 'The save; one file is one player'
            cand --format 'Print fields, as in ''{pattern} {lives_left}'''
            cand --locale 'The host''s language, such as Deutsch or pl'
            cand --style 'The board: full, classic, plain or flower'
            cand --color 'Colour: auto (default), always or never'
            cand --daily 'Deal today''s word, once a day'
            cand --missed 'Practise a word of the list that you missed'
            cand --no-clue 'Leave out the list''s clue'
            cand --strict-accents 'Make each accented letter a letter of its own'
            cand --evil 'Face a host who dodges, but never lies'
            cand --resume 'If a game is running, show it and deal nothing'
            cand --force 'Move a damaged save aside, then start'
            cand --json 'Print one line of JSON instead of text'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'hangman;guess'= {
            cand --state 'The save; one file is one player'
            cand --format 'Print fields, as in ''{pattern} {lives_left}'''
            cand --locale 'The host''s language, such as Deutsch or pl'
            cand --style 'The board: full, classic, plain or flower'
            cand --color 'Colour: auto (default), always or never'
            cand --json 'Print one line of JSON instead of text'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'hangman;show'= {
            cand --state 'The save; one file is one player'
            cand --format 'Print fields, as in ''{pattern} {lives_left}'''
            cand --locale 'The host''s language, such as Deutsch or pl'
            cand --style 'The board: full, classic, plain or flower'
            cand --color 'Colour: auto (default), always or never'
            cand --json 'Print one line of JSON instead of text'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'hangman;rules'= {
            cand --state 'The save; one file is one player'
            cand --format 'Print fields, as in ''{pattern} {lives_left}'''
            cand --locale 'The host''s language, such as Deutsch or pl'
            cand --style 'The board: full, classic, plain or flower'
            cand --color 'Colour: auto (default), always or never'
            cand --json 'Print one line of JSON instead of text'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'hangman;play'= {
            cand --list 'A built-in list or a file [default: all]'
            cand --columns 'The file''s columns of words and clues'
            cand --language 'Play in a language, such as Deutsch or sv'
            cand --difficulty 'Deal an easy, medium or hard word'
            cand --min-length 'Deal a word of at least N letters'
            cand --max-length 'Deal a word of at most N letters'
            cand --seed 'Deal the same word for the same text and list'
            cand --word 'Choose the secret; - asks for it unseen'
            cand --code 'Take a challenge from `hangman share`'
            cand --lives 'Wrong guesses that lose, 1 to 26 [default: 10]'
            cand --clue 'Show this text on the board'
            cand --state 'The save; one file is one player'
            cand --format 'Print fields, as in ''{pattern} {lives_left}'''
            cand --locale 'The host''s language, such as Deutsch or pl'
            cand --style 'The board: full, classic, plain or flower'
            cand --color 'Colour: auto (default), always or never'
            cand --daily 'Deal today''s word, once a day'
            cand --missed 'Practise a word of the list that you missed'
            cand --no-clue 'Leave out the list''s clue'
            cand --strict-accents 'Make each accented letter a letter of its own'
            cand --evil 'Face a host who dodges, but never lies'
            cand --resume 'If a game is running, show it and deal nothing'
            cand --force 'Move a damaged save aside, then start'
            cand --json 'Print one line of JSON instead of text'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'hangman;solve'= {
            cand --state 'The save; one file is one player'
            cand --format 'Print fields, as in ''{pattern} {lives_left}'''
            cand --locale 'The host''s language, such as Deutsch or pl'
            cand --style 'The board: full, classic, plain or flower'
            cand --color 'Colour: auto (default), always or never'
            cand --json 'Print one line of JSON instead of text'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'hangman;give-up'= {
            cand --state 'The save; one file is one player'
            cand --format 'Print fields, as in ''{pattern} {lives_left}'''
            cand --locale 'The host''s language, such as Deutsch or pl'
            cand --style 'The board: full, classic, plain or flower'
            cand --color 'Colour: auto (default), always or never'
            cand --json 'Print one line of JSON instead of text'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'hangman;hint'= {
            cand --state 'The save; one file is one player'
            cand --format 'Print fields, as in ''{pattern} {lives_left}'''
            cand --locale 'The host''s language, such as Deutsch or pl'
            cand --style 'The board: full, classic, plain or flower'
            cand --color 'Colour: auto (default), always or never'
            cand --json 'Print one line of JSON instead of text'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'hangman;stats'= {
            cand --state 'The save; one file is one player'
            cand --format 'Print fields, as in ''{pattern} {lives_left}'''
            cand --locale 'The host''s language, such as Deutsch or pl'
            cand --style 'The board: full, classic, plain or flower'
            cand --color 'Colour: auto (default), always or never'
            cand --json 'Print one line of JSON instead of text'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'hangman;history'= {
            cand --separator 'With --csv: , (default), '';'' or tab'
            cand --state 'The save; one file is one player'
            cand --format 'Print fields, as in ''{pattern} {lives_left}'''
            cand --locale 'The host''s language, such as Deutsch or pl'
            cand --style 'The board: full, classic, plain or flower'
            cand --color 'Colour: auto (default), always or never'
            cand --csv 'Print a table for a spreadsheet'
            cand --json 'Print one line of JSON instead of text'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'hangman;share'= {
            cand --word 'Make a challenge of this word; - asks for it unseen'
            cand --clue 'The clue of that word'
            cand --lives 'The lives for that word, 1 to 26 [default: 10]'
            cand --language 'The language of that word'
            cand --state 'The save; one file is one player'
            cand --format 'Print fields, as in ''{pattern} {lives_left}'''
            cand --locale 'The host''s language, such as Deutsch or pl'
            cand --style 'The board: full, classic, plain or flower'
            cand --color 'Colour: auto (default), always or never'
            cand --daily 'Share your newest daily game, whatever came after it'
            cand --strict-accents 'Make each accented letter a letter of its own'
            cand --json 'Print one line of JSON instead of text'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'hangman;lists'= {
            cand --language 'Spell the words as this language does'
            cand --columns 'The file''s columns of words and clues'
            cand --state 'The save; one file is one player'
            cand --format 'Print fields, as in ''{pattern} {lives_left}'''
            cand --locale 'The host''s language, such as Deutsch or pl'
            cand --style 'The board: full, classic, plain or flower'
            cand --color 'Colour: auto (default), always or never'
            cand --json 'Print one line of JSON instead of text'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'hangman;set'= {
            cand --list 'A built-in list or a file'
            cand --columns 'That file''s columns of words and clues'
            cand --language 'The language of the words'
            cand --difficulty 'Easy, medium or hard'
            cand --lives 'Wrong guesses that lose, 1 to 26'
            cand --state 'The save; one file is one player'
            cand --format 'Print fields, as in ''{pattern} {lives_left}'''
            cand --locale 'The host''s language, such as Deutsch or pl'
            cand --style 'The board: full, classic, plain or flower'
            cand --color 'Colour: auto (default), always or never'
            cand --clear 'Forget every option first'
            cand --json 'Print one line of JSON instead of text'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'hangman;completions'= {
            cand --state 'The save; one file is one player'
            cand --format 'Print fields, as in ''{pattern} {lives_left}'''
            cand --locale 'The host''s language, such as Deutsch or pl'
            cand --style 'The board: full, classic, plain or flower'
            cand --color 'Colour: auto (default), always or never'
            cand --json 'Print one line of JSON instead of text'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'hangman;man'= {
            cand --state 'The save; one file is one player'
            cand --format 'Print fields, as in ''{pattern} {lives_left}'''
            cand --locale 'The host''s language, such as Deutsch or pl'
            cand --style 'The board: full, classic, plain or flower'
            cand --color 'Colour: auto (default), always or never'
            cand --json 'Print one line of JSON instead of text'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'hangman;help'= {
            cand new 'Deal a word and print the board'
            cand guess 'Play one letter'
            cand show 'Print the board'
            cand rules 'Explain the game'
            cand play 'Play at a prompt'
            cand solve 'Try the whole word or phrase'
            cand give-up 'End the game as lost and show the word'
            cand hint 'Name the best letter to try, for free'
            cand stats 'Print your record'
            cand history 'List your last 200 games'
            cand share 'Print your last result and a code that challenges a friend'
            cand lists 'Name the built-in lists, or print the words of one list'
            cand set 'Remember options for this save, or print them'
            cand completions 'Print a completion script for a shell'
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
