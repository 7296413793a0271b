# shedsolve batch on CSV and TSV, as spreadsheets and pandas save them.

$ deals t.csv 'A,B\n445R,3448T\n'
> 2 445R 3448T

$ deals T.CSV '445R,3448T\r\n"4,4,5","3,4,10"\r\n3,4,5'
> 1 445R 3448T
> 2 445 34T
> 3 3 4 5

$ deals t.csv '4,4,5;3,4\n6,7\n'
> 1 445 34
> 2 missing_hand

$ deals t.csv '\357\273\277"b";" Id ";Notes;a\r\n5;x;"hard; ""two""\r\n\r\nways";34\r\n;;;\r\n\r\n6;y;;7\r\n'
> 2 x 34 5
> 7 y 7 6

$ deals t.csv 'A,B,C,,\n3,4,,,\n3,4,5\n3,4\n'
> 2 3 4
> 3 3 4 5
> 4 3 4

$ deals t.csv ',A,B\n0,34,5\n'
> 2 34 5

$ deals t.csv 'A,B,plays,turn\n345,67,6 pass,B\n'
> 2 345 7

$ deals t.csv 'sep=;\nWeek;12\n;\nid;A;B\n1;34;5\n'
> 5 1 34 5

$ deals t.csv 'A,B\n3,4\n\357\273\277A,B\n5,6\nid,B,A\nx,3,4\n'
> 2 3 4
> 4 5 6
> 6 x 4 3

$ deals t.csv 'id,A,B\nx,3,B\ny,a,B\nz,3,4\n'
> 2 x 3 r
> 3 y A r
> 4 z 3 4

$ deals t.txt 'B\tA\n3\t4\n'
> 2 4 3

$ deals t.csv 'A\tB\n3,4\t5\n'
> 2 34 5

$ deals t.csv 'A,B,"two\nlines"\n3,4,x\n'
> 3 3 4

$ deals t.csv '34 5\n6 7\n'
> 1 34 5
> 2 6 7

$ deals t.tsv '3 4\t5\n6 7\n'
> 1 34 5
> 2 6 7

$ deals t.txt 'id\tA\tB\n3\t445K\t3448T\n'
> 2 3 445K 3448T

$ deals t.txt 'id  A  B\n3   445K  3448T\n'
> 2 3 445K 3448T

$ deals t.txt '# id A B\n3 4 5\n'
> 2 3 4 5

$ deals t.txt 'Deals for A and B\n3 4\n'
> 1 hand_count
> 2 3 4

# Headings
$ deals t.txt 'B A\n33 44\n'
> 2 44 33

$ deals t.txt 'Endgames\nB A\n33 44\n'
> 1 hand_count
> 3 44 33

$ deals t.txt '3 4\nB A\n'
> 1 3 4
> 2 r A

$ deals t.txt 'B A\n33 44\n' --format lines
> 1 r A
> 2 33 44

$ deals t.csv '地主,农民,农民\n34,5,6\n'
> 2 34 5 6

$ deals t.csv '地主,农民,农民.1\n34,5,6\n'
> 2 34 5 6

$ deals t.csv 'Farmer,Landlord,下家\n34,5,6\n'
> 2 5 6 34

$ deals t.csv 'Landlord up,Landlord,Landlord-down\n34,5,6\n'
> 2 5 6 34

$ deals t.csv 'landlord_hand,B hand,Player C\n34,5,6\n'
> 2 34 5 6

$ deals t.csv 'A,B,b\n3,4,5\n'
! two of its columns mean B
? 2

$ deals t.csv 'id,mine,theirs\n3,4,5\n'
! line 1 of t.csv looks like a header
? 2

$ deals t.csv 'theirs,mine\n3K,4\n'
! --columns
? 2

$ deals t.csv 'A,B\n3,4\nB,A\n3,4\n'
> 2 3 4
! line 3 of t.csv could be a header or a deal
? 2

$ deals t.csv 'A,B,who\n3,4,B\n' --strict
! --strict knows no column "who"
? 2

$ deals t.csv 'A,B,Notes,winner\n3,4,x,A\n' --strict
> 2 3 4

# Columns that could be read in two ways
$ deals t.csv '0,445R,3448T\n1,33,44\n'
! could be a row's number or cards; name the columns, as in --columns id,A,B
? 2

$ deals t.csv '"345","445R","3448T"\n"278","33","44"\n'
! could be a row's number or cards; name the columns, as in --columns id,A,B
? 2

$ deals t.csv '0,445R,3448T\n2,33,44\nTotal,2,\n'
! could be a row's number
? 2

$ deals t.tsv '7\t3\t4\t5\n'
! could be a row's number or cards; name the columns, as in --columns id,A,B
? 2

$ deals t.txt '0 445R 3448T\n'
! could be a row's number or cards; name the columns, as in --columns id,A,B
? 2

$ deals t.txt '# week 2\n23 445R 3448T\n\n24 33 44\n'
! could be a row's number or cards; name the columns, as in --columns id,A,B
? 2

$ deals t.txt '3 445R 3448T\n7 33 44\n25 5 6\n'
! could be a row's number or cards; name the columns, as in --columns id,A,B
? 2

$ deals t.txt '734\t445R\t3448T\n52\t33\t44\n908\t5\t6\n'
! could be a row's number or cards; name the columns, as in --columns id,A,B
? 2

$ deals t.txt '0 445R / 3448T\n1 33 / 44\n'
! could be a row's number or cards; name the columns, as in --columns id,A,B
? 2

$ deals t.csv '445R,3448T,A\n'
! could be a winner, a turn or a hand
? 2

$ deals t.txt '445R 3448T A\n33 44 B\n'
! could be a winner, a turn or a hand
? 2

$ deals t.csv '445R,3448T,0\n33,44,1\n'
! could be a winner, a turn or a hand
? 2

$ deals t.csv '445R,3448T,A\n33,44,BC\n'
! could be a winner, a turn or a hand
? 2

$ deals t.txt 'x 3,4 5,6\n' --columns id,A,B
! --format lines or --format csv
? 2

# These can be read in only one
$ deals t.csv '345,6,7\n3K,4,5\n'
> 1 345 6 7
> 2 3K 4 5

$ deals t.txt '345 67 89\n3410 5 6\n'
> 1 345 67 89
> 2 34T 5 6

$ deals t.txt '3 4 / 5\n4 5 / 6\n'
> 1 34 5
> 2 45 6

$ deals t.txt '11 12 13\n' --encoding douzero
> 1 J Q K

# --columns
$ deals t.csv '0,445R,3448T\n1,33,44\n' --columns id,A,B
> 1 0 445R 3448T
> 2 1 33 44

$ deals t.csv '3,4,5\n4,5,6\n' --columns A,B,C
> 1 3 4 5
> 2 4 5 6

$ deals t.txt '# week 2\n0 445R 3448T\n1  3,3 44\n' --columns ,B,A
> 2 3448T 445R
> 3 44 33

$ deals t.txt '0 | 4 4 5 | 3 8\n' --columns ,A,B
> 1 445 38

$ deals t.txt '0,445R,3448T\n' --columns id,A,B
> 1 0 445R 3448T

$ deals t.txt 'x 3,4 5,6\n' --columns id,A,B --format lines
> 1 x 34 56

$ deals t.txt '445R 3448T A\n' --columns A,B,
> 1 445R 3448T

$ deals t.csv 'Week 12\nno,theirs,mine\n3,4,5\n' --columns id,B,A --strict
> 3 3 5 4

$ deals t.csv 'A,B\n3,4\n' --columns B,A
> 2 4 3

$ deals t.csv 'g1,3E,4\ng2,3,4\n' --columns id,A,B
> 1 g1 unknown_card
> 2 g2 3 4

$ deals t.csv 'A,B,C\n3,4,5\n' --columns A,B
! heads more columns than --columns names
? 2

$ deals t.csv '3,4\n' --columns A,B,colour
! "colour" in --columns is no column
? 2

$ deals t.csv '3,4\n' --columns id,A
! must name hands A and B
? 2

# A cell is text
$ deals t.csv 'id,A,B\n{3F25-4F89},34,56\n#1 final,35,56\n# a remark, in short\n//x,36,56\n'
> 2 3F25-4F89 34 56
> 3 #1 final 35 56
> 5 //x 36 56

$ deals t.csv '#,A,B\n#1,34,5\n'
> 2 34 5

$ deals t.csv 'A,B\n#34,5\n'

$ deals t.csv 'id,A,B,rules\n1.0,3,4,1.0\n'
> 2 1.0 3 4

# Quotes
$ deals t.tsv 'id\tA\tB\tnote\n3\t4 4 5\t3,4\t5" wide\n'
> 2 3 445 34

$ deals t.tsv 'notes\tA\tB\n"Ace" opening\t34\t56\nplain\t78\t9T\nthe "end"\t33\t44\n'
> 2 34 56
> 3 78 9T
> 4 33 44

$ deals t.tsv 'notes\tA\tB\n"open\t34\t56\nplain\t78\t9T\nshut"\t33\t44\n'
> 2 34 56
> 3 78 9T
> 4 33 44

$ deals t.tsv 'A\tB\tnotes\n3\t4\t"two\nlines"\n"5"\t6\t"open\n7\t8\n'
> 2 3 4
> 4 5 6
> 5 7 8

$ deals t.csv 'A,B\n"3"4,5\n6,7\n'
> 2 stray_quote
> 3 6 7

$ deals t.csv 'A,B\n"3,5\n6,7\n'
> 2 unclosed_quote
> 3 6 7

# None of these may be taken for another deal
$ deals t.csv 'A,B\n4,4,5\n3,4\n'
> 2 cells_past_header
> 3 3 4

$ deals t.csv 'K,4,5,6\n'
> 1 too_many_cells

$ deals t.csv '3K,,5\n'
> 1 missing_hand

$ deals t.csv 'id;A;B\nx,3,4\n'
> 2 x 3 4 one_cell

$ deals t.csv 'A,3E\nA2,3\n'
> 1 unknown_card
> 2 A2 3

$ deals t.csv 'id,A,B\nx,2026-03-04,5\ny,5,04.03.2026\n2026-03-04,3,4\nz,03/04/26,5\n'
> 2 x date_in_cell
> 3 y date_in_cell
> 4 2026-03-04 3 4
> 5 z date_in_cell

$ deals t.csv 'A,B\n3.3445E+11,5\n'
> 2 unknown_card

$ deals t.csv 'A,B\n3344556677889920,KK\nKK,33445566778899200\n3344556677889922,KK\n3344556677889910,KK\n'
> 2 rounded_cell
> 3 rounded_cell
> 4 3344556677889922 KK
> 5 33445566778899T KK

$ deals t.csv 'A,B\n46085,KK\n46274,KK\n45678,KK\n44410,KK\n44453,KK\n34560,KK\n'
> 2 date_in_cell
> 3 date_in_cell
> 4 45678 KK
> 5 444T KK
> 6 34445 KK
> 7 3456T KK

# Settings in cells
$ for heading in to_move 'To move' toMove 先手; do printf "A,B,$heading\n3,4,B\n" | batch --strict; done | grep -c '"winner":"B"'
> 4

$ printf 'A,B,Rules,Tree depth,both_jokers,timeout_ms\n3,4,2.0,1.0,,2000.0\n3,4,,,,\n' | batch --rules 1 --strict |
$   grep -oE '"(rules|tree_depth)":.' | paste -s
> "rules":2	"tree_depth":1	"rules":1	"tree_depth":0

$ deals t.csv 'A;B;timeout_ms\n3;4;2000,0\n3;4;2.000\n3;4;2.5\n3;4;1.23457E+11\n'
> 2 3 4
> 3 quoted_count
> 4 quoted_count
> 5 quoted_count

$ printf 'A,B,seed\n3,?,2.05E+03\n3,?,１２\n' | batch --ask advise | grep -o 'seed":[0-9]*,"obj'
> seed":2050,"obj
> seed":12,"obj

# Tables work with every flag.
$ printf 'id,A,B,Note\nx,34,5,"a\nb"\ny,6,7,\nz,8,9,\n' >t.csv
$ batch <t.csv | brief | tee clean
$ iconv -f UTF-8 -t UTF-16 t.csv >u.csv; batch u.csv | brief | diff clean -
$ batch t.csv | head -n 2 | head -c -9 >out; batch t.csv --output out --resume; brief out | diff clean -
$ batch t.csv --shard 0/2 | brief
> 2 x 34 5
> 4 y 6 7
> 5 z 8 9
> 5 z 8 9
! columns are not used: Note

$ printf 'A,B,\033[2J\302\233\n3,4,5\n' | batch | brief
> 2 3 4
! columns are not used: ?[2J

$ echo 34,5 | batch --format csv | brief
> 1 34 5

$ deals t.csv '4,5 3,6\n' --format lines
> 1 45 36

$ deals t.csv 'A,B\n3\0004,5\n'
> 2 zero_byte

$ (printf 'A,B\n"3\n'; yes '' | head -n 70000; echo '",4'; echo 3,4) | batch | brief
> 2 unclosed_quote
> 70003 unclosed_quote
> 70004 3 4
! 2 of 3 lines

# The reply must come while the input is still open.
$ mkfifo in out; batch --format csv <in >out &
$ exec 3>in 4<out; echo 3,4 >&3; head -n 1 <&4; exec 3>&-; wait
~ winner

$ mkfifo in out; batch <in >out &
$ exec 3>in 4<out; echo 34 5 6 >&3; head -n 1 <&4; exec 3>&-; wait
~ winner

# Row numbers that come one at a time are refused once they show.
$ mkfifo in out; batch <in >out &
$ exec 3>in 4<out; echo 23 4 5 >&3; head -n 1 <&4 | brief; echo 24 6 7 >&3; exec 3>&-; cat <&4; wait $!
> 1 32 4 5
! line 1 of standard input starts with what could be a row's number
? 2

$ shedsolve generate --count 3 --sizes 5,5 | batch --strict | grep -c 'winner":"A'
> 3
! not used: solution

$ batch --format xlsx
! lines, csv or tsv
? 2
