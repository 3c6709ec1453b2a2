package dev.tactus.net.internal.wire;

import dev.tactus.ecs.data.Symbol;
import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/**
 * Symbols on the wire. Those that a server starts with are in the welcome's table, and go by their place in it. A late one goes by its id, and a client gets
 * its name only when it is shown the symbol.
 */
public final class WireSymbols {
    /** What a symbol starts with: that a bare id follows, that a late symbol's id follows, or its place counted from here. */
    private static final int NAMELESS = 0;

    private static final int LATE = 1;
    private static final int FIRST_PLACE = 2;

    /** A table takes half of the welcome at most. Any more names are late ones. */
    private static final int TABLE_BYTES = Protocol.MAX_MESSAGE_BYTES / 2;

    private static final int LENGTH_BYTES = 3;
    private static final int LONGEST_NAME = 1000;

    private final List<Symbol> symbols = new ArrayList<>();
    private final Int2IntMap places = new Int2IntOpenHashMap();
    private final int tableSize;

    private int misses;

    WireSymbols(List<Symbol> first) {
        int fitting = 0;
        long bytes = 0;
        for (Symbol symbol : first) {
            bytes += symbol.name().getBytes(StandardCharsets.UTF_8).length + LENGTH_BYTES;
            fitting += bytes <= TABLE_BYTES ? 1 : 0;
            append(symbol.id(), symbol);
        }
        tableSize = fitting;
    }

    public void learn(Symbol symbol) {
        if (!knows(symbol.id())) {
            append(symbol.id(), symbol);
        }
    }

    public int size() {
        return symbols.size();
    }

    public boolean isLate(int place) {
        return place >= tableSize;
    }

    public boolean knows(int id) {
        return id == Symbol.NONE.id() || places.containsKey(id);
    }

    /** An id that a system wrote without declaring its symbol has no name, here as on the server. */
    public Symbol symbolOf(int id) {
        return places.containsKey(id) ? symbols.get(places.get(id)) : Symbol.NONE;
    }

    /** It rises whenever a late symbol is read before its name has come. */
    public int misses() {
        return misses;
    }

    /** The content of the message that names the late symbol at a place. */
    public void writeLate(BitWriter out, int place) {
        out.write(symbols.get(place).id(), Integer.SIZE);
        out.text(symbols.get(place).name());
    }

    public void readLate(BitReader in) {
        append((int) in.readSigned(Integer.SIZE), readName(in));
    }

    void writeTable(BitWriter out) {
        out.unsigned(tableSize);
        symbols.subList(0, tableSize).forEach(symbol -> out.text(symbol.name()));
    }

    static Symbol readName(BitReader in) {
        String name = in.text();
        if (name.length() > LONGEST_NAME) {
            throw new ProtocolException("a name is too long");
        }
        return Symbol.of(name);
    }

    void write(BitWriter out, int id) {
        int place = places.getOrDefault(id, -1);
        if (place >= 0 && !isLate(place)) {
            out.unsigned(FIRST_PLACE + (long) place);
            return;
        }
        out.unsigned(place < 0 ? NAMELESS : LATE);
        out.write(id, Integer.SIZE);
        if (place >= 0 && !out.lateSymbols.contains(place)) out.lateSymbols.add(place);
    }

    int read(BitReader in) {
        int start = in.below(FIRST_PLACE + tableSize, "a symbol");
        if (start >= FIRST_PLACE) {
            return symbols.get(start - FIRST_PLACE).id();
        }
        int id = (int) in.readSigned(Integer.SIZE);
        if (start == LATE && !knows(id)) {
            misses++;
        }
        return id;
    }

    private void append(int id, Symbol symbol) {
        places.put(id, symbols.size());
        symbols.add(symbol);
    }
}
