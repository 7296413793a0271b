"""Real replicas behind a real HAProxy with the shipped configuration, all on loopback."""

import csv
import json
import os
import shutil
import signal
import socket
import subprocess
import time
from collections.abc import Callable
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from typing import Any, NamedTuple

HOST = "127.0.0.1"
CONFIGURATION = Path(__file__).parents[2] / "deploy/haproxy.cfg"
PATIENCE_S = 60


class Reply(NamedTuple):
    status: int
    headers: dict[str, str]
    body: str

    def json(self) -> Any:
        return json.loads(self.body)


def connect(port: int, source: str = HOST) -> HTTPConnection:
    return HTTPConnection(HOST, port, timeout=PATIENCE_S, source_address=(source, 0))


def ask(connection: HTTPConnection, path: str, body: str | None = None, method: str | None = None) -> Reply:
    """One try: a dropped connection is an error here, never a reason to ask again."""
    connection.request(method or ("GET" if body is None else "POST"), path, body, {"X-Forwarded-For": "a false claim"})
    response = connection.getresponse()
    headers = {name.lower(): value for name, value in response.getheaders()}
    return Reply(response.status, headers, response.read().decode())


def ask_once(port: int, path: str, body: str | None = None, source: str = HOST, method: str | None = None) -> Reply:
    with closing(connect(port, source)) as connection:
        return ask(connection, path, body, method)


def wait_until(condition: Callable[[], bool], what: str) -> None:
    deadline = time.monotonic() + PATIENCE_S
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited in vain until {what}")
        time.sleep(0.02)


class Replica:
    def __init__(self, host: str = HOST, port: int = 0) -> None:
        self.host = host
        self.port = port
        self.start()

    def start(self) -> None:
        """Takes a free port the first time, and the same one after that."""
        flags = ["--host", self.host, "--port", str(self.port), "--workers", "1", "--memory", "32"]
        self.process = subprocess.Popen(
            [os.environ["UNDER_TEST"], "serve", *flags], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        )
        assert self.process.stdout
        with self.process.stdout as output:
            self.port = int(output.readline().rsplit(":", 1)[1])

    def stop(self, how: signal.Signals = signal.SIGKILL) -> int:
        self.process.send_signal(how)
        return self.process.wait(PATIENCE_S)

    def cache(self) -> dict[str, int]:
        return dict(ask_once(self.port, "/status").json()["cache"])


class Balancer:
    def __init__(self, ports: list[int], rate: int, **settings: str) -> None:
        """`ports` are the replicas', and `settings` further variables."""
        haproxy = shutil.which("haproxy") or "/usr/sbin/haproxy"
        # HAProxy inherits sockets that are already bound, so no other test can take their ports.
        with socket.create_server((HOST, 0)) as public, socket.create_server((HOST, 0)) as stats:
            self.port = public.getsockname()[1]
            self.stats_port = stats.getsockname()[1]
            settings |= {
                "FLEET_BIND": f"fd@{public.fileno()}",
                "FLEET_STATS": f"fd@{stats.fileno()}",
                "FLEET_RATE": str(rate),
            }
            for number, port in enumerate(ports, 1):
                settings[f"FLEET_REPLICA_{number}"] = f"{HOST}:{port}"
            self.process = subprocess.Popen(
                [haproxy, "-db", "-n", "200", "-f", CONFIGURATION],
                env=settings,
                pass_fds=(public.fileno(), stats.fileno()),
            )

    def stop(self) -> None:
        self.process.kill()
        self.process.wait()

    def stats(self, server: str) -> dict[str, str]:
        rows = csv.DictReader(ask_once(self.stats_port, "/;csv").body.splitlines())
        return next(row for row in rows if row["svname"] == server)

    def wait_until_replica_is(self, number: int, state: str) -> None:
        wait_until(lambda: self.stats(f"replica{number}")["status"] == state, f"replica {number} is {state}")
