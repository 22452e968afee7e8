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
  pending: {base: milvus, /metadata/creationTimestamp: '2026-03-02T00:00:00Z', /status: {status: Pending}}
  etcd-set:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: demo-etcd}
    spec: {replicas: 3, volumeClaimTemplates: [{metadata: {name: data}, spec: {resources: {requests: {storage: 10Gi}}}}]}
  queue:
    base: milvus
    /spec/mode: standalone
    /spec/dependencies/msgStreamType: rocksmq
    /spec/dependencies/rocksmq/persistence: {enabled: true, persistentVolumeClaim: {spec: {resources: {requests: {storage: 20Gi}}}}}
---
name: etcd-volume-grows
old: {base: running}
new: {/spec/dependencies/etcd/inCluster/values/persistence/size: 20Gi}
expect: {verdict: warn, field: spec.dependencies.etcd.inCluster.values.persistence.size}
---
name: queue-volume-grows
old: {base: queue}
new: {/spec/dependencies/rocksmq/persistence/persistentVolumeClaim/spec/resources/requests/storage: 30Gi}
expect: {verdict: warn, field: spec.dependencies.rocksmq.persistence.persistentVolumeClaim.spec.resources.requests.storage}
---
name: one-warning-for-each-of-the-three
old: {base: running}
new: {/spec/dependencies/etcd/inCluster/values/persistence/size: 20Gi, /spec/dependencies/storage/inCluster/values/zones: 2, /spec/components/image: 'milvusdb/milvus:v2.6.2'}
expect: {verdict: warn, field: spec.dependencies.storage.inCluster.values.zones, findings: 3, says: [upgrades Milvus from 2.5.20 to 2.6.2]}
---
name: one-warning-for-two-volumes
old: {base: queue}
new: {/spec/dependencies/etcd/inCluster/values/persistence/size: 20Gi, /spec/dependencies/rocksmq/persistence/persistentVolumeClaim/spec/resources/requests/storage: 30Gi}
expect: {verdict: warn, field: spec.dependencies.etcd.inCluster.values.persistence.size}
---
name: size-is-installed-already
existing: [{base: etcd-set}]
old: {base: running, /spec/dependencies/etcd/inCluster/values/persistence/size: 5Gi}
new: {/spec/dependencies/etcd/inCluster/values/persistence/size: 10Gi}
expect: {verdict: allow}
---
name: back-up-to-the-series-that-runs
old: {base: running, /spec/components/image: 'milvusdb/milvus:v2.4.5'}
new: {/spec/components/image: 'milvusdb/milvus:v2.5.21'}
expect: {verdict: allow}
---
name: zones-of-a-standalone-minio
old: {base: running, /spec/dependencies/storage/inCluster/values/mode: standalone}
new: {/spec/dependencies/storage/inCluster/values/zones: 2}
expect: {verdict: allow}
---
name: routine-edit-is-silent
old: {base: running, /spec/components/updateConfigMapOnly: true}
new:
  /metadata/labels: {team: search}
  /spec/components/image: 'milvusdb/milvus:v2.5.21'
  /spec/components/queryNode: {replicas: 4, resources: {limits: {memory: 16Gi}}}
  /spec/dependencies/etcd/inCluster/values/replicaCount: 5
expect: {verdict: allow, hides: ['[milvus.']}
---
name: never-deployed
old: {base: pending}
new: {/spec/dependencies/etcd/inCluster/values/persistence/size: 20Gi, /spec/dependencies/storage/inCluster/values/zones: 2, /spec/components/image: 'milvusdb/milvus:v2.6.2'}
expect: {verdict: allow}
