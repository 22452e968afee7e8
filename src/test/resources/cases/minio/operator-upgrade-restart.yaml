bases:
  tenant:
    apiVersion: minio.min.io/v2
    kind: Tenant
    metadata: {name: demo}
    spec:
      configuration: {name: env}
      pools:
      - name: pool-0
        servers: 4
        volumesPerServer: 4
        volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Ti}}}}
  tenant-with-status:
    base: tenant
    /status:
      currentState: Initialized
      availableReplicas: 4
      revision: 0
      syncVersion: v5.0.0
      certificates: {}
      pools: [{ssName: demo-pool-0, state: PoolInitialized}]
  deployment:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: minio-operator}
    spec:
      selector: {matchLabels: {app.kubernetes.io/name: operator}}
      template:
        metadata: {labels: {app.kubernetes.io/name: operator}}
        spec: {containers: [{name: operator, image: 'quay.io/minio/operator:v5.0.15', args: [controller]}]}
---
name: incident-minio-operator-5-to-6   # minio/operator#2332
existing:
- base: tenant-with-status
  /metadata/name: store
  /spec/configuration/name: store-env
  /status/pools/0/ssName: store-pool-0
old:
  base: deployment
  /spec/selector/matchLabels: {name: minio-operator}
  /spec/template/metadata/labels: {name: minio-operator}
new: {/spec/template/spec/containers/0/image: 'quay.io/minio/operator:v6.0.3'}
expect: {verdict: confirm, field: 'spec.template.spec.containers[0].image'}
---
name: operator-helm-5-to-6
existing: [{base: tenant-with-status}]
old: {base: deployment, /metadata/labels: {helm.sh/chart: operator-5.0.15, app.kubernetes.io/version: v5.0.15}}
new:
  /metadata/labels: {helm.sh/chart: operator-6.0.3, app.kubernetes.io/version: v6.0.3}
  /spec/template/spec/containers/0/image: 'quay.io/minio/operator:v6.0.3'
expect: {verdict: confirm, field: 'spec.template.spec.containers[0].image'}
---
name: operator-kustomize-5-to-7
existing: [{base: tenant-with-status}]
old:
  base: deployment
  /metadata/labels: {app.kubernetes.io/name: operator, app.kubernetes.io/instance: minio-operator}
  /spec/template/spec/containers/0: {name: minio-operator, image: 'minio/operator:v5.0.18', args: [controller]}
new: {/spec/template/spec/containers/0/image: 'minio/operator:v7.1.1'}
expect: {verdict: confirm, field: 'spec.template.spec.containers[0].image'}
---
name: operator-digest-version-from-label
existing: [{base: tenant-with-status}]
old:
  base: deployment
  /metadata/labels: {helm.sh/chart: operator-5.0.15, app.kubernetes.io/version: v5.0.15}
  /spec/template/spec/containers/0/image:
    'quay.io/minio/operator@sha256:aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa'
new:
  /metadata/labels: {helm.sh/chart: operator-6.0.4, app.kubernetes.io/version: v6.0.4}
  /spec/template/spec/containers/0/image:
    'quay.io/minio/operator@sha256:bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb'
expect: {verdict: confirm, field: 'spec.template.spec.containers[0].image'}
---
name: operator-reinstalled-over-old-tenant
existing: [{base: tenant-with-status}]
new: {base: deployment, /spec/template/spec/containers/0/image: 'quay.io/minio/operator:v7.0.1'}
expect: {verdict: confirm, field: 'spec.template.spec.containers[0].image'}
---
name: operator-6-to-7
existing: [{base: tenant-with-status, /status/syncVersion: v6.0.0}]
old: {base: deployment, /spec/template/spec/containers/0/image: 'quay.io/minio/operator:v6.0.4'}
new: {/spec/template/spec/containers/0/image: 'quay.io/minio/operator:v7.1.1'}
expect: {verdict: allow}
---
name: operator-5-patch-upgrade
existing: [{base: tenant-with-status}]
old: {base: deployment}
new: {/spec/template/spec/containers/0/image: 'quay.io/minio/operator:v5.0.18'}
expect: {verdict: allow}
---
name: operator-5-to-6-tenant-already-migrated
existing: [{base: tenant-with-status, /status/syncVersion: v6.0.0}]
old: {base: deployment}
new: {/spec/template/spec/containers/0/image: 'quay.io/minio/operator:v6.0.4'}
expect: {verdict: allow}
---
name: operator-console-deployment
existing: [{base: tenant-with-status}]
old:
  base: deployment
  /metadata/name: console
  /metadata/labels: {app.kubernetes.io/name: operator, app.kubernetes.io/instance: minio-operator}
  /spec/template/spec/containers/0/args: [ui]
new: {/spec/template/spec/containers/0/image: 'quay.io/minio/operator:v6.0.3'}
expect: {verdict: allow}
---
name: operator-watches-other-namespaces
existing: [{base: tenant-with-status}]
old:
  base: deployment
  /spec/template/spec/containers/0/env: [{name: WATCHED_NAMESPACE, value: 'elsewhere-a,elsewhere-b'}]
new: {/spec/template/spec/containers/0/image: 'quay.io/minio/operator:v6.0.3'}
expect: {verdict: allow}
---
name: tenants-listed
existing:
- base: tenant
  /spec: null
  /metadata/namespace: web
  /status/syncVersion: v5.0.0
- base: tenant
  /spec: null
  /metadata/namespace: shop
  /status/syncVersion: v5.0.0
- base: tenant
  /spec: {image: minio/minio}
  /metadata/namespace: done
  /status/syncVersion: v6.0.0
old: {base: deployment, /spec: {template: {spec: {containers: [{name: operator, image: 'minio/operator:v5.0.15'}]}}}}
new: {/spec/template/spec/containers/0/image: 'minio/operator:v6.0.3'}
expect:
  verdict: confirm
  field: 'spec.template.spec.containers[0].image'
  says: ['from "5.0.15" to "6.0.3"', '2 Tenants', '"shop/demo", "web/demo"']
  hides: [done/demo, valueFrom, below 5]
  audit: [status.syncVersion, status.syncVersion]
---
name: references-and-old-tenants-pointed-out
existing:
- base: tenant
  /spec: null
  /metadata/namespace: shop
  /status/syncVersion: v5.0.0
- base: tenant
  /metadata/namespace: oidc
  /spec: {env: [{name: SECRET, valueFrom: {secretKeyRef: {name: oidc, key: secret}}}]}
  /status/syncVersion: v5.0.0
- base: tenant
  /spec: null
  /metadata/namespace: old
  /status/syncVersion: v4.5
old: {base: deployment, /spec: {template: {spec: {containers: [{name: operator, image: 'minio/operator:v5.0.15'}]}}}}
new: {/spec/template/spec/containers/0/image: 'minio/operator:v6.0.3'}
expect:
  verdict: confirm
  field: 'spec.template.spec.containers[0].image'
  says: ['valueFrom variables of "oidc/demo" into', 'reconcile "old/demo" (syncVersion below 5)']
---
name: no-tenants
old: {base: deployment, /spec: {template: {spec: {containers: [{name: operator, image: 'minio/operator:v5.0.15'}]}}}}
new: {/spec/template/spec/containers/0/image: 'minio/operator:v6.0.3'}
expect: {verdict: allow}
---
name: tenants-unstamped-unreadable-or-terminating
existing:
- base: tenant
  /spec: null
  /metadata/namespace: a
  /status/syncVersion: ''
- base: tenant
  /spec: null
  /metadata/namespace: b
  /status/syncVersion: dev
- base: tenant
  /spec: null
  /metadata/namespace: c
  /metadata/deletionTimestamp: '2026-01-01T00:00:00Z'
  /status/syncVersion: v5.0.0
old: {base: deployment, /spec: {template: {spec: {containers: [{name: operator, image: 'minio/operator:v5.0.15'}]}}}}
new: {/spec/template/spec/containers/0/image: 'minio/operator:v6.0.3'}
expect: {verdict: allow, audit: []}
---
name: rolled-back
existing:
- base: tenant
  /spec: null
  /metadata/namespace: shop
  /status/syncVersion: v5.0.0
old: {base: deployment, /spec: {template: {spec: {containers: [{name: operator, image: 'minio/operator:v6.0.3'}]}}}}
new: {/spec/template/spec/containers/0/image: 'minio/operator:v5.0.15'}
expect: {verdict: allow}
---
name: six-to-seven-over-an-exposed-tenant
existing:
- base: tenant
  /spec: null
  /metadata/namespace: shop
  /status/syncVersion: v5.0.0
old: {base: deployment, /spec: {template: {spec: {containers: [{name: operator, image: 'minio/operator:v6.0.3'}]}}}}
new: {/spec/template/spec/containers/0/image: 'minio/operator:v7.1.1'}
expect: {verdict: allow}
---
name: installed
existing:
- base: tenant
  /spec: null
  /metadata/namespace: shop
  /status/syncVersion: v5.0.0
new: {base: deployment, /spec: {template: {spec: {containers: [{name: operator, image: 'minio/operator:6.0.0-rc1'}]}}}}
expect:
  verdict: confirm
  field: 'spec.template.spec.containers[0].image'
  says: ['installs operator "6.0.0-rc1"', '1 Tenant ']
---
name: from-latest
existing:
- base: tenant
  /spec: null
  /metadata/namespace: shop
  /status/syncVersion: v5.0.0
old: {base: deployment, /spec: {template: {spec: {containers: [{name: operator, image: 'minio/operator:latest'}]}}}}
new: {/spec/template/spec/containers/0/image: 'minio/operator:v6.0.3'}
expect: {verdict: confirm, field: 'spec.template.spec.containers[0].image', says: [from an unknown version]}
---
name: a-tag-silences-the-label
existing:
- base: tenant
  /spec: null
  /metadata/namespace: shop
  /status/syncVersion: v5.0.0
old: {base: deployment, /spec: {template: {spec: {containers: [{name: operator, image: 'minio/operator:v5.0.15'}]}}}}
new:
  /metadata/labels: {app.kubernetes.io/version: v6.0.3}
  /spec/template/spec/containers/0/image: 'minio/operator:latest'
expect: {verdict: allow}
---
name: two-numbers-are-no-version
existing:
- base: tenant
  /spec: null
  /metadata/namespace: shop
  /status/syncVersion: v5.0.0
old: {base: deployment, /spec: {template: {spec: {containers: [{name: operator, image: 'minio/operator:v5.0.15'}]}}}}
new: {/spec/template/spec/containers/0/image: 'minio/operator:v6.0'}
expect: {verdict: allow}
---
name: bare-digest
existing:
- base: tenant
  /spec: null
  /metadata/namespace: shop
  /status/syncVersion: v5.0.0
old: {base: deployment, /spec: {template: {spec: {containers: [{name: operator, image: 'minio/operator:v5.0.15'}]}}}}
new: {/spec/template/spec/containers/0/image: 'minio/operator@sha256:abc'}
expect: {verdict: allow}
---
name: digest-with-annotation
existing:
- base: tenant
  /spec: null
  /metadata/namespace: shop
  /status/syncVersion: v5.0.0
old: {base: deployment, /spec: {template: {spec: {containers: [{name: operator, image: 'minio/operator:v5.0.15'}]}}}}
new:
  /metadata/annotations: {operator.min.io/version: v6.0.3}
  /spec/template/spec/containers/0/image: 'minio/operator@sha256:abc'
expect: {verdict: confirm, field: 'spec.template.spec.containers[0].image'}
---
name: label-outranks-annotation
existing:
- base: tenant
  /spec: null
  /metadata/namespace: shop
  /status/syncVersion: v5.0.0
old: {base: deployment, /spec: {template: {spec: {containers: [{name: operator, image: 'minio/operator:v5.0.15'}]}}}}
new:
  /metadata/labels: {app.kubernetes.io/version: v5.0.15}
  /metadata/annotations: {operator.min.io/version: v6.0.3}
  /spec/template/spec/containers/0/image: 'minio/operator@sha256:abc'
expect: {verdict: allow}
---
name: renamed-mirror
existing:
- base: tenant
  /spec: null
  /metadata/namespace: shop
  /status/syncVersion: v5.0.0
new:
  base: deployment
  /spec: {template: {spec: {containers: [{name: operator, image: 'mirror:5000/storage:v6.0.3'}]}}}
expect: {verdict: confirm, field: 'spec.template.spec.containers[0].image'}
---
name: renamed-mirror-by-kustomize
existing:
- base: tenant
  /spec: null
  /metadata/namespace: shop
  /status/syncVersion: v5.0.0
new:
  base: deployment
  /spec: {template: {spec: {containers: [{name: minio-operator, image: 'mirror/storage:v6.0.3'}]}}}
expect: {verdict: confirm, field: 'spec.template.spec.containers[0].image'}
---
name: another-container-of-that-deployment
existing:
- base: tenant
  /spec: null
  /metadata/namespace: shop
  /status/syncVersion: v5.0.0
new: {base: deployment, /spec: {template: {spec: {containers: [{name: proxy, image: 'mirror/proxy:v6.0.3'}]}}}}
expect: {verdict: allow}
---
name: sidecar-image
existing:
- base: tenant
  /spec: null
  /metadata/namespace: shop
  /status/syncVersion: v5.0.0
new:
  base: deployment
  /metadata/name: tools
  /spec: {template: {spec: {containers: [{name: operator, image: 'quay.io/minio/operator-sidecar:v6.0.2'}]}}}
expect: {verdict: allow}
---
name: second-container-of-any-deployment
existing:
- base: tenant
  /spec: null
  /metadata/namespace: shop
  /status/syncVersion: v5.0.0
new:
  base: deployment
  /metadata/name: storage
  /spec:
    template:
      spec:
        containers:
        - {name: console, image: 'minio/operator:v5.0.15', args: [ui]}
        - {name: main, image: 'minio/operator:v6.0.3'}
expect: {verdict: confirm, field: 'spec.template.spec.containers[1].image'}
---
name: staged-upgrade-widened
existing:
- base: tenant
  /spec: null
  /metadata/namespace: shop
  /status/syncVersion: v5.0.0
- base: tenant
  /spec: null
  /metadata/namespace: web
  /status/syncVersion: v5.0.0
- base: tenant
  /spec: null
  /metadata/namespace: later
  /status/syncVersion: v5.0.0
old:
  base: deployment
  /spec:
    template:
      spec:
        containers: [{name: operator, image: 'minio/operator:v6.0.3', env: [{name: WATCHED_NAMESPACE, value: shop}]}]
new: {/spec/template/spec/containers/0/env/0/value: 'shop, web'}
expect:
  verdict: confirm
  field: 'spec.template.spec.containers[0].image'
  says: [watch more namespaces, '"web/demo"']
  hides: [shop/demo, later/demo]
---
name: staged-upgrade-finished
existing:
- base: tenant
  /spec: null
  /metadata/namespace: shop
  /status/syncVersion: v5.0.0
- base: tenant
  /spec: null
  /metadata/namespace: web
  /status/syncVersion: v5.0.0
- base: tenant
  /spec: null
  /metadata/namespace: later
  /status/syncVersion: v5.0.0
old:
  base: deployment
  /spec:
    template:
      spec:
        containers: [{name: operator, image: 'minio/operator:v6.0.3', env: [{name: WATCHED_NAMESPACE, value: shop}]}]
new: {/spec/template/spec/containers/0/env/0/value: ''}
expect:
  verdict: confirm
  field: 'spec.template.spec.containers[0].image'
  says: ['"later/demo", "web/demo"']
  hides: [shop/demo]
---
name: watch-narrowed
existing:
- base: tenant
  /spec: null
  /metadata/namespace: shop
  /status/syncVersion: v5.0.0
- base: tenant
  /spec: null
  /metadata/namespace: web
  /status/syncVersion: v5.0.0
- base: tenant
  /spec: null
  /metadata/namespace: later
  /status/syncVersion: v5.0.0
old:
  base: deployment
  /spec:
    template:
      spec:
        containers:
        - {name: operator, image: 'minio/operator:v6.0.3', env: [{name: WATCHED_NAMESPACE, value: 'shop,web'}]}
new: {/spec/template/spec/containers/0/env/0/value: shop}
expect: {verdict: allow}
---
name: watch-by-reference
existing:
- base: tenant
  /spec: null
  /metadata/namespace: shop
  /status/syncVersion: v5.0.0
old: {base: deployment, /spec: {template: {spec: {containers: [{name: operator, image: 'minio/operator:v5.0.15'}]}}}}
new:
  /spec/template/spec/containers/0:
    name: operator
    image: 'minio/operator:v6.0.3'
    env: [{name: WATCHED_NAMESPACE, valueFrom: {fieldRef: {fieldPath: metadata.namespace}}}]
expect: {verdict: confirm, field: 'spec.template.spec.containers[0].image'}
---
name: sidecar-image-under-the-operators-names
existing:
- base: tenant
  /spec: null
  /metadata/namespace: shop
  /status/syncVersion: v5.0.0
old:
  base: deployment
  /spec: {template: {spec: {containers: [{name: operator, image: 'quay.io/minio/operator-sidecar:v5.0.15'}]}}}
new: {/spec/template/spec/containers/0/image: 'quay.io/minio/operator-sidecar:v6.0.2'}
expect: {verdict: allow}
