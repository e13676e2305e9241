// A live room of friends, each in a browser of their own, on a real broker.
import { BROKERS, isMissing, startLiveSite } from "./support/broker.js";
import { expect, Game, STILL, STILL_PHONE, test } from "./support/game.js";

test.use(STILL);

/** `hosting(kind)` starts the site and its broker, and `friendAt(link)` opens a link on another phone. */
const live = test.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  hosting: async ({}, use) => {
    let site;
    await use(async (kind) => (site = await startLiveSite(kind)));
    await site?.close();
  },
  friendAt: async ({ browser }, use) => {
    const [contexts, errors] = [[], []];
    await use(async (link, name) => {
      const context = await browser.newContext({ ...STILL_PHONE, reducedMotion: "reduce" });
      contexts.push(context.on("weberror", (error) => errors.push(error.error().stack)));
      // As on plain http.
      await context.addInitScript(() =>
        ["subtle", "randomUUID"].map((name) => delete Crypto.prototype[name]),
      );
      const friend = await new Game(await context.newPage()).open(link);
      if (name) await friend.element.getByLabel("Your name").fill(name);
      return friend;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors).toEqual([]);
  },
});

const all = (games, check) => Promise.all(games.map(check));
const shows = (game, text) => expect(game.element.getByText(text).first()).toBeVisible({ timeout: 20_000 });
const inPlay = (game) => expect(game.element.locator(".arena")).toHaveAttribute("data-phase", "playing");
const rows = (game) => game.element.locator(".roster li");

async function expectProgress(game, tiles) {
  const read = (bars) => bars.map((bar) => Number(bar.getAttribute("aria-valuenow")));
  await expect.poll(() => game.element.getByRole("progressbar").evaluateAll(read)).toEqual(tiles);
}

/** Each row's place, name, wins and time or tiles. */
async function resultOn(game) {
  await expect(game.element.locator(".verdict")).toBeVisible({ timeout: 30_000 });
  const parts = await rows(game).locator(".place, .who, .wins, strong").allTextContents();
  return parts.join("|").replace(/[\u2068\u2069]/g, "");
}

for (const kind of BROKERS)
  live(
    `three friends race through reloads and a restart of ${kind}`,
    async ({ game: host, hosting, friendAt }) => {
      test.skip(isMissing(kind), "There is no mosquitto");
      const site = await hosting(kind);
      await host.open(`${site.url}#room&rows=4&cols=6&seed=live`);
      await expect(host.page).toHaveURL(/#live=\w{12}$/);
      await expect(host.element.getByLabel("Invitation link")).toHaveValue(host.page.url());
      const ada = await friendAt(host.page.url(), "<b>Ada</b>");
      const bo = await friendAt(host.page.url(), "小波");
      const friends = [host, ada, bo];
      await expect(rows(host).locator(".who")).toHaveText([/Player 1/, /<b>Ada<\/b>/, /小波/]);

      await host.press("Start");
      await all(friends, inPlay);
      const [first, ...others] = await all(friends, async (friend) => (await friend.state()).board);
      expect([first.length, ...others]).toEqual([4, first, first]);
      expect([await ada.call("hint"), await ada.call("shuffle")]).toEqual([null, false]);
      await host.playAny(1);
      await ada.playAny(3);
      await expectProgress(bo, [0, 2, 6]);

      await all([host, ada], (friend) => friend.reload());
      await expectProgress(host, [2, 6, 0]);
      await expectProgress(ada, [6, 2, 0]);

      await site.stopBroker();
      await shows(ada, "No connection");
      await bo.playAny(2);
      await ada.playAny(9);
      await shows(ada, "The result will come when the connection is back.");
      await site.startBroker();
      const [result, ...sameResults] = await all(friends, resultOn);
      expect(result).toMatch(
        /^1\|<b>Ada<\/b>\|1 win\|\d:\d\d\.\d\|2\|小波\|0 wins\|4\/24\|3\|Player 1\|0 wins\|2\/24$/,
      );
      expect(sameResults).toEqual([result, result]);
      await shows(ada, "You win!");

      await bo.press("Again!");
      await expect(rows(host).nth(1)).toContainText("Again!");
      await host.press("Rematch");
      await all(friends, inPlay);
      expect((await bo.state()).board).not.toEqual(first);
      await bo.playAny(1);
      await all(friends, (friend) => friend.press("Give up", "Give up"));
      const second = "1|小波|1 win|2/24|2|Player 1|0 wins|0/24|2|<b>Ada</b>|1 win|0/24";
      expect(await all(friends, resultOn)).toEqual([second, second, second]);

      await host.press("Back", "End the room");
      await shows(bo, "This room has ended");
      await expect(host.page).not.toHaveURL(/live/);
    },
  );

live(
  "one tap makes a room, a code joins it late, and a combo freezes the leader",
  async ({ game: host, hosting, friendAt }) => {
    const site = await hosting("aedes");
    await host.open(`${site.url}#rows=2&cols=2`);
    await host.press("Home", "Play live with friends");
    await expect(host.button("Start")).toBeDisabled();
    const code = await host.element.locator(".room-code b").textContent();
    await host.choose("Board", /8 × 10/);
    await host.element.getByLabel("Freezing combos").check();
    await host.element.getByLabel("Computer player").selectOption("0");
    await host.press("Start");
    await inPlay(host);
    await host.page.keyboard.press("ArrowRight");
    await expect(host.cell(0, 0)).toBeFocused();
    await host.win(15);

    const late = await friendAt(`${site.url}#live`);
    // The attribute takes the place of live.json.
    await late.page.route("**/live.json", (route) => route.abort());
    await late.element.evaluate((element, broker) => element.setAttribute("broker", broker), site.broker);
    await late.element.getByLabel("Room code").fill(code.toLowerCase());
    await late.press("Join");
    await inPlay(late);
    await expect(late.element.getByRole("img", { name: /^The other board/ })).toHaveCount(2);
    await late.win(5);
    await expect(host.element.getByRole("gridcell", { name: /under ice/ })).toHaveCount(2);
    await shows(host, "Player 3 froze your tiles!");
    await host.win();
    await shows(host, "You finished in");
    await shows(late, /Someone has finished! \d+ seconds? left/);
    expect(await resultOn(late)).toMatch(/^1\|Player 1\|1 win\|/);

    // A copy of the host's tab is one more friend, and no second host.
    const [copy] = await Promise.all([
      host.page.waitForEvent("popup"),
      host.page.evaluate(() => void open(location.href)),
    ]);
    await shows(new Game(copy), "Waiting for the host to start");
    await expect(rows(host)).toHaveCount(4);

    await host.page.goBack();
    await host.press("Play live with friends");
    await expect(host.element.locator(".room-code b")).toHaveText(code);
  },
);

test("a site with no broker asks for none until live play is opened, and then says how to get one", async ({
  game,
  page,
}) => {
  const asked = [];
  page.on("request", (request) => /live|friends/.test(request.url()) && asked.push(request.url()));
  await game.open({ rows: 2, cols: 2 });
  await game.press("Home");
  expect(asked).toEqual([]);
  await game.press("Play live with friends");
  await shows(game, "Live play is not set up here");
  await shows(game, "live.json");
  await game.press("Back");
  await expect(page).not.toHaveURL(/live/);
});
