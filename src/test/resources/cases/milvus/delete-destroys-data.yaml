bases:
  milvus:
    apiVersion: milvus.io/v1beta1
    kind: Milvus
    metadata: {name: demo}
    spec: {dependencies: {etcd: {inCluster: {deletionPolicy: Delete, pvcDeletion: true}}}}
---
name: delete-with-pvc-deletion
old:
  base: milvus
  /metadata/annotations: {milvus.io/dependency-values-merged: 'true'}
  /spec:
    mode: standalone
    components: {image: 'milvusdb/milvus:v2.5.20'}
    dependencies:
      msgStreamType: rocksmq
      etcd:
        inCluster:
          values:
            replicaCount: 1
            image: {repository: milvusdb/etcd}
            auth: {rbac: {enabled: false, create: false}}
            persistence: {size: 10Gi}
      storage:
        inCluster: {values: {mode: standalone, persistence: {size: 500Gi}}, deletionPolicy: Delete, pvcDeletion: true}
expect: {verdict: confirm, field: spec.dependencies.storage.inCluster.pvcDeletion}
---
name: delete-uninstalls-ephemeral-etcd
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
            persistence: {size: 10Gi, enabled: false}
          deletionPolicy: Delete
      storage: {inCluster: {values: {mode: distributed, persistence: {size: 500Gi}}}}
expect: {verdict: confirm, field: spec.dependencies.etcd.inCluster.deletionPolicy}
---
name: delete-keeps-volumes
old:
  base: milvus
  /metadata/annotations: {milvus.io/dependency-values-merged: 'true'}
  /spec:
    mode: standalone
    components: {image: 'milvusdb/milvus:v2.5.20'}
    dependencies:
      msgStreamType: rocksmq
      etcd:
        inCluster:
          values:
            replicaCount: 1
            image: {repository: milvusdb/etcd}
            auth: {rbac: {enabled: false, create: false}}
            persistence: {size: 10Gi}
          deletionPolicy: Delete
      storage: {inCluster: {values: {mode: standalone, persistence: {size: 500Gi}}, pvcDeletion: true}}
expect: {verdict: allow}
---
name: pvc-deletion-is-named-before-the-policy
old: {base: milvus, /spec/dependencies/etcd/inCluster/values/persistence/enabled: false}
expect:
  verdict: confirm
  field: spec.dependencies.etcd.inCluster.pvcDeletion
  says: [volumes of etcd, kubectl annotate]
---
name: each-dependency-is-named
old:
  base: milvus
  /apiVersion: milvus.io/v1alpha1
  /kind: MilvusCluster
  /spec/dependencies:
    pulsar: {inCluster: {deletionPolicy: Delete, pvcDeletion: true}}
    storage: {inCluster: {deletionPolicy: Delete, pvcDeletion: true}}
expect: {verdict: confirm, field: spec.dependencies.pulsar.inCluster.pvcDeletion, findings: 2}
---
name: unused-kafka
old: {base: milvus, /spec/dependencies: {kafka: {inCluster: {deletionPolicy: Delete, pvcDeletion: true}}}}
expect: {verdict: allow}
---
name: external-storage
old:
  base: milvus
  /spec/dependencies:
    storage: {external: true, endpoint: s3.example.com, inCluster: {deletionPolicy: Delete, pvcDeletion: true}}
expect: {verdict: allow}
---
name: minio-without-volumes
old:
  base: milvus
  /spec/dependencies: {storage: {inCluster: {deletionPolicy: Delete, values: {persistence: {enabled: false}}}}}
expect: {verdict: confirm, field: spec.dependencies.storage.inCluster.deletionPolicy, says: [MinIO has no volumes]}
---
name: kafka-without-volumes
old:
  base: milvus
  /spec/dependencies:
    msgStreamType: kafka
    kafka: {inCluster: {deletionPolicy: Delete, values: {persistence: {enabled: false}}}}
expect: {verdict: allow}
---
name: ephemeral-but-retained
old: {base: milvus, /spec/dependencies/etcd/inCluster: {values: {persistence: {enabled: false}}}}
expect: {verdict: allow}
---
name: rocksmq-by-default
old:
  base: milvus
  /spec:
    components: {image: 'milvusdb/milvus:v2.5.20'}
    dependencies: {rocksmq: {persistence: {enabled: true, pvcDeletion: true}}}
expect: {verdict: confirm, field: spec.dependencies.rocksmq.persistence.pvcDeletion, says: [volume of rocksmq]}
---
name: rocksmq-without-a-volume
old: {base: milvus, /spec/dependencies: {msgStreamType: rocksmq, rocksmq: {persistence: {pvcDeletion: true}}}}
expect: {verdict: allow}
---
name: rocksmq-volume-kept
old: {base: milvus, /spec/dependencies: {msgStreamType: rocksmq, rocksmq: {persistence: {enabled: true}}}}
expect: {verdict: allow}
---
name: woodpecker-is-not-judged
old: {base: milvus, /spec/dependencies: {woodpecker: {persistence: {enabled: true, pvcDeletion: true}}}}
expect: {verdict: allow}
---
name: child-deleted-by-a-person
old:
  base: milvus
  /metadata/ownerReferences: [{apiVersion: milvus.io/v1alpha1, kind: MilvusCluster, name: demo, controller: true}]
expect: {verdict: confirm, field: spec.dependencies.etcd.inCluster.pvcDeletion}
---
name: garbage-collector
user: 'system:serviceaccount:kube-system:generic-garbage-collector'
old: {base: milvus}
expect: {verdict: allow}
---
name: setting-the-fields
old: {base: milvus, /spec: {}}
new: {/spec/dependencies/etcd/inCluster: {deletionPolicy: Delete, pvcDeletion: true}}
expect: {verdict: allow}
---
bases:
  collected:
    base: milvus
    /spec/dependencies/etcd/inCluster:
      deletionPolicy: Delete
      values: {persistentVolumeClaimRetentionPolicy: {enabled: true, whenDeleted: Delete}}
  pending: {base: milvus, /metadata/creationTimestamp: '2026-06-01T12:00:00Z', /status: {status: Pending}}
  kept:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: demo-minio, labels: {release: demo-minio}, creationTimestamp: '2026-05-01T00:00:00Z'}
---
name: retention-policy-takes-etcds-claims
old: {base: collected}
expect: {verdict: confirm, field: spec.dependencies.etcd.inCluster.deletionPolicy, says: [persistentVolumeClaimRetentionPolicy]}
---
name: retention-policy-and-pvc-deletion-are-one-finding
old: {base: collected, /spec/dependencies/etcd/inCluster/pvcDeletion: true}
expect: {verdict: confirm, field: spec.dependencies.etcd.inCluster.pvcDeletion}
---
name: retention-policy-of-a-retained-release
old: {base: collected, /spec/dependencies/etcd/inCluster/deletionPolicy: Retain}
expect: {verdict: allow}
---
name: retention-policy-not-enabled
old: {base: collected, /spec/dependencies/etcd/inCluster/values/persistentVolumeClaimRetentionPolicy/enabled: null}
expect: {verdict: allow}
---
name: retention-policy-retains
old: {base: collected, /spec/dependencies/etcd/inCluster/values/persistentVolumeClaimRetentionPolicy/whenDeleted: Retain}
expect: {verdict: allow}
---
name: never-started
existing: [{base: kept, /metadata/creationTimestamp: '2026-06-01T12:00:01Z'}]
old: {base: pending}
expect: {verdict: allow}
---
name: never-started-beside-anothers-claim
existing: [{base: kept, /metadata/labels/release: other-minio}]
old: {base: pending}
expect: {verdict: allow}
---
name: pending-over-kept-claims
existing: [{base: kept}]
old: {base: pending}
expect: {verdict: confirm, field: spec.dependencies.etcd.inCluster.pvcDeletion}
---
name: pending-and-the-claims-cannot-be-read
unreadable: [persistentvolumeclaims]
old: {base: pending}
expect: {verdict: confirm, field: spec.dependencies.etcd.inCluster.pvcDeletion}
---
name: pending-again-after-a-stop
old: {base: pending, /status/componentsDeployStatus: {standalone: {generation: 3}}}
expect: {verdict: confirm, field: spec.dependencies.etcd.inCluster.pvcDeletion}
---
name: the-status-of-a-milvuscluster-is-stale
old: {base: pending, /apiVersion: milvus.io/v1alpha1, /kind: MilvusCluster}
expect: {verdict: confirm, field: spec.dependencies.etcd.inCluster.pvcDeletion}
