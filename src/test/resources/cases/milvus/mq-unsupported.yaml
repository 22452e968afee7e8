bases:
  milvus:
    apiVersion: milvus.io/v1beta1
    kind: Milvus
    metadata: {name: demo}
    spec: {components: {image: 'milvusdb/milvus:v2.5.20'}, dependencies: {msgStreamType: woodpecker}}
---
name: cluster-with-rocksmq
new: {base: milvus, /spec: {mode: cluster, dependencies: {msgStreamType: rocksmq}}}
expect: {verdict: deny, field: spec.dependencies.msgStreamType}
---
name: natsmq-carried-into-2-6
old:
  base: milvus
  /metadata/annotations: {milvus.io/dependency-values-merged: 'true'}
  /spec/mode: standalone
  /spec/dependencies:
    msgStreamType: natsmq
    etcd:
      inCluster:
        values:
          replicaCount: 1
          image: {repository: milvusdb/etcd}
          auth: {rbac: {enabled: false, create: false}}
          persistence: {size: 10Gi}
    storage: {inCluster: {values: {mode: standalone, persistence: {size: 500Gi}}}}
new: {/spec/components/image: 'milvusdb/milvus:v2.6.5'}
expect: {verdict: deny, field: spec.dependencies.msgStreamType}
---
name: woodpecker-on-2-5
new: {base: milvus}
expect: {verdict: deny, field: spec.dependencies.msgStreamType}
---
name: cluster-with-woodpecker
new:
  base: milvus
  /spec/mode: cluster
  /spec/components/image: 'milvusdb/milvus:v2.6.0'
expect: {verdict: allow}
---
name: milvuscluster-with-natsmq
new:
  base: milvus
  /apiVersion: milvus.io/v1alpha1
  /kind: MilvusCluster
  /spec: {dependencies: {msgStreamType: natsmq}}
expect: {verdict: deny, field: spec.dependencies.msgStreamType, says: ['"natsmq" works only in standalone mode']}
---
name: both-faults
new:
  base: milvus
  /spec: {mode: cluster, dependencies: {msgStreamType: natsmq}, components: {image: 'milvusdb/milvus:v2.6.0'}}
expect: {verdict: deny, field: spec.dependencies.msgStreamType, findings: 2, says: ['"natsmq" was removed in Milvus 2.6,
  and the image is 2.6.0']}
---
name: second-fault-is-new
old:
  base: milvus
  /spec/mode: cluster
  /spec/dependencies/msgStreamType: natsmq
new: {/spec/components/image: 'milvusdb/milvus:v2.6.0'}
expect: {verdict: deny, field: spec.dependencies.msgStreamType, audit: [spec.dependencies.msgStreamType]}
---
name: woodpecker-message
new: {base: milvus}
expect: {verdict: deny, field: spec.dependencies.msgStreamType, says: ['needs Milvus 2.6, and the image is 2.5.20']}
---
name: standalone-turned-into-a-cluster
old: {base: milvus, /spec: {dependencies: {msgStreamType: rocksmq}}}
new: {/spec/mode: cluster}
expect: {verdict: deny, field: spec.dependencies.msgStreamType}
---
name: natsmq-on-2-5
new: {base: milvus, /spec/dependencies/msgStreamType: natsmq}
expect: {verdict: allow}
---
name: unknown-version
new: {base: milvus, /spec/components/image: 'milvusdb/milvus:latest'}
expect: {verdict: allow}
---
name: operator-fills-in-the-image
old: {base: milvus, /spec/components: null}
new: {/spec/components/image: 'milvusdb/milvus:v2.5.20'}
expect: {verdict: allow}
---
name: operator-fills-in-the-type
old: {base: milvus, /spec: {components: {standalone: {image: 'milvusdb/milvus:v2.5.20'}}}}
new: {/spec/dependencies/msgStreamType: woodpecker}
expect: {verdict: allow}
---
name: old-fault-survives-a-patch-upgrade
old: {base: milvus, /spec/components/image: 'milvusdb/milvus:v2.5.19'}
new: {/spec/components/image: 'milvusdb/milvus:v2.5.20'}
expect: {verdict: allow}
---
name: operator-writes-the-childs-fault-back
existing: [{base: milvus, /metadata/ownerReferences: [{kind: MilvusCluster, name: demo, controller: true}]}]
old: {base: milvus, /apiVersion: milvus.io/v1alpha1, /kind: MilvusCluster, /spec/dependencies/msgStreamType: pulsar}
new: {/metadata/annotations: {milvus.io/dependency-values-merged: 'true'}, /spec/dependencies/msgStreamType: rocksmq}
expect: {verdict: allow}
