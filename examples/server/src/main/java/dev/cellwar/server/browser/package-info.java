/** The browser client's files, and the routes that keep the rules out of it. */
package dev.cellwar.server.browser;
