import { imageOf, textOf } from "./sides.js";

/** @param {{side: import("./sides.js").Side}} props */
export function SideText({ side }) {
  const image = imageOf(side);
  return (
    <span class="side-text" dir="auto">
      {image?.startsWith("data:image/") ? <img src={image} alt={textOf(side)} /> : textOf(side)}
    </span>
  );
}
