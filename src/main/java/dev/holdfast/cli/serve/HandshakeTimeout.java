package dev.holdfast.cli.serve;

import io.quarkus.vertx.http.HttpServerOptionsCustomizer;
import io.vertx.core.http.HttpServerOptions;
import jakarta.inject.Singleton;
import java.util.concurrent.TimeUnit;

/** A cold process on a busy node can need more than the default 10 s to get through a burst of TLS handshakes. */
@Singleton
final class HandshakeTimeout implements HttpServerOptionsCustomizer {
    /** The longest that an API server waits for a webhook. */
    private static final int SECONDS = 30;

    @Override
    public void customizeHttpsServer(HttpServerOptions options) {
        options.setSslHandshakeTimeout(SECONDS).setSslHandshakeTimeoutUnit(TimeUnit.SECONDS);
    }
}
