package dev.tactus.scenarios.viewer.console;

import dev.tactus.ecs.control.Source;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Inputs that a game master has asked for together, and the calls that they came from. An import has no calls. */
record Edit(String label, List<ControlCall> calls, List<Record> inputs, CompletableFuture<Object> applied) {
    Edit(String label, List<ControlCall> calls, List<Record> inputs) {
        this(label, calls, inputs, new CompletableFuture<>());
    }

    static Edit of(List<ControlCall> calls) {
        return new Edit(
                calls.isEmpty() ? "" : calls.get(0).control().label(),
                calls,
                calls.stream().map(ControlCall::input).toList());
    }

    /** Steering is no edit to take back. */
    boolean isUndoable() {
        return !inputs.isEmpty() && calls.stream().noneMatch(ControlCall::steers);
    }

    boolean isOfValues() {
        return !calls.isEmpty()
                && calls.stream().allMatch(call -> !call.seen().isEmpty() && !call.isOn(Source.ALL_ALIKE));
    }

    /** What sets the old values again, if that is all that it has changed. */
    Optional<Edit> inverse() {
        return isOfValues()
                ? Optional.of(of(calls.stream().map(ControlCall::reversed).toList()))
                : Optional.empty();
    }
}
