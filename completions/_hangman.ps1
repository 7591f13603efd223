
using namespace System.Management.Automation
using namespace System.Management.Automation.Language

Register-ArgumentCompleter -Native -CommandName 'hangman' -ScriptBlock {
    param($wordToComplete, $commandAst, $cursorPosition)

    $commandElements = $commandAst.CommandElements
    $command = @(
        'hangman'
        for ($i = 1; $i -lt $commandElements.Count; $i++) {
            $element = $commandElements[$i]
            if ($element -isnot [StringConstantExpressionAst] -or
                $element.StringConstantType -ne [StringConstantType]::BareWord -or
                $element.Value.StartsWith('-') -or
                $element.Value -eq $wordToComplete) {
                break
        }
        $element.Value
    }) -join ';'

    $completions = @(switch ($command) {
        'hangman' {
            [CompletionResult]::new('--state', '--state', [CompletionResultType]::ParameterName, 'The save; one file is one player')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'Print fields, as in ''{pattern} {lives_left}''')
            [CompletionResult]::new('--locale', '--locale', [CompletionResultType]::ParameterName, 'The host''s language, such as Deutsch or pl')
            [CompletionResult]::new('--style', '--style', [CompletionResultType]::ParameterName, 'The board: full, classic, plain or flower')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'Colour: auto (default), always or never')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one line of JSON instead of text')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('-V', '-V ', [CompletionResultType]::ParameterName, 'Print version')
            [CompletionResult]::new('--version', '--version', [CompletionResultType]::ParameterName, 'Print version')
            [CompletionResult]::new('new', 'new', [CompletionResultType]::ParameterValue, 'Deal a word and print the board')
            [CompletionResult]::new('guess', 'guess', [CompletionResultType]::ParameterValue, 'Play one letter')
            [CompletionResult]::new('show', 'show', [CompletionResultType]::ParameterValue, 'Print the board')
            [CompletionResult]::new('rules', 'rules', [CompletionResultType]::ParameterValue, 'Explain the game')
            [CompletionResult]::new('play', 'play', [CompletionResultType]::ParameterValue, 'Play at a prompt')
            [CompletionResult]::new('solve', 'solve', [CompletionResultType]::ParameterValue, 'Try the whole word or phrase')
            [CompletionResult]::new('give-up', 'give-up', [CompletionResultType]::ParameterValue, 'End the game as lost and show the word')
            [CompletionResult]::new('hint', 'hint', [CompletionResultType]::ParameterValue, 'Name the best letter to try, for free')
            [CompletionResult]::new('stats', 'stats', [CompletionResultType]::ParameterValue, 'Print your record')
            [CompletionResult]::new('history', 'history', [CompletionResultType]::ParameterValue, 'List your last 200 games')
            [CompletionResult]::new('share', 'share', [CompletionResultType]::ParameterValue, 'Print your last result and a code that challenges a friend')
            [CompletionResult]::new('lists', 'lists', [CompletionResultType]::ParameterValue, 'Name the built-in lists, or print the words of one list')
            [CompletionResult]::new('set', 'set', [CompletionResultType]::ParameterValue, 'Remember options for this save, or print them')
            [CompletionResult]::new('completions', 'completions', [CompletionResultType]::ParameterValue, 'Print a completion script for a shell')
            [CompletionResult]::new('man', 'man', [CompletionResultType]::ParameterValue, 'Print the man page')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'hangman;new' {
            [CompletionResult]::new('--list', '--list', [CompletionResultType]::ParameterName, 'A built-in list or a file [default: all]')
            [CompletionResult]::new('--columns', '--columns', [CompletionResultType]::ParameterName, 'The file''s columns of words and clues')
            [CompletionResult]::new('--language', '--language', [CompletionResultType]::ParameterName, 'Play in a language, such as Deutsch or sv')
            [CompletionResult]::new('--difficulty', '--difficulty', [CompletionResultType]::ParameterName, 'Deal an easy, medium or hard word')
            [CompletionResult]::new('--min-length', '--min-length', [CompletionResultType]::ParameterName, 'Deal a word of at least N letters')
            [CompletionResult]::new('--max-length', '--max-length', [CompletionResultType]::ParameterName, 'Deal a word of at most N letters')
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'Deal the same word for the same text and list')
            [CompletionResult]::new('--word', '--word', [CompletionResultType]::ParameterName, 'Choose the secret; - asks for it unseen')
            [CompletionResult]::new('--code', '--code', [CompletionResultType]::ParameterName, 'Take a challenge from `hangman share`')
            [CompletionResult]::new('--lives', '--lives', [CompletionResultType]::ParameterName, 'Wrong guesses that lose, 1 to 26 [default: 10]')
            [CompletionResult]::new('--clue', '--clue', [CompletionResultType]::ParameterName, 'Show this text on the board')
            [CompletionResult]::new('--state', '--state', [CompletionResultType]::ParameterName, 'The save; one file is one player')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'Print fields, as in ''{pattern} {lives_left}''')
            [CompletionResult]::new('--locale', '--locale', [CompletionResultType]::ParameterName, 'The host''s language, such as Deutsch or pl')
            [CompletionResult]::new('--style', '--style', [CompletionResultType]::ParameterName, 'The board: full, classic, plain or flower')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'Colour: auto (default), always or never')
            [CompletionResult]::new('--daily', '--daily', [CompletionResultType]::ParameterName, 'Deal today''s word, once a day')
            [CompletionResult]::new('--missed', '--missed', [CompletionResultType]::ParameterName, 'Practise a word of the list that you missed')
            [CompletionResult]::new('--no-clue', '--no-clue', [CompletionResultType]::ParameterName, 'Leave out the list''s clue')
            [CompletionResult]::new('--strict-accents', '--strict-accents', [CompletionResultType]::ParameterName, 'Make each accented letter a letter of its own')
            [CompletionResult]::new('--evil', '--evil', [CompletionResultType]::ParameterName, 'Face a host who dodges, but never lies')
            [CompletionResult]::new('--resume', '--resume', [CompletionResultType]::ParameterName, 'If a game is running, show it and deal nothing')
            [CompletionResult]::new('--force', '--force', [CompletionResultType]::ParameterName, 'Move a damaged save aside, then start')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one line of JSON instead of text')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'hangman;guess' {
            [CompletionResult]::new('--state', '--state', [CompletionResultType]::ParameterName, 'The save; one file is one player')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'Print fields, as in ''{pattern} {lives_left}''')
            [CompletionResult]::new('--locale', '--locale', [CompletionResultType]::ParameterName, 'The host''s language, such as Deutsch or pl')
            [CompletionResult]::new('--style', '--style', [CompletionResultType]::ParameterName, 'The board: full, classic, plain or flower')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'Colour: auto (default), always or never')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one line of JSON instead of text')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'hangman;show' {
            [CompletionResult]::new('--state', '--state', [CompletionResultType]::ParameterName, 'The save; one file is one player')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'Print fields, as in ''{pattern} {lives_left}''')
            [CompletionResult]::new('--locale', '--locale', [CompletionResultType]::ParameterName, 'The host''s language, such as Deutsch or pl')
            [CompletionResult]::new('--style', '--style', [CompletionResultType]::ParameterName, 'The board: full, classic, plain or flower')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'Colour: auto (default), always or never')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one line of JSON instead of text')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'hangman;rules' {
            [CompletionResult]::new('--state', '--state', [CompletionResultType]::ParameterName, 'The save; one file is one player')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'Print fields, as in ''{pattern} {lives_left}''')
            [CompletionResult]::new('--locale', '--locale', [CompletionResultType]::ParameterName, 'The host''s language, such as Deutsch or pl')
            [CompletionResult]::new('--style', '--style', [CompletionResultType]::ParameterName, 'The board: full, classic, plain or flower')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'Colour: auto (default), always or never')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one line of JSON instead of text')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'hangman;play' {
            [CompletionResult]::new('--list', '--list', [CompletionResultType]::ParameterName, 'A built-in list or a file [default: all]')
            [CompletionResult]::new('--columns', '--columns', [CompletionResultType]::ParameterName, 'The file''s columns of words and clues')
            [CompletionResult]::new('--language', '--language', [CompletionResultType]::ParameterName, 'Play in a language, such as Deutsch or sv')
            [CompletionResult]::new('--difficulty', '--difficulty', [CompletionResultType]::ParameterName, 'Deal an easy, medium or hard word')
            [CompletionResult]::new('--min-length', '--min-length', [CompletionResultType]::ParameterName, 'Deal a word of at least N letters')
            [CompletionResult]::new('--max-length', '--max-length', [CompletionResultType]::ParameterName, 'Deal a word of at most N letters')
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'Deal the same word for the same text and list')
            [CompletionResult]::new('--word', '--word', [CompletionResultType]::ParameterName, 'Choose the secret; - asks for it unseen')
            [CompletionResult]::new('--code', '--code', [CompletionResultType]::ParameterName, 'Take a challenge from `hangman share`')
            [CompletionResult]::new('--lives', '--lives', [CompletionResultType]::ParameterName, 'Wrong guesses that lose, 1 to 26 [default: 10]')
            [CompletionResult]::new('--clue', '--clue', [CompletionResultType]::ParameterName, 'Show this text on the board')
            [CompletionResult]::new('--state', '--state', [CompletionResultType]::ParameterName, 'The save; one file is one player')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'Print fields, as in ''{pattern} {lives_left}''')
            [CompletionResult]::new('--locale', '--locale', [CompletionResultType]::ParameterName, 'The host''s language, such as Deutsch or pl')
            [CompletionResult]::new('--style', '--style', [CompletionResultType]::ParameterName, 'The board: full, classic, plain or flower')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'Colour: auto (default), always or never')
            [CompletionResult]::new('--daily', '--daily', [CompletionResultType]::ParameterName, 'Deal today''s word, once a day')
            [CompletionResult]::new('--missed', '--missed', [CompletionResultType]::ParameterName, 'Practise a word of the list that you missed')
            [CompletionResult]::new('--no-clue', '--no-clue', [CompletionResultType]::ParameterName, 'Leave out the list''s clue')
            [CompletionResult]::new('--strict-accents', '--strict-accents', [CompletionResultType]::ParameterName, 'Make each accented letter a letter of its own')
            [CompletionResult]::new('--evil', '--evil', [CompletionResultType]::ParameterName, 'Face a host who dodges, but never lies')
            [CompletionResult]::new('--resume', '--resume', [CompletionResultType]::ParameterName, 'If a game is running, show it and deal nothing')
            [CompletionResult]::new('--force', '--force', [CompletionResultType]::ParameterName, 'Move a damaged save aside, then start')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one line of JSON instead of text')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'hangman;solve' {
            [CompletionResult]::new('--state', '--state', [CompletionResultType]::ParameterName, 'The save; one file is one player')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'Print fields, as in ''{pattern} {lives_left}''')
            [CompletionResult]::new('--locale', '--locale', [CompletionResultType]::ParameterName, 'The host''s language, such as Deutsch or pl')
            [CompletionResult]::new('--style', '--style', [CompletionResultType]::ParameterName, 'The board: full, classic, plain or flower')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'Colour: auto (default), always or never')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one line of JSON instead of text')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'hangman;give-up' {
            [CompletionResult]::new('--state', '--state', [CompletionResultType]::ParameterName, 'The save; one file is one player')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'Print fields, as in ''{pattern} {lives_left}''')
            [CompletionResult]::new('--locale', '--locale', [CompletionResultType]::ParameterName, 'The host''s language, such as Deutsch or pl')
            [CompletionResult]::new('--style', '--style', [CompletionResultType]::ParameterName, 'The board: full, classic, plain or flower')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'Colour: auto (default), always or never')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one line of JSON instead of text')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'hangman;hint' {
            [CompletionResult]::new('--state', '--state', [CompletionResultType]::ParameterName, 'The save; one file is one player')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'Print fields, as in ''{pattern} {lives_left}''')
            [CompletionResult]::new('--locale', '--locale', [CompletionResultType]::ParameterName, 'The host''s language, such as Deutsch or pl')
            [CompletionResult]::new('--style', '--style', [CompletionResultType]::ParameterName, 'The board: full, classic, plain or flower')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'Colour: auto (default), always or never')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one line of JSON instead of text')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'hangman;stats' {
            [CompletionResult]::new('--state', '--state', [CompletionResultType]::ParameterName, 'The save; one file is one player')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'Print fields, as in ''{pattern} {lives_left}''')
            [CompletionResult]::new('--locale', '--locale', [CompletionResultType]::ParameterName, 'The host''s language, such as Deutsch or pl')
            [CompletionResult]::new('--style', '--style', [CompletionResultType]::ParameterName, 'The board: full, classic, plain or flower')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'Colour: auto (default), always or never')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one line of JSON instead of text')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'hangman;history' {
            [CompletionResult]::new('--separator', '--separator', [CompletionResultType]::ParameterName, 'With --csv: , (default), '';'' or tab')
            [CompletionResult]::new('--state', '--state', [CompletionResultType]::ParameterName, 'The save; one file is one player')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'Print fields, as in ''{pattern} {lives_left}''')
            [CompletionResult]::new('--locale', '--locale', [CompletionResultType]::ParameterName, 'The host''s language, such as Deutsch or pl')
            [CompletionResult]::new('--style', '--style', [CompletionResultType]::ParameterName, 'The board: full, classic, plain or flower')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'Colour: auto (default), always or never')
            [CompletionResult]::new('--csv', '--csv', [CompletionResultType]::ParameterName, 'Print a table for a spreadsheet')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one line of JSON instead of text')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'hangman;share' {
            [CompletionResult]::new('--word', '--word', [CompletionResultType]::ParameterName, 'Make a challenge of this word; - asks for it unseen')
            [CompletionResult]::new('--clue', '--clue', [CompletionResultType]::ParameterName, 'The clue of that word')
            [CompletionResult]::new('--lives', '--lives', [CompletionResultType]::ParameterName, 'The lives for that word, 1 to 26 [default: 10]')
            [CompletionResult]::new('--language', '--language', [CompletionResultType]::ParameterName, 'The language of that word')
            [CompletionResult]::new('--state', '--state', [CompletionResultType]::ParameterName, 'The save; one file is one player')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'Print fields, as in ''{pattern} {lives_left}''')
            [CompletionResult]::new('--locale', '--locale', [CompletionResultType]::ParameterName, 'The host''s language, such as Deutsch or pl')
            [CompletionResult]::new('--style', '--style', [CompletionResultType]::ParameterName, 'The board: full, classic, plain or flower')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'Colour: auto (default), always or never')
            [CompletionResult]::new('--daily', '--daily', [CompletionResultType]::ParameterName, 'Share your newest daily game, whatever came after it')
            [CompletionResult]::new('--strict-accents', '--strict-accents', [CompletionResultType]::ParameterName, 'Make each accented letter a letter of its own')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one line of JSON instead of text')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'hangman;lists' {
            [CompletionResult]::new('--language', '--language', [CompletionResultType]::ParameterName, 'Spell the words as this language does')
            [CompletionResult]::new('--columns', '--columns', [CompletionResultType]::ParameterName, 'The file''s columns of words and clues')
            [CompletionResult]::new('--state', '--state', [CompletionResultType]::ParameterName, 'The save; one file is one player')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'Print fields, as in ''{pattern} {lives_left}''')
            [CompletionResult]::new('--locale', '--locale', [CompletionResultType]::ParameterName, 'The host''s language, such as Deutsch or pl')
            [CompletionResult]::new('--style', '--style', [CompletionResultType]::ParameterName, 'The board: full, classic, plain or flower')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'Colour: auto (default), always or never')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one line of JSON instead of text')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'hangman;set' {
            [CompletionResult]::new('--list', '--list', [CompletionResultType]::ParameterName, 'A built-in list or a file')
            [CompletionResult]::new('--columns', '--columns', [CompletionResultType]::ParameterName, 'That file''s columns of words and clues')
            [CompletionResult]::new('--language', '--language', [CompletionResultType]::ParameterName, 'The language of the words')
            [CompletionResult]::new('--difficulty', '--difficulty', [CompletionResultType]::ParameterName, 'Easy, medium or hard')
            [CompletionResult]::new('--lives', '--lives', [CompletionResultType]::ParameterName, 'Wrong guesses that lose, 1 to 26')
            [CompletionResult]::new('--state', '--state', [CompletionResultType]::ParameterName, 'The save; one file is one player')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'Print fields, as in ''{pattern} {lives_left}''')
            [CompletionResult]::new('--locale', '--locale', [CompletionResultType]::ParameterName, 'The host''s language, such as Deutsch or pl')
            [CompletionResult]::new('--style', '--style', [CompletionResultType]::ParameterName, 'The board: full, classic, plain or flower')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'Colour: auto (default), always or never')
            [CompletionResult]::new('--clear', '--clear', [CompletionResultType]::ParameterName, 'Forget every option first')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one line of JSON instead of text')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'hangman;completions' {
            [CompletionResult]::new('--state', '--state', [CompletionResultType]::ParameterName, 'The save; one file is one player')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'Print fields, as in ''{pattern} {lives_left}''')
            [CompletionResult]::new('--locale', '--locale', [CompletionResultType]::ParameterName, 'The host''s language, such as Deutsch or pl')
            [CompletionResult]::new('--style', '--style', [CompletionResultType]::ParameterName, 'The board: full, classic, plain or flower')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'Colour: auto (default), always or never')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one line of JSON instead of text')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'hangman;man' {
            [CompletionResult]::new('--state', '--state', [CompletionResultType]::ParameterName, 'The save; one file is one player')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'Print fields, as in ''{pattern} {lives_left}''')
            [CompletionResult]::new('--locale', '--locale', [CompletionResultType]::ParameterName, 'The host''s language, such as Deutsch or pl')
            [CompletionResult]::new('--style', '--style', [CompletionResultType]::ParameterName, 'The board: full, classic, plain or flower')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'Colour: auto (default), always or never')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one line of JSON instead of text')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'hangman;help' {
            [CompletionResult]::new('new', 'new', [CompletionResultType]::ParameterValue, 'Deal a word and print the board')
            [CompletionResult]::new('guess', 'guess', [CompletionResultType]::ParameterValue, 'Play one letter')
            [CompletionResult]::new('show', 'show', [CompletionResultType]::ParameterValue, 'Print the board')
            [CompletionResult]::new('rules', 'rules', [CompletionResultType]::ParameterValue, 'Explain the game')
            [CompletionResult]::new('play', 'play', [CompletionResultType]::ParameterValue, 'Play at a prompt')
            [CompletionResult]::new('solve', 'solve', [CompletionResultType]::ParameterValue, 'Try the whole word or phrase')
            [CompletionResult]::new('give-up', 'give-up', [CompletionResultType]::ParameterValue, 'End the game as lost and show the word')
            [CompletionResult]::new('hint', 'hint', [CompletionResultType]::ParameterValue, 'Name the best letter to try, for free')
            [CompletionResult]::new('stats', 'stats', [CompletionResultType]::ParameterValue, 'Print your record')
            [CompletionResult]::new('history', 'history', [CompletionResultType]::ParameterValue, 'List your last 200 games')
            [CompletionResult]::new('share', 'share', [CompletionResultType]::ParameterValue, 'Print your last result and a code that challenges a friend')
            [CompletionResult]::new('lists', 'lists', [CompletionResultType]::ParameterValue, 'Name the built-in lists, or print the words of one list')
            [CompletionResult]::new('set', 'set', [CompletionResultType]::ParameterValue, 'Remember options for this save, or print them')
            [CompletionResult]::new('completions', 'completions', [CompletionResultType]::ParameterValue, 'Print a completion script for a shell')
            [CompletionResult]::new('man', 'man', [CompletionResultType]::ParameterValue, 'Print the man page')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'hangman;help;new' {
            break
        }
        'hangman;help;guess' {
            break
        }
        'hangman;help;show' {
            break
        }
        'hangman;help;rules' {
            break
        }
        'hangman;help;play' {
            break
        }
        'hangman;help;solve' {
            break
        }
        'hangman;help;give-up' {
            break
        }
        'hangman;help;hint' {
            break
        }
        'hangman;help;stats' {
            break
        }
        'hangman;help;history' {
            break
        }
        'hangman;help;share' {
            break
        }
        'hangman;help;lists' {
            break
        }
        'hangman;help;set' {
            break
        }
        'hangman;help;completions' {
            break
        }
        'hangman;help;man' {
            break
        }
        'hangman;help;help' {
            break
        }
    })

    $completions.Where{ $_.CompletionText -like "$wordToComplete*" } |
        Sort-Object -Property ListItemText
}
