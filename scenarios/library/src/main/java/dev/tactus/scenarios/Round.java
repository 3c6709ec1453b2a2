package dev.tactus.scenarios;

import dev.tactus.scenarios.experiments.Plan;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import java.io.Serializable;
import java.util.stream.IntStream;

/** Runs that can go on at once, each with an arm and a seed. Their numbers count up from {@code firstRun}. */
record Round(int firstRun, IntList arms, LongList seeds) implements Serializable {
    static Round of(Plan plan) {
        return new Round(
                0,
                IntArrayList.toList(IntStream.range(0, plan.runs()).map(run -> run / plan.seeds())),
                LongArrayList.toList(IntStream.range(0, plan.runs()).mapToLong(plan::seedOf)));
    }

    int armOf(int run) {
        return arms.getInt(run - firstRun);
    }

    long seedOf(int run) {
        return seeds.getLong(run - firstRun);
    }
}
