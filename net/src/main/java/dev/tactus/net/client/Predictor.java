package dev.tactus.net.client;

import dev.tactus.components.motion.Position;
import dev.tactus.ecs.World;
import dev.tactus.ecs.data.Component;
import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.Field;
import dev.tactus.ecs.data.RecordType;
import dev.tactus.ecs.tick.Commands;
import dev.tactus.net.internal.wire.InputFrame;
import dev.tactus.net.internal.wire.Quantizer;
import dev.tactus.net.internal.wire.WireSchema;
import dev.tactus.net.internal.wire.WireType;
import dev.tactus.net.model.Predicted;
import java.util.List;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Shows a client's own entity where its inputs will have taken it, without waiting for the server: client-side prediction with reconciliation.
 *
 * <p>It runs the game's own systems in a small world of the client's, which has the level and a stand-in for that entity. With each word from the server it
 * gives the stand-in the {@link Predicted} components, and runs the inputs again that the server had not reached.
 */
public final class Predictor {
    /** The share of a correction that is still to be seen after a tick. */
    private static final float FADING = 0.8f;

    private final ReplicaClient client;
    private final World world;
    private final long standIn;
    private final Mirror mirror;
    private final Vector3f present = new Vector3f();
    private final Vector3f previous = new Vector3f();
    private final Vector3f expected = new Vector3f();

    /** What is added to the drawn position, so that a correction is spread over some ticks. */
    private final Vector3f unseen = new Vector3f();

    /** By the server's order, the components and inputs that the own world has too. */
    private @Nullable Component<?>[] predicted = {};

    private @Nullable EventType<?>[] inputs = {};
    private @Nullable DatagramDecoder session;
    private long entity;

    /** The frames that it has started from, and has run to. */
    private long base;

    private long reached;
    private long jump;
    private long reconciliations;
    private double corrections;

    /**
     * The world has the server's rate and level, and the plugins that move the entity. Only this predictor steps it.
     *
     * @param mirrored components of other entities that the moves depend on, such as {@code Solid}. Each replica with one gets a copy in that world, where it was last seen
     */
    public Predictor(ReplicaClient client, World world, long standIn, Component<?>... mirrored) {
        this.client = client;
        this.world = world;
        this.standIn = standIn;
        mirror = new Mirror(world, standIn, List.of(mirrored));
    }

    /** Call it after each {@link ReplicaClient#advance}, and within one to act from the stand-in's place. Returns false while the client has no entity to predict. */
    public boolean update() {
        DatagramDecoder state = client.decoder();
        Replica own = client.find(client.entity());
        if (state == null || own == null || state.ownFrame == Long.MIN_VALUE) return false;
        boolean continues = state.equals(session) && own.entity == entity && own.track.lastJump() == jump;
        if (!state.equals(session)) bind(state);
        entity = own.entity;
        jump = own.track.lastJump();
        if (continues) runTo(client.ticks().newest, true);
        if (!continues || state.ownFrame != base) reconcile(state, own, continues);
        return true;
    }

    /** Where to draw it now: between its last two ticks, and with corrections smoothed. */
    public Vector3f position(Vector3f into) {
        return previous.lerp(present, client.isJoined() ? (float) client.ticks().share() : 1, into)
                .add(unseen);
    }

    /** In metres: how far the server's word has moved the prediction, on average over all its datagrams. A jump, such as a respawn, does not count. */
    public double meanCorrection() {
        return corrections / (double) reconciliations;
    }

    private void bind(DatagramDecoder state) {
        WireSchema schema = state.typeMapping.schema;
        if (state.typeMapping.ticksPerSecond != world.ticksPerSecond()
                || schema.components.stream().noneMatch(WireType::predicted)) {
            throw new IllegalStateException(
                    "To predict, the server needs Predicted components, and this world its rate of "
                            + state.typeMapping.ticksPerSecond + " ticks a second.");
        }
        predicted = new Component<?>[schema.components.size()];
        inputs = new EventType<?>[schema.inputs.size()];
        for (RecordType<?> type : world.types()) {
            int part = TypeMapping.match(type, schema.components, true);
            if (part >= 0 && type instanceof Component<?> component) predicted[part] = component;
        }
        for (EventType<?> type : world.inputTypes()) {
            int kind = TypeMapping.match(type, schema.inputs, false);
            if (kind >= 0) inputs[kind] = type;
        }
        session = state;
    }

    private void reconcile(DatagramDecoder state, Replica own, boolean continues) {
        expected.set(present);
        boolean comparable = continues && reached >= state.ownFrame;
        mirror.follow(state, entity);
        for (int part = 0; part < predicted.length; part++) {
            Component<?> type = predicted[part];
            if (type != null) mirror.copy(own, part, type, standIn);
        }
        base = state.ownFrame;
        reached = base;
        previous.set(placeInto(present));
        runTo(client.ticks().newest, false);
        if (!continues) unseen.zero();
        if (!comparable) return;
        unseen.add(expected.sub(present));
        corrections += expected.length();
        reconciliations++;
    }

    private void runTo(long last, boolean isNew) {
        for (reached = Math.max(reached, last == Long.MIN_VALUE ? reached : last - InputFrame.KEPT); reached < last; ) {
            InputFrame frame = InputFrame.in(client.ticks().frames, ++reached);
            for (int i = 0; frame.number == reached && i < frame.count; i++) stage(frame, i);
            world.step();
            previous.set(present);
            placeInto(present);
            if (isNew) unseen.mul(FADING);
        }
    }

    private void stage(InputFrame frame, int input) {
        EventType<?> type = inputs[frame.kinds[input]];
        if (type == null) return;
        Commands.Values values = world.stage(type);
        for (int i = 0; i < type.fields().size(); i++) {
            Field<?> field = type.fields().get(i);
            Quantizer.set(values, field, mirror.localCell(field, frame.cells[input * frame.width + i]));
        }
    }

    private Vector3f placeInto(Vector3f into) {
        return into.set(world.get(standIn, Position.X), world.get(standIn, Position.Y), world.get(standIn, Position.Z));
    }
}
