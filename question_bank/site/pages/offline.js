// The service worker. It keeps a whole version of the site, and shows that one until it has all of
// a newer one. Each folder has a cache of its own, named by its address.
const FILES = {{ files | tojson }};
const APP = {{ app | tojson }};

const home = self.registration.scope;
const folderOf = (address) => new URL(".", address).href;

async function keep(address) {
  const cache = await caches.open(folderOf(address));
  if (!(await cache.match(address))) await cache.add(address);
}

/** A page that is open may still be loading the version before this one, so that one stays too. */
async function dropOldVersions() {
  const current = FILES.map((file) => folderOf(home + file));
  const names = (await caches.keys()).filter((name) => !current.includes(name));
  for (const kind of ["app-", "pyodide-"]) {
    const old = names.filter((name) => name.startsWith(home + kind) && folderOf(`${name}..`) === home);
    await Promise.all(old.slice(0, -1).map((name) => caches.delete(name)));
  }
}

async function reply(request) {
  const { origin, pathname } = new URL(request.url);
  if (![home, `${home}index.html`].includes(origin + pathname)) {
    return (await caches.match(request)) ?? fetch(request);
  }
  // Some hosts redirect from index.html, and a browser will not show a redirected reply from here.
  const page = await caches.match(`${home}${APP}/index.html`);
  return page ? new Response(page.body, { headers: { "Content-Type": "text/html" } }) : fetch(request);
}

self.addEventListener("install", (event) => {
  event.waitUntil(Promise.all(FILES.map((file) => keep(home + file))).then(() => self.skipWaiting()));
});
self.addEventListener("activate", (event) => {
  event.waitUntil(dropOldVersions().then(() => self.clients.claim()));
});
self.addEventListener("fetch", (event) => event.respondWith(reply(event.request)));
