# However the input arrives and the run is cut up, the replies are those of a clean run.

$ many
$ batch deals --threads 5 | is_clean
$ for i in 0 1 2; do batch deals --shard $i/3; done | sort -t: -k2n | is_clean

$ many
$ cat deals | batch - | is_clean
$ sed 's/$/\r/' deals | batch | is_clean
$ tr '\n' '\r' <deals | batch | is_clean
$ head -c -1 deals | batch | is_clean
$ (printf '\357\273\277'; cat deals; printf ' \t\n\n') | batch | is_clean
$ sed 's/^/ \t/; s/$/  /' deals | batch | is_clean
$ sed 's/$/\r/' deals | iconv -f UTF-8 -t UTF-16 >saved; batch saved | is_clean
$ iconv -f UTF-8 -t UTF-16BE deals | dd obs=333 status=none | batch | is_clean

$ many
$ batch deals --output new --resume; is_clean new
$ echo old >out; batch deals --output out --overwrite; is_clean out
$ cp out whole; batch deals --output out --resume; cmp out whole
$ head -n 700 whole >out; batch deals --output out --resume; is_clean out
$ head -c 4 whole >out; batch deals --output out --resume; is_clean out
$ head -n 9 whole | head -c -1 >out; batch --output out --resume <deals; is_clean out
$ (head -c 99999 whole; head -c 512 /dev/zero) >out; batch deals --output out --resume; is_clean out

# A run is killed while it waits for more input, and a second run is kept out until then.
$ many
$ mkfifo pipe; shedsolve batch pipe --memory 16 --output out &
$ exec 3>pipe; head -n 500 deals >&3
$ until [ -s out ]; do sleep 0.02; done
$ batch deals --output out --resume
$ kill -9 $!; wait
$ batch deals --output out --resume; is_clean out
! another run is writing out
