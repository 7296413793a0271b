# shedsolve batch --resume and --overwrite: no label is lost, and none is taken for another question's.

# Another run's output is refused, and left alone.

$ rerun '3445 677' '' '3445 678' ''
! asks in its hands;
? 2

$ rerun '3445 677' '' '3445 6778' ''
! asks in its hands;
? 2

$ rerun '3445 677' '' '3E 677' ''
! asks in its hands;
? 2

$ rerun '3445 677' '' '3445 677' '--turn B'
! asks in its turn;
? 2

$ rerun '3445 677' '' '3445 677' '--rules 1'
! asks in its rules;
? 2

$ rerun '3445 677' '' '3445 677' '--ban pair'
! asks in its rules;
? 2

$ rerun '3445 677' '' '3445 677' '--detail winner'
! asks in its detail;
? 2

$ rerun '3445 677' '' '3445 677' '--detail moves'
! asks in its detail;
? 2

$ rerun '3445 677' '--detail moves' '3445 677' ''
! asks in its detail;
? 2

$ rerun '3445 677' '' '3445 677' '--distance'
! asks in its distance;
? 2

$ rerun '3445 677' '--distance' '3445 677' ''
! asks in its distance;
? 2

$ rerun '3445 677' '' '3445 677' '--tree-depth 1'
! asks in its tree_depth;
? 2

$ rerun '3445 677' '--tree-depth 2' '3445 677' '--tree-depth 1'
! asks in its tree_depth;
? 2

$ rerun '3445 677' '--tree-depth 20' '3445 677' '--tree-depth 30'
! asks in its tree_depth;
? 2

$ rerun '3445 677' '' '3445 677' '--encoding chinese'
! asks in its encoding;
? 2

$ rerun '3445 677' '--encoding rlcard' '3445 677' ''
! asks in its encoding;
? 2

$ rerun 'TJJQ KAA' '--encoding botzone --rules 3' 'TJJQ KAA' '--encoding openspiel --rules 3'
! asks in its encoding;
? 2

$ rerun '0,8 13' '--encoding botzone' '0,8 14' '--encoding botzone'
! asks in its card_ids;
? 2

$ rerun '3445 677' '' '3445 677' '--max-nodes 9999'
! asks in its limit;
? 2

$ rerun '3445 677' '--max-nodes 9999' '3445 677' ''
! asks in its limit;
? 2

$ rerun '34 ? ?' '--ask advise' '34 ? ?' '--ask advise --objective points'
! in its objective
? 2

$ rerun '34 ?' '--ask advise' '34 ?' '--ask advise --layouts 300'
! asks in its layouts;
? 2

$ rerun '34 ?' '--ask advise --seed 9007199254740991' '34 ?' '--ask advise --seed 9007199254740990'
! asks in its seed;
? 2

$ rerun '{"hands":["445R","3448T"],"rules":1,"plays":"5 8"}' '--ask review' '{"hands":["445R","3448T"],"rules":1,"plays":"5 T"}' '--ask review'
! asks in its plays;
? 2

$ rerun '{"hands":["445R","3448T"],"rules":1,"plays":"5 8"}' '--ask review' '{"hands":["445R","3448T"],"rules":1,"plays":"5"}' '--ask review'
! asks in its plays;
? 2

$ rerun '{"hands":["445R","3448T"],"rules":1,"plays":"5 8"}' '--ask review' '{"hands":["445R","3448T"],"rules":1,"plays":"5 8"}' '--ask review --encoding chinese'
! asks in its encoding;
? 2

$ rerun '{"hands":["445R","3448T"],"rules":1,"plays":"5 8"}' '--ask review' '{"hands":["445R","3448T"],"rules":1,"plays":"5 8"}' ''
! asks in its question;
? 2

$ rerun '{"hands":["445R","3448T"],"rules":1,"plays":"5 8"}' '' '{"hands":["445R","3448T"],"rules":1,"plays":"5 8"}' '--ask review'
! asks in its question;
? 2

$ rerun '{"hands":[[1,2],[9]],"plays":[[2]]}' '--ask review --encoding botzone' '{"hands":[[1,2],[9]],"plays":[[1]]}' '--ask review --encoding botzone'
! asks in its played_ids;
? 2

$ rerun '{"id":1,"hands":["3445","677"]}' '' '{"id":2,"hands":["3445","677"]}' ''
! asks in its id;
? 2

$ rerun '{"id":1,"hands":["3445","677"]}' '' '{"id":"1","hands":["3445","677"]}' ''
! asks in its id;
? 2

$ rerun '{"id":"x","hands":["3445","677"]}' '' '{"hands":["3445","677"]}' ''
! asks in its id;
? 2

$ rerun '{"hands":["3445","677"]}' '' '{"id":"x","hands":["3445","677"]}' ''
! asks in its id;
? 2

$ rerun '{"id":1}' '' '{"id":2}' ''
! asks in its id;
? 2

$ rerun '3445 677' '' '\n3445 677' ''
! answers another line
? 2

$ rerun '3445 677' '' '' ''
! answers another line
? 2

$ rerun '3E 677' '' '3E 677' '--shard 1/2'
! answers another line
? 2

# So is a stranger's file.
$ echo 3 4 >in
$ for text in mine '\0mine' '{"line":"of verse"}' '{"line":1,"text":"mine"}' '{"line":1,"winner":"Ann"' \
$   '{"line":2,"winner":"A"' '{"line":1,"id":7,"winner":"A"' '{"line":1,\0\0mine' '{"line":1,"error":"mine"}\n' '{\0"\0' '\n'
$ do printf "$text" >out; cp out old; resume; echo $?; cmp out old; done | paste -s -d ' '
> 2 2 2 2 2 2 2 2 2 2 2
! of the output is no reply of this batch
! the output is UTF-16

# Time-outs are filled in, the other replies keep their bytes, and no file is left beside the output.
$ timed_out; quietly resume --detail winner; is_clean out
$ sed -n '1~2p' old | grep -cFxf - out; echo *
> 3
> clean full in old out

$ timed_out; head -n 3 old >out; cat in | batch --output out --resume --detail winner; is_clean out
! 1 of 5 lines got an error

$ timed_out; sed -i 's/$/\r/' out; quietly resume --detail winner; tr -d '\r' <out | is_clean

$ timed_out; head -n 4 old | head -c -1 >out; quietly resume --detail winner; is_clean out

$ timed_out; mv out real; chmod 640 real; ln -s real out
$ quietly resume --detail winner; is_clean out; stat -c '%a %F' real out; echo *
> 640 regular file
> 777 symbolic link
> clean full in old out real

$ echo 3 4 >in; batch in | head -c -1 >out; cp out old; echo >>old; resume; cmp out old

$ echo 3E 4 >in; quietly resume; echo 3 4 >in; resume --strict; brief out
> 1 3 4

# An old reply that knows more than the new one stays.
$ echo $FULL_DEAL >in; resume --distance --max-nodes 1 2>&-
$ sed -i 's/"winner":null/"winner":"A"/' out; cp out old
$ resume --distance --max-nodes 2 --strict; echo $?; cmp out old
> 3
! nodes ran out on 1 of 1 lines; allow more with --max-nodes, and --resume

# A run is killed after it has filled in one line. The next run has no time to, and yet has that label.
$ printf "34 5\n$FULL_DEAL\n" >in; flags='--detail moves --distance'
$ batch in $flags --timeout-ms 50 2>&- | sed '1s/"winner":"B","complete":true/"winner":null,"complete":false/' >out
$ cp out old; shedsolve batch in --memory 16 --output out --resume $flags --timeout-ms 200000 &
$ until [ -s out.shedsolve-patch ]; do sleep 0.02; done; kill -9 $!; wait; cmp out old
$ cp out.shedsolve-patch patch; printf 'r 0 1' >>out.shedsolve-patch; echo half >out.shedsolve-copy
$ resume $flags --timeout-ms 1 2>&-
$ cut -d ' ' -f 5- patch | grep -cFxf - out; wc -l <out; head -n 1 out >first
# As if the kill had come between the renaming and the removal of the patch.
$ mv patch out.shedsolve-patch; resume $flags --timeout-ms 1 2>&-
$ head -n 1 out | cmp - first; wc -l <out; echo *
> 1
> 2
> 2
> first in old out

# Nothing is overwritten before the input has proved readable.
$ echo old >out; echo id,mine,theirs >header.csv; echo 0 3 4 >numbered
$ for input in . missing header.csv numbered; do batch $input --output out --overwrite; done
$ batch --output out --overwrite <.; batch --output out --overwrite <&-; cat out
> old
! cannot read .: Is a directory
! No such file
! looks like a header
! a row's number
! cannot read standard input: Is a directory
! cannot read standard input: Bad file
