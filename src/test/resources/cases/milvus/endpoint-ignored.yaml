bases:
  milvus:
    apiVersion: milvus.io/v1beta1
    kind: Milvus
    metadata: {name: demo}
    spec:
      dependencies:
        msgStreamType: kafka
        kafka: {brokerList: ['b-1.vectors-production.abc123.c2.kafka.eu-central-1.amazonaws.com:9092']}
---
name: s3-endpoint-without-external
new:
  base: milvus
  /spec/dependencies: {storage: {type: S3, endpoint: 's3.us-east-1.amazonaws.com:443', secretRef: s3-keys}}
expect: {verdict: warn, field: spec.dependencies.storage.endpoint}
---
name: exported-own-endpoints
new:
  base: milvus
  /spec:
    mode: cluster
    dependencies:
      etcd: {endpoints: ['demo-etcd-0.demo-etcd-headless.default:2379']}
      storage: {endpoint: 'demo-minio.default:9000'}
      kafka: {brokerList: ['kafka.infra:9092']}
expect: {verdict: allow}
---
name: etcd-runs-idle
new: {base: milvus, /spec/dependencies: {etcd: {endpoints: ['demo-etcd:2379', 'etcd.infra:2379']}}}
expect: {verdict: warn, field: spec.dependencies.etcd.endpoints, says: ['names "etcd.infra", but etcd is not external',
  an etcd that nothing uses]}
---
name: own-hosts
new:
  base: milvus
  /spec/dependencies/etcd/endpoints: ['demo-etcd-headless.other:2379', 'http://DEMO-etcd-12:2379']
  /spec/dependencies/kafka/brokerList: ['demo-kafka.default:9092']
expect: {verdict: allow}
---
name: hosts-that-only-start-like-the-own
new:
  base: milvus
  /spec/dependencies:
    etcd: {endpoints: ['demo-etcd-backup:2379', 'demo-etcd2:2379']}
    storage: {endpoint: demo-minio-0}
expect: {verdict: warn, field: spec.dependencies.etcd.endpoints, findings: 2}
---
name: long-host-leaves-room-for-the-advice
new: {base: milvus}
expect: {verdict: warn, field: spec.dependencies.kafka.brokerList, says: [sends the data there]}
---
name: pulsar
new: {base: milvus, /spec: {mode: cluster, dependencies: {pulsar: {endpoint: 'pulsar.infra:6650'}}}}
expect: {verdict: warn, field: spec.dependencies.pulsar.endpoint}
---
name: empty-entry
new: {base: milvus, /spec/dependencies/kafka/brokerList: ['']}
expect: {verdict: allow}
---
name: external
new: {base: milvus, /spec/dependencies: {storage: {external: true, endpoint: s3.example.com}}}
expect: {verdict: allow}
---
name: old-address-at-another-index
old: {base: milvus, /spec/dependencies: {etcd: {endpoints: ['a:2379', 'b:2379']}}}
new: {/spec/dependencies/etcd/endpoints: ['b:2379']}
expect: {verdict: allow, audit: [spec.dependencies.etcd.endpoints]}
---
name: one-warning-for-the-addresses-that-are-new
old: {base: milvus, /spec/dependencies: {etcd: {endpoints: ['a:2379']}}}
new: {/spec/dependencies/etcd/endpoints: ['a:2379', 'b:2379', 'c:2379']}
expect: {verdict: warn, field: spec.dependencies.etcd.endpoints, says: ['names "b"']}
---
name: external-line-lost
old: {base: milvus, /spec/dependencies: {etcd: {external: true, endpoints: ['a:2379']}}}
new: {/spec/dependencies/etcd/external: null}
expect: {verdict: warn, field: spec.dependencies.etcd.endpoints}
