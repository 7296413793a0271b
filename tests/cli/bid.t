# shedsolve bid, and batch --ask bid. No case depends on an estimate.

$ shedsolve bid $BID_HAND --highest 3 | sed -E 's/ +[0-9]+\.[0-9]{2}% +[-+][0-9]\.[0-9]{3}$/ .../'
> Rules: standard
> Hand: 3345678TJQQKAA22R
> The highest bid is 3.
>
> Advised bid: pass
>
> Estimates for the game at the table:
>                 to win   points
>   as landlord ...
>   as peasant ...

$ shedsolve bid $BID_HAND --json | untimed >want
$ shedsolve bid 3 3 4 5 6 7 8 10 J Q Q K A A 2 2 大王 --seed 4 --timeout-ms 1 --json | untimed | cmp - want
$ shedsolve bid '3 3 45678' 'TJQQKAA22R' --json | untimed | cmp - want
$ shedsolve bid 3,3,4,5,6,7,8,10,11,12,12,13,14,14,17,17,30 --encoding douzero --rules standard --json | untimed | cmp - want
$ echo $BID_HAND | batch --ask bid | untimed | cmp - want

$ shedsolve bid 334 --json --id x
~ {"id":"x","error":{"code":"bad_deal","reason":"bid_hand_size","values":{"limit":17,"count":3},"field":"hand"
! this one has 3
? 2

$ shedsolve bid
! hand is missing
? 2

$ echo $BID_HAND | batch --ask bid --highest 4
! the highest bid is 4
? 2

# A plain line is one hand.
$ bids in "# hands\n$BID_HAND\n2) 3 3 4 5 6 7 8 10 J Q Q K A A 2 2 R # good\n\n$BID_HAND 2\n{\"hand\":\"$BID_HAND\",\"highest\":0,\"id\":7}\n" --highest 2
> 2 3345678TJQQKAA22R 2
> 3 3345678TJQQKAA22R 2
> 5 bid_hand_size
> 6 7 3345678TJQQKAA22R 0

$ bids in "My hands\nid;Highest;手牌;turn\nx;1.0;$BID_HAND;B\ny;;$BID_HAND;\nz;9;$BID_HAND;\n" --format csv
> 3 x 3345678TJQQKAA22R 1
> 4 y 3345678TJQQKAA22R 0
> 5 z no_such_bid

# With one column, nothing cuts a row.
$ bids in.csv "hand\n3,3,4,5,6,7,8,T,J,Q,Q,K,A,A,2,2,R\n# a remark\n\"33 45678TJQQKAA22R\"\n"
$ bids in "33 45678 TJQQKAA22R\n" --columns hand
> 2 3345678TJQQKAA22R 0
> 4 3345678TJQQKAA22R 0
> 1 3345678TJQQKAA22R 0

# With no header, a second cell could be the highest bid or the hand's own.
$ bids in.csv "$BID_HAND\n$BID_HAND,1\n"
$ bids in.csv "$BID_HAND,1\n" --columns hand,highest
> 1 3345678TJQQKAA22R 0
> 2 too_many_cells
> 1 3345678TJQQKAA22R 1

# --columns overrides a header, and takes no hand with a slip for one.
$ bids in.csv "game,mine\nx,$BID_HAND\n" --columns id,hand
$ bids in.csv "x,R22AAKQQJT876543E\ny,$BID_HAND\n" --columns id,hand
> 2 x 3345678TJQQKAA22R 0
> 1 x unknown_card
> 2 y 3345678TJQQKAA22R 0

$ bids in.csv "id,mine\nx,$BID_HAND\ny,$BID_HAND\n"
! line 1 of in.csv looks like a header, but has no column "hand"
? 2

$ bids in "$BID_HAND\n" --columns id,highest
! must name the hand
? 2

# A reply is a line too.
$ echo $BID_HAND | batch --ask bid --highest 1 --rules pagat | untimed >want
$ sed 's/$/}/' want | batch --ask bid | untimed | cmp - want
$ sed 's/$/,"highest":2}/' want | quietly batch --ask bid | brief
> 1 field_beside_position

$ printf 'hand,highest\n%s,1\n334,\n%s,2\n' $BID_HAND $BID_HAND >in
$ quietly batch in --ask bid >all; untimed all >want
$ for size in 0 16 $(head -n 1 all | wc -c) $(($(wc -c <all) - 9))
$ do head -c $size all >out; quietly resume --ask bid --seed 3; untimed out | cmp - want; done

$ rerun $BID_HAND '--ask bid' $BID_HAND '--ask bid --highest 1'
! in its highest
? 2

$ rerun $BID_HAND '--ask bid' 3345678TJQQKAA22r '--ask bid'
! in its hand
? 2
