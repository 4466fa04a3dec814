/** Names, numbers and encodings, as people and spreadsheets write them. Internal: no part of the API. */
package dev.cellwar.audit.text;
