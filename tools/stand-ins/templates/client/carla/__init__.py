"""Stands in for CARLA's client. It speaks one line of JSON per call, and only on loopback."""

import json
import socket


class Map:
    def __init__(self, name):
        self.name = name


class World:
    def __init__(self, client):
        self._client = client

    def get_map(self):
        return Map(self._client._call("get_map_name"))


class Client:
    def __init__(self, host="127.0.0.1", port=2000, worker_threads=0):
        if not isinstance(port, int):
            raise TypeError("Python argument types did not match C++ signature")
        if host not in ("127.0.0.1", "localhost"):
            raise ValueError("the stand-in client talks to loopback only")
        self._host = host
        self._port = port
        self._timeout = 5.0

    def set_timeout(self, seconds):
        self._timeout = float(seconds)

    def get_client_version(self):
        return "@VERSION@"

    def get_server_version(self):
        return self._call("version")

    def get_available_maps(self):
        return self._call("get_available_maps")

    def get_world(self):
        self._call("get_map_name")
        return World(self)

    def load_world(self, map_name, reset_settings=True):
        self._call("load_new_episode", map_name)
        return World(self)

    def _call(self, method, *arguments):
        try:
            with socket.create_connection(("127.0.0.1", self._port), self._timeout) as connection:
                connection.sendall(json.dumps([method, *arguments]).encode() + b"\n")
                reply = json.loads(connection.makefile("rb").readline())
        except (OSError, ValueError):
            raise RuntimeError(
                "time-out of %dms while waiting for the simulator, make sure the simulator is ready "
                "and connected to %s:%d" % (self._timeout * 1000, self._host, self._port)
            ) from None
        if "error" in reply:
            raise RuntimeError(reply["error"])
        return reply["value"]
