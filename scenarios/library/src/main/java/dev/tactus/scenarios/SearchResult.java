package dev.tactus.scenarios;

import java.util.Map;

/**
 * What a search found. The runs and the report are in its folder.
 *
 * @param best the value of each key, as {@link ScenarioLoader#set} takes it
 * @param mean of the metric there, on seeds that the search has not seen
 * @param low the lower end of that mean's 95% interval
 * @param high the upper end
 * @param passed whether each of those runs has a value, and their means meet the constraints
 * @param text the answer, for reading
 * @param json the same as {@code summary.json} has it
 */
public record SearchResult(
        Map<String, String> best, double mean, double low, double high, boolean passed, String text, String json) {}
