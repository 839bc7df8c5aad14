#!/usr/bin/env node
// The bundled CLI's entry. Node's own loaders would spend most of a short command on compiling code that it never runs.
const { readFileSync, statSync } = require('node:fs');
const { pathToFileURL } = require('node:url');
const { Script } = require('node:vm');

const CHUNKS = `${__dirname}/program/`;
// Bytecode is only sound for the build of Node that made it. Any other finds none, and compiles the chunks itself.
const BUILD = [process.version, process.platform, process.arch, statSync(process.execPath).size].join('-');
const BYTECODE = `${__dirname}/bytecode/${BUILD}/`;
const DEFERRED = 'defer:';
const IMPORT_META = { url: pathToFileURL(__filename).href, dirname: __dirname, filename: __filename };

/**
 * @param {string} specifier
 * @returns {object}
 */
function load(specifier) {
  if (specifier.startsWith(DEFERRED)) return onFirstUse(specifier.slice(DEFERRED.length));
  if (!specifier.startsWith('./')) return require(specifier);
  const name = specifier.slice(2);
  return (require.cache[CHUNKS + name] ??= /** @type {NodeJS.Module} */ ({ exports: run(name) })).exports;
}

/**
 * A module that loads when one of its exports is first read, and from then on is read without a proxy.
 *
 * @param {string} specifier
 */
function onFirstUse(specifier) {
  /** @type {ProxyHandler<object>} */
  const trap = { get: (_, name) => Object.setPrototypeOf(exports, load(specifier))[name] };
  const exports = Object.create(new Proxy({}, trap));
  return exports;
}

/** @param {string} name */
function run(name) {
  const [filename, exports] = [CHUNKS + name, {}];
  const script = new Script(readFileSync(filename, 'utf8'), { filename, cachedData: bytecodeOf(name) });
  script.runInThisContext()(exports, load, IMPORT_META);
  return exports;
}

/** @param {string} name */
function bytecodeOf(name) {
  try {
    return readFileSync(BYTECODE + name);
  } catch {
    return undefined;
  }
}

// Indexed archives are inflated in Node's thread pool, which has four threads unless it is told otherwise.
const cores = require('node:os').availableParallelism();
if (cores > 4) process.env.UV_THREADPOOL_SIZE ??= String(Math.min(cores, 12));

run('main.js');
