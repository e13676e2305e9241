/** For the rules, which have none of their own: 32 bits. */
export const chance = () => crypto.getRandomValues(new Uint32Array(1))[0];
