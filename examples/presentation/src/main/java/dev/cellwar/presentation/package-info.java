/** What the server and the engine both tell a page, as records that become JSON. No part of the promised API. */
package dev.cellwar.presentation;
