package dev.tactus.net.quic;

import dev.tactus.net.transport.Transport;
import io.netty.bootstrap.Bootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioDatagramChannel;
import io.netty.handler.codec.quic.QuicChannel;
import io.netty.handler.codec.quic.QuicClientCodecBuilder;
import io.netty.handler.codec.quic.QuicCodecBuilder;
import io.netty.handler.codec.quic.QuicCongestionControlAlgorithm;
import io.netty.handler.codec.quic.QuicServerCodecBuilder;
import io.netty.handler.codec.quic.QuicStreamType;
import io.netty.util.AttributeKey;
import io.netty.util.concurrent.DefaultThreadFactory;
import io.netty.util.concurrent.Future;
import java.io.IOException;
import java.net.ConnectException;
import java.net.InetSocketAddress;
import java.nio.channels.ClosedChannelException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import javax.net.ssl.SSLException;

/** The Netty side of {@link Quic}: its event loop, and the sockets on that. */
@SuppressWarnings("FutureReturnValueIgnored") // A failure reaches the transport's user as a closed connection.
final class NetworkThread {
    /** Long enough to outlast a process that stands still, whose network thread cannot keep the link alive. */
    private static final int IDLE_SECONDS = 30;

    private static final int WINDOW_BYTES = 1 << 18;
    private static final int SERVER_RING_BYTES = 1 << 23;
    private static final int CLIENT_RING_BYTES = 1 << 20;
    private static final int SOCKET_BYTES = 1 << 22;

    /** What ends a connection's handshake. */
    private static final AttributeKey<Runnable> HANDSHAKE = AttributeKey.valueOf(NetworkThread.class, "handshake");

    private final EventLoopGroup thread = new MultiThreadIoEventLoopGroup(
            1, new DefaultThreadFactory("tactus-quic", true), NioIoHandler.newFactory());
    private final List<RingBufferTransport> transports = new ArrayList<>();

    /** It looks for messages to send every millisecond, since waking it would cost a tick a lock. */
    NetworkThread() {
        thread.scheduleWithFixedDelay(this::pump, 1, 1, TimeUnit.MILLISECONDS);
    }

    Quic.Listening listen(InetSocketAddress address, Identity identity, int maxConnections) throws IOException {
        RingBufferTransport transport = new RingBufferTransport(SERVER_RING_BYTES, SERVER_RING_BYTES);
        Handshakes handshakes = new Handshakes();
        ChannelHandler codec = tuned(new QuicServerCodecBuilder())
                .sslContext(Tls.forServer(identity))
                .tokenHandler(new RetryTokens(() -> TimeUnit.NANOSECONDS.toSeconds(System.nanoTime()), handshakes))
                .initialMaxStreamsBidirectional(1)
                .handler(initializer(channel -> accept((QuicChannel) channel, transport, handshakes)))
                .streamHandler(initializer(stream -> {
                    QuicConnection connection = stream.parent().pipeline().get(QuicConnection.class);
                    if (connection == null) return;
                    if (transport.connectionCount() - handshakes.count() >= maxConnections) {
                        connection.close("the server is full");
                    } else connection.open(stream);
                    stream.parent().attr(HANDSHAKE).get().run();
                }))
                .build();
        ChannelFuture bound = socket(codec)
                .option(ChannelOption.SO_RCVBUF, SOCKET_BYTES)
                .option(ChannelOption.SO_SNDBUF, SOCKET_BYTES)
                .bind(address)
                .awaitUninterruptibly();
        if (!bound.isSuccess()) {
            throw new IOException(bound.cause().getMessage(), bound.cause());
        }
        thread.execute(() -> {
            transport.own(bound.channel());
            transports.add(transport);
        });
        return new Quic.Listening(transport, (InetSocketAddress) bound.channel().localAddress());
    }

    Transport connect(InetSocketAddress server, String pin) {
        RingBufferTransport transport = new RingBufferTransport(CLIENT_RING_BYTES, CLIENT_RING_BYTES / 4);
        InetSocketAddress own = server.getAddress().isLoopbackAddress()
                ? new InetSocketAddress(server.getAddress(), 0)
                : new InetSocketAddress(0);
        ChannelFuture bound = socket(tuned(new QuicClientCodecBuilder())
                        .sslContext(Tls.forClient(pin))
                        .build())
                .bind(own);
        bound.addListener(done -> thread.execute(() -> dial(transport, bound, server)));
        return transport;
    }

    void close() {
        if (thread.isShuttingDown()) {
            return;
        }
        thread.submit(() -> {
                    transports.forEach(RingBufferTransport::close);
                    pump();
                })
                .awaitUninterruptibly();
        thread.shutdownGracefully(0, 1, TimeUnit.SECONDS).awaitUninterruptibly();
    }

    static String explain(Throwable failure) {
        String said = String.valueOf(failure.getMessage());
        if (failure instanceof SSLException) {
            return "the server's certificate is not the one that is pinned, or TLS failed (" + said + ")";
        }
        return failure instanceof ClosedChannelException || failure instanceof ConnectException
                ? "the other side did not answer"
                : said;
    }

    private static void accept(QuicChannel channel, RingBufferTransport transport, Handshakes handshakes) {
        Runnable done = handshakes.begin(
                ((InetSocketAddress) Objects.requireNonNull(channel.remoteSocketAddress())).getAddress());
        channel.attr(HANDSHAKE).set(done);
        channel.closeFuture().addListener(closed -> done.run());
        channel.pipeline().addLast(new QuicConnection(transport, true));
    }

    private void dial(RingBufferTransport transport, ChannelFuture bound, InetSocketAddress server) {
        QuicConnection connection = new QuicConnection(transport, false);
        transport.own(bound.channel());
        transports.add(transport);
        if (!bound.isSuccess()) {
            connection.close(explain(bound.cause()));
            return;
        }
        Future<QuicChannel> connected = QuicChannel.newBootstrap(bound.channel())
                .handler(connection)
                .remoteAddress(server)
                .connect();
        connected.addListener(done -> {
            if (done.isSuccess()) {
                connected.getNow().createStream(QuicStreamType.BIDIRECTIONAL, initializer(connection::open));
            } else {
                connection.close(explain(done.cause()));
            }
        });
    }

    private void pump() {
        transports.removeIf(transport -> !transport.pump());
    }

    private Bootstrap socket(ChannelHandler codec) {
        return new Bootstrap().group(thread).channel(NioDatagramChannel.class).handler(codec);
    }

    /** Under loss, CUBIC holds back half of the datagrams, and a long queue makes the rest stale. */
    private static <B extends QuicCodecBuilder<B>> B tuned(B builder) {
        return builder.congestionControlAlgorithm(QuicCongestionControlAlgorithm.BBR)
                .datagram(64, 2)
                .maxIdleTimeout(IDLE_SECONDS, TimeUnit.SECONDS)
                .initialMaxData(WINDOW_BYTES)
                .initialMaxStreamDataBidirectionalLocal(WINDOW_BYTES)
                .initialMaxStreamDataBidirectionalRemote(WINDOW_BYTES);
    }

    private static ChannelHandler initializer(Consumer<Channel> setUp) {
        return new ChannelInitializer<Channel>() {
            @Override
            protected void initChannel(Channel channel) {
                setUp.accept(channel);
            }
        };
    }
}
