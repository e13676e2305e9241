// A small course page around the scorm-again runtime, which launches a SCORM zip.
import { copyFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../support/server.js";
import { test as base, expect, unzip, unzipFile, write } from "./support.js";

const COURSE = `<!doctype html><body style="margin: 0"><script src="scorm12.js"></script><script>
  const faults = [];
  let finished = 0;
  function prepare(record) {
    window.API = new Scorm12API({ logLevel: 5 });
    API.loadFromJSON(record);
    for (const name of ["LMSInitialize", "LMSGetValue", "LMSSetValue", "LMSCommit", "LMSFinish"]) {
      const call = API[name].bind(API);
      API[name] = (...values) => {
        const answer = call(...values);
        if (API.LMSGetLastError() !== "0") faults.push([name, values[0], API.LMSGetLastError()]);
        if (name === "LMSFinish") finished++;
        return answer;
      };
    }
  }
</script><iframe style="width: 100vw; height: 100vh; border: 0; display: block"></iframe>`;

export const test = base.extend({
  // Drawing animations would be most of these tests' work.
  contextOptions: { reducedMotion: "reduce" },
  course: async ({ page, folder, serve }, use) => {
    const files = unzip("lianliankan-scorm.zip", join(folder, "package"));
    copyFileSync(join(ROOT, "node_modules/scorm-again/dist/scorm12.js"), join(folder, "scorm12.js"));
    write(join(folder, "index.html"), COURSE);
    const url = await serve(folder);
    const game = page.frameLocator("iframe");
    const record = () =>
      page.evaluate(() => {
        const { core, suspend_data } = JSON.parse(JSON.stringify(API.cmi));
        const { lesson_status, lesson_location, score, exit } = core;
        return { suspend_data, core: { lesson_status, lesson_location, score, exit } };
      });
    const point = (src) =>
      page.locator("iframe").evaluate((frame, src) => frame.setAttribute("src", src), src);
    await use({
      files,
      url,
      game,
      bar: game.locator(".bar"),
      record,
      /** Puts a zip from the maker in the package's place. */
      upload(path) {
        rmSync(join(folder, "package"), { recursive: true });
        unzipFile(path, join(folder, "package"));
      },
      interactions: () =>
        page.evaluate(() =>
          API.cmi.interactions.childArray.map((interaction) => {
            const { id, result, correct_responses, student_response } = JSON.parse(
              JSON.stringify(interaction),
            );
            return [id, correct_responses[0]?.pattern, result, student_response];
          }),
        ),
      setPuzzle: (contents) => write(join(folder, "package/puzzle.txt"), contents),
      async launch(earlier = {}) {
        await page.goto(url);
        await page.evaluate((record) => prepare(record), earlier);
        await point("package/index.html");
        await expect(game.locator(".bar [role=status]")).not.toBeEmpty();
      },
      /** Closes the package, and resolves to what the course has kept. */
      async leave() {
        await point("about:blank");
        await expect.poll(() => page.evaluate(() => finished)).toBe(1);
        expect(await page.evaluate(() => faults)).toEqual([]);
        return record();
      },
    });
  },
});

export const outcome = ({ core }) => [core.lesson_status, core.score.raw];
