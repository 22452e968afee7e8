bases:
  milvus:
    apiVersion: milvus.io/v1beta1
    kind: Milvus
    metadata: {name: demo}
    spec: {dependencies: {etcd: {external: true}}}
---
name: external-etcd-without-endpoints
new: {base: milvus}
expect: {verdict: deny, field: spec.dependencies.etcd.endpoints}
---
name: etcd-endpoint-empty-entry
new: {base: milvus, /spec/dependencies/etcd/endpoints: ['etcd-0.infra:2379', '']}
expect: {verdict: deny, field: 'spec.dependencies.etcd.endpoints[1]'}
---
name: storage-endpoint-with-scheme
new:
  base: milvus
  /spec/dependencies:
    storage: {external: true, type: S3, endpoint: 'https://s3.us-east-1.amazonaws.com', secretRef: s3-keys}
expect: {verdict: deny, field: spec.dependencies.storage.endpoint}
---
name: etcd-scheme-and-portless-s3
new:
  base: milvus
  /spec/dependencies/etcd/endpoints: ['http://etcd.infra.svc.cluster.local:2379']
  /spec/dependencies/storage: {external: true, type: S3, endpoint: s3.us-east-1.amazonaws.com, secretRef: s3-keys}
expect: {verdict: allow}
---
name: broken-endpoint-repaired
old:
  base: milvus
  /metadata/annotations: {milvus.io/dependency-values-merged: 'true'}
  /spec:
    mode: cluster
    components: {image: 'milvusdb/milvus:v2.5.20'}
    dependencies:
      msgStreamType: pulsar
      etcd: {external: true, endpoints: [etcd-a.infra]}
      storage: {inCluster: {values: {mode: distributed, persistence: {size: 500Gi}}}}
new: {/spec/dependencies/etcd/endpoints: ['etcd-b.infra:2379']}
expect: {verdict: allow}
---
name: ipv6-endpoint-without-brackets
new: {base: milvus, /spec/dependencies/etcd/endpoints: ['2001:db8::1:2379']}
expect: {verdict: deny, field: 'spec.dependencies.etcd.endpoints[0]'}
---
name: etcd-without-a-port
new: {base: milvus, /spec/dependencies/etcd/endpoints: [etcd.infra]}
expect: {verdict: deny, field: 'spec.dependencies.etcd.endpoints[0]', says: ['"etcd.infra" is not host:port']}
---
name: etcd-port-0
new: {base: milvus, /spec/dependencies/etcd/endpoints: ['a:0']}
expect: {verdict: deny, field: 'spec.dependencies.etcd.endpoints[0]', says: [outside 1 to 65535]}
---
name: etcd-port-65536
new: {base: milvus, /spec/dependencies/etcd/endpoints: ['a:65536']}
expect: {verdict: deny, field: 'spec.dependencies.etcd.endpoints[0]'}
---
name: etcd-path-without-a-scheme
new: {base: milvus, /spec/dependencies/etcd/endpoints: ['a:2379/v3']}
expect: {verdict: deny, field: 'spec.dependencies.etcd.endpoints[0]'}
---
name: etcd-other-scheme
new: {base: milvus, /spec/dependencies/etcd/endpoints: ['tcp://a:2379']}
expect: {verdict: deny, field: 'spec.dependencies.etcd.endpoints[0]'}
---
name: etcd-blank-inside
new: {base: milvus, /spec/dependencies/etcd/endpoints: ['a:2379 b:2379']}
expect: {verdict: deny, field: 'spec.dependencies.etcd.endpoints[0]'}
---
name: etcd-only-commas
new: {base: milvus, /spec/dependencies/etcd/endpoints: [' , ']}
expect: {verdict: deny, field: 'spec.dependencies.etcd.endpoints[0]', says: ['is not host:port']}
---
name: etcd-only-blanks
new: {base: milvus, /spec/dependencies/etcd/endpoints: [' ']}
expect: {verdict: deny, field: 'spec.dependencies.etcd.endpoints[0]', says: [is blank]}
---
name: etcd-brackets-without-ipv6
new: {base: milvus, /spec/dependencies/etcd/endpoints: ['http://[1.2.3.4]:2379']}
expect: {verdict: deny, field: 'spec.dependencies.etcd.endpoints[0]'}
---
name: etcd-scheme-with-tls
new:
  base: milvus
  /spec/dependencies/etcd/endpoints: ['https://a:2379']
  /spec/config/etcd/ssl/enabled: true
expect: {verdict: deny, field: 'spec.dependencies.etcd.endpoints[0]', says: [cannot dial]}
---
name: etcd-credentials-are-not-shown
new: {base: milvus, /spec/dependencies/etcd/endpoints: ['http://root:hunter2@a:2379,b:2379']}
expect:
  verdict: deny
  field: 'spec.dependencies.etcd.endpoints[0]'
  says: ['"http://***@a:2379,b:2379"']
  hides: [hunter2]
---
name: etcd-good-forms
new:
  base: milvus
  /spec/dependencies/etcd/endpoints:
  - 'a_b.c-d:1'
  - '10.0.0.1:65535'
  - 'https://a:2379/v3'
  - 'http://[::ffff:10.0.0.1]:2379'
expect: {verdict: allow}
---
name: managed-etcd-too
new: {base: milvus, /spec/dependencies/etcd: {endpoints: [demo-etcd]}}
expect: {verdict: deny, field: 'spec.dependencies.etcd.endpoints[0]'}
---
name: etcd-empty-list
new: {base: milvus, /spec/dependencies/etcd/endpoints: []}
expect: {verdict: deny, field: spec.dependencies.etcd.endpoints, says: ['has no address, although etcd is external']}
---
name: storage-without-an-address
new: {base: milvus, /spec/dependencies: {storage: {external: true, endpoint: ''}}}
expect: {verdict: deny, field: spec.dependencies.storage.endpoint, says: ['Give its host:port, or']}
---
name: storage-with-a-comma
new: {base: milvus, /spec/dependencies: {storage: {external: true, endpoint: 'a,b'}}}
expect: {verdict: deny, field: spec.dependencies.storage.endpoint, says: [useSSL]}
---
name: storage-with-a-blank
new: {base: milvus, /spec/dependencies: {storage: {external: true, endpoint: 'a '}}}
expect: {verdict: deny, field: spec.dependencies.storage.endpoint}
---
name: azure-url
new:
  base: milvus
  /spec/dependencies: {storage: {external: true, type: Azure, endpoint: 'https://a.blob.core.windows.net/c'}}
expect: {verdict: allow}
---
name: managed-storage-is-overwritten
new: {base: milvus, /spec/dependencies: {storage: {endpoint: 'http://demo-minio:9000'}}}
expect: {verdict: allow}
---
name: pulsar-with-a-scheme
new: {base: milvus, /spec/dependencies: {msgStreamType: pulsar, pulsar: {external: true, endpoint: 'pulsar://a:6650'}}}
expect: {verdict: deny, field: spec.dependencies.pulsar.endpoint, says: [has a scheme]}
---
name: pulsar-with-the-key-of-the-milvus-docs
new: {base: milvus, /spec/dependencies: {msgStreamType: pulsar, pulsar: {external: true, endpoints: ['a:6650']}}}
expect: {verdict: deny, field: spec.dependencies.pulsar.endpoint, says: [(not endpoints)]}
---
name: kafka-blank-entry
new: {base: milvus, /spec/dependencies: {msgStreamType: kafka, kafka: {external: true, brokerList: ['a:9092', ' ']}}}
expect: {verdict: deny, field: 'spec.dependencies.kafka.brokerList[1]'}
---
name: kafka-without-brokers
new: {base: milvus, /spec/dependencies: {msgStreamType: kafka, kafka: {external: true}}}
expect: {verdict: deny, field: spec.dependencies.kafka.brokerList}
---
name: unused-blocks
new: {base: milvus, /spec/dependencies: {kafka: {external: true}, pulsar: {external: true, endpoint: 'pulsar://a'}}}
expect: {verdict: allow}
---
name: old-entry-at-another-index
old: {base: milvus, /spec/dependencies/etcd/endpoints: [a]}
new: {/spec/dependencies/etcd/endpoints: ['b:2379', a]}
expect: {verdict: allow, audit: ['spec.dependencies.etcd.endpoints[0]']}
---
name: another-bad-entry
old: {base: milvus, /spec/dependencies/etcd/endpoints: [a]}
new: {/spec/dependencies/etcd/endpoints: [a, b]}
expect: {verdict: deny, field: 'spec.dependencies.etcd.endpoints[1]'}
---
name: tls-turned-on-over-a-scheme
old: {base: milvus, /spec/dependencies/etcd/endpoints: ['http://a:2379']}
new: {/spec/config/etcd/ssl/enabled: true}
expect: {verdict: deny, field: 'spec.dependencies.etcd.endpoints[0]'}
---
name: second-dependency-without-an-address
old: {base: milvus}
new: {/spec/dependencies/storage/external: true}
expect: {verdict: deny, field: spec.dependencies.storage.endpoint}
---
name: only-the-entry-with-credentials-is-refused
new: {base: milvus, /spec/dependencies/etcd/endpoints: ['[::1]:2379,http://root:hunter2@a:2379']}
expect: {verdict: deny, field: 'spec.dependencies.etcd.endpoints[1]', hides: [hunter2, endpoint-breaks-template]}
---
name: secrets-are-not-cut-at-their-commas
new:
  base: milvus
  /spec/dependencies/etcd/endpoints: ['[::1]:2379', 'http://root:hunter2,x@a:2379', 'http://b:2379/?sig=x,hunter2']
expect:
  verdict: deny
  field: 'spec.dependencies.etcd.endpoints[1]'
  findings: 2
  hides: [hunter2, endpoint-breaks-template]
---
name: operator-writes-the-childs-fault-back
existing: [{base: milvus, /metadata/ownerReferences: [{kind: MilvusCluster, name: demo, controller: true}]}]
old: {base: milvus, /apiVersion: milvus.io/v1alpha1, /kind: MilvusCluster, /spec/dependencies/etcd/endpoints: ['kv:2379']}
new: {/metadata/annotations: {milvus.io/dependency-values-merged: 'true'}, /spec/dependencies/etcd/endpoints: [kv]}
expect: {verdict: allow}
