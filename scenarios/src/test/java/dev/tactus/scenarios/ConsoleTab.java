package dev.tactus.scenarios;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.tactus.scenarios.formats.text.Json;
import io.netty.bootstrap.Bootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioSocketChannel;
import io.netty.handler.codec.http.DefaultHttpHeaders;
import io.netty.handler.codec.http.HttpClientCodec;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.websocketx.TextWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketClientProtocolConfig;
import io.netty.handler.codec.http.websocketx.WebSocketClientProtocolHandler;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.io.IOException;
import java.net.URI;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/**
 * What a page of the console sends and hears, without a browser. It is built on Netty, since the WebSocket client of
 * JDK 17 can lose a part of a long message that comes together with the handshake's answer.
 */
final class ConsoleTab extends SimpleChannelInboundHandler<TextWebSocketFrame> {
    private static final int MOST_MESSAGE_BYTES = 8 << 20;
    private static final EventLoopGroup THREAD =
            new MultiThreadIoEventLoopGroup(1, new DefaultThreadFactory("tabs", true), NioIoHandler.newFactory());

    private final BlockingQueue<String> texts = new LinkedBlockingQueue<>();
    private Channel channel;

    /** The console speaks first, so call {@link #next} before anything is sent. */
    static ConsoleTab open(URI console) {
        ConsoleTab tab = new ConsoleTab();
        WebSocketClientProtocolConfig socket = WebSocketClientProtocolConfig.newBuilder()
                .webSocketUri("ws://" + console.getAuthority() + "/socket?" + console.getQuery())
                .customHeaders(new DefaultHttpHeaders().add("Origin", "http://" + console.getAuthority()))
                .maxFramePayloadLength(MOST_MESSAGE_BYTES)
                .build();
        tab.channel = new Bootstrap()
                .group(THREAD)
                .channel(NioSocketChannel.class)
                .handler(new ChannelInitializer<Channel>() {
                    @Override
                    protected void initChannel(Channel opened) {
                        opened.pipeline()
                                .addLast(
                                        new HttpClientCodec(),
                                        new HttpObjectAggregator(1024),
                                        new WebSocketClientProtocolHandler(socket),
                                        tab);
                    }
                })
                .connect(console.getHost(), console.getPort())
                .syncUninterruptibly()
                .channel();
        return tab;
    }

    JsonNode next() throws IOException, InterruptedException {
        return new ObjectMapper().readTree(texts.take());
    }

    void send(Object... request) {
        channel.writeAndFlush(new TextWebSocketFrame(Json.line(Json.object(request))))
                .syncUninterruptibly();
    }

    JsonNode ask(Object... request) throws IOException, InterruptedException {
        send(request);
        return next();
    }

    /** Ends the connection without a closing handshake, as a browser that crashes does. */
    void abort() {
        channel.pipeline().firstContext().close().syncUninterruptibly();
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, TextWebSocketFrame frame) {
        texts.add(frame.text());
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        texts.add(Json.line(Json.object("failure", cause.toString())));
    }
}
