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
  running:
    base: milvus
    /metadata/generation: 2
    /status: {status: Healthy, observedGeneration: 2, currentImage: 'milvusdb/milvus:v2.5.20', componentsDeployStatus: {proxy: {generation: 1}}}
  rolling: {base: running, /metadata/labels: {milvus.io/querynode-rolling-id: '2'}}
  passwordless: {base: running, /spec/dependencies/etcd/inCluster/values/auth/rbac/enabled: true}
  etcd-down: {base: running, /status/conditions: [{type: EtcdReady, status: 'False'}, {type: StorageReady, status: 'True'}]}
  paused: {base: running, /metadata/annotations/milvus.io~1pause-reconcile: 'true'}
---
name: query-node-behind-a-rollout
old: {base: rolling}
new: {/spec/components/queryNode/nodeSelector: {pool: cpu}}
expect: {verdict: warn, field: spec.components.queryNode.nodeSelector}
---
name: image-behind-a-rollout
old: {base: rolling}
new: {/spec/components/image: 'milvusdb/milvus:v2.5.21'}
expect: {verdict: warn, field: spec.components.image}
---
name: query-nodes-stopped
old: {base: rolling}
new: {/spec/components/queryNode: {nodeSelector: {pool: cpu}, replicas: 0}}
expect: {verdict: allow}
---
name: other-component-during-a-rollout
old: {base: rolling}
new: {/spec/components/proxy/nodeSelector: {pool: cpu}, /spec/components/queryNode/replicas: 3}
expect: {verdict: allow}
---
name: image-over-an-etcd-without-a-password
old: {base: passwordless}
new: {/spec/components/image: 'milvusdb/milvus:v2.5.21'}
expect: {verdict: warn, field: spec.dependencies.etcd.inCluster.values.auth.rbac.enabled}
---
name: values-of-an-etcd-without-a-password
old: {base: passwordless}
new: {/spec/dependencies/etcd/inCluster/values/logLevel: debug}
expect: {verdict: warn, field: spec.dependencies.etcd.inCluster.values.auth.rbac.enabled}
---
name: password-given
old: {base: passwordless}
new: {/spec/dependencies/etcd/inCluster/values/auth/rbac/existingSecret: etcd-root}
expect: {verdict: allow}
---
name: scaled-over-an-etcd-without-a-password
old: {base: passwordless}
new: {/spec/components/proxy/replicas: 3}
expect: {verdict: allow}
---
name: scaled-while-etcd-is-down
old: {base: etcd-down}
new: {/spec/components/proxy/replicas: 3}
expect: {verdict: warn, field: spec.components, says: [EtcdReady is False]}
---
name: etcd-mended-while-it-is-down
old: {base: etcd-down}
new: {/spec/dependencies/etcd/inCluster/values/resources/limits/memory: 4Gi}
expect: {verdict: allow}
---
name: only-milvus-itself-is-down
old: {base: etcd-down, /status/conditions/0/type: MilvusReady}
new: {/spec/components/resources/limits/memory: 8Gi}
expect: {verdict: allow}
---
name: not-deployed-yet
old: {base: etcd-down, /status/componentsDeployStatus: null}
new: {/spec/components/proxy/replicas: 3}
expect: {verdict: allow}
---
name: edited-while-paused
old: {base: paused}
new: {/spec/config/log/level: debug}
expect: {verdict: warn, field: metadata.annotations}
---
name: released-in-the-same-edit
old: {base: paused}
new: {/metadata/annotations: {milvus.io/dependency-values-merged: 'true'}, /spec/config/log/level: debug}
expect: {verdict: allow}
---
name: merge-write
old: {base: passwordless, /metadata/annotations: null}
new: {/metadata/annotations: {milvus.io/dependency-values-merged: 'true'}, /spec/dependencies/etcd/inCluster/values/name: etcd}
expect: {verdict: allow}
