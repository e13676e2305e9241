const en = {
  noRecords: "Clear a board to set your first record.",
  game: "Game",
  stones: "{0} {0|stone|stones}",
  ice: "{0} under ice",
  exportFile: "Export progress",
  importFile: "Import progress",
  imported: "Progress imported.",
  importedAside: "Progress imported. {0} {0|game is|games are} kept under Unfinished games.",
  pasteProgress: "Paste exported progress",
  fileFault: "{0}: {1}",
  keptHere:
    "Progress is kept in this browser alone, and shared by everyone who uses it. Safari erases it after seven days without a visit, unless the game is on your home screen. Export a copy to be safe.",
  notKept: "This browser keeps no progress here, so it lasts until the page is closed.",
  noUnfinished: "Every game that you leave unfinished waits here.",
  progressOf: "{0} {0|tile|tiles} left · {1}",
};

/** @type {typeof en} */
const zh = {
  noRecords: "通关一局，就会留下第一条纪录。",
  game: "对局",
  stones: "{0} 块石头",
  ice: "{0} 块冰",
  exportFile: "导出进度",
  importFile: "导入进度",
  imported: "进度已导入。",
  importedAside: "进度已导入。另有 {0} 局保留在“没玩完的对局”里。",
  pasteProgress: "粘贴导出的进度",
  fileFault: "{0}：{1}",
  keptHere:
    "进度只保存在这个浏览器里，使用同一浏览器的人会共用。连续七天没有打开，Safari 就会清除它，除非已把游戏添加到主屏幕。建议导出一份备份。",
  notKept: "浏览器不会在这里保存进度，关闭页面后就会消失。",
  noUnfinished: "没玩完就离开的对局都会留在这里。",
  progressOf: "还剩 {0} 张 · {1}",
};

export default { en, zh };
