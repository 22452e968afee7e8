bases:
  milvus:
    apiVersion: milvus.io/v1beta1
    kind: Milvus
    metadata: {name: demo, annotations: {milvus.io/dependency-values-merged: 'true'}}
    spec:
      mode: cluster
      components: {image: 'milvusdb/milvus:v2.5.20'}
      dependencies:
        msgStreamType: pulsar
        etcd:
          inCluster:
            values:
              replicaCount: 3
              image: {repository: milvusdb/etcd}
              auth: {rbac: {enabled: false, create: false}}
              persistence: {size: 10Gi}
        storage: {inCluster: {values: {mode: distributed, persistence: {size: 500Gi}}}}
  running:
    base: milvus
    /metadata/generation: 2
    /status: {status: Healthy, observedGeneration: 2, currentImage: 'milvusdb/milvus:v2.5.20', componentsDeployStatus: {proxy: {generation: 1}}}
  behind: {base: running, /metadata/generation: 3}
  pending: {base: milvus, /metadata/creationTimestamp: '2026-03-02T00:00:00Z', /status: {status: Pending}}
  etcd-set:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: demo-etcd}
    spec: {replicas: 3, volumeClaimTemplates: [{metadata: {name: data}, spec: {resources: {requests: {storage: 10Gi}}}}]}
  zookeeper: {base: etcd-set, /metadata: {name: demo-pulsar-zookeeper, labels: {chart: pulsar-3.3.0}}}
---
name: minio-standalone-to-distributed
old:
  base: milvus
  /spec/mode: standalone
  /spec/dependencies/msgStreamType: rocksmq
  /spec/dependencies/etcd/inCluster/values/replicaCount: 1
  /spec/dependencies/storage/inCluster/values/mode: standalone
new: {/spec/dependencies/storage/inCluster/values/mode: distributed}
expect: {verdict: confirm, field: spec.dependencies.storage.inCluster.values.mode}
---
name: etcd-three-to-one
old: {base: milvus}
new: {/spec/dependencies/etcd/inCluster/values/replicaCount: 1}
expect: {verdict: confirm, field: spec.dependencies.etcd.inCluster.values.replicaCount}
---
name: pulsar-chart-line-removed
old:
  base: milvus
  /spec/dependencies/pulsar/inCluster:
    chartVersion: pulsar-v3
    values: {bookkeeper: {volumes: {journal: {size: 100Gi}, ledgers: {size: 200Gi}}}}
new: {/spec/dependencies/pulsar/inCluster/chartVersion: null}
expect: {verdict: confirm, field: spec.dependencies.pulsar.inCluster.chartVersion}
---
name: etcd-five-to-three
old: {base: milvus, /spec/dependencies/etcd/inCluster/values/replicaCount: 5}
new: {/spec/dependencies/etcd/inCluster/values/replicaCount: 3}
expect: {verdict: confirm, field: spec.dependencies.etcd.inCluster.values.replicaCount, says: [Keep 5 members, etcdctl member remove, delete their claims]}
---
name: minio-mode-line-lost-after-the-merge
old: {base: milvus, /spec: {mode: cluster, dependencies: {storage: {inCluster: {values: {mode: distributed}}}}}}
new: {/spec: {mode: cluster}}
expect:
  verdict: confirm
  field: spec.dependencies.storage.inCluster.values.mode
  says: ['from "distributed" to "standalone" (the default)', start empty]
---
name: minio-mode-spelled-out
old:
  base: milvus
  /metadata/annotations: null
  /spec: {mode: cluster}
new: {/spec/dependencies/storage/inCluster/values/mode: distributed}
expect: {verdict: allow}
---
name: minio-replicas
old:
  base: milvus
  /metadata/annotations: null
  /spec: {mode: cluster}
new: {/spec/dependencies/storage/inCluster/values/replicas: 6}
expect:
  verdict: confirm
  field: spec.dependencies.storage.inCluster.values.replicas
  says: ['changes from 4 to 6 [', Keep it at 4]
---
name: minio-drives
old:
  base: milvus
  /metadata/annotations: null
  /spec: {mode: cluster, dependencies: {storage: {inCluster: {values: {drivesPerNode: 2}}}}}
new: {/spec: {mode: cluster}}
expect:
  verdict: confirm
  field: spec.dependencies.storage.inCluster.values.drivesPerNode
  says: ['from 2 to 1 (the default)']
---
name: minio-count-as-a-string
old:
  base: milvus
  /metadata/annotations: null
  /spec: {mode: cluster, dependencies: {storage: {inCluster: {values: {replicas: 6}}}}}
new: {/spec/dependencies/storage/inCluster/values/replicas: '6'}
expect: {verdict: allow}
---
name: minio-zone-removed
old:
  base: milvus
  /metadata/annotations: null
  /spec: {mode: cluster, dependencies: {storage: {inCluster: {values: {zones: 3}}}}}
new: {/spec/dependencies/storage/inCluster/values/zones: 2}
expect: {verdict: confirm, field: spec.dependencies.storage.inCluster.values.zones, says: [Keep zones at 3 or more]}
---
name: minio-zone-added
old:
  base: milvus
  /metadata/annotations: null
  /spec: {mode: cluster}
new: {/spec/dependencies/storage/inCluster/values/zones: 2}
expect: {verdict: allow}
---
name: standalone-minio-has-no-erasure-set
old:
  base: milvus
  /metadata/annotations: null
  /spec: {}
new: {/spec/dependencies/storage/inCluster/values/replicas: 6}
expect: {verdict: allow}
---
name: external-storage
old:
  base: milvus
  /metadata/annotations: null
  /spec: {dependencies: {storage: {external: true, endpoint: s3.example.com}}}
new: {/spec/dependencies/storage/inCluster/values/mode: distributed}
expect: {verdict: allow}
---
name: etcd-four-to-two
old:
  base: milvus
  /metadata/annotations: null
  /spec: {dependencies: {etcd: {inCluster: {values: {replicaCount: 4}}}}}
new: {/spec/dependencies/etcd/inCluster/values/replicaCount: 2}
expect: {verdict: confirm, field: spec.dependencies.etcd.inCluster.values.replicaCount}
---
name: etcd-three-to-two
old:
  base: milvus
  /metadata/annotations: null
  /spec: {mode: cluster}
new: {/spec/dependencies/etcd/inCluster/values/replicaCount: 2}
expect: {verdict: confirm, field: spec.dependencies.etcd.inCluster.values.replicaCount}
---
name: etcd-one-to-none
old:
  base: milvus
  /metadata/annotations: null
  /spec: {}
new: {/spec/dependencies/etcd/inCluster/values/replicaCount: 0}
expect: {verdict: confirm, field: spec.dependencies.etcd.inCluster.values.replicaCount}
---
name: etcd-stays-at-none
old:
  base: milvus
  /metadata/annotations: null
  /spec: {dependencies: {etcd: {inCluster: {values: {replicaCount: 0}}}}}
new: {/spec/components/proxy/replicas: 2}
expect: {verdict: allow}
---
name: etcd-count-as-a-string
old:
  base: milvus
  /metadata/annotations: null
  /spec: {dependencies: {etcd: {inCluster: {values: {replicaCount: 3}}}}}
new: {/spec/dependencies/etcd/inCluster/values/replicaCount: '3'}
expect:
  verdict: confirm
  field: spec.dependencies.etcd.inCluster.values.replicaCount
  says: ['from 3 to 1 (how "3" is read)']
---
name: external-etcd
old:
  base: milvus
  /metadata/annotations: null
  /spec:
    dependencies: {etcd: {external: true, endpoints: ['etcd.infra:2379'], inCluster: {values: {replicaCount: 3}}}}
new: {/spec/dependencies/etcd/inCluster: null}
expect: {verdict: allow}
---
name: pulsar-2-to-3
old:
  base: milvus
  /metadata/annotations: null
  /spec: {mode: cluster, dependencies: {pulsar: {inCluster: {chartVersion: pulsar-v2}}}}
new: {/spec/dependencies/pulsar/inCluster/chartVersion: pulsar-v3}
expect: {verdict: confirm, field: spec.dependencies.pulsar.inCluster.chartVersion, says: [with the value "pulsar-v2"]}
---
name: pulsar-2-line-removed
old:
  base: milvus
  /metadata/annotations: null
  /spec: {mode: cluster, dependencies: {pulsar: {inCluster: {chartVersion: pulsar-v2}}}}
new: {/spec: {mode: cluster}}
expect: {verdict: allow}
---
name: operator-fills-in-the-pulsar-chart
old:
  base: milvus
  /metadata/annotations: null
  /spec: {mode: cluster}
new: {/spec/dependencies/pulsar/inCluster/chartVersion: pulsar-v3}
expect: {verdict: allow}
---
name: unused-pulsar
old:
  base: milvus
  /metadata/annotations: null
  /spec: {dependencies: {pulsar: {inCluster: {chartVersion: pulsar-v3}}}}
new: {/spec: {}}
expect: {verdict: allow}
---
name: merge-write-is-skipped
old:
  base: milvus
  /metadata/annotations: null
  /spec: {}
new:
  /metadata/annotations: {milvus.io/dependency-values-merged: 'true'}
  /spec/dependencies/storage/inCluster/values/mode: distributed
expect: {verdict: allow}
---
name: no-smaller-step-from-two-members
old:
  base: milvus
  /metadata/annotations: null
  /spec: {dependencies: {etcd: {inCluster: {values: {replicaCount: 2}}}}}
new: {/spec/dependencies/etcd/inCluster/values/replicaCount: 1}
expect:
  verdict: confirm
  field: spec.dependencies.etcd.inCluster.values.replicaCount
  says: [etcdctl member remove]
  hides: [one member at a time]
---
name: no-smaller-step-from-one-member
old:
  base: milvus
  /metadata/annotations: null
  /spec: {dependencies: {etcd: {inCluster: {values: {replicaCount: 1}}}}}
new: {/spec/dependencies/etcd/inCluster/values/replicaCount: 0}
expect:
  verdict: confirm
  field: spec.dependencies.etcd.inCluster.values.replicaCount
  says: [Keep 1 member. Or back up]
  hides: [one member at a time]
---
name: minio-default-spelled-and-etcd-grown
old: {base: milvus}
new: {/spec/dependencies/storage/inCluster/values/replicas: 4, /spec/dependencies/etcd/inCluster/values/replicaCount: 5}
expect: {verdict: allow}
---
name: etcd-grows-in-state-new
old: {base: milvus}
new: {/spec/dependencies/etcd/inCluster/values/replicaCount: 5, /spec/dependencies/etcd/inCluster/values/initialClusterState: new}
expect: {verdict: confirm, field: spec.dependencies.etcd.inCluster.values.replicaCount, says: [Remove initialClusterState]}
---
name: etcd-starts-from-none-in-state-new
old: {base: milvus, /spec/dependencies/etcd/inCluster/values/replicaCount: 0}
new: {/spec/dependencies/etcd/inCluster/values/replicaCount: 3, /spec/dependencies/etcd/inCluster/values/initialClusterState: new}
expect: {verdict: allow}
---
name: growth-that-never-applied-is-undone
existing: [{base: etcd-set}]
old: {base: behind, /spec/dependencies/etcd/inCluster/values/replicaCount: 5}
new: {/spec/dependencies/etcd/inCluster/values/replicaCount: 3}
expect: {verdict: allow}
---
name: growth-that-applied-is-undone
existing: [{base: etcd-set, /spec/replicas: 5}]
old: {base: behind, /spec/dependencies/etcd/inCluster/values/replicaCount: 5}
new: {/spec/dependencies/etcd/inCluster/values/replicaCount: 3}
expect: {verdict: confirm, field: spec.dependencies.etcd.inCluster.values.replicaCount}
---
name: statefulset-scaled-by-hand
existing: [{base: etcd-set}]
old: {base: running, /spec/dependencies/etcd/inCluster/values/replicaCount: 5}
new: {/spec/dependencies/etcd/inCluster/values/replicaCount: 3}
expect: {verdict: confirm, field: spec.dependencies.etcd.inCluster.values.replicaCount}
---
name: pulsar-line-mended
existing: [{base: zookeeper}]
old: {base: milvus, /spec/dependencies/pulsar/inCluster/chartVersion: pulsar-v2}
new: {/spec/dependencies/pulsar/inCluster/chartVersion: pulsar-v3}
expect: {verdict: allow}
---
name: pulsar-2-runs
existing: [{base: zookeeper, /metadata/labels/chart: pulsar-2.7.8}]
old: {base: milvus, /spec/dependencies/pulsar/inCluster/chartVersion: pulsar-v2}
new: {/spec/dependencies/pulsar/inCluster/chartVersion: pulsar-v3}
expect: {verdict: confirm, field: spec.dependencies.pulsar.inCluster.chartVersion}
---
name: never-started-is-told-to-reinstall
old: {base: pending}
new: {/spec/dependencies/storage/inCluster/values/mode: standalone}
expect: {verdict: confirm, field: spec.dependencies.storage.inCluster.values.mode, says: [helm uninstall demo-minio]}
