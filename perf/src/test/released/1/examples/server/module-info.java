/** Tactus's jars are automatic modules, which cannot say what they need, so the last three are named here. */
module example.server {
    requires dev.tactus.components;
    requires dev.tactus.ecs;
    requires dev.tactus.systems;
    requires dev.dominion.ecs.api;
    requires jdk.unsupported;
    requires org.joml;
}
