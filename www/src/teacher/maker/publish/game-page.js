// The text of lianliankan.html, which every published file is made from.
import template from "../../../../index.html";

export async function loadGamePage() {
  if (FORM === "file") return ownPage();
  const response = await fetch("lianliankan.html", { cache: "no-cache" });
  const page = await response.text();
  // A host may answer with a page of its own, such as one for signing in.
  if (!response.ok || !page.includes('id="game"'))
    throw new Error(`lianliankan.html: HTTP ${response.status}`);
  return page;
}

/** A file cannot read itself, so it is put together again from the parts that the build gave it. */
function ownPage() {
  const parts = {
    head: "head > link[rel=icon], head > style#page",
    body: "body > script[type='text/plain'], body > script#game, body > script#started",
  };
  return template.replace(/<!-- (head|body) -->/g, (_, /** @type {"head" | "body"} */ slot) =>
    Array.from(document.querySelectorAll(parts[slot]), ({ outerHTML }) => outerHTML).join("\n"),
  );
}
