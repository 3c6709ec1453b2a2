package dev.tactus.scenarios.viewer.console;

import dev.tactus.scenarios.formats.text.Addresses;
import dev.tactus.scenarios.viewer.capture.LiveCapture;
import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.group.ChannelGroup;
import io.netty.channel.group.DefaultChannelGroup;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.HttpServerCodec;
import io.netty.handler.codec.http.websocketx.WebSocketFrameAggregator;
import io.netty.handler.codec.http.websocketx.WebSocketServerProtocolConfig;
import io.netty.handler.codec.http.websocketx.WebSocketServerProtocolHandler;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Objects;
import java.util.concurrent.TimeUnit;

/** The console's listening socket, and its one thread. */
public final class WebServer {
    private static final int MOST_CONNECTIONS = 128;

    /** Room for an imported file, which the page limits to half of this. */
    private static final int MOST_MESSAGE_BYTES = 8 << 20;

    private final EventLoopGroup thread = new MultiThreadIoEventLoopGroup(
            1, new DefaultThreadFactory("tactus-console", true), NioIoHandler.newFactory());
    private final ChannelGroup connections = new DefaultChannelGroup(thread.next());
    public final String token;
    private final InetSocketAddress bound;

    public WebServer(LiveCapture capture, RequestHandler requests, InetSocketAddress address, String token)
            throws IOException {
        this.token = token;
        ChannelFuture binding = new ServerBootstrap()
                .group(thread)
                .channel(NioServerSocketChannel.class)
                .childHandler(new ChannelInitializer<Channel>() {
                    @Override
                    protected void initChannel(Channel channel) {
                        accept(channel, address.getHostString(), new TabSession(capture, requests));
                    }
                })
                .bind(address)
                .awaitUninterruptibly();
        if (!binding.isSuccess()) {
            stop();
            throw new IOException(
                    Objects.requireNonNullElse(binding.cause().getMessage(), "there is no such host"), binding.cause());
        }
        bound = (InetSocketAddress) binding.channel().localAddress();
    }

    public URI address() {
        return URI.create("http://" + Addresses.reachable(bound) + "/?token=" + token);
    }

    /** Returns false if it had stopped already. */
    public boolean stop() {
        if (thread.isShuttingDown()) return false;
        thread.shutdownGracefully(0, 2, TimeUnit.SECONDS).awaitUninterruptibly();
        return true;
    }

    private void accept(Channel channel, String ownName, TabSession tab) {
        if (connections.size() >= MOST_CONNECTIONS) {
            channel.close().addListener(ChannelFutureListener.CLOSE_ON_FAILURE);
            return;
        }
        connections.add(channel);
        WebSocketServerProtocolConfig socket = WebSocketServerProtocolConfig.newBuilder()
                .websocketPath(RequestFilter.SOCKET)
                .checkStartsWith(true)
                .maxFramePayloadLength(MOST_MESSAGE_BYTES)
                .build();
        channel.pipeline()
                .addLast(
                        new HttpServerCodec(),
                        new HttpObjectAggregator(1024),
                        new RequestFilter(token, ownName),
                        new WebSocketServerProtocolHandler(socket),
                        new WebSocketFrameAggregator(MOST_MESSAGE_BYTES),
                        tab);
    }

    public static String newToken() {
        byte[] bytes = new byte[16];
        new SecureRandom().nextBytes(bytes);
        return HexFormat.of().formatHex(bytes);
    }
}
