bases:
  milvus:
    apiVersion: milvus.io/v1beta1
    kind: Milvus
    metadata: {name: demo}
    spec: {}
---
name: persistance-typo
new: {base: milvus, /spec/dependencies/storage/inCluster/values/persistance/size: 20Gi}
expect: {verdict: warn, field: spec.dependencies.storage.inCluster.values.persistance}
---
name: deletion-policy-inside-values
new: {base: milvus, /spec/dependencies/etcd/inCluster/values/deletionPolicy: Delete}
expect: {verdict: warn, field: spec.dependencies.etcd.inCluster.values.deletionPolicy}
---
name: real-and-unlisted-helm-keys
new:
  base: milvus
  /spec:
    mode: cluster
    dependencies:
      etcd: {inCluster: {values: {replicaCount: 3, logLevel: debug, myTeamNote: x}}}
      storage: {inCluster: {values: {replicas: 4, DeploymentUpdate: {type: Recreate}}}}
expect: {verdict: allow}
---
name: old-typo-does-not-warn-again
old:
  base: milvus
  /metadata/annotations: {milvus.io/dependency-values-merged: 'true'}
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
      storage: {inCluster: {values: {mode: distributed, persistence: {size: 500Gi}, persistance: {size: 20Gi}}}}
new: {/spec/components/queryNode/replicas: 3}
expect: {verdict: allow}
---
name: case-alone
new: {base: milvus, /spec/dependencies/etcd/inCluster/values/ReplicaCount: 3}
expect:
  verdict: warn
  field: spec.dependencies.etcd.inCluster.values.ReplicaCount
  says: ['Did you mean replicaCount?']
---
name: two-edits
new: {base: milvus, /spec/dependencies/storage/inCluster/values/RESOURC: {}}
expect: {verdict: warn, field: spec.dependencies.storage.inCluster.values.RESOURC, says: ['Did you mean resources?']}
---
name: three-edits
new: {base: milvus, /spec/dependencies/storage/inCluster/values: {resour: {}, rezourzez: {}}}
expect: {verdict: allow}
---
name: near-two-keys
new:
  base: milvus
  /spec/mode: cluster
  /spec/dependencies/pulsar/inCluster/values/bookeeper: {}
expect: {verdict: warn, field: spec.dependencies.pulsar.inCluster.values.bookeeper, says: ['Did you mean bookkeeper?']}
---
name: zookeeper-is-not-a-misspelt-bookkeeper
new:
  base: milvus
  /spec/mode: cluster
  /spec/dependencies/pulsar/inCluster/values: {zookeeper: {}, bookkeeper: {}, tolerations: [], nodeSelector: {}}
expect: {verdict: allow}
---
name: values-twice
new: {base: milvus, /spec/dependencies/etcd/inCluster/values: {values: {}, Values: {}}}
expect: {verdict: warn, field: spec.dependencies.etcd.inCluster.values.Values, findings: 2, says: [up one level]}
---
name: in-cluster
new: {base: milvus, /spec/dependencies/storage/inCluster/values/inCluster: {}}
expect:
  verdict: warn
  field: spec.dependencies.storage.inCluster.values.inCluster
  says: [Move its keys up to spec.dependencies.storage.inCluster.]
---
name: external
new: {base: milvus, /spec/dependencies/storage/inCluster/values/external: true}
expect:
  verdict: warn
  field: spec.dependencies.storage.inCluster.values.external
  says: [Move it up to spec.dependencies.storage.]
---
name: settings-of-the-release
new: {base: milvus, /spec/dependencies/storage/inCluster/values: {pvcDeletion: true, chartVersion: x}}
expect:
  verdict: warn
  field: spec.dependencies.storage.inCluster.values.chartVersion
  findings: 2
  says: [Move it up to spec.dependencies.storage.inCluster.]
---
name: replicas-of-etcd-and-kafka
new:
  base: milvus
  /spec/dependencies:
    msgStreamType: kafka
    etcd: {inCluster: {values: {replicas: 3}}}
    kafka: {inCluster: {values: {replicas: 3}}}
expect:
  verdict: warn
  field: spec.dependencies.kafka.inCluster.values.replicas
  findings: 2
  says: ['Did you mean replicaCount?']
---
name: replica-count-of-minio
new: {base: milvus, /spec/dependencies/storage/inCluster/values/replicaCount: 4}
expect:
  verdict: warn
  field: spec.dependencies.storage.inCluster.values.replicaCount
  says: ['Did you mean replicas?']
---
name: storage-class-name
new:
  base: milvus
  /spec/dependencies:
    msgStreamType: kafka
    etcd: {inCluster: {values: {persistence: {storageClassName: a}}}}
    storage: {inCluster: {values: {persistence: {storageClassName: a}}}}
    kafka: {inCluster: {values: {persistence: {storageClassName: a}}}}
expect: {verdict: warn, field: spec.dependencies.storage.inCluster.values.persistence.storageClassName, findings: 3}
---
name: rbac-enable
new:
  base: milvus
  /spec/dependencies:
    etcd: {inCluster: {values: {auth: {rbac: {enable: false}}}}}
    storage: {inCluster: {values: {auth: {rbac: {enable: false}}}}}
expect:
  verdict: warn
  field: spec.dependencies.etcd.inCluster.values.auth.rbac.enable
  says: ['Did you mean enabled?']
---
name: pulsar-volume
new:
  base: milvus
  /spec/mode: cluster
  /spec/dependencies/pulsar/inCluster/values: {bookkeeper: {volume: {}}, zookeeper: {volume: {}}}
expect: {verdict: warn, field: spec.dependencies.pulsar.inCluster.values.zookeeper.volume, findings: 2, says: ['Did you
  mean volumes?']}
---
name: pulsar-has-its-own-keys
new:
  base: milvus
  /spec/mode: cluster
  /spec/dependencies/pulsar/inCluster/values: {replicas: 3, persistence: {storageClassName: a}}
expect: {verdict: allow}
---
name: unmanaged-dependencies
new:
  base: milvus
  /spec/dependencies:
    storage: {external: true, endpoint: s3.example.com, inCluster: {values: {persistance: {}}}}
    kafka: {inCluster: {values: {replicas: 3}}}
expect: {verdict: allow}
---
name: same-typo-in-another-dependency
old: {base: milvus, /spec/dependencies/storage/inCluster/values/persistance: {}}
new: {/spec/dependencies/etcd/inCluster/values/persistance: {}}
expect:
  verdict: warn
  field: spec.dependencies.etcd.inCluster.values.persistance
  audit: [spec.dependencies.storage.inCluster.values.persistance]
---
name: legacy-sync-is-skipped
old: {base: milvus}
new:
  /metadata/labels: {milvus.io/operator-version: v0.5.0-legacy}
  /spec/dependencies/etcd/inCluster/values/replicas: 3
expect: {verdict: allow}
---
name: nearest-key-is-suggested
new:
  base: milvus
  /spec/mode: cluster
  /spec/dependencies/pulsar/inCluster/values/zooKeeper: {}
expect: {verdict: warn, field: spec.dependencies.pulsar.inCluster.values.zooKeeper, says: ['Did you mean zookeeper?']}
---
name: misspelt-count-of-storage
new: {base: milvus, /spec/dependencies/storage/inCluster/values/replicacount: 4}
expect:
  verdict: warn
  field: spec.dependencies.storage.inCluster.values.replicacount
  says: ['Did you mean replicas?']
---
name: global-node-selector
new: {base: milvus, /spec/dependencies/etcd/inCluster/values/global/nodeSelector: {pool: db}}
expect: {verdict: warn, field: spec.dependencies.etcd.inCluster.values.global.nodeSelector}
---
name: global-tolerations-of-pulsar
new: {base: milvus, /spec/mode: cluster, /spec/dependencies/pulsar/inCluster/values/global/tolerations: []}
expect: {verdict: warn, field: spec.dependencies.pulsar.inCluster.values.global.tolerations, says: [bookkeeper.tolerations]}
---
name: global-key-that-the-chart-reads
new: {base: milvus, /spec/dependencies/etcd/inCluster/values/global/imageRegistry: mirror.example.com}
expect: {verdict: allow}
