/** What the browser remembers of Sea battle. */

import { setting } from "../../shell/storage.js";

/** @import { Level } from "../game.js" */
/** @import { Options } from "./types.js" */

export const MODES = /** @type {const} */ (["random", "friend", "bot"]);
/** @typedef {(typeof MODES)[number]} Mode */

export const mode = setting("seabattle.mode", /** @type {Mode} */ ("random"));
export const level = setting("seabattle.level", /** @type {Level} */ ("medium"));
export const friendOptions = setting("seabattle.options", /** @type {Partial<Options>} */ ({}));
export const muted = setting("seabattle.muted", false);

/** The Socket.IO secret that owns every match which this browser has begun over that protocol. */
export const profile = setting("seabattle.profile", "");

/** Whether all of that profile's matches are among the saved seats. */
export const profileListed = setting("seabattle.listed", false);

/** The Socket.IO secret with which this tab waits in the queue. In release 0.1.0 it held the tab's match too. */
export const session = setting("seabattle.session", "", "sessionStorage");

/** The Socket.IO invites that this browser has opened, each with the secret that holds its seat. */
export const invites = setting("seabattle.invites", /** @type {{ code: string, secret: string }[]} */ ([]));
