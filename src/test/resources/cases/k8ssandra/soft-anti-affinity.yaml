bases:
  cluster:
    apiVersion: k8ssandra.io/v1alpha1
    kind: K8ssandraCluster
    metadata: {name: demo}
    spec: {cassandra: {datacenters: [{metadata: {name: dc1}, size: 3}]}}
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
  managed:
    apiVersion: cassandra.datastax.com/v1beta1
    kind: CassandraDatacenter
    metadata: {name: dc1, labels: {k8ssandra.io/cluster-name: demo}}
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
      superuserSecretName: demo-superuser
      config: {cassandra-yaml: {num_tokens: 16}}
    status:
      conditions: [{type: Initialized, status: 'True'}]
      nodeStatuses:
        demo-dc1-default-sts-0: {hostID: dc1-0}
        demo-dc1-default-sts-1: {hostID: dc1-1}
        demo-dc1-default-sts-2: {hostID: dc1-2}
---
name: soft-affinity-turned-on
old:
  base: cluster
  /spec/cassandra/serverVersion: 4.1.8
  /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec:
    storageClassName: standard
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 10Gi}}
  /spec/cassandra/resources: {requests: {cpu: '1', memory: 4Gi}, limits: {cpu: '1', memory: 4Gi}}
new: {/spec/cassandra/softPodAntiAffinity: true}
expect: {verdict: deny, field: spec.cassandra.softPodAntiAffinity}
---
name: soft-affinity-without-limits
new:
  base: cluster
  /spec/cassandra:
    serverVersion: 4.1.8
    storageConfig:
      cassandraDataVolumeClaimSpec:
        storageClassName: standard
        accessModes: [ReadWriteOnce]
        resources: {requests: {storage: 10Gi}}
    datacenters:
    - metadata: {name: dc1}
      size: 3
      softPodAntiAffinity: true
      resources: {requests: {cpu: '1', memory: 4Gi}, limits: {memory: 4Gi}}
expect: {verdict: deny, field: 'spec.cassandra.datacenters[0].resources'}
---
name: soft-affinity-split-resources
new:
  base: cluster
  /spec/cassandra:
    serverVersion: 4.1.8
    storageConfig:
      cassandraDataVolumeClaimSpec:
        storageClassName: standard
        accessModes: [ReadWriteOnce]
        resources: {requests: {storage: 10Gi}}
    resources: {requests: {cpu: '1', memory: 4Gi}}
    softPodAntiAffinity: true
    datacenters: [{metadata: {name: dc1}, size: 3, resources: {limits: {cpu: '1', memory: 4Gi}}}]
expect: {verdict: allow}
---
name: turned-on-is-reported-alone
old: {base: cluster}
new: {/spec/cassandra/datacenters/0/softPodAntiAffinity: true}
expect:
  verdict: deny
  field: 'spec.cassandra.datacenters[0].softPodAntiAffinity'
  says: ['from false to true for datacenter "dc1"']
---
name: dropped-from-datacenter
old: {base: cluster, /spec/cassandra/datacenters/0/softPodAntiAffinity: true}
new: {/spec/cassandra/datacenters/0/softPodAntiAffinity: null}
expect: {verdict: deny, field: 'spec.cassandra.datacenters[0].softPodAntiAffinity', says: ['from true to false']}
---
name: dropped-from-cluster
old: {base: cluster, /spec/cassandra/softPodAntiAffinity: true}
new: {/spec/cassandra/softPodAntiAffinity: null}
expect: {verdict: deny, field: 'spec.cassandra.softPodAntiAffinity'}
---
name: datacenter-false-beats-cluster-true
old: {base: cluster}
new: {/spec/cassandra/softPodAntiAffinity: true, /spec/cassandra/datacenters/0/softPodAntiAffinity: false}
expect: {verdict: allow}
---
name: moved-between-levels
old: {base: cluster, /spec/cassandra/softPodAntiAffinity: true}
new: {/spec/cassandra: {datacenters: [{metadata: {name: dc1}, size: 3, softPodAntiAffinity: true}]}}
expect: {verdict: allow, audit: ['spec.cassandra.resources']}
---
name: bypassed
old: {base: cluster}
new:
  /spec/cassandra/datacenters/0:
    metadata: {name: dc1, annotations: {cassandra.datastax.com/bypass-webhook-validations: 'true'}}
    size: 3
    softPodAntiAffinity: true
    resources: {requests: {cpu: 1, memory: 1Gi}, limits: {cpu: 1, memory: 1Gi}}
expect: {verdict: allow}
---
name: bypass-must-be-exact
old: {base: cluster}
new:
  /spec/cassandra/datacenters/0:
    metadata: {name: dc1, annotations: {cassandra.datastax.com/bypass-webhook-validations: 'yes'}}
    size: 3
    softPodAntiAffinity: true
    resources: {requests: {cpu: 1, memory: 1Gi}, limits: {cpu: 1, memory: 1Gi}}
expect: {verdict: deny, field: 'spec.cassandra.datacenters[0].softPodAntiAffinity'}
---
name: bypass-still-needs-resources
old: {base: cluster}
new:
  /spec/cassandra/datacenters/0:
    metadata: {name: dc1, annotations: {cassandra.datastax.com/bypass-webhook-validations: 'true'}}
    size: 3
    softPodAntiAffinity: true
expect:
  verdict: deny
  field: spec.cassandra.resources
  says: ['no requests.cpu, requests.memory, limits.cpu, limits.memory']
---
name: zero-overrides
new:
  base: cluster
  /spec/cassandra/softPodAntiAffinity: true
  /spec/cassandra/resources: {requests: {cpu: 1, memory: 1Gi}, limits: {cpu: 1, memory: 1Gi}}
  /spec/cassandra/datacenters/0/resources/limits/cpu: '0m'
expect: {verdict: deny, field: 'spec.cassandra.datacenters[0].resources', says: ['but no limits.cpu [']}
---
name: resources-dropped-from-datacenter
old:
  base: cluster
  /spec/cassandra/softPodAntiAffinity: true
  /spec/cassandra/datacenters/0/resources: {requests: {cpu: 1, memory: 1Gi}, limits: {cpu: 1, memory: 1Gi}}
new: {/spec/cassandra/datacenters/0/resources: null}
expect: {verdict: deny, field: 'spec.cassandra.datacenters[0].resources'}
---
name: already-incomplete
old:
  base: cluster
  /spec/cassandra/softPodAntiAffinity: true
  /spec/cassandra/datacenters/0/resources/limits/cpu: 1
new: {/spec/cassandra/datacenters/0/resources: null}
expect: {verdict: allow}
---
name: flag-undone
existing: [{base: managed}]
old: {base: demo, /spec/cassandra/softPodAntiAffinity: true}
new: {/spec/cassandra/softPodAntiAffinity: null}
expect: {verdict: allow}
---
name: running-flag-dropped
existing: [{base: managed, /spec/allowMultipleNodesPerWorker: true}]
old: {base: demo, /spec/cassandra/softPodAntiAffinity: true}
new: {/spec/cassandra/softPodAntiAffinity: null}
expect: {verdict: deny, field: spec.cassandra.softPodAntiAffinity}
---
name: uncreated-datacenter-still-needs-resources
old: {base: demo, /status: {error: failed}}
new: {/spec/cassandra/softPodAntiAffinity: true}
expect: {verdict: deny, field: spec.cassandra.resources}
