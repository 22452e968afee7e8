bases:
  cluster:
    apiVersion: k8ssandra.io/v1alpha1
    kind: K8ssandraCluster
    metadata: {name: demo}
    spec:
      cassandra:
        serverVersion: 4.1.8
        storageConfig: {cassandraDataVolumeClaimSpec: {resources: {requests: {storage: 1Gi}}}}
        datacenters: [{metadata: {name: dc1}, size: 3}]
---
name: access-mode-defaulted
new:
  base: cluster
  /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec:
    storageClassName: standard
    resources: {requests: {storage: 10Gi}}
expect:
  verdict: default
  field: spec.cassandra.storageConfig.cassandraDataVolumeClaimSpec.accessModes
  stored: {/spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec/accessModes: [ReadWriteOnce]}
  absent: [/spec/cassandra/datacenters/0/storageConfig]
---
name: access-mode-inherited
new:
  base: cluster
  /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec:
    storageClassName: standard
    accessModes: [ReadWriteOncePod]
    resources: {requests: {storage: 10Gi}}
  /spec/cassandra/datacenters/0/storageConfig/cassandraDataVolumeClaimSpec/resources/requests/storage: 20Gi
expect:
  verdict: allow
  stored: {/spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec/accessModes: [ReadWriteOncePod]}
  absent: [/spec/cassandra/datacenters/0/storageConfig/cassandraDataVolumeClaimSpec/accessModes]
---
name: set-once-for-all-that-inherit
new: {base: cluster, /spec/cassandra/datacenters/1: {metadata: {name: dc2}, size: 3}}
expect:
  verdict: default
  field: spec.cassandra.storageConfig.cassandraDataVolumeClaimSpec.accessModes
  says: ['accessModes: ["ReadWriteOnce"]', No pod starts]
---
name: set-in-own-claim
new:
  base: cluster
  /spec/cassandra/datacenters/0/storageConfig/cassandraDataVolumeClaimSpec/resources/requests/storage: 1Gi
expect:
  verdict: default
  field: 'spec.cassandra.datacenters[0].storageConfig.cassandraDataVolumeClaimSpec.accessModes'
  stored: {/spec/cassandra/datacenters/0/storageConfig/cassandraDataVolumeClaimSpec/accessModes: [ReadWriteOnce]}
  absent: [/spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec/accessModes]
---
name: decided-before-anything-is-set
new:
  base: cluster
  /spec/cassandra/datacenters/1:
    metadata: {name: dc2}
    size: 3
    storageConfig: {cassandraDataVolumeClaimSpec: {resources: {requests: {storage: 1Gi}}}}
expect:
  verdict: default
  field: 'spec.cassandra.datacenters[1].storageConfig.cassandraDataVolumeClaimSpec.accessModes'
  findings: 2
  stored:
    /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec/accessModes: [ReadWriteOnce]
    /spec/cassandra/datacenters/1/storageConfig/cassandraDataVolumeClaimSpec/accessModes: [ReadWriteOnce]
---
name: empty-list-is-unset
new:
  base: cluster
  /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec/accessModes: []
  /spec/cassandra/datacenters/0/storageConfig/cassandraDataVolumeClaimSpec: {}
expect:
  verdict: default
  field: spec.cassandra.storageConfig.cassandraDataVolumeClaimSpec.accessModes
  stored: {/spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec/accessModes: [ReadWriteOnce]}
---
name: repeated-on-update
old:
  base: cluster
  /spec/cassandra/serverVersion: null
  /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec/accessModes: [ReadWriteOnce]
new:
  /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec/accessModes: null
  /spec/cassandra/datacenters/0/size: 4
expect:
  verdict: default
  field: spec.cassandra.storageConfig.cassandraDataVolumeClaimSpec.accessModes
  stored: {/spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec/accessModes: [ReadWriteOnce]}
---
name: repeated-after-reordering
old:
  base: cluster
  /spec/cassandra:
    datacenters:
    - metadata: {name: dc1}
      size: 3
      storageConfig:
        cassandraDataVolumeClaimSpec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
    - metadata: {name: dc2}
      size: 3
      storageConfig:
        cassandraDataVolumeClaimSpec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
new:
  /spec/cassandra/datacenters/0/metadata/name: dc2
  /spec/cassandra/datacenters/1/metadata/name: dc1
  /spec/cassandra/datacenters/1/storageConfig/cassandraDataVolumeClaimSpec/accessModes: null
expect:
  verdict: default
  field: 'spec.cassandra.datacenters[1].storageConfig.cassandraDataVolumeClaimSpec.accessModes'
  stored: {/spec/cassandra/datacenters/1/storageConfig/cassandraDataVolumeClaimSpec/accessModes: [ReadWriteOnce]}
---
name: set-for-an-added-datacenter
old:
  base: cluster
  /spec/cassandra/storageConfig: null
  /spec/cassandra/datacenters/0/storageConfig/cassandraDataVolumeClaimSpec:
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 1Gi}}
new:
  /spec/cassandra/datacenters/1:
    metadata: {name: dc2}
    size: 3
    storageConfig: {cassandraDataVolumeClaimSpec: {resources: {requests: {storage: 1Gi}}}}
expect:
  verdict: default
  field: 'spec.cassandra.datacenters[1].storageConfig.cassandraDataVolumeClaimSpec.accessModes'
---
name: kept-datacenter-never-had-modes
old: {base: cluster}
new:
  /spec/externalDatacenters: [legacy]
  /spec/cassandra/datacenters:
  - metadata: {name: dc2}
    size: 3
    storageConfig: {cassandraDataVolumeClaimSpec: {resources: {requests: {storage: 1Gi}}}}
  - {metadata: {name: dc1}, size: 3}
expect:
  verdict: allow
  absent:
  - /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec/accessModes
  - /spec/cassandra/datacenters/0/storageConfig/cassandraDataVolumeClaimSpec/accessModes
---
name: put-back-while-still-in-status
old:
  base: cluster
  /spec/cassandra/storageConfig: null
  /spec/cassandra/datacenters/0/storageConfig/cassandraDataVolumeClaimSpec:
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 1Gi}}
  /status/datacenters: {dc1: {}, dc2: {}}
new:
  /spec/cassandra/datacenters/1:
    metadata: {name: dc2}
    size: 3
    storageConfig: {cassandraDataVolumeClaimSpec: {resources: {requests: {storage: 1Gi}}}}
expect: {verdict: allow, absent: [/spec/cassandra/datacenters/1/storageConfig/cassandraDataVolumeClaimSpec/accessModes]}
