package dev.holdfast.testing;

import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;

/** Does on loopback what kube-proxy does: gives each new connection to the next backend, and never tries another. */
public final class Forwarder implements AutoCloseable {
    private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();

    private final ServerSocket listener;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final Set<Socket> clients = ConcurrentHashMap.newKeySet();
    private final AtomicInteger accepted = new AtomicInteger();
    private volatile List<Integer> backends = List.of();

    public Forwarder() {
        try {
            listener = new ServerSocket(Commands.freePort(), 50, LOOPBACK);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        threads.execute(this::accept);
    }

    public int port() {
        return listener.getLocalPort();
    }

    public int connectionsAccepted() {
        return accepted.get();
    }

    /** Makes a Service an ExternalName for localhost, and gives a webhook configuration's entries this port. */
    public JsonNode inPlaceOfTheService(JsonNode manifest) {
        JsonNode copy = manifest.deepCopy();
        if (copy.path("kind").asText().equals("Service")) {
            ((ObjectNode) copy).putObject("spec").put("type", "ExternalName").put("externalName", "localhost");
        }
        for (JsonNode entry : copy.path("webhooks")) {
            ((ObjectNode) entry.at("/clientConfig/service")).put("port", port());
        }
        return copy;
    }

    /** Open connections stay where they are. With no port, new ones are closed at once. */
    public void routeTo(List<Integer> ports) {
        backends = List.copyOf(ports);
    }

    /** Ends the open connections, and waits until their clients have noticed, so that none is used once more. */
    public void hangUp() {
        List<Socket> open = List.copyOf(clients);
        open.forEach(Forwarder::endOutput);
        await("the clients to hang up")
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(5))
                .atMost(Duration.ofMinutes(1))
                .until(() -> open.stream().noneMatch(clients::contains));
    }

    private void accept() {
        try {
            while (true) {
                Socket client = listener.accept();
                clients.add(client);
                int turn = accepted.getAndIncrement();
                threads.execute(() -> forward(client, turn));
            }
        } catch (IOException closed) {
            threads.shutdown();
        }
    }

    private void forward(Socket client, int turn) {
        List<Integer> ports = backends;
        try (client) {
            if (!ports.isEmpty()) {
                try (Socket backend = new Socket(LOOPBACK, ports.get(turn % ports.size()))) {
                    threads.execute(() -> copy(backend, client));
                    copy(client, backend);
                }
            }
        } catch (IOException refused) {
            // The client sees its connection close, and that is the failure which a test looks for.
        } finally {
            clients.remove(client);
        }
    }

    private static void copy(Socket from, Socket to) {
        try {
            to.setTcpNoDelay(true);
            from.getInputStream().transferTo(to.getOutputStream());
        } catch (IOException reset) {
            // Passed on below, as the end of the stream.
        } finally {
            endOutput(to);
        }
    }

    private static void endOutput(Socket socket) {
        try {
            socket.shutdownOutput();
        } catch (IOException alreadyEnded) {
            // Either side may end first.
        }
    }

    @Override
    public void close() throws IOException {
        listener.close();
        for (Socket client : clients) {
            client.close();
        }
    }
}
