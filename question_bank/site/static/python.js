// Starting Pyodide and the drill from the site's own files.

const RUNTIME_TYPES = {
  "pyodide.mjs": "text/javascript",
  "pyodide.asm.mjs": "text/javascript",
  "pyodide.asm.wasm": "application/wasm",
  "python_stdlib.zip": "application/zip",
  "pyodide-lock.json": "application/json",
};

const copiesBeingKept = [];

/** A copy goes where the service worker will look, so that a first visit fetches it only once. */
async function download(address) {
  const reply = await fetch(address);
  if (!reply.ok) throw new Error(`${address} is missing.`);
  const copy = reply.clone();
  const keep = async (cache) => (await cache.match(address)) ?? cache.put(address, copy);
  copiesBeingKept.push(self.caches?.open(new URL(".", address).href).then(keep));
  return reply;
}

async function runtimeFile(folder, name) {
  const { body } = await download(`${folder}${name}.bin`);
  const headers = { "Content-Type": RUNTIME_TYPES[name] };
  return new Response(body.pipeThrough(new DecompressionStream("gzip")), { headers });
}

const imported = async (reply) => import(URL.createObjectURL(await reply.blob()));

/** It gives the function `request` of start.py. */
export async function startDrill(folder) {
  const [runtime, [start, ...archives]] = await Promise.all([
    Promise.all(Object.keys(RUNTIME_TYPES).map(async (name) => [name, await runtimeFile(folder, name)])),
    Promise.all(["start.txt", "program.bin", "stock.bin"].map((name) => download(new URL(name, import.meta.url)))),
  ]);
  const files = Object.fromEntries(runtime);
  // Pyodide fetches its files by name, and they are here already.
  self.fetch = async (address) => files[String(address).slice(folder.length)];
  const { loadPyodide } = await imported(files["pyodide.mjs"]);
  const createPyodideModule = (await imported(files["pyodide.asm.mjs"])).default;
  const pyodide = await loadPyodide({ indexURL: folder, createPyodideModule });
  const contents = await Promise.all(archives.map((archive) => archive.arrayBuffer()));
  pyodide.runPython(await start.text());
  const request = pyodide.globals.get("start")(...contents);
  await Promise.allSettled(copiesBeingKept);
  return request;
}
