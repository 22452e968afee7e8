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
        datacenters: [{metadata: {name: dc1}, size: 3}]
  cluster-with-status:
    base: cluster
    /status: {datacenters: {dc1: {cassandra: {conditions: [{type: Ready, status: 'True', reason: '', message: ''}]}}}}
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
name: dc-added-first
old:
  base: cluster
  /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec:
    storageClassName: standard
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 10Gi}}
new: {/spec/cassandra/datacenters: [{metadata: {name: dc0}, size: 3}, {metadata: {name: dc1}, size: 3}]}
expect: {verdict: confirm, field: 'spec.cassandra.datacenters[0]'}
---
name: two-dcs-appended
old:
  base: cluster-with-status
  /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec:
    storageClassName: standard
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 10Gi}}
new:
  /spec/cassandra/datacenters/1: {metadata: {name: dc2}, size: 3}
  /spec/cassandra/datacenters/2: {metadata: {name: dc3}, size: 3}
expect: {verdict: allow}
---
name: advises-appending
old: {base: cluster}
new: {/spec/cassandra/datacenters: [{metadata: {name: dc2}, size: 3}, {metadata: {name: dc1}, size: 3}]}
expect:
  verdict: confirm
  field: 'spec.cassandra.datacenters[0]'
  says: ['adds datacenter "dc2" ahead', at the end of the list]
---
name: inserted-second
old: {base: cluster, /spec/cassandra/datacenters/1: {metadata: {name: dc3}, size: 3}}
new: {/spec/cassandra/datacenters/1/metadata/name: dc2, /spec/cassandra/datacenters/2: {metadata: {name: dc3}, size: 3}}
expect: {verdict: allow}
---
name: kept-ones-reordered-while-one-is-appended
old: {base: cluster, /spec/cassandra/datacenters/1: {metadata: {name: dc2}, size: 3}}
new:
  /spec/cassandra/datacenters:
  - {metadata: {name: dc2}, size: 3}
  - {metadata: {name: dc1}, size: 3}
  - {metadata: {name: dc3}, size: 3}
expect: {verdict: allow}
---
name: external-datacenters
old: {base: cluster}
new:
  /spec/externalDatacenters: [legacy]
  /spec/cassandra/datacenters: [{metadata: {name: dc2}, size: 3}, {metadata: {name: dc1}, size: 3}]
expect: {verdict: allow}
---
name: no-datacenter-kept
old: {base: cluster, /spec/cassandra/datacenters: []}
new: {/spec/cassandra/datacenters: [{metadata: {name: dc1}, size: 3}]}
expect: {verdict: allow}
---
name: put-back-while-still-in-status
old:
  base: cluster
  /spec/cassandra/datacenters/0/metadata/name: dc2
  /status/datacenters: {dc1: {}, dc2: {}}
new: {/spec/cassandra/datacenters: [{metadata: {name: dc1}, size: 3}, {metadata: {name: dc2}, size: 3}]}
expect: {verdict: allow}
---
name: analytics-appended
old:
  base: cluster
  /spec/cassandra/serverType: dse
  /spec/cassandra/serverVersion: 6.8.50
new: {/spec/cassandra/datacenters/1: {metadata: {name: dc2}, size: 3, dseWorkloads: {analyticsEnabled: true}}}
expect: {verdict: confirm, field: 'spec.cassandra.datacenters[1]', says: ['wherever it is listed']}
---
name: plain-appended-after-search
old:
  base: cluster
  /spec/cassandra/serverType: dse
  /spec/cassandra/serverVersion: 6.8.50
  /spec/cassandra/datacenters/0/dseWorkloads/searchEnabled: true
new: {/spec/cassandra/datacenters/1: {metadata: {name: dc2}, size: 3}}
expect: {verdict: confirm, field: 'spec.cassandra.datacenters[1]'}
---
name: search-listed-first
old:
  base: cluster
  /spec/cassandra/serverType: dse
  /spec/cassandra/serverVersion: 6.8.50
new:
  /spec/cassandra/datacenters:
  - {metadata: {name: dc2}, size: 3, dseWorkloads: {searchEnabled: true}}
  - {metadata: {name: dc1}, size: 3}
expect: {verdict: allow}
---
name: analytics-with-search-counts-as-analytics
old:
  base: cluster
  /spec/cassandra/serverType: dse
  /spec/cassandra/serverVersion: 6.8.50
new:
  /spec/cassandra/datacenters/1:
    metadata: {name: dc2}
    size: 3
    dseWorkloads: {analyticsEnabled: true, searchEnabled: true}
expect: {verdict: confirm, field: 'spec.cassandra.datacenters[1]'}
---
name: inherited-analytics-cannot-be-turned-off
old:
  base: cluster
  /spec/cassandra/serverType: dse
  /spec/cassandra/serverVersion: 6.8.50
  /spec/cassandra/dseWorkloads/analyticsEnabled: true
  /spec/cassandra/datacenters/0/dseWorkloads/analyticsEnabled: false
new: {/spec/cassandra/datacenters/1: {metadata: {name: dc2}, size: 3}}
expect: {verdict: allow}
---
name: ahead-of-an-uncreated-datacenter
old: {base: demo, /status: {error: failed}}
new: {/spec/cassandra/datacenters: [{metadata: {name: dc0}, size: 3}, {metadata: {name: dc1}, size: 3}]}
expect: {verdict: allow}
