# A closed or full stream spoils nothing else.

$ printf '3 4\n3E 4\n' | batch --output out --progress 2>&-; grep -vc '^{.*}$' out; wc -l <out
> 0
> 2

$ echo 3 4 | batch --output out --progress >&- 2>&-; echo $?; wc -l <out
> 0
> 1

$ echo 3 4 >in; batch in --output out --progress <&- >&- 2>&-; echo $?; wc -l <out
> 0
> 1

$ echo 3 4 >in; batch in >&-
! cannot write standard output
? 1

$ batch <&-
! cannot read standard input
? 1

$ shedsolve solve 3 4 >&-
! standard output
? 1

$ shedsolve generate --count 100000 --sizes 12,12 >/dev/full
! cannot write standard output: No space
? 1

$ shedsolve generate --count 100000 --sizes 12,12 --json >&-
! cannot write standard output
? 1

$ yes 3 4 | head -n 100 >in
$ (ulimit -f 4; batch in --output out)
$ echo $?
$ resume && grep -c '^{"line".*}$' out
> 1
> 100
! cannot write out: File too large
