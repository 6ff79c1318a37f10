# usage: zsh -f press-tab.zsh bash|zsh COMPLETION LINE...
# Types each line and a tab into a real shell on a terminal, and prints its offers and a bar.
zmodload zsh/zpty
export TERM=dumb completion=$2 offers=$HOME/offers

case $1 in
bash)
    setup='source "$completion"
        spy() { _mazepress "$@"; echo "${COMPREPLY[*]}" >>"$offers"; }
        complete -F spy mazepress'
    zpty shell bash --norc -i ;;
zsh)
    setup='mkdir ~/functions; cp $completion ~/functions/_mazepress; fpath=(~/functions $fpath)
        autoload compinit; compinit -u -D; bindkey -e; unsetopt auto_list
        compadd() {
            local -a found
            [[ ${@[1,(i)(-|--)]} == *-[OAD]\ * ]] || builtin compadd -O found "$@"
            print -r -- $found >>$offers
            builtin compadd "$@"
        }'
    zpty shell zsh -f -i ;;
esac

print -r -- $setup >$HOME/setup
zpty -w shell 'source ~/setup; PS1=READY\>'
for line in "${@[3,-1]}"; do
    zpty -r -m shell reply '*READY>*' || exit 1
    zpty -w shell "$line"$'\t\C-e\C-uecho "|" >>$offers; echo FINI""SHED'
    zpty -r -m shell reply '*FINISHED' || exit 1
done
zpty -d shell
cat $offers
