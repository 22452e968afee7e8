bases:
  operator:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: milvus-operator, namespace: milvus-operator}
    spec: {template: {spec: {containers: [{name: proxy, image: 'proxy:v1.0.0'}, {name: manager, image: 'milvusdb/milvus-operator:v1.2.7'}]}}}
  at-1-2-8: {base: operator, /spec/template/spec/containers/1/image: 'milvusdb/milvus-operator:v1.2.8'}
  at-1-3-8: {base: operator, /spec/template/spec/containers/1/image: 'milvusdb/milvus-operator:1.3.8-hotfix1'}
  milvus:
    apiVersion: milvus.io/v1beta1
    kind: Milvus
    metadata: {name: demo, namespace: shop}
    spec: {components: {image: 'milvusdb/milvus:v2.5.20'}}
    status: {status: Healthy, componentsDeployStatus: {standalone: {image: 'milvusdb/milvus:v2.5.20'}}}
---
name: past-1-2-8
existing: [{base: milvus}]
old: {base: operator}
new: {base: at-1-2-8}
expect: {verdict: confirm, field: 'spec.template.spec.containers[1].image', says: ['"shop/demo"', two variables]}
---
name: past-1-3-0
existing: [{base: milvus}]
old: {base: at-1-2-8}
new: {base: at-1-3-8}
expect: {verdict: confirm, field: 'spec.template.spec.containers[1].image', says: [emptyDir]}
---
name: past-both
existing: [{base: milvus}]
old: {base: operator}
new: {base: at-1-3-8}
expect: {verdict: confirm, field: 'spec.template.spec.containers[1].image', findings: 2}
---
name: external-storage-with-a-secret
existing: [{base: milvus, /spec/dependencies/storage: {external: true, secretRef: keys}}]
old: {base: operator}
new: {base: at-1-2-8}
expect: {verdict: confirm, field: 'spec.template.spec.containers[1].image'}
---
name: external-storage-without-a-secret
existing: [{base: milvus, /spec/dependencies/storage: {external: true}}]
old: {base: operator}
new: {base: at-1-2-8}
expect: {verdict: allow}
---
name: queues-that-get-no-emptydir
existing:
- {base: milvus, /spec/dependencies/rocksmq/persistence/enabled: true}
- {base: milvus, /metadata/name: cluster, /spec/mode: cluster}
old: {base: at-1-2-8}
new: {base: at-1-3-8}
expect: {verdict: allow}
---
name: instances-that-do-not-restart
existing:
- {base: milvus, /metadata/annotations: {milvus.io/pause-reconcile: 'true'}}
- {base: milvus, /metadata/name: stopped, /status/status: Stopped}
- {base: milvus, /metadata/name: pending, /status: {status: Pending}}
- {base: milvus, /metadata/name: going, /metadata/deletionTimestamp: '2026-03-01T00:00:00Z'}
old: {base: operator}
new: {base: at-1-3-8}
expect: {verdict: allow}
---
name: watched-by-the-next-argument
existing: [{base: milvus}, {base: milvus, /metadata/namespace: lab}]
old: {base: operator}
new: {base: at-1-2-8, /spec/template/spec/containers/1/args: [--watch-namespace, 'other,shop']}
expect: {verdict: confirm, field: 'spec.template.spec.containers[1].image', hides: [lab/demo]}
---
name: watches-elsewhere
existing: [{base: milvus}]
old: {base: operator}
new: {base: at-1-2-8, /spec/template/spec/containers/1/args: [-namespace=shop, -watch-namespace=other]}
expect: {verdict: allow}
---
name: tag-that-is-no-release
existing: [{base: milvus}]
old: {base: operator}
new: {/spec/template/spec/containers/1/image: 'milvusdb/milvus-operator:v1.3.0-rc1'}
expect: {verdict: allow}
---
name: rolled-back
existing: [{base: milvus}]
old: {base: at-1-3-8}
new: {base: operator}
expect: {verdict: allow}
---
name: installed
existing: [{base: milvus}]
new: {base: at-1-3-8}
expect: {verdict: allow}
