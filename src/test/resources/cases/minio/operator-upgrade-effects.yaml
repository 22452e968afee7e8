bases:
  running:
    apiVersion: minio.min.io/v2
    kind: Tenant
    metadata: {name: demo}
    spec:
      image: minio/minio:RELEASE.2025-01-20T14-49-07Z
      configuration: {name: env}
      pools:
      - name: a
        servers: 2
        volumesPerServer: 2
        volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Ti}}}}
    status:
      currentState: Initialized
      syncVersion: v6.0.0
      healthStatus: green
      pools: [{ssName: demo-a, state: PoolInitialized}]
  grown:
    base: running
    /spec/pools/1:
      name: b
      servers: 2
      volumesPerServer: 2
      volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Ti}}}}
    /status/pools/1: {ssName: demo-b, state: PoolInitialized}
  operator:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: minio-operator, namespace: minio-operator}
    spec: {template: {spec: {containers: [{name: operator, image: 'minio/operator:v6.0.4'}]}}}
---
name: label-leaves-the-pods
existing: [{base: running, /metadata/labels: {team: a}}]
old: {base: operator}
new: {/spec/template/spec/containers/0/image: 'minio/operator:v7.0.0'}
expect: {verdict: warn, field: 'spec.template.spec.containers[0].image', says: [default/demo]}
---
name: annotation-on-one-pool-of-two
existing: [{base: grown, /metadata/annotations: {scrape: a}, /spec/pools/0/annotations: {scrape: a}}]
old: {base: operator}
new: {/spec/template/spec/containers/0/image: 'minio/operator:v7.1.1'}
expect: {verdict: warn, field: 'spec.template.spec.containers[0].image'}
---
name: copied-to-the-pools
existing:
- {base: running, /metadata/labels: {a: x, b: x}, /spec/pools/0/labels: {a: x}, /spec/poolsMetadata: {labels: {b: x}}}
old: {base: operator}
new: {/spec/template/spec/containers/0/image: 'minio/operator:v7.1.1'}
expect: {verdict: allow}
---
name: keys-of-tools
existing:
- {base: running, /metadata/labels: {app.kubernetes.io/managed-by: Helm, helm.sh/chart: a}, /metadata/annotations: {meta.helm.sh/release-name: a, kustomize.toolkit.fluxcd.io/prune: disabled}}
old: {base: operator}
new: {/spec/template/spec/containers/0/image: 'minio/operator:v7.1.1'}
expect: {verdict: allow}
---
name: key-that-only-ends-like-a-tools
existing: [{base: running, /metadata/labels: {myhelm.sh/chart: a}}]
old: {base: operator}
new: {/spec/template/spec/containers/0/image: 'minio/operator:v7.1.1'}
expect: {verdict: warn, field: 'spec.template.spec.containers[0].image'}
---
name: within-7
existing: [{base: running, /metadata/labels: {team: a}}]
old: {base: operator, /spec/template/spec/containers/0/image: 'minio/operator:v7.0.0'}
new: {/spec/template/spec/containers/0/image: 'minio/operator:v7.1.1'}
expect: {verdict: allow}
---
name: default-image-on-a-rollback
existing: [{base: running, /spec/image: null}]
old: {base: operator}
new: {/spec/template/spec/containers/0/image: 'minio/operator:v6.0.3'}
expect: {verdict: warn, field: 'spec.template.spec.containers[0].image', says: [default release]}
---
name: both-rows
existing: [{base: running, /spec/image: null, /metadata/labels: {team: a}}]
old: {base: operator}
new: {/spec/template/spec/containers/0/image: 'minio/operator:v7.1.1'}
expect: {verdict: warn, field: 'spec.template.spec.containers[0].image', findings: 2}
---
name: default-image-pinned
existing: [{base: running, /spec/image: null}]
old: {base: operator}
new:
  /spec/template/spec/containers/0/image: 'minio/operator:v7.1.1'
  /spec/template/spec/containers/0/env: [{name: TENANT_MINIO_IMAGE, value: a}]
expect: {verdict: allow}
---
name: unwatched
existing: [{base: running, /spec/image: null}]
old: {base: operator}
new:
  /spec/template/spec/containers/0/image: 'minio/operator:v7.1.1'
  /spec/template/spec/containers/0/env: [{name: WATCHED_NAMESPACE, value: shop}]
expect: {verdict: allow}
---
name: terminating
existing: [{base: running, /spec/image: null, /metadata/deletionTimestamp: '2027-01-01T00:00:00Z'}]
old: {base: operator}
new: {/spec/template/spec/containers/0/image: 'minio/operator:v7.1.1'}
expect: {verdict: allow}
---
name: unknown-version
existing: [{base: running, /spec/image: null}]
old: {base: operator}
new: {/spec/template/spec/containers/0/image: 'minio/operator:latest'}
expect: {verdict: allow}
---
name: installed
existing: [{base: running, /spec/image: null}]
new: {base: operator}
expect: {verdict: allow}
---
name: another-build-of-the-same-version
existing: [{base: running, /spec/image: null}]
old: {base: operator}
new: {/spec/template/spec/containers/0/image: 'minio/operator:v6.0.4-fips'}
expect: {verdict: allow}
