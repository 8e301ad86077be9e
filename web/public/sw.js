/** Shows notices. It handles no request and keeps no cache, so it can never serve an outdated client. */
addEventListener("install", () => skipWaiting());

addEventListener("push", (event) => {
  const { title, body, path } = event.data.json();
  // By its tag, a table's notice replaces the one before.
  const options = { body, data: path, tag: path, renotify: true, icon: "/icon-192.png" };
  event.waitUntil(registration.showNotification(title, options));
});

async function open(path) {
  const tabs = await clients.matchAll({ type: "window", includeUncontrolled: true });
  const there = tabs.find(({ url }) => new URL(url).pathname === path);
  return there ? there.focus() : clients.openWindow(path);
}

addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.data));
});
