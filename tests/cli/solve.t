# The flags of the executable; solve, advise and review.

$ shedsolve --version
~ shedsolve 2.

$ shedsolve --help
~ generate

$ shedsolve help batch
~ --shard I/N

$ shedsolve solve 3 -h
~ Exit codes

$ shedsolve
! Usage
? 2

$ shedsolve slove
! no command 'slove'
? 2

$ shedsolve solve 3 4 --rule 1
! no flag --rule
? 2

$ shedsolve solve 3 4 --rules
! --rules needs a value
? 2

$ shedsolve solve 3 4 --threads 2x
! --threads takes a whole number from 1
? 2

$ shedsolve solve 3 4 --json=maybe
! true or false
? 2

$ shedsolve solve 3 4 --json --dot
! choose one
? 2

$ shedsolve generate 8
! only flags
? 2

$ SHEDSOLVE_PORT=http shedsolve serve
! SHEDSOLVE_PORT takes a whole number
? 2

$ shedsolve solve 3 4 >/dev/full
! could not be written
? 1

$ shedsolve solve 445R 3448T --rules 1
~ Rules: 1
~ A: 445R
~ B: 3448T
~ A leads.
~
~ A wins.
~ Best play: 4
~ Line: A 4, B

$ shedsolve solve 445R 3448T --rules 1 | tail -n 7
> Blocks, with their Bp
>   A  44 (1)  5 (3)  R (5)
>   B  344 (0)  8T (3)
>
> Matchings: A is on turn, and wins only if it takes more
>   A takes 3: 4>lead 5>4 R>4, and misses 8T
>   B takes 2: 8>4 T>5, and misses R

$ shedsolve solve 3 45 --rules 1 --turn B --last 4 | tail -n 3
> Matchings: B is on turn, and wins only if it takes more
>   A takes 0, and misses 5
>   B takes 1: 5>4

$ shedsolve solve 445R 3448T | tail -n 1 | cut -c 1-5
> Line:

$ shedsolve solve --rules=1 -- 445 3448T
~ B wins.
~ Best try:

$ shedsolve solve '4, 4, 5, 大王' '３ ４ ４ ８ １０' --rules 1
~ A: 445R
~ B: 3448T
~

$ shedsolve solve $FULL_DEAL --rules 1 --timeout-ms 1
~ (not proved; A's side has a win with an estimated chance of
? 3

$ shedsolve advise 35 '?' --unseen 449 --rules 5
> Rules: 5
> A: 35
> B: ?
> Unseen: 449
> A leads.
>
> Advised play: 5
>
> The chance to win if all hands are then open, over all 2 layouts:
>   5  solo          67%  1 won, 1 lost, 0 estimated
>   3  solo           0%  0 won, 2 lost, 0 estimated

$ shedsolve advise 2 '?' '??' --played 3333 --objective points --layouts 5 | tail -n 7
> A leads.
>
> Advised play: 2
>
> Estimates for the game at the table, the most points first:
>                    to win   points  if all hands are then open, over 5 sampled layouts
>   2  solo         100.00%   +1.000  100%  5 won, 0 lost, 0 estimated

$ shedsolve advise 33334567 '?' '??' --rules openspiel --layouts 5 | grep -c '^  34567 \|^  3333 '
> 1

$ shedsolve advise 35 '?' --objective points --rules 5
! only for the rules of Dou Dizhu
? 2

$ printf 'A,B,C,played,objective\n35,?,?,3334444,Points\n35,?,?,,\n35,?,?,3333,\n' | quietly batch --ask advise |
$   grep -oE '"(unseen":".....|objective":"[a-z]*|reason":"[a-z_]*)'
> "unseen":"55566
> "objective":"points
> "unseen":"33344
> "objective":"win
> "reason":"too_many_played

$ shedsolve advise 3,5 '?,?' --encoding douzero --history '7 9' --layouts 4 --json
~ "layouts":4,

$ shedsolve advise '3?' 45
! on turn
? 2

$ shedsolve solve 35 '4?'
! shedsolve advise
? 2

$ printf 'A,B,unseen\n35,?,449\n4K,?,\n' >in.csv
$ shedsolve batch in.csv --ask advise >all
$ head -n 1 all >out
$ shedsolve batch in.csv --ask advise --output out --resume
$ shedsolve batch out --ask advise | cut -d , -f 2,4
$ shedsolve batch in.csv --ask advise --output out --resume --seed 1
> "best":"5","layouts":2
> "best":"K","layouts":15
! in its seed
? 2

$ shedsolve solve 34 5 6
~ B and C win.

$ shedsolve solve 445R 3448T --rules 1 --moves --distance
~ 4  solo         A wins in 4 plays
~

$ shedsolve solve 3R 4 --rules 1 --tree_depth 3
~ Strategy
~   A R
~     B pass
~       A 3, and is out
~

$ shedsolve solve 3 4 5 --turn C --last 9 --by A
~ C must beat A's 9 or pass.

$ shedsolve solve 445R 3448T --rules 1 --plays '4 8 过'
~ A: 45R
~ B: 344T
~ B leads.

$ shedsolve solve 445R 3448T --rules 1 --plays 4,8,pass
~ A: 45R
~ B: 344T
~ B leads.

$ shedsolve solve 445R 3448T --plays '4,4, pass'
~ A: 5R
~ B: 3448T
~ A leads.

$ shedsolve solve 3 4 --plays 3
~ The game is over.
~
~ A wins.

$ shedsolve solve 3,17,17 '[4, 30]' --encoding douzero --plays '3 []'
~ Best play: 22 [17,17]
~

$ shedsolve solve 3 4 --ban pair,bomb --both-jokers --repeated-kickers=no --json
~ {"base":"standard","ban":["pair","bomb"],"both_jokers":true,"repeated_kickers":false}

$ shedsolve solve 445R 3448T --rules 1 --json --id 'a"b' --detail winner
~ {"id":"a\"b","winner":"A","complete":true,"game_over":false,"best":"4",

$ shedsolve solve 445R 3448T --rules 1 --dot | dot -Tplain
~ polygon red

$ shedsolve solve $FULL_DEAL --timeout-ms 1 --moves --distance
~ Time ran out
? 3

$ shedsolve solve 4 4 5 / 3 8
~ A: 445
~ B: 38
~

$ shedsolve solve '4 4 5' vs '3 8'
~ A: 445
~ B: 38
~

$ shedsolve solve '34 5' 6
~ A: 345
~ B: 6
~ A leads

$ shedsolve solve "$(printf '3\t4')" 5
~ A: 34
~ B: 5
~ A leads

$ shedsolve solve 农民：38 地主： '4 4 5'
~ A: 445
~ B: 38
~

$ shedsolve solve 3 4 --timeout-ms 9223372036854775807
~ A wins.

$ shedsolve solve 3 4 --plays "$(shedsolve solve 3 4 | grep Line)"
~ The game is over.

$ shedsolve generate --count 2 --json | shedsolve batch --memory 16 | grep -c '"winner":"A"'
> 2

$ shedsolve review 445R 3448T --rules 1 --plays 5 --json | shedsolve batch --memory 16
~ "best":"4"

$ shedsolve solve '3 4' vs '5 6' '7 8'
! one hand or two
? 2

$ shedsolve solve 3, 4, 5
! a card or a hand
? 2

$ shedsolve solve '3 4 5'
! this has 1
? 2

$ shedsolve solve 3 '' 5
! hand B is empty
? 2

$ shedsolve solve
! two or three hands
? 2

$ shedsolve solve 445R
! two or three hands
? 2

$ shedsolve solve 3 4 5 6
! this has 4
? 2

$ shedsolve solve 3E 4
! hands.A: "E" is no card
? 2

$ shedsolve solve 3E 4 --json
~ {"error":{"code":"bad_card","reason":"unknown_card"
! no card
? 2

$ shedsolve solve 445R 3448T --rules 1 --plays '5 4'
! plays[1]:
? 2

$ TERM=xterm script -qec 'NO_COLOR=1 shedsolve solve 3 4' /dev/null
~
~ A wins.

$ shedsolve review 445R 3448T --rules 1 --plays '4 8 pass'
~ With right play: A wins.
~   1. A 4     A wins
~

$ shedsolve review 445R 3448T --rules 1 --plays 5
~   1. A 5     B wins  threw the win away; would have won: 4
~

$ shedsolve review 3R 45 --rules 1 --plays 'R pass 3'
~ threw the win away: 0.

$ shedsolve review 3,4 5 --encoding douzero --plays '3 [] 4' --json | sed 's/,"timing.*//'
> {"winner":"B","complete":true,"position":{"rules":"douzero","hands":{"A":"34","B":"5"},"turn":"A","last":null},"plays":[{"by":"A","play":"3","winner":"B","threw_win":false},{"by":"B","play":"pass","winner":"A","threw_win":true,"winning":["5"],"winning_encoded":[[5]]},{"by":"A","play":"4","winner":"A","threw_win":false}]

$ shedsolve review $FULL_DEAL --rules 6 --plays 4 --timeout-ms 1 --json
~ "threw_win":null
? 3

$ shedsolve review 445R 3448T --rules 1
! give the plays
? 2

$ shedsolve review 445R 3448T --rules 1 --plays '4 3'
! plays[1]:
? 2

$ TERM=xterm script -qec 'env -u NO_COLOR shedsolve solve 3 4' /dev/null | tr '\033' E
~ E[1;32mA winsE[0m

$ POSIXLY_CORRECT=1 shedsolve solve 3 --turn B 4 --json=off
~ B leads.

$ shedsolve solve 3 4 -x
! there is no flag -x
? 2

# No flag, value or command can steer the terminal.
$ text=$(printf '\033[2J\302\233\233')
$ for words in "$text" "solve --$text" "solve --threads $text" "batch $text" "batch --ask $text" "batch --columns $text"
$ do shedsolve $words; done 2>&1 | LC_ALL=C tee said | grep -c '?\[2J'
$ LC_ALL=C grep -c "$(printf '[\033\233]')" said
> 6
> 0
? 1

# The manual page has every flag.
$ for command in serve solve advise bid batch review generate; do shedsolve $command --help; done |
$   grep -oE '^  --[a-z-]+' | sort -u | sed 's/-/\\\\-/g' >flags
$ while read flag; do grep -qF -e "$flag" "$HERE/../../server/cli/shedsolve.1" || echo "no $flag"; done <flags
$ test -s flags

# A last comma changes nothing about the commas before it.
$ shedsolve solve 3,4,4 4,5 --encoding douzero --plays 3,4,
! 34 is no play
? 2

$ shedsolve solve 3445 456 --plays 4,4,
! could mean "44" or "44; pass"
? 2
