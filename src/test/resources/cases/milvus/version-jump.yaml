bases:
  milvus:
    apiVersion: milvus.io/v1beta1
    kind: Milvus
    metadata: {name: demo, annotations: {milvus.io/dependency-values-merged: 'true'}}
    spec:
      mode: cluster
      components: {image: 'milvusdb/milvus:v2.1.4'}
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
    /spec/components/image: 'milvusdb/milvus:v2.4.5'
    /metadata/generation: 2
    /status: {status: Healthy, observedGeneration: 2, currentImage: 'milvusdb/milvus:v2.4.5', componentsDeployStatus: {proxy: {generation: 1}}}
  pending: {base: milvus, /metadata/creationTimestamp: '2026-03-02T00:00:00Z', /status: {status: Pending}}
---
name: 2-1-to-2-2-without-migration
old: {base: milvus}
new: {/spec/components/image: 'milvusdb/milvus:v2.2.0'}
expect: {verdict: confirm, field: spec.components.image}
---
name: 2-5-6-to-2-6
old:
  base: milvus
  /spec/mode: standalone
  /spec/components/image: 'milvusdb/milvus:v2.5.6'
  /spec/dependencies/msgStreamType: rocksmq
  /spec/dependencies/etcd/inCluster/values/replicaCount: 1
  /spec/dependencies/storage/inCluster/values/mode: standalone
new: {/spec/components/image: 'milvusdb/milvus:v2.6.0'}
expect: {verdict: confirm, field: spec.components.image}
---
name: 2-6-with-separate-coordinators
old:
  base: milvus
  /spec/components:
    image: 'milvusdb/milvus:v2.5.20'
    rootCoord: {replicas: 1}
    dataCoord: {replicas: 1}
    queryCoord: {replicas: 1}
    indexCoord: {replicas: 1}
new: {/spec/components/image: 'milvusdb/milvus:v2.6.5', /spec/components/mixCoord/replicas: 1}
expect: {verdict: confirm, field: spec.components.image}
---
name: image-line-removed
old: {base: milvus, /spec/components/image: 'milvusdb/milvus:v2.4.13'}
new: {/spec/components: {}}
expect: {verdict: confirm, field: spec.components.image}
---
name: 2-5-16-with-mixcoord-to-2-6
old: {base: milvus, /spec/components: {image: 'milvusdb/milvus:v2.5.16', mixCoord: {replicas: 1}}}
new: {/spec/components/image: 'milvusdb/milvus:v2.6.11'}
expect: {verdict: allow}
---
name: milvusupgrade-writes-target-image
old: {base: milvus, /metadata/annotations/milvus.io~1stopped-at: '2025-01-10T08:00:00Z'}
new:
  /metadata/annotations: {milvus.io/dependency-values-merged: 'true'}
  /spec/components/image: 'milvusdb/milvus:v2.2.0'
expect: {verdict: allow}
---
name: within-2-1
old:
  base: milvus
  /metadata/annotations: null
  /spec: {components: {image: 'milvusdb/milvus:v2.1.2'}}
new: {/spec/components/image: 'milvusdb/milvus:v2.1.4'}
expect: {verdict: allow}
---
name: from-2-2
old:
  base: milvus
  /metadata/annotations: null
  /spec: {components: {image: 'milvusdb/milvus:v2.2.0'}}
new: {/spec/components/image: 'milvusdb/milvus:v2.5.20'}
expect: {verdict: allow}
---
name: 2-1-to-2-6-has-two-faults
old:
  base: milvus
  /metadata/annotations: null
  /spec/mode: null
  /spec/dependencies: null
new: {/spec/components/image: 'milvusdb/milvus:v2.6.0'}
expect:
  verdict: confirm
  field: spec.components.image
  findings: 2
  says: [from 2.1.4 to 2.6.0 without migrating its metadata, MilvusUpgrade, without passing through 2.5.16]
---
name: 2-5-15
old:
  base: milvus
  /metadata/annotations: null
  /spec: {components: {image: 'milvusdb/milvus:v2.5.15'}}
new: {/spec/components/image: 'milvusdb/milvus:v3.0.0'}
expect: {verdict: confirm, field: spec.components.image}
---
name: 2-5-with-unknown-patch
old:
  base: milvus
  /metadata/annotations: null
  /spec: {components: {image: 'milvusdb/milvus:2.5-20250101'}}
new: {/spec/components/image: 'milvusdb/milvus:v2.6.0'}
expect: {verdict: allow}
---
name: 2-4-with-unknown-patch
old:
  base: milvus
  /metadata/annotations: null
  /spec: {components: {image: 'milvusdb/milvus:2.4-20250101'}}
new: {/spec/components/image: 'milvusdb/milvus:v2.6.0'}
expect: {verdict: confirm, field: spec.components.image}
---
name: one-separate-coordinator
old:
  base: milvus
  /metadata/annotations: null
  /spec: {mode: cluster, components: {indexCoord: {}, image: 'milvusdb/milvus:v2.5.16'}}
new: {/spec/components/image: 'milvusdb/milvus:v2.6.0'}
expect: {verdict: confirm, field: spec.components.image, says: [separate coordinators]}
---
name: mixcoord-beside-separate-ones
old:
  base: milvus
  /metadata/annotations: null
  /spec: {mode: cluster, components: {rootCoord: {}, mixCoord: {}, image: 'milvusdb/milvus:v2.5.16'}}
new: {/spec/components/image: 'milvusdb/milvus:v2.6.0'}
expect: {verdict: allow}
---
name: no-coordinator-blocks
old:
  base: milvus
  /metadata/annotations: null
  /spec: {mode: cluster, components: {image: 'milvusdb/milvus:v2.5.16'}}
new: {/spec/components/image: 'milvusdb/milvus:v2.6.0'}
expect: {verdict: allow}
---
name: coordinators-of-a-standalone
old:
  base: milvus
  /metadata/annotations: null
  /spec: {components: {rootCoord: {}, image: 'milvusdb/milvus:v2.5.16'}}
new: {/spec/components/image: 'milvusdb/milvus:v2.6.0'}
expect: {verdict: allow}
---
name: coordinators-within-2-6
old:
  base: milvus
  /metadata/annotations: null
  /spec: {mode: cluster, components: {rootCoord: {}, image: 'milvusdb/milvus:v2.6.0'}}
new: {/spec/components/image: 'milvusdb/milvus:v2.6.1'}
expect: {verdict: allow}
---
name: release-candidate-to-release
old:
  base: milvus
  /metadata/annotations: null
  /spec: {components: {image: 'milvusdb/milvus:v2.6.0-rc1'}}
new: {/spec/components/image: 'milvusdb/milvus:v2.6.0'}
expect: {verdict: confirm, field: spec.components.image, says: [from 2.6.0-rc1 to 2.6.0 in place, release candidate]}
---
name: to-a-later-patchs-candidate
old:
  base: milvus
  /metadata/annotations: null
  /spec: {components: {image: 'milvusdb/milvus:v2.6.0-rc1'}}
new: {/spec/components/image: 'milvusdb/milvus:v2.6.1-rc1'}
expect: {verdict: confirm, field: spec.components.image}
---
name: between-release-candidates
old:
  base: milvus
  /metadata/annotations: null
  /spec: {components: {image: 'milvusdb/milvus:v2.6.0-rc1'}}
new: {/spec/components/image: 'milvusdb/milvus:v2.6.0-rc2'}
expect: {verdict: allow}
---
name: other-suffix
old:
  base: milvus
  /metadata/annotations: null
  /spec: {components: {image: 'milvusdb/milvus:v2.6.0-gpu'}}
new: {/spec/components/image: 'milvusdb/milvus:v2.6.1'}
expect: {verdict: allow}
---
name: candidate-of-unknown-patch
old:
  base: milvus
  /metadata/annotations: null
  /spec: {components: {image: 'milvusdb/milvus:v2.6-rc1'}}
new: {/spec/components/image: 'milvusdb/milvus:v2.6.1'}
expect: {verdict: allow}
---
name: candidate-of-another-series
old:
  base: milvus
  /metadata/annotations: null
  /spec: {components: {image: 'milvusdb/milvus:v3.0.0-rc1'}}
new: {/spec/components/image: 'milvusdb/milvus:v3.0.0'}
expect: {verdict: allow}
---
name: image-removed-on-2-6
old:
  base: milvus
  /metadata/annotations: null
  /spec: {components: {image: 'milvusdb/milvus:v2.6.5'}}
new: {/spec: {}}
expect: {verdict: allow}
---
name: image-removed-on-3
old:
  base: milvus
  /metadata/annotations: null
  /spec: {components: {image: 'milvusdb/milvus:v3.0.0'}}
new: {/spec: {}}
expect:
  verdict: confirm
  field: spec.components.image
  says: [removes the image of Milvus 3.0.0, '"milvusdb/milvus:v3.0.0"']
---
name: unknown-image-removed
old:
  base: milvus
  /metadata/annotations: null
  /spec: {components: {image: 'milvusdb/milvus:latest'}}
new: {/spec: {}}
expect: {verdict: allow}
---
name: to-an-unknown-version
old:
  base: milvus
  /metadata/annotations: null
  /spec: {components: {image: 'milvusdb/milvus:v2.4.1'}}
new: {/spec/components/image: 'milvusdb/milvus:patched'}
expect: {verdict: allow}
---
name: back-to-the-last-healthy-image
old:
  base: milvus
  /metadata/annotations: null
  /spec: {components: {image: 'milvusdb/milvus:v2.4.1'}}
  /status/currentImage: 'milvusdb/milvus:v2.6.5'
new: {/spec/components/image: 'milvusdb/milvus:v2.6.5'}
expect: {verdict: allow}
---
name: by-way-of-latest
old: {base: running, /spec/components/image: 'milvusdb/milvus:latest'}
new: {/spec/components/image: 'milvusdb/milvus:v2.6.2'}
expect: {verdict: confirm, field: spec.components.image, says: ['from 2.4.5 (the version that runs)']}
---
name: by-way-of-a-step-that-has-not-rolled-out
old: {base: running, /spec/components/image: 'milvusdb/milvus:v2.5.20'}
new: {/spec/components/image: 'milvusdb/milvus:v2.6.2'}
expect: {verdict: confirm, field: spec.components.image}
---
name: to-latest
old: {base: running}
new: {/spec/components/image: 'milvusdb/milvus:latest'}
expect: {verdict: confirm, field: spec.components.image, says: [Name a release]}
---
name: to-a-nightly-build
old: {base: running}
new: {/spec/components/image: 'milvusdb/milvus:master-20260301'}
expect: {verdict: confirm, field: spec.components.image}
---
name: to-no-tag
old: {base: running}
new: {/spec/components/image: 'registry.example.com:5000/milvus'}
expect: {verdict: confirm, field: spec.components.image}
---
name: to-a-digest
old: {base: running}
new: {/spec/components/image: 'milvusdb/milvus@sha256:aa'}
expect: {verdict: allow}
---
name: to-latest-from-2-6
old: {base: milvus, /spec/components/image: 'milvusdb/milvus:v2.6.2'}
new: {/spec/components/image: 'milvusdb/milvus:latest'}
expect: {verdict: allow}
---
name: one-component-jumps
old: {base: running}
new: {/spec/components/queryNode/image: 'milvusdb/milvus:v2.6.2'}
expect: {verdict: confirm, field: spec.components.queryNode.image}
---
name: other-edit-during-a-confirmed-jump
old: {base: running, /spec/components/image: 'milvusdb/milvus:v2.6.2'}
new: {/spec/components/proxy/replicas: 2}
expect: {verdict: allow}
---
name: never-deployed
old: {base: pending}
new: {/spec/components/image: 'milvusdb/milvus:v2.6.2'}
expect: {verdict: allow}
