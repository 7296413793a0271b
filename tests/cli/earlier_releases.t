# The outputs of 1.0.0 and 2.0.0 resume. The folders of those names have inputs, and what each release wrote for them.

# Replies that fit keep their bytes.
$ earlier 1.0.0/unchanged.txt; quietly batch unchanged.txt --output out --resume; cmp out old
$ head -c -99 old >out; quietly batch unchanged.txt --output out --resume
$ head -n 5 old | grep -cFxf - out; wc -l <out
> 5
> 6

$ earlier 2.0.0/solve.txt; quietly batch solve.txt --output out --resume; cmp out old
$ quietly shedsolve batch solve.txt --output out --resume --max-nodes 9999 --threads 1; cmp out old
$ head -c -99 old >out; quietly batch solve.txt --output out --resume; head -n -1 old | grep -vFxf out; wc -l <out
> 7

$ earlier 2.0.0/advise.csv; batch advise.csv --ask advise --layouts 4 --output out --resume; cmp out old

$ earlier 2.0.0/review.csv; batch review.csv --ask review --output out --resume; cmp out old

$ earlier 2.0.0/timed_out.txt; grep -c '"complete":false' out
$ batch timed_out.txt --timeout-ms 200000 --output out --resume --strict; grep -c '"complete":true' out
> 1
> 1

# Other flags are refused, as far as a reply shows them.
$ earlier 2.0.0/solve.txt
$ for flags in '--ask advise' '--detail winner' --distance '--tree-depth 1' '--encoding chinese' '--rules 1' '--turn B'
$ do batch solve.txt --output out --resume $flags; cmp out old; done 2>&1 | grep -o 'its [a-z_]*' | paste -s -d ,
> its question,its detail,its distance,its tree_depth,its encoding,its rules,its turn

$ earlier 2.0.0/solve.txt
$ for edit in 's/^445R/446R/' s/g7/g8/ 's/depth": 2/depth": 3/' 's/\[7\]/[6]/' s/douzero_text/rlcard/
$ do sed "$edit" solve.txt >in; resume; cmp out old; done 2>&1 | grep -o 'its [a-z_]*' | paste -s -d ,
> its hands,its id,its tree_depth,its card_ids,its encoding

$ earlier 2.0.0/advise.csv
$ for flags in '--layouts 3' '--layouts 5' '--layouts 4 --seed 1'
$ do batch advise.csv --ask advise --output out --resume $flags; cmp out old; done 2>&1 | grep -o 'its [a-z_]*' | paste -s -d ,
> its layouts,its layouts,its seed

# Their advice was to win, and they read no column `played` or `objective`.
$ earlier 2.0.0/midway.csv; cut -d , -f 1-3 midway.csv >in
$ resume --ask advise --layouts 2; cmp out old
$ resume --ask advise --layouts 2 --objective points; cmp out old
! in its objective

$ earlier 2.0.0/midway.csv; batch midway.csv --ask advise --layouts 2 --output out --resume
$ head -n 1 old >first; head -n 1 out | cmp - first; tail -n 2 old | cmp - out.replaced
$ tail -n 2 out | grep -oE '"(unseen":"....|objective":"[a-z]*)'
> "unseen":"4444
> "objective":"win
> "unseen":"3334
> "objective":"points
! 2 of an earlier release's replies

$ earlier 2.0.0/solve.txt; batch solve.txt --ask bid --output out --resume; cmp out old
! in its question

$ earlier 1.0.0/unchanged.txt; sed 's/\[1, 2, 53\]/[0, 3, 53]/' unchanged.txt >in; resume; cmp out old
! line 6 of the output differs from what this run asks in its card_ids

# Another table, or a table under other flags, is no misreading: the output stays as it is.
$ earlier 2.0.0/numbered.csv; printf 'A,B\n5K,6\n7,8\n9,T\n' >in; resume --detail winner; cmp out old
! line 3 of the output differs from what this run asks in its hands

$ earlier 2.0.0/swapped.txt; printf 'Dear Sir,\nthank you\n' >in; resume --detail winner; cmp out old
! line 2 of the output differs from what this run asks in its hands

$ earlier 1.0.0/hands.tsv
$ for flags in '--rules 1' '--turn B'
$ do batch hands.tsv --detail winner --output out --resume $flags; cmp out old; done 2>&1 | grep -o 'its [a-z_]*' | paste -s -d ,
> its rules,its turn

# Lines that are now read in another way are answered again.
$ earlier 1.0.0/changed.txt; upgraded changed.txt --detail winner --ban trio_pair; grep -c '"base":"botzone"' out
> 1
! 4 of an earlier release's replies do not fit their lines

$ earlier 1.0.0/hands.tsv; upgraded hands.tsv --detail winner; cat out.replaced out | cmp - old
! the old replies move to

$ earlier 1.0.0/table.tsv; upgraded table.tsv --detail winner; brief out
> 2 3 445K 3448T
> 3 10 34 5
! the old replies move to

$ earlier 2.0.0/swapped.txt; upgraded swapped.txt --detail winner; brief out
> 2 44 33
! the old replies move to

$ earlier 2.0.0/numbered.csv; upgraded numbered.csv --detail winner --columns id,A,B; brief out
> 1 0 445R 3448T
> 2 1 33 44
> 3 2 55 67
! the old replies move to

$ earlier 2.0.0/quotes.tsv; upgraded quotes.tsv --detail winner; wc -l <out
> 4
! the old replies move to

$ earlier 2.0.0/cells.csv; upgraded cells.csv --detail winner; brief out; grep -c '"turn":"B"' out
> 2 #1 final 35 56
> 3 #2 final 36 56
> 4 3F25 34 56
> 5 a 3 4
> 6 b date_in_cell
> 7 c 7 8
> 1
! 2 of an earlier release's replies

# 2.0.0 was killed while it filled in a time-out, and left its patch.
$ earlier 2.0.0/timed_out.txt; cp "$HERE/2.0.0/timed_out.patch" out.shedsolve-patch
$ batch timed_out.txt --output out --resume; cut -d ' ' -f 5- "$HERE/2.0.0/timed_out.patch" | cmp - out
