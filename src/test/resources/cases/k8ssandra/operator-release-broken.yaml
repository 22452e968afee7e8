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
name: cass-operator-1-23-0
existing: [{base: bare, /status/datacenterName: ''}]
old:
  base: operator
  /metadata/name: cass-operator
  /spec/template/spec/containers/0:
    name: manager
    image: k8ssandra/cass-operator:v1.22.4
    env: [{name: WATCH_NAMESPACE, valueFrom: {fieldRef: {fieldPath: metadata.namespace}}}]
new: {/spec/template/spec/containers/0/image: 'k8ssandra/cass-operator:v1.23.0'}
expect: {verdict: confirm, field: 'spec.template.spec.containers[0].image'}
---
name: cass-operator-1-23-2
existing: [{base: bare, /status/datacenterName: ''}]
old:
  base: operator
  /metadata/name: cass-operator
  /spec/template/spec/containers/0:
    name: manager
    image: k8ssandra/cass-operator:v1.22.4
    env: [{name: WATCH_NAMESPACE, valueFrom: {fieldRef: {fieldPath: metadata.namespace}}}]
new: {/spec/template/spec/containers/0/image: 'k8ssandra/cass-operator:v1.23.2'}
expect: {verdict: allow}
---
name: cass-operator-1-23-0-other-namespace
existing: [{base: bare, /status/datacenterName: ''}]
old:
  base: operator
  /metadata/name: cass-operator
  /spec/template/spec/containers/0:
    name: manager
    image: k8ssandra/cass-operator:v1.22.4
    env: [{name: WATCH_NAMESPACE, value: elsewhere}]
new: {/spec/template/spec/containers/0/image: 'k8ssandra/cass-operator:v1.23.0'}
expect: {verdict: allow}
---
name: cass-operator-installed-at-1-23-0
existing: [{base: bare, /status/datacenterName: ''}]
new:
  base: operator
  /metadata/name: cass-operator
  /spec/template/spec/containers/0:
    name: manager
    image: k8ssandra/cass-operator:v1.23.0
    env: [{name: WATCH_NAMESPACE, valueFrom: {fieldRef: {fieldPath: metadata.namespace}}}]
expect: {verdict: confirm, field: 'spec.template.spec.containers[0].image'}
---
name: k8ssandra-operator-1-30-old-cassandra
existing: [{base: demo, /spec/cassandra/serverVersion: 4.0.3}]
old:
  base: operator
  /metadata/name: k8ssandra-operator
  /spec/template/spec/containers/0:
    name: manager
    image: k8ssandra/k8ssandra-operator:v1.29.0
    env: [{name: WATCH_NAMESPACE, valueFrom: {fieldRef: {fieldPath: metadata.namespace}}}]
new: {/spec/template/spec/containers/0/image: 'k8ssandra/k8ssandra-operator:v1.30.2'}
expect: {verdict: confirm, field: 'spec.template.spec.containers[0].image'}
---
name: k8ssandra-operator-1-30-mcac-kept
existing: [{base: demo, /spec/cassandra/serverVersion: 4.0.3, /spec/cassandra/telemetry: {mcac: {enabled: true}}}]
old:
  base: operator
  /metadata/name: k8ssandra-operator
  /spec/template/spec/containers/0:
    name: manager
    image: k8ssandra/k8ssandra-operator:v1.29.0
    env: [{name: WATCH_NAMESPACE, valueFrom: {fieldRef: {fieldPath: metadata.namespace}}}]
new: {/spec/template/spec/containers/0/image: 'k8ssandra/k8ssandra-operator:v1.30.2'}
expect: {verdict: allow}
---
name: no-cluster-level-version
existing: [{base: demo, /spec/cassandra/serverVersion: null, /spec/cassandra/datacenters/0/serverVersion: 4.1.8}]
old: {base: operator}
new: {/spec/template/spec/containers/0/image: 'k8ssandra/k8ssandra-operator:v1.32.5'}
expect:
  verdict: confirm
  field: spec.template.spec.containers[0].image
  says: ['"default/demo"', Set spec.cassandra.serverVersion first]
---
name: past-the-range
existing: [{base: demo, /spec/cassandra/serverVersion: null, /spec/cassandra/datacenters/0/serverVersion: 4.1.8}]
old: {base: operator}
new: {/spec/template/spec/containers/0/image: 'k8ssandra/k8ssandra-operator:v1.32.6'}
expect: {verdict: allow}
---
name: within-the-range
existing: [{base: demo, /spec/cassandra/serverVersion: null, /spec/cassandra/datacenters/0/serverVersion: 4.1.8}]
old: {base: operator, /spec/template/spec/containers/0/image: 'k8ssandra/k8ssandra-operator:v1.30.0'}
new: {/spec/template/spec/containers/0/image: 'k8ssandra/k8ssandra-operator:v1.31.0'}
expect: {verdict: allow}
---
name: old-cassandra-3
existing: [{base: demo, /spec/cassandra/datacenters/0/serverVersion: 3.11.12}]
old: {base: operator}
new: {/spec/template/spec/containers/0/image: 'k8ssandra/k8ssandra-operator:v1.33.0'}
expect: {verdict: confirm, field: 'spec.template.spec.containers[0].image', says: [mcac.enabled]}
---
name: first-versions-that-need-no-mcac
existing:
  - base: demo
    /spec/cassandra/serverVersion: 3.11.13
    /spec/cassandra/datacenters/1: {metadata: {name: dc2}, size: 3, serverVersion: 4.0.4}
old: {base: operator}
new: {/spec/template/spec/containers/0/image: 'k8ssandra/k8ssandra-operator:v1.33.0'}
expect: {verdict: allow}
---
name: cluster-is-being-deleted
existing: [{base: demo, /spec/cassandra/serverVersion: 4.0.3, /metadata/deletionTimestamp: '2026-01-01T00:00:00Z'}]
old: {base: operator}
new: {/spec/template/spec/containers/0/image: 'k8ssandra/k8ssandra-operator:v1.30.0'}
expect: {verdict: allow}
