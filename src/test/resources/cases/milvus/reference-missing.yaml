bases:
  milvus: {apiVersion: milvus.io/v1beta1, kind: Milvus, metadata: {name: demo}, spec: {}}
  class: {apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: disk}}
  s3: {base: milvus, /spec/dependencies/storage: {external: true, endpoint: s3.example.com, secretRef: keys}}
  on-disk: {base: milvus, /spec/dependencies/etcd/inCluster/values/persistence/storageClass: disk}
---
name: no-secret-named
new: {base: s3, /spec/dependencies/storage/secretRef: null}
expect: {verdict: warn, field: spec.dependencies.storage.secretRef}
---
name: iam-needs-no-secret
new: {base: s3, /spec/dependencies/storage/secretRef: null, /spec/config/minio/useIAM: true}
expect: {verdict: allow}
---
name: webhook-does-not-look-for-the-secret
new: {base: s3}
expect: {verdict: allow}
---
name: class-absent
new: {base: on-disk}
expect: {verdict: warn, field: spec.dependencies.etcd.inCluster.values.persistence.storageClass}
---
name: class-present
existing: [{base: class}]
new: {base: on-disk}
expect: {verdict: allow}
---
name: global-class-wins
existing: [{base: class}]
new: {base: on-disk, /spec/dependencies/etcd/inCluster/values/global/storageClass: dsik}
expect: {verdict: warn, field: spec.dependencies.etcd.inCluster.values.global.storageClass}
---
name: class-of-a-bookie
new: {base: milvus, /spec/mode: cluster, /spec/dependencies/pulsar/inCluster/values/bookkeeper/volumes/journal/storageClassName: ssd}
expect: {verdict: warn, field: spec.dependencies.pulsar.inCluster.values.bookkeeper.volumes.journal.storageClassName}
---
name: classes-that-no-claim-gets
new: {base: on-disk, /spec/dependencies/etcd/inCluster/values/persistence/enabled: false, /spec/dependencies/storage/inCluster/values/persistence: {storageClass: disk, existingClaim: bucket}}
expect: {verdict: allow}
---
name: dash-is-no-class
new: {base: on-disk, /spec/dependencies/etcd/inCluster/values/persistence/storageClass: '-'}
expect: {verdict: allow}
---
name: stored-references
old: {base: s3, /spec/dependencies/storage/secretRef: null, /spec/dependencies/etcd/inCluster/values/persistence/storageClass: disk}
new: {/spec/config/log/level: debug}
expect: {verdict: allow, audit: [spec.dependencies.storage.secretRef, spec.dependencies.etcd.inCluster.values.persistence.storageClass]}
---
name: classes-cannot-be-read
unreadable: [storageclasses]
new: {base: on-disk}
expect: {verdict: allow}
