// A nickname is a number, which each device says in its own language. Two nouns need no agreement of gender.

export const WORDS = /** @type {const} */ ([
  ...["comet", "mango", "rocket", "rainbow", "maple", "pearl"],
  ...["lightning", "moon", "cookie", "cloud", "star", "lemon"],
]);

/** Pictures of the set `animals`, less those that are insults in some language. */
const ANIMALS = /** @type {const} */ ([
  ...["panda", "tiger", "frog", "whale", "crab", "rabbit", "octopus", "flamingo"],
  ...["fox", "penguin", "butterfly", "koala", "lion", "eagle", "owl", "horse"],
  ...["unicorn", "bee", "shark", "zebra", "giraffe", "seal", "leopard", "jellyfish"],
]);

/** @param {number} nickname */
export const animalOf = (nickname) => ANIMALS[nickname % ANIMALS.length];

/**
 * @param {import("../../ui/words/words.js").Words} words
 * @param {number} nickname
 */
export function nicknameText(words, nickname) {
  const say = words.from("class");
  const word = WORDS[Math.floor(nickname / ANIMALS.length) % WORDS.length];
  return say("nickname", { word: say(`word_${word}`), animal: say(`animal_${animalOf(nickname)}`) });
}
