// element.js, of the site and of the npm package. It loads nothing more until a board is wanted.
import { defineElement } from "../element/element.js";

defineElement({
  waitsForViewport: true,
  loadContents: async () => (await import("./element-app.js")).Contents,
});
