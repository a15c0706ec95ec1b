// Converts arguments and answers. The harness runs each function's text in another context, so none may use
// anything else in this file.
'use strict';

/**
 * Runs in the submission's context, so that the arrays belong to it. The decoder calls no method, since the
 * submission has loaded by then and may have replaced any. src/results/wire.rs has the encoding.
 */
function makeDecoder() {
  const List = Array;
  const double = new Float64Array(1);
  const halves = new Int32Array(double.buffer);
  return (bytes, kinds, textOf) => {
    let at = 0;
    const int = () => bytes[at++] | (bytes[at++] << 8) | (bytes[at++] << 16) | (bytes[at++] << 24);
    const arrayOf = (element) => () => {
      const count = int();
      // An array that grows is packed, as a literal is, but a huge one would take thrice its memory meanwhile.
      const values = count > 1e6 ? new List(count) : [];
      for (let index = 0; index < count; index++) values[index] = element();
      return values;
    };
    const readers = {
      int,
      long() {
        const low = int() >>> 0;
        const value = int() * 2 ** 32 + low;
        // The engine keeps a small integer in a faster form.
        return value === (value | 0) ? value | 0 : value;
      },
      double() {
        halves[0] = int();
        halves[1] = int();
        return double[0];
      },
      bool: () => bytes[at++] === 1,
      string() {
        const length = int();
        at += length;
        return textOf(at - length, at);
      },
    };
    const readerOf = (scalar, depth) => (depth ? arrayOf(readerOf(scalar, depth - 1)) : readers[scalar]);
    const values = [];
    for (let index = 0; index < kinds.length; index++) values[index] = readerOf(kinds[index].scalar, kinds[index].depth)();
    return values;
  };
}

/** Gives `undefined` for what is not JSON. */
function toJson(answer, returns) {
  if (returns === 'bool') return typeof answer === 'boolean' || answer === 0 || answer === 1 ? `${!!answer}` : undefined;
  const MOST_DEPTH = 8;
  const { join } = Array.prototype;
  const isPlainNumber = (value) => typeof value === 'number' && Math.abs(value) <= Number.MAX_SAFE_INTEGER;
  function encode(value, depth) {
    if (isPlainNumber(value) || typeof value === 'boolean' || typeof value === 'bigint' || value === null) return `${value}`;
    // A large Number is otherwise printed with zeros in place of its last digits.
    if (Number.isFinite(value)) return Math.abs(value) < 2 ** 64 ? `${BigInt(value)}` : `${value}`;
    if (typeof value === 'string') return JSON.stringify(value);
    if (depth > MOST_DEPTH || !(Array.isArray(value) || ArrayBuffer.isView(value))) return undefined;
    let plain = 0;
    while (plain < value.length && isPlainNumber(value[plain])) plain++;
    if (plain === value.length) return `[${join.call(value, ',')}]`;
    const parts = [];
    for (let index = 0; index < value.length; index++) {
      const part = encode(value[index], depth + 1);
      if (part === undefined) return undefined;
      parts.push(part);
    }
    return `[${parts.join(',')}]`;
  }
  return encode(answer, 0);
}

/**
 * A function may ignore arguments, and may use a spare parameter as a variable. Its signature is certainly wrong
 * only if it computes with a parameter that gets no argument, and never sets or tests that parameter.
 */
function lacksAnArgument(solution, count) {
  if (!(solution.length > count)) return false;
  const [, list, body] = /^[\w\s]*\(([\w\s,]*)\)(.*)/s.exec(Function.prototype.toString.call(solution)) ?? [];
  const spare = list?.match(/\w+/g)?.slice(count) ?? [];
  return spare.some((name) => {
    const word = `(?<![.\\w$])${name}\\b`;
    const computed = new RegExp(`${word}\\s*[-+*/%<>.[]|([-+*/%<[]|[^=]>|\\bof)\\s*${word}`);
    const setOrTested = new RegExp(`${word}\\s*([=?|&]|!=|(of|in)\\s|[,\\]}][\\w\\s,\\]}]*=)|([!=]=|!|typeof|if\\s*\\()\\s*${word}`);
    return computed.test(body) && !setOrTested.test(body);
  });
}

module.exports = { makeDecoder, toJson, lacksAnArgument };
