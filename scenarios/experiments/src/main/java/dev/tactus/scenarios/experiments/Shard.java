package dev.tactus.scenarios.experiments;

import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.input.Place;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** One of {@code count} parts of a batch, from 1. Runs are dealt round the parts, so each gets its share of each arm. */
public record Shard(int number, int count) {
    public static final Shard WHOLE = new Shard(1, 1);

    public Shard {
        if (number < 1 || number > count) {
            throw new BadInputException(
                    Place.of("--shard " + number + "/" + count), "expected I/N, with I from 1 to N");
        }
    }

    public static Shard parse(String text) {
        Matcher parts = Pattern.compile("(\\d{1,6})/(\\d{1,6})").matcher(text);
        if (!parts.matches()) throw new BadInputException(Place.of("--shard " + text), "expected I/N, as in 1/4");
        return new Shard(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
    }

    IntStream runsOf(Plan plan) {
        return IntStream.range(0, plan.runs()).filter(run -> run % count == number - 1);
    }

    @Override
    public String toString() {
        return number + "/" + count;
    }
}
