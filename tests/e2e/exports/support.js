import { card, downloaded, expect } from '../support/index.js';

export async function useMenu(scope, menu, entry) {
  await scope.getByRole('button', { name: menu }).first().click();
  await scope.getByRole('button', { name: entry }).click();
}

export const fromCard = (page, title, entry) =>
  downloaded(page, () => useMenu(card(page, title), /^Options for/, entry));
export const fromExport = (page, entry) =>
  downloaded(page, () => useMenu(page.getByRole('banner'), 'Export', entry));

/** What a strict XML parser finds in an SVG file. */
export const readSvg = (page, content) =>
  page.evaluate((text) => {
    const svg = new DOMParser().parseFromString(text, 'image/svg+xml');
    const all = (selector) => [...svg.querySelectorAll(selector)];
    return {
      tags: [...new Set(all('*').map(({ tagName }) => tagName))],
      texts: all('text').map(({ textContent }) => textContent),
    };
  }, String(content));

/** A PNG file's width, and the colours at some places, each given as shares of its width and height. */
export const readPng = (page, content, places) =>
  page.evaluate(
    async ([base64, shares]) => {
      const image = await createImageBitmap(
        new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]),
      );
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
      context.drawImage(image, 0, 0);
      const colours = shares.map(([x, y]) => [
        ...context.getImageData(x * image.width, y * image.height, 1, 1).data,
      ]);
      return { width: image.width, colours };
    },
    [content.toString('base64'), places],
  );

export const clipboard = (page, type = 'text/plain') =>
  page.evaluate(async (wanted) => (await (await navigator.clipboard.read())[0].getType(wanted)).text(), type);

export async function copy(page, scope, menu, entry, type) {
  await page.evaluate(() => navigator.clipboard.writeText('nothing'));
  await useMenu(scope, menu, entry);
  // A read that the page's write overtakes is refused.
  await expect.poll(() => clipboard(page).catch(() => 'nothing')).not.toBe('nothing');
  return clipboard(page, type);
}

export const vectorTags = ['svg', 'title', 'desc', 'rect', 'defs', 'clipPath', 'path', 'g', 'text'];
