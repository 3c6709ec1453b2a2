package dev.tactus.ecs.internal.store;

import dev.tactus.ecs.data.Symbol;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The names behind the symbol ids that a world has met. It only grows, and it never affects a result. */
public final class SymbolTable {
    private final Int2ObjectMap<Symbol> byId = new Int2ObjectOpenHashMap<>();
    private final List<Symbol> inOrderLearned = new ArrayList<>();
    private @Nullable List<Symbol> sorted;

    SymbolTable() {
        learn(Symbol.NONE);
    }

    public void learn(Symbol symbol) {
        Symbol known = byId.putIfAbsent(symbol.id(), symbol);
        if (known == null) {
            inOrderLearned.add(symbol);
            sorted = null;
        } else if (!known.equals(symbol)) {
            throw new IllegalArgumentException(
                    "the names \"" + known + "\" and \"" + symbol + "\" have the same symbol id; change one of them");
        }
    }

    public Symbol get(int id) {
        Symbol symbol = byId.get(id);
        if (symbol != null) {
            return symbol;
        }
        throw new IllegalStateException(
                "a column holds symbol id " + id + ", which has no name here; declare it with builder.symbols(...)");
    }

    /** For reading by eye, also where a system gave an id that nobody declared. */
    public String describe(int id) {
        return byId.containsKey(id) ? get(id).name() : "(symbol " + id + ")";
    }

    /** An immutable list, which is the same object until a new symbol is learned. */
    public List<Symbol> all() {
        if (sorted == null) {
            sorted = byId.values().stream()
                    .sorted(Comparator.comparing(Symbol::name))
                    .toList();
        }
        return sorted;
    }

    public int size() {
        return inOrderLearned.size();
    }

    /** The one that was learned after {@code count} others. */
    public Symbol learnedAfter(int count) {
        return inOrderLearned.get(count);
    }

    public boolean knows(int id) {
        return byId.containsKey(id);
    }
}
