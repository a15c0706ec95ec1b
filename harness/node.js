// Runs a JavaScript submission afresh for each request. docs/architecture.md has the protocol.
//
// A warm request gets a new context, which has none of Node's own objects. They would carry state
// between cases, so a submission that reaches for one is sent back, to be run in a cold process.
'use strict';

const fs = require('fs');
const util = require('util');
const vm = require('vm');

// Files stand in for the descriptors on systems other than Linux.
const channel = (file, mode, descriptor) => (file ? fs.openSync(file, mode) : descriptor);
const REQUESTS = channel(process.env.LOCKJUDGE_REQUESTS, 'r', 3);
const REPLIES = channel(process.env.LOCKJUDGE_REPLIES, 'a', 4);
const MOST_PRINTED = 16384;
const NAME = require('path').basename(process.argv[2]);
// The submission may replace any of these when it runs cold.
const { readSync, writeSync } = fs;
const now = process.hrtime.bigint;
const exit = process.reallyExit.bind(process);

const reply = (line) => writeSync(REPLIES, `${line.slice(0, 4000).replaceAll('\n', '\0')}\n`);

let printed = 0;
function print(text) {
  if (printed < MOST_PRINTED) {
    const kept = text().slice(0, MOST_PRINTED);
    printed += kept.length;
    writeSync(1, kept);
  }
  return true;
}
const log = (...values) => print(() => `${util.format(...values)}\n`);

function* requests() {
  const buffer = Buffer.alloc(1 << 16);
  let line = '';
  for (let length; (length = readSync(REQUESTS, buffer)) > 0; ) {
    line += buffer.latin1Slice(0, length);
    if (line.endsWith('\n')) {
      yield line.trim().split(' ');
      line = '';
    }
  }
}

/** The submission's own part of an error's stack. */
function describe(error) {
  if (!util.types.isNativeError(error)) return `uncaught ${util.inspect(error).slice(0, 500)}`;
  const frames = String(error.stack).split('\n').filter((line) => /^\s+at /.test(line) && line.includes(NAME));
  const cause = String(error).slice(0, 500).split('\nRequire stack')[0];
  return [...frames.slice(0, 6).reverse().map((line) => line.slice(2)), cause].join('\n');
}

/** Rewrites `import` and `export` as CommonJS, line for line. */
function withoutModuleSyntax(source) {
  const blank = (text) => text.replace(/[^\n]/g, '');
  const bindings = (names) => names.replace(/\*\s*as\s+/, '').replace(/\s+as\s+/g, ': ').split(/,(?![^{]*})/);
  const exported = (list) => list.replace(/([\w$]+)\s+as\s+([\w$]+)/g, '$2: $1');
  return source
    .replace(/(?<=^|;)\s*import\s+([^'"()]+?)\s*from\s*(['"][^'"]+['"])/gm, (all, names, from) =>
      `${blank(all)}const ${bindings(names.replaceAll('\n', ' ')).map((name) => `${name} = require(${from})`)};`)
    .replace(/^([ \t]*)import\s*(['"][^'"]+['"])/gm, '$1require($2)')
    .replace(/\bexport\s+(default\s+)?(?=(async\s+)?function\s+solution\b|(const|let|var|class)\s)/g, '')
    .replace(/\bexport\s+(?=(async\s+)?function\b)/g, '')
    .replace(/\bexport\s+default\s+/g, 'module.exports.default = ')
    .replace(/\bexport\s*({[^}]*})/g, (_, list) => `Object.assign(module.exports, ${exported(list)});`)
    .replace(/\bimport\.meta\b/g, '({})');
}

/** A script whose value is the file as a function, which returns its `solution`. Sloppy, as on the site. */
function compile(source) {
  const check = (text) => (vm.compileFunction(text, [], { filename: NAME }), text);
  let body;
  try {
    body = check(source);
  } catch (error) {
    if (!/\b(import|export)\b/.test(error.message)) throw error;
    body = check(withoutModuleSyntax(source));
  }
  const wrapped = `(function () {\n${body}\n;return typeof solution === 'function' ? solution : undefined; })`;
  return new vm.Script(wrapped, { filename: NAME, lineOffset: -1 });
}

/** Runs inside each new context, so that all it makes belongs to that context. */
function furnish(log, clock, goCold, nodeGlobals) {
  const orCold = (part) => new Proxy(part, { get: (own, name) => (name in own ? own[name] : goCold()) });
  const console = (globalThis.console = orCold({}));
  for (const name of ['log', 'info', 'debug', 'warn', 'error', 'dir', 'table', 'trace', 'group', 'count']) {
    console[name] = (...values) => void log(...values);
  }
  for (const name of ['time', 'timeEnd', 'timeLog', 'groupEnd', 'assert', 'clear']) console[name] = () => {};
  const clone = (value, seen) => {
    if (typeof value === 'number' || typeof value === 'boolean' || typeof value === 'string') return value;
    if (!Array.isArray(value) || Object.keys(value).length !== value.length) goCold();
    if (!seen.has(value)) {
      const copy = [];
      seen.set(value, copy);
      for (let index = 0; index < value.length; index++) copy[index] = clone(value[index], seen);
    }
    return seen.get(value);
  };
  globalThis.structuredClone = (value) => clone(value, new Map());
  globalThis.performance = orCold({ now: () => clock() });
  globalThis.require = () => goCold();
  globalThis.global = globalThis;
  for (const name of nodeGlobals) {
    const set = (value) => Object.defineProperty(globalThis, name, { value, writable: true });
    if (!(name in globalThis)) Object.defineProperty(globalThis, name, { get: () => goCold(), set, configurable: true });
  }
}

/** Runs in the submission's context, before the submission can change any built-in. */
function prepare(name, keySide, keyDigits, lockSide, lockDigits) {
  const grid = (side, digits) => {
    const rows = [];
    for (let row = 0; row < side; row++) {
      rows.push([]);
      for (let column = 0; column < side; column++) rows[row].push(digits.charCodeAt(row * side + column) - 48);
    }
    return rows;
  };
  const module = { exports: {} };
  Object.assign(globalThis, { module, exports: module.exports, __filename: name, __dirname: '.' });
  return { module, key: grid(Number(keySide), keyDigits), lock: grid(Number(lockSide), lockDigits) };
}

const furnishing = new vm.Script(`(${furnish})`);
const preparing = new vm.Script(`(${prepare})`);
const nodeGlobals = Object.getOwnPropertyNames(globalThis);

/** Gives a function that runs a script in the submission's world. */
function openWorld(isCold) {
  if (isCold) {
    for (const name of ['log', 'info', 'debug', 'warn', 'error']) console[name] = (...values) => void log(...values);
    // Node's own streams queue what they cannot write at once, without bound.
    const stream = Object.assign(new (require('stream').Writable)(), { fd: 1, write: (text) => print(() => String(text)) });
    Object.defineProperties(process, { stdout: { value: stream }, stderr: { value: stream } });
    globalThis.require = (name) => require(name);
    return (script) => script.runInThisContext();
  }
  // An ordinary context intercepts every global lookup, which slows hot loops many times over.
  const context = vm.createContext(vm.constants.DONT_CONTEXTIFY);
  const goCold = () => exit(reply('cold') * 0);
  furnishing.runInContext(context)(log, () => performance.now(), goCold, nodeGlobals);
  return (script) => script.runInContext(context);
}

function serve(script, [mode, ...grids]) {
  const run = openWorld(mode === 'cold');
  const { module, key, lock } = run(preparing)(NAME, ...grids);
  try {
    const declared = run(script).call(module.exports);
    const { exports } = module;
    const candidates = [declared, exports?.solution, exports, exports?.default, exports?.default?.solution];
    const solution = candidates.find((candidate) => typeof candidate === 'function');
    if (!solution) return reply('error compile the file defines no function `solution(key, lock)`');
    reply('loaded');
    const start = now();
    const answer = solution(key, lock);
    const elapsed = now() - start;
    const isAnswer = typeof answer === 'boolean' || answer === 0 || answer === 1;
    reply(isAnswer ? `answer ${elapsed} ${!!answer}` : `other ${elapsed} ${util.inspect(answer).slice(0, 200)}`);
  } catch (error) {
    const text = describe(error);
    reply(/allocation failed/.test(text) ? 'error memory' : `error crash ${text}`);
  }
}

function main() {
  const source = fs.readFileSync(process.argv[2], 'utf8').replace(/^#!.*/, '');
  reply('started');
  let script;
  try {
    script = compile(source);
  } catch (error) {
    const lines = String(error.stack).split('\n').filter((line) => line && !/^\s+at /.test(line));
    return reply(`error compile ${lines.map((line) => line.slice(0, 300)).join('\n')}`);
  }
  for (const request of requests()) {
    if (request[0] !== 'cold' && !vm.constants?.DONT_CONTEXTIFY) return reply('cold');
    printed = 0;
    serve(script, request);
    reply('done');
  }
}

main();
exit(0);
