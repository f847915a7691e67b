"""Stopping without losing a request. Waitress cannot do that, but it serves on any socket, and these keep track."""

import os
import socket
import sys
import time
from typing import Any
from weakref import WeakValueDictionary

SETTLED = 0.5  # Seconds after its last byte that an answer counts as whole, since one may leave in several parts.


class Listener(socket.socket):
    def __init__(self, listening: socket.socket) -> None:
        super().__init__(fileno=listening.detach())
        self.stopping = False
        self._connections: WeakValueDictionary[int, _Connection] = WeakValueDictionary()

    def accept(self) -> tuple[socket.socket, Any]:
        accepted, address = super().accept()
        connection = _Connection(accepted, self)
        self._connections[connection.fileno()] = connection
        return connection, address

    def drain(self, seconds: float) -> None:
        """Take no new request, and wait at most this long for those under way."""
        self.stopping, deadline = True, time.monotonic() + seconds
        if sys.platform == "linux":  # Elsewhere a new connection is hung up on, and not refused.
            self._free_port()
        while self._is_busy() and time.monotonic() < deadline:
            time.sleep(0.05)

    def _free_port(self) -> None:
        """Waitress would fail if its socket closed, so one that nobody can connect to takes its place."""
        silent, self._kept_open = socket.socketpair()
        with silent, socket.socket(fileno=os.dup(self.fileno())) as port:
            os.dup2(silent.fileno(), self.fileno())
            port.shutdown(socket.SHUT_RDWR)

    def _is_busy(self) -> bool:
        return any((connection := each()) and connection.is_busy() for each in self._connections.valuerefs())


class _Connection(socket.socket):
    def __init__(self, accepted: socket.socket, listener: Listener) -> None:
        super().__init__(fileno=accepted.detach())
        self._listener, self._owed, self._last_sent = listener, False, 0.0

    def is_busy(self) -> bool:
        return self.fileno() != -1 and (self._owed or time.monotonic() < self._last_sent + SETTLED)

    def recv(self, size: int, flags: int = 0) -> bytes:
        if self._listener.stopping and not self._owed:
            return b""  # As if the client had hung up.
        self._owed = True
        return super().recv(size, flags)

    def send(self, data: Any, flags: int = 0) -> int:
        self._owed = True
        sent = super().send(data, flags)
        self._last_sent = time.monotonic()
        self._owed = sent < len(data) or data[:12] == b"HTTP/1.1 100"  # "Continue" is not the answer yet.
        return sent
