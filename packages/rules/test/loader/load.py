"""Says what CARLA's road loader does with each file of a JSON list on standard input, one word a line.

A file is [path, edits], and an edit is [start, end, text] on its bytes, the last in the file first.
"""
import json
import os
import resource
import signal
import sys

import carla

OUTCOMES = {0: 'loads', 10: 'no waypoints', 11: 'refuses', 12: 'throws', -signal.SIGVTALRM: 'hangs'}


def load(data):
    try:
        roads = carla.Map('Town', data)
        topology = roads.get_topology()
        return 0 if roads.generate_waypoints(5) or topology else 10
    except Exception as error:
        return 11 if 'unable to parse' in str(error) or 'failed to generate' in str(error) else 12


for path, edits in json.load(sys.stdin):
    with open(path, 'rb') as file:
        data = file.read()
    for start, end, text in edits:
        data = data[:start] + text.encode('latin1') + data[end:]
    # Bad input can crash the loader, or keep it busy for good.
    child = os.fork()
    if child == 0:
        silence = os.open(os.devnull, os.O_WRONLY)
        os.dup2(silence, 1)
        os.dup2(silence, 2)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_DATA, (2**30, 2**30))
        signal.setitimer(signal.ITIMER_VIRTUAL, 1)
        os._exit(load(data))
    print(OUTCOMES.get(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), 'crashes'), flush=True)
