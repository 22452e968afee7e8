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
---
name: incident-two-clusters-share-a-datacenter   # k8ssandra/k8ssandra-operator#615
existing:
- base: cluster
  /metadata/name: orders
  /spec/cassandra:
    serverVersion: 4.0.3
    storageConfig: {cassandraDataVolumeClaimSpec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}}}
    datacenters: [{metadata: {name: primary}, size: 3}]
new:
  base: cluster
  /metadata/name: billing
  /spec/cassandra:
    serverVersion: 4.0.3
    storageConfig: {cassandraDataVolumeClaimSpec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}}}
    datacenters: [{metadata: {name: primary}, size: 3}]
expect: {verdict: deny, field: 'spec.cassandra.datacenters[0].metadata.name'}
---
name: collision-two-clusters
existing:
- base: cluster
  /metadata/name: first
  /spec/cassandra/datacenters:
  - {metadata: {name: primary}, size: 3}
  - {metadata: {name: secondary}, size: 3, k8sContext: west}
new:
  base: cluster
  /spec/cassandra/datacenters:
  - {metadata: {name: primary}, size: 3}
  - {metadata: {name: secondary}, size: 3, k8sContext: west}
expect:
  verdict: deny
  field: 'spec.cassandra.datacenters[0].metadata.name'
  findings: 2
  says: ['"secondary" in namespace "default" of context "west"']
---
name: collision-duplicate-in-object
new:
  base: cluster
  /spec/cassandra/datacenters/0/k8sContext: east
  /spec/cassandra/datacenters/1: {metadata: {name: dc1}, size: 3, k8sContext: west}
expect: {verdict: deny, field: 'spec.cassandra.datacenters[1].metadata.name'}
---
name: collision-ring-names-after-cleaning
new:
  base: cluster
  /spec/cassandra/datacenters:
  - {metadata: {name: dc-east}, size: 3}
  - {metadata: {name: dc2}, size: 3, datacenterName: DC_East}
expect: {verdict: deny, field: 'spec.cassandra.datacenters[1].datacenterName'}
---
name: collision-cluster-names-after-cleaning
existing:
- base: cluster
  /metadata/name: first
  /spec/cassandra/clusterName: Cluster 1
new:
  base: cluster
  /spec/cassandra/clusterName: Cluster 2
  /spec/cassandra/datacenters/0/metadata/name: dc2
expect: {verdict: deny, field: spec.cassandra.clusterName}
---
name: collision-other-context-or-namespace
existing:
- base: cluster
  /metadata/name: first
  /spec/cassandra/datacenters/1: {metadata: {name: dc2, namespace: data-a}, size: 3}
new:
  base: cluster
  /spec/cassandra/datacenters/0/k8sContext: west
  /spec/cassandra/datacenters/1: {metadata: {name: dc2, namespace: data-b}, size: 3}
expect: {verdict: allow}
---
name: collision-shared-ring-name-only
existing:
- base: cluster
  /metadata/name: first
  /spec/cassandra/datacenters/0: {metadata: {name: first-dc1}, size: 3, datacenterName: dc1}
new: {base: cluster, /spec/cassandra/datacenters/0: {metadata: {name: demo-dc1}, size: 3, datacenterName: dc1}}
expect: {verdict: allow}
---
name: collision-already-there
existing: [{base: cluster, /metadata/name: first}]
old: {base: cluster}
new: {/spec/cassandra/datacenters/0/size: 4}
expect: {verdict: allow}
---
name: other-cluster-in-another-namespace
existing:
- base: cluster
  /metadata/namespace: shop
  /spec/cassandra: {datacenters: [{metadata: {name: dc1, namespace: default}, size: 3}]}
new: {base: cluster, /spec/cassandra: {datacenters: [{metadata: {name: dc1}, size: 3}]}}
expect:
  verdict: deny
  field: 'spec.cassandra.datacenters[0].metadata.name'
  says:
  - 'datacenter "dc1" in namespace "default" is also claimed by K8ssandraCluster "shop/demo"'
  - deleting either cluster
---
name: other-cluster-terminating
existing:
- base: cluster
  /metadata/name: first
  /metadata/deletionTimestamp: '2026-01-01T00:00:00Z'
  /spec/cassandra: {datacenters: [{metadata: {name: dc1}, size: 3}]}
new: {base: cluster, /spec/cassandra: {datacenters: [{metadata: {name: dc1}, size: 3}]}}
expect: {verdict: deny, field: 'spec.cassandra.datacenters[0].metadata.name'}
---
name: ring-names-do-not-separate-clusters
existing:
- base: cluster
  /metadata/name: first
  /spec/cassandra: {datacenters: [{metadata: {name: dc1}, size: 3, datacenterName: east}]}
new: {base: cluster, /spec/cassandra: {datacenters: [{metadata: {name: dc1}, size: 3, datacenterName: west}]}}
expect: {verdict: deny, field: 'spec.cassandra.datacenters[0].metadata.name'}
---
name: same-name-outranks-similar-cluster-names
existing:
- base: cluster
  /metadata/name: first
  /spec/cassandra: {clusterName: Cluster 1, datacenters: [{metadata: {name: dc1}, size: 3}]}
new: {base: cluster, /spec/cassandra: {clusterName: Cluster 2, datacenters: [{metadata: {name: dc1}, size: 3}]}}
expect: {verdict: deny, field: 'spec.cassandra.datacenters[0].metadata.name', says: ['is also claimed']}
---
name: same-name-twice
new:
  base: cluster
  /spec/cassandra:
    datacenters: [{metadata: {name: dc1}, size: 3}, {metadata: {name: dc1}, size: 3, datacenterName: west}]
expect:
  verdict: deny
  field: 'spec.cassandra.datacenters[1].metadata.name'
  says: ['"dc1" is already the name of spec.cassandra.datacenters[0]', 'status, seeds and replication']
---
name: same-name-appended
old: {base: cluster, /spec/cassandra: {datacenters: [{metadata: {name: dc1}, size: 3}]}}
new: {/spec/cassandra/datacenters/1: {metadata: {name: dc1}, size: 3}}
expect: {verdict: deny, field: 'spec.cassandra.datacenters[1].metadata.name'}
---
name: same-ring-name-in-other-places
new:
  base: cluster
  /spec/cassandra:
    datacenters:
    - {metadata: {name: dc1}, size: 3, datacenterName: main}
    - {metadata: {name: dc2}, size: 3, datacenterName: main, k8sContext: west}
expect:
  verdict: deny
  field: 'spec.cassandra.datacenters[1].datacenterName'
  says: ['both datacenter "dc2" and datacenter "dc1" as "main"']
---
name: name-equals-earlier-ring-name
new:
  base: cluster
  /spec/cassandra:
    datacenters:
    - {metadata: {name: dc1}, size: 3, datacenterName: dc2}
    - {metadata: {name: dc2}, size: 3, k8sContext: west}
expect: {verdict: deny, field: 'spec.cassandra.datacenters[1].metadata.name'}
---
name: inserted-before-the-one-it-meets
old: {base: cluster, /spec/cassandra: {datacenters: [{metadata: {name: dc2}, size: 3}]}}
new:
  /spec/cassandra/datacenters: [{metadata: {name: dc1}, size: 3, datacenterName: dc2}, {metadata: {name: dc2}, size: 3}]
expect: {verdict: deny, field: 'spec.cassandra.datacenters[1].metadata.name'}
---
name: name-equals-unused-name-of-another
new:
  base: cluster
  /spec/cassandra:
    datacenters:
    - {metadata: {name: dc1}, size: 3, datacenterName: east}
    - {metadata: {name: dc2}, size: 3, datacenterName: dc1}
expect:
  verdict: deny
  field: 'spec.cassandra.datacenters[1].datacenterName'
  says: ['after "demo-dc1" in namespace "default"', differ in more than case]
---
name: same-stem-in-other-places
new:
  base: cluster
  /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec:
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 1Gi}}
  /spec/cassandra/datacenters:
  - {metadata: {name: dc-east}, size: 3}
  - {metadata: {name: dc2}, size: 3, datacenterName: DC_East, k8sContext: west}
expect: {verdict: allow}
---
name: stem-split-differently
existing:
- base: cluster
  /metadata/name: shop-eu
  /spec/cassandra: {datacenters: [{metadata: {name: west}, size: 3}]}
new:
  base: cluster
  /metadata/name: shop
  /spec/cassandra: {datacenters: [{metadata: {name: eu-west}, size: 3, datacenterName: main}]}
expect:
  verdict: deny
  field: 'spec.cassandra.datacenters[0].metadata.name'
  says: ['datacenter "west" of K8ssandraCluster "default/shop-eu"', '"shop-eu-west"', Choose another metadata.name]
---
name: ring-stem-in-the-same-ring
existing:
- base: cluster
  /metadata/name: first
  /spec/cassandra: {datacenters: [{metadata: {name: dc1}, size: 3, datacenterName: main}]}
new:
  base: cluster
  /spec/cassandra: {clusterName: first, datacenters: [{metadata: {name: dc2}, size: 3, datacenterName: main}]}
expect: {verdict: deny, field: 'spec.cassandra.datacenters[0].metadata.name', says: ['"first-main"']}
---
name: same-cluster-name-forms-one-ring
existing:
- base: cluster
  /metadata/name: first
  /spec/cassandra: {clusterName: Test Cluster, datacenters: [{metadata: {name: dc1}, size: 3}]}
new:
  base: cluster
  /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec:
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 1Gi}}
  /spec/cassandra/clusterName: Test Cluster
  /spec/cassandra/datacenters/0/metadata/name: dc2
expect: {verdict: allow}
---
name: object-name-meets-cleaned-cluster-name
existing:
- base: cluster
  /metadata/name: first
  /spec/cassandra: {clusterName: Prod_DB, datacenters: [{metadata: {name: dc1}, size: 3}]}
new:
  base: cluster
  /metadata/name: prod-db
  /spec/cassandra: {datacenters: [{metadata: {name: dc2}, size: 3}, {metadata: {name: dc3}, size: 3}]}
expect:
  verdict: deny
  field: metadata.name
  says: ['"prod-db" is too like "Prod_DB" of K8ssandraCluster "default/first"', '"prod-db-seed-service"']
---
name: cleaned-cluster-name-meets-object-name
existing:
- base: cluster
  /metadata/name: first
  /spec/cassandra: {datacenters: [{metadata: {name: dc1}, size: 3}]}
new: {base: cluster, /spec/cassandra: {clusterName: First, datacenters: [{metadata: {name: dc2}, size: 3}]}}
expect: {verdict: deny, field: 'spec.cassandra.clusterName'}
---
name: similar-cluster-names-in-other-places
existing:
- base: cluster
  /metadata/name: first
  /spec/cassandra: {datacenters: [{metadata: {name: dc1}, size: 3}]}
new:
  base: cluster
  /spec/cassandra:
    serverVersion: 4.1.8
    storageConfig: {cassandraDataVolumeClaimSpec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
    clusterName: First
    datacenters: [{metadata: {name: dc2}, size: 3, k8sContext: west}]
expect: {verdict: allow}
---
name: does-not-meet-its-stored-self
old:
  base: cluster
  /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec:
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 1Gi}}
new: {/spec/cassandra/datacenters/1: {metadata: {name: dc2}, size: 3}}
expect: {verdict: allow, audit: []}
---
name: old-pair-stays-while-another-is-added
existing:
- base: cluster
  /metadata/name: first
  /spec/cassandra: {datacenters: [{metadata: {name: dc1}, size: 3}]}
old:
  base: cluster
  /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec:
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 1Gi}}
new: {/spec/cassandra/datacenters/1: {metadata: {name: dc2}, size: 3}}
expect:
  verdict: allow
  audit: ['spec.cassandra.datacenters[0].metadata.name', 'spec.cassandra.datacenters[0].metadata.name']
---
name: new-pair-beside-an-old-one
existing:
- base: cluster
  /metadata/name: first
  /spec/cassandra: {datacenters: [{metadata: {name: dc1}, size: 3}, {metadata: {name: dc2}, size: 3}]}
old: {base: cluster, /spec/cassandra: {datacenters: [{metadata: {name: dc1}, size: 3}]}}
new: {/spec/cassandra/datacenters/1: {metadata: {name: dc2}, size: 3}}
expect: {verdict: deny, field: 'spec.cassandra.datacenters[1].metadata.name'}
---
name: old-pair-within-object-reordered
old:
  base: cluster
  /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec:
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 1Gi}}
  /spec/cassandra/datacenters:
  - {metadata: {name: dc-a}, size: 3}
  - {metadata: {name: dc2}, size: 3, datacenterName: DC_A}
new:
  /spec/cassandra/datacenters:
  - {metadata: {name: dc2}, size: 3, datacenterName: DC_A}
  - {metadata: {name: dc-a}, size: 3}
  - {metadata: {name: dc3}, size: 3}
expect: {verdict: allow, audit: ['spec.cassandra.datacenters[1].datacenterName']}
---
name: old-duplicates-stay
old:
  base: cluster
  /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec:
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 1Gi}}
  /spec/cassandra/datacenters/1: {metadata: {name: dc1}, size: 3, k8sContext: west}
new: {/spec/cassandra/datacenters/2: {metadata: {name: dc2}, size: 3}}
expect: {verdict: allow}
---
name: moved-into-a-collision
existing:
- base: cluster
  /metadata/name: first
  /spec/cassandra: {datacenters: [{metadata: {name: dc1}, size: 3}]}
old: {base: cluster, /spec/cassandra: {datacenters: [{metadata: {name: dc1}, size: 3, k8sContext: west}]}}
new: {/spec/cassandra/datacenters/0/k8sContext: null}
expect: {verdict: deny, field: 'spec.cassandra.datacenters[0].metadata.name'}
---
name: moved-into-a-shared-stem
old:
  base: cluster
  /spec/cassandra:
    datacenters:
    - {metadata: {name: dc-a}, size: 3, k8sContext: west}
    - {metadata: {name: dc2}, size: 3, datacenterName: DC_A}
new: {/spec/cassandra/datacenters/0/k8sContext: null}
expect: {verdict: deny, field: 'spec.cassandra.datacenters[1].datacenterName'}
---
name: ring-name-changed-into-a-collision
old:
  base: cluster
  /spec/cassandra: {datacenters: [{metadata: {name: dc1}, size: 3}, {metadata: {name: dc2}, size: 3}]}
new: {/spec/cassandra/datacenters/1/datacenterName: dc1}
expect: {verdict: deny, field: 'spec.cassandra.datacenters[1].datacenterName'}
---
name: cluster-renamed-into-a-collision
existing:
- base: cluster
  /metadata/name: first
  /spec/cassandra: {datacenters: [{metadata: {name: dc1}, size: 3}]}
old: {base: cluster, /spec/cassandra: {datacenters: [{metadata: {name: dc2}, size: 3}]}}
new: {/spec/cassandra/clusterName: First}
expect: {verdict: deny, field: 'spec.cassandra.clusterName'}
---
name: old-pair-is-not-repeated-beside-a-new-one
existing:
- base: cluster
  /metadata/name: first
  /spec/cassandra: {datacenters: [{metadata: {name: dc1}, size: 3}, {metadata: {name: dc2}, size: 3}]}
old: {base: cluster, /spec/cassandra: {datacenters: [{metadata: {name: dc1}, size: 3}]}}
new:
  /spec/cassandra/datacenters/0/datacenterName: east
  /spec/cassandra/datacenters/1: {metadata: {name: dc2}, size: 3}
expect: {verdict: deny, field: 'spec.cassandra.datacenters[1].metadata.name'}
