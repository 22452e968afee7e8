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
name: extra-claim-added
old: {base: demo}
new:
  /spec/cassandra/extraVolumes:
    pvcs:
      - name: commitlog
        mountPath: /var/lib/cassandra/commitlog
        pvcSpec: {storageClassName: standard, accessModes: [ReadWriteOnce], resources: {requests: {storage: 10Gi}}}
expect: {verdict: warn, field: spec.cassandra.extraVolumes.pvcs}
---
name: extra-claim-moved-to-dc
old:
  base: demo
  /spec/cassandra/extraVolumes:
    pvcs:
      - name: commitlog
        mountPath: /var/lib/cassandra/commitlog
        pvcSpec: {storageClassName: standard, accessModes: [ReadWriteOnce], resources: {requests: {storage: 10Gi}}}
new:
  /spec/cassandra/datacenters/0/extraVolumes:
    pvcs:
      - name: commitlog
        mountPath: /var/lib/cassandra/commitlog
        pvcSpec: {storageClassName: standard, accessModes: [ReadWriteOnce], resources: {requests: {storage: 10Gi}}}
  /spec/cassandra/extraVolumes: null
expect: {verdict: allow}
---
name: additional-volume-removed
old: {base: demo, /spec/cassandra/storageConfig/additionalVolumes: [{name: logs, pvcSpec: {}}]}
new: {/spec/cassandra/storageConfig/additionalVolumes: null}
expect: {verdict: warn, field: spec.cassandra.storageConfig.additionalVolumes, says: [--cascade=orphan]}
---
name: reordered
old:
  base: demo
  /spec/cassandra/datacenters/0/extraVolumes: {pvcs: [{name: a, pvcSpec: {}}, {name: b, pvcSpec: {}}]}
new: {/spec/cassandra/datacenters/0/extraVolumes/pvcs: [{name: b, pvcSpec: {}}, {name: a, pvcSpec: {}}]}
expect: {verdict: warn, field: 'spec.cassandra.datacenters[0].extraVolumes.pvcs'}
---
name: one-warning-for-two-datacenters
old: {base: demo, /spec/cassandra/datacenters/1: {metadata: {name: dc2}, size: 3}}
new: {/spec/cassandra/extraVolumes: {pvcs: [{name: logs, pvcSpec: {}}]}}
expect: {verdict: warn, field: spec.cassandra.extraVolumes.pvcs, says: [lowest ordinal first]}
---
name: volume-without-a-claim-added
old: {base: demo}
new: {/spec/cassandra/storageConfig/additionalVolumes: [{name: certs, volumeSource: {secret: {secretName: certs}}}]}
expect: {verdict: allow}
