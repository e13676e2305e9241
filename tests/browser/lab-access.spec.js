import axe from "axe-core";
import { expect, test } from "./support/lab.js";

const SCREENS = [
  [390, 844, "en", "light"],
  [844, 390, "zh", "dark"],
  [320, 568, "en", "dark"],
  [700, 640, "en", "light"],
  [1280, 800, "zh", "light"],
  [1920, 1080, "en", "dark"],
];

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

for (const [width, height, lang, colorScheme] of SCREENS) {
  test(`every tab fits and passes axe-core at ${width}x${height}, ${lang}, ${colorScheme}`, async ({
    lab,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ colorScheme });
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
      await lab.settle();
      const { violations } = await page.evaluate(() => window.axe.run());
      expect(violations.map(({ id, nodes }) => [id, nodes.map((node) => node.html)])).toEqual([]);
      expect(await lab.element.evaluate(misfits)).toEqual([]);
      expect(await lab.element.locator(".lab-panel").innerText()).not.toMatch(/undefined|NaN|\{\d\}/);
      expect((await lab.side.boundingBox()).height).toBeGreaterThan(height / 5);
    }
  });
}
