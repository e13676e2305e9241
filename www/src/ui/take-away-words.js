const en = {
  copy: "Copy",
  copied: "Copied",
  copyByHand: "Selected: copy it now",
  send: "Send…",
  localOnly:
    "This address works only on this computer. Put the game on a web host first, and open it from there.",
  notDownloaded: "No file? Copy its text instead",
  fileText: "The text of {0}",
};

/** @type {typeof en} */
const zh = {
  copy: "复制",
  copied: "已复制",
  copyByHand: "已选中，请手动复制",
  send: "发送…",
  localOnly: "这个地址只能在本机打开。请先把游戏放到网站上，再从那里打开。",
  notDownloaded: "没有收到文件？改为复制文本",
  fileText: "{0} 的内容",
};

export default { en, zh };
