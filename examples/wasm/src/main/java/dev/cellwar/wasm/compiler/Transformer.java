package dev.cellwar.wasm.compiler;

import dev.cellwar.wasm.runtime.TypeFacts;
import dev.cellwar.wasm.runtime.Utf8;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CoderResult;
import org.teavm.model.AccessLevel;
import org.teavm.model.ClassHierarchy;
import org.teavm.model.ClassHolder;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/** Changes each class as TeaVM loads it. */
public final class Transformer implements TeaVMPlugin {
    private final CallRewriter calls = new CallRewriter();

    @Override
    public void install(TeaVMHost host) {
        FactWriter facts = new FactWriter(((GameClasses) host.getClassLoader()).all());
        host.add((type, context) -> transform(type, facts, context.getHierarchy()));
    }

    private void transform(ClassHolder type, FactWriter facts, ClassHierarchy hierarchy) {
        String name = type.getName();
        if (name.equals("java.nio.charset.impl.UTF8Decoder")) {
            addDecodeLoop(type, hierarchy);
        } else if (name.equals(Throwable.class.getName())) {
            // A stack trace comes from JavaScript, is slow to take, and has no names in it.
            MethodHolder method = type.getMethod(new MethodDescriptor("fillInStackTrace", Throwable.class));
            ProgramEmitter.create(method, hierarchy).var(0, Throwable.class).returnValue();
        } else if (name.equals(TypeFacts.class.getName())) {
            facts.write(type.getMethod(new MethodDescriptor("load", void.class)), hierarchy);
        } else if (!name.startsWith("java.")
                && !name.startsWith("org.teavm.")
                && !name.startsWith(TypeFacts.class.getPackageName())) {
            type.getMethods().stream()
                    .filter(method -> method.getProgram() != null)
                    .forEach(method -> calls.rewrite(method.getProgram()));
        }
    }

    private static void addDecodeLoop(ClassHolder decoder, ClassHierarchy hierarchy) {
        MethodHolder loop = new MethodHolder(
                new MethodDescriptor("decodeLoop", ByteBuffer.class, CharBuffer.class, CoderResult.class));
        loop.setLevel(AccessLevel.PROTECTED);
        decoder.addMethod(loop);
        ProgramEmitter code = ProgramEmitter.create(loop, hierarchy);
        code.invoke(
                        Utf8.class,
                        "decodeLoop",
                        CoderResult.class,
                        code.var(1, ByteBuffer.class),
                        code.var(2, CharBuffer.class))
                .returnValue();
    }
}
