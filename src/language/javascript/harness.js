// Runs a JavaScript submission afresh for each request. docs/architecture.md has the protocol.
//
// A warm request gets a new context, which has none of Node's own objects. They would carry state
// between cases, so a submission that reaches for one is sent back, to be run in a cold process.
'use strict';

const fs = require('fs');
const util = require('util');
const vm = require('vm');
const { makeDecoder, toJson, lacksAnArgument } = require('./values.cjs');

/** Runs inside each new context, so that all it makes belongs to that context. */
function furnish(log, clock, goCold, nodeGlobals) {
  const { isArray } = Array;
  const { defineProperty, keys } = Object;
  const orCold = (part) => new Proxy(part, { get: (own, name) => (name in own ? own[name] : goCold()) });
  const console = (globalThis.console = orCold({}));
  for (const name of ['log', 'info', 'debug', 'warn', 'error', 'dir', 'table', 'trace', 'group', 'count']) {
    console[name] = (...values) => void log(values);
  }
  for (const name of ['time', 'timeEnd', 'timeLog', 'groupEnd', 'assert', 'clear']) console[name] = () => {};
  const [Copies, { has, get, set }, { apply }] = [Map, Object.getOwnPropertyDescriptors(Map.prototype), Reflect];
  const clone = (value, seen) => {
    if (typeof value === 'number' || typeof value === 'boolean' || typeof value === 'string') return value;
    if (!isArray(value) || keys(value).length !== value.length) goCold();
    if (apply(has.value, seen, [value])) return apply(get.value, seen, [value]);
    const copy = [];
    apply(set.value, seen, [value, copy]);
    for (let index = 0; index < value.length; index++) copy[index] = clone(value[index], seen);
    return copy;
  };
  globalThis.structuredClone = (value) => clone(value, new Copies());
  globalThis.performance = orCold({ now: () => clock() });
  globalThis.require = () => goCold();
  globalThis.global = globalThis;
  const global = globalThis;
  for (const name of nodeGlobals) {
    const set = (value) => defineProperty(global, name, { value, writable: true });
    if (!(name in globalThis)) defineProperty(globalThis, name, { get: () => goCold(), set, configurable: true });
  }
}

/** Runs in the submission's context, before the submission can change any built-in. */
function prepare(name, implicitGlobals, makeDecoder) {
  const module = { exports: {} };
  Object.assign(globalThis, { module, exports: module.exports, __filename: name, __dirname: '.' });
  for (const global of implicitGlobals) if (!(global in globalThis)) globalThis[global] = undefined;
  return { module, decode: makeDecoder() };
}

/**
 * The harness proper. It runs in a context of its own, so that a submission which replaces a built-in
 * or a prototype's method, even in a cold process, changes nothing here.
 */
async function serve(host, toJson, lacksAnArgument) {
  const { vm, name, source, read, write, readStatistics, print, now, exit, format, inspect, isError, nodeGlobals } = host;
  const MOST_PRINTED = 16384;
  const reply = (line) => write(`${line.slice(0, 4000).replaceAll('\n', '\0')}\n`);
  const goCold = () => exit(reply('cold') * 0);

  let printed = 0;
  const show = (text) => {
    if (printed < MOST_PRINTED) {
      const kept = String(text()).slice(0, MOST_PRINTED);
      printed += kept.length;
      print(kept);
    }
    return true;
  };
  const log = (values) => show(() => `${Reflect.apply(format, null, values)}\n`);

  /** Gives the submission's own part of an error's stack. */
  function describe(error) {
    if (!isError(error)) return `Uncaught ${inspect(error).slice(0, 500)}`;
    const frames = String(error.stack).split('\n').filter((line) => /^\s+at /.test(line) && line.includes(name));
    const cause = Error.prototype.toString.call(error).slice(0, 500).split('\nRequire stack')[0];
    return [...frames.slice(0, 6).reverse().map((line) => line.slice(2)), cause].join('\n');
  }

  /** A script is sloppy, as on the site. Its value is the file as a function, which returns its `solution`. */
  function compileScript() {
    vm.compileFunction(source, [], { filename: name });
    const wrapped = `(function () {\n${source}\n;return typeof solution === 'function' ? solution : undefined; })`;
    const script = new vm.Script(wrapped, { filename: name, lineOffset: -1 });
    const load = ({ run }, module) => ({ declared: Reflect.apply(run(script), module.exports, []) });
    return { implicitGlobals: [], load };
  }

  /** A module is strict, so the names that it may assign without declaring them are made beforehand. */
  function compileModule() {
    const text = `${source}\n;export const lockjudgeDeclared = typeof solution === 'function' ? solution : undefined;`;
    const parse = (context) => new vm.SourceTextModule(text, { identifier: name, context });
    parse(undefined);
    const assigned = source.match(/(?<![.\w$])[a-zA-Z_$][\w$]*(?=\s*(=[^=>]|\s(of|in)\s|[,\]][\w\s,]*\]?\s*=[^=>]))/g);
    const load = async ({ context }) => {
      const module = parse(context);
      await module.link(context ? goCold : host.importBuiltIn);
      await module.evaluate();
      return { declared: module.namespace.lockjudgeDeclared, exported: module.namespace };
    };
    return { implicitGlobals: [...new Set(assigned)], load, isModule: true };
  }

  function compile() {
    try {
      return compileScript();
    } catch (error) {
      if (!/\b(import|export|await)\b/.test(error.message)) throw error;
      return compileModule();
    }
  }

  /** Gives the context in which the submission runs, and a function that runs a script there. */
  function openWorld(isCold) {
    if (isCold) {
      host.furnishMainContext(log, show);
      return { context: undefined, run: (script) => script.runInThisContext() };
    }
    // An ordinary context intercepts every global lookup, which slows hot loops many times over.
    const context = vm.createContext(vm.constants.DONT_CONTEXTIFY);
    host.furnishing.runInContext(context)(log, host.clock, goCold, nodeGlobals);
    return { context, run: (script) => script.runInContext(context) };
  }

  function solutionIn({ declared, exported }, { exports }) {
    const candidates = [exported, exports].flatMap((all) => [all?.solution, all, all?.default, all?.default?.solution]);
    return [declared, ...candidates].find((candidate) => typeof candidate === 'function');
  }

  function call(loaded, world, { module, decode }, request) {
    const solution = solutionIn(loaded, module);
    if (!solution || lacksAnArgument(solution, request.kinds.length)) return reply('error signature');
    if (request.mode === 'shared') return callBatch(() => solution, decode, request);
    if (request.mode === 'reloaded') {
      // A module cannot be loaded again without waiting, so its batch stays empty.
      if (program.isModule) return void readBytes(request);
      return callBatch(() => solutionIn(program.load(world, module), module), decode, request);
    }
    reply('loaded');
    // This comes after `loaded`, so that an input too large for the memory costs only its own case.
    const values = decodeAs(request.kinds, readBytes(request), decode);
    // The process's CPU time would include the optimiser's thread, so this thread's waits are taken off instead.
    const [outerStart, waitedBefore, start] = [now(), waitedForCore(), now()];
    const answer = Reflect.apply(solution, undefined, values);
    const [end, waitedAfter, outerEnd] = [now(), waitedForCore(), now()];
    const busy = outerEnd - outerStart - (waitedAfter - waitedBefore);
    const elapsed = `${end - start}/${busy > 0 && busy < end - start ? busy : end - start}`;
    const json = toJson(answer, request.returns);
    if (json === undefined) reply(`other ${elapsed} ${inspect(answer).slice(0, 200)}`);
    else write(`answer ${elapsed} ${json}\n`);
  }

  /** Sends the answers so far when the batch ends, throws or reaches its deadline. */
  function callBatch(nextSolution, decode, request) {
    const { kinds, returns } = request;
    const bytes = readBytes(request);
    const [count, deadline] = new Uint32Array(bytes.buffer, 0, 2);
    const values = Array.from(decodeAs(Array(count).fill(kinds).flat(), bytes.subarray(8), decode));
    let answers = '';
    try {
      host.runWithin(deadline, () => {
        for (let at = 0; at < values.length; at += kinds.length) {
          const json = toJson(Reflect.apply(nextSolution(), undefined, values.slice(at, at + kinds.length)), returns);
          if (json === undefined) return;
          answers += `answer 0 ${json}\n`;
        }
      });
    } finally {
      write(answers);
    }
  }

  const textOf = (bytes, start, end) => Reflect.apply(host.utf8Slice, bytes, [start, end]);

  const statistics = new Uint8Array(80);
  const waitedForCore = () => BigInt(textOf(statistics, 0, readStatistics(statistics)).split(' ')[1] ?? 0);

  function readBytes(request) {
    const bytes = new Uint8Array(request.size);
    bytes.set(request.firstBytes);
    for (let filled = request.firstBytes.length; filled < bytes.length; ) {
      filled += read(bytes, filled) || exit(0);
    }
    request.isRead = true;
    return bytes;
  }

  const decodeAs = (kinds, bytes, decode) => decode(bytes, kinds, (start, end) => textOf(bytes, start, end));

  /** The judge sends one request at a time, so all that follows a line is the start of its arguments. */
  function* requests() {
    const buffer = new Uint8Array(1 << 16);
    for (let filled = 0, count; (count = read(buffer, filled)); ) {
      filled += count;
      const end = buffer.subarray(0, filled).indexOf(10);
      if (end < 0) continue;
      const [mode, size, ...types] = textOf(buffer, 0, end).split(' ');
      const returns = types.pop();
      const kinds = types.map((type) => type.split('[]')).map(([scalar, ...levels]) => ({ scalar, depth: levels.length }));
      const firstBytes = buffer.subarray(end + 1, filled);
      yield { mode, isCold: mode === 'cold', size: Number(size), kinds, returns, firstBytes };
      filled = 0;
    }
  }

  reply('started');
  let program;
  try {
    program = compile();
  } catch (error) {
    const lines = String(error.stack).split('\n').filter((line) => line && !/^\s+at /.test(line));
    return exit(reply(`error compile ${lines.map((line) => line.slice(0, 300)).join('\n')}`) * 0);
  }
  for (const request of requests()) {
    if (!request.isCold && !vm.constants?.DONT_CONTEXTIFY) goCold();
    printed = 0;
    const world = openWorld(request.isCold);
    const prepared = world.run(host.preparing)(name, program.implicitGlobals, world.run(host.decoding));
    try {
      // Only a module is awaited, so that a script's pending callbacks never run.
      const loading = program.load(world, prepared.module);
      call(program.isModule ? await loading : loading, world, prepared, request);
    } catch (error) {
      const text = describe(error);
      reply(/allocation failed/.test(text) ? 'error allocation' : `error crash ${text}`);
    }
    if (!request.isRead) return exit(reply('done spent') * 0);
    reply('done');
  }
  exit(0);
}

/** Hands `serve` what it needs of Node, taken before the submission can replace any of it. */
function start() {
  // Files stand in for the descriptors on systems other than Linux.
  const channel = (file, mode, descriptor) => (file ? fs.openSync(file, mode) : descriptor);
  const requests = channel(process.env.LOCKJUDGE_REQUESTS, 'r', 3);
  const replies = channel(process.env.LOCKJUDGE_REPLIES, 'a', 4);
  const { readSync, writeSync } = fs;
  const STATISTICS = '/proc/thread-self/schedstat';
  const statistics = fs.existsSync(STATISTICS) && fs.openSync(STATISTICS, 'r');
  const file = process.argv[2];
  let timed;
  const host = {
    vm: { ...vm },
    name: require('path').basename(file),
    source: fs.readFileSync(file, 'utf8').replace(/^#!.*/, ''),
    read: (bytes, at) => readSync(requests, bytes, at, bytes.length - at, null),
    readStatistics: (bytes) => (statistics ? readSync(statistics, bytes, 0, bytes.length, 0) : 0),
    utf8Slice: Buffer.prototype.utf8Slice,
    write: (text) => writeSync(replies, text),
    print: (text) => writeSync(1, text),
    now: process.hrtime.bigint,
    clock: () => performance.now(),
    exit: process.reallyExit.bind(process),
    format: util.format,
    inspect: util.inspect,
    isError: util.types.isNativeError,
    nodeGlobals: Object.getOwnPropertyNames(globalThis),
    furnishing: new vm.Script(`(${furnish})`),
    preparing: new vm.Script(`(${prepare})`),
    decoding: new vm.Script(`'use strict'; (${makeDecoder})`),
    runWithin(timeout, run) {
      // Only a script can have a timeout, and it finds the function through a context.
      timed ??= vm.createContext({});
      vm.runInContext('run()', Object.assign(timed, { run }), { timeout });
    },
    importBuiltIn(specifier) {
      const exports = { ...require(specifier), default: require(specifier) };
      return new vm.SyntheticModule(Object.keys(exports), function fill() {
        for (const name of Object.keys(exports)) this.setExport(name, exports[name]);
      });
    },
    furnishMainContext(log, show) {
      for (const name of ['log', 'info', 'debug', 'warn', 'error']) console[name] = (...values) => void log(values);
      // Node's own streams queue what they cannot write at once, without bound.
      const stream = Object.assign(new (require('stream').Writable)(), { fd: 1, write: (text) => show(() => text) });
      Object.defineProperties(process, { stdout: { value: stream }, stderr: { value: stream } });
      globalThis.require = (name) => require(name);
      // Node 16 has no structuredClone.
      globalThis.structuredClone ??= (value) => require('v8').deserialize(require('v8').serialize(value));
      // Some of Node's globals, such as `crypto`, would ignore an assignment, which a warm context accepts.
      const [{ defineProperty }, global] = [Object, globalThis];
      for (const [name, { get, configurable }] of Object.entries(Object.getOwnPropertyDescriptors(globalThis))) {
        const set = (value) => defineProperty(global, name, { value, writable: true });
        if (get && configurable) defineProperty(global, name, { get, set });
      }
    },
  };
  const context = vm.createContext(vm.constants?.DONT_CONTEXTIFY);
  vm.runInContext(`'use strict'; (host) => (${serve})(host, ${toJson}, ${lacksAnArgument})`, context)(host);
}

/** `ulimit -s` binds only the first thread, so a worker can have the stack that this one cannot. */
function startInWorker(stackBytes) {
  const { Worker } = require('worker_threads');
  const resourceLimits = { stackSizeMb: (stackBytes * 0.75) / 2 ** 20, maxOldGenerationSizeMb: Number(process.argv[3]) };
  const env = { ...process.env, LOCKJUDGE_STACK: '' };
  new Worker(__filename, { argv: process.argv.slice(2), env, resourceLimits, trackUnmanagedFds: false })
    .on('error', (error) => fs.writeSync(2, `${error.message}\n`))
    .on('exit', (status) => process.reallyExit(status));
}

if (process.env.LOCKJUDGE_STACK) startInWorker(Number(process.env.LOCKJUDGE_STACK));
else start();
