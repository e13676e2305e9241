const en = {
  rules:
    "Pick two equal tiles. They vanish if a path joins them through empty cells with at most two turns. The path may run around the outside of the board.",
  fairness:
    "Every deal and every shuffle can be cleared. Long paths and quick combos score more. Long-press or right-click a tile to light up its kind.",
  terrain: "Stones never move, and block paths. A tile under ice thaws when you match a tile beside it.",
  items:
    "In Countdown and later Journey levels, every fourth match of a combo earns an item: a hint, a freeze of the clock, a hammer that takes any equal pair, or a shuffle.",
  keys: "Keys",
  moveKeys: "Move",
  pickKeys: "Pick a tile",
  lightKeys: "Light up a kind",
  enterKey: "Enter / Space",
};

/** @type {typeof en} */
const zh = {
  rules: "点选两张相同的牌。如果能经过空位把它们连起来，且最多拐两个弯，就能消除。连线可以从棋盘外侧绕行。",
  fairness:
    "每次发牌、洗牌都保证有解。连线越长、连击越快，得分越高。长按或右键点击一张牌，可以点亮所有同类的牌。",
  terrain: "石头不会移动，还会挡住连线。消除冰封的牌旁边的牌，就能把它解冻。",
  items: "在限时模式和闯关的后期关卡里，每连击四次会得到一个道具：提示、停表、能敲掉任意一对的锤子，或洗牌。",
  keys: "快捷键",
  moveKeys: "移动",
  pickKeys: "选牌",
  lightKeys: "点亮同类牌",
  enterKey: "回车或空格",
};

export default { en, zh };
