package dev.holdfast.check;

import dev.holdfast.testing.Samples;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Small repositories' parts, all about one Tenant. */
final class Fixtures {
    static final String NAMESPACE = "{apiVersion: v1, kind: Namespace, metadata: {name: shop}}\n";

    private Fixtures() {}

    /** The first pool's servers are on line 8. */
    static String tenant(Object servers, String... morePools) {
        return """
                apiVersion: minio.min.io/v2
                kind: Tenant
                metadata: {name: store, namespace: shop}
                spec:
                  configuration: {name: env}
                  pools:
                """ + pool("pool-0", servers)
                + Stream.of(morePools).map(name -> pool(name, 4)).collect(Collectors.joining());
    }

    static String tokens(String tokens) {
        return "{apiVersion: v1, kind: ConfigMap, metadata: {name: holdfast-confirm, namespace: shop}, data: {tokens: '%s', until: '2999-01-01T00:00:00Z'}}\n"
                .formatted(tokens);
    }

    /** A chart that makes a Tenant from {@code pools}, and a password that differs each time. */
    static Path chart(Path folder, String version) {
        Samples.write(folder.resolve("Chart.yaml"), "apiVersion: v2\nname: tenant\nversion: " + version + "\n");
        Samples.write(folder.resolve("values.yaml"), "pools:\n  - name: pool-0\n    servers: 4\n");
        Samples.write(folder.resolve("templates/tenant.yaml"), """
                apiVersion: minio.min.io/v2
                kind: Tenant
                metadata:
                  name: {{ .Release.Name }}
                spec:
                  configuration: {name: env}
                  pools:
                  {{- range .Values.pools }}
                    - name: {{ .name }}
                      servers: {{ .servers }}
                      volumesPerServer: 1
                      annotations: {checksum: {{ randAlpha 20 }} }
                      volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
                  {{- end }}
                """);
        return folder;
    }

    /** What follows is from line 6, inside {@code spec}. */
    static String release(String name, String more) {
        return """
                apiVersion: helm.toolkit.fluxcd.io/v2
                kind: HelmRelease
                metadata: {name: %1$s, namespace: %1$s}
                spec:
                  chart: {spec: {chart: tenant, version: 1.0.0, sourceRef: {kind: HelmRepository, name: minio}}}
                """.formatted(name) + more.indent(2);
    }

    static String values(Object servers) {
        return "pools:\n  - name: pool-0\n    servers: " + servers + "\n";
    }

    private static String pool(String name, Object servers) {
        return """
                - name: %s
                  servers: %s
                  volumesPerServer: 1
                  volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
                """.formatted(name, servers).indent(4);
    }
}
