bases:
  milvus:
    apiVersion: milvus.io/v1beta1
    kind: Milvus
    metadata: {name: demo, annotations: {milvus.io/dependency-values-merged: 'true'}}
    spec:
      mode: cluster
      components: {image: 'milvusdb/milvus:v2.5.20'}
      dependencies:
        msgStreamType: pulsar
        etcd:
          inCluster:
            values:
              replicaCount: 3
              image: {repository: milvusdb/etcd}
              auth: {rbac: {enabled: false, create: false}}
              persistence: {size: 10Gi}
        storage: {inCluster: {values: {mode: distributed, persistence: {size: 500Gi}}}}
  pending: {base: milvus, /metadata/creationTimestamp: '2026-03-02T00:00:00Z', /status: {status: Pending}}
---
name: minio-swapped-for-s3
old: {base: milvus}
new:
  /spec/dependencies/storage: {external: true, type: S3, endpoint: 's3.eu-west-1.amazonaws.com:443', secretRef: s3-keys}
expect: {verdict: confirm, field: spec.dependencies.storage.external}
---
name: external-etcd-replaced
old: {base: milvus, /spec/dependencies/etcd: {external: true, endpoints: ['etcd-a.infra:2379']}}
new: {/spec/dependencies/etcd/endpoints: ['etcd-b.infra:2379']}
expect: {verdict: confirm, field: spec.dependencies.etcd.endpoints}
---
name: external-etcd-member-replaced
old:
  base: milvus
  /spec/dependencies/etcd: {external: true, endpoints: ['10.0.0.1:2379', '10.0.0.2:2379', '10.0.0.3:2379']}
new: {/spec/dependencies/etcd/endpoints: ['10.0.0.4:2379', '10.0.0.3:2379', '10.0.0.1:2379']}
expect: {verdict: allow}
---
name: own-etcd-adopted-as-external
old: {base: milvus}
new: {/spec/dependencies/etcd: {external: true, endpoints: ['demo-etcd.default.svc:2379']}}
expect: {verdict: allow}
---
name: s3-host-changed
old:
  base: milvus
  /metadata/annotations: null
  /spec: {dependencies: {storage: {external: true, endpoint: a.example.com}}}
new: {/spec/dependencies/storage/endpoint: b.example.com}
expect:
  verdict: confirm
  field: spec.dependencies.storage.endpoint
  says: ['moves storage from "a.example.com" to "b.example.com"']
---
name: s3-back-to-managed
old:
  base: milvus
  /metadata/annotations: null
  /spec: {dependencies: {storage: {endpoint: a.example.com, external: true}}}
new: {/spec/dependencies/storage/external: null}
expect: {verdict: confirm, field: spec.dependencies.storage.external, says: [to the operator's own MinIO]}
---
name: port-scheme-and-case
old:
  base: milvus
  /metadata/annotations: null
  /spec: {dependencies: {etcd: {external: true, endpoints: ['etcd.infra.svc:2379']}}}
new: {/spec/dependencies/etcd/endpoints: ['https://ETCD.infra.svc.cluster.local:2380/v3']}
expect: {verdict: allow}
---
name: managed-etcd-goes-by-its-endpoints
old:
  base: milvus
  /metadata/annotations: null
  /spec: {}
new: {/spec/dependencies/etcd/endpoints: ['etcd.infra:2379']}
expect: {verdict: confirm, field: spec.dependencies.etcd.endpoints}
---
name: external-flag-added-to-the-same-etcd
old:
  base: milvus
  /metadata/annotations: null
  /spec: {dependencies: {etcd: {endpoints: ['etcd.infra:2379']}}}
new: {/spec/dependencies/etcd/external: true}
expect: {verdict: allow}
---
name: operator-fills-in-endpoints
old:
  base: milvus
  /metadata/annotations: null
  /spec: {}
new: {/spec/dependencies/etcd/endpoints: ['demo-etcd-0.demo-etcd-headless.default:2379']}
expect: {verdict: allow}
---
name: managed-storage-ignores-its-address
old:
  base: milvus
  /metadata/annotations: null
  /spec: {}
new: {/spec/dependencies/storage/endpoint: s3.example.com}
expect: {verdict: allow}
---
name: kafka-brokers-replaced
old:
  base: milvus
  /metadata/annotations: null
  /spec: {dependencies: {msgStreamType: kafka, kafka: {external: true, brokerList: ['b:9092', 'a:9092']}}}
new: {/spec/dependencies/kafka/brokerList: ['c:9092']}
expect: {verdict: confirm, field: spec.dependencies.kafka.brokerList, says: ['from "a", "b" to "c"']}
---
name: pulsar-made-external
old:
  base: milvus
  /metadata/annotations: null
  /spec: {dependencies: {msgStreamType: pulsar}}
new: {/spec/dependencies/pulsar: {external: true, endpoint: 'pulsar.infra:6650'}}
expect: {verdict: confirm, field: spec.dependencies.pulsar.external, says: [from the operator's own Pulsar]}
---
name: own-pulsar-adopted
old:
  base: milvus
  /metadata/annotations: null
  /spec: {dependencies: {msgStreamType: pulsar}}
new: {/spec/dependencies/pulsar: {external: true, endpoint: 'demo-pulsar-proxy.default:6650'}}
expect: {verdict: allow}
---
name: unused-block
old:
  base: milvus
  /metadata/annotations: null
  /spec: {dependencies: {pulsar: {external: true, endpoint: a}}}
new: {/spec/dependencies/pulsar/endpoint: b}
expect: {verdict: allow}
---
name: a-host-named-own
old:
  base: milvus
  /metadata/annotations: null
  /spec: {}
new: {/spec/dependencies/storage: {external: true, endpoint: own}}
expect: {verdict: confirm, field: spec.dependencies.storage.external}
---
name: ipv6-hosts-differ
old:
  base: milvus
  /metadata/annotations: null
  /spec: {dependencies: {etcd: {external: true, endpoints: ['http://[2001:db8::1]:2379']}}}
new: {/spec/dependencies/etcd/endpoints: ['http://[2001:db8::2]:2379']}
expect: {verdict: confirm, field: spec.dependencies.etcd.endpoints}
---
name: missing-address-supplied
old:
  base: milvus
  /metadata/annotations: null
  /spec: {dependencies: {storage: {external: true}}}
new: {/spec/dependencies/storage/endpoint: s3.example.com}
expect: {verdict: allow}
---
name: the-operator-writes-back-into-a-milvuscluster
old: {base: milvus, /apiVersion: milvus.io/v1alpha1, /kind: MilvusCluster, /metadata/annotations: null}
new:
  /metadata/annotations: {milvus.io/dependency-values-merged: 'true'}
  /spec/dependencies/etcd: {external: true, endpoints: ['kv:2379']}
expect: {verdict: allow}
---
name: the-merge-write-of-a-milvus-is-judged
old: {base: milvus, /metadata/annotations: null}
new:
  /metadata/annotations: {milvus.io/dependency-values-merged: 'true'}
  /spec/dependencies/etcd: {external: true, endpoints: ['kv:2379']}
expect: {verdict: confirm, field: spec.dependencies.etcd.external, says: [confirm if this undoes an edit]}
---
name: never-deployed
old: {base: milvus, /status: {status: Pending}}
new: {/spec/dependencies/etcd: {external: true, endpoints: ['kv:2379']}}
expect: {verdict: allow}
---
name: never-deployed-goes-to-s3
old: {base: pending}
new: {/spec/dependencies/storage: {external: true, endpoint: s3.example.com, secretRef: keys}}
expect: {verdict: allow}
---
name: operator-writes-back-into-a-milvuscluster
old: {base: milvus, /apiVersion: milvus.io/v1alpha1, /kind: MilvusCluster, /metadata/annotations: null, /spec/dependencies/etcd: {external: true, endpoints: ['b:2379']}}
new: {/metadata/annotations: {milvus.io/dependency-values-merged: 'true'}, /spec/dependencies/etcd/endpoints: ['a:2379'], /spec/dependencies/msgStreamType: kafka, /spec/components/image: 'milvusdb/milvus:v2.4.5'}
expect: {verdict: allow}
---
name: merge-write-of-a-milvus-is-judged
old: {base: milvus, /metadata/annotations: null, /spec/dependencies/etcd: {external: true, endpoints: ['b:2379']}}
new: {/metadata/annotations: {milvus.io/dependency-values-merged: 'true'}, /spec/dependencies/etcd/endpoints: ['a:2379']}
expect: {verdict: confirm, field: spec.dependencies.etcd.endpoints, says: [confirm if this undoes an edit]}
