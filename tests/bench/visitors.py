"""The soak's traffic: each kind of visitor, and the replies that are right for it."""

import json
import random
import subprocess
import time
from collections.abc import Callable
from contextlib import closing
from typing import Any

from service import Request, Server, ask, deal, encode, endless_deal

RULES = (1, 2, 3, 4, 5, "standard", "pagat", "douzero")
POPULAR_DEALS = 50
BAD_BODIES = (
    (b"", "bad_json"),
    (b'{"hands": {"A": "345", "B": ', "bad_json"),
    (b"[" * 20_000, "bad_json"),
    (b'{"hands": {"A": "\\u0000", "B": "\xff\xfe"}}', "bad_json"),
    (b'{"hands": {"A": "3", "B": "4"}, "hands": {}}', "bad_field"),
    (b'{"hands": {"A": "3", "B": "4"}, "timeout_ms": 1e999}', "bad_field"),
    (b'{"hands": {"A": "3", "B": "<script>"}}', "bad_card"),
    (b'{"hands": {"A": "999", "B": "99"}}', "bad_deal"),
    (b'{"hands": {"A": "34", "B": "56"}, "plays": ["4", "3"]}', "illegal_play"),
    (b" " * 200_000, "too_large"),
)


class WrongReplyError(Exception):
    pass


def expect(holds: object, what: str, reply: object) -> None:
    if not holds:
        raise WrongReplyError(f"{what}: {str(reply)[:400]}")


def labelled_deals(program: str, count: int) -> list[tuple[Request, str]]:
    """Easy deals, with the winners that `shedsolve batch` finds in a process of its own."""
    rng = random.Random(1)
    deals = [
        deal(rng, [rng.randint(2, 5) for _ in "ABC"], rules=rng.choice((6, "standard")))
        if rng.random() < 0.2
        else deal(rng, [rng.randint(3, 10) for _ in "AB"], rules=rng.choice(RULES))
        for _ in range(count)
    ]
    lines = b"".join(encode(request | {"detail": "winner"}) + b"\n" for request in deals)
    command = [program, "batch", "--threads", "1", "--memory", "32"]
    replies = subprocess.run(command, input=lines, stdout=subprocess.PIPE, check=True).stdout.splitlines()
    return [(request, json.loads(reply)["winner"]) for request, reply in zip(deals, replies, strict=True)]


class Visitor:
    """One client. Each visit returns a word for what happened, or raises."""

    def __init__(self, server: Server, deals: list[tuple[Request, str]], seed: int) -> None:
        self.server, self.deals, self.rng = server, deals, random.Random(seed)
        self.connection = server.connect()

    def visit(self) -> str:
        shares: dict[Callable[[], str], float] = {
            self.solve_popular: 25,
            self.solve_any: 40,
            self.solve_in_depth: 5,
            self.solve_hard: 1,
            self.leave_during_search: 0.3,
            self.send_bad_body: 10,
            self.send_damaged_body: 8,
            self.break_off: 3,
            self.look_around: 8,
        }
        if self.rng.random() < 0.02:
            self.connection.close()
        return self.rng.choices(list(shares), list(shares.values()))[0]()

    def post(self, body: bytes) -> tuple[int, Any]:
        status, reply = ask(self.connection, "POST", "/solve", body)
        return status, json.loads(reply)

    def solve(self, request: Request, winner: str | None) -> str:
        name = f"visit {self.rng.random()}"
        status, reply = self.post(encode(request | {"id": name}))
        expect(reply.get("id") == name, "another request's reply", reply)
        if status == 503 and reply["error"]["code"] == "busy":
            return "503 busy"
        expect(status == 200 and reply["position"]["hands"] == request["hands"], "another deal's answer", reply)
        expect(reply["winner"] or not reply["complete"], "complete without a winner", reply)
        expect(winner is None or reply["winner"] in (winner, None), f"the winner is {winner}", reply)
        expect(("moves" in reply) == (request.get("detail") == "moves"), "another question's answer", reply)
        if reply["complete"]:
            return "200 cached" if reply["cached"] else "200 solved"
        expect(not reply["cached"], "an incomplete answer was cached", reply)
        expect(reply["timing"]["total_us"] >= request.get("timeout_ms", 5000) * 1000, "it gave up early", reply)
        return "200 out of time"

    def solve_popular(self) -> str:
        return self.solve(*self.rng.choice(self.deals[:POPULAR_DEALS]))

    def solve_any(self) -> str:
        request, winner = self.rng.choice(self.deals)
        return self.solve(request | {"detail": self.rng.choice(("winner", "summary", "moves"))}, winner)

    def solve_in_depth(self) -> str:
        request, winner = self.rng.choice(self.deals)
        return self.solve(request | {"distance": self.rng.random() < 0.5, "tree_depth": self.rng.randint(0, 8)}, winner)

    def hard_deal(self, timeout_ms: int) -> Request:
        """The deal changes only once a second, so that visitors meet in the same search."""
        return endless_deal(random.Random(int(time.monotonic()) + self.rng.randrange(2)), timeout_ms)

    def solve_hard(self) -> str:
        return self.solve(self.hard_deal(self.rng.randint(1, 200)), None)

    def leave_during_search(self) -> str:
        with self.server.begin(self.hard_deal(60_000)):
            time.sleep(self.rng.random() / 10)
        return "left during a search"

    def send_bad_body(self) -> str:
        body, code = self.rng.choice(BAD_BODIES)
        status, reply = self.post(body)
        expect(status == (413 if code == "too_large" else 400) and reply["error"]["code"] == code, code, reply)
        return f"{status} {code}"

    def send_damaged_body(self) -> str:
        body = bytearray(encode(self.rng.choice(self.deals)[0]))
        body[self.rng.randrange(len(body))] = self.rng.randrange(256)
        status, reply = self.post(bytes(body))
        expect(status in (200, 400, 503), "a damaged body", reply)
        return "200 still a deal" if status == 200 else f"{status} {reply['error']['code']}"

    def break_off(self) -> str:
        whole = b"POST /solve HTTP/1.1\r\nHost: load\r\nContent-Length: 500\r\n\r\n" + self.rng.randbytes(100)
        text = whole[: self.rng.randrange(len(whole))] if self.rng.random() < 0.7 else self.rng.randbytes(200)
        with closing(self.server.send_raw(text)):
            return "broke off a request"

    def look_around(self) -> str:
        method, path, wanted = self.rng.choice(
            [("GET", path, 200) for path in ("/", "/status", "/metrics", "/openapi.json")]
            + [("OPTIONS", "/solve", 204), ("GET", "/solve", 405), ("GET", "/no%0Apath", 404)]
        )
        status, reply = ask(self.connection, method, path)
        expect(status == wanted, f"{method} {path}", reply)
        return f"{status} other routes"
