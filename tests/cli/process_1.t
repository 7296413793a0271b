# Process 1, such as a container's command, obeys signals. A shell starts its background jobs with SIGINT ignored.
$ unshare --map-root-user --pid --fork true || exit 77
$ mkfifo deals; exec 3<>deals
$ for command in 'batch deals --memory 16' 'generate --count 100000 --sizes 12,12'; do
$   for signal in TERM INT; do
$     echo 3 4 >&3; rm -f out
$     env --default-signal unshare --map-root-user --pid --fork --kill-child shedsolve $command >out &
$     until [ -s out ]; do sleep 0.02; done
$     kill -$signal $(cat /proc/$!/task/$!/children); wait $!; echo $?
$   done
$ done
> 143
> 130
> 143
> 130
