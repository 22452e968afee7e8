bases:
  bare:
    apiVersion: cassandra.datastax.com/v1beta1
    kind: CassandraDatacenter
    metadata: {name: dc1}
    spec:
      clusterName: demo
      serverType: cassandra
      serverVersion: 4.1.8
      size: 3
      storageConfig:
        cassandraDataVolumeClaimSpec:
          storageClassName: standard
          accessModes: [ReadWriteOnce]
          resources: {requests: {storage: 10Gi}}
    status:
      conditions: [{type: Initialized, status: 'True'}]
      nodeStatuses:
        demo-dc1-default-sts-0: {hostID: dc1-0}
        demo-dc1-default-sts-1: {hostID: dc1-1}
        demo-dc1-default-sts-2: {hostID: dc1-2}
  demo:
    apiVersion: k8ssandra.io/v1alpha1
    kind: K8ssandraCluster
    metadata: {name: demo}
    spec:
      cassandra:
        serverVersion: 4.1.8
        storageConfig:
          cassandraDataVolumeClaimSpec:
            storageClassName: standard
            accessModes: [ReadWriteOnce]
            resources: {requests: {storage: 10Gi}}
        datacenters: [{metadata: {name: dc1}, size: 3}]
  operator:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: operator}
    spec:
      template: {spec: {containers: [{name: manager, image: 'cr.k8ssandra.io/k8ssandra/k8ssandra-operator:v1.29.0'}]}}
---
name: cass-operator-deleted-first
existing: [{base: bare}]
old:
  base: operator
  /metadata/name: cass-operator
  /spec/template/spec/containers/0:
    name: manager
    image: k8ssandra/cass-operator:v1.31.0
    env: [{name: WATCH_NAMESPACE, valueFrom: {fieldRef: {fieldPath: metadata.namespace}}}]
expect: {verdict: warn, field: metadata.name}
---
name: k8ssandra-operator-deleted-beside-a-bare-cassdc
existing: [{base: bare}]
old:
  base: operator
  /metadata/name: k8ssandra-operator
  /spec/template/spec/containers/0:
    name: manager
    image: k8ssandra/k8ssandra-operator:v1.32.5
    env: [{name: WATCH_NAMESPACE, valueFrom: {fieldRef: {fieldPath: metadata.namespace}}}]
expect: {verdict: allow}
---
name: cluster-is-still-being-deleted
existing: [{base: demo, /metadata/namespace: db, /metadata/deletionTimestamp: '2026-01-01T00:00:00Z'}]
old: {base: operator}
expect: {verdict: warn, field: metadata.name}
---
name: watches-other-namespaces
existing: [{base: demo}]
old: {base: operator, /spec/template/spec/containers/0/env: [{name: WATCH_NAMESPACE, value: 'a,b'}]}
expect: {verdict: allow}
