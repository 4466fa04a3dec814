package dev.cellwar.wasm.compiler;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.type.TypeFactory;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.json.Help;
import dev.cellwar.core.json.JsonForm;
import dev.cellwar.wasm.runtime.TypeFacts;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.teavm.model.ClassHierarchy;
import org.teavm.model.MethodHolder;
import org.teavm.model.emit.ProgramEmitter;

/** Asks the JVM's reflection about the games' classes, and writes the answers as the code of {@link TypeFacts}. */
final class FactWriter {
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

    /** By number. It grows by the classes that the facts name, and begins with those that Jackson asks about. */
    private final List<Class<?>> classes =
            new ArrayList<>(List.of(Collection.class, List.class, Map.class, Optional.class));

    FactWriter(List<Class<?>> ofGames) {
        ofGames.stream()
                .filter(type -> type.isRecord()
                        || isSealed(type)
                        || RuleSet.class.isAssignableFrom(type)
                        || JsonForm.class.isAssignableFrom(type))
                .forEach(this::note);
    }

    void write(MethodHolder load, ClassHierarchy hierarchy) {
        ProgramEmitter code = ProgramEmitter.create(load, hierarchy);
        for (int i = 0; i < classes.size(); i++) {
            Class<?> type = classes.get(i);
            code.invoke(
                    TypeFacts.class,
                    "add",
                    code.constant(type),
                    code.constant(facts(type).toString()));
        }
        code.exit();
    }

    private ObjectNode facts(Class<?> type) {
        ObjectNode facts = NODES.objectNode();
        put(facts, "variables", type.getTypeParameters());
        // The JDK's hierarchy differs from release to release, and from TeaVM's.
        if (type.getClassLoader() == null) {
            return facts;
        }
        put(facts, "interfaces", type.getGenericInterfaces());
        if (type.getSuperclass() != null && type.getSuperclass().getClassLoader() != null) {
            facts.set("parent", note(type.getGenericSuperclass()));
        }
        if (isSealed(type)) {
            put(facts, "permits", type.getPermittedSubclasses());
        }
        if (type.isRecord()) {
            ArrayNode components = facts.putArray("components");
            for (RecordComponent component : type.getRecordComponents()) {
                Help help = component.getAnnotation(Help.class);
                ArrayNode noted = components.addArray().add(component.getName()).add(note(component.getGenericType()));
                if (help != null) {
                    noted.add(help.value());
                }
            }
        }
        if (JsonForm.class.isAssignableFrom(type)) {
            for (Method method : type.getDeclaredMethods()) {
                if (method.getName().equals("fromJson") && method.getParameterCount() == 1) {
                    put(facts, "formVariables", method.getTypeParameters());
                    put(facts, "form", method.getGenericParameterTypes());
                }
            }
        }
        return facts;
    }

    private static boolean isSealed(Class<?> type) {
        return type.isSealed() && !type.isEnum();
    }

    private void put(ObjectNode facts, String key, Type[] types) {
        if (types.length > 0) {
            facts.putArray(key).addAll(Stream.of(types).map(this::note).toList());
        }
    }

    private JsonNode note(Type type) {
        ObjectNode noted = NODES.objectNode();
        if (type instanceof ParameterizedType applied) {
            put(noted, "arguments", applied.getActualTypeArguments());
            return noted.isEmpty() ? note(applied.getRawType()) : noted.set("raw", note(applied.getRawType()));
        } else if (type instanceof TypeVariable<?> variable) {
            // A bound may name its own variable.
            Class<?> bound = TypeFactory.rawClass(variable.getBounds()[0]);
            return noted.put("variable", variable.getName()).set("bound", note(bound));
        } else if (type instanceof GenericArrayType array) {
            return noted.set("items", note(array.getGenericComponentType()));
        } else if (type instanceof WildcardType wildcard) {
            return note(wildcard.getUpperBounds()[0]);
        }
        if (!classes.contains(type)) {
            classes.add((Class<?>) type);
        }
        return NODES.numberNode(classes.indexOf(type));
    }
}
