// A language's first catalogue as a script, which also knows where the language's other catalogues are. So a visitor
// downloads the names of one language's files, and not those of all.
import { readdir, readFile } from "node:fs/promises";
import { dirname, join } from "node:path";

/** Its groups are the language's folder and the catalogue's name. */
export const CATALOGUE = /[\\/]locales[\\/]([\w-]+)[\\/]([\w-]+)\.json$/;

/** The catalogue that lists the others. */
export const INDEX = "common";

/** The first board needs it too, and as a file of its own it would take another round trip. */
const WITH_FIRST = "pictures-classic.json";

/** A language may leave these out, and then has the English ones. */
export const OPTIONAL = ["lab.json"];

/** @param {string} path That of a first.json. */
export async function firstModule(path) {
  const folder = dirname(path);
  const own = (await readdir(folder)).filter((file) => file.endsWith(".json"));
  /** @param {string} file */
  const loaderOf = async (file) => {
    if (file !== WITH_FIRST && file !== "common.json")
      return `() => import("${own.includes(file) ? "." : "../en"}/${file}")`;
    const within = `async () => ({ default: ${await readFile(join(folder, file), "utf8")} })`;
    // Only the site has a first board that does without the common words, and languages.js fetches them there.
    return file === WITH_FIRST ? within : `FORM === "site" ? undefined : ${within}`;
  };
  const files = [...new Set([...own, ...OPTIONAL])].filter((file) => !/^(first|language)\./.test(file));
  const others = await Promise.all(
    files.map(async (file) => `"${file.replace(".json", "")}": ${await loaderOf(file)}`),
  );
  return `export default ${await readFile(path, "utf8")}; export const others = {${others}};`;
}
