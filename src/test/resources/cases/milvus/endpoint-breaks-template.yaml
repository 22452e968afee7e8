bases:
  milvus:
    apiVersion: milvus.io/v1beta1
    kind: Milvus
    metadata: {name: demo}
    spec: {dependencies: {etcd: {external: true, endpoints: ['[::1]:2379']}}, config: {etcd: {ssl: {enabled: true}}}}
---
name: incident-milvus-ipv6-etcd-with-tls   # zilliztech/milvus-operator#397
new:
  base: milvus
  /metadata/name: vectors
  /spec/components: {image: 'milvusdb/milvus:v2.5.15', standalone: {replicas: 1}}
  /spec/config/etcd:
    rootPath: vectors
    ssl: {enabled: true, tlsCACert: /tls/ca.crt, tlsCert: /tls/client.crt, tlsKey: /tls/client.key}
  /spec/dependencies/etcd/endpoints: ['[2001:db8:cd50:1400:1835:7efe:d8bc:a7b1]:2379']
expect: {verdict: deny, field: 'spec.dependencies.etcd.endpoints[0]'}
---
name: ipv6-endpoint-with-tls
new: {base: milvus, /spec/dependencies/etcd/endpoints: ['etcd.infra:2379', '[2001:db8::1]:2379']}
expect: {verdict: deny, field: 'spec.dependencies.etcd.endpoints[1]'}
---
name: host-name-with-tls
new: {base: milvus, /spec/dependencies/etcd/endpoints: ['etcd.infra:2379']}
expect: {verdict: allow}
---
name: ipv6-kafka-broker
new:
  base: milvus
  /spec:
    dependencies:
      etcd: {external: true, endpoints: ['etcd.infra:2379']}
      msgStreamType: kafka
      kafka: {external: true, brokerList: ['[2001:db8::9]:9092']}
expect: {verdict: allow}
---
name: tls-remedy-is-a-dns-name
new: {base: milvus}
expect:
  verdict: deny
  field: 'spec.dependencies.etcd.endpoints[0]'
  says: ['"[::1]:2379" is not valid YAML', DNS name]
---
name: stray-quote-marks-with-tls
new: {base: milvus, /spec/dependencies/etcd/endpoints: ['"[::1]:2379"']}
expect: {verdict: deny, field: 'spec.dependencies.etcd.endpoints[0]'}
---
name: unclosed-quote-mark
new:
  base: milvus
  /spec/config: null
  /spec/dependencies/etcd/endpoints: ['"a:2379']
expect: {verdict: deny, field: 'spec.dependencies.etcd.endpoints[0]', says: [with nothing around it]}
---
name: alias
new:
  base: milvus
  /spec/config: null
  /spec/dependencies/etcd/endpoints: ['*.infra:2379']
expect: {verdict: deny, field: 'spec.dependencies.etcd.endpoints[0]'}
---
name: escape-beyond-unicode
new:
  base: milvus
  /spec/config: null
  /spec/dependencies/etcd/endpoints: ['"\UFFFFFFFF" x']
expect: {verdict: deny, field: 'spec.dependencies.etcd.endpoints[0]'}
---
name: literal-quoting-with-tls
settings: {quoting: literal}
new: {base: milvus}
expect: {verdict: allow}
---
name: old-entry-at-another-index
old: {base: milvus}
new: {/spec/dependencies/etcd/endpoints: ['a:2379', '[::1]:2379']}
expect: {verdict: allow, audit: ['spec.dependencies.etcd.endpoints[0]']}
---
name: second-entry-is-a-new-fault
old: {base: milvus}
new: {/spec/dependencies/etcd/endpoints: ['[::1]:2379', '[::2]:2379']}
expect: {verdict: deny, field: 'spec.dependencies.etcd.endpoints[1]'}
---
name: operator-writes-the-childs-fault-back
existing: [{base: milvus, /metadata/ownerReferences: [{kind: MilvusCluster, name: demo, controller: true}]}]
old: {base: milvus, /apiVersion: milvus.io/v1alpha1, /kind: MilvusCluster, /spec/dependencies/etcd/endpoints: ['kv:2379']}
new: {/metadata/annotations: {milvus.io/dependency-values-merged: 'true'}, /spec/dependencies/etcd/endpoints: ['[::1]:2379']}
expect: {verdict: allow}
