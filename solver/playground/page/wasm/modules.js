// Fetches the site's files, and compiles its WebAssembly.

/** @param {string} path @param {AbortSignal} [signal] */
export async function download(path, signal) {
  const response = await fetch(path, { signal }).catch((cause) => {
    signal?.throwIfAborted();
    throw new Error(`${path} could not be fetched. Are you offline?`, { cause });
  });
  if (!response.ok) {
    throw new Error(`${path} did not load (${response.status}).`);
  }
  return response;
}

/** @type {Map<string, Promise<WebAssembly.Module>>} */
const modules = new Map();

/** Not every server compresses WebAssembly, so the build has done it. @param {string} name */
async function compile(name) {
  const { body } = await download(`${name}.wasm.gzip`);
  const unpacked = new Response(body?.pipeThrough(new DecompressionStream("gzip")));
  return WebAssembly.compile(await unpacked.arrayBuffer());
}

/** Loads a module once; after a failure, the next call tries again. @param {"engine" | "generator" | "emitter"} name */
export function loadModule(name) {
  const module = modules.get(name) ?? compile(name);
  modules.set(name, module);
  module.catch(() => modules.delete(name));
  return module;
}
