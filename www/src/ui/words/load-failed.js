/**
 * What is said when not even a language's words could be loaded.
 * @param {string} tag
 */
export const loadFailedIn = (tag) =>
  /^zh/i.test(tag)
    ? "游戏载入失败。请检查网络后刷新页面。"
    : "The game could not be loaded. Check your connection, then reload the page.";
