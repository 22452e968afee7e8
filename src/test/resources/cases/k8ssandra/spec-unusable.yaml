bases:
  cluster:
    apiVersion: k8ssandra.io/v1alpha1
    kind: K8ssandraCluster
    metadata: {name: demo}
    spec:
      cassandra:
        serverVersion: 4.1.8
        storageConfig:
          cassandraDataVolumeClaimSpec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
        datacenters: [{metadata: {name: dc1}, size: 3}, {metadata: {name: dc2}, size: 3, stopped: true}]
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
---
name: server-version-missing
new:
  base: cluster
  /spec/cassandra:
    storageConfig:
      cassandraDataVolumeClaimSpec:
        storageClassName: standard
        accessModes: [ReadWriteOnce]
        resources: {requests: {storage: 10Gi}}
    datacenters: [{metadata: {name: dc1}, size: 3}]
expect: {verdict: deny, field: spec.cassandra.serverVersion}
---
name: storage-missing
new:
  base: cluster
  /spec/cassandra/storageConfig: null
  /spec/cassandra/datacenters/1: null
expect: {verdict: deny, field: 'spec.cassandra.datacenters[0].storageConfig'}
---
name: added-dc-without-storage
old:
  base: cluster
  /spec/cassandra:
    serverVersion: 4.1.8
    datacenters:
    - metadata: {name: dc1}
      size: 3
      storageConfig:
        cassandraDataVolumeClaimSpec:
          storageClassName: standard
          accessModes: [ReadWriteOnce]
          resources: {requests: {storage: 10Gi}}
new: {/spec/cassandra/datacenters/1: {metadata: {name: dc2}, size: 3}}
expect: {verdict: deny, field: 'spec.cassandra.datacenters[1].storageConfig'}
---
name: added-dc-own-storage
old:
  base: cluster
  /spec/cassandra:
    serverVersion: 4.1.8
    datacenters:
    - metadata: {name: dc1}
      size: 3
      storageConfig:
        cassandraDataVolumeClaimSpec:
          storageClassName: standard
          accessModes: [ReadWriteOnce]
          resources: {requests: {storage: 10Gi}}
new:
  /spec/cassandra/datacenters/0/stopped: true
  /spec/cassandra/datacenters/1:
    metadata: {name: dc2}
    size: 1
    storageConfig: {cassandraDataVolumeClaimSpec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}}}
    config: {cassandraYaml: {num_tokens: 4}}
expect: {verdict: allow}
---
name: dse-workloads-on-cassandra
old:
  base: cluster
  /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec:
    storageClassName: standard
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 10Gi}}
  /spec/cassandra/datacenters/1: null
new: {/spec/cassandra/datacenters/0/dseWorkloads/searchEnabled: true}
expect: {verdict: deny, field: 'spec.cassandra.datacenters[0].dseWorkloads'}
---
name: medusa-ref-without-prefix
new:
  base: cluster
  /spec/medusa/medusaConfigurationRef/name: shared
  /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec:
    storageClassName: standard
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 10Gi}}
  /spec/cassandra/datacenters/1: null
expect: {verdict: deny, field: spec.medusa.storageProperties.prefix}
---
name: medusa-ref-with-prefix
new:
  base: cluster
  /spec/medusa: {medusaConfigurationRef: {name: shared}, storageProperties: {prefix: demo}}
  /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec:
    storageClassName: standard
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 10Gi}}
  /spec/cassandra/datacenters/1: null
expect: {verdict: allow}
---
name: hcd-with-empty-dse-yaml
new:
  base: cluster
  /spec/cassandra/serverType: hcd
  /spec/cassandra/serverVersion: 1.1.0
  /spec/cassandra/config/dseYaml: {}
  /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec/resources/requests/storage: 10Gi
  /spec/cassandra/datacenters/1: null
expect: {verdict: allow}
---
name: no-cassandra
new: {base: cluster, /spec: {}}
expect: {verdict: deny, field: 'spec.cassandra.datacenters', says: ['has no datacenter']}
---
name: list-emptied
old: {base: cluster, /spec/cassandra: {datacenters: [{metadata: {name: dc1}, size: 3}]}}
new: {/spec/cassandra/datacenters: []}
expect: {verdict: deny, field: 'spec.cassandra.datacenters', says: ['delete the object'], hides: ['datacenter-removal']}
---
name: list-was-empty
old: {base: cluster, /spec/cassandra: {datacenters: []}}
new: {/spec/cassandra/serverVersion: 4.1.8}
expect: {verdict: allow, audit: ['spec.cassandra.datacenters']}
---
name: version-only-contains-numbers
new: {base: cluster, /spec/cassandra/datacenters: [{metadata: {name: dc1}, size: 3, serverVersion: '4.1.8.1'}]}
expect:
  verdict: deny
  field: 'spec.cassandra.datacenters[0].serverVersion'
  says: ['"4.1.8.1" is not a version that datacenter "dc1" can use']
---
name: version-dropped-from-datacenter
old: {base: cluster, /spec/cassandra: {datacenters: [{metadata: {name: dc1}, size: 3, serverVersion: 4.1.8}]}}
new: {/spec/cassandra/datacenters/0/serverVersion: null}
expect: {verdict: deny, field: 'spec.cassandra.datacenters[0].serverVersion', says: ['datacenter "dc1" has no version']}
---
name: version-was-unusable
old: {base: cluster, /spec/cassandra: {serverVersion: x4.1.8, datacenters: [{metadata: {name: dc1}, size: 3}]}}
new: {/spec/cassandra/serverVersion: y4.1.8}
expect: {verdict: allow}
---
name: each-datacenter-supplies-the-rest
new:
  base: cluster
  /spec/cassandra:
    datacenters:
    - metadata: {name: dc1}
      size: 3
      serverVersion: 4.1.8
      storageConfig:
        cassandraDataVolumeClaimSpec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
    - metadata: {name: dc2}
      size: 3
      serverVersion: 4.1.8
      storageConfig:
        cassandraDataVolumeClaimSpec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
expect: {verdict: allow}
---
name: size-dropped
old:
  base: cluster
  /spec/cassandra/serverVersion: null
  /spec/cassandra/datacenters/1: null
new:
  /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec: {accessModes: [ReadWriteOnce], storageClassName: fast}
expect:
  verdict: deny
  field: 'spec.cassandra.datacenters[0].storageConfig'
  says: [has no volume size]
  hides: [storage-change]
---
name: no-claim-gets-no-default
new:
  base: cluster
  /spec/cassandra/storageConfig: null
  /spec/cassandra/datacenters/1: null
expect: {verdict: deny, field: 'spec.cassandra.datacenters[0].storageConfig', absent: [/spec/cassandra/storageConfig]}
---
name: inherited-workload
new:
  base: cluster
  /spec/cassandra/dseWorkloads/graphEnabled: true
  /spec/cassandra/datacenters/1: null
expect:
  verdict: deny
  field: spec.cassandra.dseWorkloads
  says: ['has graphEnabled, but serverType is cassandra [', Drop these settings]
---
name: false-does-not-override-a-workload
new:
  base: cluster
  /spec/cassandra/dseWorkloads/analyticsEnabled: true
  /spec/cassandra/datacenters: [{metadata: {name: dc1}, size: 3, dseWorkloads: {analyticsEnabled: false}}]
expect:
  verdict: deny
  field: spec.cassandra.dseWorkloads
  says: ['false in spec.cassandra.datacenters[0].dseWorkloads does not override']
---
name: workloads-all-false
new:
  base: cluster
  /spec/cassandra/datacenters: [{metadata: {name: dc1}, size: 3, dseWorkloads: {searchEnabled: false}}]
expect: {verdict: allow}
---
name: dse-yaml-on-cassandra
new:
  base: cluster
  /spec/cassandra/config/dseYaml/a: 1
  /spec/cassandra/datacenters: [{metadata: {name: dc1}, size: 3, config: {dseYaml: {}}}]
expect: {verdict: deny, field: 'spec.cassandra.config.dseYaml', says: ['has DSE settings']}
---
name: empty-dse-yaml-on-cassandra
new: {base: cluster, /spec/cassandra/datacenters: [{metadata: {name: dc1}, size: 3, config: {dseYaml: {}}}]}
expect: {verdict: allow}
---
name: dse-yaml-on-hcd
new:
  base: cluster
  /spec/cassandra/serverType: hcd
  /spec/cassandra/datacenters/1: null
  /spec/cassandra/datacenters/0/config/dseYaml/a: 1
expect: {verdict: allow}
---
name: dse-settings-were-there
old:
  base: cluster
  /spec/cassandra: {datacenters: [{metadata: {name: dc1}, size: 3, dseWorkloads: {searchEnabled: true}}]}
new: {/spec/cassandra/datacenters/0/config/dseYaml/a: 1}
expect: {verdict: allow}
---
name: first-datacenter-created-stopped
new:
  base: cluster
  /spec/cassandra/datacenters/0/stopped: true
  /spec/cassandra/datacenters/1/stopped: null
expect: {verdict: allow}
---
name: second-datacenter-created-stopped
new: {base: cluster}
expect: {verdict: deny, field: 'spec.cassandra.datacenters[1].stopped', says: ['adds datacenter "dc2" already stopped']}
---
name: first-is-by-working-order
new:
  base: cluster
  /spec/cassandra/serverType: dse
  /spec/cassandra/serverVersion: 6.8.50
  /spec/cassandra/datacenters/0/stopped: true
  /spec/cassandra/datacenters/1/dseWorkloads/analyticsEnabled: true
expect: {verdict: deny, field: 'spec.cassandra.datacenters[0].stopped'}
---
name: only-datacenter-added-stopped
old: {base: cluster, /spec/cassandra/datacenters: []}
new: {/spec/cassandra/datacenters: [{metadata: {name: dc1}, size: 3, stopped: true}]}
expect: {verdict: deny, field: 'spec.cassandra.datacenters[0].stopped'}
---
name: put-back-stopped
old:
  base: cluster
  /spec/cassandra/datacenters/1/metadata/name: dc3
  /status/datacenters: {dc1: {}, dc2: {}, dc3: {}}
new:
  /spec/cassandra/datacenters/1/metadata/name: dc2
  /spec/cassandra/datacenters/2: {metadata: {name: dc3}, size: 3, stopped: true}
expect: {verdict: allow, audit: []}
---
name: medusa-prefix-dropped
old:
  base: cluster
  /spec:
    medusa: {storageProperties: {prefix: a}, medusaConfigurationRef: {name: shared}}
    cassandra: {datacenters: [{metadata: {name: dc1}, size: 3}]}
new: {/spec/medusa/storageProperties: {}}
expect: {verdict: deny, field: 'spec.medusa.storageProperties.prefix', says: ['names "shared"']}
---
name: medusa-prefix-was-missing
old:
  base: cluster
  /spec:
    medusa: {storageProperties: {}, medusaConfigurationRef: {name: a}}
    cassandra: {datacenters: [{metadata: {name: dc1}, size: 3}]}
new: {/spec/medusa/medusaConfigurationRef/name: b}
expect: {verdict: allow}
---
name: medusa-empty
new: {base: demo, /spec/medusa: {}}
expect: {verdict: deny, field: spec.medusa.storageProperties}
---
name: medusa-without-credentials
new: {base: demo, /spec/medusa: {storageProperties: {storageProvider: s3, bucketName: backups}}}
expect: {verdict: deny, field: spec.medusa.storageProperties.storageSecretRef}
---
name: medusa-role-based
new:
  base: demo
  /spec/medusa: {storageProperties: {storageProvider: s3, bucketName: backups, credentialsType: role-based}}
expect: {verdict: allow}
---
name: medusa-without-bucket
new: {base: demo, /spec/medusa: {storageProperties: {storageProvider: local}}}
expect: {verdict: deny, field: spec.medusa.storageProperties, says: [has no bucketName]}
---
name: medusa-local-needs-no-secret
new: {base: demo, /spec/medusa: {storageProperties: {storageProvider: local, bucketName: backups}}}
expect: {verdict: allow}
---
name: medusa-was-already-incomplete
old: {base: demo, /spec/medusa: {}}
new: {/spec/cassandra/datacenters/0/size: 4}
expect: {verdict: allow, audit: [spec.medusa.storageProperties]}
