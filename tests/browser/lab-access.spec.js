import axe from "axe-core";
import { expect, test } from "./support/lab.js";

const SCREENS = {
  en: [
    [390, 844, "light"],
    [320, 568, "dark"],
    [700, 640, "light"],
    [1920, 1080, "dark"],
  ],
  zh: [
    [1280, 800, "light"],
    [844, 390, "dark"],
  ],
};
/** The markup is the same on every screen, so after a language's first only these rules can come out otherwise. */
const RULES_OF_LOOKS = ["color-contrast", "link-in-text-block", "scrollable-region-focusable"];

/** The parts that stick out of the screen or scroll sideways. */
function misfits({ shadowRoot }) {
  const parts = shadowRoot.querySelectorAll(".lab-panel > *, .lab-tabs > *, .lab-transport > *");
  return [...parts]
    .filter((part) => {
      const { left, right, bottom } = part.getBoundingClientRect();
      return (
        left < 0 ||
        right > innerWidth + 1 ||
        bottom > innerHeight + 1 ||
        part.scrollWidth > part.clientWidth + 1
      );
    })
    .map((part) => part.className || part.textContent);
}

for (const [lang, screens] of Object.entries(SCREENS)) {
  test(`every tab fits and passes axe-core on each screen, in ${lang}`, async ({ lab, page }) => {
    await lab.open({ lang });
    await page.evaluate(axe.source);
    const openFile = async (text) => {
      const file = { name: "学生.txt", mimeType: "text/plain", buffer: Buffer.from(text) };
      await lab.side.locator("[type=file]").last().setInputFiles(file);
      await expect(lab.side.locator(".lab-legend, .lab-wrong, .lab-table tbody tr")).toBeVisible();
    };
    const actions = [
      () => lab.slider.fill("20"),
      () => lab.side.locator(".lab-mistake button").last().click(),
      () => openFile("0 W -\n- W 0"),
      () => openFile("debug\n0\n".repeat(100)),
      () => openFile("0\n".repeat(100)),
    ];
    for (const [index, act] of actions.entries()) {
      await lab.element.getByRole("tab").nth(index).click();
      await act();
      for (const [width, height, colorScheme] of screens) {
        const where = `tab ${index} at ${width}x${height}`;
        await Promise.all([page.setViewportSize({ width, height }), page.emulateMedia({ colorScheme })]);
        await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
        await lab.settle();
        const options = {
          resultTypes: ["violations"],
          preload: false,
          ...(width !== screens[0][0] && { runOnly: RULES_OF_LOOKS }),
        };
        const violations = await page.evaluate(
          async (options) => (await window.axe.run(options)).violations,
          options,
        );
        expect(
          violations.map(({ id, nodes }) => [id, nodes.map((node) => node.html)]),
          where,
        ).toEqual([]);
        expect(await lab.element.evaluate(misfits), where).toEqual([]);
        expect((await lab.side.boundingBox()).height, where).toBeGreaterThan(height / 5);
      }
      expect(await lab.element.locator(".lab-panel").innerText()).not.toMatch(/undefined|NaN|\{\{/);
    }
  });
}
