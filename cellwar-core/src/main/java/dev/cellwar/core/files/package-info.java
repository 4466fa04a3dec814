/** Writing files so that a failure leaves the old ones whole. */
package dev.cellwar.core.files;
