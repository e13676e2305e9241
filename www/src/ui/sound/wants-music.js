/**
 * Until the player has chosen, there is music only on the game's own page, and never in a lesson or another's page.
 * @param {import("../../game/store/settings.js").Settings} settings
 * @param {{isEmbedded: boolean, isConfined: boolean}} place
 */
export const wantsMusic = ({ music }, { isEmbedded, isConfined }) =>
  music === "auto" ? !isEmbedded && !isConfined : music === "on";
