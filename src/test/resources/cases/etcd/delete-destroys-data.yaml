bases:
  set:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: demo-etcd}
    spec:
      replicas: 3
      podManagementPolicy: Parallel
      volumeClaimTemplates: [{metadata: {name: data}}]
      template:
        spec:
          containers:
          - name: etcd
            image: 'bitnami/etcd:3.5.18'
            volumeMounts: [{name: data, mountPath: /bitnami/etcd}]
            env: [{name: ETCD_INITIAL_CLUSTER, value: 'a,b,c'}]
  milvus:
    apiVersion: milvus.io/v1beta1
    kind: Milvus
    metadata: {name: demo}
    spec: {mode: cluster}
  ephemeral:
    base: set
    /spec/volumeClaimTemplates: null
    /spec/template/spec/volumes: [{name: data, emptyDir: {}}]
  doomed-milvus:
    base: milvus
    /spec/dependencies/etcd/inCluster: {deletionPolicy: Delete, values: {persistence: {enabled: false}}}
---
name: ephemeral
old: {base: ephemeral}
expect: {verdict: confirm, field: metadata.name, says: [--cascade=orphan]}
---
name: ephemeral-orphaning-its-pods
orphan: true
old: {base: ephemeral}
expect: {verdict: allow}
---
name: ephemeral-without-pods
old: {base: ephemeral, /spec/replicas: 0}
expect: {verdict: allow}
---
name: claims-go-with-it
old: {base: set, /spec/persistentVolumeClaimRetentionPolicy: {whenDeleted: Delete}}
expect: {verdict: confirm, field: spec.persistentVolumeClaimRetentionPolicy.whenDeleted}
---
name: claims-stay
old: {base: set, /spec/persistentVolumeClaimRetentionPolicy: {whenDeleted: Retain, whenScaled: Delete}}
expect: {verdict: allow}
---
name: not-etcd
old: {base: set, /spec/persistentVolumeClaimRetentionPolicy: {whenDeleted: Delete}, /spec/template/spec/containers/0/name: redis}
expect: {verdict: allow}
---
name: its-milvus-runs
existing: [{base: doomed-milvus}]
old: {base: ephemeral}
expect: {verdict: confirm, field: metadata.name}
---
name: its-milvus-is-terminating
existing: [{base: milvus, /metadata/deletionTimestamp: '2027-01-01T00:00:00Z'}]
old: {base: ephemeral}
expect: {verdict: allow}
---
name: its-milvus-never-started
existing: [{base: milvus, /status: {status: Pending}}]
old: {base: ephemeral}
expect: {verdict: allow}
---
name: its-milvus-has-its-token
existing:
- base: doomed-milvus
  /metadata/annotations: {holdfast.dev/confirm: milvus.delete-destroys-data@190df659}
old: {base: ephemeral}
expect: {verdict: allow}
---
name: that-token-frees-no-claims
existing:
- base: doomed-milvus
  /metadata/annotations: {holdfast.dev/confirm: milvus.delete-destroys-data@190df659}
old: {base: set, /spec/persistentVolumeClaimRetentionPolicy: {whenDeleted: Delete}}
expect: {verdict: confirm, field: spec.persistentVolumeClaimRetentionPolicy.whenDeleted}
---
name: its-milvus-cannot-be-read
unreadable: [milvuses]
old: {base: ephemeral}
expect: {verdict: confirm, field: metadata.name}
---
name: that-token-frees-no-claims-beside-an-emptydir
existing:
- base: doomed-milvus
  /metadata/annotations: {holdfast.dev/confirm: milvus.delete-destroys-data@190df659}
old:
  base: ephemeral
  /spec/volumeClaimTemplates: [{metadata: {name: snapshots}}]
  /spec/persistentVolumeClaimRetentionPolicy: {whenDeleted: Delete}
expect: {verdict: confirm, field: spec.persistentVolumeClaimRetentionPolicy.whenDeleted}
