// The drill as the page sees it: something that answers requests, as a server would.

export const home = new URL(".", location.href).pathname;

const runtime = new URL(`${document.documentElement.dataset.runtime}/`, location.href);
// A worker's name is the one thing that it is given as it starts.
const name = JSON.stringify({ home, runtime });
const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module", name });
const broken = new Promise((resolve) => {
  worker.onerror = () => resolve({ error: "The site could not start. Reload, or try a newer browser." });
});

/** The `Reply` of device.py. With fields, as FormData or URLSearchParams, the request is a POST. */
export async function request(address, fields) {
  const encoded = fields && new Response(fields);
  const type = encoded?.headers.get("Content-Type");
  const message = { address, type, body: await encoded?.arrayBuffer() };
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(message, [port2]);
  const answered = new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
  const reply = await Promise.race([answered, broken]);
  port1.close();
  if (reply.error) throw new Error(reply.error);
  return reply;
}

export const textOf = (reply) => new TextDecoder().decode(reply.content);

export async function post(address, fields) {
  return JSON.parse(textOf(await request(address, new URLSearchParams(fields))));
}
