package dev.holdfast.cli.serve;

import io.quarkus.vertx.http.HttpServerOptionsCustomizer;
import io.vertx.core.http.HttpServerOptions;
import io.vertx.core.net.JdkSSLEngineOptions;
import jakarta.inject.Singleton;
import java.util.concurrent.TimeUnit;

/** The settings of the HTTPS port for which Quarkus has no property. */
@Singleton
final class TlsTuning implements HttpServerOptionsCustomizer {
    /** The longest that an API server waits. A cold process on a busy node can need more than the default 10. */
    private static final int HANDSHAKE_SECONDS = 30;

    @Override
    public void customizeHttpsServer(HttpServerOptions options) {
        options.setSslHandshakeTimeout(HANDSHAKE_SECONDS).setSslHandshakeTimeoutUnit(TimeUnit.SECONDS);
        // On the event loop, a handshake's arithmetic would hold up the reviews of open connections.
        options.setSslEngineOptions(
                new JdkSSLEngineOptions().setPooledHeapBuffers(true).setUseWorkerThread(true));
    }
}
