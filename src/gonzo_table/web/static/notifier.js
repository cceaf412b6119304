// The service worker behind "your move". All it does is bring the table's tab forward when a notification is tapped.

addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(visit(event.notification.data));
});

async function visit(address) {
  const tab = (await clients.matchAll({ type: "window", includeUncontrolled: true })).find(({ url }) => url === address);
  return tab ? tab.focus() : clients.openWindow(address);
}
