# shedsolve batch.

$ batch

$ few
$ batch few | cut -c 1-22
> {"line":1,"winner":"A"
> {"line":3,"error":{"co
> {"line":4,"winner":"B"
! 1 of 3 lines got an error, the first at line 3

$ few
$ batch few --shard 1/2 | cut -c 1-10 | tr -d '\n'
$ echo .
> {"line":4,.

$ few
$ batch few --strict
~ "line":4
! got an error
? 2

$ few
$ batch few --output out 2>&-
$ batch few --output out --resume --strict
! 1 of 3 lines
? 2

$ echo $FULL_DEAL | batch --timeout-ms 1 --distance --strict
~ "complete":false
! time ran out on 1 of 1
? 3

$ echo 33 4 | batch --rules 1 --detail winner --turn B
~ {"rules":1,"hands":{"A":"33","B":"4"},"turn":"B","last":null},"timing

$ echo '{"hands":{"A":"3","B":"4"},"rules":3}' | batch --ban pair
~ {"base":3,"ban":["pair"]}

$ echo 20,30 17 | batch --encoding douzero
~ "best":"rR","best_encoded":[20,30]

$ echo '3, 4, 5' | batch
~ spaces only between hands
! error

$ echo '445R,3448T' | batch
~ this has 1
! error

$ printf '[\n  "rules": 1\n}, \n' | batch | grep -c 'a piece of JSON'
> 3
! error

$ printf '# 3 4\n5 6\n' | batch | cut -c 1-10 | tr -d '\n'; echo .
> {"line":2,.

$ printf '3\0\0\330 \0004\0\n\0005\0 \0006\0' | batch
~ {"line":2,"winner"
! 1 of 2

$ echo '[{}]' | batch
~ a line of its own
! error

$ printf '3 4\0005\n' | batch
~ zero byte
! error

$ printf '3\320\241\315\365 4\n' | batch
~ not UTF-8
! error

$ printf '3\0 \0004\0005' | batch
~ bad_card
! error

$ (head -c 300000 /dev/zero | tr '\0' ' '; echo 3 4; echo 3 4) | batch | cut -c 1-37
~ {"line":1,"error":{"code":"too_large"
~ {"line":2,"winner"
! 1 of 2

$ mkfifo in out; batch <in >out & exec 3>in 4<out; echo 3 4 >&3; head -n 1 <&4; exec 3>&-; wait
~ winner

$ echo 3 4 >one; batch one --progress
~ winner
! [####################] 100%  1 lines

$ echo 3 4 >one; script -qec 'shedsolve batch --memory 16 one --output out' /dev/null
~ 100%

$ batch missing
! cannot read missing: No such file
? 1

$ batch .
! cannot read .: Is a directory
? 1

$ yes 3 4 | batch --output /dev/full
! cannot write /dev/full: No space
? 1

$ batch --shard 2/2
! I from 0 to N - 1
? 2

$ batch --ask nothing
! no question
? 2

$ echo 3 4 | batch --ask solve --detail winner | grep -c game_over
> 1

$ batch --shard 0/0
! I from 0 to N - 1
? 2

$ batch --rules 9
! cannot be "9"
? 2

$ batch --resume
! needs --output
? 2

$ few
$ batch few --output few --overwrite
$ cat few
> 3 4
>
> 3E 4
> 34 5
! is the input too

$ few
$ echo mine >out
$ batch few --output out
$ cat out
> mine
! add --resume

$ few
$ printf mine >out
$ batch few --output out --resume
$ cat out
> mine
! line 1 of the output

$ few
$ batch few --output out --shard 1/2
$ batch few --output out --resume
! line 1 of the output
? 2

$ echo 3 4 | batch --output out; echo 3 5 | batch --output out --resume
! same input
? 2

$ echo 3 4 | batch --output out; echo 3 4 | batch --output out --resume --rules 1
! same input
? 2
