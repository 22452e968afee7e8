# yaml-language-server: $schema=../docs/policy.schema.json
# A policy that uses every section and verb. docs/policy.md gives the format.
#   holdfast rules --policy examples/policy.yaml

# warn would refuse nothing, and say in warnings what would have happened.
mode: enforce
contact: Ask in the storage channel.

rules:
  minio.env-not-applied: confirm
  milvus.etcd-endpoints-quoted: {quoting: scheme}

# The first that matches counts.
scopes:
  - namespaces: [dev-*]
    mode: warn
  - namespaces: [prod-*]
    labels: {tier: gold}
    rules:
      minio.restart-all-pods: confirm
      acme.kafka: deny

exemptions:
  - rules: [k8ssandra.storage-change]
    namespaces: [shop]
    # On a CREATE with a generateName, that is the name.
    names: [orders]
    # A scale is an UPDATE.
    operations: [UPDATE]
    groups: [platform-admins]
    # An expired exemption may stay in the file.
    until: 2027-01-31T00:00:00Z
    reason: undo the size that was stored before Holdfast was installed
  - namespaces: [sandbox-*]
    reason: throw-away data

custom:
  # If an operator fills in such a field itself, exempt its service account from the rule.
  - id: acme.priority
    group: minio.min.io
    kind: Tenant
    immutable: spec.priorityClassName
    message: Ask the platform team.
  - id: acme.memory
    group: minio.min.io
    kind: Tenant
    neverShrinks: spec.pools[name].resources.requests.memory
    action: confirm
  # A MilvusCluster would need a rule of its own. Missing parent maps are created; lists and their items are not.
  - id: acme.pull
    group: milvus.io
    kind: Milvus
    default: spec.components.imagePullPolicy
    value: IfNotPresent

  # Other kinds name their resource, from which the chart makes webhook entries.
  - id: acme.kafka
    group: kafka.strimzi.io
    kind: Kafka
    resource: kafkas
    neverDeleted: true
    action: confirm
  - id: acme.listeners
    group: kafka.strimzi.io
    kind: Kafka
    resource: kafkas
    keepsItems: spec.kafka.listeners[name]
  - id: acme.image
    group: apps
    kind: StatefulSet
    resource: statefulsets
    labels: {app: db}
    versionNeverFalls: spec.template.spec.containers[name].image
