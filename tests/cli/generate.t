# shedsolve generate. Which deals a seed gives depends on the search, so no case names one.

$ shedsolve generate --sizes 6,6 --count 1 --mid-trick | head -n 1
> A       B       last    solution  choices  distance  difficulty  grade

$ shedsolve generate --count 3 --mid-trick --json >made
$ shedsolve batch made --detail winner --memory 16 |grep -o '"best":"[^"]*' | cut -d '"' -f 4 >best
$ grep -o '"solution":"[^"]*' made | cut -d '"' -f 4 |cmp - best
$ wc -l <best
> 3

$ shedsolve generate --json --threads 1 --memory 1 >one
$ shedsolve generate --json --threads 3 | cmp - one
$ wc -l <one
> 10

$ shedsolve generate --seed 1 >one; shedsolve generate --seed 2 | sort - one | uniq -d | wc -l
> 1

$ shedsolve generate --grade medium --count 3 --sizes 7v7 | grep -c medium
> 3

$ shedsolve generate --sizes 2,1 --count 150 --allow-obvious | sort -u | wc -l
> 151

$ shedsolve generate --sizes 8,8 --grade hard --min-distance 8 --one-way --attempts 5
! made 0 of 10
? 3

$ shedsolve generate --seed 9223372036854775807 --count 1 | wc -l
> 2

$ shedsolve generate --rules 1 --with-bomb
! can meet with_bomb
? 2

$ shedsolve generate --solution-kind pass
! can meet solution_kind
? 2

$ shedsolve generate --min-distance 5 --max-distance 4
! from 5 up
? 2

$ shedsolve batch --ask puzzle
! no question
? 2

$ shedsolve generate --sizes 8
! two or three hand sizes
? 2

$ shedsolve generate --sizes 20,20,20
! 54 cards
? 2

$ shedsolve generate --rules 6
! three hands
? 2

$ shedsolve generate --grade evil
! easy, medium or hard
? 2
