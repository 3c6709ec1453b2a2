package dev.tactus.ecs.internal.hash;

/** 64-bit mixing. Stored files and golden hashes depend on every constant here. */
public final class Mix {
    private static final long GOLDEN = 0x9E3779B97F4A7C15L;

    private Mix() {}

    /** Spreads every input bit over the output, with the constants of SplitMix64. One-to-one. */
    public static long avalanche(long value) {
        long mixed = (value ^ (value >>> 30)) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
        return mixed ^ (mixed >>> 31);
    }

    /** Derives a key from a key and a value. The order of the two matters. */
    public static long derive(long key, long value) {
        return avalanche(key + GOLDEN * (value + 1));
    }

    public static long name(String name) {
        long hash = name.length();
        for (int i = 0; i < name.length(); i++) hash = derive(hash, name.charAt(i));
        return hash;
    }
}
