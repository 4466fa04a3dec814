/**
 * Keeps one whole copy of the client and the engine, for when the network fails. The files are found by following what
 * each one names, from the page down, and a copy is named after their content. So there is no list and no version.
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const ROOT = new URL(".", location.href).href;
const PAGE = `${ROOT}index.html`;
const ENGINE = `${ROOT}engine/`;
/** Several sites may share an origin, and with it the caches. */
const COPY = `cellwar ${ROOT} `;

const PAGES = /^(index\.html|replay\/[^/]+)?$/;
const FILES = /^(?!api\/|ws\/|socket\.io\/).*\.(css|js|json|png|svg|wasm)$/;
const MENTION = /(?:from |import[ (]|new URL\(\s*|href=|src=|"src": )"([\w./-]+\.(?:css|js|json|png|svg|wasm))"/g;

/** How long the network has to begin its answer, before the copy is used. */
const PATIENCE_MS = 3000;

/** The pages that came from the copy, and so take all their files from it. */
const fromCopy = new Set();

/** @type {Promise<void>} */
let refreshing = Promise.resolve();

worker.addEventListener("install", (event) => event.waitUntil(refresh().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => event.waitUntil(refresh().catch(() => {})));

worker.addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  const [address] = url.split(/[?#]/);
  if (method !== "GET" || !address.startsWith(ROOT)) return;
  const path = address.slice(ROOT.length);
  if (mode === "navigate" && PAGES.test(path)) event.respondWith(answer(event, PAGE));
  else if (mode !== "navigate" && FILES.test(path)) event.respondWith(answer(event, address));
});

/**
 * @param {FetchEvent} event
 * @param {string} address of the file in the copy
 */
async function answer({ request, clientId, resultingClientId }, address) {
  const kept = await findKept(address).catch(() => undefined);
  if (!kept) return fetch(request);
  if (address !== PAGE && fromCopy.has(clientId)) return kept;
  const fetched = fetch(request).then(
    (reply) => (reply.status < 500 ? reply : null),
    () => null,
  );
  // A page that came from the network waits for its own modules, which may be newer than the copy's.
  const mayGiveUp = address === PAGE || address.startsWith(ENGINE);
  const reply = await (mayGiveUp
    ? Promise.race([fetched, new Promise((done) => setTimeout(done, PATIENCE_MS))])
    : fetched);
  if (!reply && address === PAGE) fromCopy.add(resultingClientId);
  return reply ?? kept;
}

/** @param {string} address */
async function findKept(address) {
  for (const cacheName of (await copies()).reverse()) {
    if (await isWhole(cacheName)) return caches.match(address, { cacheName, ignoreVary: true });
  }
}

/** Returns their names, the oldest first. */
async function copies() {
  return (await caches.keys()).filter((name) => name.startsWith(COPY));
}

/**
 * The page is the last file to be stored.
 * @param {string} cacheName
 */
async function isWhole(cacheName) {
  return (await caches.match(PAGE, { cacheName, ignoreVary: true })) !== undefined;
}

function refresh() {
  return (refreshing = refreshing.then(replaceCopy, replaceCopy));
}

/** Any failure leaves the old copy in use. */
async function replaceCopy() {
  const { name, files } = await download();
  if (!(await isWhole(name))) {
    // Files that were fetched while the site was being replaced are of two versions.
    if ((await copies()).length > 0 && (await download()).name !== name) return;
    const cache = await caches.open(name);
    const [page, ...others] = files;
    await Promise.all(others.map(({ address, reply }) => cache.put(address, reply)));
    await cache.put(PAGE, page.reply);
  }
  await Promise.all((await copies()).filter((other) => other !== name).map((other) => caches.delete(other)));
}

/** Fetches every file, the page first. Those that have not changed come from the browser's own cache. */
async function download() {
  const files = [];
  const seen = new Set([PAGE]);
  for (let next = [PAGE]; next.length > 0;) {
    const fetched = (await Promise.all(next.map(fetchFile))).filter((file) => file !== null);
    files.push(...fetched);
    next = fetched.flatMap((file) => file.mentions).filter((address) => !seen.has(address) && seen.add(address));
  }
  const contents = files.map((file) => `${file.address} ${file.hash}`).join("\n");
  return { name: COPY + (await hashOf(new TextEncoder().encode(contents))), files };
}

/** @param {string} address */
async function fetchFile(address) {
  const reply = await fetch(address, { cache: "no-cache" });
  // A server may have no engine.
  if (reply.status === 404 && address === `${ENGINE}cellwar.js`) return null;
  if (!reply.ok) throw new Error(`${address}: ${reply.status}`);
  const bytes = await reply.arrayBuffer();
  const text = /\.(png|wasm)$/.test(address) ? "" : new TextDecoder().decode(bytes);
  return {
    address,
    // Made afresh, since a page cannot be opened from a reply that was redirected.
    reply: new Response(bytes, { headers: reply.headers }),
    hash: await hashOf(bytes),
    mentions: [...text.matchAll(MENTION)]
      .map(([, path]) => new URL(path, address).href)
      .filter((mentioned) => mentioned.startsWith(ROOT)),
  };
}

/** @param {BufferSource} bytes */
async function hashOf(bytes) {
  return btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest("SHA-256", bytes))));
}
