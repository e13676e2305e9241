const en = {
  dailyIntro: "One board for everyone today. Clear it each day to grow your streak.",
  dailyDone: "Today's board is cleared.",
};

/** @type {typeof en} */
const zh = {
  dailyIntro: "今天所有人都玩同一盘。每天通关，连续天数就会增加。",
  dailyDone: "今天的挑战已完成。",
};

export default { en, zh };
