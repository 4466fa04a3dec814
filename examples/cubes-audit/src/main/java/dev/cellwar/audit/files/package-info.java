/** Reports as JSON and CSV: their layout, writer and loaders. Internal: no part of the API. */
package dev.cellwar.audit.files;
