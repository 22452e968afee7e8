bases:
  set:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: demo-etcd}
    spec:
      replicas: 3
      podManagementPolicy: Parallel
      volumeClaimTemplates: [{metadata: {name: data}}]
      template:
        spec:
          containers:
          - name: etcd
            image: 'bitnami/etcd:3.5.18'
            volumeMounts: [{name: data, mountPath: /bitnami/etcd}]
            env: [{name: ETCD_INITIAL_CLUSTER, value: 'a,b,c'}]
  milvus:
    apiVersion: milvus.io/v1beta1
    kind: Milvus
    metadata: {name: demo}
    spec: {mode: cluster}
  single: {base: set, /spec/replicas: 1, /spec/template/spec/containers/0/env: []}
  legacy-in-state-new:
    base: set
    /spec/template/spec/containers/0/image: 'bitnami/etcd:3.5.9'
    /spec/template/spec/containers/0/env/1: {name: ETCD_INITIAL_CLUSTER_STATE, value: new}
---
name: single-member-scaled-by-hand
old: {base: single}
new: {/spec/replicas: 3}
expect: {verdict: confirm, field: spec.replicas, says: [replicaCount=3]}
---
name: single-member-grown-by-helm
old: {base: single}
new: {base: set}
expect: {verdict: allow}
---
name: as-its-milvus-says
existing: [{base: milvus}]
old: {base: single}
new: {/spec/replicas: 3}
expect: {verdict: allow}
---
name: beyond-what-its-milvus-says
existing: [{base: milvus}]
old: {base: single}
new: {/spec/replicas: 5}
expect: {verdict: confirm, field: spec.replicas}
---
name: resumed
old: {base: single, /spec/replicas: 0}
new: {/spec/replicas: 1}
expect: {verdict: allow}
---
name: configured-elsewhere
old: {base: single, /spec/template/spec/containers/0/envFrom: [{configMapRef: {name: etcd}}]}
new: {/spec/replicas: 3}
expect: {verdict: allow}
---
name: list-by-reference
old:
  base: single
  /spec/template/spec/containers/0/env: [{name: ETCD_INITIAL_CLUSTER, valueFrom: {configMapKeyRef: {name: a, key: b}}}]
new: {/spec/replicas: 3}
expect: {verdict: allow}
---
name: grown-in-state-new
old: {base: legacy-in-state-new}
new: {/spec/replicas: 5, /spec/template/spec/containers/0/env/0/value: 'a,b,c,d,e'}
expect: {verdict: confirm, field: spec.replicas, says: ['Remove initialClusterState: new']}
---
name: probing-image-ignores-the-state
old: {base: legacy-in-state-new, /spec/template/spec/containers/0/image: 'bitnami/etcd:3.5.18'}
new: {/spec/replicas: 5, /spec/template/spec/containers/0/env/0/value: 'a,b,c,d,e'}
expect: {verdict: allow}
---
name: back-to-its-list-in-state-new
old: {base: legacy-in-state-new, /spec/replicas: 2}
new: {/spec/replicas: 3}
expect: {verdict: allow}
