// What each language calls itself. Only the chooser needs them all.

/** @type {Record<string, {name: string}>} */
const byPath = import.meta.glob("../../../locales/*/language.json", { eager: true, import: "default" });

/** @param {{folder: string}} language */
export const ownName = ({ folder }) => byPath[`../../../locales/${folder}/language.json`].name;
