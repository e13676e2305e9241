/**
 * Keeps the page for offline play, and brings in new releases. Call it before the page edits its address.
 * @param {Promise<unknown>} loading The worker waits for this, so as not to compete for the network.
 * @returns {(folder: string) => void} Is told which language the page uses. The copy keeps only such.
 */
export function keepOffline(loading) {
  const workers = serviceWorkers();
  if (!workers) return () => {};
  let language = "";
  /** @type {ServiceWorkerRegistration | undefined} */
  let registered;
  const tellLanguage = () =>
    (registered?.installing ?? registered?.waiting ?? registered?.active)?.postMessage({ language });
  // Without a worker the game still plays; it only needs the network to start.
  const check = () =>
    workers
      .register("worker.js")
      .then((registration) => {
        registered = registration;
        tellLanguage();
        return registration.update();
      })
      .catch(() => {});
  loading.then(check, check);
  // Tells the worker that this tab needs no earlier release.
  const mark = document.getElementById("release")?.getAttribute("value");
  loading.then(
    () => workers.controller?.postMessage(mark),
    () => {},
  );
  // An installed game can stay open for weeks, with no navigation to prompt a check.
  document.addEventListener("visibilitychange", () => document.hidden || check());
  if (workers.controller) reloadIntoNewRelease(workers);
  return (folder) => {
    if (folder === language) return;
    language = folder;
    tellLanguage();
  };
}

function serviceWorkers() {
  try {
    // In a frame, storage is the host's business.
    return window === top ? navigator.serviceWorker : undefined;
  } catch {
    return undefined;
  }
}

/**
 * A player who has already begun is not interrupted, and gets the release at the next start.
 * @param {ServiceWorkerContainer} workers
 */
function reloadIntoNewRelease(workers) {
  const address = location.href;
  const reload = () => {
    history.replaceState(null, "", address);
    location.reload();
  };
  workers.addEventListener("controllerchange", reload);
  for (const type of ["pointerdown", "keydown", "click"]) {
    addEventListener(type, () => workers.removeEventListener("controllerchange", reload), true);
  }
}
