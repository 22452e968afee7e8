bases:
  manifest:
    apiVersion: milvus.io/v1beta1
    kind: Milvus
    metadata: {name: demo}
    spec: {mode: cluster, components: {image: 'milvusdb/milvus:v2.6.2'}}
  stored:
    base: manifest
    /metadata/labels: {milvus.io/operator-version: 1.3.8, milvus.io/querynode-rolling-id: '2', team: search}
    /metadata/annotations:
      milvus.io/dependency-values-merged: 'true'
      milvus.io/pause-reconcile: 'true'
      milvus.io/pod-service-label-added: 'true'
      milvus.io/querynode-current-group-id: '1'
    /spec/dependencies:
      msgStreamType: pulsar
      storage: {inCluster: {values: {mode: distributed}}}
      pulsar:
        inCluster: {chartVersion: pulsar-v3, values: {bookkeeper: {volumes: {journal: {size: 100Gi}, ledgers: {size: 200Gi}}}}}
---
name: replaced-with-its-own-manifest
old: {base: stored}
new: {base: manifest}
expect:
  verdict: default
  field: metadata.labels
  says: [Use kubectl apply, Replace=true]
  hides: [dependency-layout-changed, querynode]
  stored:
    /metadata/labels: {milvus.io/operator-version: 1.3.8, milvus.io/querynode-rolling-id: '2'}
    /metadata/annotations: {milvus.io/pod-service-label-added: 'true', milvus.io/querynode-current-group-id: '1'}
    /spec/dependencies/pulsar/inCluster/chartVersion: pulsar-v3
---
name: what-the-manifest-says-is-kept
old: {base: stored}
new: {base: manifest, /metadata/annotations: {milvus.io/querynode-current-group-id: '0'}}
expect: {verdict: default, field: metadata.labels, stored: {/metadata/annotations/milvus.io~1querynode-current-group-id: '0'}}
---
name: unused-pulsar-gets-no-chart
old: {base: stored, /spec/dependencies/msgStreamType: woodpecker}
new: {base: manifest, /spec/dependencies/msgStreamType: woodpecker}
expect: {verdict: default, field: metadata.labels, absent: [/spec/dependencies/pulsar]}
---
name: operator-ends-a-rollout
old: {base: stored}
new: {/metadata/labels/milvus.io~1querynode-rolling-id: null, /spec/components/queryNode/replicas: 1}
expect: {verdict: allow, absent: [/metadata/labels/milvus.io~1querynode-rolling-id]}
---
name: spec-stays
old: {base: stored}
new: {/metadata/labels: null}
expect: {verdict: allow}
---
name: milvuscluster
old: {base: stored, /apiVersion: milvus.io/v1alpha1, /kind: MilvusCluster, /metadata/annotations: null}
new: {/metadata/labels: null, /spec/components/proxy/replicas: 2}
expect: {verdict: allow}
