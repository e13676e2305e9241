const en = {
  puzzleLink: "Link to this puzzle",
  replayLink: "Link to a replay of your moves",
  snippet: "Snippet for a page that allows scripts",
  iframe: "Iframe for Moodle, Canvas and the like",
  firstDeal: "This gives the board as it was dealt, without your moves.",
};

/** @type {typeof en} */
const zh = {
  puzzleLink: "这一局的链接",
  replayLink: "你的走法回放链接",
  snippet: "代码片段（适用于允许脚本的网页）",
  iframe: "iframe（适用于 Moodle、Canvas 等平台）",
  firstDeal: "嵌入的是刚发牌时的棋盘，不含你已走的步数。",
};

export default { en, zh };
