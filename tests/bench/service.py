"""What the load benchmarks share: a server of their own on loopback, seeded deals, and the verdict on each floor."""

import argparse
import json
import os
import random
import resource
import socket
import subprocess
import sys
from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from typing import IO, Any, NoReturn, Self

HOST = "127.0.0.1"
RANKS = "3456789TJQKA2rR"
DECK = RANKS[:13] * 4 + RANKS[13:]
PATIENCE_S = 90
WIDE_HAND = "345666777888999TTTJJJQKA2rR"  # it has 3,620 leads if both jokers may be kickers

Request = dict[str, Any]


def argument_parser(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    parser.add_argument("program", nargs="?", default="build/shedsolve", help="the executable")
    return parser


def memory_bound_mb(workers: int, memory: int = 512, cache: int = 64) -> float:
    """As docs/operations.md states it, with every connection and every place for a search taken."""
    buffers, connections, searches = 64, 2048 + 64, workers + 256 + 128
    return memory + cache + buffers + 32 + 3 * max(0, workers - 8) + (28 * connections + 48 * searches) / 1024


def allow_many_files() -> None:
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 4096), most_files))


def deal(rng: random.Random, sizes: Sequence[int], **fields: object) -> Request:
    cards = iter(rng.sample(DECK, sum(sizes)))
    hands = ["".join(sorted((next(cards) for _ in range(size)), key=RANKS.index)) for size in sizes]
    return {"hands": dict(zip("ABC", hands, strict=False)), **fields}


def endless_deal(rng: random.Random, timeout_ms: int) -> Request:
    """Every move's distance on a full deal of three hands: it keeps a worker for as long as it is allowed to."""
    return deal(rng, (20, 17, 17), detail="moves", distance=True, timeout_ms=timeout_ms)


def wide_deal(*others: str, **fields: object) -> Request:
    """A request whose reply is over 600 KB."""
    return {
        "hands": dict(zip("ABC", (WIDE_HAND, *others), strict=False)),
        "rules": {"both_jokers": True},
        "detail": "moves",
        **fields,
    }


def wide_endless_deal(rng: random.Random, timeout_ms: int) -> Request:
    rest = "".join(rng.sample(list((Counter(DECK) - Counter(WIDE_HAND)).elements()), 27))
    return wide_deal(rest[:13], rest[13:], distance=True, timeout_ms=timeout_ms)


def ask(connection: HTTPConnection, method: str, path: str, body: bytes | None = None) -> tuple[int, bytes]:
    connection.request(method, path, body)
    response = connection.getresponse()
    return response.status, response.read()


def encode(request: Request) -> bytes:
    return json.dumps(request).encode()


def processor_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rsplit(")", 1)[1].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


class Server:
    def __init__(self, program: str, *flags: str, log: IO[bytes] | int = subprocess.DEVNULL) -> None:
        command = [program, "serve", "--host", HOST, "--port", "0", *flags]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, text=True)
        assert self.process.stdout
        with self.process.stdout as output:
            line = output.readline()
        if not line:
            sys.exit(f"{' '.join(command)} did not start")
        self.port = int(line.rsplit(":", 1)[1])

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.wait()

    def connect(self) -> HTTPConnection:
        return HTTPConnection(HOST, self.port, timeout=PATIENCE_S)

    def send_raw(self, data: bytes) -> socket.socket:
        client = socket.create_connection((HOST, self.port), PATIENCE_S)
        client.sendall(data)
        return client

    def begin(self, request: Request, question: str = "solve") -> socket.socket:
        """Sends a request and leaves its reply unread."""
        body = encode(request)
        head = f"POST /{question} HTTP/1.1\r\nHost: load\r\nContent-Length: {len(body)}\r\n\r\n"
        return self.send_raw(head.encode() + body)

    def ask(self, method: str, path: str, body: bytes | None = None) -> bytes:
        with closing(self.connect()) as connection:
            return ask(connection, method, path, body)[1]

    def status(self) -> Any:
        return json.loads(self.ask("GET", "/status"))

    def megabytes(self, field: str) -> float:
        """VmRSS is the memory in use now, and VmHWM its peak."""
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.split(f"{field}:")[1].split()[0]) / 1024


class Floors:
    def __init__(self) -> None:
        self.missed = 0

    def check(self, holds: bool, claim: str) -> None:
        print(f"{'holds ' if holds else 'MISSED'}  {claim}", flush=True)
        self.missed += not holds

    def exit(self) -> NoReturn:
        sys.exit(1 if self.missed else 0)
