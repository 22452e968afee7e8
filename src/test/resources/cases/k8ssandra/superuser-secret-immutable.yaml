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
name: incident-superuser-secret-changed   # k8ssandra/k8ssandra-operator#576
old:
  base: cluster
  /metadata/name: test
  /spec/cassandra/superuserSecretRef/name: test-superuser
  /spec/cassandra/serverVersion: 4.0.3
  /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec/resources/requests/storage: 5Gi
  /spec/cassandra/datacenters/0/size: 1
new: {/spec/cassandra/superuserSecretRef/name: cassandra-superuser}
expect: {verdict: deny, field: spec.cassandra.superuserSecretRef.name}
---
name: superuser-secret-renamed
old:
  base: cluster
  /metadata/name: test
  /spec/cassandra/serverVersion: 4.0.3
  /spec/cassandra/superuserSecretRef/name: test-superuser
  /spec/cassandra/datacenters/0/size: 1
new: {/spec/cassandra/superuserSecretRef/name: cassandra-superuser}
expect: {verdict: deny, field: spec.cassandra.superuserSecretRef.name}
---
name: superuser-unset-to-custom
old: {base: cluster}
new: {/spec/cassandra/superuserSecretRef/name: cassandra-superuser}
expect: {verdict: deny, field: spec.cassandra.superuserSecretRef.name}
---
name: superuser-custom-to-unset
old: {base: cluster, /spec/cassandra/superuserSecretRef/name: admin}
new: {/spec/cassandra/superuserSecretRef: null}
expect: {verdict: deny, field: spec.cassandra.superuserSecretRef.name}
---
name: superuser-unset-to-default
old: {base: cluster, /spec/cassandra/clusterName: Prod_DB 1}
new: {/spec/cassandra/superuserSecretRef/name: prod-db-superuser}
expect: {verdict: allow}
---
name: superuser-default-to-unset
old: {base: cluster, /spec/cassandra/superuserSecretRef/name: demo-superuser}
new: {/spec/cassandra/superuserSecretRef: null}
expect: {verdict: allow, absent: [/spec/cassandra/superuserSecretRef]}
---
name: superuser-external-provider
old:
  base: cluster
  /spec/secretsProvider: external
  /spec/cassandra/superuserSecretRef/name: one
new: {/spec/cassandra/superuserSecretRef/name: two}
expect: {verdict: allow}
---
name: operator-rewrites-object
old:
  base: cluster
  /metadata/annotations: {k8ssandra.io/autoupdate-spec: once}
  /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec/resources/requests/storage: 2048Mi
new:
  /metadata/annotations: {k8ssandra.io/initial-system-replication: '{"dc1":3}'}
  /spec/auth: true
  /spec/secretsProvider: internal
  /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec/resources/requests/storage: 2Gi
  /spec/cassandra/serverType: cassandra
  /spec/cassandra/metadata: {pods: {}, services: {}}
  /spec/cassandra/superuserSecretRef/name: ''
  /spec/cassandra/datacenters/0/perNodeConfigMapRef/name: ''
expect: {verdict: allow}
---
name: default-follows-the-cluster-name
old: {base: cluster, /spec/cassandra: {clusterName: Our Orders, datacenters: [{metadata: {name: dc1}, size: 3}]}}
new: {/spec/cassandra/superuserSecretRef/name: demo-superuser}
expect:
  verdict: deny
  field: spec.cassandra.superuserSecretRef.name
  says: ['from "ourorders-superuser" (the default) to "demo-superuser" [', 'change it inside "ourorders-superuser"']
---
name: default-follows-the-old-cluster-name
old:
  base: cluster
  /spec/cassandra: {superuserSecretRef: {name: demo-superuser}, datacenters: [{metadata: {name: dc1}, size: 3}]}
new: {/spec/cassandra/clusterName: demo2, /spec/cassandra/superuserSecretRef/name: demo2-superuser}
expect: {verdict: deny, field: 'spec.cassandra.superuserSecretRef.name'}
---
name: provider-becomes-external
old:
  base: cluster
  /spec/cassandra: {superuserSecretRef: {name: one}, datacenters: [{metadata: {name: dc1}, size: 3}]}
new: {/spec/secretsProvider: external, /spec/cassandra/superuserSecretRef: null}
expect: {verdict: allow}
---
name: provider-was-external
old: {base: cluster, /spec: {secretsProvider: external, cassandra: {datacenters: [{metadata: {name: dc1}, size: 3}]}}}
new: {/spec/secretsProvider: null, /spec/cassandra/superuserSecretRef/name: one}
expect: {verdict: warn, field: spec.cassandra.superuserSecretRef.name}
---
name: no-datacenter-kept
old: {base: cluster, /spec/cassandra: {superuserSecretRef: {name: one}, datacenters: []}}
new:
  /spec/cassandra:
    serverVersion: 4.1.8
    storageConfig: {cassandraDataVolumeClaimSpec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
    superuserSecretRef: {name: two}
    datacenters: [{metadata: {name: dc1}, size: 3}]
expect: {verdict: allow}
---
name: superuser-change-undone
existing: [{base: managed, /spec/superuserSecretName: one}]
old:
  base: demo
  /spec/cassandra/superuserSecretRef: {name: two}
  /status: {error: None, datacenters: {dc1: {cassandra: {conditions: [{type: Ready, status: 'True'}]}}}}
new: {/spec/cassandra/superuserSecretRef/name: one}
expect: {verdict: allow}
---
name: superuser-changed-once-more
existing: [{base: managed, /spec/superuserSecretName: one}]
old:
  base: demo
  /spec/cassandra/superuserSecretRef: {name: two}
  /status: {error: None, datacenters: {dc1: {cassandra: {conditions: [{type: Ready, status: 'True'}]}}}}
new: {/spec/cassandra/superuserSecretRef/name: three}
expect: {verdict: deny, field: spec.cassandra.superuserSecretRef.name}
---
name: superuser-renamed-going-external
existing: [{base: managed, /spec/superuserSecretName: one}]
old:
  base: demo
  /spec/cassandra/superuserSecretRef: {name: one}
  /status: {error: None, datacenters: {dc1: {cassandra: {conditions: [{type: Ready, status: 'True'}]}}}}
new: {/spec/cassandra/superuserSecretRef/name: two, /spec/secretsProvider: external}
expect: {verdict: allow}
---
name: superuser-renamed-by-way-of-external
existing: [{base: managed, /spec/superuserSecretName: one}]
old:
  base: demo
  /spec/cassandra/superuserSecretRef: {name: two}
  /spec/secretsProvider: external
  /status: {error: None, datacenters: {dc1: {cassandra: {conditions: [{type: Ready, status: 'True'}]}}}}
new: {/spec/secretsProvider: internal}
expect: {verdict: deny, field: spec.cassandra.superuserSecretRef.name}
---
name: superuser-leaving-external-unread
old:
  base: demo
  /spec/cassandra/datacenters/0/k8sContext: east
  /spec/cassandra/superuserSecretRef: {name: two}
  /spec/secretsProvider: external
  /status: {error: None, datacenters: {dc1: {cassandra: {conditions: [{type: Ready, status: 'True'}]}}}}
new: {/spec/secretsProvider: internal}
expect: {verdict: warn, field: spec.cassandra.superuserSecretRef.name}
---
name: leaves-external-with-the-running-name
existing: [{base: managed}]
old: {base: demo, /spec/secretsProvider: external}
new: {/spec/secretsProvider: internal}
expect: {verdict: allow}
---
name: undone-while-a-remote-datacenter-is-unreadable
existing: [{base: managed}]
old:
  base: demo
  /spec/cassandra/superuserSecretRef: {name: two}
  /spec/cassandra/datacenters/1: {metadata: {name: dc2}, size: 3, k8sContext: east}
new: {/spec/cassandra/superuserSecretRef: null}
expect: {verdict: allow}
---
name: worded-from-what-runs
existing: [{base: managed}]
old: {base: demo, /spec/cassandra/superuserSecretRef: {name: two}}
new: {/spec/cassandra/superuserSecretRef/name: three}
expect:
  verdict: deny
  field: spec.cassandra.superuserSecretRef.name
  says: ['from "demo-superuser" to "three", going by what is running']
  hides: [exemption]
---
name: changed-before-any-start
existing: [{base: managed, /status: {cassandraOperatorProgress: Updating}}]
old: {base: demo}
new: {/spec/cassandra/superuserSecretRef: {name: two}}
expect:
  verdict: warn
  field: spec.cassandra.superuserSecretRef.name
  says: [Then delete CassandraDatacenter "dc1"; the operator makes it anew]
---
name: one-of-two-datacenters-started
existing: [{base: managed, /status: {cassandraOperatorProgress: Updating}}, {base: managed, /metadata/name: dc2}]
old: {base: demo, /spec/cassandra/datacenters/1: {metadata: {name: dc2}, size: 3}}
new: {/spec/cassandra/superuserSecretRef: {name: two}}
expect: {verdict: deny, field: spec.cassandra.superuserSecretRef.name}
---
name: stands-when-the-read-fails
unreadable: [cassandradatacenters]
old: {base: demo}
new: {/spec/cassandra/superuserSecretRef: {name: two}}
expect: {verdict: deny, field: spec.cassandra.superuserSecretRef.name, says: [an override lets it through]}
