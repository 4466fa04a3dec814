/** Has the browser keep a copy of the client. It will only on HTTPS and on localhost. */

const SCRIPT = new URL("../service-worker.js", import.meta.url).href;

/** Resolves once there is a whole copy. */
export const installed = navigator.serviceWorker?.ready;

export async function install() {
  // The page's policy lets a script's address through only as a Trusted Type.
  const policy = Reflect.get(globalThis, "trustedTypes")?.createPolicy("cellwar-app", {
    createScriptURL: () => SCRIPT,
  });
  try {
    const registration =
      (await navigator.serviceWorker.getRegistration(SCRIPT).then(ownOnly)) ??
      (await navigator.serviceWorker.register(policy?.createScriptURL(SCRIPT) ?? SCRIPT));
    const refresh = () => registration.active?.postMessage("refresh");
    refresh();
    addEventListener("online", refresh);
  } catch {
    // The client works without a copy, and the next visit tries again.
  }
}

/** @param {ServiceWorkerRegistration} [registration] which may be that of a site in a folder above */
function ownOnly(registration) {
  return registration?.active?.scriptURL === SCRIPT ? registration : undefined;
}
