bases:
  cluster:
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
name: tokens-unset-to-256
old: {base: cluster}
new: {/spec/cassandra/config/cassandraYaml/num_tokens: 256}
expect: {verdict: deny, field: spec.cassandra.config.cassandraYaml.num_tokens}
---
name: tokens-changed
old: {base: cluster, /spec/cassandra/config/cassandraYaml/num_tokens: 8}
new: {/spec/cassandra/datacenters/0/config/cassandraYaml: {num_tokens: 32, cdc_enabled: true}}
expect: {verdict: deny, field: 'spec.cassandra.datacenters[0].config.cassandraYaml.num_tokens'}
---
name: tokens-dropped
old: {base: cluster, /spec/cassandra/config/cassandraYaml/num_tokens: 256}
new: {/spec/cassandra/config: null}
expect: {verdict: deny, field: spec.cassandra.config.cassandraYaml.num_tokens}
---
name: tokens-upgrade-from-3-unpinned
old: {base: cluster, /spec/cassandra/serverVersion: 3.11.17}
new: {/spec/cassandra/serverVersion: 4.1.8}
expect: {verdict: deny, field: spec.cassandra.config.cassandraYaml.num_tokens}
---
name: tokens-upgrade-from-3-pinned
old: {base: cluster, /spec/cassandra/serverVersion: 3.11.17}
new: {/spec/cassandra/serverVersion: 4.1.8, /spec/cassandra/config/cassandraYaml/num_tokens: 256}
expect: {verdict: allow}
---
name: tokens-dc-version-pinned-in-dc
old:
  base: cluster
  /spec/cassandra/serverVersion: null
  /spec/cassandra/datacenters/0/serverVersion: 3.11.17
new:
  /spec/cassandra/datacenters/0/serverVersion: 4.0.17
  /spec/cassandra/datacenters/0/config/cassandraYaml/num_tokens: 256
expect: {verdict: allow}
---
name: tokens-moved-to-dc
old: {base: cluster, /spec/cassandra/config/cassandraYaml/num_tokens: 8}
new:
  /spec/cassandra/config/cassandraYaml: {concurrent_reads: 64}
  /spec/cassandra/datacenters/0/config/cassandraYaml/num_tokens: 8
expect: {verdict: allow}
---
name: names-the-defaults
old:
  base: cluster
  /spec/cassandra/storageConfig: null
  /spec/cassandra/serverVersion: 3.11.17
new: {/spec/cassandra/serverVersion: 4.0.17}
expect:
  verdict: deny
  field: spec.cassandra.config.cassandraYaml.num_tokens
  says:
  - 'from 256 (the default of version "3.11.17") to 16 (the default of version "4.0.17") for datacenter "dc1"'
  - 'Set num_tokens: 256.'
---
name: dropped-from-datacenter
old:
  base: cluster
  /spec/cassandra/storageConfig: null
  /spec/cassandra/datacenters/0/config/cassandraYaml/num_tokens: 8
new: {/spec/cassandra/datacenters/0/config: null}
expect: {verdict: deny, field: 'spec.cassandra.datacenters[0].config.cassandraYaml.num_tokens', says: ['from 8 to 16']}
---
name: override-dropped
old:
  base: cluster
  /spec/cassandra:
    config: {cassandraYaml: {num_tokens: 4}}
    datacenters: [{metadata: {name: dc1}, size: 3, config: {cassandraYaml: {num_tokens: 8}}}]
new: {/spec/cassandra/datacenters/0/config: null}
expect: {verdict: deny, field: 'spec.cassandra.config.cassandraYaml.num_tokens'}
---
name: string-is-no-number
old:
  base: cluster
  /spec/cassandra: {config: {cassandraYaml: {num_tokens: 16}}, datacenters: [{metadata: {name: dc1}, size: 3}]}
new: {/spec/cassandra/config/cassandraYaml/num_tokens: '16'}
expect: {verdict: deny, field: 'spec.cassandra.config.cassandraYaml.num_tokens', says: ['from 16 to "16"']}
---
name: numbers-compare-by-value
old:
  base: cluster
  /spec/cassandra: {config: {cassandraYaml: {num_tokens: 16}}, datacenters: [{metadata: {name: dc1}, size: 3}]}
new: {/spec/cassandra/config/cassandraYaml/num_tokens: 16.0, /spec/cassandra/datacenters/0/size: 4}
expect: {verdict: allow}
---
name: default-spelled-out
old: {base: cluster, /spec/cassandra/storageConfig: null}
new: {/spec/cassandra/config/cassandraYaml/num_tokens: 16}
expect: {verdict: allow}
---
name: default-of-3-dropped
old:
  base: cluster
  /spec/cassandra/storageConfig: null
  /spec/cassandra/serverVersion: 3.11.17
  /spec/cassandra/config/cassandraYaml/num_tokens: 256
new: {/spec/cassandra/config: null}
expect: {verdict: allow}
---
name: other-types-default-to-16
old:
  base: cluster
  /spec/cassandra: {serverType: hcd, serverVersion: 3.0.0, datacenters: [{metadata: {name: dc1}, size: 3}]}
new: {/spec/cassandra/config/cassandraYaml/num_tokens: 16}
expect: {verdict: allow}
---
name: added-datacenter-differs
old:
  base: cluster
  /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec:
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 1Gi}}
new: {/spec/cassandra/datacenters/1: {metadata: {name: dc2}, size: 3, config: {cassandraYaml: {num_tokens: 4}}}}
expect: {verdict: allow}
---
name: old-side-unknown
old: {base: cluster, /spec/cassandra: {datacenters: [{metadata: {name: dc1}, size: 3}]}}
new: {/spec/cassandra/config/cassandraYaml/num_tokens: 4}
expect: {verdict: allow}
---
name: new-side-unknown
old:
  base: cluster
  /spec/cassandra: {config: {cassandraYaml: {num_tokens: 4}}, datacenters: [{metadata: {name: dc1}, size: 3}]}
new: {/spec/cassandra/config: null}
expect: {verdict: allow}
---
name: cassdc-tokens-changed
old: {base: bare, /spec/config: {cassandra-yaml: {num_tokens: 256}}}
new: {/spec/config/cassandra-yaml/num_tokens: 16}
expect: {verdict: deny, field: spec.config.cassandra-yaml.num_tokens}
---
name: cassdc-tokens-written-out
old: {base: bare}
new: {/spec/config: {cassandra-yaml: {num_tokens: 256}}}
expect: {verdict: allow}
---
name: count-undone
existing: [{base: managed}]
old: {base: demo, /spec/cassandra/config: {cassandraYaml: {num_tokens: 8}}}
new: {/spec/cassandra/config: null}
expect: {verdict: allow}
---
name: upgrade-kept-the-old-count
existing: [{base: managed, /spec/config/cassandra-yaml/num_tokens: 256}]
old: {base: demo}
new: {/spec/cassandra/config: {cassandraYaml: {num_tokens: 256}}}
expect: {verdict: allow}
