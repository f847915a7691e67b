"""Stopping the one-process server."""

import json
import socket
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPResponse

import pytest

from diagnostician.server.draining import Listener
from tests.support.processes import Server

BODY = b'{"domain": "car"}'
HEAD = b"POST /api/sessions HTTP/1.1\r\nContent-Type: application/json\r\nContent-Length: %d\r\n" % len(BODY)


def answer_on(connection):
    (response := HTTPResponse(connection)).begin()
    return response.status, json.load(response)["domain"]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux frees the port early")
def test_a_stopping_server_finishes_what_has_begun_and_takes_nothing_new(tmp_path):
    with Server("--db", tmp_path / "test.db", "--text-model", "none") as server:
        idle, begun = (socket.create_connection(("127.0.0.1", server.port), 60) for _ in range(2))
        with idle, begun:
            begun.sendall(HEAD + b"Expect: 100-continue\r\n\r\n")
            assert b" 100 " in begun.recv(100)
            server.process.terminate()
            with pytest.raises(ConnectionRefusedError):
                for _ in range(200):
                    time.sleep(0.1)
                    socket.create_connection(("127.0.0.1", server.port)).close()
            idle.sendall(HEAD + b"\r\n" + BODY)
            with pytest.raises(ConnectionError):
                answer_on(idle)
            begun.sendall(BODY)
            assert answer_on(begun) == (201, "car")
            assert (server.process.wait(40), server.log()) == (0, "")


@pytest.fixture
def connected():
    """A listener, and its end of a connection on which a request has come."""
    with (
        Listener(socket.create_server(("127.0.0.1", 0))) as listener,
        socket.create_connection(listener.getsockname()) as client,
        listener.accept()[0] as served,
    ):
        client.sendall(b"request")
        served.recv(100)
        yield listener, served


def test_an_answer_that_its_client_is_slow_to_read_is_waited_for(connected):
    listener, served = connected
    served.setblocking(False)
    assert served.send(bytes(2**26)) < 2**26
    with ThreadPoolExecutor(1) as pool:
        drained = pool.submit(listener.drain, 60)
        with pytest.raises(TimeoutError):
            drained.result(1)
        served.close()
        assert drained.result(30) is None


def test_the_wait_ends_with_the_grace_even_if_a_request_does_not(connected):
    listener, served = connected
    listener.drain(0.1)
    assert served.is_busy()
