package dev.tactus.scenarios.formats.bake;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Parts treads into strips, each of which has one unbroken run in each of its rows. Such a strip has no holes and cannot overlap itself,
 * however the storeys wind.
 */
final class Strips {
    /** The most rows of one, which bounds the work on its contour. */
    private static final int LONGEST = 512;

    private final WalkableSpans treads;
    private final Run[] runOfTread;
    private final List<Run> runs = new ArrayList<>();
    private int seams;

    /** The treads of a row that are joined from west to east. {@code right} is the column after its last. */
    private static final class Run {
        final List<Seam> above = new ArrayList<>(1);
        final List<Seam> below = new ArrayList<>(1);
        int row;
        int left;
        int right;
        int firstTread;
        int lastTread;
        boolean taken;
    }

    /** A stretch in which two runs are joined all along. */
    private record Seam(int id, Run upper, Run lower, int left, int right) {}

    Strips(WalkableSpans treads) {
        this.treads = treads;
        runOfTread = new Run[treads.count()];
        for (int column = 0; column < treads.columns * treads.rows; column++) {
            for (int tread = treads.firstOfColumn[column]; tread < treads.firstOfColumn[column + 1]; tread++) {
                if (treads.next(tread, WalkableSpans.WEST) == WalkableSpans.NONE) {
                    addRun(tread, column % treads.columns, column / treads.columns);
                }
            }
        }
    }

    void forEach(Consumer<Contour> action) {
        for (Run first : runs) {
            if (first.taken) continue;
            List<Run> strip = new ArrayList<>(List.of(first));
            for (Run run = first; goesOn(run) && strip.size() < LONGEST; strip.add(run)) {
                run = run.below.get(0).lower();
                run.taken = true;
            }
            action.accept(contourOf(strip));
        }
    }

    private void addRun(int first, int left, int row) {
        Run run = new Run();
        run.row = row;
        run.left = left;
        run.firstTread = first;
        runs.add(run);
        int x = left;
        int seamStart = left;
        Run upper = null;
        for (int tread = first; tread != WalkableSpans.NONE; tread = treads.next(tread, WalkableSpans.EAST), x++) {
            runOfTread[tread] = run;
            run.lastTread = tread;
            int north = treads.next(tread, WalkableSpans.NORTH);
            Run over = north == WalkableSpans.NONE ? null : runOfTread[north];
            if (Objects.equals(over, upper)) continue;
            addSeam(upper, run, seamStart, x);
            upper = over;
            seamStart = x;
        }
        addSeam(upper, run, seamStart, x);
        run.right = x;
    }

    private void addSeam(@Nullable Run upper, Run lower, int left, int right) {
        if (upper == null) return;
        Seam seam = new Seam(seams++, upper, lower, left, right);
        upper.below.add(seam);
        lower.above.add(seam);
    }

    private static boolean goesOn(Run run) {
        if (run.below.size() != 1) return false;
        Seam seam = run.below.get(0);
        return seam.lower().above.size() == 1
                && seam.left() == Math.max(run.left, seam.lower().left)
                && seam.right() == Math.min(run.right, seam.lower().right);
    }

    private static Contour contourOf(List<Run> strip) {
        Contour contour = new Contour();
        Run first = strip.get(0);
        Run last = strip.get(strip.size() - 1);
        contour.add(first.left, first.row, first.firstTread);
        for (Seam seam : first.above) contour.addSeam(seam.id(), seam.left(), seam.right(), first.row);
        for (Run run : strip) {
            contour.add(run.right, run.row, run.lastTread);
            contour.add(run.right, run.row + 1, run.lastTread);
        }
        last.below.sort(Comparator.comparingInt(Seam::left).reversed());
        for (Seam seam : last.below) contour.addSeam(seam.id(), seam.right(), seam.left(), last.row + 1);
        for (int i = strip.size() - 1; i >= 0; i--) {
            contour.add(strip.get(i).left, strip.get(i).row + 1, strip.get(i).firstTread);
            if (i > 0) contour.add(strip.get(i).left, strip.get(i).row, strip.get(i).firstTread);
        }
        return contour;
    }
}
