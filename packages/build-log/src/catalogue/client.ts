import { byPlatform, entries, joined } from './entry.js';

// What a client raises when it misreads the replies of a server of another version.
const MISREAD_REPLY = /rpc_error|bad_cast|bad_alloc|^MemoryError/;

/** The output of a Python program that uses the carla module. */
export const CLIENT = entries([
  {
    // The warning alone is often harmless, so it counts only when the client then fails.
    cause: 'wheel-mismatch',
    rank: 'root',
    understated: true,
    summary: 'The Python client crashed because it is of another version than the server.',
    fix: 'Install the wheel from the PythonAPI folder of the server’s own package, and take every other carla egg or wheel off PYTHONPATH.',
    signs: [/Version mismatch detected/],
    holds: ({ crashed, booted, exception }) => (crashed && !booted) || MISREAD_REPLY.test(exception),
  },
  {
    cause: null,
    known: true,
    rank: 'error',
    summary: 'The Python client got no answer from the server in time.',
    fix: 'Check that the server still runs, and on that host and port. If it is loading a large map, raise the limit with client.set_timeout(60). If it has died, explain its own output.',
    signs: [/while waiting for the simulator/],
  },
  {
    cause: 'python-module-missing',
    summary: 'This Python does not have the carla module.',
    fix: joined(
      'Install the wheel from PythonAPI/carla/dist into the Python that runs the script. In a checkout, "make PythonAPI" builds it.',
      byPlatform({
        linux: '"python3 -m pip show carla" tells whether it is there.',
        windows: '"python -m pip show carla" tells whether it is there.',
      }),
    ),
    signs: [/No module named '?carla(?:\.libcarla)?'?$/],
    when: (_, message) => !message.includes('LogPython'),
  },
]);
