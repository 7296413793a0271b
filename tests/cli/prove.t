# prove, and shedsolve-verify as a command. tests/verify has the strategies themselves.

$ shedsolve prove 445R 3448T --rules 1 >strategy.txt; shedsolve-verify strategy.txt | sed 's/: [0-9]* pos/: N pos/'
> Rules: 1
> A: 445R
> B: 3448T
> A leads.
>
> A wins against every defence: N positions checked.

$ shedsolve prove 3,3,17 4,4,20 5,14 --encoding douzero --ban 炸弹 --both-jokers=false --plays '3,3; pass' | head -n 3
> shedsolve strategy 1
> rules douzero ban=bomb both_jokers=false
> start 2/44r/5A C 33 A

$ shedsolve prove 3 4 --plays 3
! the game is over: A has no cards left
? 2

$ shedsolve prove 33334444 5 --rules botzone --output out; echo $?; ls
> 2
! botzone

# A limit is named, and leaves nothing that looks whole.

$ shedsolve prove $VAST_STRATEGY --timeout-ms 50 >out; echo $?; shedsolve-verify out
> 3
! time ran out after 50 ms; allow more with --timeout-ms
! the two matchings
! cut or unfinished
? 2

$ echo old >out; shedsolve prove $VAST_STRATEGY --memory 1 --output out; echo $?; ls; cat out
> 3
> out
> old
! do not fit in 1 MB; allow more with --memory
! but the strategy is unfinished after

# --output

$ echo old >out; chmod 640 out; ln -s out link; shedsolve prove 3 4 --output link; stat -c '%n %a %F' *; tail -n 1 out
> link 777 symbolic link
> out 640 regular file
> end 0

$ umask 022; shedsolve prove 3 4 --output new; stat -c '%n %a' *
> new 644

$ echo old >out; (ulimit -f 1; shedsolve prove $VAST_STRATEGY --output out); echo $?; ls; cat out
> 1
> out
> old
! cannot write out: File too large

$ echo old >out
$ for signal in INT TERM HUP; do
$   env --default-signal shedsolve prove $VAST_STRATEGY --output out &
$   until [ -s "$(echo out.partial-*)" ]; do sleep 0.01; done
$   kill -$signal $!; wait $! 2>&-; echo $? *
$ done
$ cat out
> 130 out
> 143 out
> 129 out
> old

$ echo old >out; shedsolve prove 3 4 --output /dev/stdout >>out; shedsolve prove 3 4 --output - >>out; grep -c 'old\|end' out
> 3

$ mkfifo pipe; shedsolve prove 3 4 --output pipe & tail -n 1 pipe; wait; stat -c %F pipe
> end 0
> fifo

$ shedsolve prove 3 4 --output no/folder; shedsolve prove 3 4 --output .
! cannot write no/folder: No such file
! cannot write .: Is a directory
? 1

# Streams

$ shedsolve prove 3 4 >/dev/full
! cannot write standard output: No space
? 1

$ trap '' PIPE; { shedsolve prove $VAST_STRATEGY; echo $? >code; } | head -n 1; cat code
> shedsolve strategy 1
> 1
! cannot write standard output: Broken pipe

$ shedsolve prove 35K 46 --progress --output out
! A wins: 
!  lines, 0.0 MB

# The verifier

$ shedsolve prove 445R 3448T --rules 1 | sed 's/^winner A/winner B/' | shedsolve-verify -
~ The strategy fails after A
? 1

$ shedsolve prove 3 4 | sed 's/$/\r/' | shedsolve-verify --memory=1 -
~ A wins against every defence

$ shedsolve prove 33456789TJQKK 3456789TJQAA --rules 3 | shedsolve-verify - --memory 1
! the positions do not fit in memory; allow more with --memory
? 2

$ shedsolve-verify missing; shedsolve-verify .; shedsolve-verify /dev/zero
! cannot open the file: No such file
! line 1: Is a directory
! line 1: it has a zero byte
? 2

$ for flags in '' 'a b' --oops '--memory 0 -' '--memory 1x -' '- --memory'; do shedsolve-verify $flags; echo $?; done | uniq
> 2
! Usage: shedsolve-verify

$ shedsolve-verify --help
~ Exit codes

$ shedsolve prove 3 4 | shedsolve-verify - >/dev/full
! cannot write the report: No space
? 2

# The manual shows what the verifier says of its example.

$ sed -n '/^shedsolve strategy 1/,/^end/p' "$HERE/../../docs/strategies.md" | shedsolve-verify - >report
$ grep -vFxf "$HERE/../../docs/strategies.md" report; wc -l <report
> 6

# batch --ask plays

$ printf '34 5\n3 45\n' >in; resume --ask plays 2>&-; cp out whole; truncate -s -40 out; resume --ask plays 2>&-; untimed whole >wanted; untimed out | diff wanted -; brief out
> 1 completetrue game_overfalse positionrulesstandard hands34 5
> 2 completetrue game_overfalse positionrulesstandard hands3 45
