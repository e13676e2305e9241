/**
 * @param {number} level From 1.
 * @returns {import("../../store/games.js").Context}
 */
export const levelContext = (level) => ({ mode: "journey", slot: "journey", level });
