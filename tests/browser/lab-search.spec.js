import { PHONE } from "./support/game.js";
import { expect, Lab, OPEN_BOARD, test } from "./support/lab.js";

test("BFS can be stepped, scrubbed and played, and the board, code and queue follow", async ({
  lab,
  page,
}) => {
  await lab.open();
  await lab.pick(2, 1);
  await expect(lab.story).toHaveText("A is [2, 1]. Now pick B.");
  await lab.pick(0, 3);
  await expect(lab.story).toHaveText("Path found: 2 turns, length 4.");
  const pictures = [await lab.picture()];

  const queue = lab.side.locator(".lab-variables dd").first();
  await lab.press("First step");
  for (const [story, line, queued] of [
    ["Start at A", "queue ←", "[2, 1] · 0"],
    ["Take [2, 1] from the front", "while queue", ""],
    ["[1, 1] (up, no turn) is a new state", "mark n seen", "[1, 1] ↑ 0"],
    ["[2, 2] (right, no turn) is a new state", "mark n seen", "[1, 1] ↑ 0[2, 2] → 0"],
    ["Skip [3, 1] (down, no turn): a tile is in the way", "holds a tile", "[1, 1] ↑ 0[2, 2] → 0"],
  ]) {
    await expect(lab.story).toContainText(story);
    await expect(lab.litLine).toContainText(line);
    await expect(queue).toHaveText(queued);
    pictures.push(await lab.picture());
    await lab.press("Next step");
  }
  expect(new Set(pictures).size).toBe(pictures.length);
  await lab.press("Previous step");
  await expect(lab.story).toContainText("Skip [3, 1]");

  const { steps } = await lab.call("trace", [2, 1], [0, 3], "bfs");
  await lab.slider.fill(String(steps.length - 5));
  await expect(lab.story).toContainText("Walk back along the predecessors: [0, 3]");
  await lab.press("Speed 1×", "Play");
  await expect(lab.story).toContainText("Path found");
  await expect(lab.button("Play")).toBeVisible();
  await lab.settle();

  const asked = await page.evaluate(() => window.framesAsked);
  await page.waitForTimeout(300);
  expect(await page.evaluate(() => window.framesAsked)).toBe(asked);
});

test("the scan shows each route, and the finders' work is compared", async ({ lab }) => {
  await lab.open({ board: "1 2 1", lab: "0,0,0,2" });
  await lab.choose("Path finder", "Direct scan");
  await expect(lab.side.locator(".lab-work").nth(1)).toContainText("Cells looked at: 9");
  await expect(lab.side.locator(".lab-work").first()).toContainText(
    /Cells looked at: \d\d.*2 turns, length 4/,
  );
  await lab.press("First step");
  await expect(lab.story).toHaveText("Try the straight line. It is blocked at [0, 1].");
  await lab.press("Next step");
  await expect(lab.story).toHaveText("Try the corridor along row -1. It is clear.");
  await lab.play([0, 0, 0, 1]);
  await expect(lab.story).toContainText("The pictures differ");
  await expect(lab.litLine).toContainText("if one was clear");
});

test("each mistake is shown going wrong, on this board or on an example", async ({ lab }) => {
  await lab.open({ board: "1 2 1 2" });
  await lab.tab("Mistakes");
  for (const [index, where] of ["on this board", "on this board", "here is a small one"].entries()) {
    const card = lab.side.locator(".lab-mistake").nth(index);
    await card.getByRole("button").click();
    await expect(card).toContainText(where);
    await expect(lab.story).toContainText("Wrong: it finds no path");
    await expect(lab.side.locator(".faulty").first()).toBeVisible();
    await card.getByRole("switch").uncheck();
    await expect(lab.story).toContainText("Path found: 2 turns");
  }
  await lab.side.getByRole("switch", { name: "not undone" }).check();
  await lab.tab("Search");
  await expect(lab.side).toContainText("A mistake is on: A visited mark that is not undone.");
  await expect(lab.side.getByRole("radio", { name: "Depth-first" })).toBeChecked();
  await lab.press("Switch off", "Back to my board");
  await expect(lab.element.getByRole("gridcell")).toHaveCount(4);
});

test("the game is as it was after anything done in the lab, and plays on", async ({ lab, game }) => {
  await game.open({ preset: "small", seed: "lab" });
  await game.playAny(2);
  await lab.press("Menu", "Lab");
  await expect(lab.side).toBeVisible();
  const before = await game.state();
  await lab.play((await game.call("moves"))[0]);
  await lab.tab("Board");
  await lab.press("Clear", "Back to the game");
  expect({ ...(await game.state()), elapsed_ms: 0 }).toEqual({ ...before, elapsed_ms: 0 });
  await game.expectDrawnAsState();

  await lab.press("Menu", "Lab");
  await expect(lab.side).toContainText("Tiles: 0.");
  await lab.press("Back to the game");
  await game.playAny();
  await lab.press("Menu", "Lab");
  await expect(lab.side).toContainText("Tiles: 0.");
  await lab.press("From the game");
  await expect(lab.side).toContainText("Tiles: 74.");
});

test("a change of language keeps the search, and removing the element stops it", async ({ lab, page }) => {
  await lab.open({ lab: "2,1,0,3,scan" });
  await lab.slider.fill("2");
  await lab.element.evaluate((element) => element.setAttribute("lang", "zh"));
  await expect(lab.story).toContainText("尝试第 -1 行的通道");
  await lab.press("播放");
  await lab.element.evaluate((element) => element.remove());
  // A timer that outlived the lab would throw here.
  await page.waitForTimeout(1200);
});

test("the whole search works by keyboard", async ({ lab, page }) => {
  await lab.open({ board: "1 2 1" });
  const press = async (keys) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  await expect(lab.element.getByRole("tab", { name: "Search" })).toBeFocused();
  await press("ArrowLeft");
  await expect(lab.side).toContainText("Mark the class");
  await press("Home Tab End Enter Home Enter");
  await expect(lab.story).toHaveText("Path found: 2 turns, length 4.");
  await press("Tab Home ArrowRight");
  await expect(lab.story).toContainText("Take [0, 2] from the front");
  await press("Shift+Tab Shift+Tab Shift+Tab Enter");
  await expect(lab.side).toBeHidden();
});

test("a search is linked to, and a damaged link still opens", async ({ lab, page }) => {
  await lab.open({ lab: "2,1,0,3,scan,no_ring" });
  await lab.tab("Board");
  await lab.choose("Export", "Link");
  const link = await lab.side.locator(".lab-export textarea").inputValue();
  await page.goto("about:blank");
  await page.goto(link);
  await expect(lab.story).toContainText("The mistake does no harm");
  await expect(lab.litLine).toContainText("shortest clear one");
  expect((await lab.state()).board.map((row) => row.join(" ")).join("\n")).toBe(OPEN_BOARD);
  await page.goto(link.replace(/lab=2/, "lab=9"));
  await expect(lab.side).toContainText(/not understood: 9,1,0,3.*A mistake is on: No outer ring/);
});

test("a link shows its own position again after its game has been played", async ({ lab, page }) => {
  const link = "/#board=1+2+2+1%0A3+4+4+3&lab=0,0,0,3,scan,no_ring";
  await page.goto(link);
  await expect(lab.story).toContainText("Wrong: it finds no path");
  await lab.press("Back to the game");
  await lab.play([0, 1, 0, 2]);
  await expect.poll(async () => (await lab.state()).remaining).toBe(6);
  await page.goto(link);
  await expect(lab.story).toContainText("Wrong: it finds no path");
});

test("two embedded boards each have a lab of their own", async ({ game, page }) => {
  await game.open("/pages/two-boards.html");
  const [first, second] = ["#a", "#b"].map((id) => new Lab(page, page.locator(id)));
  for (const { element } of [first, second]) await element.evaluate((host) => host.setAttribute("lab", ""));
  await first.slider.fill("0");
  await expect(first.story).toContainText("Start at A");
  await expect(second.story).toContainText("找到路径");
  await first.element.evaluate((host) => host.removeAttribute("lab"));
  await expect(first.side).toBeHidden();
  await expect(second.side).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("taps pick tiles, and the largest board can be zoomed", async ({ lab }) => {
    await lab.open();
    await lab.play([3, 1, 1, 3]);
    await expect(lab.story).toHaveText("Path found: 2 turns, length 4.");
    await lab.open({ board: `1${"0".repeat(49)}\n${`${"0".repeat(50)}\n`.repeat(48)}${"0".repeat(49)}1` });
    await expect(lab.story).toContainText("Path found: 1 turn, length 98");
    const width = async () => (await lab.cell(0, 0).boundingBox()).width;
    const fitted = await width();
    await lab.press("Zoom in");
    expect(await width()).toBeGreaterThan(fitted);
  });
});
