package dev.tactus.scenarios.internal.watch;

import dev.tactus.ecs.data.EventType;
import dev.tactus.ecs.data.Reason;
import dev.tactus.ecs.overlay.Canvas;
import dev.tactus.ecs.overlay.Pen;

/** Writes what overlays draw, and what reasons say, onto a tape. */
final class Sketch implements Canvas, Canvas.Values {
    final Tape tape;
    private final Glossary glossary;

    Sketch(Tape tape, Glossary glossary) {
        this.tape = tape;
        this.glossary = glossary;
    }

    Values reason(long tick, long entity, Reason reason) {
        tape.record(Op.REASON).number((double) tick).wide(entity).whole(glossary.numberOf(reason));
        return this;
    }

    @Override
    public Canvas pen(Pen pen) {
        tape.record(Op.PEN).whole(glossary.numberOf(pen));
        return this;
    }

    @Override
    public Canvas moveTo(float x, float y, float z) {
        at(Op.MOVE, x, y, z);
        return this;
    }

    @Override
    public Canvas lineTo(float x, float y, float z) {
        at(Op.LINE, x, y, z);
        return this;
    }

    @Override
    public Canvas close() {
        tape.record(Op.CLOSE);
        return this;
    }

    @Override
    public Canvas circle(float x, float y, float z, float radius) {
        at(Op.CIRCLE, x, y, z).single(radius);
        return this;
    }

    @Override
    public Canvas sector(float x, float y, float z, float radius, float towardX, float towardZ, float degrees) {
        at(Op.SECTOR, x, y, z).single(radius).single(towardX).single(towardZ).single(degrees);
        return this;
    }

    @Override
    public Canvas box(float x, float y, float z, float width, float height, float depth) {
        at(Op.BOX, x, y, z).single(width).single(height).single(depth);
        return this;
    }

    @Override
    public Canvas mark(float x, float y, float z) {
        at(Op.MARK, x, y, z);
        return this;
    }

    @Override
    public Values label(float x, float y, float z, String text) {
        at(Op.LABEL, x, y, z).whole(glossary.numberOf(text));
        return this;
    }

    @Override
    public Canvas handle(float x, float y, float z, EventType<?> input, int item) {
        at(Op.HANDLE, x, y, z).whole(glossary.numberOf(input.name())).whole(item);
        return this;
    }

    @Override
    public Values row() {
        tape.record(Op.ROW);
        return this;
    }

    @Override
    public Values number(double value) {
        tape.record(Op.NUMBER).number(value);
        return this;
    }

    @Override
    public Values entity(long entity) {
        tape.record(Op.ENTITY).wide(entity);
        return this;
    }

    @Override
    public Values symbol(int id) {
        tape.record(Op.SYMBOL).whole(id);
        return this;
    }

    @Override
    public Values text(String text) {
        tape.record(Op.TEXT).whole(glossary.numberOf(text));
        return this;
    }

    @Override
    public Values share(double share) {
        tape.record(Op.SHARE).number(share);
        return this;
    }

    private Tape at(Op op, float x, float y, float z) {
        return tape.record(op).single(x).single(y).single(z);
    }
}
