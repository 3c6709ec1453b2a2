package dev.tactus.scenarios.viewer.console;

import dev.tactus.scenarios.viewer.capture.ViewerFiles;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaderValues;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.codec.http.QueryStringDecoder;
import io.netty.util.NetUtil;
import io.netty.util.concurrent.Future;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Serves the viewer's files, and lets through to the WebSocket only the console's own page with the token. */
final class RequestFilter extends SimpleChannelInboundHandler<FullHttpRequest> {
    static final String SOCKET = "/socket";
    private static final int PATIENCE_SECONDS = 10;
    private static final Pattern HOST = Pattern.compile("(\\[[0-9a-f:.]+]|[\\w.-]+)(:\\d{1,5})?");
    private static final Map<String, String> TYPES =
            Map.of("html", "text/html", "css", "text/css", "js", "text/javascript");

    private final String token;
    private final String ownName;
    private boolean admitted;
    private @Nullable Future<?> timeout;

    RequestFilter(String token, String ownName) {
        this.token = token;
        this.ownName = ownName;
    }

    /** A connection that asks for nothing must not keep its place. */
    @Override
    public void channelActive(ChannelHandlerContext context) {
        timeout = context.executor()
                .schedule(
                        () -> {
                            context.close().addListener(ChannelFutureListener.CLOSE_ON_FAILURE);
                        },
                        PATIENCE_SECONDS,
                        TimeUnit.SECONDS);
        context.fireChannelActive();
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, FullHttpRequest request) {
        String host = request.headers().get(HttpHeaderNames.HOST, "").toLowerCase(Locale.ROOT);
        QueryStringDecoder target = new QueryStringDecoder(request.uri());
        boolean guarded = target.rawPath().equals("/") || target.rawPath().equals(SOCKET);
        if (request.decoderResult().isFailure() || !request.method().equals(HttpMethod.GET)) {
            refuse(context, HttpResponseStatus.BAD_REQUEST, "The console answers only to GET.");
        } else if (!isOwn(host)) {
            refuse(
                    context,
                    HttpResponseStatus.FORBIDDEN,
                    "The console does not answer to this host name. Use the address that was printed.");
        } else if (guarded && !hasToken(target)) {
            refuse(
                    context,
                    HttpResponseStatus.FORBIDDEN,
                    "The token is missing or out of date. Open the address that was printed, with all of it.");
        } else if (target.rawPath().equals(SOCKET)) {
            admit(context, request, host);
        } else {
            serve(context, guarded ? "index.html" : target.rawPath().replaceFirst("^/", ""));
        }
    }

    /** Such as an address that is not encoded as it should be. */
    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        if (admitted) context.fireExceptionCaught(cause);
        else refuse(context, HttpResponseStatus.BAD_REQUEST, "The console cannot read this request.");
    }

    private void admit(ChannelHandlerContext context, FullHttpRequest request, String host) {
        // Behind a proxy that speaks TLS, the page's origin starts with https.
        String origin = request.headers().get(HttpHeaderNames.ORIGIN, "");
        admitted = origin.equalsIgnoreCase("http://" + host) || origin.equalsIgnoreCase("https://" + host);
        if (admitted && timeout != null) timeout.cancel(false);
        if (admitted) context.fireChannelRead(request.retain());
        else refuse(context, HttpResponseStatus.FORBIDDEN, "Only the console's own page may connect.");
    }

    /** Another site can point its own name at this machine, but cannot be served from a plain address. */
    private boolean isOwn(String host) {
        Matcher parts = HOST.matcher(host);
        if (!parts.matches()) return false;
        String name = parts.group(1);
        return name.equals("localhost")
                || name.equalsIgnoreCase(ownName)
                || NetUtil.isValidIpV4Address(name)
                || NetUtil.isValidIpV6Address(name);
    }

    private boolean hasToken(QueryStringDecoder target) {
        String given = target.parameters().getOrDefault("token", List.of("")).get(0);
        return MessageDigest.isEqual(token.getBytes(StandardCharsets.UTF_8), given.getBytes(StandardCharsets.UTF_8));
    }

    private static void serve(ChannelHandlerContext context, String name) {
        String type = TYPES.get(name.substring(name.lastIndexOf('.') + 1));
        Optional<byte[]> file = ViewerFiles.file(name);
        if (type != null && file.isPresent()) respond(context, HttpResponseStatus.OK, type, file.get());
        else refuse(context, HttpResponseStatus.NOT_FOUND, "There is no such file.");
    }

    private static void refuse(ChannelHandlerContext context, HttpResponseStatus status, String message) {
        respond(context, status, "text/plain", (message + "\n").getBytes(StandardCharsets.UTF_8));
    }

    private static void respond(ChannelHandlerContext context, HttpResponseStatus status, String type, byte[] body) {
        FullHttpResponse response =
                new DefaultFullHttpResponse(HttpVersion.HTTP_1_1, status, Unpooled.wrappedBuffer(body));
        response.headers()
                .set(HttpHeaderNames.CONTENT_TYPE, type + "; charset=utf-8")
                .set(HttpHeaderNames.CONTENT_LENGTH, body.length)
                .set(HttpHeaderNames.CONNECTION, HttpHeaderValues.CLOSE)
                .set(HttpHeaderNames.CACHE_CONTROL, HttpHeaderValues.NO_STORE)
                .set(
                        HttpHeaderNames.CONTENT_SECURITY_POLICY,
                        "default-src 'self'; img-src data:; base-uri 'none'; frame-ancestors 'none'")
                .set("referrer-policy", "no-referrer")
                .set("x-content-type-options", "nosniff");
        context.writeAndFlush(response).addListener(ChannelFutureListener.CLOSE);
    }
}
