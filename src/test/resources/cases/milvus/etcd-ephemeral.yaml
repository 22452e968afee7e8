bases:
  milvus:
    apiVersion: milvus.io/v1beta1
    kind: Milvus
    metadata: {name: demo}
    spec: {dependencies: {etcd: {inCluster: {values: {persistence: {enabled: false}}}}}}
---
name: etcd-without-persistence
new: {base: milvus, /spec/mode: cluster}
expect: {verdict: warn, field: spec.dependencies.etcd.inCluster.values.persistence.enabled}
---
name: etcd-persistence-string-false-is-on
new:
  base: milvus
  /spec/mode: cluster
  /spec/dependencies/etcd/inCluster/values/persistence/enabled: 'false'
expect: {verdict: allow}
---
name: null-counts
new: {base: milvus, /spec/dependencies/etcd/inCluster/values/persistence: {enabled: null}}
expect:
  verdict: warn
  field: spec.dependencies.etcd.inCluster.values.persistence.enabled
  says: [etcd gets no volumes]
---
name: external-etcd
new:
  base: milvus
  /spec/dependencies/etcd/external: true
  /spec/dependencies/etcd/endpoints: ['etcd.infra:2379']
expect: {verdict: allow}
---
name: old-fault
old: {base: milvus}
new: {/spec/components/proxy/replicas: 2}
expect: {verdict: allow, audit: [spec.dependencies.etcd.inCluster.values.persistence.enabled]}
---
name: legacy-sync-is-skipped
old: {base: milvus, /spec: {}}
new:
  /metadata/labels: {milvus.io/operator-version: v0.5.0-legacy}
  /spec/dependencies/etcd/inCluster/values/persistence/enabled: false
expect: {verdict: allow}
