package dev.tactus.ecs.internal.dominion;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** The schedulers of one adapter. The oldest that is not passive moves the world, so that no two do. */
final class Schedulers implements DominionScheduler.Driver {
    private final AdapterLock adapterLock;
    private final AdapterHost host;
    private final List<DominionScheduler> all = new CopyOnWriteArrayList<>();
    private final List<DominionScheduler> drivers = new CopyOnWriteArrayList<>();

    Schedulers(AdapterLock adapterLock, AdapterHost host) {
        this.adapterLock = adapterLock;
        this.host = host;
    }

    DominionScheduler create(boolean drives) {
        all.removeIf(DominionScheduler::isShutDown);
        drivers.removeIf(DominionScheduler::isShutDown);
        DominionScheduler scheduler = new DominionScheduler(this);
        all.add(scheduler);
        if (drives) drivers.add(scheduler);
        return scheduler;
    }

    void shutDownAll() {
        all.forEach(DominionScheduler::abandon);
    }

    @Override
    public void step(DominionScheduler scheduler) {
        if (drives(scheduler)) adapterLock.runBorrowing(host::step);
    }

    @Override
    public void advance(DominionScheduler scheduler, long nanos) {
        if (drives(scheduler)) adapterLock.runBorrowing(() -> host.advance(nanos));
    }

    @Override
    public boolean isHeld() {
        return adapterLock.isHeld();
    }

    private boolean drives(DominionScheduler scheduler) {
        return drivers.stream()
                .filter(other -> !other.isShutDown())
                .findFirst()
                .filter(scheduler::equals)
                .isPresent();
    }
}
