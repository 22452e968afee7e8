package dev.holdfast.cluster;

import static io.fabric8.kubernetes.client.utils.Utils.isNotNullOrEmpty;
import static io.fabric8.kubernetes.client.utils.Utils.isNullOrEmpty;

import dev.holdfast.manifest.Text;
import io.fabric8.kubernetes.api.model.AuthInfo;
import io.fabric8.kubernetes.api.model.Cluster;
import io.fabric8.kubernetes.api.model.NamedAuthInfo;
import io.fabric8.kubernetes.api.model.NamedCluster;
import io.fabric8.kubernetes.api.model.NamedContext;
import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.internal.CertUtils;
import io.fabric8.kubernetes.client.internal.KubeConfigUtils;
import io.fabric8.kubernetes.client.utils.Utils;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.jboss.logmanager.LogContext;

/**
 * The address and the credentials of an API server. The client library reads the kubeconfig. What it would pass over in
 * silence is set here, or refused by name.
 *
 * @param ifUntrusted ends the message if the server's certificate is refused
 * @param ifUnauthorized ends the message if the credentials are
 */
record Connection(Config config, String ifUntrusted, String ifUnauthorized) {
    private static final String WAY_ROUND = ". If kubectl can connect, run \"kubectl proxy\" and give Holdfast a"
            + " kubeconfig whose server is http://127.0.0.1:8001";
    // It would log what an exec plugin printed, token and all.
    private static final Logger LIBRARY_LOG = LogContext.getLogContext().getLogger(KubeConfigUtils.class.getName());

    static boolean isInPod() {
        String token = Utils.getSystemPropertyOrEnvVar(
                Config.KUBERNETES_AUTH_SERVICEACCOUNT_TOKEN_FILE_SYSTEM_PROPERTY,
                Config.KUBERNETES_SERVICE_ACCOUNT_TOKEN_PATH);
        return isNotNullOrEmpty(System.getenv("KUBERNETES_SERVICE_HOST")) && Files.exists(Path.of(token));
    }

    static Connection ofPod() {
        // Also keeps the token refresh, which configures itself anew, from straying to a kubeconfig.
        System.setProperty(Config.KUBERNETES_AUTH_TRYKUBECONFIG_SYSTEM_PROPERTY, "false");
        Config config = Config.autoConfigure(null);
        // Proxy variables that a cluster gives to every pod are for the way out of it.
        config.setHttpsProxy(null);
        return new Connection(config, "", "");
    }

    /** Without a file: {@code $KUBECONFIG} or {@code ~/.kube/config}, else the pod's own account. */
    static Connection of(Optional<Path> file, Optional<String> context, Map<String, String> environment) {
        String name = "the kubeconfig"
                + file.map(path -> " " + Text.quote(path.toString())).orElse("");
        List<File> files = file.map(path -> Stream.of(path.toFile()))
                .orElseGet(() -> Config.getKubeconfigFilenames().stream().map(File::new))
                .filter(found -> found.isFile() && found.canRead() && (file.isPresent() || found.length() > 0))
                .toList();
        if (files.isEmpty() && file.isEmpty() && context.isEmpty() && isInPod()) {
            return ofPod();
        }
        require(
                !files.isEmpty(),
                file.isPresent()
                        ? name + " does not exist or cannot be read"
                        : "no kubeconfig was found: set KUBECONFIG, or create ~/.kube/config");
        LIBRARY_LOG.setLevel(Level.OFF);
        Config config = Config.empty();
        io.fabric8.kubernetes.api.model.Config[] parsed;
        try {
            parsed = files.stream()
                    .map(KubeConfigUtils::parseConfig)
                    .toArray(io.fabric8.kubernetes.api.model.Config[]::new);
            KubeConfigUtils.merge(config, context.orElse(null), parsed);
        } catch (RuntimeException unreadable) {
            // The parser's message quotes the file, which holds credentials.
            throw new ApiServerException(name + " is not a valid kubeconfig file");
        }
        // A token is then refreshed from all the files.
        config.setAutoConfigure(file.isEmpty());
        // The client would fall back on the current context, or on a built-in address.
        NamedContext chosen = config.getCurrentContext();
        String noContext = name + " has no "
                + context.map(wanted -> "context " + Text.quote(wanted)).orElse("current context") + " with a cluster";
        require(chosen != null && context.orElse(chosen.getName()).equals(chosen.getName()), noContext);
        Cluster cluster = Stream.of(parsed)
                .flatMap(one -> Stream.ofNullable(one.getClusters()).flatMap(List::stream))
                .filter(entry ->
                        Objects.equals(entry.getName(), chosen.getContext().getCluster()))
                .map(NamedCluster::getCluster)
                .filter(Objects::nonNull)
                .findFirst()
                .orElseThrow(() -> new ApiServerException(noContext));
        String userName = Objects.toString(chosen.getContext().getUser(), "");
        Optional<AuthInfo> user = Stream.of(parsed)
                .flatMap(one -> Stream.ofNullable(one.getUsers()).flatMap(List::stream))
                .filter(entry -> userName.equals(entry.getName()))
                .map(NamedAuthInfo::getUser)
                .filter(Objects::nonNull)
                .findFirst();
        require(
                user.isPresent() || userName.isEmpty() || config.getMasterUrl().startsWith("http:"),
                name + " has no user " + Text.quote(userName));
        setProxy(config, cluster, environment);
        user.ifPresent(found -> setUser(config, found));
        return new Connection(
                config,
                isNullOrEmpty(cluster.getTlsServerName()) ? "" : "; " + unsupported("tls-server-name"),
                user.map(AuthInfo::getExec)
                        .map(exec -> "; the login of the kubeconfig's exec plugin may have expired" + WAY_ROUND)
                        .orElse(""));
    }

    /** The client takes an http proxy-url for http servers only, and fails on wildcards in NO_PROXY. */
    private static void setProxy(Config config, Cluster cluster, Map<String, String> environment) {
        String proxy = cluster.getProxyUrl();
        if (isNullOrEmpty(proxy) && !config.getMasterUrl().matches("\\w+://(localhost|127[.\\d]+|\\[::1])[:/].*")) {
            proxy = variable(environment, config.getMasterUrl().startsWith("http:") ? "HTTP_PROXY" : "HTTPS_PROXY");
            config.setNoProxy(Stream.of(variable(environment, "NO_PROXY").split(",", -1))
                    .map(String::strip)
                    .filter(entry -> entry.matches("\\*|\\*?[-./:\\p{Alnum}]+"))
                    .map(entry -> entry.replace("*", ""))
                    .toArray(String[]::new));
        }
        if (isNotNullOrEmpty(proxy)) {
            require(
                    isNullOrEmpty(cluster.getProxyUrl()) || !proxy.startsWith("https:"),
                    unsupported("https proxy-url"));
            config.setHttpProxy(proxy);
            config.setHttpsProxy(proxy);
        }
    }

    private static String variable(Map<String, String> environment, String name) {
        return environment.getOrDefault(name, environment.getOrDefault(name.toLowerCase(Locale.ROOT), ""));
    }

    private static void setUser(Config config, AuthInfo user) {
        require(isNullOrEmpty(user.getAsUid()), unsupported("as-uid"));
        require(user.getAsUserExtra() == null || user.getAsUserExtra().isEmpty(), unsupported("as-user-extra"));
        config.setImpersonateUsername(user.getAs());
        config.setImpersonateGroups(
                Stream.ofNullable(user.getAsGroups()).flatMap(List::stream).toArray(String[]::new));
        require(
                isNotNullOrEmpty(user.getAs()) || config.getImpersonateGroups().length == 0,
                unsupported("as-groups without as"));
        boolean hasToken = isNotNullOrEmpty(config.getAutoOAuthToken());
        if (isNotNullOrEmpty(user.getTokenFile())) {
            Path file = KubeConfigUtils.getFileWithNamedAuthInfo(config.getCurrentContext())
                    .toPath()
                    .resolveSibling(user.getTokenFile());
            readToken(file);
            config.setOauthTokenProvider(() -> readToken(file));
        } else if (user.getExec() != null && !hasToken) {
            require(
                    !Objects.equals(config.getClientCertData(), user.getClientCertificateData()),
                    "the kubeconfig's exec plugin " + Text.quote(user.getExec().getCommand())
                            + " gave no credential that"
                            + " Holdfast can read: it is missing, needs a new login, or writes to standard error"
                            + WAY_ROUND);
        } else if (user.getAuthProvider() != null && !hasToken) {
            require("oidc".equals(user.getAuthProvider().getName()), unsupported("auth-provider"));
        }
        if (isNotNullOrEmpty(config.getClientCertData()) || isNotNullOrEmpty(config.getClientCertFile())) {
            // The client takes every PKCS#8 key for RSA.
            config.setClientKeyAlgo(keyAlgorithm(config));
            require(
                    List.of("RSA", "EC").contains(config.getClientKeyAlgo()),
                    unsupported(config.getClientKeyAlgo() + " client-key"));
        }
    }

    private static String readToken(Path file) {
        String name = "the kubeconfig's tokenFile " + Text.quote(file.toString());
        try {
            String token = Files.readString(file).strip();
            require(token.matches("\\p{Graph}+"), name + " holds no token");
            return token;
        } catch (IOException unreadable) {
            throw new ApiServerException(name + " cannot be read");
        }
    }

    private static String keyAlgorithm(Config config) {
        try (InputStream pem =
                CertUtils.getInputStreamFromDataOrFile(config.getClientCertData(), config.getClientCertFile())) {
            return CertificateFactory.getInstance("X.509")
                    .generateCertificate(pem)
                    .getPublicKey()
                    .getAlgorithm();
        } catch (IOException | CertificateException unreadable) {
            throw new ApiServerException(
                    "cannot read the kubeconfig's client-certificate: " + ApiServerException.describe(unreadable));
        }
    }

    private static String unsupported(String feature) {
        return "Holdfast does not support the kubeconfig's " + feature + WAY_ROUND;
    }

    private static void require(boolean holds, String complaint) {
        if (!holds) {
            throw new ApiServerException(complaint);
        }
    }
}
