package dev.cellwar.wasm.compiler;

import org.teavm.extension.spi.substitution.SubstitutionPolicy;
import org.teavm.extension.spi.substitution.SubstitutionSink;

/** Has a class {@code shim.x.Y} stand in for {@code x.Y}. */
public final class Substitution implements SubstitutionPolicy {
    @Override
    public void contribute(SubstitutionSink sink) {
        sink.selectClasses(name -> Substitution.class.getResource("/shim/" + name.replace('.', '/') + ".class") != null)
                .packagePrefix("shim.");
    }
}
