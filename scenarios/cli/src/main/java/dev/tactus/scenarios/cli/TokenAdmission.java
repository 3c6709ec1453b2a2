package dev.tactus.scenarios.cli;

import dev.tactus.components.motion.Position;
import dev.tactus.ecs.World;
import dev.tactus.ecs.data.Entities;
import dev.tactus.ecs.data.Query;
import dev.tactus.ecs.data.Symbol;
import dev.tactus.ecs.tick.Cursor;
import dev.tactus.net.model.Connection;
import dev.tactus.net.model.Role;
import dev.tactus.net.model.Viewer;
import dev.tactus.net.server.Admission;
import dev.tactus.net.server.JoinTokens;
import dev.tactus.scenarios.Scenario;
import java.util.Optional;
import java.util.function.Consumer;

/** Admits by token, makes more players where the scenario has too few, and tells who comes and goes. */
final class TokenAdmission implements Admission {
    private static final Query VIEWERS = Query.with(Viewer.TYPE, Position.TYPE);
    private static final Symbol GUESTS = Symbol.of("tactus.guests");

    private final JoinTokens tokens;
    private final Scenario scenario;
    private final Consumer<String> log;
    private int guests;

    TokenAdmission(JoinTokens tokens, Scenario scenario, Consumer<String> log) {
        this.tokens = tokens;
        this.scenario = scenario;
        this.log = log;
    }

    @Override
    public Role roleOf(String token) {
        return tokens.roleOf(token);
    }

    @Override
    public Optional<String> subjectOf(String token) {
        return tokens.subjectOf(token);
    }

    /** Like one that is there, and in its place. */
    @Override
    public long newViewer(World world) {
        Cursor rows = world.query(VIEWERS);
        if (!rows.next()) {
            return Entities.NONE;
        }
        long model = rows.entities()[rows.from() + guests % (rows.to() - rows.from())];
        long viewer = world.spawn(scenario.prefab(world.prefabOf(model).name()), GUESTS, guests++);
        world.set(viewer, world.get(model, Position.TYPE));
        return viewer;
    }

    @Override
    public void joined(Connection connection) {
        log.accept(describe(connection) + " has joined as a "
                + nameOf(connection.stats().role()));
    }

    @Override
    public void left(Connection last, String cause) {
        String dropped =
                last.droppedInputs() == 0 ? "" : " (inputs dropped over inputRate: " + last.droppedInputs() + ")";
        log.accept(describe(last) + " has left: " + cause + dropped);
    }

    private static String describe(Connection connection) {
        return connection.subject() + " ("
                + Entities.describe(connection.stats().entity()) + ")";
    }

    static String nameOf(Role role) {
        return role == Role.GAME_MASTER ? "game master" : "player";
    }
}
