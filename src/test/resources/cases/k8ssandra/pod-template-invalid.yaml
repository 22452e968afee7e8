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
name: cassandra-toleration-with-seconds
old: {base: demo}
new: {/spec/cassandra/tolerations: [{key: dedicated, operator: Exists, tolerationSeconds: 60, effect: NoSchedule}]}
expect: {verdict: deny, field: 'spec.cassandra.tolerations[0]'}
---
name: cassandra-toleration-no-execute
old: {base: demo}
new: {/spec/cassandra/tolerations: [{key: dedicated, operator: Exists, tolerationSeconds: 60, effect: NoExecute}]}
expect: {verdict: allow}
---
name: cassandra-request-above-inherited-limit
old: {base: demo, /spec/cassandra/resources: {limits: {memory: 4Gi}}}
new: {/spec/cassandra/datacenters/0/resources: {requests: {memory: 8Gi}}}
expect: {verdict: deny, field: 'spec.cassandra.datacenters[0].resources.requests.memory'}
---
name: own-tolerations-replace-faulty-ones
new:
  base: demo
  /spec/cassandra/tolerations: [{operator: Equal}]
  /spec/cassandra/datacenters/0/tolerations: [{operator: Exists}]
expect: {verdict: allow}
---
name: own-limit-below-inherited-request
new:
  base: demo
  /spec/cassandra/resources: {requests: {cpu: 2}}
  /spec/cassandra/datacenters/0/resources: {limits: {cpu: 500m}}
expect: {verdict: deny, field: spec.cassandra.resources.requests.cpu}
---
name: inherited-request-above-inherited-limit
new: {base: demo, /spec/cassandra/resources: {requests: {cpu: 2}, limits: {cpu: 1}}}
expect: {verdict: deny, field: spec.cassandra.resources.requests.cpu}
---
name: own-limit-mends-it
new:
  base: demo
  /spec/cassandra/resources: {requests: {cpu: 2}, limits: {cpu: 1}}
  /spec/cassandra/datacenters/0/resources: {limits: {cpu: 2}}
expect: {verdict: allow}
---
name: already-so
old: {base: demo, /spec/cassandra/tolerations: [{operator: Equal}]}
new: {/spec/cassandra/datacenters/0/size: 4}
expect: {verdict: allow}
---
name: unmanaged-cassdc
old: {base: bare}
new: {/spec/tolerations: [{operator: Equal}]}
expect: {verdict: deny, field: 'spec.tolerations[0]'}
---
name: managed-cassdc
old: {base: managed}
new: {/spec/tolerations: [{operator: Equal}]}
expect: {verdict: allow}
