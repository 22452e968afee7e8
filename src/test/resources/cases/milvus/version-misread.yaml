bases:
  milvus:
    apiVersion: milvus.io/v1beta1
    kind: Milvus
    metadata: {name: demo}
    spec: {mode: cluster, components: {image: 'milvusdb/milvus:latest'}}
---
name: cluster-pinned-by-digest
new:
  base: milvus
  /spec/components/image:
    'milvusdb/milvus:v2.6.5@sha256:ab12ab12ab12ab12ab12ab12ab12ab12ab12ab12ab12ab12ab12ab12ab12ab12'
expect: {verdict: warn, field: spec.components.version}
---
name: custom-tag-with-version
new: {base: milvus, /spec/components: {image: 'registry.example.com:5000/milvus:build-77', version: 2.6.5}}
expect: {verdict: allow}
---
name: latest
new:
  base: milvus
  /apiVersion: milvus.io/v1alpha1
  /kind: MilvusCluster
  /spec/mode: null
expect: {verdict: warn, field: spec.components.version, says: [takes this image of unknown version for older than 2.6]}
---
name: dated-tag
new: {base: milvus, /spec/components/image: 'milvusdb/milvus:2.6-20250801-0123456789abcdef'}
expect: {verdict: warn, field: spec.components.version, says: [takes Milvus 2.6-20250801]}
---
name: stale-version
new: {base: milvus, /spec/components: {image: 'milvusdb/milvus:v2.6.5', version: 2.5.20}}
expect:
  verdict: warn
  field: spec.components.version
  says: [takes Milvus 2.6.5 for older than 2.6, no streaming node]
---
name: version-ahead-of-the-image
new: {base: milvus, /spec/components: {image: 'milvusdb/milvus:v2.5.20', version: 2.6.5}}
expect: {verdict: warn, field: spec.components.version, says: [takes Milvus 2.5.20 for 2.6 or later, and no index node]}
---
name: master-build
new: {base: milvus, /spec/components/image: 'milvusdb/milvus:master-20250801-abc'}
expect: {verdict: allow}
---
name: old-series-pinned-by-digest
new: {base: milvus, /spec/components/image: 'milvusdb/milvus:v2.5.20@sha256:ab12'}
expect: {verdict: allow}
---
name: standalone
new: {base: milvus, /spec/mode: null}
expect: {verdict: allow}
---
name: no-image
new: {base: milvus, /spec/components: {version: 2.5.20}}
expect: {verdict: allow}
---
name: old-fault
old: {base: milvus}
new: {/spec/components/proxy/replicas: 2}
expect: {verdict: allow, audit: [spec.components.version]}
---
name: another-image
old: {base: milvus}
new: {/spec/components/image: 'milvusdb/milvus:nightly'}
expect: {verdict: warn, field: spec.components.version}
---
name: another-version
old: {base: milvus, /spec/components: {image: 'milvusdb/milvus:v2.6.5', version: 2.5.1}}
new: {/spec/components/version: 2.5.2}
expect: {verdict: warn, field: spec.components.version}
