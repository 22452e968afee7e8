bases:
  cluster:
    apiVersion: k8ssandra.io/v1alpha1
    kind: K8ssandraCluster
    metadata: {name: demo}
    spec: {medusa: {storageProperties: {bucketName: b}}, cassandra: {datacenters: [{metadata: {name: dc1}, size: 3}]}}
---
name: medusa-prefix-changed
old:
  base: cluster
  /spec/medusa/storageProperties: {storageProvider: s3, bucketName: backups, storageSecretRef: {name: bucket-key}}
  /spec/cassandra/serverVersion: 4.1.8
  /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec:
    storageClassName: standard
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 10Gi}}
new: {/spec/medusa/storageProperties/prefix: prod}
expect: {verdict: warn, field: spec.medusa.storageProperties.prefix}
---
name: medusa-default-prefix-spelled-out
old:
  base: cluster
  /spec/medusa/storageProperties: {storageProvider: s3, bucketName: backups, storageSecretRef: {name: bucket-key}}
  /spec/cassandra/serverVersion: 4.1.8
  /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec:
    storageClassName: standard
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 10Gi}}
  /spec/cassandra/clusterName: Orders
new: {/spec/medusa/storageProperties/prefix: demo, /spec/medusa/storageProperties/maxBackupCount: 7}
expect: {verdict: allow}
---
name: default-prefix-is-the-object-name
old: {base: cluster, /spec/cassandra/clusterName: orders}
new: {/spec/medusa/storageProperties/prefix: orders}
expect: {verdict: warn, field: 'spec.medusa.storageProperties.prefix', says: ['from "demo" to "orders"']}
---
name: bucket-and-provider-changed
old: {base: cluster, /spec/medusa/storageProperties: {bucketName: old-backups, storageProvider: s3}}
new: {/spec/medusa/storageProperties: {bucketName: new-backups, storageProvider: google_storage}}
expect:
  verdict: warn
  field: spec.medusa.storageProperties.bucketName
  findings: 2
  says: ['spec.medusa.storageProperties.storageProvider: changes from "s3" to "google_storage"']
---
name: reference-set
old: {base: cluster, /spec/medusa/storageProperties: {prefix: a}}
new: {/spec/medusa/medusaConfigurationRef/name: shared}
expect: {verdict: warn, field: 'spec.medusa.medusaConfigurationRef.name', says: ['from unset to "shared"']}
---
name: default-prefix-dropped
old: {base: cluster, /spec/medusa/storageProperties/prefix: demo}
new: {/spec/medusa/storageProperties/prefix: null}
expect: {verdict: allow}
---
name: medusa-added
old: {base: cluster, /spec/medusa: null}
new: {/spec/medusa/storageProperties: {storageProvider: local, bucketName: b}}
expect: {verdict: allow}
---
name: medusa-removed
old: {base: cluster}
new: {/spec/medusa: null}
expect: {verdict: allow}
---
name: credentials-changed
old: {base: cluster, /spec/medusa/storageProperties: {storageSecretRef: {name: a}}}
new: {/spec/medusa/storageProperties/storageSecretRef/name: b}
expect: {verdict: allow}
