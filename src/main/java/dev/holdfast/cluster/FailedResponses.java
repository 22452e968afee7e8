package dev.holdfast.cluster;

import static java.net.HttpURLConnection.HTTP_NOT_FOUND;

import io.fabric8.kubernetes.client.http.AsyncBody;
import io.fabric8.kubernetes.client.http.BasicBuilder;
import io.fabric8.kubernetes.client.http.HttpResponse;
import io.fabric8.kubernetes.client.http.Interceptor;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;

/** Takes two responses away from the client, which would read any 404 as "none", and wait past any deadline. */
final class FailedResponses implements Interceptor {
    /** The server has said when to ask again. */
    static final class RetryLater extends RuntimeException {
        private static final long serialVersionUID = 1L;

        final Duration pause;

        private RetryLater(int code, Duration pause) {
            super("the API server answered HTTP " + code + ", with Retry-After: " + pause.toSeconds());
            this.pause = pause;
        }
    }

    @Override
    public CompletableFuture<Boolean> afterFailure(BasicBuilder request, HttpResponse<?> response, RequestTags tags) {
        int code = response.code();
        String retryAfter = response.header("Retry-After");
        RuntimeException failure;
        // For an unknown group kube-apiserver sends no Status, but Go's plain "404 page not found", as many a proxy
        // does. Only this header, which is on all its answers whether it audits or not, tells the two apart.
        if (code == HTTP_NOT_FOUND && response.header("Audit-Id") == null) {
            failure = new ApiServerException("HTTP 404 came from something that is not a Kubernetes API server");
        } else if ((code == 429 || code >= 500) && retryAfter != null && retryAfter.matches("\\d{1,9}")) {
            failure = new RetryLater(code, Duration.ofSeconds(Long.parseLong(retryAfter)));
        } else {
            return CompletableFuture.completedFuture(false);
        }
        ((AsyncBody) response.body()).cancel();
        return CompletableFuture.failedFuture(failure);
    }
}
