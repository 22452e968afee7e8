bases:
  milvus:
    apiVersion: milvus.io/v1beta1
    kind: Milvus
    metadata: {name: demo}
    spec: {}
---
name: incident-milvus-upgrade-password-error   # milvus-io/milvus#36903
old:
  base: milvus
  /metadata/name: search
  /spec: {mode: cluster, components: {image: 'milvusdb/milvus:v2.4.0'}, dependencies: {msgStreamType: pulsar}}
new: {/spec/components/image: 'milvusdb/milvus:v2.4.13'}
expect: {verdict: default, field: spec.dependencies.etcd.inCluster.values.auth.rbac.create, findings: 2,
  stored: {/spec/dependencies/etcd/inCluster/values/auth/rbac/enabled: false}}
---
name: rbac-defaulted-on-bare-create
new: {base: milvus}
expect:
  verdict: default
  field: spec.dependencies.etcd.inCluster.values.auth.rbac.create
  findings: 2
  stored:
    /spec/dependencies/etcd/inCluster/values/auth/rbac/enabled: false
    /spec/dependencies/etcd/inCluster/values/auth/rbac/create: false
---
name: rbac-create-added-beside-enabled-false
new:
  base: milvus
  /spec/mode: cluster
  /spec/dependencies/etcd/inCluster/values: {replicaCount: 5, auth: {rbac: {enabled: false}}}
expect:
  verdict: default
  field: spec.dependencies.etcd.inCluster.values.auth.rbac.create
  stored:
    /spec/dependencies/etcd/inCluster/values/auth/rbac/enabled: false
    /spec/dependencies/etcd/inCluster/values/auth/rbac/create: false
    /spec/dependencies/etcd/inCluster/values/replicaCount: 5
---
name: rbac-not-defaulted-for-external-etcd
new: {base: milvus, /spec/dependencies/etcd: {external: true, endpoints: ['etcd.infra:2379']}}
expect: {verdict: allow, absent: [/spec/dependencies/etcd/inCluster]}
---
name: rbac-running-etcd-left-alone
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
            image: {repository: milvusdb/etcd}
            auth: {rbac: {enabled: false}}
            persistence: {size: 10Gi}
      storage: {inCluster: {values: {mode: distributed, persistence: {size: 500Gi}}}}
new: {/spec/components/image: 'milvusdb/milvus:v2.5.22'}
expect: {verdict: allow, absent: [/spec/dependencies/etcd/inCluster/values/auth/rbac/create]}
---
name: rbac-completed-when-values-change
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
            image: {repository: milvusdb/etcd}
            auth: {rbac: {enabled: false}}
            persistence: {size: 10Gi}
      storage: {inCluster: {values: {mode: distributed, persistence: {size: 500Gi}}}}
new: {/spec/dependencies/etcd/inCluster/values/resources/limits/memory: 4Gi}
expect:
  verdict: default
  field: spec.dependencies.etcd.inCluster.values.auth.rbac.create
  stored:
    /spec/dependencies/etcd/inCluster/values/auth/rbac/enabled: false
    /spec/dependencies/etcd/inCluster/values/auth/rbac/create: false
---
name: rbac-lost-switches-restored-on-image-bump
old:
  base: milvus
  /metadata/annotations: {milvus.io/dependency-values-merged: 'true'}
  /spec:
    mode: cluster
    components: {image: 'milvusdb/milvus:v2.4.0'}
    dependencies:
      msgStreamType: pulsar
      etcd: {inCluster: {values: {replicaCount: 3, image: {repository: milvusdb/etcd}, persistence: {size: 10Gi}}}}
      storage: {inCluster: {values: {mode: distributed, persistence: {size: 500Gi}}}}
new: {/spec/components/image: 'milvusdb/milvus:v2.4.13'}
expect:
  verdict: default
  field: spec.dependencies.etcd.inCluster.values.auth.rbac.create
  findings: 2
  stored:
    /spec/dependencies/etcd/inCluster/values/auth/rbac/enabled: false
    /spec/dependencies/etcd/inCluster/values/auth/rbac/create: false
---
name: null-parents-are-created
new: {base: milvus, /spec/dependencies/etcd/inCluster: {values: null}}
expect: {verdict: default, field: spec.dependencies.etcd.inCluster.values.auth.rbac.enabled, findings: 2, says: ['commit
  `enabled: false`', 'commit `create: false`'], stored: {/spec/dependencies/etcd/inCluster/values/auth/rbac: {
  enabled: false, create: false}}}
---
name: parent-that-is-no-map-is-left-alone
new: {base: milvus, /spec/dependencies/etcd/inCluster/values/auth: none}
expect: {verdict: allow, stored: {/spec/dependencies/etcd/inCluster/values/auth: none}}
---
name: null-switch-is-not-missing
new: {base: milvus, /spec/dependencies/etcd/inCluster/values/auth/rbac: {enabled: null}}
expect:
  verdict: default
  field: spec.dependencies.etcd.inCluster.values.auth.rbac.create
  stored: {/spec/dependencies/etcd/inCluster/values/auth/rbac: {enabled: null, create: false}}
---
name: enabled-added-beside-create-false
new: {base: milvus, /spec/dependencies/etcd/inCluster/values/auth/rbac/create: false}
expect: {verdict: default, field: spec.dependencies.etcd.inCluster.values.auth.rbac.enabled}
---
name: both-switches-written
new: {base: milvus, /spec/dependencies/etcd/inCluster/values/auth/rbac: {enabled: false, create: false}}
expect: {verdict: allow}
---
name: root-password-given
new: {base: milvus, /spec/dependencies/etcd/inCluster/values/auth/rbac/rootPassword: example-pw}
expect:
  verdict: allow
  absent:
  - /spec/dependencies/etcd/inCluster/values/auth/rbac/enabled
  - /spec/dependencies/etcd/inCluster/values/auth/rbac/create
---
name: existing-secret-given
new: {base: milvus, /spec/dependencies/etcd/inCluster/values/auth/rbac/existingSecret: etcd-root}
expect:
  verdict: allow
  absent:
  - /spec/dependencies/etcd/inCluster/values/auth/rbac/enabled
  - /spec/dependencies/etcd/inCluster/values/auth/rbac/create
---
name: empty-password-is-no-credential
new: {base: milvus, /spec/dependencies/etcd/inCluster/values/auth/rbac/rootPassword: ''}
expect: {verdict: default, field: spec.dependencies.etcd.inCluster.values.auth.rbac.enabled, findings: 2}
---
name: enabled-with-old-fault-untouched
old: {base: milvus, /spec/dependencies/etcd/inCluster/values/auth/rbac/enabled: true}
new: {/spec/dependencies/etcd/inCluster/values/logLevel: debug}
expect: {verdict: allow, absent: [/spec/dependencies/etcd/inCluster/values/auth/rbac/create]}
---
name: create-with-old-fault-untouched
old: {base: milvus, /spec/dependencies/etcd/inCluster/values/auth/rbac/create: true}
new: {/spec/dependencies/etcd/inCluster/values/logLevel: debug}
expect: {verdict: allow, absent: [/spec/dependencies/etcd/inCluster/values/auth/rbac/enabled]}
---
name: back-from-external-etcd
old:
  base: milvus
  /spec/dependencies/etcd:
    inCluster: {values: {auth: {rbac: {enabled: false}}}}
    external: true
    endpoints: ['demo-etcd:2379']
new: {/spec/dependencies/etcd: {inCluster: {values: {auth: {rbac: {enabled: false}}}}}}
expect: {verdict: default, field: spec.dependencies.etcd.inCluster.values.auth.rbac.create}
---
name: ephemeral-etcd-is-not-restarted
old: {base: milvus, /spec/dependencies/etcd/inCluster/values/persistence/enabled: false}
new: {/spec/components/proxy/replicas: 2}
expect: {verdict: allow, absent: [/spec/dependencies/etcd/inCluster/values/auth/rbac]}
---
name: milvuscluster-is-defaulted
new:
  base: milvus
  /apiVersion: milvus.io/v1alpha1
  /kind: MilvusCluster
expect: {verdict: default, field: spec.dependencies.etcd.inCluster.values.auth.rbac.enabled, findings: 2}
---
name: child-of-a-milvuscluster-is-not
new:
  base: milvus
  /metadata/ownerReferences: [{apiVersion: milvus.io/v1alpha1, kind: MilvusCluster, name: demo, controller: true}]
expect: {verdict: allow, absent: [/spec/dependencies]}
---
name: owner-that-is-no-controller-exempts-nothing
new:
  base: milvus
  /metadata/ownerReferences: [{apiVersion: milvus.io/v1alpha1, kind: MilvusCluster, name: demo, controller: false}]
expect: {verdict: default, field: spec.dependencies.etcd.inCluster.values.auth.rbac.enabled, findings: 2}
---
name: controller-of-another-kind-exempts-nothing
new:
  base: milvus
  /metadata/ownerReferences: [{apiVersion: milvus.io/v1alpha1, kind: Application, name: demo, controller: true}]
expect: {verdict: default, field: spec.dependencies.etcd.inCluster.values.auth.rbac.enabled, findings: 2}
---
name: only-a-milvus-can-be-the-child
new:
  base: milvus
  /apiVersion: milvus.io/v1alpha1
  /kind: MilvusCluster
  /metadata/ownerReferences: [{apiVersion: milvus.io/v1alpha1, kind: MilvusCluster, name: demo, controller: true}]
expect: {verdict: default, field: spec.dependencies.etcd.inCluster.values.auth.rbac.enabled, findings: 2}
---
name: legacy-sync-is-skipped
old: {base: milvus}
new:
  /metadata/labels: {milvus.io/operator-version: v0.5.0-legacy}
  /spec/dependencies/etcd/inCluster/values/logLevel: info
expect: {verdict: allow, absent: [/spec/dependencies/etcd/inCluster/values/auth/rbac]}
---
name: legacy-object-after-its-sync
old:
  base: milvus
  /metadata/labels: {milvus.io/operator-version: v0.5.0-legacy}
  /metadata/annotations: {milvus.io/dependency-values-legacy-synced: 'true'}
new: {/spec/dependencies/etcd/inCluster/values/logLevel: info}
expect: {verdict: default, field: spec.dependencies.etcd.inCluster.values.auth.rbac.enabled, findings: 2}
---
name: legacy-label-on-create
new: {base: milvus, /metadata/labels: {milvus.io/operator-version: v0.5.0-legacy}}
expect: {verdict: default, field: spec.dependencies.etcd.inCluster.values.auth.rbac.enabled, findings: 2}
---
name: null-switch-is-not-missing-on-update
old: {base: milvus, /spec/dependencies/etcd/inCluster/values/auth/rbac: {enabled: null}}
new: {/spec/dependencies/etcd/inCluster/values/logLevel: debug}
expect: {verdict: default, field: spec.dependencies.etcd.inCluster.values.auth.rbac.create,
  stored: {/spec/dependencies/etcd/inCluster/values/auth/rbac/enabled: null}}
---
name: write-back-into-a-milvuscluster-starts-no-upgrade
old: {apiVersion: milvus.io/v1alpha1, kind: MilvusCluster, metadata: {name: demo}, spec: {}}
new: {/metadata/annotations: {milvus.io/dependency-values-merged: 'true'}, /spec/dependencies/etcd/inCluster/values: {auth: {rbac: {enabled: false}}}}
expect: {verdict: allow}
