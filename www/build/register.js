// For tests that import views, style sheets or assets: `node --import ./www/build/register.js --test FILE`.
import { register } from "node:module";

register("./node-hooks.js", import.meta.url);
Object.assign(globalThis, { FORM: "file" });
