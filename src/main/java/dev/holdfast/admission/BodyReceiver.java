package dev.holdfast.admission;

import io.vertx.core.Context;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerRequest;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.function.Function;

/**
 * Receives bodies within the limits on size, memory and time. Vert.x's BodyHandler cannot stop partway: it would have to
 * reserve the most heap for every body of unknown length, and one slow sender would keep the small ones waiting.
 */
final class BodyReceiver {
    private static final int CHECK_MILLIS = 50;
    private static final byte[] NOTHING = {};

    private final Semaphore heap = new Semaphore(Limits.LARGE_REVIEW_HEAP);
    private final Semaphore waitingRoom = new Semaphore(Limits.WAITING_LARGE_REVIEWS);
    private final Map<Upload, Integer> unfinished = new LinkedHashMap<>();
    private int unfinishedBytes;

    /** Fails with a {@link Rejection}. A large body keeps its share of the heap until the reviewer is done. */
    <T> Future<T> receive(HttpServerRequest request, Timeout timeout, Function<byte[], Future<T>> reviewer) {
        Upload upload = new Upload(request, timeout);
        return upload.start().compose(reviewer).andThen(done -> heap.release(upload.heapHeld));
    }

    /** Past the bound the oldest are given up, not the newest, so that senders which stall keep nobody out. */
    private synchronized void noteUnfinished(Upload upload, int bytes) {
        Integer before = bytes == 0 ? unfinished.remove(upload) : unfinished.put(upload, bytes);
        unfinishedBytes += bytes - (before == null ? 0 : before);
        while (unfinishedBytes > Limits.UNFINISHED_SMALL_BYTES) {
            Upload oldest = unfinished.keySet().iterator().next();
            noteUnfinished(oldest, 0);
            oldest.context.runOnContext(
                    now -> oldest.fail(Rejection.overloaded("too many bodies have only partly arrived")));
        }
    }

    /** Runs on its request's event loop. */
    private final class Upload {
        private final Context context = Vertx.currentContext();
        private final HttpServerRequest request;
        private final Timeout timeout;
        private final Promise<byte[]> result = Promise.promise();
        private byte[] body = NOTHING;
        private int length;
        private long declared;
        private long lastProgress = System.nanoTime();
        private long watchdog;
        private int heapWanted;
        private int heapHeld;

        Upload(HttpServerRequest request, Timeout timeout) {
            this.request = request;
            this.timeout = timeout;
        }

        Future<byte[]> start() {
            watchdog = context.owner().setPeriodic(CHECK_MILLIS, timer -> check());
            request.handler(this::append)
                    .endHandler(end -> complete())
                    .exceptionHandler(
                            broken -> fail(Rejection.badRequest("The connection broke before the body was complete.")))
                    .resume();
            // Netty has already refused a length that is not a number.
            String header = request.getHeader(HttpHeaders.CONTENT_LENGTH);
            declared = header == null ? 0 : Long.parseLong(header.strip());
            makeRoom(declared);
            if (!result.future().failed() && "100-continue".equalsIgnoreCase(request.getHeader(HttpHeaders.EXPECT))) {
                request.response().writeContinue();
            }
            return result.future();
        }

        private void append(Buffer chunk) {
            if (result.future().isComplete()) {
                return;
            }
            lastProgress = System.nanoTime();
            int start = length;
            length += chunk.length();
            if (length > body.length) {
                body = Arrays.copyOf(body, capacity());
            }
            chunk.getBytes(body, start);
            if (heapHeld == 0 && length != declared) {
                noteUnfinished(this, length > Limits.SMALL_BODY_BYTES ? 0 : body.length);
            }
            if (length > (heapHeld == 0 ? Limits.SMALL_BODY_BYTES : Limits.BODY_BYTES)) {
                makeRoom(Math.max(length, Limits.BODY_BYTES));
            }
        }

        /** A body whose heap is reserved gets its array at once. Any other must send about half of what it is given. */
        private int capacity() {
            int doubled = Math.max(length, 2 * body.length);
            if (declared == 0) {
                return Math.max(length, Math.min(doubled, Limits.BODY_BYTES));
            }
            return (int) (heapHeld > 0 ? declared : Math.min(declared, doubled));
        }

        private void complete() {
            byte[] arrived = body;
            stop();
            if (!result.future().isComplete()) {
                result.complete(arrived.length == length ? arrived : Arrays.copyOf(arrived, length));
            }
        }

        /** A large body is not read on until there is heap for it and for its tree. */
        private void makeRoom(long bytes) {
            if (bytes > Limits.BODY_BYTES) {
                fail(new Rejection(413, "The body is larger than the limit of " + (Limits.BODY_BYTES >> 20) + " MiB."));
            } else if (bytes > Limits.SMALL_BODY_BYTES) {
                int needed = Limits.heapNeededFor((int) bytes);
                if (heap.tryAcquire(needed)) {
                    heapHeld = needed;
                } else if (waitingRoom.tryAcquire()) {
                    heapWanted = needed;
                    request.pause();
                } else {
                    fail(Rejection.overloaded("too many reviews are waiting for memory"));
                }
            }
        }

        private void check() {
            if (heapWanted == 0) {
                if (timeout.isOver() || System.nanoTime() - lastProgress > Limits.STALL.toNanos()) {
                    fail(new Rejection(408, "The body did not arrive in time."));
                }
            } else if (timeout.isOver()) {
                fail(Rejection.overloaded("no memory came free for this large review in time"));
            } else if (heap.tryAcquire(heapWanted)) {
                heapHeld = heapWanted;
                stopWaiting();
                lastProgress = System.nanoTime();
                request.resume();
            }
        }

        private void stopWaiting() {
            waitingRoom.release(heapWanted == 0 ? 0 : 1);
            heapWanted = 0;
        }

        private void fail(Rejection rejection) {
            stop();
            result.tryFail(rejection);
        }

        /** Lets go of all but the share of the heap. */
        private void stop() {
            context.owner().cancelTimer(watchdog);
            noteUnfinished(this, 0);
            stopWaiting();
            body = NOTHING;
        }
    }
}
