bases:
  milvus:
    apiVersion: milvus.io/v1beta1
    kind: Milvus
    metadata: {name: demo}
    spec: {dependencies: {etcd: {inCluster: {values: {auth: {rbac: {enabled: true}}}}}}}
---
name: incident-milvus-rbac-switched-on   # milvus-io/milvus#36903, as its answer reads it
new:
  base: milvus
  /metadata/name: search
  /spec/mode: cluster
expect: {verdict: deny, field: spec.dependencies.etcd.inCluster.values.auth.rbac.enabled}
---
name: rbac-on-without-password
new: {base: milvus, /spec/mode: cluster}
expect: {verdict: deny, field: spec.dependencies.etcd.inCluster.values.auth.rbac.enabled}
---
name: rbac-string-true-without-password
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
            auth: {rbac: {enabled: false, create: false}}
            persistence: {size: 10Gi}
      storage: {inCluster: {values: {mode: distributed, persistence: {size: 500Gi}}}}
new: {/spec/dependencies/etcd/inCluster/values/auth/rbac/enabled: 'true'}
expect: {verdict: deny, field: spec.dependencies.etcd.inCluster.values.auth.rbac.enabled}
---
name: rbac-string-false-means-on
new: {base: milvus, /spec/dependencies/etcd/inCluster/values/auth/rbac: {enabled: false, create: 'false'}}
expect: {verdict: deny, field: spec.dependencies.etcd.inCluster.values.auth.rbac.create}
---
name: rbac-on-with-root-password
new:
  base: milvus
  /spec/dependencies/etcd/inCluster/values/auth/rbac/rootPassword: example-pw
  /spec/config/etcd/auth: {enabled: true, userName: root, password: example-pw}
expect:
  verdict: allow
  stored: {/spec/dependencies/etcd/inCluster/values/auth/rbac/enabled: true}
  absent: [/spec/dependencies/etcd/inCluster/values/auth/rbac/create]
---
name: rbac-old-fault-ratchets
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
            auth: {rbac: {enabled: true, create: false}}
            persistence: {size: 10Gi}
      storage: {inCluster: {values: {mode: distributed, persistence: {size: 500Gi}}}}
new: {/spec/components/proxy/replicas: 2}
expect: {verdict: allow, stored: {/spec/dependencies/etcd/inCluster/values/auth/rbac/enabled: true}}
---
name: enabled-is-named-before-create
new: {base: milvus, /spec/dependencies/etcd/inCluster/values/auth/rbac/create: true}
expect:
  verdict: deny
  field: spec.dependencies.etcd.inCluster.values.auth.rbac.enabled
  says: ['true turns etcd authentication on, but there is no rootPassword or existingSecret']
---
name: string-false-is-explained
new: {base: milvus, /spec/dependencies/etcd/inCluster/values/auth/rbac/enabled: 'false'}
expect:
  verdict: deny
  field: spec.dependencies.etcd.inCluster.values.auth.rbac.enabled
  says: ['the string "false", which Helm takes for true']
---
name: numeric-password
new: {base: milvus, /spec/dependencies/etcd/inCluster/values/auth/rbac/rootPassword: 918273}
expect:
  verdict: deny
  field: spec.dependencies.etcd.inCluster.values.auth.rbac.enabled
  says: [rootPassword is a number]
  hides: ['918273']
---
name: existing-secret
new: {base: milvus, /spec/dependencies/etcd/inCluster/values/auth/rbac: {enabled: 'true', existingSecret: etcd-root}}
expect: {verdict: allow, stored: {/spec/dependencies/etcd/inCluster/values/auth/rbac/enabled: 'true'}}
---
name: create-on-chart-6
new: {base: milvus, /spec/dependencies/etcd/inCluster: {values: {auth: {rbac: {create: true}}}, chartVersion: etcd-v6}}
expect: {verdict: allow}
---
name: enabled-on-chart-6
new: {base: milvus, /spec/dependencies/etcd/inCluster/chartVersion: etcd-v6}
expect: {verdict: deny, field: spec.dependencies.etcd.inCluster.values.auth.rbac.enabled}
---
name: move-to-the-chart-that-reads-create
old: {base: milvus, /spec/dependencies/etcd/inCluster: {values: {auth: {rbac: {create: true}}}, chartVersion: etcd-v6}}
new: {/spec/dependencies/etcd/inCluster/chartVersion: etcd-v8}
expect: {verdict: deny, field: spec.dependencies.etcd.inCluster.values.auth.rbac.create}
---
name: external-etcd
new:
  base: milvus
  /spec/dependencies/etcd/external: true
  /spec/dependencies/etcd/endpoints: ['etcd.infra:2379']
expect: {verdict: allow}
---
name: either-switch-is-the-same-fault
old: {base: milvus}
new: {/spec/dependencies/etcd/inCluster/values/auth/rbac: {create: true}}
expect: {verdict: allow, audit: [spec.dependencies.etcd.inCluster.values.auth.rbac.enabled]}
---
name: credential-removed
old: {base: milvus, /spec/dependencies/etcd/inCluster/values/auth/rbac/rootPassword: example-pw}
new: {/spec/dependencies/etcd/inCluster/values/auth/rbac: {enabled: true}}
expect: {verdict: deny, field: spec.dependencies.etcd.inCluster.values.auth.rbac.enabled, hides: [example-pw]}
---
name: legacy-sync-is-skipped
old: {base: milvus, /spec: {}}
new:
  /metadata/labels: {milvus.io/operator-version: v0.5.0-legacy}
  /spec/dependencies/etcd/inCluster/values/auth/rbac/enabled: true
expect: {verdict: allow}
---
name: operator-writes-the-childs-fault-back
existing: [{base: milvus, /metadata/ownerReferences: [{kind: MilvusCluster, name: demo, controller: true}]}]
old: {base: milvus, /apiVersion: milvus.io/v1alpha1, /kind: MilvusCluster, /spec/dependencies/etcd/inCluster/values/auth/rbac/enabled: false}
new: {/metadata/annotations: {milvus.io/dependency-values-merged: 'true'}, /spec/dependencies/etcd/inCluster/values/auth/rbac/enabled: true}
expect: {verdict: allow}
---
name: marked-merged-without-a-child
old: {base: milvus, /apiVersion: milvus.io/v1alpha1, /kind: MilvusCluster, /spec/dependencies/etcd/inCluster/values/auth/rbac/enabled: false}
new: {/metadata/annotations: {milvus.io/dependency-values-merged: 'true'}, /spec/dependencies/etcd/inCluster/values/auth/rbac/enabled: true}
expect: {verdict: deny, field: spec.dependencies.etcd.inCluster.values.auth.rbac.enabled}
