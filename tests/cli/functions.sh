# shellcheck shell=sh
# What the transcripts share. HERE is their folder.

# Its distances take far longer than any test.
export FULL_DEAL='33456778899TJQKKA22R 3445667TTJJQQKAA2 3455678899TJQKA2r'

# Its winner is known at once, and its strategy is far too large for any test.
export VAST_STRATEGY='33456778899TJQKKA22R 3445566789TTJJQQAA2r --rules 1'

batch() { shedsolve batch --memory 16 "$@"; }

resume() { shedsolve batch in --memory 64 --threads 1 --output out --resume "$@"; }

# Drops what may differ between two right replies.
steady() { sed -E 's/"best":[^,]*,//; s/,"(tree|timing)".*//' "$@"; }

# Drops what does not depend on the line alone.
untimed() { sed -E 's/"line":[0-9]+,//; s/,"timing".*//' "$@"; }

# Each reply as its line, id and hands, such as "2 x 34 5", or with the reason of its error.
brief() {
  sed -E 's/"error":\{"code":"[a-z_]*",("reason":"([a-z_]*)")?.*/\2/; s/"(winner|best)".*"position":.*"hands"//
    s/,"turn".*//; s/"(line|id|A|B|C)"://g; s/[{}":]//g; s/,/ /g' "$@"
}

# Hides the messages that only count errors or list unused columns.
quietly() {
  "$@" 2>.messages
  set -- $?
  grep -v 'got an error\|are not used' .messages >&2
  return "$1"
}

# deals NAME TEXT [FLAG...]: saves the text as printf writes it, and shows how batch reads it.
deals() {
  # shellcheck disable=SC2059
  printf "$2" >"$1"
  name=$1
  shift 2
  quietly batch "$name" --detail winner "$@" >.replies
  set -- $?
  brief .replies
  return "$1"
}

export BID_HAND=3345678TJQQKAA22R

# bids NAME TEXT [FLAG...]: like deals, under --ask bid. Each reply is its line, id, hand and highest bid.
bids() {
  # shellcheck disable=SC2059
  printf "$2" >"$1"
  name=$1
  shift 2
  quietly batch "$name" --ask bid "$@" >.replies
  set -- $?
  sed -E 's/"bid".*"hand":"([^"]*)","highest":(.).*/\1 \2/' .replies | brief
  return "$1"
}

few() { printf '3 4\n\n3E 4\n34 5\n' >few; }

# Makes `deals`: 1,500 lines, some blank and some JSON, more than fit in one read. `clean` has their steady replies.
many() {
  awk 'function hand(size, cards) { for (cards = ""; size-- > 0;) cards = cards substr("3456789TJQKA2", 1 + (at += step) % 13, 1); return cards }
    BEGIN {
      for (line = 1; line <= 1500; line++) {
        step = 1 + line % 12; a = hand(1 + line % 6); at = line % 11; b = hand(4)
        if (line % 7 == 0) print ""
        else if (line % 2) print a "　" b
        else printf "{\"id\": \"第%040d🂡\", \"hands\": {\"A\": \"%s\", \"B\": \"%s\"}}\n", line, a, b
      }
    }' >deals
  batch deals --threads 1 | steady >clean
  [ "$(grep -c winner clean)" = 1286 ] || echo 'the clean run lacks replies'
}

is_clean() { steady "$@" | diff clean -; }

# rerun LINE FLAGS OTHER_LINE OTHER_FLAGS: a run resumes its own output. Then the other run tries, and must not touch it.
# shellcheck disable=SC2086
rerun() {
  echo "$1" >in
  resume $2 2>&- && cp out old && resume $2 2>&- || return 1
  echo "$3" >in
  resume $4
  set -- $?
  cmp out old
  return "$1"
}

# Lines 2 and 4 of `out` are as if time had run out. `clean` has the steady replies of a run with enough.
timed_out() {
  printf '3 4\n34 5\n3E 4\n5 67\n8 9\n' >in
  batch in --detail winner >full 2>&-
  steady full >clean
  sed -E '2~2s/"winner":"[AB]","complete":true/"winner":null,"complete":false/' full >out
  cp out old
}

# earlier RELEASE/INPUT: copies that input here, and the release's output for it to `out` and `old`.
earlier() { cp "$HERE/$1" . && cp "$HERE/${1%.*}.jsonl" out && cp out old; }

# upgraded INPUT [FLAG...]: resumes, and prints nothing if the replies are those of a new run, no old answer is lost,
# and a further run changes nothing.
upgraded() {
  quietly batch "$@" --output out --resume
  batch "$@" 2>&- | brief >clean
  brief out | diff clean -
  touch out.replaced
  cat out out.replaced | grep -vFxf - old | grep -v '"error"'
  cp out new
  quietly batch "$@" --output out --resume
  cmp out new
}
