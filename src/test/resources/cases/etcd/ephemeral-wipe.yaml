bases:
  statefulset:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: demo}
    spec:
      replicas: 1
      template:
        spec:
          containers:
          - {name: etcd, image: 'bitnami/etcd:3.5.18', volumeMounts: [{name: data, mountPath: /bitnami/etcd}]}
          volumes: [{name: data, emptyDir: {}}]
---
name: emptydir-single-member-resized
old:
  base: statefulset
  /metadata/labels: {app.kubernetes.io/name: etcd, app.kubernetes.io/instance: demo, app.kubernetes.io/component: etcd}
  /spec:
    replicas: 1
    serviceName: demo-headless
    podManagementPolicy: Parallel
    selector:
      matchLabels: {app.kubernetes.io/name: etcd, app.kubernetes.io/instance: demo, app.kubernetes.io/component: etcd}
    template:
      metadata:
        labels: {app.kubernetes.io/name: etcd, app.kubernetes.io/instance: demo, app.kubernetes.io/component: etcd}
      spec:
        containers:
        - name: etcd
          image: 'docker.io/bitnami/etcd:3.5.18-debian-12-r1'
          env: [{name: ETCD_INITIAL_CLUSTER, value: 'demo-0=http://demo-0.demo-headless:2380'}]
          resources: {limits: {memory: 512Mi}}
          volumeMounts: [{name: empty-dir, mountPath: /tmp}, {name: data, mountPath: /bitnami/etcd}]
        volumes: [{name: empty-dir, emptyDir: {}}, {name: data, emptyDir: {}}]
new: {/spec/template/spec/containers/0/resources/limits/memory: 1Gi}
expect: {verdict: confirm, field: 'spec.template'}
---
name: emptydir-scaled-to-zero
old:
  base: statefulset
  /metadata/labels: {app.kubernetes.io/name: etcd, app.kubernetes.io/instance: demo, app.kubernetes.io/component: etcd}
  /spec:
    replicas: 3
    serviceName: demo-headless
    podManagementPolicy: Parallel
    selector:
      matchLabels: {app.kubernetes.io/name: etcd, app.kubernetes.io/instance: demo, app.kubernetes.io/component: etcd}
    template:
      metadata:
        labels: {app.kubernetes.io/name: etcd, app.kubernetes.io/instance: demo, app.kubernetes.io/component: etcd}
      spec:
        containers:
        - name: etcd
          image: 'docker.io/bitnami/etcd:3.5.18-debian-12-r1'
          env:
          - name: ETCD_INITIAL_CLUSTER
            value:
              "demo-0=http://demo-0.demo-headless:2380,demo-1=http://demo-1.demo-headless:2380,\
               demo-2=http://demo-2.demo-headless:2380"
          volumeMounts: [{name: empty-dir, mountPath: /tmp}, {name: data, mountPath: /bitnami/etcd}]
        volumes: [{name: empty-dir, emptyDir: {}}, {name: data, emptyDir: {}}]
new: {/spec/replicas: 0}
expect: {verdict: confirm, field: 'spec.replicas'}
---
name: absent-replicas-are-one
old: {base: statefulset, /spec/replicas: null}
new: {/spec/template/metadata/annotations/restartedAt: now}
expect: {verdict: confirm, field: spec.template, says: [the only etcd pod]}
---
name: legacy-image-in-state-existing
old:
  base: statefulset
  /spec/template/spec/containers/0/image: 'bitnami/etcd:3.5.16'
  /spec/template/spec/containers/0/env: [{name: ETCD_INITIAL_CLUSTER_STATE, value: existing}]
new: {/spec/template/metadata/annotations/restartedAt: now}
expect: {verdict: confirm, field: spec.template}
---
name: grown-from-one-by-helm
old: {base: statefulset}
new: {/spec/replicas: 3, /spec/template/metadata/annotations/restartedAt: now}
expect: {verdict: confirm, field: spec.template}
---
name: shrunk-to-one-by-helm
old: {base: statefulset, /spec/replicas: 3}
new: {/spec/replicas: 1, /spec/template/metadata/annotations/restartedAt: now}
expect: {verdict: confirm, field: spec.template}
---
name: container-renamed
old: {base: statefulset}
new: {/spec/template/spec/containers/0/name: store}
expect: {verdict: confirm, field: spec.template, says: [changes the pod template]}
---
name: held-back-revision-released
old:
  base: statefulset
  /spec/updateStrategy/rollingUpdate/partition: 1
  /status/replicas: 1
new: {/spec/updateStrategy: null}
expect: {verdict: confirm, field: spec.updateStrategy}
---
name: one-to-zero-under-on-delete
old: {base: statefulset, /spec/updateStrategy/type: OnDelete}
new: {/spec/replicas: 0}
expect: {verdict: confirm, field: spec.replicas, says: [goes from 1 to 0]}
---
name: grown-back-to-its-list-by-hand
old:
  base: statefulset
  /spec/template/spec/containers/0/env: [{name: ETCD_INITIAL_CLUSTER, value: 'a,b,c'}]
new: {/spec/replicas: 3}
expect: {verdict: allow}
---
name: on-delete
old: {base: statefulset, /spec/updateStrategy/type: OnDelete}
new: {/spec/template/metadata/annotations/restartedAt: now}
expect: {verdict: allow}
---
name: already-stopped
old: {base: statefulset, /spec/replicas: 0}
new: {/spec/template/metadata/annotations/restartedAt: now}
expect: {verdict: allow}
---
name: started-from-zero
old: {base: statefulset, /spec/replicas: 0}
new: {/spec/replicas: 1, /spec/template/metadata/annotations/restartedAt: now}
expect: {verdict: allow}
---
name: claims-restarted
old:
  base: statefulset
  /spec/volumeClaimTemplates: [{metadata: {name: data}}]
  /spec/template/spec/volumes: null
new: {/spec/template/metadata/annotations/restartedAt: now}
expect: {verdict: allow}
---
name: claims-stopped
old:
  base: statefulset
  /spec/replicas: 3
  /spec/volumeClaimTemplates: [{metadata: {name: data}}]
  /spec/template/spec/volumes: null
new: {/spec/replicas: 0}
expect: {verdict: allow}
