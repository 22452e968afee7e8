bases:
  statefulset:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: demo}
    spec:
      replicas: 3
      template:
        spec:
          containers:
          - {name: etcd, image: 'bitnami/etcd:3.5.18', volumeMounts: [{name: data, mountPath: /bitnami/etcd}]}
          volumes: [{name: data}]
---
name: emptydir-object-annotation-added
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
new: {/metadata/annotations: {example.com/owner: search}}
expect: {verdict: allow}
---
name: emptydir-created
new:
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
expect: {verdict: warn, field: 'spec.template.spec.volumes[1]'}
---
name: made-ephemeral
old: {base: statefulset, /spec/template/spec/volumes/0/hostPath/path: /etcd}
new: {/spec/template/spec/volumes/0: {name: data, emptyDir: {}}}
expect: {verdict: warn, field: 'spec.template.spec.volumes[0]', audit: []}
---
name: ephemeral-already
old:
  base: statefulset
  /spec/updateStrategy/type: OnDelete
  /spec/template/spec/volumes/0/emptyDir: {}
new: {/spec/template/spec/containers/0/volumeMounts/0/name: store, /spec/template/spec/volumes/0/name: store}
expect: {verdict: allow, audit: ['spec.template.spec.volumes[0]']}
---
name: volume-without-a-source
new: {base: statefulset}
expect: {verdict: warn, field: 'spec.template.spec.volumes[0]'}
---
name: null-emptydir
new: {base: statefulset, /spec/template/spec/volumes/0: {name: data, emptyDir: null}}
expect: {verdict: warn, field: 'spec.template.spec.volumes[0]'}
---
name: claims-created
new:
  base: statefulset
  /spec/volumeClaimTemplates: [{metadata: {name: data}}]
  /spec/template/spec/volumes: null
expect: {verdict: allow}
---
name: only-scratch-is-an-emptydir
new:
  base: statefulset
  /spec/template/spec/volumes: [{name: data, persistentVolumeClaim: {claimName: etcd}}, {name: empty-dir, emptyDir: {}}]
expect: {verdict: allow}
---
name: mounted-below-the-data-path
new:
  base: statefulset
  /spec/template/spec/containers/0/volumeMounts/0/mountPath: /bitnami/etcd/conf
  /spec/template/spec/volumes/0/emptyDir: {}
expect: {verdict: allow}
