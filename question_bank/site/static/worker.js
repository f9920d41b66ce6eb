// Runs the drill away from the page, so that typing never waits for it. One request goes at a time.
import { startDrill } from "./python.js";
import { SavedStore } from "./saved-store.js";

const { home, runtime } = JSON.parse(self.name);
const saved = new SavedStore(home);
const starting = startDrill(runtime).catch((error) => {
  throw new Error(`The site could not be loaded. Check your connection, and reload. (${error.message})`);
});
let lastRequest = Promise.resolve();

const notStored = (error) => {
  throw new Error(`Nothing was stored: this browser's storage is full or blocked. (${error?.name})`);
};

/** No reply is given until what it changed is kept. If another tab wrote first, it is done again. */
async function handle({ address, body, type = "" }) {
  const request = await starting;
  for (;;) {
    const newer = await saved.newer().catch(notStored);
    const { store, ...reply } = attempt(request, newer ?? undefined, address, body, type);
    if (!store || (await saved.write(store).catch(notStored))) return reply;
  }
}

function attempt(request, ...values) {
  try {
    const reply = request(...values);
    const fields = reply.toJs({ dict_converter: Object.fromEntries });
    reply.destroy();
    return fields;
  } catch (error) {
    saved.revision = null;
    throw new Error(`Something went wrong, and nothing was changed. Reload the page. (${error.type})`);
  }
}

onmessage = ({ data, ports: [port] }) => {
  lastRequest = lastRequest
    .then(() => handle(data))
    .then((reply) => port.postMessage(reply), (error) => port.postMessage({ error: error.message }));
};
