# shellcheck shell=bash
# bash completion for decant

_decant() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
    local puzzle='--tap --drain --open --start --max-memory --threads' goal='--target --jug --goal'
    local words
    COMPREPLY=()

    # Leaving the reply empty has bash complete file names.
    [[ " ${COMP_WORDS[*]:0:COMP_CWORD} " == *" -- "* ]] && return
    case $previous in
    -o | --output | --save | '<') return ;;
    --minimize) words='moves water' ;;
    --jug) words=$(echo {A..P}) ;;
    judge | check) words=$("${COMP_WORDS[0]}" judge 2>/dev/null | cut -d ' ' -f 1) ;;
    *)
        case ${COMP_WORDS[1]} in
        solve) words="$puzzle $goal --minimize --count --all --json" ;;
        amounts) words="$puzzle --jug --when --count --json" ;;
        states) words="$puzzle --count --dot --json" ;;
        draw) words="$puzzle $goal --output" ;;
        judge) words='' ;;
        check) words='--cases --timeout --jobs --seed --save --' ;;
        *) words='--count --has --range --explain --json --help --version' ;;
        esac
        ((COMP_CWORD == 1)) && words+=' solve amounts states draw judge check'
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -o default -F _decant decant
