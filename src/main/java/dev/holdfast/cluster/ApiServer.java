package dev.holdfast.cluster;

import static java.net.HttpURLConnection.HTTP_FORBIDDEN;
import static java.net.HttpURLConnection.HTTP_UNAUTHORIZED;
import static java.util.concurrent.TimeUnit.MINUTES;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.holdfast.manifest.Text;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientBuilder;
import io.fabric8.kubernetes.client.KubernetesClientException;
import io.fabric8.kubernetes.client.utils.KubernetesSerialization;
import io.fabric8.kubernetes.client.utils.Utils;
import io.fabric8.kubernetes.client.vertx.VertxHttpClientFactory;
import io.vertx.core.Vertx;
import io.vertx.core.VertxOptions;
import io.vertx.core.file.FileSystemOptions;
import io.vertx.core.http.HttpClosedException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A Kubernetes client whose calls have a time limit, and fail with an {@link ApiServerException}. */
public final class ApiServer implements AutoCloseable {
    /** For a call of a command, which may have to wait its turn at a busy server. */
    static final Duration PATIENCE = Duration.ofMinutes(5);

    private static final Duration UPKEEP = Duration.ofSeconds(5);
    private static final Duration SUSPICIOUS_SILENCE = Duration.ofMillis(400);
    private static final int RETRIES = 10;

    private final Connection connection;
    private final KubernetesSerialization serialization = new KubernetesSerialization(new ObjectMapper(), false);
    private final ExecutorService threads = Executors.newCachedThreadPool(Utils.daemonThreadFactory(this));
    // An event loop of its own keeps the decryption of a long list away from the one that serves reviews.
    private final Vertx vertx = Vertx.vertx(new VertxOptions()
            .setEventLoopPoolSize(1)
            .setUseDaemonThread(true)
            .setFileSystemOptions(
                    new FileSystemOptions().setFileCachingEnabled(false).setClassPathResolvingEnabled(false)));
    private volatile KubernetesClient client;

    /** It must be safe to repeat, and end when its thread is interrupted. */
    interface Call<T extends @Nullable Object> {
        T on(KubernetesClient client) throws Exception;
    }

    private ApiServer(Connection connection) {
        this.connection = connection;
        connection.config().setUserAgent("holdfast");
        connection.config().setRequestRetryBackoffLimit(2);
        connection.config().setRequestTimeout(30_000);
        try {
            client = newClient();
        } catch (RuntimeException unusable) {
            vertx.close();
            throw new ApiServerException("cannot use the cluster's certificates, credentials or proxy: "
                    + ApiServerException.describe(unusable));
        }
    }

    public static boolean isInPod() {
        return Connection.isInPod();
    }

    public static ApiServer inPod() {
        return new ApiServer(Connection.ofPod());
    }

    public static ApiServer fromKubeconfig(Path file) {
        return connect(Optional.of(file), Optional.empty());
    }

    /** What kubectl would use with these two flags. */
    public static ApiServer connect(Optional<Path> kubeconfig, Optional<String> context) {
        return new ApiServer(Connection.of(kubeconfig, context, System.getenv()));
    }

    /** The pod's namespace, or the context's. */
    public String namespace() {
        return Utils.isNullOrEmpty(client.getNamespace()) ? "default" : client.getNamespace();
    }

    /** Starts a call, whose result the supplier waits for. The purpose completes "cannot ...". */
    <T> Supplier<T> start(String purpose, Duration time, Call<T> call) {
        long deadline = System.nanoTime() + time.toNanos();
        KubernetesClient used = client;
        Future<T> result = threads.submit(() -> withRetries(() -> call.on(used), deadline));
        return () -> {
            Throwable failure;
            try {
                return result.get(deadline - System.nanoTime(), NANOSECONDS);
            } catch (ExecutionException | TimeoutException failed) {
                failure = failed;
            } catch (InterruptedException stopped) {
                Thread.currentThread().interrupt();
                failure = new ApiServerException("stopped while waiting for the API server");
            }
            result.cancel(true);
            if (ApiServerException.rootOf(failure) instanceof TimeoutException
                    && time.compareTo(SUSPICIOUS_SILENCE) > 0) {
                replace(used);
            }
            throw explain(purpose, failure);
        };
    }

    /** A short call on one of Holdfast's own objects. */
    <T> T upkeep(String purpose, Call<T> call) {
        try {
            return start(purpose, UPKEEP, call).get();
        } catch (ApiServerException failure) {
            String message = String.valueOf(failure.getMessage());
            // A quota or an admission policy answers 403 too, but only the authorizer names the user in this way.
            throw failure.code() == HTTP_FORBIDDEN && message.contains("is forbidden: User ")
                    ? new ApiServerException(message.replaceFirst("cannot", "missing permission to"))
                    : failure;
        }
    }

    @Override
    public void close() {
        threads.shutdownNow();
        client.close();
        vertx.close();
    }

    private KubernetesClient newClient() {
        return new KubernetesClientBuilder()
                .withConfig(connection.config())
                .withKubernetesSerialization(serialization)
                .withHttpClientFactory(new VertxHttpClientFactory(vertx))
                .withHttpClientBuilderConsumer(http -> http.addOrReplaceInterceptor("failed", new FailedResponses()))
                .build();
    }

    /**
     * After a failover that closed no connection, each in the pool would swallow one more call. A new client has a new
     * pool; the old one stays open for the calls that are under way.
     */
    private synchronized void replace(KubernetesClient silent) {
        if (client.equals(silent)) {
            client = newClient();
            CompletableFuture.delayedExecutor(1, MINUTES, Runnable::run).execute(silent::close);
        }
    }

    private static <T> T withRetries(Callable<T> call, long deadline) throws Exception {
        for (int retry = 0; System.nanoTime() - deadline < 0; retry++) {
            try {
                return call.call();
            } catch (KubernetesClientException | ExecutionException failure) {
                Throwable root = ApiServerException.rootOf(failure);
                long pause = root instanceof FailedResponses.RetryLater later ? later.pause.toNanos() : 0;
                // A pooled connection may close just as it is taken.
                boolean mayPass = root instanceof FailedResponses.RetryLater || root instanceof HttpClosedException;
                if (!mayPass || retry == RETRIES || pause > deadline - System.nanoTime()) {
                    throw failure;
                }
                NANOSECONDS.sleep(pause);
            }
        }
        throw new TimeoutException();
    }

    private ApiServerException explain(String purpose, Throwable failure) {
        Throwable root = ApiServerException.rootOf(failure);
        String cause = ApiServerException.describe(root);
        int code = 0;
        if (root instanceof KubernetesClientException refused && refused.getStatus() != null) {
            code = refused.getCode();
            cause = "the API server answered HTTP " + code + ": "
                    + Text.escape(
                            Text.shorten(String.valueOf(refused.getStatus().getMessage()), 500))
                    + (code == HTTP_UNAUTHORIZED ? connection.ifUnauthorized() : "");
        } else if (root instanceof TimeoutException) {
            cause = "the API server did not answer in time";
        } else if (!(root instanceof ApiServerException || root instanceof FailedResponses.RetryLater)) {
            cause = "cannot reach the API server at " + client.getMasterUrl() + ": " + cause
                    + (root instanceof GeneralSecurityException ? connection.ifUntrusted() : "");
        }
        return new ApiServerException("cannot " + purpose + ": " + cause, code);
    }
}
