bases:
  milvus:
    apiVersion: milvus.io/v1beta1
    kind: Milvus
    metadata: {name: demo, annotations: {milvus.io/dependency-values-merged: 'true'}}
    spec:
      mode: cluster
      components: {image: 'milvusdb/milvus:v2.5.10'}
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
  running:
    base: milvus
    /spec/components/image: 'milvusdb/milvus:v2.5.20'
    /metadata/generation: 2
    /status: {status: Healthy, observedGeneration: 2, currentImage: 'milvusdb/milvus:v2.5.20', componentsDeployStatus: {proxy: {generation: 1}}}
  behind: {base: running, /metadata/generation: 3}
  pending: {base: milvus, /metadata/creationTimestamp: '2026-03-02T00:00:00Z', /status: {status: Pending}}
---
name: minor-downgrade
old:
  base: milvus
  /spec/mode: standalone
  /spec/components/image: 'milvusdb/milvus:v2.3.2'
  /spec/dependencies/msgStreamType: rocksmq
  /spec/dependencies/etcd/inCluster/values/replicaCount: 1
  /spec/dependencies/storage/inCluster/values/mode: standalone
new: {/spec/components/image: 'milvusdb/milvus:v2.2.14'}
expect: {verdict: confirm, field: spec.components.image}
---
name: patch-downgrade
old: {base: milvus}
new: {/spec/components/image: 'milvusdb/milvus:v2.5.9'}
expect: {verdict: allow}
---
name: back-to-last-healthy-image
old:
  base: milvus
  /spec/components/image: 'milvusdb/milvus:v2.6.7'
  /status: {status: Unhealthy, currentImage: 'milvusdb/milvus:v2.5.22'}
new:
  /spec/components/image: 'milvusdb/milvus:v2.5.22'
  /status: {status: Unhealthy, currentImage: 'milvusdb/milvus:v2.5.22'}
expect: {verdict: allow}
---
name: milvuscluster-child-not-judged
old:
  base: milvus
  /metadata/ownerReferences:
  - apiVersion: milvus.io/v1alpha1
    kind: MilvusCluster
    name: demo
    uid: '6f1c2a34-0000-4000-8000-000000000001'
    controller: true
  /spec/components/image: 'milvusdb/milvus:v2.6.5'
new: {/spec/components/image: 'milvusdb/milvus:v2.5.22'}
expect: {verdict: allow}
---
name: series-compare-as-numbers
old:
  base: milvus
  /metadata/annotations: null
  /spec: {components: {image: 'milvusdb/milvus:v2.10.0'}}
new: {/spec/components/image: 'milvusdb/milvus:v2.9.9'}
expect: {verdict: confirm, field: spec.components.image, says: [from 2.10.0 to 2.9.9]}
---
name: major-version
old:
  base: milvus
  /metadata/annotations: null
  /spec: {components: {image: 'milvusdb/milvus:v3.0.0'}}
new: {/spec/components/image: 'milvusdb/milvus:v2.6.11'}
expect: {verdict: confirm, field: spec.components.image}
---
name: standalone-image-wins
old:
  base: milvus
  /metadata/annotations: null
  /spec: {components: {image: 'milvusdb/milvus:v2.5.1'}}
new: {/spec/components/standalone/image: 'milvusdb/milvus:v2.4.1'}
expect: {verdict: confirm, field: spec.components.standalone.image}
---
name: standalone-image-is-ignored-in-a-cluster
old:
  base: milvus
  /metadata/annotations: null
  /spec: {mode: cluster, components: {image: 'milvusdb/milvus:v2.5.1'}}
new: {/spec/components/standalone/image: 'milvusdb/milvus:v2.4.1'}
expect: {verdict: allow}
---
name: declared-version
old:
  base: milvus
  /metadata/annotations: null
  /spec: {components: {image: 'milvusdb/milvus:build-2', version: 2.5.1}}
new: {/spec/components: {image: 'milvusdb/milvus:build-1', version: 2.4.1}}
expect: {verdict: confirm, field: spec.components.image}
---
name: old-version-unknown
old:
  base: milvus
  /metadata/annotations: null
  /spec: {components: {image: 'milvusdb/milvus:latest'}}
new: {/spec/components/image: 'milvusdb/milvus:v2.4.1'}
expect: {verdict: allow}
---
name: new-version-unknown
old:
  base: milvus
  /metadata/annotations: null
  /spec: {components: {image: 'milvusdb/milvus:v2.5.1'}}
new: {/spec/components/image: 'milvusdb/milvus:patched'}
expect: {verdict: allow}
---
name: not-the-last-healthy-image
old:
  base: milvus
  /metadata/annotations: null
  /spec: {components: {image: 'milvusdb/milvus:v2.5.1'}}
  /status/currentImage: 'milvusdb/milvus:v2.4.2'
new: {/spec/components/image: 'milvusdb/milvus:v2.4.1'}
expect: {verdict: confirm, field: spec.components.image}
---
name: milvusupgrade-rolls-back
old:
  base: milvus
  /metadata/annotations: {milvus.io/upgrade: upgrading}
  /spec: {components: {image: 'milvusdb/milvus:v2.2.0'}}
new: {/metadata/annotations: null, /spec/components/image: 'milvusdb/milvus:v2.1.4'}
expect: {verdict: allow}
---
name: annotation-only-on-the-new-object
old:
  base: milvus
  /metadata/annotations: null
  /spec: {components: {image: 'milvusdb/milvus:v2.2.0'}}
new:
  /metadata/annotations: {milvus.io/stopped-at: '2025-01-10T08:00:00Z'}
  /spec/components/image: 'milvusdb/milvus:v2.1.4'
expect: {verdict: confirm, field: spec.components.image}
---
name: rolling-downgrade-exempts-nothing
old:
  base: milvus
  /metadata/annotations: null
  /spec: {components: {image: 'milvusdb/milvus:v2.5.1'}}
new: {/spec/components: {image: 'milvusdb/milvus:v2.4.1', imageUpdateMode: rollingDowngrade}}
expect: {verdict: confirm, field: spec.components.image}
---
name: by-way-of-a-typo
old: {base: running, /spec/components/image: 'milvusdb/milvus:v.2.4.5'}
new: {/spec/components/image: 'milvusdb/milvus:v2.4.5'}
expect: {verdict: confirm, field: spec.components.image, says: ['from 2.5.20 (the version that runs)']}
---
name: by-way-of-a-typo-while-behind
old: {base: behind, /spec/components/image: 'milvusdb/milvus:v.2.4.5'}
new: {/spec/components/image: 'milvusdb/milvus:v2.4.5'}
expect: {verdict: confirm, field: spec.components.image}
---
name: failed-upgrade-replaced-by-a-patch-release
old: {base: running, /spec/components/image: 'milvusdb/milvus:v2.6.99'}
new: {/spec/components/image: 'milvusdb/milvus:v2.5.21'}
expect: {verdict: allow}
---
name: status-that-is-behind-is-not-believed
old: {base: behind, /spec/components/image: 'milvusdb/milvus:v2.6.2'}
new: {/spec/components/image: 'milvusdb/milvus:v2.5.21'}
expect: {verdict: confirm, field: spec.components.image}
---
name: status-is-silent-on-a-components-own-image
old: {base: running, /spec/components/image: 'milvusdb/milvus:v2.6.2', /spec/components/proxy/image: 'milvusdb/milvus:v2.6.2'}
new: {/spec/components/image: 'milvusdb/milvus:v2.5.21'}
expect: {verdict: confirm, field: spec.components.image}
---
name: running-version-of-a-digest
old: {base: running, /spec/components/image: 'milvus@sha256:aa', /status/currentImage: 'milvus@sha256:aa', /status/currentVersion: 2.5.20}
new: {/spec/components/image: 'milvusdb/milvus:v2.4.5'}
expect: {verdict: confirm, field: spec.components.image}
---
name: other-edit-during-a-confirmed-downgrade
old: {base: running, /spec/components/image: 'milvusdb/milvus:v2.4.5'}
new: {/spec/components/proxy/replicas: 2}
expect: {verdict: allow}
---
name: component-given-an-older-image
old: {base: running}
new: {/spec/components/dataNode/image: 'milvusdb/milvus:v2.4.5'}
expect: {verdict: confirm, field: spec.components.dataNode.image}
---
name: component-goes-by-its-own-old-image
old: {base: running, /spec/components/dataNode/image: 'milvusdb/milvus:v2.4.5'}
new: {/spec/components/dataNode/image: 'milvusdb/milvus:v2.4.6'}
expect: {verdict: allow}
---
name: component-goes-back-to-the-healthy-image
old: {base: running, /spec/components/dataNode/image: 'milvusdb/milvus:v2.6.2'}
new: {/spec/components/dataNode/image: 'milvusdb/milvus:v2.5.20'}
expect: {verdict: allow}
---
name: operator-fills-in-the-image
old: {base: running, /spec/components/image: null}
new: {/spec/components/image: 'milvusdb/milvus:v2.4.5'}
expect: {verdict: allow}
---
name: never-deployed
old: {base: pending}
new: {/spec/components/image: 'milvusdb/milvus:v2.4.5'}
expect: {verdict: allow}
