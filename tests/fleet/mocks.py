"""Stand-ins on loopback for what HAProxy talks to, where a test has to choose the reply."""

import socket
import struct
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from socketserver import BaseRequestHandler, UDPServer

from fleet import HOST

POLL_S = 0.02


class MockReplica:
    """Passes its health checks, and gives every POST `status`, or hangs up if that is None."""

    def __init__(self, status: int | None) -> None:
        self.status = status
        self.forwarded_for: list[list[str] | None] = []
        replica = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self) -> None:
                self.reply(200)

            def do_POST(self) -> None:
                self.rfile.read(int(self.headers["Content-Length"]))
                replica.forwarded_for.append(self.headers.get_all("X-Forwarded-For"))
                if replica.status:
                    self.reply(replica.status)

            def reply(self, status: int) -> None:
                self.send_response_only(status)
                self.send_header("Content-Length", "0")
                self.end_headers()

        self.server = ThreadingHTTPServer((HOST, 0), Handler)
        self.port = self.server.server_port
        threading.Thread(target=self.server.serve_forever, args=(POLL_S,)).start()

    def stop(self) -> None:
        self.server.shutdown()
        self.server.server_close()


class MockNameServer:
    """Gives the same IPv4 addresses for every name."""

    def __init__(self, addresses: list[str]) -> None:
        class Handler(BaseRequestHandler):
            def handle(self) -> None:
                query, channel = self.request
                header_size, type_a = 12, 1
                name_end = query.index(b"\0", header_size) + 1
                (wanted,) = struct.unpack_from("!H", query, name_end)
                # Each record points back at the name in the question.
                record = struct.pack("!HHHIH", 0xC000 + header_size, type_a, 1, 30, 4)
                records = [record + socket.inet_aton(address) for address in addresses if wanted == type_a]
                header = query[:2] + struct.pack("!5H", 0x8180, 1, len(records), 0, 0)
                channel.sendto(header + query[header_size : name_end + 4] + b"".join(records), self.client_address)

        self.server = UDPServer((HOST, 0), Handler)
        self.port = self.server.socket.getsockname()[1]
        threading.Thread(target=self.server.serve_forever, args=(POLL_S,)).start()

    def stop(self) -> None:
        self.server.shutdown()
        self.server.server_close()
