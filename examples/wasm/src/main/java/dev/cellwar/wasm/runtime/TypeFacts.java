package dev.cellwar.wasm.runtime;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.json.Json;
import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.GenericDeclaration;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What TeaVM forgets about records, sealed types and generics, as the compiler's {@code FactWriter} noted it. */
public final class TypeFacts {
    private static final List<Class<?>> CLASSES = new ArrayList<>();
    private static final Map<Class<?>, String> WRITTEN = new HashMap<>();
    private static final Map<Class<?>, JsonNode> READ = new HashMap<>();

    static {
        load();
    }

    private TypeFacts() {}

    /** The compiler writes this method's body: a call of {@link #add} for each class. */
    private static void load() {}

    static void add(Class<?> type, String facts) {
        CLASSES.add(type);
        WRITTEN.put(type, facts);
    }

    public static JsonNode of(Class<?> type) {
        return READ.computeIfAbsent(type, unread -> Json.parse(WRITTEN.getOrDefault(unread, "{}")));
    }

    /** Reads a class by its number, a type variable, an array or a class with arguments. */
    public static Type type(JsonNode noted) {
        if (noted.isInt()) {
            return CLASSES.get(noted.intValue());
        } else if (noted.has("variable")) {
            return new Variable(noted.get("variable").textValue(), type(noted.get("bound")));
        } else if (noted.has("items")) {
            return new ArrayOf(type(noted.get("items")));
        }
        return new Applied(type(noted.get("raw")), types(noted.get("arguments")));
    }

    static List<Type> types(JsonNode noted) {
        List<Type> types = new ArrayList<>();
        noted.forEach(type -> types.add(type(type)));
        return types;
    }

    private record ArrayOf(Type getGenericComponentType) implements GenericArrayType {}

    private record Applied(Type getRawType, List<Type> arguments) implements ParameterizedType {
        @Override
        public Type[] getActualTypeArguments() {
            return arguments.toArray(new Type[0]);
        }

        @Override
        public @Nullable Type getOwnerType() {
            return null;
        }
    }

    /** Jackson asks a variable only for its name and its bound. */
    private record Variable(String getName, Type bound) implements TypeVariable<GenericDeclaration> {
        @Override
        public Type[] getBounds() {
            return new Type[] {bound};
        }

        @Override
        public GenericDeclaration getGenericDeclaration() {
            throw new UnsupportedOperationException();
        }

        @Override
        public AnnotatedType[] getAnnotatedBounds() {
            throw new UnsupportedOperationException();
        }

        @Override
        public <T extends Annotation> @Nullable T getAnnotation(Class<T> type) {
            return null;
        }

        @Override
        public Annotation[] getAnnotations() {
            return new Annotation[0];
        }

        @Override
        public Annotation[] getDeclaredAnnotations() {
            return new Annotation[0];
        }
    }
}
