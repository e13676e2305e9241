import { expect, holdTime, STILL_PHONE, setHidden, test } from "./support/game.js";

test.use(STILL_PHONE);

const BOARD = { rows: 4, cols: 4, kinds: 2, seed: "sound" };

/** Notes each sound that starts, by its pitch a tenth of a second in. Only music is started ahead of time. */
function listen() {
  window.heard = { sounds: [], notes: 0, fades: 0, resumedInTap: false };
  const spy = (prototype, name, note) => {
    const original = prototype[name];
    prototype[name] = function (...values) {
      note(this, ...values);
      return original.apply(this, values);
    };
  };
  spy(AudioBufferSourceNode.prototype, "start", ({ buffer }, when) => {
    const stretch = buffer.getChannelData(0).slice(0.1 * buffer.sampleRate, 0.3 * buffer.sampleRate);
    if (when > 0) heard.notes++;
    else heard.sounds.push(stretch.filter((sample, n) => sample > 0 && stretch[n - 1] <= 0).length);
  });
  spy(AudioParam.prototype, "setTargetAtTime", () => heard.fades++);
  let lift;
  addEventListener("pointerup", (event) => (lift = event), { capture: true });
  spy(AudioContext.prototype, "resume", () => {
    heard.resumedInTap ||= Boolean(lift?.eventPhase);
  });
}

const heard = (page, what) => page.evaluate((what) => window.heard[what], what);
const feedbackOf = (page) => page.waitForResponse(/\/feedback-/);

/** Switches a setting off, which must fade the music out. */
async function silenceBy(game, setting) {
  await game.press("Menu", "Settings");
  const fades = await heard(game.page, "fades");
  await game.choose(setting, "Off");
  expect(await heard(game.page, "fades")).toBe(fades + 1);
}

test.beforeEach(({ page }) => page.addInitScript(listen));

test("the first tap starts the audio, though the sounds have not come", async ({ game, page }) => {
  let asked = 0;
  await page.route(/\/feedback-/, () => asked++);
  await game.open(BOARD);
  expect(asked).toBe(0);
  await game.playAny();
  expect([await heard(page, "resumedInTap"), (await game.state()).remaining]).toEqual([true, 14]);
  await expect.poll(() => asked).toBe(1);
});

test("sound rises with a combo, and mute is remembered", async ({ game, page }) => {
  await game.open(BOARD);
  await holdTime(page);
  await game.playAny();
  await expect.poll(() => heard(page, "notes")).toBeGreaterThan(0);
  const pitches = [];
  for (let n = 0; n < 3; n++) {
    await game.playAny();
    pitches.push((await heard(page, "sounds")).at(-1));
  }
  expect(pitches[0] > 0 && pitches[0] < pitches[1] && pitches[1] < pitches[2], String(pitches)).toBe(true);
  await silenceBy(game, "Sound");
  await game.page.keyboard.press("Escape");
  await game.reload();
  await Promise.all([feedbackOf(page), game.playAny()]);
  await game.playAny();
  expect([await heard(page, "sounds"), await heard(page, "notes")]).toEqual([[], 0]);
});

test("music stops in a hidden tab and in a pause, and its switch leaves the other sounds on", async ({
  game,
  page,
}) => {
  await game.open(BOARD);
  await game.playAny();
  await expect.poll(() => heard(page, "notes")).toBeGreaterThan(0);
  await setHidden(page, true);
  expect(await heard(page, "fades")).toBe(1);
  await setHidden(page, false);
  await game.press("Pause");
  expect(await heard(page, "fades")).toBe(2);
  await silenceBy(game, "Music");
  await game.page.keyboard.press("Escape");
  await game.reload();
  await Promise.all([feedbackOf(page), game.playAny()]);
  await game.playAny();
  expect((await heard(page, "sounds")).length).toBeGreaterThan(0);
  expect(await heard(page, "notes")).toBe(0);
});

test("a level's win has a chime for each star, and the panda cheers", async ({ game, page }) => {
  await game.open();
  await game.press("Home", /^Journey/, /^Level 1,/);
  const panda = game.element.locator(".mascot .panda");
  await expect(panda).toHaveAttribute("data-mood", "calm");
  await expect.poll(() => heard(page, "notes")).toBeGreaterThan(0);
  await holdTime(page);
  await game.win();
  await expect(panda).toHaveAttribute("data-mood", "cheer");
  // In a fifth of a second, C6 and E6 have so many waves.
  const chimes = async () => (await heard(page, "sounds")).slice(-3).map((waves) => Math.round(waves / 10));
  await expect.poll(chimes).toEqual([21, 26, expect.any(Number)]);
});

test("an assignment has sounds, but no music that nobody asked for", async ({ game, page }) => {
  await game.open({ ...BOARD, assignment: "Week 3" });
  await Promise.all([feedbackOf(page), game.playAny()]);
  await game.playAny();
  expect((await heard(page, "sounds")).length).toBeGreaterThan(0);
  expect(await heard(page, "notes")).toBe(0);
});
