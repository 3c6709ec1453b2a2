package dev.tactus.net.quic;

import dev.tactus.net.transport.Transport;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.LengthFieldBasedFrameDecoder;
import io.netty.handler.codec.LengthFieldPrepender;
import io.netty.handler.codec.quic.QuicChannel;
import io.netty.handler.codec.quic.QuicConnectionCloseEvent;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * One QUIC connection, on the network's thread: its datagrams, and one stream of messages that each have their length in front. While messages wait for the
 * transport's user, the stream is not read, so QUIC's flow control holds the sender back.
 */
@SuppressWarnings("FutureReturnValueIgnored") // A write or a close that fails ends the connection, which is told.
final class QuicConnection extends SimpleChannelInboundHandler<ByteBuf> {
    /** So that no one peer can fill the ring that all share. */
    private static final int MOST_MESSAGES_A_SECOND = 2000;

    private static final int STREAM_SECONDS = 10;

    /** How often an empty message goes out, so that the link outlasts a pause of either user. */
    private static final int KEEP_ALIVE_SECONDS = 2;

    /** How long a last message gets to arrive. */
    private static final int LINGER_SECONDS = 3;

    private final RingBufferTransport transport;
    private final boolean limited;
    private final int peer;
    private final Queue<byte[]> waiting = new ArrayDeque<>();
    private @Nullable QuicChannel channel;
    private @Nullable Channel stream;
    private @Nullable String cause;
    private boolean ended;
    private long second;
    private int messages;

    /** A server's connections are limited, and a client's is not. */
    QuicConnection(RingBufferTransport transport, boolean limited) {
        this.transport = transport;
        this.limited = limited;
        peer = transport.add(this);
    }

    @Override
    public void handlerAdded(ChannelHandlerContext context) {
        channel = (QuicChannel) context.channel();
        channel.closeFuture().addListener(closed -> end("the connection was closed"));
        context.executor()
                .schedule(
                        () -> {
                            if (stream == null) {
                                close("the other side did not answer");
                            }
                        },
                        STREAM_SECONDS,
                        TimeUnit.SECONDS);
    }

    void open(Channel opened) {
        if (stream != null) {
            close("a second stream was opened");
            return;
        }
        stream = opened;
        opened.pipeline()
                .addLast(
                        new LengthFieldBasedFrameDecoder(
                                Transport.MAX_BYTES + Short.BYTES, 0, Short.BYTES, 0, Short.BYTES),
                        new LengthFieldPrepender(Short.BYTES),
                        new Messages());
        keepAlive(opened);
        if (!transport.opened(peer)) {
            close("the server is too busy");
        }
    }

    /** Hands over as many of the waiting messages as there is room for. */
    void catchUp() {
        while (!waiting.isEmpty() && handOver(true, waiting.element())) {
            waiting.remove();
        }
        if (!waiting.isEmpty()) {
            transport.remind(this);
        }
        if (stream != null && !ended) {
            stream.config().setAutoRead(waiting.isEmpty());
        }
    }

    void send(boolean reliable, byte[] bytes) {
        Channel to = reliable ? stream : channel;
        if (to != null && cause == null) {
            to.writeAndFlush(to.alloc().directBuffer(bytes.length).writeBytes(bytes));
        }
    }

    void drop() {
        cause = "the connection was dropped";
        if (channel != null) {
            channel.eventLoop()
                    .schedule(
                            () -> close("the connection was dropped"), limited ? LINGER_SECONDS : 0, TimeUnit.SECONDS);
        }
    }

    void close(String why) {
        if (cause == null) {
            cause = why;
        }
        if (channel != null) {
            channel.close(true, 0, Unpooled.copiedBuffer(why, StandardCharsets.UTF_8));
        }
        end(why);
    }

    @Override
    public void userEventTriggered(ChannelHandlerContext context, Object event) {
        if (event instanceof QuicConnectionCloseEvent closing && closing.isApplicationClose() && cause == null) {
            cause = "the other side closed the connection";
        }
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable failure) {
        close(NetworkThread.explain(failure));
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, ByteBuf datagram) {
        take(false, datagram);
    }

    private void end(String why) {
        if (!ended) {
            transport.closed(
                    peer,
                    waiting,
                    cause != null
                            ? cause
                            : channel != null && channel.isTimedOut() ? "nothing came for too long" : why);
        }
        ended = true;
        waiting.clear();
    }

    private void keepAlive(Channel opened) {
        Runnable ping = () -> {
            if (opened.isWritable()) {
                send(true, new byte[0]);
            }
        };
        Future<?> pings = opened.eventLoop()
                .scheduleWithFixedDelay(ping, KEEP_ALIVE_SECONDS, KEEP_ALIVE_SECONDS, TimeUnit.SECONDS);
        opened.closeFuture().addListener(closed -> pings.cancel(false));
    }

    private void take(boolean reliable, ByteBuf message) {
        if (cause != null || ended || stream == null || !message.isReadable()) {
            return;
        }
        if (message.readableBytes() > Transport.MAX_BYTES) {
            close("a message is too large");
        } else if (reliable) {
            waiting.add(ByteBufUtil.getBytes(message));
            if (waiting.size() == 1) {
                catchUp();
            }
        } else {
            handOver(false, ByteBufUtil.getBytes(message));
        }
    }

    private boolean handOver(boolean reliable, byte[] bytes) {
        long now = TimeUnit.NANOSECONDS.toSeconds(System.nanoTime());
        messages = now == second ? messages : 0;
        second = now;
        if ((limited && messages >= MOST_MESSAGES_A_SECOND) || !transport.received(peer, reliable, bytes)) {
            return false;
        }
        messages++;
        return true;
    }

    private final class Messages extends SimpleChannelInboundHandler<ByteBuf> {
        @Override
        protected void channelRead0(ChannelHandlerContext context, ByteBuf message) {
            take(true, message);
        }

        @Override
        public void exceptionCaught(ChannelHandlerContext context, Throwable failure) {
            close(NetworkThread.explain(failure));
        }
    }
}
