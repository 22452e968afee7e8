bases:
  milvus:
    apiVersion: milvus.io/v1beta1
    kind: Milvus
    metadata: {name: demo, creationTimestamp: '2026-06-01T12:00:00Z'}
    spec: {mode: cluster}
    status: {status: Healthy, componentsDeployStatus: {proxy: {generation: 1}}}
  claim:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: demo-minio, labels: {release: demo-minio}, creationTimestamp: '2026-06-01T12:00:00Z'}
    status: {phase: Bound}
  kafka: {base: claim, /metadata/name: data-demo-kafka-0, /metadata/labels: {app.kubernetes.io/instance: demo-kafka}}
---
name: storage
existing: [{base: milvus}]
old: {base: claim}
expect: {verdict: confirm, field: metadata.name, says: ['holds MinIO data of Milvus "demo"', every vector]}
---
name: bookie
existing: [{base: milvus}]
old: {base: claim, /metadata/name: demo-pulsar-bookie-ledgers-0, /metadata/labels/release: demo-pulsar}
expect: {verdict: confirm, field: metadata.name, says: [bookie does not start]}
---
name: kafka
existing: [{base: milvus, /spec/dependencies/msgStreamType: kafka}]
old: {base: kafka}
expect: {verdict: confirm, field: metadata.name}
---
name: kafka-is-not-the-queue
existing: [{base: milvus}]
old: {base: kafka}
expect: {verdict: allow}
---
name: of-a-milvuscluster
existing: [{apiVersion: milvus.io/v1alpha1, kind: MilvusCluster, metadata: {name: demo}}]
old: {base: claim}
expect: {verdict: confirm, field: metadata.name}
---
name: etcd-is-for-another-rule
existing: [{base: milvus}]
old: {base: claim, /metadata/labels/release: demo-etcd}
expect: {verdict: allow}
---
name: not-bound
existing: [{base: milvus}]
old: {base: claim, /status/phase: Pending}
expect: {verdict: allow}
---
name: milvus-is-in-another-namespace
existing: [{base: milvus, /metadata/namespace: other}]
old: {base: claim}
expect: {verdict: allow}
---
name: storage-has-moved-to-s3
existing: [{base: milvus, /spec/dependencies/storage/external: true}]
old: {base: claim}
expect: {verdict: allow}
---
name: milvus-is-terminating
existing: [{base: milvus, /metadata/deletionTimestamp: '2026-07-01T00:00:00Z'}]
old: {base: claim}
expect: {verdict: allow}
---
name: milvus-never-started
existing: [{base: milvus, /status: {status: Pending}}]
old: {base: claim}
expect: {verdict: allow}
---
name: pending-over-another-kept-claim
existing:
- {base: milvus, /status: {status: Pending}}
- {base: claim, /metadata: {name: data-demo-etcd-0, labels: {release: demo-etcd}, creationTimestamp: '2026-06-01T11:59:59Z'}}
old: {base: claim}
expect: {verdict: confirm, field: metadata.name}
---
name: fails-open
existing: [{base: milvus}]
unreadable: [milvuses]
old: {base: claim}
expect: {verdict: allow}
