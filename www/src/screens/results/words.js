const en = {
  autoplayed: "Assisted by auto-play: no record",
  continued: "Finished after time: no record",
  newBest: "New best",
  best: "Best {0}",
  tilesLeft: "{0} {0|tile|tiles} left",
  tryAgain: "Try again",
  continueForStar: "Continue for one star",
  continueUntimed: "Continue without the clock",
};

/** @type {typeof en} */
const zh = {
  autoplayed: "自动演示，不计纪录",
  continued: "超时后完成，不计纪录",
  newBest: "新纪录",
  best: "最佳 {0}",
  tilesLeft: "还剩 {0} 张",
  tryAgain: "再试一次",
  continueForStar: "继续玩，得一颗星",
  continueUntimed: "不限时继续玩",
};

export default { en, zh };
