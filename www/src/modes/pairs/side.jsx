import { useState } from "preact/hooks";
import { imageOf, textOf } from "./sides.js";

/**
 * A side's text, or its picture. A picture that cannot be shown leaves its name.
 * @param {{side: import("./sides.js").Side, lang?: string, alt?: string}} props
 */
export function SideText({ side, lang, alt = textOf(side) }) {
  const image = imageOf(side);
  const [broken, setBroken] = useState("");
  return (
    <span class="side-text" dir="auto" lang={lang}>
      {image?.startsWith("data:image/") && image !== broken ? (
        <img src={image} alt={alt} draggable={false} onError={() => setBroken(image)} />
      ) : (
        textOf(side) || "🖼"
      )}
    </span>
  );
}
