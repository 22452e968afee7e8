package dev.holdfast.manifest;

/** A kind with the version that Holdfast reads and the name under which the API server serves it. */
public record ResourceType(Kind kind, String version, String plural) {
    public static final ResourceType NAMESPACE = new ResourceType("", "v1", "Namespace", "namespaces");
    public static final ResourceType CRD =
            new ResourceType("apiextensions.k8s.io", "v1", "CustomResourceDefinition", "customresourcedefinitions");
    public static final ResourceType STATEFUL_SET = new ResourceType("apps", "v1", "StatefulSet", "statefulsets");
    public static final ResourceType DEPLOYMENT = new ResourceType("apps", "v1", "Deployment", "deployments");

    public static final ResourceType CLAIM =
            new ResourceType("", "v1", "PersistentVolumeClaim", "persistentvolumeclaims");
    public static final ResourceType SECRET = new ResourceType("", "v1", "Secret", "secrets");
    public static final ResourceType CONFIG_MAP = new ResourceType("", "v1", "ConfigMap", "configmaps");
    public static final ResourceType STORAGE_CLASS =
            new ResourceType("storage.k8s.io", "v1", "StorageClass", "storageclasses");

    public ResourceType(String group, String version, String kind, String plural) {
        this(new Kind(group, kind), version, plural);
    }

    /** Whether a CRD defines it. */
    public boolean isCustom() {
        return kind.group().contains(".") && !kind.group().endsWith(".k8s.io");
    }

    public String apiVersion() {
        return kind.group().isEmpty() ? version : kind.group() + "/" + version;
    }

    /** {@code plural.group}, which is also the name of the type's CRD. */
    public String qualifiedPlural() {
        return kind.group().isEmpty() ? plural : plural + "." + kind.group();
    }
}
