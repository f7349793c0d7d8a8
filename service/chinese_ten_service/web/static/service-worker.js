// Shows push notices. It has no fetch handler, so it caches no page.

addEventListener("install", () => skipWaiting());

addEventListener("push", (event) => {
  const { title, body, url, tag } = event.data.json();
  // A notice replaces the earlier one with its tag, which is the game's id.
  const options = { body, data: { url }, icon: "static/0/icon-192.png", ...(tag && { tag, renotify: true }) };
  event.waitUntil(registration.showNotification(title, options));
});

addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(clients.openWindow(event.notification.data.url));
});
