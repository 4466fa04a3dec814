package dev.cellwar.wasm.runtime;

import com.fasterxml.jackson.databind.JsonNode;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import org.jspecify.annotations.Nullable;

/** The reflection that the core's JSON and secrets need, answered from {@link TypeFacts}. */
public final class ReflectionCalls {
    private ReflectionCalls() {}

    @Replaces(Class.class)
    public static boolean isRecord(Class<?> type) {
        return type.getSuperclass() == Record.class;
    }

    @Replaces(Class.class)
    public static boolean isSealed(Class<?> type) {
        return TypeFacts.of(type).has("permits");
    }

    @Replaces(Class.class)
    public static Class<?>[] getPermittedSubclasses(Class<?> type) {
        return TypeFacts.types(TypeFacts.of(type).path("permits")).toArray(new Class<?>[0]);
    }

    @Replaces(Class.class)
    public static String getPackageName(Class<?> type) {
        return type.getName().substring(0, Math.max(0, type.getName().lastIndexOf('.')));
    }

    @Replaces(Class.class)
    public static TypeVariable<?>[] getTypeParameters(Class<?> type) {
        return variables(TypeFacts.of(type).path("variables"));
    }

    @Replaces(Class.class)
    public static @Nullable Type getGenericSuperclass(Class<?> type) {
        JsonNode parent = TypeFacts.of(type).get("parent");
        return parent == null ? null : TypeFacts.type(parent);
    }

    @Replaces(Class.class)
    public static Type[] getGenericInterfaces(Class<?> type) {
        return TypeFacts.types(TypeFacts.of(type).path("interfaces")).toArray(new Type[0]);
    }

    /** Of all methods, only a {@code fromJson} is asked this and the next. */
    @Replaces(Method.class)
    public static TypeVariable<?>[] getTypeParameters(Method fromJson) {
        return variables(TypeFacts.of(fromJson.getDeclaringClass()).path("formVariables"));
    }

    @Replaces(Method.class)
    public static Type[] getGenericParameterTypes(Method fromJson) {
        return TypeFacts.types(TypeFacts.of(fromJson.getDeclaringClass()).path("form"))
                .toArray(new Type[0]);
    }

    @Replaces({AccessibleObject.class, Method.class, Constructor.class, Field.class})
    public static boolean trySetAccessible(AccessibleObject member) {
        return true;
    }

    /** TeaVM lets the callee's exception through unwrapped, which would turn bad input into a fault. */
    @Replaces(Method.class)
    public static Object invoke(Method method, Object receiver, Object[] arguments)
            throws ReflectiveOperationException {
        try {
            return method.invoke(receiver, arguments);
        } catch (RuntimeException e) {
            throw new InvocationTargetException(e);
        }
    }

    @Replaces(Constructor.class)
    public static Object newInstance(Constructor<?> constructor, Object[] arguments)
            throws ReflectiveOperationException {
        try {
            return constructor.newInstance(arguments);
        } catch (RuntimeException e) {
            throw new InvocationTargetException(e);
        }
    }

    private static TypeVariable<?>[] variables(JsonNode noted) {
        return TypeFacts.types(noted).toArray(new TypeVariable<?>[0]);
    }
}
