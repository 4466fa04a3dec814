package dev.cellwar.core;

import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.type.TypeFactory;

/** Finds a rule set's class of moves, so that its author need not repeat it. */
final class MoveTypes {
    private MoveTypes() {}

    @SuppressWarnings("unchecked") // The second type argument of RuleSet is M.
    static <M> Class<M> of(RuleSet<?, M, ?> rules) {
        TypeFactory types = TypeFactory.defaultInstance();
        JavaType[] arguments = types.findTypeParameters(types.constructType(rules.getClass()), RuleSet.class);
        return (Class<M>) arguments[1].getRawClass();
    }
}
