"""Stands in for CARLA's client. It speaks the few calls that load a map, only on loopback, and serves the import."""

import socket
import struct
import time
from xml.etree import ElementTree

# The part of MessagePack that CARLA's RPC uses, so that a test host needs nothing from PyPI.
CONSTANTS = {0xC0: None, 0xC2: False, 0xC3: True}
NUMBERS = {0xCA: ">f", 0xCB: ">d", 0xCC: ">B", 0xCD: ">H", 0xCE: ">I", 0xCF: ">Q"}
LENGTHS = {0xC4: ">B", 0xC5: ">H", 0xC6: ">I", 0xD9: ">B", 0xDA: ">H", 0xDB: ">I", 0xDC: ">H", 0xDD: ">I"}


def pack(value):
    if isinstance(value, bool):
        return b"\xc3" if value else b"\xc2"
    if isinstance(value, int):
        return struct.pack(">BI", 0xCE, value)
    if isinstance(value, str):
        return struct.pack(">BI", 0xDB, len(value.encode())) + value.encode()
    return struct.pack(">BI", 0xDD, len(value)) + b"".join(map(pack, value))


def unpack(stream):
    def number(layout):
        data = stream.read(struct.calcsize(layout))
        if not data:
            raise ValueError("the connection closed")
        return struct.unpack(layout, data)[0]

    head = number(">B")
    if head < 0x80:
        return head
    if head in CONSTANTS:
        return CONSTANTS[head]
    if head in NUMBERS:
        return number(NUMBERS[head])
    length = number(LENGTHS[head]) if head in LENGTHS else head & (0x0F if head < 0xA0 else 0x1F)
    if head < 0xA0 or head >= 0xDC:
        return [unpack(stream) for _ in range(length)]
    return stream.read(length) if 0xC4 <= head <= 0xC6 else stream.read(length).decode()


class Map:
    def __init__(self, name, xodr=None):
        self.name = name
        self._xodr = xodr

    def cook_in_memory_map(self, path):
        """Writes a Traffic Manager cache with one unlinked waypoint at the start of each driving lane."""
        lanes = [
            (int(road.get("id")), int(lane.get("id")))
            for road in ElementTree.fromstring(self._xodr).iter("road")
            for lane in road.iterfind("lanes/laneSection[1]/*/lane[@type='driving']")
        ]
        with open(path, "wb") as file:
            file.write(struct.pack("<I", len(lanes)))
            for number, (road, lane) in enumerate(lanes, 1):
                file.write(struct.pack("<QI4xi29xB", number, road, lane, 4))


class World:
    def __init__(self, client):
        self._client = client
        self.id = client._call("get_episode_info")[0]

    def get_map(self):
        return Map(self._client._call("get_map_info")[0])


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
        return World(self)

    def load_world(self, map_name, reset_settings=True):
        before = self.get_world().id
        self._call("load_new_episode", map_name, reset_settings, 65535)
        while True:
            world = self.get_world()
            if world.id != before:
                return world
            time.sleep(0.02)

    def _call(self, method, *arguments):
        try:
            with socket.create_connection(("127.0.0.1", self._port), self._timeout) as connection:
                connection.sendall(pack([0, 1, method, [[False], *arguments]]))
                _, _, error, result = unpack(connection.makefile("rb"))
        except (OSError, ValueError):
            raise RuntimeError(
                "time-out of %dms while waiting for the simulator, make sure the simulator is ready "
                "and connected to %s:%d" % (self._timeout * 1000, self._host, self._port)
            ) from None
        if error is not None:
            raise RuntimeError(error)
        tag, *value = result[0]
        if tag is False:
            return None
        if tag is not True and tag == 1:
            return value[0]
        if value[0][0] != "episode not ready":
            raise RuntimeError(value[0][0])
        time.sleep(0.02)
        return self._call(method, *arguments)
