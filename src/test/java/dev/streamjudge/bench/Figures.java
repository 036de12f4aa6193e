package dev.streamjudge.bench;

import java.util.Arrays;
import java.util.Locale;

/** Times work, and prints the benchmarks' rows. */
final class Figures {
    interface Work {
        void run() throws Exception;
    }

    private Figures() {}

    static double seconds(Work work) throws Exception {
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / 1e9;
    }

    /** Runs two kinds of work in turn, so that both meet the same machine, and returns the median time of each. */
    static double[] interleaved(int rounds, Work first, Work second) throws Exception {
        double[][] times = new double[2][rounds];
        for (int round = 0; round < rounds; round++) {
            times[0][round] = seconds(first);
            times[1][round] = seconds(second);
        }
        return new double[] {median(times[0]), median(times[1])};
    }

    static double median(double[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }

    static void alone(String what, double value, String unit) {
        System.out.printf(Locale.ROOT, "%-50s %,12.2f %s%n", what, value, unit);
    }

    static void compared(String what, double ours, double baseline, String unit) {
        System.out.printf(
                Locale.ROOT,
                "%-50s %,12.2f against %,12.2f %-11s %7.2fx%n",
                what,
                ours,
                baseline,
                unit,
                ours / baseline);
    }
}
