/** What the browser remembers of Sea battle. */

import { setting } from "../../shell/storage.js";

/** @import { Level, Options, Ship } from "./protocol.js" */

export const MODES = /** @type {const} */ (["random", "friend", "bot"]);
/** @typedef {(typeof MODES)[number]} Mode */

export const mode = setting("seabattle.mode", /** @type {Mode} */ ("random"));
export const level = setting("seabattle.level", /** @type {Level} */ ("medium"));
export const friendOptions = setting("seabattle.options", /** @type {Partial<Options>} */ ({}));
export const muted = setting("seabattle.muted", false);

/** The secret that owns this browser's past games. */
export const profile = setting("seabattle.profile", "");

/** The secret that holds this tab's seat, so that two tabs can play each other. */
export const session = setting("seabattle.session", "", "sessionStorage");

/** The match on this tab's screen. Once it is over, it stays there until the player moves on. */
export const shownMatch = setting("seabattle.match", "", "sessionStorage");

/** The fleet that this tab is waiting with. */
export const readyFleet = setting("seabattle.fleet", /** @type {Ship[]} */ ([]), "sessionStorage");
