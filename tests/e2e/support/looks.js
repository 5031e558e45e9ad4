import { expectAccessible, phone } from './index.js';

/** For `test.use`. Colours do not depend on the width, so two looks cover both themes and both layouts. */
export const looks = {
  'light, on a desktop': { colorScheme: 'light' },
  'dark, on a phone': { colorScheme: 'dark', viewport: phone },
};

/** Checks the screen in both looks, and goes back to the first. */
export async function expectAccessibleEverywhere(page) {
  const desktop = page.viewportSize();
  await expectAccessible(page);
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.setViewportSize(phone);
  await expectAccessible(page);
  await page.emulateMedia({ colorScheme: 'light' });
  await page.setViewportSize(desktop);
}
