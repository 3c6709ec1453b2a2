package dev.tactus.net.model;

import dev.tactus.ecs.data.RecordType;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * All that a game sends and takes, listed once for its server and its clients.
 *
 * <pre>{@code
 * static final NetTypes TYPES = NetTypes.of(new Replicated(Health.TYPE, 1), new PlayerInput(Steer.TYPE));
 *
 * builder.plugin(new ReplicationPlugin()).extend(ReplicationPlugin.TYPES, TYPES);
 * new ReplicaClient(transport, token, TYPES.records(), listener);
 * }</pre>
 *
 * @param all each with the way in which it is sent
 */
public record NetTypes(List<NetType> all) {
    public NetTypes {
        all = List.copyOf(all);
    }

    public static NetTypes of(NetType... types) {
        return new NetTypes(List.of(types));
    }

    /** What a client is made with. Predicted components are not among them, since a predictor finds those by itself. */
    public List<RecordType<?>> records() {
        return all.stream()
                .filter(each -> !(each instanceof Predicted))
                .<RecordType<?>>map(NetType::type)
                .distinct()
                .toList();
    }

    /** Those of one kind, in the order of their names. A later one replaces an earlier of its type. */
    public <T extends NetType> List<T> ofKind(Class<T> kind) {
        Map<String, T> byName = new TreeMap<>();
        all.stream()
                .filter(kind::isInstance)
                .forEach(each -> byName.put(each.type().name(), kind.cast(each)));
        return List.copyOf(byName.values());
    }
}
