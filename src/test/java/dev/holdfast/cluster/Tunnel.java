package dev.holdfast.cluster;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** An HTTP proxy that answers every CONNECT with a connection to one loopback port. */
final class Tunnel implements AutoCloseable {
    private final ServerSocket listener = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final List<Socket> clients = new CopyOnWriteArrayList<>();
    private volatile List<Socket> silenced = List.of();

    Tunnel(int port) throws IOException {
        threads.execute(() -> {
            try {
                while (true) {
                    Socket client = listener.accept();
                    clients.add(client);
                    threads.execute(() -> connect(client, port));
                }
            } catch (IOException closed) {
                threads.shutdown();
            }
        });
    }

    String url() {
        return "http://127.0.0.1:" + listener.getLocalPort();
    }

    int connections() {
        return clients.size();
    }

    /** As a failover that closes nothing: the open connections swallow what is sent, and new ones work. */
    void silenceOpenConnections() {
        silenced = List.copyOf(clients);
    }

    private void connect(Socket client, int port) {
        try (Socket server = new Socket(InetAddress.getLoopbackAddress(), port)) {
            new BufferedReader(new InputStreamReader(client.getInputStream(), US_ASCII))
                    .lines()
                    .takeWhile(line -> !line.isEmpty())
                    .forEach(line -> {});
            client.getOutputStream().write("HTTP/1.1 200 OK\r\n\r\n".getBytes(US_ASCII));
            threads.execute(() -> copy(server, client));
            copy(client, server);
        } catch (IOException ended) {
            // The client reports it.
        }
    }

    private void copy(Socket from, Socket to) {
        byte[] buffer = new byte[8192];
        try (to) {
            for (int count; (count = from.getInputStream().read(buffer)) > 0; ) {
                to.getOutputStream().write(buffer, 0, silenced.contains(from) ? 0 : count);
            }
        } catch (IOException ended) {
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
