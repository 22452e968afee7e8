bases:
  milvus:
    apiVersion: milvus.io/v1beta1
    kind: Milvus
    metadata: {name: demo}
    spec:
      dependencies:
        etcd: {inCluster: {values: {persistence: {enabled: false}, auth: {rbac: {enabled: false, create: false}}}}}
  behind: {base: milvus, /metadata/generation: 3, /status: {observedGeneration: 2}}
  etcd-set:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: demo-etcd}
    spec: {replicas: 3, volumeClaimTemplates: [{metadata: {name: data}, spec: {resources: {requests: {storage: 10Gi}}}}]}
---
name: ephemeral-etcd-image-bump
old:
  base: milvus
  /metadata/annotations: {milvus.io/dependency-values-merged: 'true'}
  /spec:
    mode: cluster
    components: {image: 'milvusdb/milvus:v2.5.20'}
    dependencies:
      msgStreamType: pulsar
      etcd:
        inCluster:
          values:
            replicaCount: 3
            image: {repository: milvusdb/etcd, tag: '3.5.16-r1'}
            auth: {rbac: {enabled: false, create: false}}
            persistence: {size: 10Gi, enabled: false}
      storage: {inCluster: {values: {mode: distributed, persistence: {size: 500Gi}}}}
new: {/spec/dependencies/etcd/inCluster/values/image/tag: '3.5.18-r1'}
expect: {verdict: confirm, field: spec.dependencies.etcd.inCluster.values}
---
name: ephemeral-etcd-milvus-only-edit
old:
  base: milvus
  /metadata/annotations: {milvus.io/dependency-values-merged: 'true'}
  /spec:
    mode: cluster
    components: {image: 'milvusdb/milvus:v2.5.20'}
    dependencies:
      msgStreamType: pulsar
      etcd:
        inCluster:
          values: {replicaCount: 3, image: {repository: milvusdb/etcd}, persistence: {size: 10Gi, enabled: false}}
      storage: {inCluster: {values: {mode: distributed, persistence: {size: 500Gi}}}}
new: {/spec/components/image: 'milvusdb/milvus:v2.5.22'}
expect: {verdict: allow, absent: [/spec/dependencies/etcd/inCluster/values/auth/rbac]}
---
name: operator-merges-defaults-into-ephemeral-etcd
old: {base: milvus, /spec/mode: cluster}
new:
  /metadata/annotations: {milvus.io/dependency-values-merged: 'true'}
  /metadata/labels: {milvus.io/operator-version: 1.3.8}
  /spec/dependencies:
    etcd:
      inCluster:
        values:
          persistence: {enabled: false, size: 10Gi, storageClass: null, accessMode: ReadWriteOnce}
          auth: {rbac: {enabled: false, create: false}, token: {enabled: false}}
          replicaCount: 3
          enabled: true
          name: etcd
          image: {repository: milvusdb/etcd, tag: '3.5.25-r1'}
        chartVersion: etcd-v8
      endpoints:
      - 'demo-etcd-0.demo-etcd-headless.default:2379'
      - 'demo-etcd-1.demo-etcd-headless.default:2379'
      - 'demo-etcd-2.demo-etcd-headless.default:2379'
    msgStreamType: pulsar
    storage:
      endpoint: 'demo-minio.default:9000'
      secretRef: demo-minio
      inCluster:
        values:
          mode: distributed
          bucketName: milvus-bucket
          rootPath: file
          image: {tag: RELEASE.2024-12-18T13-15-44Z}
          persistence: {enabled: true, existingClaim: '', size: 500Gi}
    pulsar:
      inCluster:
        chartVersion: pulsar-v3
        values: {bookkeeper: {volumes: {journal: {size: 100Gi}, ledgers: {size: 200Gi}}}}
      endpoint: 'demo-pulsar-proxy.default:6650'
  /spec/components: {image: 'milvusdb/milvus:v2.6.11', mixCoord: {replicas: 1}}
  /spec/config/rootCoord/enableActiveStandby: true
expect: {verdict: allow}
---
name: names-keys-and-no-values
old: {base: milvus, /spec/dependencies/etcd/inCluster/values/auth/rbac: {rootPassword: hunter1}}
new:
  /spec/dependencies/etcd/inCluster/values:
    persistence: {enabled: false}
    auth: {rbac: {rootPassword: hunter2}}
    logLevel: debug
expect:
  verdict: confirm
  field: spec.dependencies.etcd.inCluster.values
  says: ['changes auth.rbac.rootPassword, logLevel of an etcd']
  hides: [hunter]
---
name: count-spelled-out
old: {base: milvus}
new: {/spec/dependencies/etcd/inCluster/values/replicaCount: 1}
expect: {verdict: allow}
---
name: count-as-a-string-is-the-default
old:
  base: milvus
  /spec/mode: cluster
  /spec/dependencies/etcd/inCluster/values/replicaCount: 3
new: {/spec/dependencies/etcd/inCluster/values/replicaCount: '5'}
expect: {verdict: allow}
---
name: count-raised
old: {base: milvus}
new: {/spec/dependencies/etcd/inCluster/values/replicaCount: 3}
expect: {verdict: confirm, field: spec.dependencies.etcd.inCluster.values, says: [changes replicaCount]}
---
name: lost-switches-are-restored-first
old: {base: milvus}
new: {/spec/dependencies/etcd/inCluster/values/auth: null, /spec/components/proxy/replicas: 2}
expect: {verdict: allow}
---
name: persistence-turned-on
old: {base: milvus}
new: {/spec/dependencies/etcd/inCluster/values/persistence: null}
expect: {verdict: confirm, field: spec.dependencies.etcd.inCluster.values}
---
name: chart-version-and-policy
old: {base: milvus, /spec/dependencies/etcd/inCluster/values/auth: null}
new: {/spec/dependencies/etcd/inCluster/chartVersion: etcd-v8, /spec/dependencies/etcd/inCluster/deletionPolicy: Delete}
expect: {verdict: allow}
---
name: made-external
old: {base: milvus, /spec/dependencies/etcd/inCluster/values/auth: null}
new: {/spec/dependencies/etcd: {external: true, endpoints: ['demo-etcd:2379']}}
expect: {verdict: allow}
---
name: etcd-with-volumes
old: {base: milvus, /spec: {}}
new: {/spec/dependencies/etcd/inCluster/values/logLevel: debug}
expect: {verdict: allow}
---
name: legacy-sync-is-skipped
old: {base: milvus, /spec/dependencies/etcd/inCluster/values/auth: null}
new:
  /metadata/labels: {milvus.io/operator-version: v0.5.0-legacy}
  /spec/dependencies/etcd/inCluster/values/logLevel: info
expect: {verdict: allow}
---
name: switches-spelled-out
old: {base: milvus, /spec/dependencies/etcd/inCluster/values/auth: null}
new: {/spec/dependencies/etcd/inCluster/values/auth/rbac: {enabled: false, create: false}}
expect: {verdict: confirm, field: spec.dependencies.etcd.inCluster.values}
---
name: env-values-are-not-shown
old: {base: milvus, /spec/dependencies/etcd/inCluster/values/auth: null}
new: {/spec/dependencies/etcd/inCluster/values/extraEnvVars: [{name: A, value: hunter2}]}
expect:
  verdict: confirm
  field: spec.dependencies.etcd.inCluster.values
  says: ['extraEnvVars[0].value']
  hides: [hunter2]
---
name: edit-that-a-recent-operator-never-applied-is-undone
old: {base: behind, /spec/dependencies/etcd/inCluster/chartVersion: etcd-v8}
new: {/spec/dependencies/etcd/inCluster/values/logLevel: info}
expect: {verdict: allow}
---
name: behind-under-an-older-operator
old: {base: behind}
new: {/spec/dependencies/etcd/inCluster/values/logLevel: info}
expect: {verdict: confirm, field: spec.dependencies.etcd.inCluster.values}
---
name: recent-operator-that-is-not-behind
old: {base: behind, /metadata/generation: 2, /spec/dependencies/etcd/inCluster/chartVersion: etcd-v8}
new: {/spec/dependencies/etcd/inCluster/values/logLevel: info}
expect: {verdict: confirm, field: spec.dependencies.etcd.inCluster.values}
---
name: etcd-still-has-its-volumes
existing: [{base: etcd-set}]
old: {base: milvus}
new: {/spec/dependencies/etcd/inCluster/values/persistence/enabled: true}
expect: {verdict: allow}
---
name: statefulset-without-claim-templates
existing: [{base: etcd-set, /spec/volumeClaimTemplates: null}]
old: {base: milvus}
new: {/spec/dependencies/etcd/inCluster/values/logLevel: info}
expect: {verdict: confirm, field: spec.dependencies.etcd.inCluster.values}
