/**
 * What the Python package calls. Plain values cross as JSON, and arrays as buffers that NumPy owns. Classes are public
 * only so that JPype can reach them, and change with the package.
 */
@NullMarked
package dev.cellwar.python;

import org.jspecify.annotations.NullMarked;
