// An instance of compiled C: the lookup with the folder `engine`, or the generator.

/** @import { Exports, Host } from "./exports.js" */

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export class Instance {
  /**
   * @param {WebAssembly.Module} module
   * @param {Host} [host] only the generator needs one
   */
  static async start(module, host) {
    // The C library declares calls for files, which nothing here makes.
    /** @type {WebAssembly.Imports} */
    const imports = {};
    for (const { module: from, name } of WebAssembly.Module.imports(module)) {
      (imports[from] ??= {})[name] = () => {
        throw new Error(`the module called ${name}`);
      };
    }
    Object.assign(imports.host ?? {}, host);
    return new Instance(await WebAssembly.instantiate(module, imports));
  }

  /** @param {WebAssembly.Instance} instance */
  constructor(instance) {
    this.c = /** @type {Exports} */ (/** @type {unknown} */ (instance.exports));
  }

  /** @param {number} size @returns {number} the address of as many zeros */
  allocate(size) {
    const at = this.c.calloc(size, 1);
    if (at === 0) {
      throw new RangeError("out of memory");
    }
    return at;
  }

  /** Good until the memory grows. @param {number} at @param {number} [size] */
  view(at, size) {
    return new Uint8Array(this.c.memory.buffer, at, size);
  }

  /** @param {Uint8Array} bytes @returns {number} the address of a copy, with a terminator */
  put(bytes) {
    const at = this.allocate(bytes.length + 1);
    this.view(at).set(bytes);
    return at;
  }

  /** @param {string} text */
  putText(text) {
    return this.put(encoder.encode(text));
  }

  /** @param {number} at @param {number} count of 32-bit numbers */
  numbers(at, count) {
    return Array.from(new Int32Array(this.c.memory.buffer, at, count));
  }

  /** @param {number} at */
  text(at) {
    const rest = this.view(at);
    return decoder.decode(rest.subarray(0, rest.indexOf(0)));
  }
}
