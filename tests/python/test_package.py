"""The Python package and its examples. PYTHONPATH has both, and SHEDSOLVE names the executable."""

import doctest
import io
import json
import os
import pickle
import signal
import subprocess
import sys
import threading
import unittest
from array import array
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import shedsolve
from rlcard_agent import ShedsolveAgent
from shedsolve import schema

ROOT = Path(__file__).resolve().parents[2]
HANDS = {"A": "445R", "B": "3448T"}
FULL_DEAL = ["33456778899TJQKKA22R", "3445667TTJJQQKAA2", "3455678899TJQKA2r"]
# The distance of every move of a whole deal takes far longer than any test.
ENDLESS: Any = {"hands": FULL_DEAL, "detail": "moves", "distance": True, "timeout_ms": 10**7}
# Its winner is known at once, and its strategy is far too large for any test.
VAST: Any = {"hands": ["33456778899TJQKKA22R", "3445566789TTJJQQAA2r"], "rules": 1, "timeout_ms": 10**7}


def steady(reply: Any) -> dict[str, Any]:
    return {key: value for key, value in reply.items() if key not in ("timing", "line", "asked")}


class Package(unittest.TestCase):
    def test_replies_are_those_of_batch(self) -> None:
        requests: dict[str, Any] = {
            "solve": {"hands": FULL_DEAL, "detail": "moves", "id": "地主"},
            "advise": {"hands": [[3, 5], [None]], "unseen": [4, 4, 9], "encoding": "douzero"},
            "review": {"hands": HANDS, "rules": 1, "plays": ["5", "8"]},
        }
        for name, request in requests.items():
            command = [os.environ["SHEDSOLVE"], "batch", "--ask", name, "--max-nodes", "3000"]
            batch = subprocess.run(command, input=json.dumps(request).encode(), capture_output=True, check=True)
            reply = getattr(shedsolve, name)(**request, max_nodes=3000)
            self.assertEqual(steady(reply), steady(json.loads(batch.stdout)))

    def test_a_bid_is_that_of_the_command(self) -> None:
        command = [os.environ["SHEDSOLVE"], "bid", "3345678TJQQKAA22R", "--highest", "1", "--json"]
        printed = subprocess.run(command, capture_output=True, check=True).stdout
        self.assertEqual(steady(shedsolve.bid(hand=list("3345678TJQQKAA22R"), highest=1)), steady(json.loads(printed)))
        with self.assertRaises(shedsolve.Error) as refused:
            shedsolve.bid(hand="345")
        self.assertEqual((refused.exception.reason, refused.exception.values["count"]), ("bid_hand_size", 3))

    def test_a_puzzle_is_won_by_its_solution(self) -> None:
        puzzle = shedsolve.puzzle(sizes=(6, 6), seed=4)
        assert puzzle["position"]
        self.assertEqual(shedsolve.solve(**puzzle["position"])["best"], puzzle["solution"])

    def test_the_types_have_just_the_fields_of_openapi(self) -> None:
        described = json.loads((ROOT / "server/api/openapi.json").read_bytes())["components"]["schemas"]
        names = {"SolveRequest": "Request", "GameRequest": "ReviewRequest", "Solution": "Reply"}
        same = ["AdviceRequest", "PuzzleRequest", "Advice", "AdvisedMove", "Review", "ReviewedPlay", "Puzzle", "Move"]
        parts = ["Tree", "Step", "Suggestion", "LegalPlays", "LegalMove", "Matching", "BidRequest", "Bid", "Prospect"]
        for ours, theirs in (names | {name: name for name in [*same, *parts]}).items():
            fields = {key for key, value in described[theirs]["properties"].items() if "/Line" not in str(value)}
            self.assertEqual(set(getattr(schema, ours).__annotations__), fields, ours)

    def test_a_bad_request_raises_the_structured_error(self) -> None:
        with self.assertRaises(ValueError) as caught:
            shedsolve.solve(hands=["99999", "3"])
        error = pickle.loads(pickle.dumps(caught.exception))
        self.assertIsInstance(error, shedsolve.Error)
        self.assertEqual((error.code, error.reason, error.field), ("bad_deal", "too_many_of_rank", "hands.A"))
        self.assertEqual((error.values["rank"], error.values["count"]), ("9", 5))
        self.assertIn(error.message, str(error))
        refusals: dict[str, Any] = {
            "unknown_field": {"hands": HANDS, "oops": 1},
            "request_too_large": {"hands": ["3" * 70_000, "4"]},
            "not_a_count": {"hands": HANDS, "max_nodes": 0},
            "json_bad_escape": {"hands": ["3\0", "4"]},
        }
        for reason, request in refusals.items():
            with self.assertRaises(shedsolve.Error) as refused:
                shedsolve.solve(**request)
            self.assertEqual(refused.exception.reason, reason)

    def test_a_nan_is_refused_with_its_field(self) -> None:
        requests: dict[str, Any] = {
            "hands.C": {"hands": {"A": "3", "B": "4", "C": float("nan")}},
            "hands[0][1]": {"hands": [array("d", [3, float("nan")]), [4]], "encoding": "douzero"},
            "timeout_ms": {"hands": HANDS, "timeout_ms": float("inf")},
        }
        for field, request in requests.items():
            with self.assertRaises(shedsolve.Error) as caught:
                shedsolve.solve(**request)
            self.assertEqual((caught.exception.reason, caught.exception.field), ("not_finite", field))

    def test_arrays_are_read_as_lists(self) -> None:
        reply = shedsolve.solve(hands=(array("b", [3, 17]), array("b", [4])), encoding="douzero")
        self.assertEqual(reply["best_encoded"], [17])

    def test_running_out_of_time_is_no_error(self) -> None:
        self.assertFalse(shedsolve.solve(**ENDLESS | {"timeout_ms": 1})["complete"])

    def test_threads_agree_while_the_solver_is_replaced(self) -> None:
        def winner(number: int) -> object:
            if number % 50 == 0:
                shedsolve.set_memory(16)
            return shedsolve.solve(hands=["34567KK", "AA2" if number % 2 else "2rR"])["winner"]

        with ThreadPoolExecutor(4) as pool:
            self.assertEqual(list(pool.map(winner, range(400))), ["B", "A"] * 200)

    def test_other_threads_run_during_a_search_and_ctrl_c_stops_it(self) -> None:
        signal.signal(signal.SIGINT, signal.default_int_handler)
        with self.assertRaises(KeyboardInterrupt):
            threading.Timer(0.2, os.kill, [os.getpid(), signal.SIGINT]).start()
            shedsolve.solve(**ENDLESS)
        self.assertEqual(shedsolve.solve(hands=HANDS, rules=1)["winner"], "A")

    def test_a_forked_child_can_solve(self) -> None:
        child = os.fork()
        if child == 0:
            os._exit(shedsolve.solve(hands=HANDS, rules=1)["winner"] != "A")
        self.assertEqual(os.waitpid(child, 0)[1], 0)

    def test_plays_steps_through_a_game(self) -> None:
        position: Any = {"hands": HANDS}
        game = []
        while position:
            move = shedsolve.plays(**position)["moves"][-1]
            game.append(move["play"])
            position = move["next"]
        self.assertEqual(game, ["44", "pass", "R", "pass", "5"])


class Strategies(unittest.TestCase):
    def test_the_verifier_accepts_the_text_and_a_file_gets_the_same(self) -> None:
        hands, file = ["34567TJKK", "345679QAA"], io.StringIO()
        text = shedsolve.prove(hands=hands, rules=3, max_nodes=10**6)
        shedsolve.prove(hands=hands, rules=3, max_nodes=10**6, file=file)
        self.assertEqual(file.getvalue(), text)
        report = subprocess.check_output([os.environ["SHEDSOLVE"] + "-verify", "-"], input=text, text=True)
        self.assertIn("A: 34567TJKK", report)

    def test_each_limit_raises_its_error(self) -> None:
        shedsolve.set_memory(1)
        self.addCleanup(shedsolve.set_memory, 512)
        for more, reason in (
            ({"timeout_ms": 1}, "strategy_unfinished"),
            ({"max_nodes": 100}, "strategy_unfinished"),
            ({}, "strategy_over_memory"),
            ({"hands": ["3", "4"], "plays": "3"}, "game_over"),
        ):
            with self.assertRaises(shedsolve.Error) as caught:
                shedsolve.prove(**VAST | more)
            self.assertEqual(caught.exception.reason, reason)

    def test_a_full_disk_and_ctrl_c_stop_it(self) -> None:
        with self.assertRaisesRegex(OSError, "No space"), open("/dev/full", "w", encoding="ascii") as full:
            shedsolve.prove(**VAST, file=full)
        signal.signal(signal.SIGINT, signal.default_int_handler)
        with self.assertRaises(KeyboardInterrupt):
            threading.Timer(0.05, os.kill, [os.getpid(), signal.SIGINT]).start()
            shedsolve.prove(**VAST)


class Examples(unittest.TestCase):
    def test_the_docstring(self) -> None:
        self.assertEqual(tuple(doctest.testmod(shedsolve)), (0, 2))

    def test_the_manual_shows_what_label_game_prints(self) -> None:
        output = subprocess.check_output([sys.executable, "-B", ROOT / "docs/examples/label_game.py"], text=True)
        self.assertIn(f"label_game.py\n{output}```", (ROOT / "docs/python.md").read_text(encoding="utf-8"))

    def test_the_agent_plays_in_rlcards_notation(self) -> None:
        seen = {"self": 1, "current_hand": "4B", "others_hand": "356KK", "seen_cards": "K", "num_cards_left": [3, 2, 2]}
        self.assertEqual(ShedsolveAgent().step({"raw_obs": seen | {"trace": [(0, "2")]}}), "B")


if __name__ == "__main__":
    unittest.main()
