bases:
  cluster:
    apiVersion: k8ssandra.io/v1alpha1
    kind: K8ssandraCluster
    metadata: {name: demo}
    spec:
      cassandra:
        storageConfig:
          cassandraDataVolumeClaimSpec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 10Gi}}}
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
name: storage-class-changed-with-annotation
old:
  base: cluster
  /spec/cassandra/serverVersion: 4.1.8
  /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec/storageClassName: standard
new:
  /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec/storageClassName: fast
  /spec/cassandra/datacenters/0/metadata/annotations: {cassandra.datastax.com/allow-storage-changes: 'true'}
expect: {verdict: deny, field: spec.cassandra.storageConfig.cassandraDataVolumeClaimSpec.storageClassName}
---
name: storage-shrunk-with-annotation
old:
  base: cluster
  /spec/cassandra/serverVersion: 4.1.8
  /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec/storageClassName: standard
  /spec/cassandra/datacenters/0/metadata/annotations: {cassandra.datastax.com/allow-storage-changes: 'true'}
  /spec/cassandra/datacenters/0/storageConfig/cassandraDataVolumeClaimSpec/resources/requests/storage: 50Gi
new: {/spec/cassandra/datacenters/0/storageConfig: null}
expect: {verdict: deny, field: spec.cassandra.storageConfig.cassandraDataVolumeClaimSpec.resources.requests.storage}
---
name: storage-grown-without-annotation
old:
  base: cluster
  /spec/cassandra/serverVersion: 4.1.8
  /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec/storageClassName: standard
new:
  /metadata/annotations: {cassandra.datastax.com/allow-storage-changes: 'true'}
  /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec/resources/requests/storage: 20Gi
expect: {verdict: deny, field: spec.cassandra.storageConfig.cassandraDataVolumeClaimSpec.resources.requests.storage}
---
name: storage-grown-with-annotation
old:
  base: cluster
  /spec/cassandra/serverVersion: 4.1.8
  /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec/storageClassName: standard
new:
  /spec/cassandra/datacenters/0/metadata/annotations: {cassandra.datastax.com/allow-storage-changes: 'true'}
  /spec/cassandra/datacenters/0/storageConfig/cassandraDataVolumeClaimSpec/resources/requests/storage: 20Gi
expect: {verdict: allow}
---
name: storage-same-size-other-unit
old:
  base: cluster
  /spec/cassandra/serverVersion: 4.1.8
  /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec:
    storageClassName: standard
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 1024Gi}}
new: {/spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec/resources/requests/storage: 1Ti}
expect: {verdict: allow}
---
name: storage-moved-to-dc
old:
  base: cluster
  /spec/cassandra/serverVersion: 4.1.8
  /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec/storageClassName: standard
new:
  /spec/cassandra/storageConfig: null
  /spec/cassandra/datacenters/0/storageConfig/cassandraDataVolumeClaimSpec:
    storageClassName: standard
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 10Gi}}
expect: {verdict: allow}
---
name: decimal-unit-is-smaller
old: {base: cluster}
new: {/spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec/resources/requests/storage: '10G'}
expect:
  verdict: deny
  field: spec.cassandra.storageConfig.cassandraDataVolumeClaimSpec.resources.requests.storage
  says: ['cannot shrink the volumes of datacenter "dc1" from "10Gi" to "10G"']
---
name: says-how-to-grow
old: {base: cluster}
new: {/spec/cassandra/datacenters/0/storageConfig/cassandraDataVolumeClaimSpec/resources/requests/storage: 20Gi}
expect:
  verdict: deny
  field: 'spec.cassandra.datacenters[0].storageConfig.cassandraDataVolumeClaimSpec.resources.requests.storage'
  says:
  - grows the volumes
  - without the annotation that allows it
  - 'cassandra.datastax.com/allow-storage-changes: "true" in spec.cassandra.metadata.annotations'
---
name: plain-integer-is-bytes
old: {base: cluster, /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec/resources/requests/storage: 1Ki}
new: {/spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec/resources/requests/storage: 1024}
expect: {verdict: allow}
---
name: cluster-level-annotation-allows-growth
old: {base: cluster}
new:
  /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec/resources/requests/storage: 20Gi
  /spec/cassandra/metadata/annotations: {cassandra.datastax.com/allow-storage-changes: 'true'}
  /spec/cassandra/datacenters/0/metadata/annotations: {cassandra.datastax.com/allow-storage-changes: 'false'}
expect: {verdict: allow}
---
name: cluster-level-annotation-forbids-growth
old: {base: cluster}
new:
  /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec/resources/requests/storage: 20Gi
  /spec/cassandra/metadata/annotations: {cassandra.datastax.com/allow-storage-changes: 'false'}
  /spec/cassandra/datacenters/0/metadata/annotations: {cassandra.datastax.com/allow-storage-changes: 'true'}
expect: {verdict: deny, field: 'spec.cassandra.storageConfig.cassandraDataVolumeClaimSpec.resources.requests.storage'}
---
name: annotation-must-be-exact
old: {base: cluster}
new:
  /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec/resources/requests/storage: 20Gi
  /spec/cassandra/datacenters/0/metadata/annotations: {cassandra.datastax.com/allow-storage-changes: 'True'}
expect: {verdict: deny, field: 'spec.cassandra.storageConfig.cassandraDataVolumeClaimSpec.resources.requests.storage'}
---
name: external-datacenters-discard-the-annotation
old: {base: cluster}
new:
  /spec/externalDatacenters: [legacy]
  /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec/resources/requests/storage: 20Gi
  /spec/cassandra/datacenters/0/metadata/annotations: {cassandra.datastax.com/allow-storage-changes: 'true'}
expect: {verdict: deny, field: 'spec.cassandra.storageConfig.cassandraDataVolumeClaimSpec.resources.requests.storage'}
---
name: other-bypass-does-not-count
old: {base: cluster}
new:
  /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec/resources/requests/storage: 20Gi
  /spec/cassandra/datacenters/0/metadata/annotations: {cassandra.datastax.com/bypass-webhook-validations: 'true'}
expect: {verdict: deny, field: 'spec.cassandra.storageConfig.cassandraDataVolumeClaimSpec.resources.requests.storage'}
---
name: default-volume-mode-spelled-out
old: {base: cluster}
new: {/spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec/volumeMode: Filesystem}
expect:
  verdict: deny
  field: spec.cassandra.storageConfig.cassandraDataVolumeClaimSpec.volumeMode
  says: ['from unset to "Filesystem" for datacenter "dc1"']
---
name: class-dropped-from-datacenter
old: {base: cluster, /spec/cassandra/datacenters/0/storageConfig/cassandraDataVolumeClaimSpec/storageClassName: fast}
new: {/spec/cassandra/datacenters/0/storageConfig: null}
expect:
  verdict: deny
  field: 'spec.cassandra.datacenters[0].storageConfig.cassandraDataVolumeClaimSpec.storageClassName'
  says: ['from "fast" to unset']
---
name: modes-reordered
old:
  base: cluster
  /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec/accessModes: [ReadWriteOnce, ReadOnlyMany]
new: {/spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec/accessModes: [ReadOnlyMany, ReadWriteOnce]}
expect: {verdict: deny, field: 'spec.cassandra.storageConfig.cassandraDataVolumeClaimSpec.accessModes'}
---
name: modes-replace-the-inherited-list
old: {base: cluster}
new: {/spec/cassandra/datacenters/0/storageConfig/cassandraDataVolumeClaimSpec/accessModes: [ReadWriteOncePod]}
expect:
  verdict: deny
  field: 'spec.cassandra.datacenters[0].storageConfig.cassandraDataVolumeClaimSpec.accessModes'
  says: ['to ["ReadWriteOncePod"]']
---
name: other-modes-dropped-get-no-default
old: {base: cluster, /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec/accessModes: [ReadWriteOncePod]}
new: {/spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec/accessModes: null}
expect:
  verdict: deny
  field: spec.cassandra.storageConfig.cassandraDataVolumeClaimSpec.accessModes
  absent: [/spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec/accessModes]
---
name: limit-changed
old:
  base: cluster
  /spec/cassandra/datacenters/0/storageConfig/cassandraDataVolumeClaimSpec/resources/limits/storage: 1Ti
new: {/spec/cassandra/datacenters/0/storageConfig/cassandraDataVolumeClaimSpec/resources/limits/storage: 2Ti}
expect:
  verdict: deny
  field: 'spec.cassandra.datacenters[0].storageConfig.cassandraDataVolumeClaimSpec.resources'
  says: ['from {"limits":{"storage":"1Ti"}} to {"limits":{"storage":"2Ti"}}']
---
name: limit-in-another-unit
old:
  base: cluster
  /spec/cassandra/datacenters/0/storageConfig/cassandraDataVolumeClaimSpec/resources/limits/storage: 1024Gi
new: {/spec/cassandra/datacenters/0/storageConfig/cassandraDataVolumeClaimSpec/resources/limits/storage: 1Ti}
expect: {verdict: allow}
---
name: other-requests-are-free
old: {base: cluster}
new: {/spec/cassandra/datacenters/0/storageConfig/cassandraDataVolumeClaimSpec/resources/requests/iops: 5}
expect: {verdict: allow}
---
name: selector-merges-key-by-key
old: {base: cluster, /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec/selector/matchLabels: {a: b, c: d}}
new:
  /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec/selector/matchLabels/c: e
  /spec/cassandra/datacenters/0/storageConfig/cassandraDataVolumeClaimSpec/selector/matchLabels/c: d
expect: {verdict: allow}
---
name: empty-values-are-unset
old:
  base: cluster
  /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec/storageClassName: fast
  /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec/selector/matchExpressions:
  - {key: a, operator: Exists, values: []}
new:
  /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec/selector/matchExpressions/0/values: null
  /spec/cassandra/datacenters/0/storageConfig/cassandraDataVolumeClaimSpec:
    storageClassName: ''
    volumeName: null
    selector: {matchLabels: {}}
expect: {verdict: allow}
---
name: size-and-class-changed
old: {base: cluster, /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec/volumeMode: Block}
new:
  /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec:
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 5Gi}}
    volumeMode: Block
    storageClassName: fast
expect:
  verdict: deny
  field: spec.cassandra.storageConfig.cassandraDataVolumeClaimSpec.resources.requests.storage
  findings: 2
---
name: every-kept-datacenter-overrides
old:
  base: cluster
  /spec/cassandra/datacenters/0/storageConfig/cassandraDataVolumeClaimSpec/resources/requests/storage: 20Gi
new: {/spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec/resources/requests/storage: 5Gi}
expect: {verdict: allow}
---
name: old-claim-had-no-size
old: {base: cluster, /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec/resources: null}
new:
  /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec:
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 10Gi}}
    storageClassName: fast
expect: {verdict: allow}
---
name: old-claim-had-no-modes
old: {base: cluster, /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec/accessModes: null}
new:
  /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec:
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 5Gi}}
expect: {verdict: allow}
---
name: size-beyond-reading
old: {base: cluster}
new: {/spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec/resources/requests/storage: '1e999'}
expect: {verdict: allow}
---
name: says-that-the-annotation-is-discarded
old:
  base: cluster
  /spec/externalDatacenters: [legacy]
  /spec/cassandra/datacenters/0/metadata/annotations: {cassandra.datastax.com/allow-storage-changes: 'true'}
new: {/spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec/resources/requests/storage: 20Gi}
expect:
  verdict: deny
  field: spec.cassandra.storageConfig.cassandraDataVolumeClaimSpec.resources.requests.storage
  says: [discards its annotation, spec.externalDatacenters]
  hides: [without the annotation]
---
name: says-that-the-annotation-is-overridden
old:
  base: cluster
  /spec/cassandra/metadata/annotations: {cassandra.datastax.com/allow-storage-changes: 'false'}
  /spec/cassandra/datacenters/0/metadata/annotations: {cassandra.datastax.com/allow-storage-changes: 'true'}
new: {/spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec/resources/requests/storage: 20Gi}
expect:
  verdict: deny
  field: spec.cassandra.storageConfig.cassandraDataVolumeClaimSpec.resources.requests.storage
  says: ['overridden by "false"']
  hides: [without the annotation]
---
name: cassdc-class-changed
old: {base: bare}
new: {/spec/storageConfig/cassandraDataVolumeClaimSpec/storageClassName: fast}
expect: {verdict: deny, field: spec.storageConfig.cassandraDataVolumeClaimSpec.storageClassName}
---
name: cassdc-grown-with-annotation
old: {base: bare}
new:
  /metadata/annotations: {cassandra.datastax.com/allow-storage-changes: 'true'}
  /spec/storageConfig/cassandraDataVolumeClaimSpec/resources/requests/storage: 20Gi
expect: {verdict: allow}
---
name: stuck-growth-undone
existing: [{base: managed}]
old:
  base: demo
  /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec/resources/requests/storage: 20Gi
  /status: {error: None, datacenters: {dc1: {cassandra: {conditions: [{type: Ready, status: 'True'}]}}}}
new: {/spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec/resources/requests/storage: 10Gi}
expect: {verdict: allow}
---
name: applied-growth-undone
existing: [{base: managed, /spec/storageConfig/cassandraDataVolumeClaimSpec/resources/requests/storage: 20Gi}]
old:
  base: demo
  /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec/resources/requests/storage: 20Gi
  /spec/cassandra/metadata: {annotations: {cassandra.datastax.com/allow-storage-changes: 'true'}}
  /status: {error: None, datacenters: {dc1: {cassandra: {conditions: [{type: Ready, status: 'True'}]}}}}
new: {/spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec/resources/requests/storage: 10Gi}
expect: {verdict: deny, field: spec.cassandra.storageConfig.cassandraDataVolumeClaimSpec.resources.requests.storage}
---
name: failed-growth-undone-with-bypass
existing: [{base: managed, /spec/storageConfig/cassandraDataVolumeClaimSpec/resources/requests/storage: 20Gi}]
old:
  base: demo
  /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec/resources/requests/storage: 20Gi
  /spec/cassandra/metadata: {annotations: {cassandra.datastax.com/allow-storage-changes: 'true'}}
  /status: {error: None, datacenters: {dc1: {cassandra: {conditions: [{type: Ready, status: 'True'}]}}}}
new:
  /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec/resources/requests/storage: 10Gi
  /spec/cassandra/metadata/annotations: {cassandra.datastax.com/bypass-webhook-validations: 'true'}
expect: {verdict: allow}
---
name: class-fixed-before-creation
old: {base: demo, /status: {error: must specify either a storage secret or use role-based credentials}}
new: {/spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec/storageClassName: fast}
expect: {verdict: allow}
---
name: class-changed-after-restore
old: {base: demo}
new: {/spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec/storageClassName: fast}
expect: {verdict: deny, field: spec.cassandra.storageConfig.cassandraDataVolumeClaimSpec.storageClassName}
---
name: class-fixed-before-first-start
existing: [{base: managed, /status: {cassandraOperatorProgress: Updating}}]
old: {base: demo, /status: {error: None, datacenters: {dc1: {cassandra: {cassandraOperatorProgress: Updating}}}}}
new: {/spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec/storageClassName: fast}
expect: {verdict: warn, field: spec.cassandra.storageConfig.cassandraDataVolumeClaimSpec.storageClassName}
---
name: growth-on-class-that-cannot-expand
existing: [{apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: rigid}, provisioner: disks.example}]
old: {base: demo, /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec/storageClassName: rigid}
new:
  /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec/resources/requests/storage: 20Gi
  /spec/cassandra/metadata: {annotations: {cassandra.datastax.com/allow-storage-changes: 'true'}}
expect: {verdict: deny, field: spec.cassandra.storageConfig.cassandraDataVolumeClaimSpec.resources.requests.storage}
---
name: growth-on-class-that-expands
existing:
  - apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: elastic}
    provisioner: disks.example
    allowVolumeExpansion: true
old: {base: demo, /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec/storageClassName: elastic}
new:
  /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec/resources/requests/storage: 20Gi
  /spec/cassandra/metadata: {annotations: {cassandra.datastax.com/allow-storage-changes: 'true'}}
expect: {verdict: allow}
---
name: remote-growth-beside-a-rigid-local-class
existing:
  - apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: rigid}
    provisioner: disks.example
    allowVolumeExpansion: false
old:
  base: demo
  /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec/storageClassName: rigid
  /spec/cassandra/datacenters/0/k8sContext: east
new:
  /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec/resources/requests/storage: 20Gi
  /spec/cassandra/metadata: {annotations: {cassandra.datastax.com/allow-storage-changes: 'true'}}
expect: {verdict: allow}
---
name: class-changed-with-bypass
old: {base: demo}
new:
  /spec/cassandra/metadata: {annotations: {cassandra.datastax.com/bypass-webhook-validations: 'true'}}
  /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec/storageClassName: fast
expect: {verdict: allow}
---
name: bypass-allows-no-growth
old: {base: demo}
new:
  /spec/cassandra/metadata: {annotations: {cassandra.datastax.com/bypass-webhook-validations: 'true'}}
  /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec/resources/requests/storage: 20Gi
expect: {verdict: deny, field: spec.cassandra.storageConfig.cassandraDataVolumeClaimSpec.resources.requests.storage}
---
name: stuck-growth-half-undone
existing: [{base: managed}]
old: {base: demo, /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec/resources/requests/storage: 20Gi}
new: {/spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec/resources/requests/storage: 15Gi}
expect:
  verdict: deny
  field: spec.cassandra.storageConfig.cassandraDataVolumeClaimSpec.resources.requests.storage
  says: [grows the volumes of datacenter "dc1" from "10Gi" to "15Gi"]
---
name: shrunk-before-any-start
existing: [{base: managed, /status: {cassandraOperatorProgress: Updating}}]
old: {base: demo}
new:
  /spec/cassandra/datacenters/0/storageConfig: {cassandraDataVolumeClaimSpec: {resources: {requests: {storage: 1Gi}}}}
expect:
  verdict: warn
  field: spec.cassandra.datacenters[0].storageConfig.cassandraDataVolumeClaimSpec.resources.requests.storage
---
name: cassdc-grown-without-annotation
old: {base: bare}
new: {/spec/storageConfig/cassandraDataVolumeClaimSpec/resources/requests/storage: 20Gi}
expect:
  verdict: deny
  field: spec.storageConfig.cassandraDataVolumeClaimSpec.resources.requests.storage
  says: ['"true" in metadata.annotations']
