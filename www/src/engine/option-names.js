// The element must name its attributes before any module has loaded, so it reads the modules' own list.
import names from "../../../crates/boundary/src/option-names.txt";

export const OPTION_NAMES = names.trim().split(/\s+/);

/** What a URL or a pasted snippet may set on the element. */
export const SHARED_ATTRIBUTES = [...OPTION_NAMES, "lang", "lab", "activity", "assignment"];
