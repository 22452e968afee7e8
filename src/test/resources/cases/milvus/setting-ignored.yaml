bases:
  milvus: {apiVersion: milvus.io/v1beta1, kind: Milvus, metadata: {name: demo}, spec: {}}
---
name: query-nodes-without-cluster-mode
new: {base: milvus, /spec/components/queryNode/replicas: 3}
expect: {verdict: warn, field: spec.components.queryNode}
---
name: proxy-service-without-cluster-mode
new: {base: milvus, /spec/components/proxy/serviceType: LoadBalancer}
expect: {verdict: warn, field: spec.components.proxy}
---
name: blocks-as-the-operator-leaves-them
new: {base: milvus, /spec/components: {proxy: {paused: false, serviceType: ClusterIP, replicas: 1}, mixCoord: {replicas: 0}}}
expect: {verdict: allow}
---
name: query-nodes-of-a-cluster
new: {base: milvus, /spec/mode: cluster, /spec/components/queryNode/replicas: 3}
expect: {verdict: allow}
---
name: stored-block
old: {base: milvus, /spec/components/queryNode/replicas: 3}
new: {/spec/components/standalone/replicas: 1}
expect: {verdict: allow, audit: [spec.components.queryNode]}
---
name: mode-changes
old: {base: milvus, /spec/mode: cluster, /spec/components/queryNode/replicas: 3, /status: {status: Pending},
  /spec/dependencies/storage/inCluster/values/mode: standalone, /spec/dependencies/etcd/inCluster/values/replicaCount: 1}
new: {/spec/mode: standalone}
expect: {verdict: allow}
---
name: external-kafka-without-a-queue-type
new: {base: milvus, /spec/mode: cluster, /spec/dependencies/kafka: {external: true, brokerList: ['kafka:9092']}}
expect: {verdict: warn, field: spec.dependencies.kafka.external, says: [defaults to pulsar]}
---
name: external-pulsar-in-a-cluster
new: {base: milvus, /spec/mode: cluster, /spec/dependencies/pulsar: {external: true, endpoint: 'pulsar:6650'}}
expect: {verdict: allow}
---
name: another-queue-chosen
new: {base: milvus, /spec/dependencies: {msgStreamType: woodpecker, kafka: {external: true}}}
expect: {verdict: allow}
---
name: port-in-config-only
new: {base: milvus, /spec/config/proxy/port: 19531}
expect: {verdict: warn, field: spec.config.proxy.port, says: [spec.components.standalone.port is 19530]}
---
name: port-in-both
new: {base: milvus, /spec/mode: cluster, /spec/config/proxy/port: '19531', /spec/components/proxy/port: 19531}
expect: {verdict: allow}
---
name: default-port-spelled
new: {base: milvus, /spec/config/proxy/port: 19530, /spec/components/standalone/port: 0}
expect: {verdict: allow}
