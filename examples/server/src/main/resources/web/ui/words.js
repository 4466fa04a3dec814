/** Turns the names in a plug-in's JSON into words. */

/** @param {string} name such as "make_rock" */
export const spaced = (name) => name.replaceAll("_", " ");

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);
