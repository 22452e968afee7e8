bases:
  milvus:
    apiVersion: milvus.io/v1beta1
    kind: Milvus
    metadata: {name: demo, annotations: {milvus.io/dependency-values-merged: 'true'}}
    spec:
      mode: cluster
      components: {image: 'milvusdb/milvus:v2.5.20', mixCoord: {}, proxy: {}, queryNode: {}}
      dependencies:
        msgStreamType: pulsar
        etcd: {inCluster: {values: {auth: {rbac: {enabled: false, create: false}}, persistence: {size: 10Gi}}}}
        storage: {inCluster: {values: {mode: distributed}}}
  faulty: {base: milvus, /spec/components/proxy/resources: {requests: {memory: 8Gi}, limits: {memory: 4Gi}}}
---
name: request-above-its-limit
new: {base: faulty}
expect: {verdict: deny, field: spec.components.proxy.resources.requests.memory}
---
name: shared-toleration
old: {base: milvus}
new: {/spec/components/tolerations: [{operator: Exists}, {key: db, effect: NoSchedule, tolerationSeconds: 0}]}
expect: {verdict: deny, field: 'spec.components.tolerations[1]'}
---
name: request-of-a-block-above-the-shared-limit
new: {base: milvus, /spec/components/resources/limits/memory: 4Gi, /spec/components/proxy/resources/requests/memory: 8Gi}
expect: {verdict: allow}
---
name: block-that-the-mode-does-not-run
new: {base: faulty, /spec/mode: standalone}
expect: {verdict: allow}
---
name: stored-fault-blocks-no-edit
old: {base: faulty}
new: {/spec/components/proxy/resources/requests/memory: 6Gi}
expect: {verdict: allow, audit: [spec.components.proxy.resources.requests.memory]}
---
name: same-fault-in-another-block
old: {base: faulty}
new: {/spec/components/queryNode/resources: {requests: {cpu: 2}, limits: {cpu: 500m}}}
expect: {verdict: deny, field: spec.components.queryNode.resources.requests.cpu}
