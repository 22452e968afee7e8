bases:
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
name: scale-down-with-shared-claim
old:
  base: demo
  /spec/cassandra/datacenters/0/size: 5
  /spec/cassandra/extraVolumes: {volumes: [{name: backups, persistentVolumeClaim: {claimName: backups}}]}
new: {/spec/cassandra/datacenters/0/size: 4}
expect: {verdict: confirm, field: 'spec.cassandra.datacenters[0].size'}
---
name: dc-removed-with-shared-claim
old:
  base: demo
  /spec/cassandra/datacenters/1: {metadata: {name: dc2}, size: 3}
  /spec/cassandra/extraVolumes: {volumes: [{name: backups, persistentVolumeClaim: {claimName: backups}}]}
new: {/spec/cassandra/datacenters: [{metadata: {name: dc1}, size: 3}]}
expect: {verdict: confirm, field: spec.cassandra.datacenters}
---
name: scale-down-beside-another-dcs-shared-claim
old:
  base: demo
  /spec/cassandra/datacenters:
    - {metadata: {name: dc1}, size: 5}
    - metadata: {name: dc2}
      size: 3
      extraVolumes: {volumes: [{name: backups, persistentVolumeClaim: {claimName: backups}}]}
new: {/spec/cassandra/datacenters/0/size: 4}
expect: {verdict: allow}
---
name: volume-dropped-in-the-same-edit
old:
  base: demo
  /spec/cassandra/datacenters/0/size: 5
  /spec/cassandra/datacenters/0/extraVolumes: {volumes: [{name: b, persistentVolumeClaim: {claimName: backups}}]}
new: {/spec/cassandra/datacenters/0: {metadata: {name: dc1}, size: 4}}
expect: {verdict: confirm, field: 'spec.cassandra.datacenters[0].size', says: [the claim "backups"]}
---
name: volume-without-a-claim
old:
  base: demo
  /spec/cassandra/datacenters/0/size: 5
  /spec/cassandra/extraVolumes: {volumes: [{name: tmp, emptyDir: {}}]}
new: {/spec/cassandra/datacenters/0/size: 4}
expect: {verdict: allow}
---
name: stopped-datacenter
old:
  base: demo
  /spec/cassandra/datacenters/0/size: 5
  /spec/cassandra/datacenters/0/stopped: true
  /spec/cassandra/extraVolumes: {volumes: [{name: b, persistentVolumeClaim: {claimName: backups}}]}
  /status: {datacenters: {dc1: {cassandra: {nodeStatuses: {sts-0: {hostID: a}}}}}}
new: {/spec/cassandra/datacenters/0/size: 4}
expect: {verdict: allow}
