// Writes languages.txt from the Unicode CLDR data in Node: node languages.js > languages.txt
const CODES =
  `en zh ja ko es fr de it pt ru ar he hi bn ur fa tr th vi id ms tl nl sv da nb fi pl cs sk hu ro bg uk el
  la ga cy ca hr sr ta sw eo yue`.split(/\s+/);
/** Everyday names that CLDR lacks. */
const MORE = {
  en: ["英文", "英文单词"],
  zh: ["汉语", "mandarin"],
  ja: ["日文"],
  ko: ["韩文"],
  nb: ["norwegian"],
};

for (const code of CODES) {
  // Most lists have English on one side, under its name in the other side's language.
  const common = CODES.indexOf(code) < 10 ? CODES.slice(0, code === "en" ? undefined : 10) : [];
  const readers = ["en", "zh", code, ...common];
  const names = readers.map((reader) => new Intl.DisplayNames(reader, { type: "language" }).of(code));
  console.log(
    [
      ...new Set([code, ...names, ...(MORE[code] ?? [])].map((name) => name.replace("İ", "i").toLowerCase())),
    ].join(),
  );
}
