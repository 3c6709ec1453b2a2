package dev.tactus.ecs.internal.command;

import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.Reason;
import dev.tactus.ecs.debug.Explanation;
import dev.tactus.ecs.internal.store.SymbolTable;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongPredicate;

/** Reasons as codes and numbers. It grows up to its limit, and then each new one takes the place of the oldest. */
public final class ReasonRing implements Reason.Values {
    /** What a system gets while nobody keeps reasons. */
    public static final Reason.Values IGNORED = new Ignored();

    private static final int NUMBER = 1;
    private static final int ENTITY = 2;
    private static final int SYMBOL = 3;

    /** An entry's words: these four, and then its values. {@code KINDS} has two bits for each value. */
    private static final int TICK = 0;

    private static final int SUBJECT = 1;
    private static final int SYSTEM = 2;
    private static final int KINDS = 3;
    private static final int VALUES = 4;
    private static final int WIDTH = VALUES + Reason.MAX_VALUES;

    private final int limit;
    private Reason[] reasons = {};
    private long[] words = {};
    private int oldest;
    private int size;

    /** The first word of the latest entry, and how many values it has. */
    private int latest;

    private int values;

    public ReasonRing(int limit) {
        this.limit = limit;
    }

    public int limit() {
        return limit;
    }

    /** Only before it has wrapped round. */
    public void grow(int room) {
        reasons = Arrays.copyOf(reasons, room);
        words = Arrays.copyOf(words, room * WIDTH);
    }

    public int size() {
        return size;
    }

    /** Reasons count from the oldest. */
    public Reason reasonOf(int number) {
        return reasons[slotOf(number)];
    }

    public long tickOf(int number) {
        return words[slotOf(number) * WIDTH + TICK];
    }

    public long subjectOf(int number) {
        return words[slotOf(number) * WIDTH + SUBJECT];
    }

    public void tellValues(int number, Reason.Values into) {
        int at = slotOf(number) * WIDTH + VALUES;
        for (long kinds = words[slotOf(number) * WIDTH + KINDS]; kinds != 0; kinds >>>= 2, at++) {
            switch ((int) kinds & 3) {
                case ENTITY -> into.entity(words[at]);
                case SYMBOL -> into.symbol((int) words[at]);
                default -> into.number(Double.longBitsToDouble(words[at]));
            }
        }
    }

    public void clear() {
        oldest = 0;
        size = 0;
    }

    public Reason.Values add(long tick, int system, long entity, Reason reason) {
        latest = claim(reason) * WIDTH;
        values = 0;
        words[latest + TICK] = tick;
        words[latest + SUBJECT] = entity;
        words[latest + SYSTEM] = system;
        words[latest + KINDS] = 0;
        return this;
    }

    /** Adds all entries to the end of another ring. */
    public void copyTo(ReasonRing other) {
        for (int i = 0; i < size; i++) {
            int slot = slotOf(i);
            int to = other.claim(reasons[slot]);
            System.arraycopy(words, slot * WIDTH, other.words, to * WIDTH, WIDTH);
        }
    }

    @Override
    public Reason.Values number(double value) {
        return value(NUMBER, Double.doubleToLongBits(value));
    }

    @Override
    public Reason.Values entity(long entity) {
        return value(ENTITY, entity);
    }

    @Override
    public Reason.Values symbol(int id) {
        return value(SYMBOL, id);
    }

    /** The entries about some entities, oldest first. */
    public List<Explanation> read(LongPredicate wanted, List<String> systems, SymbolTable symbols) {
        List<Explanation> found = new ArrayList<>();
        for (int i = 0; i < size; i++) {
            int slot = slotOf(i);
            int at = slot * WIDTH;
            if (!wanted.test(words[at + SUBJECT])) {
                continue;
            }
            found.add(new Explanation(
                    words[at + TICK],
                    words[at + SUBJECT],
                    systems.get((int) words[at + SYSTEM]),
                    reasons[slot].code(),
                    reasons[slot].text(valuesAt(at, symbols))));
        }
        return found;
    }

    private List<String> valuesAt(int at, SymbolTable symbols) {
        List<String> texts = new ArrayList<>();
        for (long kinds = words[at + KINDS]; kinds != 0; kinds >>>= 2) {
            long bits = words[at + VALUES + texts.size()];
            texts.add(
                    switch ((int) kinds & 3) {
                        case ENTITY -> Entities.describe(bits);
                        case SYMBOL -> symbols.describe((int) bits);
                        default -> rounded(Double.longBitsToDouble(bits));
                    });
        }
        return texts;
    }

    private static String rounded(double number) {
        if (!Double.isFinite(number)) {
            return Double.toString(number);
        }
        BigDecimal exact = new BigDecimal(number);
        BigDecimal brief =
                Math.abs(number) >= 10 ? exact.setScale(2, RoundingMode.HALF_EVEN) : exact.round(new MathContext(3));
        return brief.stripTrailingZeros().toPlainString();
    }

    private Reason.Values value(int kind, long bits) {
        if (values == Reason.MAX_VALUES) {
            return this;
        }
        words[latest + KINDS] |= (long) kind << (2 * values);
        words[latest + VALUES + values++] = bits;
        return this;
    }

    private int claim(Reason reason) {
        if (size == reasons.length && size < limit) {
            grow(Math.min(limit, Math.max(64, 2 * size)));
        }
        int slot = (oldest + size) % reasons.length;
        if (size < limit) {
            size++;
        } else {
            oldest = (oldest + 1) % limit;
        }
        reasons[slot] = reason;
        return slot;
    }

    private static final class Ignored implements Reason.Values {
        @Override
        public Reason.Values number(double value) {
            return this;
        }

        @Override
        public Reason.Values entity(long entity) {
            return this;
        }

        @Override
        public Reason.Values symbol(int id) {
            return this;
        }
    }

    private int slotOf(int number) {
        return (oldest + number) % reasons.length;
    }
}
