# What a reply records, --ask review and --max-nodes.

$ echo 34 5 | batch | sed 's/.*"cached":false,//'
> "asked":{"question":"solve","detail":"summary","tree_depth":0,"distance":false,"encoding":null,"limit":"time"}}

$ echo "34 ?" | shedsolve batch --ask advise --seed 9007199254740991 --max-nodes 999999 --threads 1
~ "asked":{"question":"advise","layouts":200,"seed":9007199254740991,"objective":"win","encoding":null,"limit":"nodes"}}

$ echo '{"hands":[[1,2],[9]],"plays":[[2],[]]}' | batch --ask review --encoding botzone
~ "asked":{"question":"review","encoding":"botzone","limit":"time","plays":["3","pass"],"played_ids":[[2],[]]}}

# A bad line stops nothing, and a review is a request for itself.
$ printf 'id,A,B,plays\ng1,445R,3448T,5 8\ng2,34,5,3 4\ng3,3R,45,R pass 3\n' >in.csv
$ batch --ask review --rules 1 --threads 1 in.csv | grep threw_win >reviews; wc -l <reviews
$ untimed reviews >one
$ batch --ask review --threads 1 reviews | untimed | cmp - one
> 2
! 1 of 3 lines got an error

# A kill in mid-reply, after a line that ran out.
$ yes '{"hands":["33567789TJK","4456689QQA2"],"rules":5,"plays":"5 6"}' | head -n 2 >in
$ shedsolve batch in --ask review --max-nodes 100000000 --threads 1 | untimed >wanted
$ shedsolve batch in --ask review --max-nodes 1 2>&- | head -c -200 >out; grep -c 'complete":false' out
$ resume --ask review --max-nodes 100000000; untimed out | cmp - wanted
> 2

# Repeats would find each other's proofs in a shared table, and then count other nodes.
$ for i in 1 2 3; do echo $FULL_DEAL; echo 33567789TJK 4456689QQA2; echo 3456789TJQ 4455 67KK; done >in
$ shedsolve batch in --detail moves --max-nodes 2000 --threads 1 | untimed >one
$ tac in | shedsolve batch --detail moves --max-nodes 2000 --threads 3 --memory 200 | untimed | tac | cmp - one
$ sort -u one | wc -l
> 3
! allow more with --max-nodes

$ echo '{"hands":["33567789TJK","4456689QQA2"],"distance":true,"detail":"moves","timeout_ms":1}' |
$   shedsolve batch --max-nodes 100000000 --strict --threads 2 --memory 64
~ "complete":true
! 1 of 2 run

$ shedsolve batch --max-nodes 5 --timeout-ms 5
! choose one
? 2

$ shedsolve batch --max-nodes 5 --memory 16
! 64 or more
? 2
