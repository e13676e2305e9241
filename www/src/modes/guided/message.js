/** @param {import("../../shell/app/view.js").View} view @returns {import("../../shell/app/notices.js").Message} */
export const guidedMessage = ({ game: { guide, can }, words }) =>
  guide
    ? { text: words.say(`guide_${guide.lesson}`) }
    : { text: can.pick ? words.say("guideDone") : "", tone: "quiet" };
