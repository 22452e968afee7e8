bases:
  milvus: {apiVersion: milvus.io/v1beta1, kind: Milvus, metadata: {name: demo}, spec: {}}
  claim:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: data-demo-etcd-0, labels: {app.kubernetes.io/instance: demo-etcd}}
    spec: {storageClassName: disk, resources: {requests: {storage: 10Gi}}}
  bucket: {base: claim, /metadata: {name: demo-minio, labels: {release: demo-minio}}}
---
name: name-reused
existing: [{base: claim}, {base: bucket}]
new: {base: milvus}
expect: {verdict: warn, field: metadata.name, says: ['"data-demo-etcd-0", "demo-minio"']}
---
name: another-name
existing: [{base: claim}]
new: {base: milvus, /metadata/name: demo2}
expect: {verdict: allow}
---
name: claim-is-going
existing: [{base: claim, /metadata/deletionTimestamp: '2026-03-01T00:00:00Z'}]
new: {base: milvus}
expect: {verdict: allow}
---
name: claim-is-asked-for
existing: [{base: bucket}]
new: {base: milvus, /spec/dependencies/storage/inCluster/values/persistence/existingClaim: demo-minio}
expect: {verdict: allow}
---
name: dependency-is-external
existing: [{base: claim}]
new: {base: milvus, /spec/dependencies/etcd: {external: true, endpoints: ['etcd:2379']}}
expect: {verdict: allow}
---
name: update
existing: [{base: claim}]
old: {base: milvus}
new: {/spec/config/log/level: debug}
expect: {verdict: allow}
