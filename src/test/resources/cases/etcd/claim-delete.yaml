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
  claim:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: data-demo-etcd-2, labels: {app.kubernetes.io/name: etcd}}
    status: {phase: Bound}
---
name: of-a-member
existing: [{base: set}]
old: {base: claim}
expect: {verdict: confirm, field: metadata.name, says: [etcdctl member remove, To confirm many claims at once]}
---
name: of-the-only-member
existing: [{base: set, /spec/replicas: 1, /spec/template/spec/containers/0/env: []}]
old: {base: claim, /metadata/name: data-demo-etcd-0}
expect: {verdict: confirm, field: metadata.name, says: [Take a snapshot]}
---
name: of-a-stopped-member-that-is-still-listed
existing: [{base: set, /spec/replicas: 2}]
old: {base: claim, /metadata/labels: {app.kubernetes.io/component: etcd}}
expect: {verdict: confirm, field: metadata.name}
---
name: of-a-paused-etcd
existing: [{base: set, /spec/replicas: 0, /spec/template/spec/containers/0/env: []}]
old: {base: claim}
expect: {verdict: confirm, field: metadata.name}
---
name: of-a-departed-member
existing: [{base: set}]
old: {base: claim, /metadata/name: data-demo-etcd-3}
expect: {verdict: allow}
---
name: not-bound
existing: [{base: set}]
old: {base: claim, /status/phase: Pending}
expect: {verdict: allow}
---
name: after-the-uninstall
old: {base: claim}
expect: {verdict: allow}
---
name: of-a-terminating-set
existing: [{base: set, /metadata/deletionTimestamp: '2027-01-01T00:00:00Z'}]
old: {base: claim}
expect: {verdict: allow}
---
name: of-a-terminating-milvus
existing: [{base: set}, {base: milvus, /metadata/deletionTimestamp: '2027-01-01T00:00:00Z'}]
old: {base: claim}
expect: {verdict: allow}
---
name: another-programs-claim-asks-nothing
unreadable: [statefulsets]
old: {base: claim, /metadata/labels: {app.kubernetes.io/name: kafka}}
expect: {verdict: allow}
