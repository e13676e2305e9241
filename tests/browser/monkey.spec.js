// Seeded random use of the page. MONKEY_ACTIONS makes the run longer.
import { DEFAULTS, pack } from "../../www/src/modes/pairs/activity.js";
import { expect, PHONE, STILL, STILL_PHONE, setHidden, test } from "./support/game.js";
import { tone } from "./support/sounds.js";

const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 150);
const KEYS = [
  "h",
  "s",
  "u",
  "u",
  "y",
  "w",
  "p",
  "r",
  "a",
  "n",
  "l",
  "f",
  "b",
  "Escape",
  "Tab",
  "Enter",
  "Space",
  "ArrowDown",
  "ArrowRight",
];
const SIZES = [
  [320, 568],
  [390, 844],
  [844, 390],
  [1280, 800],
];

/** The `actions` of a restless user, and the seeded way to choose `any` of a list. */
function monkey(game, seed, screen, keys) {
  const { page } = game;
  let random = seed;
  const any = (list) => {
    random = (random * 48271) % 2147483647;
    return list[random % list.length];
  };
  const upTo = (count) => any([...Array(count).keys()]);
  // Places are read all at once, since a tap or a finished download may change the screen.
  const centres = (selector) =>
    game.element
      .locator(selector)
      .evaluateAll((all) =>
        all
          .map((one) => one.getBoundingClientRect())
          .map((box) => [box.x + box.width / 2, box.y + box.height / 2]),
      );
  const tap = async (point) => {
    if (point) await (screen.hasTouch ? page.touchscreen.tap(...point) : page.mouse.click(...point));
  };
  const playAMove = async () => {
    const [moves, { cols }] = [await game.call("moves"), await game.state()];
    if (moves.length === 0) return;
    const [[r1, c1, r2, c2], cells] = [any(moves), await centres("[role=gridcell]")];
    await tap(cells[r1 * cols + c1]);
    await tap(cells[r2 * cols + c2]);
  };
  const actions = [
    ...Array(8).fill(playAMove),
    ...Array(4).fill(() => page.keyboard.press(any(keys))),
    ...Array(3).fill(async () => tap(any(await centres("button:visible, [type=radio]")))),
    () => page.mouse.click(upTo(page.viewportSize().width), upTo(page.viewportSize().height)),
    () =>
      page.setViewportSize(Object.fromEntries(any(SIZES).map((side, n) => [n ? "height" : "width", side]))),
    () => setHidden(page, true).then(() => setHidden(page, false)),
    () => game.reload(),
  ];
  return { any, actions, centres, tap };
}

for (const [seed, screen, level] of [
  [1, { ...PHONE, deviceScaleFactor: 1 }],
  [2, STILL],
  [3, STILL_PHONE, 101],
]) {
  test.describe(`seed ${seed}`, () => {
    test.use(screen);

    test("the tile counts, the drawn board and the saved game always agree", async ({ game, page }) => {
      test.setTimeout(120_000 + ACTIONS * 1000);
      const { any, actions } = monkey(game, seed, screen, KEYS);
      // Unseeded deals repeat too.
      await page.addInitScript((start) => {
        let next = start;
        crypto.getRandomValues = (bytes) => bytes.fill(next++);
      }, seed);
      // Animations are skipped to their end, and not waited for.
      await page.addInitScript(() => {
        const now = performance.now.bind(performance);
        window.skippedMs = 0;
        performance.now = () => now() + window.skippedMs;
      });
      await game.open(level ? "" : { rows: 6, cols: 6, kinds: 9, gravity: "inward" });
      if (level) {
        // An endless level, for a player who has won all before it.
        const stars = Object.fromEntries(Array.from({ length: level - 1 }, (_, index) => [index + 1, 2]));
        const progress = JSON.stringify({ version: 1, records: {}, days: [], stars });
        await page.evaluate((text) => (localStorage["lianliankan:progress"] = text), progress);
        await game.press("Home", /^Journey/, RegExp(`^Level ${level},`));
      }

      for (let step = 0; step < ACTIONS; step++) {
        await any(actions)();
        await game.loaded();
        const seen = await game.element.evaluate(async (element) => {
          await Lianliankan.ready;
          const { state, shadowRoot } = element;
          const items = Object.entries(localStorage).filter(([key]) => key.includes(":game-"));
          const saved = items.map(([, text]) => {
            const loaded = Lianliankan.load(JSON.parse(text).save);
            const { board, score } = Lianliankan.state(loaded);
            loaded.free();
            return { board, score };
          });
          const cells = [...shadowRoot.querySelectorAll("[role=gridcell]")].map((cell) =>
            cell.classList.contains("tile"),
          );
          const isBusy = Boolean(shadowRoot.querySelector(".notice .chip, .behind, .scrim"));
          return {
            state,
            saved,
            cells,
            isBusy,
            // A level with another goal does not count its tiles.
            left:
              shadowRoot.querySelector(".goal.left")?.textContent ??
              (shadowRoot.querySelector(".goal") ? state.remaining : undefined),
          };
        });
        // A screen with a board of its own has taken the game's place.
        if (seen.left === undefined) {
          await game.reload();
          continue;
        }
        const { board, score, remaining, status } = seen.state;
        expect(seen.saved, `step ${step}`).toContainEqual({ board, score });
        expect([board.flat().filter(Boolean).length, Number(seen.left)]).toEqual([remaining, remaining]);
        expect(seen.cells).toEqual(board.flat().map((kind) => kind > 0 && status !== "paused"));
        if (step % 5 !== 0 || seen.isBusy) continue;
        await page.evaluate(() => (window.skippedMs += 2000));
        await game.expectDrawnAsState();
      }
    });
  });
}

test.describe("an activity", () => {
  test.use(STILL);

  test("cards come only before an answer, and every side shows what it may and no more", async ({
    game,
    page,
    context,
  }) => {
    test.setTimeout(120_000 + ACTIONS * 1000);
    const audio = `data:audio/wav;base64,${tone("").buffer.toString("base64")}`;
    const pairs = [
      [{ text: "secret one", audio, listen: true }, "1"],
      [{ text: "secret two", listen: true }, "2"],
      [{ text: "sqrt(9)", tex: "\\sqrt{9}" }, "3"],
      [{ text: "四", reading: "sì" }, "4"],
    ];
    const link = { activity: pack({ ...DEFAULTS, pairs, study: true }), seed: "a" };
    const { any, actions, centres, tap } = monkey(game, 3, STILL, [
      "h",
      "p",
      "s",
      "l",
      "Escape",
      "Tab",
      "Enter",
      "Space",
      "ArrowLeft",
      "ArrowRight",
    ]);
    let days = 0;
    const start = Date.now();
    const more = [
      ...Array(6).fill(async () =>
        tap(any(await centres(".flip-card, .flip-cards footer button, .card button, [role=gridcell]"))),
      ),
      () => context.clock.setSystemTime(start + ++days * 86_400_000),
    ];
    await page.addInitScript(() => {
      // Full screen would hold the window's size.
      Object.defineProperty(document, "fullscreenEnabled", { value: false });
      const note = (event) => {
        window.hasAsked ||= event
          .composedPath()
          .some((part) => part.matches?.("button") && /Show text|显示文字/.test(part.textContent));
      };
      addEventListener("click", note, true);
    });
    await game.open(link);

    const met = new Set();
    for (let step = 0; step < ACTIONS / 2; step++) {
      if (step > 0) await any([...actions.slice(5), ...more])();
      else await expect(game.element.locator(".flip-cards")).toBeVisible();
      await game.loaded();
      const seen = await game.element.evaluate(({ shadowRoot, state }) => {
        const all = (selector) => [...shadowRoot.querySelectorAll(selector)];
        const [, stored] = Object.entries(localStorage).find(([key]) => key.includes(":game-link"));
        const { run, card } = JSON.parse(stored);
        return {
          screen: [".duel", ".review", ".flip-cards", ".card.result", ".card-face"].find(
            (name) => all(name).length > 0,
          ),
          isStudying: card !== undefined,
          isUntouched: state.status === "paused" && run.known.length + run.missed.length + run.pass === 0,
          leaks: window.hasAsked
            ? []
            : all("[role=gridcell], .flip-card")
                .map(({ outerHTML }) => outerHTML)
                .filter((html) => html.includes("secret")),
          lacking: all(".card-face").filter(({ textContent }) => ["sqrt(9)", "四"].includes(textContent))
            .length,
        };
      });
      met.add(seen.screen);
      if (seen.screen === ".duel") await game.open(link);
      expect([seen.leaks, seen.lacking], `step ${step}`).toEqual([[], 0]);
      if (seen.screen === ".flip-cards") expect(seen.isStudying, `step ${step}`).toBe(true);
      if (seen.isStudying) expect(seen.isUntouched, `step ${step}`).toBe(true);
    }
    expect([...met]).toEqual(expect.arrayContaining([".flip-cards", ".card-face"]));
  });
});
