bases:
  milvus:
    apiVersion: milvus.io/v1beta1
    kind: Milvus
    metadata: {name: demo, annotations: {milvus.io/dependency-values-merged: 'true'}}
    spec:
      mode: standalone
      components: {image: 'milvusdb/milvus:v2.5.20'}
      dependencies:
        msgStreamType: kafka
        etcd:
          inCluster:
            values:
              replicaCount: 1
              image: {repository: milvusdb/etcd}
              auth: {rbac: {enabled: false, create: false}}
              persistence: {size: 10Gi}
        storage: {inCluster: {values: {mode: standalone, persistence: {size: 500Gi}}}}
  pending: {base: milvus, /metadata/creationTimestamp: '2026-03-02T00:00:00Z', /status: {status: Pending}}
---
name: mode-line-lost-in-partial-apply
old:
  base: milvus
  /spec/mode: cluster
  /spec/components/image: 'milvusdb/milvus:v2.3.3'
  /spec/dependencies/msgStreamType: pulsar
  /spec/dependencies/etcd/inCluster/values/replicaCount: 3
  /spec/dependencies/storage/inCluster/values/mode: distributed
new: {/spec/mode: null, /spec/components/image: 'milvusdb/milvus:v2.4.8'}
expect: {verdict: confirm, field: spec.mode}
---
name: standalone-to-cluster-on-kafka
old: {base: milvus}
new: {/spec/mode: cluster}
expect: {verdict: confirm, field: spec.mode}
---
name: standalone-mode-line-removed
old: {base: milvus, /spec/dependencies/msgStreamType: rocksmq}
new: {/spec/mode: null, /spec/components/standalone/replicas: 1}
expect: {verdict: allow}
---
name: to-standalone-names-the-replicas
old:
  base: milvus
  /spec: {dependencies: {msgStreamType: kafka, etcd: {inCluster: {values: {replicaCount: 3}}}}, mode: cluster}
new: {/spec/mode: null}
expect: {verdict: confirm, field: spec.mode, says: [from "cluster" to "standalone" (the default), 'standalone.replicas:
  0']}
---
name: to-cluster
old: {base: milvus, /spec: {dependencies: {msgStreamType: kafka}, mode: standalone}}
new: {/spec/mode: cluster}
expect: {verdict: confirm, field: spec.mode, says: [a cluster's Deployments], hides: [standalone.replicas]}
---
name: milvuscluster-has-no-mode
old:
  base: milvus
  /apiVersion: milvus.io/v1alpha1
  /kind: MilvusCluster
  /metadata/annotations: null
  /spec: {}
new: {/spec/mode: standalone}
expect: {verdict: allow}
---
name: lost-line-put-back
old: {base: milvus, /spec/components/proxy: {}, /spec/components/standalone/replicas: 0}
new: {/spec/mode: cluster}
expect: {verdict: allow}
---
name: stopped-standalone-to-cluster
old: {base: milvus, /spec/components/standalone/replicas: 0}
new: {/spec/mode: cluster}
expect: {verdict: confirm, field: spec.mode}
---
name: former-cluster-that-ran-standalone
old: {base: milvus, /spec/components/proxy: {}, /spec/components/standalone/replicas: 1}
new: {/spec/mode: cluster}
expect: {verdict: confirm, field: spec.mode}
---
name: never-deployed
old: {base: pending}
new: {/spec/mode: cluster}
expect: {verdict: allow}
