const en = {
  journeyIntro: "Beat the clock: every match wins time back. Each level gives three hints and two shuffles.",
  locked: "locked",
  levelLabel: "Level {0}, {1}",
};

/** @type {typeof en} */
const zh = {
  journeyIntro: "和时间赛跑：每消除一对都能赢回一点时间。每关有三次提示、两次洗牌。",
  locked: "未解锁",
  levelLabel: "第 {0} 关，{1}",
};

export default { en, zh };
