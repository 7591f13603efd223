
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
            [CompletionResult]::new('--state', '--state', [CompletionResultType]::ParameterName, 'The file that stores the game and your results')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'Print chosen fields, as in ''{pattern} {lives_left}''')
            [CompletionResult]::new('--locale', '--locale', [CompletionResultType]::ParameterName, 'The language of the messages, such as de or pl')
            [CompletionResult]::new('--style', '--style', [CompletionResultType]::ParameterName, 'The style of the board: full (default), classic, plain or flower')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour: auto (default), always or never')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one line of JSON instead of text')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('-V', '-V ', [CompletionResultType]::ParameterName, 'Print version')
            [CompletionResult]::new('--version', '--version', [CompletionResultType]::ParameterName, 'Print version')
            [CompletionResult]::new('new', 'new', [CompletionResultType]::ParameterValue, 'Start a game')
            [CompletionResult]::new('guess', 'guess', [CompletionResultType]::ParameterValue, 'Guess a letter, or the whole word')
            [CompletionResult]::new('show', 'show', [CompletionResultType]::ParameterValue, 'Show the board')
            [CompletionResult]::new('rules', 'rules', [CompletionResultType]::ParameterValue, 'Explain the game')
            [CompletionResult]::new('play', 'play', [CompletionResultType]::ParameterValue, 'Play at a prompt, without typing a command for each guess')
            [CompletionResult]::new('solve', 'solve', [CompletionResultType]::ParameterValue, 'Guess the whole word, even if it does not fit the board')
            [CompletionResult]::new('give-up', 'give-up', [CompletionResultType]::ParameterValue, 'End the game as lost and show the word')
            [CompletionResult]::new('hint', 'hint', [CompletionResultType]::ParameterValue, 'Suggest a letter to try')
            [CompletionResult]::new('stats', 'stats', [CompletionResultType]::ParameterValue, 'Show your wins, losses, streaks and progress')
            [CompletionResult]::new('history', 'history', [CompletionResultType]::ParameterValue, 'List your finished games')
            [CompletionResult]::new('share', 'share', [CompletionResultType]::ParameterValue, 'Share your last result, with a code for the same word')
            [CompletionResult]::new('lists', 'lists', [CompletionResultType]::ParameterValue, 'Show the built-in lists, or the words of one list')
            [CompletionResult]::new('set', 'set', [CompletionResultType]::ParameterValue, 'Save options for later commands, or show the saved ones')
            [CompletionResult]::new('completions', 'completions', [CompletionResultType]::ParameterValue, 'Print a tab completion script for a shell')
            [CompletionResult]::new('man', 'man', [CompletionResultType]::ParameterValue, 'Print the man page')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'hangman;new' {
            [CompletionResult]::new('--list', '--list', [CompletionResultType]::ParameterName, 'A built-in list or a word file [default: all]')
            [CompletionResult]::new('--columns', '--columns', [CompletionResultType]::ParameterName, 'Which columns of the file have the words and the clues')
            [CompletionResult]::new('--language', '--language', [CompletionResultType]::ParameterName, 'The language of the words, such as german or sv')
            [CompletionResult]::new('--difficulty', '--difficulty', [CompletionResultType]::ParameterName, 'Deal an easy, medium or hard word')
            [CompletionResult]::new('--min-length', '--min-length', [CompletionResultType]::ParameterName, 'Deal a word of at least N letters')
            [CompletionResult]::new('--max-length', '--max-length', [CompletionResultType]::ParameterName, 'Deal a word of at most N letters')
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'Deal a repeatable word: the same TEXT and list give the same word')
            [CompletionResult]::new('--word', '--word', [CompletionResultType]::ParameterName, 'Choose the secret, or give - to type it hidden')
            [CompletionResult]::new('--code', '--code', [CompletionResultType]::ParameterName, 'Play a challenge code from `hangman share`')
            [CompletionResult]::new('--lives', '--lives', [CompletionResultType]::ParameterName, 'The number of lives, 1 to 26 [default: 10]')
            [CompletionResult]::new('--clue', '--clue', [CompletionResultType]::ParameterName, 'Show this text as the clue')
            [CompletionResult]::new('--state', '--state', [CompletionResultType]::ParameterName, 'The file that stores the game and your results')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'Print chosen fields, as in ''{pattern} {lives_left}''')
            [CompletionResult]::new('--locale', '--locale', [CompletionResultType]::ParameterName, 'The language of the messages, such as de or pl')
            [CompletionResult]::new('--style', '--style', [CompletionResultType]::ParameterName, 'The style of the board: full (default), classic, plain or flower')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour: auto (default), always or never')
            [CompletionResult]::new('--daily', '--daily', [CompletionResultType]::ParameterName, 'Play today''s word')
            [CompletionResult]::new('--missed', '--missed', [CompletionResultType]::ParameterName, 'Practise the words that you missed in this list')
            [CompletionResult]::new('--no-clue', '--no-clue', [CompletionResultType]::ParameterName, 'Do not show the list''s clue')
            [CompletionResult]::new('--strict-accents', '--strict-accents', [CompletionResultType]::ParameterName, 'Guess accented letters separately, so that e does not reveal é')
            [CompletionResult]::new('--evil', '--evil', [CompletionResultType]::ParameterName, 'Let the game change the secret to avoid your guesses')
            [CompletionResult]::new('--resume', '--resume', [CompletionResultType]::ParameterName, 'Start a game only if there is no unfinished one')
            [CompletionResult]::new('--force', '--force', [CompletionResultType]::ParameterName, 'If the save is damaged, rename it and start a new one')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one line of JSON instead of text')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'hangman;guess' {
            [CompletionResult]::new('--state', '--state', [CompletionResultType]::ParameterName, 'The file that stores the game and your results')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'Print chosen fields, as in ''{pattern} {lives_left}''')
            [CompletionResult]::new('--locale', '--locale', [CompletionResultType]::ParameterName, 'The language of the messages, such as de or pl')
            [CompletionResult]::new('--style', '--style', [CompletionResultType]::ParameterName, 'The style of the board: full (default), classic, plain or flower')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour: auto (default), always or never')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one line of JSON instead of text')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'hangman;show' {
            [CompletionResult]::new('--state', '--state', [CompletionResultType]::ParameterName, 'The file that stores the game and your results')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'Print chosen fields, as in ''{pattern} {lives_left}''')
            [CompletionResult]::new('--locale', '--locale', [CompletionResultType]::ParameterName, 'The language of the messages, such as de or pl')
            [CompletionResult]::new('--style', '--style', [CompletionResultType]::ParameterName, 'The style of the board: full (default), classic, plain or flower')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour: auto (default), always or never')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one line of JSON instead of text')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'hangman;rules' {
            [CompletionResult]::new('--state', '--state', [CompletionResultType]::ParameterName, 'The file that stores the game and your results')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'Print chosen fields, as in ''{pattern} {lives_left}''')
            [CompletionResult]::new('--locale', '--locale', [CompletionResultType]::ParameterName, 'The language of the messages, such as de or pl')
            [CompletionResult]::new('--style', '--style', [CompletionResultType]::ParameterName, 'The style of the board: full (default), classic, plain or flower')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour: auto (default), always or never')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one line of JSON instead of text')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'hangman;play' {
            [CompletionResult]::new('--list', '--list', [CompletionResultType]::ParameterName, 'A built-in list or a word file [default: all]')
            [CompletionResult]::new('--columns', '--columns', [CompletionResultType]::ParameterName, 'Which columns of the file have the words and the clues')
            [CompletionResult]::new('--language', '--language', [CompletionResultType]::ParameterName, 'The language of the words, such as german or sv')
            [CompletionResult]::new('--difficulty', '--difficulty', [CompletionResultType]::ParameterName, 'Deal an easy, medium or hard word')
            [CompletionResult]::new('--min-length', '--min-length', [CompletionResultType]::ParameterName, 'Deal a word of at least N letters')
            [CompletionResult]::new('--max-length', '--max-length', [CompletionResultType]::ParameterName, 'Deal a word of at most N letters')
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'Deal a repeatable word: the same TEXT and list give the same word')
            [CompletionResult]::new('--word', '--word', [CompletionResultType]::ParameterName, 'Choose the secret, or give - to type it hidden')
            [CompletionResult]::new('--code', '--code', [CompletionResultType]::ParameterName, 'Play a challenge code from `hangman share`')
            [CompletionResult]::new('--lives', '--lives', [CompletionResultType]::ParameterName, 'The number of lives, 1 to 26 [default: 10]')
            [CompletionResult]::new('--clue', '--clue', [CompletionResultType]::ParameterName, 'Show this text as the clue')
            [CompletionResult]::new('--state', '--state', [CompletionResultType]::ParameterName, 'The file that stores the game and your results')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'Print chosen fields, as in ''{pattern} {lives_left}''')
            [CompletionResult]::new('--locale', '--locale', [CompletionResultType]::ParameterName, 'The language of the messages, such as de or pl')
            [CompletionResult]::new('--style', '--style', [CompletionResultType]::ParameterName, 'The style of the board: full (default), classic, plain or flower')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour: auto (default), always or never')
            [CompletionResult]::new('--daily', '--daily', [CompletionResultType]::ParameterName, 'Play today''s word')
            [CompletionResult]::new('--missed', '--missed', [CompletionResultType]::ParameterName, 'Practise the words that you missed in this list')
            [CompletionResult]::new('--no-clue', '--no-clue', [CompletionResultType]::ParameterName, 'Do not show the list''s clue')
            [CompletionResult]::new('--strict-accents', '--strict-accents', [CompletionResultType]::ParameterName, 'Guess accented letters separately, so that e does not reveal é')
            [CompletionResult]::new('--evil', '--evil', [CompletionResultType]::ParameterName, 'Let the game change the secret to avoid your guesses')
            [CompletionResult]::new('--resume', '--resume', [CompletionResultType]::ParameterName, 'Start a game only if there is no unfinished one')
            [CompletionResult]::new('--force', '--force', [CompletionResultType]::ParameterName, 'If the save is damaged, rename it and start a new one')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one line of JSON instead of text')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'hangman;solve' {
            [CompletionResult]::new('--state', '--state', [CompletionResultType]::ParameterName, 'The file that stores the game and your results')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'Print chosen fields, as in ''{pattern} {lives_left}''')
            [CompletionResult]::new('--locale', '--locale', [CompletionResultType]::ParameterName, 'The language of the messages, such as de or pl')
            [CompletionResult]::new('--style', '--style', [CompletionResultType]::ParameterName, 'The style of the board: full (default), classic, plain or flower')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour: auto (default), always or never')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one line of JSON instead of text')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'hangman;give-up' {
            [CompletionResult]::new('--state', '--state', [CompletionResultType]::ParameterName, 'The file that stores the game and your results')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'Print chosen fields, as in ''{pattern} {lives_left}''')
            [CompletionResult]::new('--locale', '--locale', [CompletionResultType]::ParameterName, 'The language of the messages, such as de or pl')
            [CompletionResult]::new('--style', '--style', [CompletionResultType]::ParameterName, 'The style of the board: full (default), classic, plain or flower')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour: auto (default), always or never')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one line of JSON instead of text')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'hangman;hint' {
            [CompletionResult]::new('--state', '--state', [CompletionResultType]::ParameterName, 'The file that stores the game and your results')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'Print chosen fields, as in ''{pattern} {lives_left}''')
            [CompletionResult]::new('--locale', '--locale', [CompletionResultType]::ParameterName, 'The language of the messages, such as de or pl')
            [CompletionResult]::new('--style', '--style', [CompletionResultType]::ParameterName, 'The style of the board: full (default), classic, plain or flower')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour: auto (default), always or never')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one line of JSON instead of text')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'hangman;stats' {
            [CompletionResult]::new('--state', '--state', [CompletionResultType]::ParameterName, 'The file that stores the game and your results')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'Print chosen fields, as in ''{pattern} {lives_left}''')
            [CompletionResult]::new('--locale', '--locale', [CompletionResultType]::ParameterName, 'The language of the messages, such as de or pl')
            [CompletionResult]::new('--style', '--style', [CompletionResultType]::ParameterName, 'The style of the board: full (default), classic, plain or flower')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour: auto (default), always or never')
            [CompletionResult]::new('--list', '--list', [CompletionResultType]::ParameterName, 'A built-in list or a word file')
            [CompletionResult]::new('--columns', '--columns', [CompletionResultType]::ParameterName, 'The columns that have the words and the clues')
            [CompletionResult]::new('--language', '--language', [CompletionResultType]::ParameterName, 'The language of the words')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one line of JSON instead of text')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'hangman;history' {
            [CompletionResult]::new('--state', '--state', [CompletionResultType]::ParameterName, 'The file that stores the game and your results')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'Print chosen fields, as in ''{pattern} {lives_left}''')
            [CompletionResult]::new('--locale', '--locale', [CompletionResultType]::ParameterName, 'The language of the messages, such as de or pl')
            [CompletionResult]::new('--style', '--style', [CompletionResultType]::ParameterName, 'The style of the board: full (default), classic, plain or flower')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour: auto (default), always or never')
            [CompletionResult]::new('--separator', '--separator', [CompletionResultType]::ParameterName, 'The separator for --csv: '','' (default), '';'' or tab')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one line of JSON instead of text')
            [CompletionResult]::new('--csv', '--csv', [CompletionResultType]::ParameterName, 'Print a CSV table for a spreadsheet')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'hangman;share' {
            [CompletionResult]::new('--state', '--state', [CompletionResultType]::ParameterName, 'The file that stores the game and your results')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'Print chosen fields, as in ''{pattern} {lives_left}''')
            [CompletionResult]::new('--locale', '--locale', [CompletionResultType]::ParameterName, 'The language of the messages, such as de or pl')
            [CompletionResult]::new('--style', '--style', [CompletionResultType]::ParameterName, 'The style of the board: full (default), classic, plain or flower')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour: auto (default), always or never')
            [CompletionResult]::new('--word', '--word', [CompletionResultType]::ParameterName, 'The word for a challenge, or - to type it hidden')
            [CompletionResult]::new('--clue', '--clue', [CompletionResultType]::ParameterName, 'The clue for the challenge')
            [CompletionResult]::new('--lives', '--lives', [CompletionResultType]::ParameterName, 'The lives for the challenge, 1 to 26 [default: 10]')
            [CompletionResult]::new('--language', '--language', [CompletionResultType]::ParameterName, 'The language of the word')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one line of JSON instead of text')
            [CompletionResult]::new('--daily', '--daily', [CompletionResultType]::ParameterName, 'Share your latest daily game instead of your last game')
            [CompletionResult]::new('--strict-accents', '--strict-accents', [CompletionResultType]::ParameterName, 'Guess accented letters separately in the challenge')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'hangman;lists' {
            [CompletionResult]::new('--state', '--state', [CompletionResultType]::ParameterName, 'The file that stores the game and your results')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'Print chosen fields, as in ''{pattern} {lives_left}''')
            [CompletionResult]::new('--locale', '--locale', [CompletionResultType]::ParameterName, 'The language of the messages, such as de or pl')
            [CompletionResult]::new('--style', '--style', [CompletionResultType]::ParameterName, 'The style of the board: full (default), classic, plain or flower')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour: auto (default), always or never')
            [CompletionResult]::new('--language', '--language', [CompletionResultType]::ParameterName, 'The language of the words')
            [CompletionResult]::new('--columns', '--columns', [CompletionResultType]::ParameterName, 'The columns that have the words and the clues')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one line of JSON instead of text')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'hangman;set' {
            [CompletionResult]::new('--state', '--state', [CompletionResultType]::ParameterName, 'The file that stores the game and your results')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'Print chosen fields, as in ''{pattern} {lives_left}''')
            [CompletionResult]::new('--locale', '--locale', [CompletionResultType]::ParameterName, 'The language of the messages, such as de or pl')
            [CompletionResult]::new('--style', '--style', [CompletionResultType]::ParameterName, 'The style of the board: full (default), classic, plain or flower')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour: auto (default), always or never')
            [CompletionResult]::new('--list', '--list', [CompletionResultType]::ParameterName, 'A built-in list or a word file')
            [CompletionResult]::new('--columns', '--columns', [CompletionResultType]::ParameterName, 'The columns that have the words and the clues')
            [CompletionResult]::new('--language', '--language', [CompletionResultType]::ParameterName, 'The language of the words')
            [CompletionResult]::new('--difficulty', '--difficulty', [CompletionResultType]::ParameterName, 'The difficulty: easy, medium or hard')
            [CompletionResult]::new('--lives', '--lives', [CompletionResultType]::ParameterName, 'The number of lives, 1 to 26')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one line of JSON instead of text')
            [CompletionResult]::new('--clear', '--clear', [CompletionResultType]::ParameterName, 'Remove all saved options first')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'hangman;completions' {
            [CompletionResult]::new('--state', '--state', [CompletionResultType]::ParameterName, 'The file that stores the game and your results')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'Print chosen fields, as in ''{pattern} {lives_left}''')
            [CompletionResult]::new('--locale', '--locale', [CompletionResultType]::ParameterName, 'The language of the messages, such as de or pl')
            [CompletionResult]::new('--style', '--style', [CompletionResultType]::ParameterName, 'The style of the board: full (default), classic, plain or flower')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour: auto (default), always or never')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one line of JSON instead of text')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'hangman;man' {
            [CompletionResult]::new('--state', '--state', [CompletionResultType]::ParameterName, 'The file that stores the game and your results')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'Print chosen fields, as in ''{pattern} {lives_left}''')
            [CompletionResult]::new('--locale', '--locale', [CompletionResultType]::ParameterName, 'The language of the messages, such as de or pl')
            [CompletionResult]::new('--style', '--style', [CompletionResultType]::ParameterName, 'The style of the board: full (default), classic, plain or flower')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour: auto (default), always or never')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one line of JSON instead of text')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'hangman;help' {
            [CompletionResult]::new('new', 'new', [CompletionResultType]::ParameterValue, 'Start a game')
            [CompletionResult]::new('guess', 'guess', [CompletionResultType]::ParameterValue, 'Guess a letter, or the whole word')
            [CompletionResult]::new('show', 'show', [CompletionResultType]::ParameterValue, 'Show the board')
            [CompletionResult]::new('rules', 'rules', [CompletionResultType]::ParameterValue, 'Explain the game')
            [CompletionResult]::new('play', 'play', [CompletionResultType]::ParameterValue, 'Play at a prompt, without typing a command for each guess')
            [CompletionResult]::new('solve', 'solve', [CompletionResultType]::ParameterValue, 'Guess the whole word, even if it does not fit the board')
            [CompletionResult]::new('give-up', 'give-up', [CompletionResultType]::ParameterValue, 'End the game as lost and show the word')
            [CompletionResult]::new('hint', 'hint', [CompletionResultType]::ParameterValue, 'Suggest a letter to try')
            [CompletionResult]::new('stats', 'stats', [CompletionResultType]::ParameterValue, 'Show your wins, losses, streaks and progress')
            [CompletionResult]::new('history', 'history', [CompletionResultType]::ParameterValue, 'List your finished games')
            [CompletionResult]::new('share', 'share', [CompletionResultType]::ParameterValue, 'Share your last result, with a code for the same word')
            [CompletionResult]::new('lists', 'lists', [CompletionResultType]::ParameterValue, 'Show the built-in lists, or the words of one list')
            [CompletionResult]::new('set', 'set', [CompletionResultType]::ParameterValue, 'Save options for later commands, or show the saved ones')
            [CompletionResult]::new('completions', 'completions', [CompletionResultType]::ParameterValue, 'Print a tab completion script for a shell')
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
