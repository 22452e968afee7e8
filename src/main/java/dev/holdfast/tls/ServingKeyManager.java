package dev.holdfast.tls;

import java.net.Socket;
import java.security.Principal;
import java.security.PrivateKey;
import java.security.cert.X509Certificate;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.X509ExtendedKeyManager;
import org.jspecify.annotations.Nullable;

/**
 * Changes a server's certificate between one handshake and the next. Vert.x can reload its TLS options instead, but
 * version 4.5 drops the connections that arrive while it does so.
 */
public final class ServingKeyManager extends X509ExtendedKeyManager {
    /** A handshake asks for an alias, then its key, then its chain: so the last pair is kept beside the current one. */
    private final Map<String, Credential> byAlias = new ConcurrentHashMap<>();

    private volatile long generation;

    public ServingKeyManager(ServingCertificate first) {
        use(first);
    }

    public synchronized void use(ServingCertificate certificate) {
        long next = generation + 1;
        byAlias.put(Long.toString(next), certificate.credential());
        generation = next;
        byAlias.remove(Long.toString(next - 2));
    }

    @Override
    public @Nullable String chooseEngineServerAlias(
            String keyType, Principal @Nullable [] issuers, @Nullable SSLEngine engine) {
        return currentAlias(keyType).orElse(null);
    }

    @Override
    public @Nullable String chooseServerAlias(String keyType, Principal @Nullable [] issuers, @Nullable Socket socket) {
        return currentAlias(keyType).orElse(null);
    }

    @Override
    public String @Nullable [] getServerAliases(String keyType, Principal @Nullable [] issuers) {
        return currentAlias(keyType).map(alias -> new String[] {alias}).orElse(null);
    }

    @Override
    public X509Certificate @Nullable [] getCertificateChain(String alias) {
        return find(alias)
                .map(pair -> pair.chain().toArray(X509Certificate[]::new))
                .orElse(null);
    }

    @Override
    public @Nullable PrivateKey getPrivateKey(String alias) {
        return find(alias).map(Credential::key).orElse(null);
    }

    @Override
    public String @Nullable [] getClientAliases(String keyType, Principal @Nullable [] issuers) {
        return null;
    }

    @Override
    public @Nullable String chooseClientAlias(
            String[] keyTypes, Principal @Nullable [] issuers, @Nullable Socket socket) {
        return null;
    }

    private Optional<String> currentAlias(String keyType) {
        String alias = Long.toString(generation);
        return find(alias)
                .filter(pair -> pair.key().getAlgorithm().equals(keyType))
                .map(pair -> alias);
    }

    private Optional<Credential> find(String alias) {
        return Optional.ofNullable(byAlias.get(alias));
    }
}
