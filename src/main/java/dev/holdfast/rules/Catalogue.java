package dev.holdfast.rules;

import dev.holdfast.manifest.Kind;
import dev.holdfast.manifest.ResourceType;
import dev.holdfast.rule.Guard;
import dev.holdfast.rule.GuardedKind;
import dev.holdfast.rule.Product;
import dev.holdfast.rule.RuleInfo;
import dev.holdfast.rules.cascade.CascadeRules;
import dev.holdfast.rules.etcd.EtcdRules;
import dev.holdfast.rules.k8ssandra.K8ssandraRules;
import dev.holdfast.rules.milvus.MilvusRules;
import dev.holdfast.rules.minio.MinioRules;
import java.util.List;
import java.util.stream.Stream;

/** Every built-in product, and what follows from their declarations. */
public final class Catalogue {
    private static final List<Product> DATA_STORES = List.of(
            MilvusRules.PRODUCT,
            K8ssandraRules.PRODUCT,
            MinioRules.PRODUCT,
            EtcdRules.product(MilvusRules.ETCD_OWNERS));

    public static final List<Product> PRODUCTS = Stream.concat(
                    DATA_STORES.stream(), Stream.of(CascadeRules.protecting(DATA_STORES)))
            .toList();

    /** A type that several products guard is here once for each. */
    public static final List<GuardedKind> KINDS = PRODUCTS.stream()
            .flatMap(product -> product.guards().stream())
            .map(Guard::kind)
            .toList();

    /** The types that describe a database. */
    public static final List<ResourceType> DATABASES = KINDS.stream()
            .filter(kind -> kind.role() == GuardedKind.Role.DATABASE)
            .map(GuardedKind::type)
            .distinct()
            .toList();

    private Catalogue() {}

    public static List<RuleInfo> rules() {
        return PRODUCTS.stream().flatMap(product -> product.rules().stream()).toList();
    }

    /** What the products declare about a kind. */
    public static Stream<GuardedKind> declarationsOf(Kind kind) {
        return KINDS.stream().filter(guarded -> guarded.type().kind().equals(kind));
    }
}
