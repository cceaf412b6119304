// The service worker behind "your move". It shows what the server pushes, and opens the table when that is tapped.

// Safari ends a subscription whose pushes show nothing, so each is shown. A tab's own notification has the same tag.
addEventListener("push", (event) => {
  const { title, text, link } = event.data.json();
  const options = { body: title, icon: "icon-192.png", tag: new URL(link).pathname, data: link };
  event.waitUntil(registration.showNotification(text, options));
});

addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(visit(event.notification.data));
});

async function visit(address) {
  const tab = (await clients.matchAll({ type: "window", includeUncontrolled: true })).find(({ url }) => url === address);
  return tab ? tab.focus() : clients.openWindow(address);
}
