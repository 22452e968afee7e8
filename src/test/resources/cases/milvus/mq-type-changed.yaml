bases:
  milvus:
    apiVersion: milvus.io/v1beta1
    kind: Milvus
    metadata: {name: demo}
    spec: {}
---
name: kafka-to-pulsar
old:
  base: milvus
  /metadata/annotations: {milvus.io/dependency-values-merged: 'true'}
  /spec:
    mode: cluster
    components: {image: 'milvusdb/milvus:v2.2.12'}
    dependencies:
      msgStreamType: kafka
      etcd:
        inCluster:
          values:
            replicaCount: 3
            image: {repository: milvusdb/etcd}
            auth: {rbac: {enabled: false, create: false}}
            persistence: {size: 10Gi}
      storage: {inCluster: {values: {mode: distributed, persistence: {size: 500Gi}}}}
new: {/spec/dependencies/msgStreamType: pulsar}
expect: {verdict: confirm, field: spec.dependencies.msgStreamType}
---
name: rocksmq-line-removed-on-2-6
old:
  base: milvus
  /metadata/annotations: {milvus.io/dependency-values-merged: 'true'}
  /spec:
    mode: standalone
    components: {image: 'milvusdb/milvus:v2.6.5'}
    dependencies:
      msgStreamType: rocksmq
      etcd:
        inCluster:
          values:
            replicaCount: 1
            image: {repository: milvusdb/etcd}
            auth: {rbac: {enabled: false, create: false}}
            persistence: {size: 10Gi}
      storage: {inCluster: {values: {mode: standalone, persistence: {size: 500Gi}}}}
new: {/spec/dependencies/msgStreamType: null}
expect: {verdict: confirm, field: spec.dependencies.msgStreamType}
---
name: operator-writes-standalone-defaults
old: {base: milvus, /spec/dependencies/etcd/inCluster/values/auth/rbac: {enabled: false, create: false}}
new:
  /metadata/annotations: {milvus.io/dependency-values-merged: 'true'}
  /metadata/labels: {milvus.io/operator-version: 1.3.8}
  /spec:
    dependencies:
      etcd:
        inCluster:
          values:
            auth: {rbac: {enabled: false, create: false}, token: {enabled: false}}
            replicaCount: 1
            enabled: true
            name: etcd
            image: {repository: milvusdb/etcd, tag: '3.5.25-r1'}
            persistence: {size: 10Gi, storageClass: null, accessMode: ReadWriteOnce}
          chartVersion: etcd-v8
        endpoints: ['demo-etcd-0.demo-etcd-headless.default:2379']
      msgStreamType: woodpecker
      storage:
        endpoint: 'demo-minio.default:9000'
        secretRef: demo-minio
        inCluster:
          values:
            mode: standalone
            bucketName: milvus-bucket
            rootPath: file
            image: {tag: RELEASE.2024-12-18T13-15-44Z}
            persistence: {enabled: true, existingClaim: '', size: 500Gi}
    components: {image: 'milvusdb/milvus:v2.6.11'}
    config: {rootCoord: {enableActiveStandby: true}}
expect: {verdict: allow}
---
name: kafka-line-removed
old: {base: milvus, /spec: {mode: cluster, dependencies: {msgStreamType: kafka}}}
new: {/spec: {mode: cluster}}
expect: {verdict: confirm, field: spec.dependencies.msgStreamType, says: [from "kafka" to "pulsar" (the default)]}
---
name: pulsar-line-removed
old: {base: milvus, /spec: {mode: cluster, dependencies: {msgStreamType: pulsar}}}
new: {/spec/dependencies/msgStreamType: ''}
expect: {verdict: allow}
---
name: rocksmq-line-removed-on-2-5
old:
  base: milvus
  /spec/components/image: 'milvusdb/milvus:v2.5.20'
  /spec/dependencies/msgStreamType: rocksmq
new: {/spec/dependencies: null}
expect: {verdict: allow}
---
name: operator-fills-in-pulsar
old:
  base: milvus
  /apiVersion: milvus.io/v1alpha1
  /kind: MilvusCluster
new: {/spec/dependencies/msgStreamType: pulsar}
expect: {verdict: allow}
---
name: operator-fills-in-rocksmq
old: {base: milvus}
new: {/spec/dependencies/msgStreamType: rocksmq}
expect: {verdict: allow}
---
name: woodpecker-is-never-filled-in-for-a-cluster
old: {base: milvus, /spec/mode: cluster}
new: {/spec/dependencies/msgStreamType: woodpecker}
expect: {verdict: confirm, field: spec.dependencies.msgStreamType, says: [from "pulsar" (the default) to "woodpecker"]}
---
name: pulsar-is-never-filled-in-for-standalone
old: {base: milvus}
new: {/spec/dependencies/msgStreamType: pulsar}
expect: {verdict: confirm, field: spec.dependencies.msgStreamType}
---
name: old-mode-decides
old: {base: milvus}
new: {/spec: {mode: cluster, dependencies: {msgStreamType: pulsar}}}
expect: {verdict: confirm, field: spec.dependencies.msgStreamType}
---
name: absent-on-both-sides
old: {base: milvus, /spec/components/image: 'milvusdb/milvus:v2.5.20'}
new: {/spec/components/image: 'milvusdb/milvus:v2.6.5'}
expect: {verdict: allow}
---
name: never-deployed
old: {base: milvus, /spec/dependencies/msgStreamType: rocksmq, /status: {status: Pending}}
new: {/spec/dependencies/msgStreamType: kafka}
expect: {verdict: allow}
