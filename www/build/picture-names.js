// Gives each language the names of the pictures that it lacks, from CLDR's names of their emoji. `cargo xtask art` runs
// it, with the folder of CLDR's annotations. A name that is there stays, since some of CLDR's do not say what is drawn.
import { readdir, readFile, writeFile } from "node:fs/promises";

const SETS = "www/art/sets";
const LOCALES = "www/locales";

/** @param {string} path */
const readJson = async (path) => JSON.parse(await readFile(path, "utf8"));

for (const folder of await readdir(LOCALES)) {
  const cldr = await readJson(
    `${process.argv[2]}/annotations/${folder.replace("-Hans", "")}/annotations.json`,
  );
  for (const set of (await readdir(SETS)).filter((name) => name.endsWith(".txt"))) {
    const path = `${LOCALES}/${folder}/pictures-${set.replace(".txt", ".json")}`;
    const given = await readJson(path).catch(() => ({}));
    const lines = (await readFile(`${SETS}/${set}`, "utf8")).trim().split("\n");
    const names = lines.map((line) => {
      const [emoji, id] = line.split(",");
      return [id, given[id] ?? cldr.annotations.annotations[emoji.replace("\ufe0f", "")]?.tts?.[0]];
    });
    await writeFile(path, `${JSON.stringify(Object.fromEntries(names), null, 2)}\n`);
  }
}
