// Every test deals the same boards on every run, whether or not it names a seed.
import { test as base } from "@playwright/test";

function seedRandomness() {
  let draws = 0;
  crypto.getRandomValues = (values) => {
    // The count is kept in a cookie, so that a reload or a second tab does not deal the same board again.
    try {
      draws = Number(/draws=(\d+)/.exec(document.cookie)?.[1] ?? draws);
      // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store is not synchronous.
      document.cookie = `draws=${draws + 1}; path=/`;
    } catch {
      // A sandbox has no cookies.
    }
    let state = ++draws;
    for (const index of values.keys()) {
      state = (state * 48271) % 2147483647;
      values[index] = state;
    }
    return values;
  };
}

export const test = base.extend({
  context: async ({ context }, use) => {
    await context.addInitScript(seedRandomness);
    await use(context);
  },
});
