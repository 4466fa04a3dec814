package dev.cellwar.wasm.compiler;

import dev.cellwar.wasm.runtime.ExactMath;
import dev.cellwar.wasm.runtime.JdkCalls;
import dev.cellwar.wasm.runtime.NumberCalls;
import dev.cellwar.wasm.runtime.ReflectionCalls;
import dev.cellwar.wasm.runtime.Replaces;
import dev.cellwar.wasm.runtime.StreamCalls;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.teavm.model.BasicBlock;
import org.teavm.model.Instruction;
import org.teavm.model.InvokeDynamicInstruction;
import org.teavm.model.MethodHandle;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.RuntimeConstant;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;

/** Points calls and method references at the methods that {@link Replaces} marks. */
final class CallRewriter {
    private final Map<MethodReference, MethodReference> replacements = new HashMap<>();

    CallRewriter() {
        Stream.of(JdkCalls.class, ReflectionCalls.class, StreamCalls.class, ExactMath.class, NumberCalls.class)
                .flatMap(owner -> Stream.of(owner.getDeclaredMethods()))
                .filter(method -> method.isAnnotationPresent(Replaces.class))
                .forEach(this::add);
        // Its replacement is in a shim, which no Java source can name as the JDK's class.
        replacements.put(
                new MethodReference(Class.class, "getRecordComponents", RecordComponent[].class),
                new MethodReference(RecordComponent.class, "of", Class.class, RecordComponent[].class));
    }

    private void add(Method method) {
        Replaces marked = method.getAnnotation(Replaces.class);
        ValueType[] signature = Stream.concat(Stream.of(method.getParameterTypes()), Stream.of(method.getReturnType()))
                .map(ValueType::parse)
                .toArray(ValueType[]::new);
        ValueType[] replaced = Arrays.copyOfRange(signature, marked.isStatic() ? 0 : 1, signature.length);
        for (Class<?> owner : marked.value()) {
            replacements.put(
                    new MethodReference(owner.getName(), method.getName(), replaced),
                    new MethodReference(method.getDeclaringClass().getName(), method.getName(), signature));
        }
    }

    void rewrite(Program program) {
        for (BasicBlock block : program.getBasicBlocks()) {
            for (Instruction instruction : block) {
                if (instruction instanceof InvokeInstruction call) {
                    rewrite(call);
                } else if (instruction instanceof InvokeDynamicInstruction lambda) {
                    lambda.getBootstrapArguments().replaceAll(this::rewritten);
                }
            }
        }
    }

    private void rewrite(InvokeInstruction call) {
        MethodReference replacement = replacements.get(call.getMethod());
        if (replacement != null) {
            List<Variable> arguments = new ArrayList<>(call.getArguments());
            if (call.getInstance() != null) {
                arguments.add(0, call.getInstance());
            }
            call.setMethod(replacement);
            call.setInstance(null);
            call.setType(InvocationType.SPECIAL);
            call.setArguments(arguments.toArray(Variable[]::new));
        }
    }

    private RuntimeConstant rewritten(RuntimeConstant argument) {
        if (argument.getKind() != RuntimeConstant.METHOD_HANDLE
                || argument.getMethodHandle().getArgumentTypes() == null) {
            return argument;
        }
        MethodHandle handle = argument.getMethodHandle();
        MethodReference replacement =
                replacements.get(new MethodReference(handle.getClassName(), handle.getName(), handle.signature()));
        return replacement == null
                ? argument
                : new RuntimeConstant(MethodHandle.staticCaller(
                        replacement.getClassName(), replacement.getName(), replacement.getSignature()));
    }
}
