// Lists to start from. Each is plain text, so it also shows what can be pasted.

/** `sample_meanings` has these in the teacher's language, in the same order. */
const ENGLISH_WORDS =
  "apple|banana|teacher|student|library|weather|breakfast|ice cream|umbrella|friend|bicycle|hospital|window|elephant|birthday|tomorrow";

/** @param {string[]} meanings */
const vocabulary = (meanings) =>
  ENGLISH_WORDS.split("|")
    .map((word, row) => `${word} - ${meanings[row]}`)
    .join("\n");

/**
 * @param {import("../../../ui/words/catalogues.js").Say<"maker">} say
 * @returns {{title: import("../../../ui/words/catalogues.js").Key<"maker">, text: string, voices?: [string, string]}[]}
 */
export const samples = (say) => [
  { title: "sample_vocabulary", voices: ["en-US", ""], text: vocabulary(say("sample_meanings").split("|")) },
  {
    title: "sample_times",
    text: `6 × 7 = 42\n7 × 8 = 56\n8 × 9 = 72\n6 × 6 = 36\n7 × 7 = 49\n8 × 8 = 64\n9 × 9 = 81\n6 × 8 = 48
6 × 9 = 54\n7 × 9 = 63\n4 × 7 = 28\n4 × 8 = 32`,
  },
  {
    title: "sample_animals",
    voices: ["", "en-US"],
    text: "🐶 dog\n🐱 cat\n🐼 panda\n🐯 tiger\n🐵 monkey\n🐰 rabbit\n🐸 frog\n🐧 penguin\n🐢 turtle\n🐝 bee\n🐬 dolphin\n🦋 butterfly",
  },
  {
    title: "sample_elements",
    text: `H, hydrogen\nHe, helium\nC, carbon\nN, nitrogen\nO, oxygen\nNa, sodium\nK, potassium\nFe, iron
Cu, copper\nAg, silver\nAu, gold\nPb, lead`,
  },
];
