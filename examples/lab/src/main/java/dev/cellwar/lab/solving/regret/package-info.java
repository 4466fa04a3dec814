/** Games in sequence form: best responses, and counterfactual regret minimisation. */
package dev.cellwar.lab.solving.regret;
