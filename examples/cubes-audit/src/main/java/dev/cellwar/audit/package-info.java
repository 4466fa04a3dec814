/**
 * The audit of Dice Thousand strategies. An {@link dev.cellwar.audit.Audit} plays games and writes reports, a
 * {@link dev.cellwar.audit.Report} reads them back, and {@link dev.cellwar.audit.Charts} draws them.
 */
package dev.cellwar.audit;
