// Runs the built CLI once for each message, in this one process. See warm-cli.ts for the other end.
const [node, , cli, endMark] = process.argv;
let isBusy = false;

process.on('message', ({ args, cwd, env }) => {
  isBusy = true;
  process.chdir(cwd);
  for (const name of Object.keys(process.env)) Reflect.deleteProperty(process.env, name);
  Object.assign(process.env, env);
  process.argv = [node, cli, ...args];
  // A command is over when nothing keeps the process alive, so one that would never exit still hangs its test.
  process.channel.unref();
  Reflect.deleteProperty(require.cache, require.resolve(cli));
  module.require(cli);
});

process.on('beforeExit', () => {
  if (!isBusy) return;
  isBusy = false;
  process.chdir('/');
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.removeAllListeners(signal);
  for (const stream of [process.stdout, process.stderr]) {
    stream.removeAllListeners('error');
    stream.write(`${endMark}${process.exitCode ?? 0}\n`);
  }
  process.exitCode = 0;
  process.channel.ref();
});
