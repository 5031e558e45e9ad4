// @ts-nocheck: a service worker's types can't share a project with the DOM's.

// Keeps the hosted page for use without a network. The server is always asked first, so a visitor who is
// online never gets an old release, and this file need not change from one release to the next.

const page = self.registration.scope;
const kept = () => caches.open('hitmiss');

/** 'no-cache' has the server confirm the browser's own copy, which a host may mark fresh for minutes. */
async function refresh() {
  const response = await fetch(page, { cache: 'no-cache' });
  if (response.ok) await (await kept()).put(page, response.clone());
  return response;
}

async function newestPage() {
  const response = await refresh().catch(() => Response.error());
  return response.ok ? response : ((await (await kept()).match(page)) ?? response);
}

self.addEventListener('install', (event) => event.waitUntil(refresh().then(() => self.skipWaiting())));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('fetch', (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if ([page, `${page}index.html`].includes(origin + pathname)) event.respondWith(newestPage());
});
