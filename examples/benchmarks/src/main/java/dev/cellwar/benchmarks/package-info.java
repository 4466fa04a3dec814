/** Speed and memory through the public API, as shares of bare loops measured in the same run. */
package dev.cellwar.benchmarks;
