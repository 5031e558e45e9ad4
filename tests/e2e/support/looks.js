import { expectAccessible, phone } from './index.js';

/** Checks the screen in light and dark, and at a phone's width. */
export async function expectAccessibleEverywhere(page) {
  const desktop = page.viewportSize();
  await expectAccessible(page);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectAccessible(page);
  await page.setViewportSize(phone);
  await expectAccessible(page);
  await page.emulateMedia({ colorScheme: 'light' });
  await page.setViewportSize(desktop);
}
