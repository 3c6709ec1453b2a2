package dev.tactus.systems.rules.runtime;

import java.lang.invoke.MethodHandles;

/** A rule's compiled steps. It has no state. */
public interface Program {
    /**
     * Gives each of some subjects its turn: the slot of an entity, or a cell, or 0 for neither.
     *
     * @param order the subjects, unless they are cells in their own order
     */
    void run(Turn turn, int[] order, int from, int to);

    /** Loads a class of this package, which may use all that is not private here. */
    static Program load(byte[] bytecode) {
        try {
            return (Program) MethodHandles.lookup()
                    .defineHiddenClass(bytecode, true)
                    .lookupClass()
                    .getDeclaredConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException impossible) {
            throw new LinkageError("a rule's class cannot be made", impossible);
        }
    }
}
