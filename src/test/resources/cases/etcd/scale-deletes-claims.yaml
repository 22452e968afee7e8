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
---
name: pause
old: {base: set, /spec/persistentVolumeClaimRetentionPolicy: {whenScaled: Delete}}
new: {/spec/replicas: 0}
expect: {verdict: confirm, field: spec.replicas}
---
name: pause-with-the-policy-set-back
old: {base: set, /spec/persistentVolumeClaimRetentionPolicy: {whenScaled: Delete}}
new: {/spec/replicas: 0, /spec/persistentVolumeClaimRetentionPolicy: {whenScaled: Retain}}
expect: {verdict: allow}
---
name: a-member-stays
old: {base: set, /spec/persistentVolumeClaimRetentionPolicy: {whenScaled: Delete}}
new: {/spec/replicas: 2}
expect: {verdict: allow}
