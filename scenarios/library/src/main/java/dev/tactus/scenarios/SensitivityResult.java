package dev.tactus.scenarios;

import java.util.List;
import java.util.Map;

/**
 * What a sensitivity analysis found. The runs and the report are in its folder.
 *
 * @param parts for each metric, the keys and {@code seed}, the most important first. It is empty for a metric that does not vary
 * @param passed whether each run has a value for each metric
 * @param text the answer, for reading
 * @param json the same as {@code summary.json} has it
 */
public record SensitivityResult(Map<String, List<Part>> parts, boolean passed, String text, String json) {
    /**
     * One key's share of a metric's variance.
     *
     * @param key a param, a dotted path or {@code seed}
     * @param total Sobol's total index, which includes what the key does together with others
     * @param low the lower end of its 95% interval
     * @param high the upper end
     * @param alone the first-order index
     */
    public record Part(String key, double total, double low, double high, double alone) {}
}
