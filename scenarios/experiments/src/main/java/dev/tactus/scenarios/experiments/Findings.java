package dev.tactus.scenarios.experiments;

import dev.tactus.scenarios.trials.Evaluation;
import java.util.List;
import java.util.Map;

/** What a study of trials has to tell: in sentences, as JSON and as a page, with the runs that it rests on. */
public record Findings(List<String> sentences, Map<String, Object> json, String page, List<Evaluation> runs) {
    public String text() {
        return String.join("\n", sentences) + "\n";
    }
}
