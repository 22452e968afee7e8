bases:
  statefulset:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: demo}
    spec:
      replicas: 3
      volumeClaimTemplates: [{metadata: {name: data}}]
      template:
        spec:
          containers:
          - name: etcd
            image: 'bitnami/etcd:3.5.18'
            volumeMounts: [{name: data, mountPath: /bitnami/etcd}]
            env: [{name: ETCD_INITIAL_CLUSTER, value: 'a,b,c'}]
---
name: claims-scaled-three-to-one-by-hand
old:
  base: statefulset
  /metadata/labels: {app.kubernetes.io/name: etcd, app.kubernetes.io/instance: demo, app.kubernetes.io/component: etcd}
  /spec/serviceName: demo-headless
  /spec/podManagementPolicy: Parallel
  /spec/selector/matchLabels:
    app.kubernetes.io/name: etcd
    app.kubernetes.io/instance: demo
    app.kubernetes.io/component: etcd
  /spec/volumeClaimTemplates/0/spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 8Gi}}}
  /spec/template:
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
      volumes: [{name: empty-dir, emptyDir: {}}]
new: {/spec/replicas: 1}
expect: {verdict: confirm, field: 'spec.replicas'}
---
name: claims-scaled-three-to-one-by-helm
old:
  base: statefulset
  /metadata/labels: {app.kubernetes.io/name: etcd, app.kubernetes.io/instance: demo, app.kubernetes.io/component: etcd}
  /spec/serviceName: demo-headless
  /spec/podManagementPolicy: Parallel
  /spec/selector/matchLabels:
    app.kubernetes.io/name: etcd
    app.kubernetes.io/instance: demo
    app.kubernetes.io/component: etcd
  /spec/volumeClaimTemplates/0/spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 8Gi}}}
  /spec/template:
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
      volumes: [{name: empty-dir, emptyDir: {}}]
new: {/spec/replicas: 1, /spec/template/spec/containers/0/env/0/value: 'demo-0=http://demo-0.demo-headless:2380'}
expect: {verdict: allow}
---
name: claims-scaled-to-zero
old:
  base: statefulset
  /metadata/labels: {app.kubernetes.io/name: etcd, app.kubernetes.io/instance: demo, app.kubernetes.io/component: etcd}
  /spec/serviceName: demo-headless
  /spec/podManagementPolicy: Parallel
  /spec/selector/matchLabels:
    app.kubernetes.io/name: etcd
    app.kubernetes.io/instance: demo
    app.kubernetes.io/component: etcd
  /spec/volumeClaimTemplates/0/spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 8Gi}}}
  /spec/template:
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
      volumes: [{name: empty-dir, emptyDir: {}}]
new: {/spec/replicas: 0}
expect: {verdict: allow}
---
name: four-to-two
old:
  base: statefulset
  /spec/replicas: 4
  /spec/template/spec/containers/0/env/0/value: 'm0=a,m1=b,m2=c,m3=d'
new: {/spec/replicas: 2}
expect:
  verdict: confirm
  field: spec.replicas
  says: [goes from 4 to 2, the 4 members, need 3, 'replicaCount=2,']
  hides: ['m0=a']
---
name: from-exactly-a-quorum
old: {base: statefulset, /spec/replicas: 2}
new: {/spec/replicas: null}
expect: {verdict: confirm, field: spec.replicas}
---
name: to-exactly-a-quorum
old: {base: statefulset}
new: {/spec/replicas: 2}
expect: {verdict: allow}
---
name: already-below
old:
  base: statefulset
  /spec/replicas: 2
  /spec/template/spec/containers/0/env/0/value: 'a,b,c,d,e'
new: {/spec/replicas: 1}
expect: {verdict: allow}
---
name: empty-entries-do-not-count
old: {base: statefulset, /spec/template/spec/containers/0/env/0/value: 'a,,b, ,c'}
new: {/spec/replicas: 2}
expect: {verdict: allow}
---
name: list-absent
old: {base: statefulset, /spec/template/spec/containers/0/env: null}
new: {/spec/replicas: 1}
expect: {verdict: allow}
---
name: list-by-reference
old:
  base: statefulset
  /spec/template/spec/containers/0/env/0:
    name: ETCD_INITIAL_CLUSTER
    valueFrom: {configMapKeyRef: {name: etcd, key: members}}
new: {/spec/replicas: 1}
expect: {verdict: allow}
---
name: old-members-deregister
old:
  base: statefulset
  /spec/template/spec/containers/0/lifecycle/preStop/exec/command: [sh, '-c', /opt/bitnami/scripts/etcd/prestop.sh]
new: {/spec/replicas: 1, /spec/template/spec/containers/0/lifecycle: null}
expect: {verdict: allow}
---
name: hook-comes-too-late
old: {base: statefulset}
new:
  /spec/replicas: 1
  /spec/template/spec/containers/0/lifecycle/preStop/exec/command: [sh, '-c', /opt/bitnami/scripts/etcd/prestop.sh]
expect: {verdict: confirm, field: spec.replicas}
---
name: another-hook
old: {base: statefulset, /spec/template/spec/containers/0/lifecycle/preStop/exec/command: [sleep, '5']}
new: {/spec/replicas: 1}
expect: {verdict: confirm, field: spec.replicas}
---
name: old-is-no-etcd
old: {base: statefulset, /spec/template/spec/containers/0/name: store}
new: {/spec/replicas: 1, /spec/template/spec/containers/0/name: etcd}
expect: {verdict: allow}
---
name: new-is-no-etcd
old: {base: statefulset}
new: {/spec/replicas: 1, /spec/template/spec/containers/0/name: store}
expect: {verdict: allow}
---
name: list-shortened-by-a-chart-that-removes-nobody
old:
  base: statefulset
  /spec/template/spec/containers/0/env/1: {name: ETCD_INITIAL_CLUSTER_STATE, value: existing}
new: {/spec/replicas: 2, /spec/template/spec/containers/0/env/0/value: 'a,b'}
expect: {verdict: confirm, field: spec.replicas, says: [etcdctl member remove]}
---
name: leave-hooks-race
old:
  base: statefulset
  /spec/podManagementPolicy: Parallel
  /spec/template/spec/containers/0/env/1: {name: ETCD_INITIAL_CLUSTER_STATE, value: existing}
  /spec/template/spec/containers/0/lifecycle: {preStop: {exec: {command: [/opt/prestop.sh]}}}
new: {/spec/replicas: 1}
expect: {verdict: confirm, field: spec.replicas, says: [one member at a time]}
---
name: the-forks-hook-does-nothing
old:
  base: statefulset
  /spec/template/spec/containers/0/image: 'mirror/etcd:3.5.18-r1'
  /spec/template/spec/containers/0/env/1: {name: ETCD_INITIAL_CLUSTER_STATE, value: existing}
  /spec/template/spec/containers/0/lifecycle: {preStop: {exec: {command: [/opt/prestop.sh]}}}
new: {/spec/replicas: 1}
expect: {verdict: confirm, field: spec.replicas, says: [etcdctl member remove]}
---
name: leaving-members-scaled-to-zero
old:
  base: statefulset
  /spec/template/spec/containers/0/lifecycle: {preStop: {exec: {command: [/opt/prestop.sh]}}}
new: {/spec/replicas: 0}
expect: {verdict: confirm, field: spec.replicas, says: [removeMemberOnContainerTermination=false]}
