bases:
  milvus:
    apiVersion: milvus.io/v1beta1
    kind: Milvus
    metadata: {name: demo, annotations: {milvus.io/dependency-values-merged: 'true'}}
    spec:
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
  running:
    base: milvus
    /metadata/generation: 2
    /status: {status: Healthy, observedGeneration: 2, currentImage: 'milvusdb/milvus:v2.5.20', componentsDeployStatus: {proxy: {generation: 1}}}
  behind: {base: running, /metadata/generation: 3}
  pending: {base: milvus, /metadata/creationTimestamp: '2026-03-02T00:00:00Z', /status: {status: Pending}}
  etcd-set:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: demo-etcd}
    spec: {replicas: 3, volumeClaimTemplates: [{metadata: {name: data}, spec: {resources: {requests: {storage: 10Gi}}}}]}
  claim:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: data-demo-etcd-0, labels: {app.kubernetes.io/instance: demo-etcd}}
    spec: {storageClassName: disk, resources: {requests: {storage: 10Gi}}}
  class: {apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: disk}}
  queue:
    base: milvus
    /spec/mode: standalone
    /spec/dependencies/msgStreamType: rocksmq
    /spec/dependencies/rocksmq/persistence: {enabled: true, persistentVolumeClaim: {spec: {resources: {requests: {storage: 20Gi}}}}}
  bookie:
    base: etcd-set
    /metadata/name: demo-pulsar-bookie
    /spec/volumeClaimTemplates:
    - {metadata: {name: demo-pulsar-bookie-journal}, spec: {resources: {requests: {storage: 10Gi}}}}
    - {metadata: {name: demo-pulsar-bookie-ledgers}, spec: {resources: {requests: {storage: 50Gi}}}}
---
name: etcd-volume-shrunk
old: {base: milvus}
new: {/spec/dependencies/etcd/inCluster/values/persistence/size: 5Gi}
expect: {verdict: confirm, field: spec.dependencies.etcd.inCluster.values.persistence.size}
---
name: etcd-storage-class-set
old: {base: milvus}
new: {/spec/dependencies/etcd/inCluster/values/persistence/storageClass: fast}
expect: {verdict: confirm, field: spec.dependencies.etcd.inCluster.values.persistence.storageClass}
---
name: etcd-persistence-switched-off
old: {base: milvus}
new: {/spec/dependencies/etcd/inCluster/values/persistence/enabled: false}
expect: {verdict: confirm, field: spec.dependencies.etcd.inCluster.values.persistence.enabled}
---
name: bookie-ledgers-grown
old:
  base: milvus
  /spec/dependencies/pulsar/inCluster:
    chartVersion: pulsar-v3
    values: {bookkeeper: {volumes: {journal: {size: 100Gi}, ledgers: {size: 200Gi}}}}
new: {/spec/dependencies/pulsar/inCluster/values/bookkeeper/volumes/ledgers/size: 400Gi}
expect: {verdict: confirm, field: spec.dependencies.pulsar.inCluster.values.bookkeeper.volumes.ledgers.size}
---
name: distributed-minio-grown
old: {base: milvus}
new: {/spec/dependencies/storage/inCluster/values/persistence/size: 1Ti}
expect: {verdict: confirm, field: spec.dependencies.storage.inCluster.values.persistence.size}
---
name: rocksmq-persistence-switched-off
old:
  base: milvus
  /spec/mode: standalone
  /spec/dependencies/msgStreamType: rocksmq
  /spec/dependencies/etcd/inCluster/values/replicaCount: 1
  /spec/dependencies/storage/inCluster/values/mode: standalone
  /spec/dependencies/rocksmq/persistence/enabled: true
new: {/spec/dependencies/rocksmq: null}
expect: {verdict: confirm, field: spec.dependencies.rocksmq.persistence.enabled}
---
name: etcd-and-standalone-minio-grown
old:
  base: milvus
  /spec/mode: standalone
  /spec/dependencies/msgStreamType: rocksmq
  /spec/dependencies/etcd/inCluster/values/replicaCount: 1
  /spec/dependencies/storage/inCluster/values/mode: standalone
new:
  /spec/dependencies/etcd/inCluster/values/persistence/size: 20Gi
  /spec/dependencies/storage/inCluster/values/persistence/size: 1Ti
expect: {verdict: allow}
---
name: same-size-other-unit
old: {base: milvus}
new:
  /spec/dependencies/etcd/inCluster/values/persistence/storageClass: ''
  /spec/dependencies/storage/inCluster/values/persistence/size: 512000Mi
expect: {verdict: allow}
---
name: flip-hides-the-rest
old:
  base: milvus
  /metadata/annotations: null
  /spec: {dependencies: {storage: {inCluster: {values: {persistence: {enabled: false, size: 2Gi}}}}}}
new: {/spec/dependencies/storage/inCluster/values/persistence: {size: 1Gi, storageClass: fast}}
expect:
  verdict: confirm
  field: spec.dependencies.storage.inCluster.values.persistence.enabled
  says: [turns persistence on]
---
name: null-turns-it-off
old:
  base: milvus
  /metadata/annotations: null
  /spec: {}
new: {/spec/dependencies/storage/inCluster/values/persistence: {enabled: null}}
expect:
  verdict: confirm
  field: spec.dependencies.storage.inCluster.values.persistence.enabled
  says: [turns persistence off]
---
name: string-false-is-still-on
old:
  base: milvus
  /metadata/annotations: null
  /spec: {}
new: {/spec/dependencies/storage/inCluster/values/persistence/enabled: 'false'}
expect: {verdict: allow}
---
name: off-on-both-sides
old:
  base: milvus
  /metadata/annotations: null
  /spec: {dependencies: {storage: {inCluster: {values: {persistence: {enabled: false, size: 2Gi}}}}}}
new: {/spec/dependencies/storage/inCluster/values/persistence/size: 1Gi}
expect: {verdict: allow}
---
name: pulsar-has-no-such-switch
old:
  base: milvus
  /metadata/annotations: null
  /spec: {dependencies: {msgStreamType: pulsar}}
new: {/spec/dependencies/pulsar/inCluster/values/bookkeeper/volumes/journal/enabled: false}
expect: {verdict: allow}
---
name: claim-set
old:
  base: milvus
  /metadata/annotations: null
  /spec: {}
new: {/spec/dependencies/storage/inCluster/values/persistence: {existingClaim: data, size: 1Gi}}
expect:
  verdict: confirm
  field: spec.dependencies.storage.inCluster.values.persistence.existingClaim
  says: ['from unset to "data"']
---
name: claim-removed
old:
  base: milvus
  /metadata/annotations: null
  /spec:
    dependencies: {msgStreamType: kafka, kafka: {inCluster: {values: {zookeeper: {persistence: {existingClaim: zk}}}}}}
new: {/spec/dependencies/kafka: null}
expect: {verdict: confirm, field: spec.dependencies.kafka.inCluster.values.zookeeper.persistence.existingClaim}
---
name: claim-kept
old:
  base: milvus
  /metadata/annotations: null
  /spec: {dependencies: {msgStreamType: kafka, kafka: {inCluster: {values: {persistence: {existingClaim: data}}}}}}
new: {/spec/dependencies/kafka/inCluster/values/persistence: {existingClaim: data, size: 1Gi, storageClass: fast}}
expect: {verdict: allow}
---
name: empty-claim-is-none
old:
  base: milvus
  /metadata/annotations: null
  /spec: {}
new: {/spec/dependencies/storage/inCluster/values/persistence/existingClaim: ''}
expect: {verdict: allow}
---
name: distributed-minio-reads-no-claim
old:
  base: milvus
  /metadata/annotations: null
  /spec: {mode: cluster}
new: {/spec/dependencies/storage/inCluster/values/persistence/existingClaim: data}
expect: {verdict: allow}
---
name: etcd-claim-is-not-judged
old:
  base: milvus
  /metadata/annotations: null
  /spec: {}
new: {/spec/dependencies/etcd/inCluster/values/persistence/existingClaim: data}
expect: {verdict: allow}
---
name: global-class-set
old:
  base: milvus
  /metadata/annotations: null
  /spec: {}
new: {/spec/dependencies/etcd/inCluster/values/global/storageClass: fast}
expect:
  verdict: confirm
  field: spec.dependencies.etcd.inCluster.values.global.storageClass
  says: ['from unset to "fast"']
---
name: global-class-removed
old:
  base: milvus
  /metadata/annotations: null
  /spec:
    dependencies: {etcd: {inCluster: {values: {persistence: {storageClass: slow}, global: {storageClass: fast}}}}}
new: {/spec/dependencies/etcd/inCluster/values/global: null}
expect:
  verdict: confirm
  field: spec.dependencies.etcd.inCluster.values.global.storageClass
  says: ['from "fast" to "slow"']
---
name: global-class-hides-the-own
old:
  base: milvus
  /metadata/annotations: null
  /spec: {dependencies: {etcd: {inCluster: {values: {global: {storageClass: fast}, persistence: {storageClass: a}}}}}}
new: {/spec/dependencies/etcd/inCluster/values/persistence/storageClass: b}
expect: {verdict: allow}
---
name: same-class-moved-to-global
old:
  base: milvus
  /metadata/annotations: null
  /spec: {dependencies: {etcd: {inCluster: {values: {persistence: {storageClass: fast}}}}}}
new: {/spec/dependencies/etcd/inCluster/values: {global: {storageClass: fast}}}
expect: {verdict: allow}
---
name: global-class-of-kafka-is-reported-once
old:
  base: milvus
  /metadata/annotations: null
  /spec: {dependencies: {msgStreamType: kafka}}
new: {/spec/dependencies/kafka/inCluster/values/global/storageClass: fast}
expect: {verdict: confirm, field: spec.dependencies.kafka.inCluster.values.global.storageClass}
---
name: minio-has-no-global-class
old:
  base: milvus
  /metadata/annotations: null
  /spec: {}
new: {/spec/dependencies/storage/inCluster/values/global/storageClass: fast}
expect: {verdict: allow}
---
name: pulsar-class-key
old:
  base: milvus
  /metadata/annotations: null
  /spec: {dependencies: {msgStreamType: pulsar}}
new: {/spec/dependencies/pulsar/inCluster/values/zookeeper/volumes/data/storageClassName: fast}
expect: {verdict: confirm, field: spec.dependencies.pulsar.inCluster.values.zookeeper.volumes.data.storageClassName}
---
name: class-and-size
old:
  base: milvus
  /metadata/annotations: null
  /spec: {}
new: {/spec/dependencies/etcd/inCluster/values/persistence: {storageClass: fast, size: 9Gi}}
expect: {verdict: confirm, field: spec.dependencies.etcd.inCluster.values.persistence.size, findings: 2, says: [shrinks
  from "10Gi" (the default) to "9Gi", Set the size to "10Gi" or more]}
---
name: etcd-size-line-lost-after-the-merge
old: {base: milvus, /spec: {dependencies: {etcd: {inCluster: {values: {persistence: {size: 10Gi}}}}}}}
new: {/spec: {}}
expect:
  verdict: confirm
  field: spec.dependencies.etcd.inCluster.values.persistence.size
  says: ['to "8Gi" (the default)']
---
name: kafka-size-line-lost-after-the-merge
old:
  base: milvus
  /spec: {dependencies: {msgStreamType: kafka, kafka: {inCluster: {values: {persistence: {size: 300Gi}}}}}}
new: {/spec/dependencies/kafka: null}
expect:
  verdict: confirm
  field: spec.dependencies.kafka.inCluster.values.persistence.size
  says: ['to "8Gi" (the default)', 'Set the size to "300Gi".']
---
name: pulsar-sizes-lost-after-the-merge
old:
  base: milvus
  /spec:
    dependencies:
      msgStreamType: pulsar
      pulsar: {inCluster: {values: {bookkeeper: {volumes: {journal: {size: 100Gi}, ledgers: {size: 200Gi}}}}}}
new: {/spec/dependencies/pulsar: null}
expect:
  verdict: confirm
  field: spec.dependencies.pulsar.inCluster.values.bookkeeper.volumes.journal.size
  findings: 2
  says: ['to "10Gi"', 'to "50Gi"']
---
name: pulsar-defaults-spelled-out
old:
  base: milvus
  /metadata/annotations: null
  /spec: {dependencies: {msgStreamType: pulsar}}
new:
  /spec/dependencies/pulsar/inCluster/values:
    bookkeeper: {volumes: {journal: {size: 100Gi}, ledgers: {size: 200Gi}}}
    zookeeper: {volumes: {data: {size: 20Gi}}}
expect: {verdict: allow}
---
name: kafka-defaults-spelled-out
old:
  base: milvus
  /metadata/annotations: null
  /spec: {dependencies: {msgStreamType: kafka}}
new: {/spec/dependencies/kafka/inCluster/values: {persistence: {size: 300Gi}, zookeeper: {persistence: {size: 8Gi}}}}
expect: {verdict: allow}
---
name: kafka-zookeeper-grown
old:
  base: milvus
  /metadata/annotations: null
  /spec: {dependencies: {msgStreamType: kafka}}
new: {/spec/dependencies/kafka/inCluster/values/zookeeper/persistence/size: 9Gi}
expect: {verdict: confirm, field: spec.dependencies.kafka.inCluster.values.zookeeper.persistence.size, says: [grows from
  "8Gi", --cascade=orphan]}
---
name: minio-grown-on-its-way-to-standalone
old:
  base: milvus
  /metadata/annotations: null
  /spec: {dependencies: {storage: {inCluster: {values: {mode: distributed}}}}}
new: {/spec/dependencies/storage/inCluster/values: {persistence: {size: 1Ti}}}
expect: {verdict: confirm, field: spec.dependencies.storage.inCluster.values.persistence.size}
---
name: minio-grown-on-its-way-to-distributed
old:
  base: milvus
  /metadata/annotations: null
  /spec: {}
new: {/spec/dependencies/storage/inCluster/values: {mode: distributed, persistence: {size: 1Ti}}}
expect: {verdict: confirm, field: spec.dependencies.storage.inCluster.values.persistence.size}
---
name: size-as-a-number
old:
  base: milvus
  /metadata/annotations: null
  /spec: {dependencies: {etcd: {inCluster: {values: {persistence: {size: 1Gi}}}}}}
new: {/spec/dependencies/etcd/inCluster/values/persistence/size: 1073741824}
expect: {verdict: allow}
---
name: unreadable-size
old:
  base: milvus
  /metadata/annotations: null
  /spec: {}
new: {/spec/dependencies/etcd/inCluster/values/persistence/size: '20GB'}
expect:
  verdict: confirm
  field: spec.dependencies.etcd.inCluster.values.persistence.size
  says: ['changes from "10Gi" (the default) to "20GB"']
---
name: unreadable-size-kept
old:
  base: milvus
  /metadata/annotations: null
  /spec: {dependencies: {etcd: {inCluster: {values: {persistence: {size: '20GB'}}}}}}
new: {/spec/components/proxy/replicas: 2}
expect: {verdict: allow}
---
name: external-storage
old:
  base: milvus
  /metadata/annotations: null
  /spec: {dependencies: {storage: {external: true, endpoint: s3.example.com}}}
new: {/spec/dependencies/storage/inCluster/values/persistence/size: 1Gi}
expect: {verdict: allow}
---
name: unused-kafka
old:
  base: milvus
  /metadata/annotations: null
  /spec: {}
new: {/spec/dependencies/kafka/inCluster/values/persistence/size: 1Gi}
expect: {verdict: allow}
---
name: merge-write-is-skipped
old:
  base: milvus
  /metadata/annotations: null
  /spec: {}
new:
  /metadata/annotations: {milvus.io/dependency-values-merged: 'true'}
  /spec/dependencies/etcd/inCluster/values/persistence/size: 5Gi
expect: {verdict: allow}
---
name: legacy-sync-is-skipped
old:
  base: milvus
  /metadata/annotations: null
  /spec: {}
new:
  /metadata/labels: {milvus.io/operator-version: v0.5.0-legacy}
  /spec/dependencies/etcd/inCluster/values/persistence/size: 5Gi
expect: {verdict: allow}
---
name: queue-volume-added
old:
  base: milvus
  /metadata/annotations: null
  /spec: {dependencies: {msgStreamType: rocksmq}}
new: {/spec/dependencies/rocksmq/persistence: {enabled: true, persistentVolumeClaim: {existingClaim: data}}}
expect: {verdict: allow}
---
name: queue-claim-changed
old:
  base: milvus
  /metadata/annotations: null
  /spec:
    dependencies:
      msgStreamType: rocksmq
      rocksmq: {persistence: {enabled: true, persistentVolumeClaim: {existingClaim: a}}}
new: {/spec/dependencies/rocksmq/persistence/persistentVolumeClaim/existingClaim: b}
expect: {verdict: confirm, field: spec.dependencies.rocksmq.persistence.persistentVolumeClaim.existingClaim}
---
name: queue-claim-removed
old:
  base: milvus
  /metadata/annotations: null
  /spec:
    dependencies:
      msgStreamType: rocksmq
      rocksmq: {persistence: {enabled: true, persistentVolumeClaim: {existingClaim: a}}}
new: {/spec/dependencies/rocksmq/persistence: {enabled: true}}
expect: {verdict: confirm, field: spec.dependencies.rocksmq.persistence.persistentVolumeClaim.existingClaim}
---
name: queue-claim-kept
old:
  base: milvus
  /metadata/annotations: null
  /spec:
    dependencies:
      msgStreamType: rocksmq
      rocksmq: {persistence: {enabled: true, persistentVolumeClaim: {existingClaim: a}}}
new: {/spec/dependencies/rocksmq/persistence/persistentVolumeClaim/spec/resources/requests/storage: 1Gi}
expect: {verdict: allow}
---
name: queue-shrink-comes-before-the-class
old:
  base: milvus
  /metadata/annotations: null
  /spec:
    dependencies:
      msgStreamType: rocksmq
      rocksmq: {persistence: {enabled: true, persistentVolumeClaim: {spec: {storageClassName: a}}}}
new:
  /spec/dependencies/rocksmq/persistence/persistentVolumeClaim/spec:
    storageClassName: b
    resources: {requests: {storage: 4Gi}}
expect:
  verdict: confirm
  field: spec.dependencies.rocksmq.persistence.persistentVolumeClaim.spec.resources.requests.storage
  says: ['from "5Gi" (the default)']
---
name: queue-grown
old:
  base: milvus
  /metadata/annotations: null
  /spec:
    dependencies:
      msgStreamType: rocksmq
      rocksmq: {persistence: {enabled: true, persistentVolumeClaim: {spec: {storageClassName: a}}}}
new: {/spec/dependencies/rocksmq/persistence/persistentVolumeClaim/spec/resources/requests/storage: 6Gi}
expect: {verdict: allow}
---
name: queue-class-changed
old:
  base: milvus
  /metadata/annotations: null
  /spec:
    dependencies:
      msgStreamType: rocksmq
      rocksmq: {persistence: {enabled: true, persistentVolumeClaim: {spec: {storageClassName: a}}}}
new: {/spec/dependencies/rocksmq/persistence/persistentVolumeClaim/spec/storageClassName: b}
expect: {verdict: confirm, field: spec.dependencies.rocksmq.persistence.persistentVolumeClaim.spec.storageClassName}
---
name: queue-class-spelled-out
old:
  base: milvus
  /metadata/annotations: null
  /spec: {dependencies: {msgStreamType: rocksmq, rocksmq: {persistence: {enabled: true}}}}
new: {/spec/dependencies/rocksmq/persistence/persistentVolumeClaim/spec/storageClassName: a}
expect: {verdict: allow}
---
name: queue-class-removed
old:
  base: milvus
  /metadata/annotations: null
  /spec:
    dependencies:
      msgStreamType: rocksmq
      rocksmq: {persistence: {enabled: true, persistentVolumeClaim: {spec: {storageClassName: a}}}}
new: {/spec/dependencies/rocksmq/persistence: {enabled: true}}
expect: {verdict: allow}
---
name: natsmq
old:
  base: milvus
  /metadata/annotations: null
  /spec: {dependencies: {msgStreamType: natsmq, natsmq: {persistence: {enabled: true}}}}
new: {/spec/dependencies/natsmq: null}
expect: {verdict: confirm, field: spec.dependencies.natsmq.persistence.enabled}
---
name: woodpecker-is-not-judged
old:
  base: milvus
  /metadata/annotations: null
  /spec: {dependencies: {msgStreamType: woodpecker, woodpecker: {persistence: {enabled: true}}}}
new: {/spec/dependencies/woodpecker: null}
expect: {verdict: allow}
---
name: new-size-is-no-quantity
old:
  base: milvus
  /metadata/annotations: null
  /spec: {dependencies: {etcd: {inCluster: {values: {persistence: {size: 10Gi}}}}}}
new: {/spec/dependencies/etcd/inCluster/values/persistence/size: '20GB'}
expect:
  verdict: confirm
  field: spec.dependencies.etcd.inCluster.values.persistence.size
  says: ['"20GB" is not a Kubernetes quantity', as in 20Gi]
---
name: old-size-is-no-quantity
old:
  base: milvus
  /metadata/annotations: null
  /spec: {dependencies: {etcd: {inCluster: {values: {persistence: {size: '20GB'}}}}}}
new: {/spec/dependencies/etcd/inCluster/values/persistence/size: 20Gi}
expect:
  verdict: confirm
  field: spec.dependencies.etcd.inCluster.values.persistence.size
  says: ['"20GB" is not a Kubernetes quantity', cannot tell]
---
name: failed-growth-undone
existing: [{base: etcd-set}]
old: {base: milvus, /spec/dependencies/etcd/inCluster/values/persistence/size: 20Gi}
new: {/spec/dependencies/etcd/inCluster/values/persistence/size: 10240Mi}
expect: {verdict: allow}
---
name: growth-that-took-effect-undone
existing: [{base: etcd-set, /spec/volumeClaimTemplates/0/spec/resources/requests/storage: 20Gi}]
old: {base: milvus, /spec/dependencies/etcd/inCluster/values/persistence/size: 20Gi}
new: {/spec/dependencies/etcd/inCluster/values/persistence/size: 10Gi}
expect: {verdict: confirm, field: spec.dependencies.etcd.inCluster.values.persistence.size}
---
name: statefulset-cannot-be-read
unreadable: [statefulsets]
existing: [{base: etcd-set}]
old: {base: milvus, /spec/dependencies/etcd/inCluster/values/persistence/size: 20Gi}
new: {/spec/dependencies/etcd/inCluster/values/persistence/size: 10Gi}
expect: {verdict: confirm, field: spec.dependencies.etcd.inCluster.values.persistence.size}
---
name: failed-class-change-undone
existing: [{base: etcd-set}]
old: {base: milvus, /spec/dependencies/etcd/inCluster/values/persistence/storageClass: fast}
new: {/spec/dependencies/etcd/inCluster/values/persistence/storageClass: null}
expect: {verdict: allow}
---
name: failed-class-change-replaced-by-another
existing: [{base: etcd-set}]
old: {base: milvus, /spec/dependencies/etcd/inCluster/values/persistence/storageClass: fast}
new: {/spec/dependencies/etcd/inCluster/values/persistence/storageClass: slow}
expect: {verdict: confirm, field: spec.dependencies.etcd.inCluster.values.persistence.storageClass}
---
name: failed-switch-to-volumes-undone
existing: [{base: etcd-set, /metadata/name: demo-minio, /spec/volumeClaimTemplates: null}]
old: {base: milvus}
new: {/spec/dependencies/storage/inCluster/values/persistence/enabled: false}
expect: {verdict: allow}
---
name: ledgers-go-back-to-their-own-template
existing: [{base: bookie}]
old: {base: milvus, /spec/dependencies/pulsar/inCluster/values/bookkeeper/volumes/ledgers/size: 80Gi}
new: {/spec/dependencies/pulsar/inCluster/values/bookkeeper/volumes/ledgers/size: 50Gi}
expect: {verdict: allow}
---
name: ledgers-go-to-the-size-of-the-journal
existing: [{base: bookie}]
old: {base: milvus}
new: {/spec/dependencies/pulsar/inCluster/values/bookkeeper/volumes/ledgers/size: 10Gi}
expect: {verdict: confirm, field: spec.dependencies.pulsar.inCluster.values.bookkeeper.volumes.ledgers.size}
---
name: standalone-minio-goes-back-to-its-claim
existing: [{base: claim, /metadata: {name: demo-minio}}]
old: {base: milvus, /spec/dependencies/storage/inCluster/values/mode: standalone}
new: {/spec/dependencies/storage/inCluster/values/persistence/size: 10Gi}
expect: {verdict: allow}
---
name: queue-goes-back-to-its-claim
existing: [{base: claim, /metadata: {name: demo-data}}]
old: {base: queue}
new: {/spec/dependencies/rocksmq/persistence/persistentVolumeClaim/spec/resources/requests/storage: 10Gi}
expect: {verdict: allow}
---
name: etcd-grows-on-a-class-that-cannot
existing: [{base: etcd-set}, {base: claim}, {base: class}]
old: {base: milvus}
new: {/spec/dependencies/etcd/inCluster/values/persistence/size: 20Gi}
expect: {verdict: confirm, field: spec.dependencies.etcd.inCluster.values.persistence.size, says: ['"disk" does not allow expansion'], hides: [orphan, milvus.one-way]}
---
name: standalone-minio-grows-on-a-class-that-cannot
existing: [{base: claim, /metadata: {name: demo-minio}}, {base: class}]
old: {base: milvus, /spec/dependencies/storage/inCluster/values/mode: standalone}
new: {/spec/dependencies/storage/inCluster/values/persistence/size: 1Ti}
expect: {verdict: confirm, field: spec.dependencies.storage.inCluster.values.persistence.size}
---
name: etcd-grows-on-a-class-that-can
existing: [{base: claim}, {base: class, /allowVolumeExpansion: true}]
old: {base: milvus}
new: {/spec/dependencies/etcd/inCluster/values/persistence/size: 20Gi}
expect: {verdict: allow}
---
name: etcd-grows-on-a-class-that-is-gone
existing: [{base: claim}]
old: {base: milvus}
new: {/spec/dependencies/etcd/inCluster/values/persistence/size: 20Gi}
expect: {verdict: allow}
---
name: etcd-claim-template-labelled
old: {base: running}
new: {/spec/dependencies/etcd/inCluster/values/persistence/labels: {backup: daily}}
expect: {verdict: confirm, field: spec.dependencies.etcd.inCluster.values.persistence.labels}
---
name: etcd-access-mode-changed
old: {base: running}
new: {/spec/dependencies/etcd/inCluster/values/persistence/accessModes: [ReadWriteOncePod]}
expect: {verdict: confirm, field: spec.dependencies.etcd.inCluster.values.persistence.accessModes}
---
name: etcd-template-defaults-spelled
old: {base: running}
new: {/spec/dependencies/etcd/inCluster/values/persistence/accessModes: [ReadWriteOnce], /spec/dependencies/etcd/inCluster/values/persistence/annotations: {}, /spec/dependencies/etcd/inCluster/values/persistence/selector: {}}
expect: {verdict: allow}
---
name: failed-label-undone
old: {base: behind, /spec/dependencies/etcd/inCluster/values/persistence/labels: {backup: daily}}
new: {/spec/dependencies/etcd/inCluster/values/persistence/labels: null}
expect: {verdict: allow}
---
name: never-started-is-told-to-reinstall
old: {base: pending, /metadata/namespace: shop, /spec/dependencies/etcd/inCluster/values/persistence/storageClass: fsat}
new: {/spec/dependencies/etcd/inCluster/values/persistence/storageClass: fast}
expect: {verdict: confirm, field: spec.dependencies.etcd.inCluster.values.persistence.storageClass, says: [helm uninstall demo-etcd -n shop]}
---
name: never-deployed-over-kept-claims-is-not
existing: [{base: claim, /metadata/creationTimestamp: '2026-03-01T00:00:00Z'}]
old: {base: pending}
new: {/spec/dependencies/etcd/inCluster/values/persistence/size: 5Gi}
expect: {verdict: confirm, field: spec.dependencies.etcd.inCluster.values.persistence.size, hides: [helm uninstall]}
