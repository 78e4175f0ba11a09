// The build puts `BUILD`, its version and its files, in front of this.
// A new worker never skips waiting: it takes over once every tab of the game is closed, so no game is interrupted.
const prefix = `skip-table ${registration.scope} `;
const cacheName = prefix + BUILD.version;

addEventListener('install', (event) => {
  // Files in assets/ are named after their contents. The others must not come from a stale HTTP cache.
  const requests = BUILD.files.map(
    (file) => new Request(file, { cache: file.startsWith('assets/') ? 'default' : 'reload' }),
  );
  event.waitUntil(caches.open(cacheName).then((cache) => cache.addAll(requests)));
});

async function takeOver() {
  const old = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
  await Promise.all(old.map((name) => caches.delete(name)));
  await clients.claim();
}

addEventListener('activate', (event) => event.waitUntil(takeOver()));

// A phone shows a notification only through the worker. The page that sent it knows which table it is about.
addEventListener('notificationclick', (event) => {
  const { data: address } = event.notification;
  event.notification.close();
  event.waitUntil(
    clients.matchAll({ type: 'window' }).then(async (pages) => {
      const page = pages.find(({ frameType }) => frameType === 'top-level');
      if (!page) return clients.openWindow(address);
      page.postMessage({ notification: address });
      return page.focus();
    }),
  );
});

addEventListener('fetch', (event) => {
  const path = event.request.url.replace(/[?#].*/, '').replace(/\/index\.html$/, '/');
  if (event.request.method !== 'GET' || !BUILD.files.some((file) => new URL(file, location).href === path)) return;
  event.respondWith(caches.match(path, { cacheName, ignoreVary: true }).then((kept) => kept ?? fetch(event.request)));
});
