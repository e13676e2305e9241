/** How long a host may send nothing. A slow connection is never given up on, as long as bytes arrive. */
const SILENCE_MS = 20_000;

/**
 * Fetches a whole file. It rejects on an HTTP error, and on a request that hangs.
 * @param {string} name
 * @param {RequestCache} [cache]
 */
export async function download(name, cache) {
  const request = new AbortController();
  let timer = 0;
  const keepWaiting = () => {
    clearTimeout(timer);
    timer = setTimeout(() => request.abort(), SILENCE_MS);
  };
  try {
    keepWaiting();
    const { ok, status, headers, body } = await fetch(name, { cache, signal: request.signal });
    if (!ok || !body) throw new Error(`${name}: HTTP ${status}`);
    const reader = body.getReader();
    const pieces = [];
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      pieces.push(piece.value);
      keepWaiting();
    }
    return { bytes: await new Response(new Blob(pieces)).arrayBuffer(), headers };
  } finally {
    clearTimeout(timer);
  }
}
