package dev.cellwar.wasm.compiler;

import dev.cellwar.core.RuleSet;
import dev.cellwar.core.json.JsonForm;
import dev.cellwar.wasm.runtime.TypeFacts;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.teavm.extension.ExtensionEnvironment;
import org.teavm.extension.introspect.IntrospectClass;
import org.teavm.extension.introspect.IntrospectField;
import org.teavm.extension.introspect.IntrospectMember;
import org.teavm.extension.introspect.IntrospectMethod;
import org.teavm.extension.spi.reflection.ReflectionPolicy;

/** Keeps for reflection the accessors and constructors of records, {@code fromJson}, and rule sets' constructors. */
@SuppressWarnings("NullAway.Init") // TeaVM calls initialize first.
public final class ReflectedMembers implements ReflectionPolicy {
    private IntrospectClass<?> record;
    private IntrospectClass<?> ruleSet;
    private IntrospectClass<?> form;

    @Override
    public void initialize(ExtensionEnvironment environment) {
        record = environment.findClass(Record.class.getName());
        ruleSet = environment.findClass(RuleSet.class.getName());
        form = environment.findClass(JsonForm.class.getName());
    }

    @Override
    public Collection<IntrospectMember> classAccessibleMembers(IntrospectClass<?> type) {
        List<IntrospectMember> kept = new ArrayList<>();
        if (!type.isArray() && !type.isPrimitive() && !type.name().startsWith(TypeFacts.class.getPackageName())) {
            for (IntrospectMethod method : type.declaredMethods()) {
                if (isKept(type, method)) {
                    kept.add(method);
                }
            }
        }
        return kept;
    }

    private boolean isKept(IntrospectClass<?> type, IntrospectMethod method) {
        boolean takesNothing = method.parameters().isEmpty();
        if (method.name().equals("<init>")) {
            return record.isAssignableFrom(type) || (takesNothing && ruleSet.isAssignableFrom(type));
        } else if (method.name().equals("fromJson")) {
            return form.isAssignableFrom(type);
        }
        IntrospectField field =
                takesNothing && record.isAssignableFrom(type) ? type.declaredField(method.name()) : null;
        return field != null && !Modifier.isStatic(field.modifiers());
    }
}
