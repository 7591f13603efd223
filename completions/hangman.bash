_hangman() {
    local i cur prev opts cmd
    COMPREPLY=()
    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
        cur="$2"
    else
        cur="${COMP_WORDS[COMP_CWORD]}"
    fi
    prev="$3"
    [[ "${prev}" == = ]] && prev="${COMP_WORDS[COMP_CWORD-2]}"
    [[ "${cur}" == = ]] && cur=""
    cmd=""
    opts=""

    for i in "${COMP_WORDS[@]:0:COMP_CWORD}"
    do
        case "${cmd},${i}" in
            ",$1")
                cmd="hangman"
                ;;
            hangman,completions)
                cmd="hangman__subcmd__completions"
                ;;
            hangman,give-up)
                cmd="hangman__subcmd__give__subcmd__up"
                ;;
            hangman,guess)
                cmd="hangman__subcmd__guess"
                ;;
            hangman,help)
                cmd="hangman__subcmd__help"
                ;;
            hangman,hint)
                cmd="hangman__subcmd__hint"
                ;;
            hangman,history)
                cmd="hangman__subcmd__history"
                ;;
            hangman,lists)
                cmd="hangman__subcmd__lists"
                ;;
            hangman,man)
                cmd="hangman__subcmd__man"
                ;;
            hangman,new)
                cmd="hangman__subcmd__new"
                ;;
            hangman,play)
                cmd="hangman__subcmd__play"
                ;;
            hangman,rules)
                cmd="hangman__subcmd__rules"
                ;;
            hangman,set)
                cmd="hangman__subcmd__set"
                ;;
            hangman,share)
                cmd="hangman__subcmd__share"
                ;;
            hangman,show)
                cmd="hangman__subcmd__show"
                ;;
            hangman,solve)
                cmd="hangman__subcmd__solve"
                ;;
            hangman,stats)
                cmd="hangman__subcmd__stats"
                ;;
            hangman__subcmd__help,completions)
                cmd="hangman__subcmd__help__subcmd__completions"
                ;;
            hangman__subcmd__help,give-up)
                cmd="hangman__subcmd__help__subcmd__give__subcmd__up"
                ;;
            hangman__subcmd__help,guess)
                cmd="hangman__subcmd__help__subcmd__guess"
                ;;
            hangman__subcmd__help,help)
                cmd="hangman__subcmd__help__subcmd__help"
                ;;
            hangman__subcmd__help,hint)
                cmd="hangman__subcmd__help__subcmd__hint"
                ;;
            hangman__subcmd__help,history)
                cmd="hangman__subcmd__help__subcmd__history"
                ;;
            hangman__subcmd__help,lists)
                cmd="hangman__subcmd__help__subcmd__lists"
                ;;
            hangman__subcmd__help,man)
                cmd="hangman__subcmd__help__subcmd__man"
                ;;
            hangman__subcmd__help,new)
                cmd="hangman__subcmd__help__subcmd__new"
                ;;
            hangman__subcmd__help,play)
                cmd="hangman__subcmd__help__subcmd__play"
                ;;
            hangman__subcmd__help,rules)
                cmd="hangman__subcmd__help__subcmd__rules"
                ;;
            hangman__subcmd__help,set)
                cmd="hangman__subcmd__help__subcmd__set"
                ;;
            hangman__subcmd__help,share)
                cmd="hangman__subcmd__help__subcmd__share"
                ;;
            hangman__subcmd__help,show)
                cmd="hangman__subcmd__help__subcmd__show"
                ;;
            hangman__subcmd__help,solve)
                cmd="hangman__subcmd__help__subcmd__solve"
                ;;
            hangman__subcmd__help,stats)
                cmd="hangman__subcmd__help__subcmd__stats"
                ;;
            *)
                ;;
        esac
    done

    local hidden=""
    if [[ "${cur}" != -* ]]; then
        case "${cmd#hangman__subcmd__}" in
            guess|solve) hidden="-*"; compopt +o default +o bashdefault 2>/dev/null ;;
            stats) hidden="-*" ;;
            history) [[ "${COMP_WORDS[*]}" == *--csv* ]] && hidden="-*" ;;
        esac
    fi
    case "${cmd}" in
        hangman)
            opts="-h -V --state --json --format --locale --style --color --help --version new guess show rules play solve give-up hint stats history share lists set completions man help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 1 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -X "${hidden}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --state)
                    local oldifs
                    if [ -n "${IFS+x}" ]; then
                        oldifs="$IFS"
                    fi
                    IFS=$'\n'
                    COMPREPLY=($(compgen -f "${cur}"))
                    if [ -n "${oldifs+x}" ]; then
                        IFS="$oldifs"
                    fi
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o filenames
                    fi
                    return 0
                    ;;
                --format)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --locale)
                    COMPREPLY=($(compgen -W "english dutch french german italian polish portuguese russian spanish swedish turkish ukrainian" -- "${cur}"))
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --style)
                    COMPREPLY=($(compgen -W "full classic plain flower" -- "${cur}"))
                    return 0
                    ;;
                --color)
                    COMPREPLY=($(compgen -W "auto always never" -- "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -X "${hidden}" -- "${cur}") )
            return 0
            ;;
        hangman__subcmd__completions)
            opts="-h --state --json --format --locale --style --color --help bash elvish fish powershell zsh"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 2 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -X "${hidden}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --state)
                    local oldifs
                    if [ -n "${IFS+x}" ]; then
                        oldifs="$IFS"
                    fi
                    IFS=$'\n'
                    COMPREPLY=($(compgen -f "${cur}"))
                    if [ -n "${oldifs+x}" ]; then
                        IFS="$oldifs"
                    fi
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o filenames
                    fi
                    return 0
                    ;;
                --format)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --locale)
                    COMPREPLY=($(compgen -W "english dutch french german italian polish portuguese russian spanish swedish turkish ukrainian" -- "${cur}"))
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --style)
                    COMPREPLY=($(compgen -W "full classic plain flower" -- "${cur}"))
                    return 0
                    ;;
                --color)
                    COMPREPLY=($(compgen -W "auto always never" -- "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -X "${hidden}" -- "${cur}") )
            return 0
            ;;
        hangman__subcmd__give__subcmd__up)
            opts="-h --state --json --format --locale --style --color --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 2 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -X "${hidden}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --state)
                    local oldifs
                    if [ -n "${IFS+x}" ]; then
                        oldifs="$IFS"
                    fi
                    IFS=$'\n'
                    COMPREPLY=($(compgen -f "${cur}"))
                    if [ -n "${oldifs+x}" ]; then
                        IFS="$oldifs"
                    fi
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o filenames
                    fi
                    return 0
                    ;;
                --format)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --locale)
                    COMPREPLY=($(compgen -W "english dutch french german italian polish portuguese russian spanish swedish turkish ukrainian" -- "${cur}"))
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --style)
                    COMPREPLY=($(compgen -W "full classic plain flower" -- "${cur}"))
                    return 0
                    ;;
                --color)
                    COMPREPLY=($(compgen -W "auto always never" -- "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -X "${hidden}" -- "${cur}") )
            return 0
            ;;
        hangman__subcmd__guess)
            opts="-h --state --json --format --locale --style --color --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 2 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -X "${hidden}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --state)
                    local oldifs
                    if [ -n "${IFS+x}" ]; then
                        oldifs="$IFS"
                    fi
                    IFS=$'\n'
                    COMPREPLY=($(compgen -f "${cur}"))
                    if [ -n "${oldifs+x}" ]; then
                        IFS="$oldifs"
                    fi
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o filenames
                    fi
                    return 0
                    ;;
                --format)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --locale)
                    COMPREPLY=($(compgen -W "english dutch french german italian polish portuguese russian spanish swedish turkish ukrainian" -- "${cur}"))
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --style)
                    COMPREPLY=($(compgen -W "full classic plain flower" -- "${cur}"))
                    return 0
                    ;;
                --color)
                    COMPREPLY=($(compgen -W "auto always never" -- "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -X "${hidden}" -- "${cur}") )
            return 0
            ;;
        hangman__subcmd__help)
            opts="new guess show rules play solve give-up hint stats history share lists set completions man help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 2 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -X "${hidden}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -X "${hidden}" -- "${cur}") )
            return 0
            ;;
        hangman__subcmd__help__subcmd__completions)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -X "${hidden}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -X "${hidden}" -- "${cur}") )
            return 0
            ;;
        hangman__subcmd__help__subcmd__give__subcmd__up)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -X "${hidden}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -X "${hidden}" -- "${cur}") )
            return 0
            ;;
        hangman__subcmd__help__subcmd__guess)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -X "${hidden}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -X "${hidden}" -- "${cur}") )
            return 0
            ;;
        hangman__subcmd__help__subcmd__help)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -X "${hidden}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -X "${hidden}" -- "${cur}") )
            return 0
            ;;
        hangman__subcmd__help__subcmd__hint)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -X "${hidden}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -X "${hidden}" -- "${cur}") )
            return 0
            ;;
        hangman__subcmd__help__subcmd__history)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -X "${hidden}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -X "${hidden}" -- "${cur}") )
            return 0
            ;;
        hangman__subcmd__help__subcmd__lists)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -X "${hidden}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -X "${hidden}" -- "${cur}") )
            return 0
            ;;
        hangman__subcmd__help__subcmd__man)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -X "${hidden}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -X "${hidden}" -- "${cur}") )
            return 0
            ;;
        hangman__subcmd__help__subcmd__new)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -X "${hidden}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -X "${hidden}" -- "${cur}") )
            return 0
            ;;
        hangman__subcmd__help__subcmd__play)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -X "${hidden}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -X "${hidden}" -- "${cur}") )
            return 0
            ;;
        hangman__subcmd__help__subcmd__rules)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -X "${hidden}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -X "${hidden}" -- "${cur}") )
            return 0
            ;;
        hangman__subcmd__help__subcmd__set)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -X "${hidden}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -X "${hidden}" -- "${cur}") )
            return 0
            ;;
        hangman__subcmd__help__subcmd__share)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -X "${hidden}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -X "${hidden}" -- "${cur}") )
            return 0
            ;;
        hangman__subcmd__help__subcmd__show)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -X "${hidden}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -X "${hidden}" -- "${cur}") )
            return 0
            ;;
        hangman__subcmd__help__subcmd__solve)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -X "${hidden}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -X "${hidden}" -- "${cur}") )
            return 0
            ;;
        hangman__subcmd__help__subcmd__stats)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -X "${hidden}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -X "${hidden}" -- "${cur}") )
            return 0
            ;;
        hangman__subcmd__hint)
            opts="-h --state --json --format --locale --style --color --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 2 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -X "${hidden}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --state)
                    local oldifs
                    if [ -n "${IFS+x}" ]; then
                        oldifs="$IFS"
                    fi
                    IFS=$'\n'
                    COMPREPLY=($(compgen -f "${cur}"))
                    if [ -n "${oldifs+x}" ]; then
                        IFS="$oldifs"
                    fi
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o filenames
                    fi
                    return 0
                    ;;
                --format)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --locale)
                    COMPREPLY=($(compgen -W "english dutch french german italian polish portuguese russian spanish swedish turkish ukrainian" -- "${cur}"))
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --style)
                    COMPREPLY=($(compgen -W "full classic plain flower" -- "${cur}"))
                    return 0
                    ;;
                --color)
                    COMPREPLY=($(compgen -W "auto always never" -- "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -X "${hidden}" -- "${cur}") )
            return 0
            ;;
        hangman__subcmd__history)
            opts="-h --state --json --format --locale --style --color --csv --separator --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 2 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -X "${hidden}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --state)
                    local oldifs
                    if [ -n "${IFS+x}" ]; then
                        oldifs="$IFS"
                    fi
                    IFS=$'\n'
                    COMPREPLY=($(compgen -f "${cur}"))
                    if [ -n "${oldifs+x}" ]; then
                        IFS="$oldifs"
                    fi
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o filenames
                    fi
                    return 0
                    ;;
                --format)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --locale)
                    COMPREPLY=($(compgen -W "english dutch french german italian polish portuguese russian spanish swedish turkish ukrainian" -- "${cur}"))
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --style)
                    COMPREPLY=($(compgen -W "full classic plain flower" -- "${cur}"))
                    return 0
                    ;;
                --color)
                    COMPREPLY=($(compgen -W "auto always never" -- "${cur}"))
                    return 0
                    ;;
                --separator)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -X "${hidden}" -- "${cur}") )
            return 0
            ;;
        hangman__subcmd__lists)
            opts="-h --state --json --format --locale --style --color --language --columns --help all animals body clothing computing food home jobs music nature places science sports transport hard classic spanish french german english dutch italian polish portuguese russian swedish turkish ukrainian {spanish,french,german,english,dutch,italian,polish,portuguese,russian,swedish,turkish,ukrainian}-{all,animals,body,clothing,food,home,jobs,nature,places,transport,people,school,free-time,time,colors,numbers,qualities,actions,greetings}"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 2 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -X "${hidden}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --state)
                    local oldifs
                    if [ -n "${IFS+x}" ]; then
                        oldifs="$IFS"
                    fi
                    IFS=$'\n'
                    COMPREPLY=($(compgen -f "${cur}"))
                    if [ -n "${oldifs+x}" ]; then
                        IFS="$oldifs"
                    fi
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o filenames
                    fi
                    return 0
                    ;;
                --format)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --locale)
                    COMPREPLY=($(compgen -W "english dutch french german italian polish portuguese russian spanish swedish turkish ukrainian" -- "${cur}"))
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --style)
                    COMPREPLY=($(compgen -W "full classic plain flower" -- "${cur}"))
                    return 0
                    ;;
                --color)
                    COMPREPLY=($(compgen -W "auto always never" -- "${cur}"))
                    return 0
                    ;;
                --language)
                    COMPREPLY=($(compgen -W "english arabic bulgarian catalan croatian czech danish dutch estonian finnish french german greek hebrew hungarian icelandic italian japanese latvian lithuanian norwegian persian polish portuguese romanian russian slovak slovenian spanish swedish turkish ukrainian" -- "${cur}"))
                    return 0
                    ;;
                --columns)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -X "${hidden}" -- "${cur}") )
            return 0
            ;;
        hangman__subcmd__man)
            opts="-h --state --json --format --locale --style --color --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 2 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -X "${hidden}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --state)
                    local oldifs
                    if [ -n "${IFS+x}" ]; then
                        oldifs="$IFS"
                    fi
                    IFS=$'\n'
                    COMPREPLY=($(compgen -f "${cur}"))
                    if [ -n "${oldifs+x}" ]; then
                        IFS="$oldifs"
                    fi
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o filenames
                    fi
                    return 0
                    ;;
                --format)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --locale)
                    COMPREPLY=($(compgen -W "english dutch french german italian polish portuguese russian spanish swedish turkish ukrainian" -- "${cur}"))
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --style)
                    COMPREPLY=($(compgen -W "full classic plain flower" -- "${cur}"))
                    return 0
                    ;;
                --color)
                    COMPREPLY=($(compgen -W "auto always never" -- "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -X "${hidden}" -- "${cur}") )
            return 0
            ;;
        hangman__subcmd__new)
            opts="-h --list --columns --language --difficulty --min-length --max-length --daily --missed --seed --word --code --lives --clue --no-clue --strict-accents --evil --resume --force --state --json --format --locale --style --color --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 2 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -X "${hidden}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --list)
                    local IFS=$'\n'; compopt -o filenames 2>/dev/null; COMPREPLY=($(compgen -f -W $'all\nanimals\nbody\nclothing\ncomputing\nfood\nhome\njobs\nmusic\nnature\nplaces\nscience\nsports\ntransport\nhard\nclassic\nspanish\nfrench\ngerman\nenglish\ndutch\nitalian\npolish\nportuguese\nrussian\nswedish\nturkish\nukrainian\n{spanish,french,german,english,dutch,italian,polish,portuguese,russian,swedish,turkish,ukrainian}-{all,animals,body,clothing,food,home,jobs,nature,places,transport,people,school,free-time,time,colors,numbers,qualities,actions,greetings}' -- "${cur}"))
                    return 0
                    ;;
                --columns)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --language)
                    COMPREPLY=($(compgen -W "english arabic bulgarian catalan croatian czech danish dutch estonian finnish french german greek hebrew hungarian icelandic italian japanese latvian lithuanian norwegian persian polish portuguese romanian russian slovak slovenian spanish swedish turkish ukrainian" -- "${cur}"))
                    return 0
                    ;;
                --difficulty)
                    COMPREPLY=($(compgen -W "easy medium hard" -- "${cur}"))
                    return 0
                    ;;
                --min-length)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --max-length)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --seed)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --word)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --code)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --lives)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --clue)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --state)
                    local oldifs
                    if [ -n "${IFS+x}" ]; then
                        oldifs="$IFS"
                    fi
                    IFS=$'\n'
                    COMPREPLY=($(compgen -f "${cur}"))
                    if [ -n "${oldifs+x}" ]; then
                        IFS="$oldifs"
                    fi
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o filenames
                    fi
                    return 0
                    ;;
                --format)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --locale)
                    COMPREPLY=($(compgen -W "english dutch french german italian polish portuguese russian spanish swedish turkish ukrainian" -- "${cur}"))
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --style)
                    COMPREPLY=($(compgen -W "full classic plain flower" -- "${cur}"))
                    return 0
                    ;;
                --color)
                    COMPREPLY=($(compgen -W "auto always never" -- "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -X "${hidden}" -- "${cur}") )
            return 0
            ;;
        hangman__subcmd__play)
            opts="-h --list --columns --language --difficulty --min-length --max-length --daily --missed --seed --word --code --lives --clue --no-clue --strict-accents --evil --resume --force --state --json --format --locale --style --color --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 2 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -X "${hidden}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --list)
                    local IFS=$'\n'; compopt -o filenames 2>/dev/null; COMPREPLY=($(compgen -f -W $'all\nanimals\nbody\nclothing\ncomputing\nfood\nhome\njobs\nmusic\nnature\nplaces\nscience\nsports\ntransport\nhard\nclassic\nspanish\nfrench\ngerman\nenglish\ndutch\nitalian\npolish\nportuguese\nrussian\nswedish\nturkish\nukrainian\n{spanish,french,german,english,dutch,italian,polish,portuguese,russian,swedish,turkish,ukrainian}-{all,animals,body,clothing,food,home,jobs,nature,places,transport,people,school,free-time,time,colors,numbers,qualities,actions,greetings}' -- "${cur}"))
                    return 0
                    ;;
                --columns)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --language)
                    COMPREPLY=($(compgen -W "english arabic bulgarian catalan croatian czech danish dutch estonian finnish french german greek hebrew hungarian icelandic italian japanese latvian lithuanian norwegian persian polish portuguese romanian russian slovak slovenian spanish swedish turkish ukrainian" -- "${cur}"))
                    return 0
                    ;;
                --difficulty)
                    COMPREPLY=($(compgen -W "easy medium hard" -- "${cur}"))
                    return 0
                    ;;
                --min-length)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --max-length)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --seed)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --word)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --code)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --lives)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --clue)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --state)
                    local oldifs
                    if [ -n "${IFS+x}" ]; then
                        oldifs="$IFS"
                    fi
                    IFS=$'\n'
                    COMPREPLY=($(compgen -f "${cur}"))
                    if [ -n "${oldifs+x}" ]; then
                        IFS="$oldifs"
                    fi
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o filenames
                    fi
                    return 0
                    ;;
                --format)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --locale)
                    COMPREPLY=($(compgen -W "english dutch french german italian polish portuguese russian spanish swedish turkish ukrainian" -- "${cur}"))
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --style)
                    COMPREPLY=($(compgen -W "full classic plain flower" -- "${cur}"))
                    return 0
                    ;;
                --color)
                    COMPREPLY=($(compgen -W "auto always never" -- "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -X "${hidden}" -- "${cur}") )
            return 0
            ;;
        hangman__subcmd__rules)
            opts="-h --state --json --format --locale --style --color --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 2 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -X "${hidden}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --state)
                    local oldifs
                    if [ -n "${IFS+x}" ]; then
                        oldifs="$IFS"
                    fi
                    IFS=$'\n'
                    COMPREPLY=($(compgen -f "${cur}"))
                    if [ -n "${oldifs+x}" ]; then
                        IFS="$oldifs"
                    fi
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o filenames
                    fi
                    return 0
                    ;;
                --format)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --locale)
                    COMPREPLY=($(compgen -W "english dutch french german italian polish portuguese russian spanish swedish turkish ukrainian" -- "${cur}"))
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --style)
                    COMPREPLY=($(compgen -W "full classic plain flower" -- "${cur}"))
                    return 0
                    ;;
                --color)
                    COMPREPLY=($(compgen -W "auto always never" -- "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -X "${hidden}" -- "${cur}") )
            return 0
            ;;
        hangman__subcmd__set)
            opts="-h --state --json --format --locale --style --color --list --columns --language --difficulty --lives --clear --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 2 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -X "${hidden}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --state)
                    local oldifs
                    if [ -n "${IFS+x}" ]; then
                        oldifs="$IFS"
                    fi
                    IFS=$'\n'
                    COMPREPLY=($(compgen -f "${cur}"))
                    if [ -n "${oldifs+x}" ]; then
                        IFS="$oldifs"
                    fi
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o filenames
                    fi
                    return 0
                    ;;
                --format)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --locale)
                    COMPREPLY=($(compgen -W "english dutch french german italian polish portuguese russian spanish swedish turkish ukrainian" -- "${cur}"))
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --style)
                    COMPREPLY=($(compgen -W "full classic plain flower" -- "${cur}"))
                    return 0
                    ;;
                --color)
                    COMPREPLY=($(compgen -W "auto always never" -- "${cur}"))
                    return 0
                    ;;
                --list)
                    local IFS=$'\n'; compopt -o filenames 2>/dev/null; COMPREPLY=($(compgen -f -W $'all\nanimals\nbody\nclothing\ncomputing\nfood\nhome\njobs\nmusic\nnature\nplaces\nscience\nsports\ntransport\nhard\nclassic\nspanish\nfrench\ngerman\nenglish\ndutch\nitalian\npolish\nportuguese\nrussian\nswedish\nturkish\nukrainian\n{spanish,french,german,english,dutch,italian,polish,portuguese,russian,swedish,turkish,ukrainian}-{all,animals,body,clothing,food,home,jobs,nature,places,transport,people,school,free-time,time,colors,numbers,qualities,actions,greetings}' -- "${cur}"))
                    return 0
                    ;;
                --columns)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --language)
                    COMPREPLY=($(compgen -W "english arabic bulgarian catalan croatian czech danish dutch estonian finnish french german greek hebrew hungarian icelandic italian japanese latvian lithuanian norwegian persian polish portuguese romanian russian slovak slovenian spanish swedish turkish ukrainian" -- "${cur}"))
                    return 0
                    ;;
                --difficulty)
                    COMPREPLY=($(compgen -W "easy medium hard" -- "${cur}"))
                    return 0
                    ;;
                --lives)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -X "${hidden}" -- "${cur}") )
            return 0
            ;;
        hangman__subcmd__share)
            opts="-h --state --json --format --locale --style --color --daily --word --clue --lives --language --strict-accents --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 2 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -X "${hidden}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --state)
                    local oldifs
                    if [ -n "${IFS+x}" ]; then
                        oldifs="$IFS"
                    fi
                    IFS=$'\n'
                    COMPREPLY=($(compgen -f "${cur}"))
                    if [ -n "${oldifs+x}" ]; then
                        IFS="$oldifs"
                    fi
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o filenames
                    fi
                    return 0
                    ;;
                --format)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --locale)
                    COMPREPLY=($(compgen -W "english dutch french german italian polish portuguese russian spanish swedish turkish ukrainian" -- "${cur}"))
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --style)
                    COMPREPLY=($(compgen -W "full classic plain flower" -- "${cur}"))
                    return 0
                    ;;
                --color)
                    COMPREPLY=($(compgen -W "auto always never" -- "${cur}"))
                    return 0
                    ;;
                --word)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --clue)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --lives)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --language)
                    COMPREPLY=($(compgen -W "english arabic bulgarian catalan croatian czech danish dutch estonian finnish french german greek hebrew hungarian icelandic italian japanese latvian lithuanian norwegian persian polish portuguese romanian russian slovak slovenian spanish swedish turkish ukrainian" -- "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -X "${hidden}" -- "${cur}") )
            return 0
            ;;
        hangman__subcmd__show)
            opts="-h --state --json --format --locale --style --color --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 2 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -X "${hidden}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --state)
                    local oldifs
                    if [ -n "${IFS+x}" ]; then
                        oldifs="$IFS"
                    fi
                    IFS=$'\n'
                    COMPREPLY=($(compgen -f "${cur}"))
                    if [ -n "${oldifs+x}" ]; then
                        IFS="$oldifs"
                    fi
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o filenames
                    fi
                    return 0
                    ;;
                --format)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --locale)
                    COMPREPLY=($(compgen -W "english dutch french german italian polish portuguese russian spanish swedish turkish ukrainian" -- "${cur}"))
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --style)
                    COMPREPLY=($(compgen -W "full classic plain flower" -- "${cur}"))
                    return 0
                    ;;
                --color)
                    COMPREPLY=($(compgen -W "auto always never" -- "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -X "${hidden}" -- "${cur}") )
            return 0
            ;;
        hangman__subcmd__solve)
            opts="-h --state --json --format --locale --style --color --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 2 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -X "${hidden}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --state)
                    local oldifs
                    if [ -n "${IFS+x}" ]; then
                        oldifs="$IFS"
                    fi
                    IFS=$'\n'
                    COMPREPLY=($(compgen -f "${cur}"))
                    if [ -n "${oldifs+x}" ]; then
                        IFS="$oldifs"
                    fi
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o filenames
                    fi
                    return 0
                    ;;
                --format)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --locale)
                    COMPREPLY=($(compgen -W "english dutch french german italian polish portuguese russian spanish swedish turkish ukrainian" -- "${cur}"))
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --style)
                    COMPREPLY=($(compgen -W "full classic plain flower" -- "${cur}"))
                    return 0
                    ;;
                --color)
                    COMPREPLY=($(compgen -W "auto always never" -- "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -X "${hidden}" -- "${cur}") )
            return 0
            ;;
        hangman__subcmd__stats)
            opts="-h --state --json --format --locale --style --color --list --columns --language --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 2 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -X "${hidden}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --state)
                    local oldifs
                    if [ -n "${IFS+x}" ]; then
                        oldifs="$IFS"
                    fi
                    IFS=$'\n'
                    COMPREPLY=($(compgen -f "${cur}"))
                    if [ -n "${oldifs+x}" ]; then
                        IFS="$oldifs"
                    fi
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o filenames
                    fi
                    return 0
                    ;;
                --format)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --locale)
                    COMPREPLY=($(compgen -W "english dutch french german italian polish portuguese russian spanish swedish turkish ukrainian" -- "${cur}"))
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --style)
                    COMPREPLY=($(compgen -W "full classic plain flower" -- "${cur}"))
                    return 0
                    ;;
                --color)
                    COMPREPLY=($(compgen -W "auto always never" -- "${cur}"))
                    return 0
                    ;;
                --list)
                    local IFS=$'\n'; compopt -o filenames 2>/dev/null; COMPREPLY=($(compgen -f -W $'all\nanimals\nbody\nclothing\ncomputing\nfood\nhome\njobs\nmusic\nnature\nplaces\nscience\nsports\ntransport\nhard\nclassic\nspanish\nfrench\ngerman\nenglish\ndutch\nitalian\npolish\nportuguese\nrussian\nswedish\nturkish\nukrainian\n{spanish,french,german,english,dutch,italian,polish,portuguese,russian,swedish,turkish,ukrainian}-{all,animals,body,clothing,food,home,jobs,nature,places,transport,people,school,free-time,time,colors,numbers,qualities,actions,greetings}' -- "${cur}"))
                    return 0
                    ;;
                --columns)
                    COMPREPLY=("${cur}")
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o nospace
                    fi
                    return 0
                    ;;
                --language)
                    COMPREPLY=($(compgen -W "english arabic bulgarian catalan croatian czech danish dutch estonian finnish french german greek hebrew hungarian icelandic italian japanese latvian lithuanian norwegian persian polish portuguese romanian russian slovak slovenian spanish swedish turkish ukrainian" -- "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -X "${hidden}" -- "${cur}") )
            return 0
            ;;
    esac
}

if [[ "${BASH_VERSINFO[0]}" -eq 4 && "${BASH_VERSINFO[1]}" -ge 4 || "${BASH_VERSINFO[0]}" -gt 4 ]]; then
    complete -F _hangman -o nosort -o bashdefault -o default hangman
else
    complete -F _hangman -o bashdefault -o default hangman
fi
