package dev.tactus.scenarios.viewer.console;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.tactus.scenarios.formats.text.Json;
import dev.tactus.scenarios.viewer.capture.FrameMailbox;
import dev.tactus.scenarios.viewer.capture.LiveCapture;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.http.websocketx.BinaryWebSocketFrame;
import io.netty.handler.codec.http.websocketx.TextWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketServerProtocolHandler;
import io.netty.util.concurrent.Future;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** One page's WebSocket. A frame is sent only after the page has asked for it, so a slow page gets fewer and nothing piles up. */
final class TabSession extends SimpleChannelInboundHandler<WebSocketFrame> {
    private static final int POLL_MILLIS = 4;

    private final ObjectMapper json = new ObjectMapper();
    private final LiveCapture capture;
    private final RequestHandler requests;
    /** The world's thread adds some, and must not wake this one. */
    private final Queue<Object> replies = new ConcurrentLinkedQueue<>();

    private @Nullable FrameMailbox mailbox;
    private @Nullable Future<?> polling;
    private TimeControl.@Nullable State shown;
    private int internedSent;
    private Runnable onLeaving = () -> {};

    TabSession(LiveCapture capture, RequestHandler requests) {
        this.capture = capture;
        this.requests = requests;
    }

    @Override
    public void userEventTriggered(ChannelHandlerContext context, Object event) {
        if (!(event instanceof WebSocketServerProtocolHandler.HandshakeComplete)) return;
        mailbox = capture.open().orElse(null);
        if (mailbox == null) {
            send(
                    context,
                    Json.object(
                            "refusal",
                            "This console has " + LiveCapture.MOST_FEEDS + " tabs open already; close one."));
            // Some clients drop a message that comes together with the end of the connection.
            polling = context.executor().schedule(() -> hangUp(context), 1, TimeUnit.SECONDS);
            return;
        }
        Map<String, Object> catalogue = capture.description();
        catalogue.putAll(requests.description());
        shown = requests.time.state();
        send(context, Json.object("catalogue", catalogue, "time", shown.asJson()));
        polling = context.executor()
                .scheduleWithFixedDelay(() -> poll(context), POLL_MILLIS, POLL_MILLIS, TimeUnit.MILLISECONDS);
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, WebSocketFrame frame) throws IOException {
        if (mailbox == null || !(frame instanceof TextWebSocketFrame text)) return;
        JsonNode request = json.readTree(text.text());
        if (request.has("watch")) mailbox.ask(request.path("watch").asLong());
        else answer(request);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A failure is a reply too.
    private void answer(JsonNode request) {
        requests.answer(request, letGo -> onLeaving = letGo).thenAccept(replies::add);
    }

    /** A page that does not read its answers is not listened to. */
    @Override
    public void channelWritabilityChanged(ChannelHandlerContext context) {
        context.channel().config().setAutoRead(context.channel().isWritable());
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
        if (polling != null) polling.cancel(false);
        if (mailbox != null) capture.drop(mailbox);
        onLeaving.run();
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        hangUp(context);
    }

    private void poll(ChannelHandlerContext context) {
        if (mailbox == null || !context.channel().isWritable()) return;
        // The state is read after the replies were made, so that a page never hears a reply before its effect.
        int ready = replies.size();
        TimeControl.State present = requests.time.state();
        if (!present.equals(shown)) send(context, Json.object("time", present.asJson()));
        shown = present;
        for (int i = 0; i < ready; i++) send(context, replies.remove());
        mailbox.take().ifPresent(frame -> {
            List<Object> entries = capture.interned.from(internedSent);
            internedSent += entries.size();
            if (!entries.isEmpty()) send(context, Json.object("interned", entries));
            write(context, new BinaryWebSocketFrame(Unpooled.wrappedBuffer(frame)));
        });
    }

    private static void send(ChannelHandlerContext context, Object message) {
        write(context, new TextWebSocketFrame(Json.line(message)));
    }

    private static void write(ChannelHandlerContext context, WebSocketFrame frame) {
        context.writeAndFlush(frame).addListener(ChannelFutureListener.CLOSE_ON_FAILURE);
    }

    private static void hangUp(ChannelHandlerContext context) {
        context.close().addListener(ChannelFutureListener.CLOSE_ON_FAILURE);
    }
}
