/** False in the offline copy, which asks for no other file, and under the development server. */
export const isHosted = import.meta.env.PROD && /^https?:$/.test(location.protocol);

function addLink(rel: string, href: string): void {
  document.head.append(Object.assign(document.createElement('link'), { rel, href }));
}

/** Lets a hosted page be installed, and opened again without a network. The files are in ./hosted. */
export function keepForOffline(): void {
  if (!isHosted) return;
  addLink('manifest', 'manifest.webmanifest');
  addLink('apple-touch-icon', 'icon-192.png');
  // Plain HTTP, private windows and a host that has only index.html give no service worker. The page works.
  navigator.serviceWorker?.register('service-worker.js').catch(() => undefined);
}
