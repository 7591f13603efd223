# Print an optspec for argparse to handle cmd's options that are independent of any subcommand.
function __fish_hangman_global_optspecs
    string join \n state= json format= locale= style= color= h/help V/version
end

function __fish_hangman_needs_command
    # Figure out if the current invocation already has a command.
    set -l cmd (commandline -opc)
    set -e cmd[1]
    argparse -s (__fish_hangman_global_optspecs) -- $cmd 2>/dev/null
    or return 0
    if set -q argv[1]
        # Also print the command, so this can be used to figure out what it is.
        echo $argv[1]
        return 1
    end
    return 0
end

function __fish_hangman_using_subcommand
    set -l cmd (__fish_hangman_needs_command)
    test -z "$cmd"
    and return 1
    contains -- $cmd[1] $argv
end

complete -c hangman -n "__fish_hangman_needs_command" -l state -d 'The save; one file is one player' -r -F
complete -c hangman -n "__fish_hangman_needs_command" -l format -d 'Print fields, as in \'{pattern} {lives_left}\'' -r -f
complete -c hangman -n "__fish_hangman_needs_command" -l locale -d 'The host\'s language, such as Deutsch or pl' -r -f -a "english\t''
dutch\t''
french\t''
german\t''
italian\t''
polish\t''
portuguese\t''
russian\t''
spanish\t''
swedish\t''
turkish\t''
ukrainian\t''"
complete -c hangman -n "__fish_hangman_needs_command" -l style -d 'The board: full, classic, plain or flower' -r -f -a "full\t'The drawing, the letters, the word and the score'
classic\t'The drawing, the letters and the word, without colour'
plain\t'Short sentences, for screen readers and classrooms'
flower\t'The full board, with a flower that loses its petals'"
complete -c hangman -n "__fish_hangman_needs_command" -l color -d 'Colour: auto (default), always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c hangman -n "__fish_hangman_needs_command" -l json -d 'Print one line of JSON instead of text'
complete -c hangman -n "__fish_hangman_needs_command" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c hangman -n "__fish_hangman_needs_command" -s V -l version -d 'Print version'
complete -c hangman -n "__fish_hangman_needs_command" -f -a "new" -d 'Deal a word and print the board'
complete -c hangman -n "__fish_hangman_needs_command" -f -a "guess" -d 'Play one letter'
complete -c hangman -n "__fish_hangman_needs_command" -f -a "show" -d 'Print the board'
complete -c hangman -n "__fish_hangman_needs_command" -f -a "rules" -d 'Explain the game'
complete -c hangman -n "__fish_hangman_needs_command" -f -a "play" -d 'Play at a prompt'
complete -c hangman -n "__fish_hangman_needs_command" -f -a "solve" -d 'Try the whole word or phrase'
complete -c hangman -n "__fish_hangman_needs_command" -f -a "give-up" -d 'End the game as lost and show the word'
complete -c hangman -n "__fish_hangman_needs_command" -f -a "hint" -d 'Name the best letter to try, for free'
complete -c hangman -n "__fish_hangman_needs_command" -f -a "stats" -d 'Print your record'
complete -c hangman -n "__fish_hangman_needs_command" -f -a "history" -d 'List your last 200 games'
complete -c hangman -n "__fish_hangman_needs_command" -f -a "share" -d 'Print your last result and a code that challenges a friend'
complete -c hangman -n "__fish_hangman_needs_command" -f -a "lists" -d 'Name the built-in lists, or print the words of one list'
complete -c hangman -n "__fish_hangman_needs_command" -f -a "completions" -d 'Print a completion script for a shell'
complete -c hangman -n "__fish_hangman_needs_command" -f -a "man" -d 'Print the man page'
complete -c hangman -n "__fish_hangman_needs_command" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c hangman -n "__fish_hangman_using_subcommand new" -l list -d 'A built-in list or a file [default: all]' -r -F -a "{spanish,french,german,english,dutch,italian,polish,portuguese,russian,swedish,turkish,ukrainian}-{all,animals,body,clothing,food,home,jobs,nature,places,transport,people,school,free-time,time,colors,numbers,qualities,actions,greetings} all\t''
animals\t''
body\t''
clothing\t''
computing\t''
food\t''
home\t''
jobs\t''
music\t''
nature\t''
places\t''
science\t''
sports\t''
transport\t''
hard\t''
classic\t''
spanish\t''
french\t''
german\t''
english\t''
dutch\t''
italian\t''
polish\t''
portuguese\t''
russian\t''
swedish\t''
turkish\t''
ukrainian\t''"
complete -c hangman -n "__fish_hangman_using_subcommand new" -l columns -d 'The file\'s columns of words and clues' -r -f
complete -c hangman -n "__fish_hangman_using_subcommand new" -l language -d 'Play in a language, such as Deutsch or sv' -r -f -a "english\t''
arabic\t''
bulgarian\t''
catalan\t''
croatian\t''
czech\t''
danish\t''
dutch\t''
estonian\t''
finnish\t''
french\t''
german\t''
greek\t''
hebrew\t''
hungarian\t''
icelandic\t''
italian\t''
japanese\t''
latvian\t''
lithuanian\t''
norwegian\t''
persian\t''
polish\t''
portuguese\t''
romanian\t''
russian\t''
slovak\t''
slovenian\t''
spanish\t''
swedish\t''
turkish\t''
ukrainian\t''"
complete -c hangman -n "__fish_hangman_using_subcommand new" -l difficulty -d 'Deal an easy, medium or hard word' -r -f -a "easy\t''
medium\t''
hard\t''"
complete -c hangman -n "__fish_hangman_using_subcommand new" -l min-length -d 'Deal a word of at least N letters' -r -f
complete -c hangman -n "__fish_hangman_using_subcommand new" -l max-length -d 'Deal a word of at most N letters' -r -f
complete -c hangman -n "__fish_hangman_using_subcommand new" -l seed -d 'Deal the same word for the same text and list' -r -f
complete -c hangman -n "__fish_hangman_using_subcommand new" -l word -d 'Choose the secret; - asks for it unseen' -r -f
complete -c hangman -n "__fish_hangman_using_subcommand new" -l code -d 'Take a challenge from `hangman share`' -r -f
complete -c hangman -n "__fish_hangman_using_subcommand new" -l lives -d 'Wrong guesses that lose, 1 to 26 [default: 10]' -r -f
complete -c hangman -n "__fish_hangman_using_subcommand new" -l clue -d 'Show this text on the board' -r -f
complete -c hangman -n "__fish_hangman_using_subcommand new" -l state -d 'The save; one file is one player' -r -F
complete -c hangman -n "__fish_hangman_using_subcommand new" -l format -d 'Print fields, as in \'{pattern} {lives_left}\'' -r -f
complete -c hangman -n "__fish_hangman_using_subcommand new" -l locale -d 'The host\'s language, such as Deutsch or pl' -r -f -a "english\t''
dutch\t''
french\t''
german\t''
italian\t''
polish\t''
portuguese\t''
russian\t''
spanish\t''
swedish\t''
turkish\t''
ukrainian\t''"
complete -c hangman -n "__fish_hangman_using_subcommand new" -l style -d 'The board: full, classic, plain or flower' -r -f -a "full\t'The drawing, the letters, the word and the score'
classic\t'The drawing, the letters and the word, without colour'
plain\t'Short sentences, for screen readers and classrooms'
flower\t'The full board, with a flower that loses its petals'"
complete -c hangman -n "__fish_hangman_using_subcommand new" -l color -d 'Colour: auto (default), always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c hangman -n "__fish_hangman_using_subcommand new" -l daily -d 'Deal today\'s word, once a day'
complete -c hangman -n "__fish_hangman_using_subcommand new" -l missed -d 'Practise a word of the list that you missed'
complete -c hangman -n "__fish_hangman_using_subcommand new" -l no-clue -d 'Leave out the list\'s clue'
complete -c hangman -n "__fish_hangman_using_subcommand new" -l strict-accents -d 'Make each accented letter a letter of its own'
complete -c hangman -n "__fish_hangman_using_subcommand new" -l evil -d 'Face a host who dodges, but never lies'
complete -c hangman -n "__fish_hangman_using_subcommand new" -l resume -d 'If a game is running, show it and deal nothing'
complete -c hangman -n "__fish_hangman_using_subcommand new" -l force -d 'Move a damaged save aside, then start'
complete -c hangman -n "__fish_hangman_using_subcommand new" -l json -d 'Print one line of JSON instead of text'
complete -c hangman -n "__fish_hangman_using_subcommand new" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c hangman -n "__fish_hangman_using_subcommand guess" -l state -d 'The save; one file is one player' -r -F
complete -c hangman -n "__fish_hangman_using_subcommand guess" -l format -d 'Print fields, as in \'{pattern} {lives_left}\'' -r -f
complete -c hangman -n "__fish_hangman_using_subcommand guess" -l locale -d 'The host\'s language, such as Deutsch or pl' -r -f -a "english\t''
dutch\t''
french\t''
german\t''
italian\t''
polish\t''
portuguese\t''
russian\t''
spanish\t''
swedish\t''
turkish\t''
ukrainian\t''"
complete -c hangman -n "__fish_hangman_using_subcommand guess" -l style -d 'The board: full, classic, plain or flower' -r -f -a "full\t'The drawing, the letters, the word and the score'
classic\t'The drawing, the letters and the word, without colour'
plain\t'Short sentences, for screen readers and classrooms'
flower\t'The full board, with a flower that loses its petals'"
complete -c hangman -n "__fish_hangman_using_subcommand guess" -l color -d 'Colour: auto (default), always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c hangman -n "__fish_hangman_using_subcommand guess" -l json -d 'Print one line of JSON instead of text'
complete -c hangman -n "__fish_hangman_using_subcommand guess" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c hangman -n "__fish_hangman_using_subcommand show" -l state -d 'The save; one file is one player' -r -F
complete -c hangman -n "__fish_hangman_using_subcommand show" -l format -d 'Print fields, as in \'{pattern} {lives_left}\'' -r -f
complete -c hangman -n "__fish_hangman_using_subcommand show" -l locale -d 'The host\'s language, such as Deutsch or pl' -r -f -a "english\t''
dutch\t''
french\t''
german\t''
italian\t''
polish\t''
portuguese\t''
russian\t''
spanish\t''
swedish\t''
turkish\t''
ukrainian\t''"
complete -c hangman -n "__fish_hangman_using_subcommand show" -l style -d 'The board: full, classic, plain or flower' -r -f -a "full\t'The drawing, the letters, the word and the score'
classic\t'The drawing, the letters and the word, without colour'
plain\t'Short sentences, for screen readers and classrooms'
flower\t'The full board, with a flower that loses its petals'"
complete -c hangman -n "__fish_hangman_using_subcommand show" -l color -d 'Colour: auto (default), always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c hangman -n "__fish_hangman_using_subcommand show" -l json -d 'Print one line of JSON instead of text'
complete -c hangman -n "__fish_hangman_using_subcommand show" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c hangman -n "__fish_hangman_using_subcommand rules" -l state -d 'The save; one file is one player' -r -F
complete -c hangman -n "__fish_hangman_using_subcommand rules" -l format -d 'Print fields, as in \'{pattern} {lives_left}\'' -r -f
complete -c hangman -n "__fish_hangman_using_subcommand rules" -l locale -d 'The host\'s language, such as Deutsch or pl' -r -f -a "english\t''
dutch\t''
french\t''
german\t''
italian\t''
polish\t''
portuguese\t''
russian\t''
spanish\t''
swedish\t''
turkish\t''
ukrainian\t''"
complete -c hangman -n "__fish_hangman_using_subcommand rules" -l style -d 'The board: full, classic, plain or flower' -r -f -a "full\t'The drawing, the letters, the word and the score'
classic\t'The drawing, the letters and the word, without colour'
plain\t'Short sentences, for screen readers and classrooms'
flower\t'The full board, with a flower that loses its petals'"
complete -c hangman -n "__fish_hangman_using_subcommand rules" -l color -d 'Colour: auto (default), always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c hangman -n "__fish_hangman_using_subcommand rules" -l json -d 'Print one line of JSON instead of text'
complete -c hangman -n "__fish_hangman_using_subcommand rules" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c hangman -n "__fish_hangman_using_subcommand play" -l list -d 'A built-in list or a file [default: all]' -r -F -a "{spanish,french,german,english,dutch,italian,polish,portuguese,russian,swedish,turkish,ukrainian}-{all,animals,body,clothing,food,home,jobs,nature,places,transport,people,school,free-time,time,colors,numbers,qualities,actions,greetings} all\t''
animals\t''
body\t''
clothing\t''
computing\t''
food\t''
home\t''
jobs\t''
music\t''
nature\t''
places\t''
science\t''
sports\t''
transport\t''
hard\t''
classic\t''
spanish\t''
french\t''
german\t''
english\t''
dutch\t''
italian\t''
polish\t''
portuguese\t''
russian\t''
swedish\t''
turkish\t''
ukrainian\t''"
complete -c hangman -n "__fish_hangman_using_subcommand play" -l columns -d 'The file\'s columns of words and clues' -r -f
complete -c hangman -n "__fish_hangman_using_subcommand play" -l language -d 'Play in a language, such as Deutsch or sv' -r -f -a "english\t''
arabic\t''
bulgarian\t''
catalan\t''
croatian\t''
czech\t''
danish\t''
dutch\t''
estonian\t''
finnish\t''
french\t''
german\t''
greek\t''
hebrew\t''
hungarian\t''
icelandic\t''
italian\t''
japanese\t''
latvian\t''
lithuanian\t''
norwegian\t''
persian\t''
polish\t''
portuguese\t''
romanian\t''
russian\t''
slovak\t''
slovenian\t''
spanish\t''
swedish\t''
turkish\t''
ukrainian\t''"
complete -c hangman -n "__fish_hangman_using_subcommand play" -l difficulty -d 'Deal an easy, medium or hard word' -r -f -a "easy\t''
medium\t''
hard\t''"
complete -c hangman -n "__fish_hangman_using_subcommand play" -l min-length -d 'Deal a word of at least N letters' -r -f
complete -c hangman -n "__fish_hangman_using_subcommand play" -l max-length -d 'Deal a word of at most N letters' -r -f
complete -c hangman -n "__fish_hangman_using_subcommand play" -l seed -d 'Deal the same word for the same text and list' -r -f
complete -c hangman -n "__fish_hangman_using_subcommand play" -l word -d 'Choose the secret; - asks for it unseen' -r -f
complete -c hangman -n "__fish_hangman_using_subcommand play" -l code -d 'Take a challenge from `hangman share`' -r -f
complete -c hangman -n "__fish_hangman_using_subcommand play" -l lives -d 'Wrong guesses that lose, 1 to 26 [default: 10]' -r -f
complete -c hangman -n "__fish_hangman_using_subcommand play" -l clue -d 'Show this text on the board' -r -f
complete -c hangman -n "__fish_hangman_using_subcommand play" -l state -d 'The save; one file is one player' -r -F
complete -c hangman -n "__fish_hangman_using_subcommand play" -l format -d 'Print fields, as in \'{pattern} {lives_left}\'' -r -f
complete -c hangman -n "__fish_hangman_using_subcommand play" -l locale -d 'The host\'s language, such as Deutsch or pl' -r -f -a "english\t''
dutch\t''
french\t''
german\t''
italian\t''
polish\t''
portuguese\t''
russian\t''
spanish\t''
swedish\t''
turkish\t''
ukrainian\t''"
complete -c hangman -n "__fish_hangman_using_subcommand play" -l style -d 'The board: full, classic, plain or flower' -r -f -a "full\t'The drawing, the letters, the word and the score'
classic\t'The drawing, the letters and the word, without colour'
plain\t'Short sentences, for screen readers and classrooms'
flower\t'The full board, with a flower that loses its petals'"
complete -c hangman -n "__fish_hangman_using_subcommand play" -l color -d 'Colour: auto (default), always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c hangman -n "__fish_hangman_using_subcommand play" -l daily -d 'Deal today\'s word, once a day'
complete -c hangman -n "__fish_hangman_using_subcommand play" -l missed -d 'Practise a word of the list that you missed'
complete -c hangman -n "__fish_hangman_using_subcommand play" -l no-clue -d 'Leave out the list\'s clue'
complete -c hangman -n "__fish_hangman_using_subcommand play" -l strict-accents -d 'Make each accented letter a letter of its own'
complete -c hangman -n "__fish_hangman_using_subcommand play" -l evil -d 'Face a host who dodges, but never lies'
complete -c hangman -n "__fish_hangman_using_subcommand play" -l resume -d 'If a game is running, show it and deal nothing'
complete -c hangman -n "__fish_hangman_using_subcommand play" -l force -d 'Move a damaged save aside, then start'
complete -c hangman -n "__fish_hangman_using_subcommand play" -l json -d 'Print one line of JSON instead of text'
complete -c hangman -n "__fish_hangman_using_subcommand play" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c hangman -n "__fish_hangman_using_subcommand solve" -l state -d 'The save; one file is one player' -r -F
complete -c hangman -n "__fish_hangman_using_subcommand solve" -l format -d 'Print fields, as in \'{pattern} {lives_left}\'' -r -f
complete -c hangman -n "__fish_hangman_using_subcommand solve" -l locale -d 'The host\'s language, such as Deutsch or pl' -r -f -a "english\t''
dutch\t''
french\t''
german\t''
italian\t''
polish\t''
portuguese\t''
russian\t''
spanish\t''
swedish\t''
turkish\t''
ukrainian\t''"
complete -c hangman -n "__fish_hangman_using_subcommand solve" -l style -d 'The board: full, classic, plain or flower' -r -f -a "full\t'The drawing, the letters, the word and the score'
classic\t'The drawing, the letters and the word, without colour'
plain\t'Short sentences, for screen readers and classrooms'
flower\t'The full board, with a flower that loses its petals'"
complete -c hangman -n "__fish_hangman_using_subcommand solve" -l color -d 'Colour: auto (default), always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c hangman -n "__fish_hangman_using_subcommand solve" -l json -d 'Print one line of JSON instead of text'
complete -c hangman -n "__fish_hangman_using_subcommand solve" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c hangman -n "__fish_hangman_using_subcommand give-up" -l state -d 'The save; one file is one player' -r -F
complete -c hangman -n "__fish_hangman_using_subcommand give-up" -l format -d 'Print fields, as in \'{pattern} {lives_left}\'' -r -f
complete -c hangman -n "__fish_hangman_using_subcommand give-up" -l locale -d 'The host\'s language, such as Deutsch or pl' -r -f -a "english\t''
dutch\t''
french\t''
german\t''
italian\t''
polish\t''
portuguese\t''
russian\t''
spanish\t''
swedish\t''
turkish\t''
ukrainian\t''"
complete -c hangman -n "__fish_hangman_using_subcommand give-up" -l style -d 'The board: full, classic, plain or flower' -r -f -a "full\t'The drawing, the letters, the word and the score'
classic\t'The drawing, the letters and the word, without colour'
plain\t'Short sentences, for screen readers and classrooms'
flower\t'The full board, with a flower that loses its petals'"
complete -c hangman -n "__fish_hangman_using_subcommand give-up" -l color -d 'Colour: auto (default), always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c hangman -n "__fish_hangman_using_subcommand give-up" -l json -d 'Print one line of JSON instead of text'
complete -c hangman -n "__fish_hangman_using_subcommand give-up" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c hangman -n "__fish_hangman_using_subcommand hint" -l state -d 'The save; one file is one player' -r -F
complete -c hangman -n "__fish_hangman_using_subcommand hint" -l format -d 'Print fields, as in \'{pattern} {lives_left}\'' -r -f
complete -c hangman -n "__fish_hangman_using_subcommand hint" -l locale -d 'The host\'s language, such as Deutsch or pl' -r -f -a "english\t''
dutch\t''
french\t''
german\t''
italian\t''
polish\t''
portuguese\t''
russian\t''
spanish\t''
swedish\t''
turkish\t''
ukrainian\t''"
complete -c hangman -n "__fish_hangman_using_subcommand hint" -l style -d 'The board: full, classic, plain or flower' -r -f -a "full\t'The drawing, the letters, the word and the score'
classic\t'The drawing, the letters and the word, without colour'
plain\t'Short sentences, for screen readers and classrooms'
flower\t'The full board, with a flower that loses its petals'"
complete -c hangman -n "__fish_hangman_using_subcommand hint" -l color -d 'Colour: auto (default), always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c hangman -n "__fish_hangman_using_subcommand hint" -l json -d 'Print one line of JSON instead of text'
complete -c hangman -n "__fish_hangman_using_subcommand hint" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c hangman -n "__fish_hangman_using_subcommand stats" -l state -d 'The save; one file is one player' -r -F
complete -c hangman -n "__fish_hangman_using_subcommand stats" -l format -d 'Print fields, as in \'{pattern} {lives_left}\'' -r -f
complete -c hangman -n "__fish_hangman_using_subcommand stats" -l locale -d 'The host\'s language, such as Deutsch or pl' -r -f -a "english\t''
dutch\t''
french\t''
german\t''
italian\t''
polish\t''
portuguese\t''
russian\t''
spanish\t''
swedish\t''
turkish\t''
ukrainian\t''"
complete -c hangman -n "__fish_hangman_using_subcommand stats" -l style -d 'The board: full, classic, plain or flower' -r -f -a "full\t'The drawing, the letters, the word and the score'
classic\t'The drawing, the letters and the word, without colour'
plain\t'Short sentences, for screen readers and classrooms'
flower\t'The full board, with a flower that loses its petals'"
complete -c hangman -n "__fish_hangman_using_subcommand stats" -l color -d 'Colour: auto (default), always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c hangman -n "__fish_hangman_using_subcommand stats" -l json -d 'Print one line of JSON instead of text'
complete -c hangman -n "__fish_hangman_using_subcommand stats" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c hangman -n "__fish_hangman_using_subcommand history" -l separator -d 'With --csv: , (default), \';\' or tab' -r -f
complete -c hangman -n "__fish_hangman_using_subcommand history" -l state -d 'The save; one file is one player' -r -F
complete -c hangman -n "__fish_hangman_using_subcommand history" -l format -d 'Print fields, as in \'{pattern} {lives_left}\'' -r -f
complete -c hangman -n "__fish_hangman_using_subcommand history" -l locale -d 'The host\'s language, such as Deutsch or pl' -r -f -a "english\t''
dutch\t''
french\t''
german\t''
italian\t''
polish\t''
portuguese\t''
russian\t''
spanish\t''
swedish\t''
turkish\t''
ukrainian\t''"
complete -c hangman -n "__fish_hangman_using_subcommand history" -l style -d 'The board: full, classic, plain or flower' -r -f -a "full\t'The drawing, the letters, the word and the score'
classic\t'The drawing, the letters and the word, without colour'
plain\t'Short sentences, for screen readers and classrooms'
flower\t'The full board, with a flower that loses its petals'"
complete -c hangman -n "__fish_hangman_using_subcommand history" -l color -d 'Colour: auto (default), always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c hangman -n "__fish_hangman_using_subcommand history" -l csv -d 'Print a table for a spreadsheet'
complete -c hangman -n "__fish_hangman_using_subcommand history" -l json -d 'Print one line of JSON instead of text'
complete -c hangman -n "__fish_hangman_using_subcommand history" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c hangman -n "__fish_hangman_using_subcommand share" -l word -d 'Make a challenge of this word; - asks for it unseen' -r -f
complete -c hangman -n "__fish_hangman_using_subcommand share" -l clue -d 'The clue of that word' -r -f
complete -c hangman -n "__fish_hangman_using_subcommand share" -l lives -d 'The lives for that word, 1 to 26 [default: 10]' -r -f
complete -c hangman -n "__fish_hangman_using_subcommand share" -l language -d 'The language of that word' -r -f -a "english\t''
arabic\t''
bulgarian\t''
catalan\t''
croatian\t''
czech\t''
danish\t''
dutch\t''
estonian\t''
finnish\t''
french\t''
german\t''
greek\t''
hebrew\t''
hungarian\t''
icelandic\t''
italian\t''
japanese\t''
latvian\t''
lithuanian\t''
norwegian\t''
persian\t''
polish\t''
portuguese\t''
romanian\t''
russian\t''
slovak\t''
slovenian\t''
spanish\t''
swedish\t''
turkish\t''
ukrainian\t''"
complete -c hangman -n "__fish_hangman_using_subcommand share" -l state -d 'The save; one file is one player' -r -F
complete -c hangman -n "__fish_hangman_using_subcommand share" -l format -d 'Print fields, as in \'{pattern} {lives_left}\'' -r -f
complete -c hangman -n "__fish_hangman_using_subcommand share" -l locale -d 'The host\'s language, such as Deutsch or pl' -r -f -a "english\t''
dutch\t''
french\t''
german\t''
italian\t''
polish\t''
portuguese\t''
russian\t''
spanish\t''
swedish\t''
turkish\t''
ukrainian\t''"
complete -c hangman -n "__fish_hangman_using_subcommand share" -l style -d 'The board: full, classic, plain or flower' -r -f -a "full\t'The drawing, the letters, the word and the score'
classic\t'The drawing, the letters and the word, without colour'
plain\t'Short sentences, for screen readers and classrooms'
flower\t'The full board, with a flower that loses its petals'"
complete -c hangman -n "__fish_hangman_using_subcommand share" -l color -d 'Colour: auto (default), always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c hangman -n "__fish_hangman_using_subcommand share" -l daily -d 'Share your newest daily game, whatever came after it'
complete -c hangman -n "__fish_hangman_using_subcommand share" -l strict-accents -d 'Make each accented letter a letter of its own'
complete -c hangman -n "__fish_hangman_using_subcommand share" -l json -d 'Print one line of JSON instead of text'
complete -c hangman -n "__fish_hangman_using_subcommand share" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c hangman -n "__fish_hangman_using_subcommand lists" -l language -d 'Spell the words as this language does' -r -f -a "english\t''
arabic\t''
bulgarian\t''
catalan\t''
croatian\t''
czech\t''
danish\t''
dutch\t''
estonian\t''
finnish\t''
french\t''
german\t''
greek\t''
hebrew\t''
hungarian\t''
icelandic\t''
italian\t''
japanese\t''
latvian\t''
lithuanian\t''
norwegian\t''
persian\t''
polish\t''
portuguese\t''
romanian\t''
russian\t''
slovak\t''
slovenian\t''
spanish\t''
swedish\t''
turkish\t''
ukrainian\t''"
complete -c hangman -n "__fish_hangman_using_subcommand lists" -l columns -d 'The file\'s columns of words and clues' -r -f
complete -c hangman -n "__fish_hangman_using_subcommand lists" -l state -d 'The save; one file is one player' -r -F
complete -c hangman -n "__fish_hangman_using_subcommand lists" -l format -d 'Print fields, as in \'{pattern} {lives_left}\'' -r -f
complete -c hangman -n "__fish_hangman_using_subcommand lists" -l locale -d 'The host\'s language, such as Deutsch or pl' -r -f -a "english\t''
dutch\t''
french\t''
german\t''
italian\t''
polish\t''
portuguese\t''
russian\t''
spanish\t''
swedish\t''
turkish\t''
ukrainian\t''"
complete -c hangman -n "__fish_hangman_using_subcommand lists" -l style -d 'The board: full, classic, plain or flower' -r -f -a "full\t'The drawing, the letters, the word and the score'
classic\t'The drawing, the letters and the word, without colour'
plain\t'Short sentences, for screen readers and classrooms'
flower\t'The full board, with a flower that loses its petals'"
complete -c hangman -n "__fish_hangman_using_subcommand lists" -l color -d 'Colour: auto (default), always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c hangman -n "__fish_hangman_using_subcommand lists" -l json -d 'Print one line of JSON instead of text'
complete -c hangman -n "__fish_hangman_using_subcommand lists" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c hangman -n "__fish_hangman_using_subcommand completions" -l state -d 'The save; one file is one player' -r -F
complete -c hangman -n "__fish_hangman_using_subcommand completions" -l format -d 'Print fields, as in \'{pattern} {lives_left}\'' -r -f
complete -c hangman -n "__fish_hangman_using_subcommand completions" -l locale -d 'The host\'s language, such as Deutsch or pl' -r -f -a "english\t''
dutch\t''
french\t''
german\t''
italian\t''
polish\t''
portuguese\t''
russian\t''
spanish\t''
swedish\t''
turkish\t''
ukrainian\t''"
complete -c hangman -n "__fish_hangman_using_subcommand completions" -l style -d 'The board: full, classic, plain or flower' -r -f -a "full\t'The drawing, the letters, the word and the score'
classic\t'The drawing, the letters and the word, without colour'
plain\t'Short sentences, for screen readers and classrooms'
flower\t'The full board, with a flower that loses its petals'"
complete -c hangman -n "__fish_hangman_using_subcommand completions" -l color -d 'Colour: auto (default), always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c hangman -n "__fish_hangman_using_subcommand completions" -l json -d 'Print one line of JSON instead of text'
complete -c hangman -n "__fish_hangman_using_subcommand completions" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c hangman -n "__fish_hangman_using_subcommand man" -l state -d 'The save; one file is one player' -r -F
complete -c hangman -n "__fish_hangman_using_subcommand man" -l format -d 'Print fields, as in \'{pattern} {lives_left}\'' -r -f
complete -c hangman -n "__fish_hangman_using_subcommand man" -l locale -d 'The host\'s language, such as Deutsch or pl' -r -f -a "english\t''
dutch\t''
french\t''
german\t''
italian\t''
polish\t''
portuguese\t''
russian\t''
spanish\t''
swedish\t''
turkish\t''
ukrainian\t''"
complete -c hangman -n "__fish_hangman_using_subcommand man" -l style -d 'The board: full, classic, plain or flower' -r -f -a "full\t'The drawing, the letters, the word and the score'
classic\t'The drawing, the letters and the word, without colour'
plain\t'Short sentences, for screen readers and classrooms'
flower\t'The full board, with a flower that loses its petals'"
complete -c hangman -n "__fish_hangman_using_subcommand man" -l color -d 'Colour: auto (default), always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c hangman -n "__fish_hangman_using_subcommand man" -l json -d 'Print one line of JSON instead of text'
complete -c hangman -n "__fish_hangman_using_subcommand man" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c hangman -n "__fish_hangman_using_subcommand help; and not __fish_seen_subcommand_from new guess show rules play solve give-up hint stats history share lists completions man help" -f -a "new" -d 'Deal a word and print the board'
complete -c hangman -n "__fish_hangman_using_subcommand help; and not __fish_seen_subcommand_from new guess show rules play solve give-up hint stats history share lists completions man help" -f -a "guess" -d 'Play one letter'
complete -c hangman -n "__fish_hangman_using_subcommand help; and not __fish_seen_subcommand_from new guess show rules play solve give-up hint stats history share lists completions man help" -f -a "show" -d 'Print the board'
complete -c hangman -n "__fish_hangman_using_subcommand help; and not __fish_seen_subcommand_from new guess show rules play solve give-up hint stats history share lists completions man help" -f -a "rules" -d 'Explain the game'
complete -c hangman -n "__fish_hangman_using_subcommand help; and not __fish_seen_subcommand_from new guess show rules play solve give-up hint stats history share lists completions man help" -f -a "play" -d 'Play at a prompt'
complete -c hangman -n "__fish_hangman_using_subcommand help; and not __fish_seen_subcommand_from new guess show rules play solve give-up hint stats history share lists completions man help" -f -a "solve" -d 'Try the whole word or phrase'
complete -c hangman -n "__fish_hangman_using_subcommand help; and not __fish_seen_subcommand_from new guess show rules play solve give-up hint stats history share lists completions man help" -f -a "give-up" -d 'End the game as lost and show the word'
complete -c hangman -n "__fish_hangman_using_subcommand help; and not __fish_seen_subcommand_from new guess show rules play solve give-up hint stats history share lists completions man help" -f -a "hint" -d 'Name the best letter to try, for free'
complete -c hangman -n "__fish_hangman_using_subcommand help; and not __fish_seen_subcommand_from new guess show rules play solve give-up hint stats history share lists completions man help" -f -a "stats" -d 'Print your record'
complete -c hangman -n "__fish_hangman_using_subcommand help; and not __fish_seen_subcommand_from new guess show rules play solve give-up hint stats history share lists completions man help" -f -a "history" -d 'List your last 200 games'
complete -c hangman -n "__fish_hangman_using_subcommand help; and not __fish_seen_subcommand_from new guess show rules play solve give-up hint stats history share lists completions man help" -f -a "share" -d 'Print your last result and a code that challenges a friend'
complete -c hangman -n "__fish_hangman_using_subcommand help; and not __fish_seen_subcommand_from new guess show rules play solve give-up hint stats history share lists completions man help" -f -a "lists" -d 'Name the built-in lists, or print the words of one list'
complete -c hangman -n "__fish_hangman_using_subcommand help; and not __fish_seen_subcommand_from new guess show rules play solve give-up hint stats history share lists completions man help" -f -a "completions" -d 'Print a completion script for a shell'
complete -c hangman -n "__fish_hangman_using_subcommand help; and not __fish_seen_subcommand_from new guess show rules play solve give-up hint stats history share lists completions man help" -f -a "man" -d 'Print the man page'
complete -c hangman -n "__fish_hangman_using_subcommand help; and not __fish_seen_subcommand_from new guess show rules play solve give-up hint stats history share lists completions man help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c hangman -f
complete -c hangman -n "__fish_hangman_using_subcommand lists" -F -a "all animals body clothing computing food home jobs music nature places science sports transport hard classic spanish french german english dutch italian polish portuguese russian swedish turkish ukrainian {spanish,french,german,english,dutch,italian,polish,portuguese,russian,swedish,turkish,ukrainian}-{all,animals,body,clothing,food,home,jobs,nature,places,transport,people,school,free-time,time,colors,numbers,qualities,actions,greetings}"
complete -c hangman -n "__fish_hangman_using_subcommand history" -F
complete -c hangman -n "__fish_hangman_using_subcommand completions" -a "bash elvish fish powershell zsh"
