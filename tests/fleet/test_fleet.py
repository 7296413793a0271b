"""Three replicas behind deploy/haproxy.cfg. UNDER_TEST names the executable."""

import json
import random
import signal
import threading
import unittest
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPException
from typing import Any

from fleet import HOST, Balancer, Replica, Reply, ask, ask_once, connect, wait_until
from mocks import MockNameServer, MockReplica

DECK = "3456789TJQKA2" * 4 + "rR"
NO_LIMIT = 10**9
CLIENTS = 8
MOST_REQUESTS_A_CLIENT = 100_000


def random_requests(count: int, seed: int = 7) -> list[dict[str, Any]]:
    shuffler = random.Random(seed)
    deals = (shuffler.sample(DECK, 18) for _ in range(count))
    return [{"hands": {"A": "".join(cards[:9]), "B": "".join(cards[9:])}, "timeout_ms": 60_000} for cards in deals]


def winners_by_a_lone_server(requests: list[dict[str, Any]]) -> list[str]:
    server = Replica()
    try:
        with closing(connect(server.port)) as connection:
            return [ask(connection, "/solve", json.dumps(request)).json()["winner"] for request in requests]
    finally:
        server.stop()


class Load:
    """Clients that ask without pause over kept connections, and never ask twice."""

    def __init__(self, port: int, requests: list[dict[str, Any]], winners: list[str]) -> None:
        self.port = port
        self.cases = list(zip(requests, winners, strict=True))
        self.outcomes: list[str] = []
        self.over = threading.Event()

    def run_client(self, client: int) -> None:
        chooser = random.Random(client)
        with closing(connect(self.port)) as connection:
            for number in range(MOST_REQUESTS_A_CLIENT):
                if self.over.is_set():
                    return
                request, winner = chooser.choice(self.cases)
                # The id comes back in the reply, which shows a reply that went to the wrong request.
                name = f"{client}-{number}"
                try:
                    reply = ask(connection, "/solve", json.dumps(request | {"id": name}))
                    fields = reply.json()
                    right = (reply.status, fields.get("id"), fields.get("winner")) == (200, name, winner)
                    self.outcomes.append("right" if right else f"{reply.status} {reply.body} for {request}")
                except (OSError, HTTPException, ValueError) as error:
                    self.outcomes.append(repr(error))
                    connection.close()

    def let_run(self) -> None:
        enough = len(self.outcomes) + 500
        wait_until(lambda: len(self.outcomes) >= enough, "500 more requests are answered")

    @contextmanager
    def running(self) -> Iterator[None]:
        clients = [threading.Thread(target=self.run_client, args=(client,)) for client in range(CLIENTS)]
        for client in clients:
            client.start()
        try:
            self.let_run()
            yield
        finally:
            self.over.set()
            for client in clients:
                client.join()


class FleetTest(unittest.TestCase):
    def start_fleet(self, rate: int = NO_LIMIT) -> None:
        self.replicas = []
        for _ in range(3):
            self.replicas.append(Replica())
            self.addCleanup(self.replicas[-1].stop)
        self.start_balancer([replica.port for replica in self.replicas], rate)

    def start_mock_fleet(self, *statuses: int | None) -> list[MockReplica]:
        mocks = [MockReplica(status) for status in statuses]
        for mock in mocks:
            self.addCleanup(mock.stop)
        self.start_balancer([mock.port for mock in mocks])
        return mocks

    def start_balancer(self, ports: list[int], rate: int = NO_LIMIT, **settings: str) -> None:
        self.balancer = Balancer(ports, rate, **settings)
        self.addCleanup(self.balancer.stop)

    def expect_readable_error(self, reply: Reply, status: int, code: str, reason: str) -> None:
        self.assertEqual((reply.status, reply.headers["content-type"]), (status, "application/json"))
        self.assertEqual(reply.headers["access-control-allow-origin"], "*")
        error = reply.json()["error"]
        self.assertEqual(set(error), {"code", "reason", "values", "field", "message"})
        self.assertEqual((error["code"], error["reason"]), (code, reason))
        if code == "busy":
            self.assertEqual(reply.headers["access-control-expose-headers"], "Retry-After")
            self.assertGreater(int(reply.headers["retry-after"]), 0)

    def expect_preflight_to_pass(self) -> None:
        reply = ask_once(self.balancer.port, "/solve", method="OPTIONS")
        self.assertEqual((reply.status, reply.headers["access-control-allow-origin"]), (204, "*"))
        self.assertIn("Content-Type", reply.headers["access-control-allow-headers"])

    def is_cached(self, body: str) -> bool:
        return bool(ask_once(self.balancer.port, "/solve", body).json()["cached"])

    def test_no_request_fails_while_replicas_die_and_restart(self) -> None:
        requests = random_requests(1000)
        winners = winners_by_a_lone_server(requests)
        self.assertEqual(set(winners), {"A", "B"})
        self.start_fleet()
        load = Load(self.balancer.port, requests, winners)

        with load.running():
            stops = (2, signal.SIGKILL), (1, signal.SIGTERM), (2, signal.SIGTERM), (3, signal.SIGTERM)
            for seed, (number, how) in enumerate(stops):
                replica = self.replicas[number - 1]
                self.assertEqual(replica.stop(how), 0 if how == signal.SIGTERM else -how)
                self.balancer.wait_until_replica_is(number, "DOWN")
                load.let_run()
                replica.start()
                self.balancer.wait_until_replica_is(number, "UP")
                load.let_run()
                for new_request in random_requests(30, seed):
                    self.assertFalse(self.is_cached(json.dumps(new_request)))
                self.assertGreater(replica.cache()["misses"], 0, "the restarted replica got no work")

        moved = int(self.balancer.stats("BACKEND")["wredis"])
        print(f"{len(load.outcomes)} requests, of which {moved} were sent on to another replica")
        self.assertEqual(Counter(load.outcomes), {"right": len(load.outcomes)})
        self.assertGreater(moved, 0, "no request met a stopped replica")

    def test_the_caches_add_up(self) -> None:
        self.start_fleet()
        requests = random_requests(300)
        self.assertFalse(any(self.is_cached(json.dumps(request)) for request in requests))
        self.assertTrue(all(self.is_cached(json.dumps(request, indent=2)) for request in reversed(requests)))
        entries = [replica.cache()["entries"] for replica in self.replicas]
        print(f"{len(requests)} deals are cached as {entries}")
        self.assertEqual(sum(entries), len(requests))
        self.assertGreater(min(entries), len(requests) / 6)

    def test_hands_as_arrays_keep_to_one_replica_too(self) -> None:
        self.start_fleet()
        hands = ({seat: list(cards) for seat, cards in request["hands"].items()} for request in random_requests(61))
        bodies = [json.dumps({"hands": deal}) for deal in hands]
        self.assertFalse(any(map(self.is_cached, bodies)))
        self.assertTrue(all(map(self.is_cached, bodies)))
        self.assertTrue(all(replica.cache()["entries"] for replica in self.replicas))

    def test_losing_a_replica_moves_only_its_deals(self) -> None:
        self.start_fleet()
        bodies = [json.dumps(request) for request in random_requests(150)]
        self.assertFalse(any(map(self.is_cached, bodies)))
        lost = self.replicas[0].cache()["entries"]
        self.replicas[0].stop()
        self.balancer.wait_until_replica_is(1, "DOWN")
        self.assertEqual(sum(map(self.is_cached, bodies)), len(bodies) - lost)

    def test_a_greedy_client_is_refused_and_others_are_not(self) -> None:
        self.start_fleet(rate=20)
        for _ in range(30):
            self.expect_preflight_to_pass()
        replies = [ask_once(self.balancer.port, "/status") for _ in range(60)]
        self.assertEqual([reply.status for reply in replies[:20]], [200] * 20)
        self.expect_readable_error(replies[-1], 429, "busy", "too_many_requests")
        self.assertEqual(replies[-1].headers["retry-after"], "10")
        self.expect_preflight_to_pass()
        self.assertEqual(ask_once(self.balancer.port, "/status", source="127.0.0.2").status, 200)

    def test_one_replica_with_room_is_enough(self) -> None:
        mocks = self.start_mock_fleet(503, 503, 503)
        for seed, free in enumerate(mocks):
            for mock in mocks:
                mock.status = 200 if mock is free else 503
            # Both new deals and deals that belong to a replica that is now busy.
            bodies = map(json.dumps, random_requests(30) + random_requests(30, seed))
            with ThreadPoolExecutor(4) as clients:
                replies = clients.map(lambda body: ask_once(self.balancer.port, "/solve", body), bodies)
            self.assertEqual(Counter(reply.status for reply in replies), {200: 60})

    def test_a_busy_fleet_is_asked_four_times_and_no_more(self) -> None:
        mocks = self.start_mock_fleet(503, 503, 503)
        self.assertEqual(ask_once(self.balancer.port, "/solve", "{}").status, 503)
        self.assertEqual(sorted(len(mock.forwarded_for) for mock in mocks), [1, 1, 2])

    def test_a_replica_learns_the_true_address_of_the_client(self) -> None:
        mocks = self.start_mock_fleet(200, 200, 200)
        ask_once(self.balancer.port, "/solve", "{}", source="127.0.0.2")
        self.assertEqual([seen for mock in mocks for seen in mock.forwarded_for], [["127.0.0.2"]])

    def test_a_page_can_read_that_the_replicas_are_broken_or_gone(self) -> None:
        mocks = self.start_mock_fleet(None, None, None)
        self.expect_readable_error(ask_once(self.balancer.port, "/solve", "{}"), 502, "internal", "replica_failed")
        for number, mock in enumerate(mocks, 1):
            mock.stop()
            self.balancer.wait_until_replica_is(number, "DOWN")
        self.expect_preflight_to_pass()
        self.expect_readable_error(ask_once(self.balancer.port, "/solve", "{}"), 503, "busy", "no_replica")

    def test_replicas_are_found_by_one_name(self) -> None:
        first = Replica()
        self.addCleanup(first.stop)
        second = Replica("127.0.0.2", first.port)
        self.addCleanup(second.stop)
        names = MockNameServer([first.host, second.host])
        self.addCleanup(names.stop)
        self.start_balancer([], FLEET_SERVICE=f"replicas.test:{first.port}", FLEET_DNS=f"{HOST}:{names.port}")
        wait_until(lambda: self.balancer.stats("BACKEND")["act"] == "2", "both replicas are found")
        bodies = [json.dumps(request) for request in random_requests(40)]
        self.assertFalse(any(map(self.is_cached, bodies)))
        self.assertTrue(all(map(self.is_cached, bodies)))
        self.assertIn(first.cache()["entries"], range(1, len(bodies)))


if __name__ == "__main__":
    unittest.main()
