/** Where the client is, and what stands behind it. */

/** The path of the client's folder, which ends with a slash. */
export const ROOT = new URL("..", import.meta.url).pathname;

/** False on a static site, whose page says so. */
export const hasServer = !document.documentElement.hasAttribute("data-static");

/**
 * Addresses are written from the client's own folder, as in `/#/durak`, and a file host may put that folder anywhere.
 * @param {string} address
 */
export function located(address) {
  return address.startsWith("/") ? ROOT + address.slice(1) : address;
}
