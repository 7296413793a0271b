"""Labels each turn of a logged game: who wins from there with right play, and which plays keep the win."""

import shedsolve

# A game as DouZero logs it: 17 is the 2, 20 and 30 are the jokers, and a pass is an empty list.
hands = {"landlord": [3, 4, 4, 17], "landlord_down": [5, 6, 14], "landlord_up": [7, 9, 9]}
plays: list[list[int]] = [[17], [], [], [3], [14]]

# With max_nodes the labels are the same on any machine. What it leaves open is None.
review = shedsolve.review(hands=hands, plays=plays, encoding="douzero", max_nodes=1_000_000)
print("At the start:", review["winner"])
for turn in review["plays"]:
    lesson = f", but {' or '.join(turn['winning'])} would have won" if turn["threw_win"] else ""
    print(f"{turn['by']} {turn['play']}: {turn['winner']}{lesson}")
