// Carries text to and from the C library, which does all the work. index.d.ts describes the calls.
import { base64 } from "./library.js";

/** @import { Options, Table } from "./index.js" */
/** @import { Library } from "./library.js" */

export class GaveUp extends Error {
  name = "GaveUp";

  /** @param {string} message @param {number} proved */
  constructor(message, proved) {
    super(message);
    this.proved = proved;
  }
}

const encoder = new TextEncoder();
const decoder = new TextDecoder();

// C's printf brings calls for files along. None is ever made.
const imports = { wasi_snapshot_preview1: new Proxy({}, { get: () => () => -1 }) };

/** @param {string} text */
const quote = (text) => JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}...` : text);

/** C would take 1.5 for 1, and 2 ** 32 for 0. @param {number} number */
const isIndex = (number) => number >>> 0 === number;

/** @param {Library} c @param {number} at */
function readText(c, at) {
  const heap = new Uint8Array(c.memory.buffer);
  return decoder.decode(heap.subarray(at >>> 0, heap.indexOf(0, at >>> 0)));
}

/** Why the last call failed. @param {Library} c */
const reason = (c) => readText(c, c.binding_error());

/** @param {Library} c @param {Uint8Array} bytes @returns {number} the copy's address */
function copyIn(c, bytes) {
  const at = c.__wrap_malloc(bytes.length) >>> 0;
  if (at === 0) {
    throw new RangeError("out of memory");
  }
  new Uint8Array(c.memory.buffer).set(bytes, at);
  return at;
}

/**
 * Passes a copy of some text to a call.
 * @param {Library} c
 * @param {string} text
 * @param {string} role what it is, for a message
 * @param {(at: number) => number} call
 */
function withText(c, text, role, call) {
  if (typeof text !== "string") {
    throw new TypeError(`the ${role} is of type ${typeof text}; expected a string`);
  }
  if (text.includes("\0")) {
    throw new RangeError(`the ${role} ${quote(text)} has a null character`);
  }
  const at = copyIn(c, encoder.encode(`${text}\0`));
  const result = call(at);
  c.__wrap_free(at);
  return result;
}

/**
 * Where the goal is left out, the options may stand in its place.
 * @param {string | Options} [goal]
 * @param {Options} [options]
 */
function goalAndLimit(goal, options) {
  const leftOut = Object.prototype.toString.call(goal) === "[object Object]";
  const { maxNodes = 0 } = (leftOut ? /** @type {Options} */ (goal) : options) ?? {};
  if (maxNodes !== Infinity && !(Number.isSafeInteger(maxNodes) && maxNodes >= 0)) {
    throw new RangeError(`maxNodes is ${maxNodes}; expected a whole number, 0 or more`);
  }
  return {
    goal: leftOut ? undefined : /** @type {string | undefined} */ (goal),
    limit: BigInt(maxNodes === Infinity ? 0 : maxNodes),
  };
}

/** @param {Library} c @param {number} table @returns {Table} */
function tableAt(c, table) {
  /** @param {string} text @param {string} role */
  function read(text, role) {
    const isGoal = role === "goal";
    if (!withText(c, text, role, (at) => c.binding_read(at, isGoal))) {
      const refusal = `the ${role} ${quote(text)} is not a position of this puzzle`;
      throw new RangeError(`${refusal}: ${reason(c)}`);
    }
    if (!c.binding_validate(isGoal)) {
      throw new RangeError(`the ${role} ${reason(c)}`);
    }
  }

  /** @param {boolean} forMoves @param {Parameters<Table["distance"]>} query */
  function find(forMoves, [start, ...rest]) {
    const { goal, limit } = goalAndLimit(...rest);
    const hasGoal = c.binding_begin(table) !== 0;
    if (hasGoal !== (goal === undefined)) {
      throw new TypeError(
        hasGoal
          ? "this table has a goal of its own; expected only a start"
          : "this table has no goal of its own; expected a start and a goal",
      );
    }
    read(start, "start");
    if (goal !== undefined) {
      read(goal, "goal");
    }
    if (!c.binding_find(forMoves, limit)) {
      const proved = c.binding_proved();
      throw proved < 0 ? new Error(reason(c)) : new GaveUp(reason(c), proved);
    }
    return { distance: c.binding_distance(), length: c.binding_moves_left() };
  }

  function nextMove() {
    const name = c.binding_next_move();
    if (name === 0) {
      throw new Error(reason(c));
    }
    return readText(c, name);
  }

  /** @param {number} at */
  const textOrNull = (at) => (at === 0 ? null : readText(c, at));

  return {
    start: textOrNull(c.binding_start(table)),
    width: c.fewest_table_width(table),
    height: c.fewest_table_height(table),

    cellAt(x, y) {
      const cell = isIndex(x) && isIndex(y) ? c.fewest_table_cell_at(table, x, y) : -1;
      return cell < 0 ? null : cell;
    },

    goalAt(cell) {
      const cells = c.fewest_table_cells(table);
      if (!isIndex(cell) || cell >= cells) {
        throw new RangeError(`there is no cell ${cell}; expected 0 to ${cells - 1}`);
      }
      return textOrNull(c.binding_goal_at(table, cell));
    },

    distance: (...query) => find(false, query).distance,

    solve(...query) {
      const { length } = find(true, query);
      return length < 0 ? null : Array.from({ length }, nextMove);
    },

    hint: (...query) => (find(true, query).length > 0 ? nextMove() : null),

    moves(position) {
      c.binding_begin(table);
      read(position, "text");
      const length = c.binding_list_moves();
      return Array.from({ length }, (_, index) => readText(c, c.binding_listed_move(index)));
    },

    apply(position, name) {
      c.binding_begin(table);
      read(position, "text");
      const after = withText(c, name, "move", c.binding_apply);
      if (after === 0) {
        throw new RangeError(`no move ${quote(name)} is legal at ${quote(position)}`);
      }
      return readText(c, after);
    },
  };
}

/** @param {ArrayBufferLike | ArrayBufferView} source */
function bytesOf(source) {
  try {
    // Unlike instanceof, DataView knows a buffer that another realm made, such as a frame's.
    const view = ArrayBuffer.isView(source) ? source : new DataView(source);
    return new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
  } catch (cause) {
    throw new TypeError("expected a file's bytes, as an ArrayBuffer or a Uint8Array", { cause });
  }
}

/**
 * Each file has an instance of the library to itself, so the garbage collector frees both together.
 * @param {ArrayBufferLike | ArrayBufferView} source
 */
async function load(source) {
  const bytes = bytesOf(source);
  const code = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const { instance } = await WebAssembly.instantiate(code, imports);
  const c = /** @type {Library} */ (/** @type {unknown} */ (instance.exports));
  return { c, at: copyIn(c, bytes), size: bytes.length };
}

/** @param {Library} c @param {number} at @param {number} size @param {string} role */
function openTable(c, at, size, role) {
  const table = c.binding_open(at, size);
  if (table === 0) {
    throw new Error(`cannot open ${role}: ${reason(c)}`);
  }
  return tableAt(c, table);
}

/** @type {typeof import("./index.js").open} */
export async function open(source) {
  const { c, at, size } = await load(source);
  return openTable(c, at, size, "the table");
}

/** @type {typeof import("./index.js").openPack} */
export async function openPack(source) {
  const { c, at, size } = await load(source);
  const length = c.binding_pack_levels(at, size);
  if (length < 0) {
    throw new Error(`cannot open the pack: ${reason(c)}`);
  }
  return Array.from({ length }, (_, level) => {
    const [first, end] = [level, level + 1].map((each) => c.binding_pack_bound(at, each) >>> 0);
    return first < end ? openTable(c, at + first, end - first, `level ${level + 1}`) : null;
  });
}
