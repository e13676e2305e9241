// Each language's language.json, by its folder.
import en from "./en/language.json";
import zhHans from "./zh-Hans/language.json";

export default { en, "zh-Hans": zhHans };
