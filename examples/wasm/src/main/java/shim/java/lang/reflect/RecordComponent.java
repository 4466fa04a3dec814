package shim.java.lang.reflect;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.json.Help;
import dev.cellwar.wasm.runtime.TypeFacts;
import java.lang.annotation.Annotation;
import java.lang.reflect.Method;
import java.lang.reflect.Type;

/** A record's component, from the name, the type and the help that the compiler noted. */
public final class RecordComponent {
    private final Method accessor;
    private final JsonNode noted;

    private RecordComponent(Method accessor, JsonNode noted) {
        this.accessor = accessor;
        this.noted = noted;
    }

    /** Stands in for {@link Class#getRecordComponents}. */
    public static RecordComponent[] of(Class<?> type) throws NoSuchMethodException {
        JsonNode noted = TypeFacts.of(type).get("components");
        RecordComponent[] components = new RecordComponent[noted.size()];
        for (int i = 0; i < components.length; i++) {
            JsonNode component = noted.get(i);
            components[i] =
                    new RecordComponent(type.getDeclaredMethod(component.get(0).textValue()), component);
        }
        return components;
    }

    public String getName() {
        return accessor.getName();
    }

    public Class<?> getType() {
        return accessor.getReturnType();
    }

    public Type getGenericType() {
        return TypeFacts.type(noted.get(1));
    }

    public Method getAccessor() {
        return accessor;
    }

    public <T extends Annotation> T getAnnotation(Class<T> type) {
        return type == Help.class && noted.has(2)
                ? type.cast(new NotedHelp(noted.get(2).textValue()))
                : null;
    }

    @SuppressWarnings("BadAnnotationImplementation") // Nothing compares it.
    private static final class NotedHelp implements Help {
        private final String text;

        NotedHelp(String text) {
            this.text = text;
        }

        @Override
        public String value() {
            return text;
        }

        @Override
        public Class<Help> annotationType() {
            return Help.class;
        }
    }
}
