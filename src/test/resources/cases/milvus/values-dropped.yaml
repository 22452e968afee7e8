bases:
  milvus:
    apiVersion: milvus.io/v1beta1
    kind: Milvus
    metadata: {name: demo, annotations: {milvus.io/dependency-values-merged: 'true'}}
    spec: {dependencies: {etcd: {inCluster: {values: {image: {tag: x}}}}}}
---
name: etcd-values-replaced-by-short-list
old:
  base: milvus
  /spec:
    mode: cluster
    components: {image: 'milvusdb/milvus:v2.5.20'}
    dependencies:
      msgStreamType: pulsar
      etcd:
        inCluster:
          values:
            replicaCount: 3
            image: {repository: milvusdb/etcd}
            auth: {rbac: {enabled: false, create: false}}
            persistence: {size: 10Gi}
      storage: {inCluster: {values: {mode: distributed, persistence: {size: 500Gi}}}}
new: {/spec/dependencies/etcd/inCluster/values: {replicaCount: 3, persistence: {size: 10Gi}}}
expect:
  verdict: confirm
  field: spec.dependencies.etcd.inCluster.values.image
  stored:
    /spec/dependencies/etcd/inCluster/values/auth/rbac/enabled: false
    /spec/dependencies/etcd/inCluster/values/auth/rbac/create: false
---
name: replace-with-original-manifest
old:
  base: milvus
  /spec:
    mode: standalone
    components: {image: 'milvusdb/milvus:v2.6.5'}
    dependencies:
      msgStreamType: woodpecker
      etcd:
        inCluster:
          values:
            replicaCount: 1
            image: {repository: milvusdb/etcd}
            auth: {rbac: {enabled: false, create: false}}
            persistence: {size: 10Gi}
      storage: {inCluster: {values: {mode: standalone, persistence: {size: 500Gi}}}}
new: {/metadata/annotations: null, /spec/dependencies: null}
expect: {verdict: allow}
---
name: minio-image-emptied
old: {base: milvus, /spec/dependencies: {storage: {inCluster: {values: {image: {tag: x}}}}}}
new: {/spec/dependencies/storage/inCluster/values/image: {}}
expect: {verdict: confirm, field: spec.dependencies.storage.inCluster.values.image, says: [defaults for MinIO]}
---
name: pulsar-images
old:
  base: milvus
  /spec/dependencies: {msgStreamType: pulsar, pulsar: {inCluster: {values: {images: {broker: {tag: x}}}}}}
new: {/spec/dependencies/pulsar: null}
expect: {verdict: confirm, field: spec.dependencies.pulsar.inCluster.values.images}
---
name: kafka-image
old: {base: milvus, /spec/dependencies: {msgStreamType: kafka, kafka: {inCluster: {values: {image: {tag: x}}}}}}
new: {/spec/dependencies/kafka/inCluster/values: {image: null}}
expect: {verdict: confirm, field: spec.dependencies.kafka.inCluster.values.image}
---
name: one-key-of-the-image
old: {base: milvus, /spec/dependencies/etcd/inCluster/values/image/repository: milvusdb/etcd}
new: {/spec/dependencies/etcd/inCluster/values/image: {tag: 'y'}}
expect: {verdict: allow}
---
name: unused-kafka
old: {base: milvus, /spec/dependencies: {kafka: {inCluster: {values: {image: {tag: x}}}}}}
new: {/spec: {}}
expect: {verdict: allow}
---
name: merge-write-is-skipped
old: {base: milvus, /metadata/annotations: null}
new: {/metadata/annotations: {milvus.io/dependency-values-merged: 'true'}, /spec: {}}
expect: {verdict: allow}
---
name: legacy-sync-is-skipped
old: {base: milvus}
new: {/metadata/labels: {milvus.io/operator-version: v0.5.0-legacy}, /spec: {}}
expect: {verdict: allow}
