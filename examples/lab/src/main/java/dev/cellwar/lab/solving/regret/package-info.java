/** Games in sequence form: best responses, and counterfactual regret minimisation. Internal: no part of the API. */
package dev.cellwar.lab.solving.regret;
