package dev.tactus.scenarios.viewer.decisions;

import dev.tactus.components.decision.Action;
import dev.tactus.components.decision.Decisions;
import dev.tactus.scenarios.definition.bind.RecordBinder;
import dev.tactus.scenarios.definition.bind.SectionFile;
import dev.tactus.scenarios.formats.text.Json;
import dev.tactus.scenarios.formats.text.TextFile;
import dev.tactus.systems.decision.DecisionSection;
import java.util.Map;

/** Reads and writes a file of decisions. */
public final class DecisionJson {
    private DecisionJson() {}

    public static Decisions read(TextFile file) {
        return SectionFile.read(file, DecisionSection.SECTION, DecisionSection::toDecisions);
    }

    /** The file that reads as these decisions. */
    public static String textOf(Decisions decisions) {
        Map<String, Object> actions = Json.object();
        decisions.actions().forEach((name, action) -> actions.put(name, RecordBinder.asJson(Action.TYPE, action)));
        Map<String, Object> branches = Json.object();
        decisions
                .branches()
                .forEach((name, branch) -> branches.put(name, Json.object("needs", branch.needs(), "of", branch.of())));
        Map<String, Object> all = Json.object("version", SectionFile.VERSION, "actions", actions, "branches", branches);
        all.putAll(Json.object("presets", decisions.presets(), "relations", decisions.relations()));
        all.putAll(Json.object("personalities", decisions.personalities(), "alone", decisions.alone()));
        return Json.indented(all) + "\n";
    }
}
