const en = {
  credit: "Pictures: Twemoji, by Twitter, Inc. and other contributors, CC BY 4.0, redrawn as outlines.",
};

/** @type {typeof en} */
const zh = {
  credit: "图案来自 Twemoji（Twitter, Inc. 及其他贡献者），采用 CC BY 4.0 许可，已转为轮廓数据。",
};

export default { en, zh };
