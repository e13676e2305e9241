const en = {
  minutes: "Minutes",
  topTen: "Top ten",
  place: "Number {0} in your top ten",
  noWins: "Clear a board before time runs out, and your ten quickest wins are kept here.",
};

/** @type {typeof en} */
const zh = {
  minutes: "限时（分钟）",
  topTen: "排行榜",
  place: "排行榜第 {0} 名",
  noWins: "在限时内通关，最快的十次成绩会留在这里。",
};

export default { en, zh };
