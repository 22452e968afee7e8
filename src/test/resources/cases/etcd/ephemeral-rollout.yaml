bases:
  statefulset:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata:
      name: demo
      labels: {app.kubernetes.io/name: etcd, app.kubernetes.io/instance: demo, app.kubernetes.io/component: etcd}
    spec:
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
---
name: emptydir-image-upgraded
old: {base: statefulset}
new: {/spec/template/spec/containers/0/image: 'docker.io/bitnami/etcd:3.5.21-debian-12-r1'}
expect: {verdict: confirm, field: 'spec.template'}
---
name: emptydir-rollout-restart
old: {base: statefulset}
new: {/spec/template/metadata/annotations: {kubectl.kubernetes.io/restartedAt: '2025-03-01T10:00:00Z'}}
expect: {verdict: confirm, field: 'spec.template'}
---
name: emptydir-upgraded-to-first-probing-image
old:
  base: statefulset
  /spec/template/spec/containers/0/image: 'docker.io/bitnami/etcd:3.5.17-debian-12-r3'
  /spec/template/spec/containers/0/env/1: {name: ETCD_INITIAL_CLUSTER_STATE, value: existing}
new: {/spec/template/spec/containers/0/image: 'docker.io/bitnami/etcd:3.5.17-debian-12-r4'}
expect: {verdict: confirm, field: 'spec.template'}
---
name: emptydir-old-image-restarted-in-state-new
old:
  base: statefulset
  /spec/template/spec/containers/0/image: 'docker.io/bitnami/etcd:3.5.17-debian-12-r3'
  /spec/template/spec/containers/0/env/1: {name: ETCD_INITIAL_CLUSTER_STATE, value: new}
  /spec/template/spec/containers/0/lifecycle/preStop/exec/command: [/opt/bitnami/scripts/etcd/prestop.sh]
new: {/spec/template/metadata/annotations: {kubectl.kubernetes.io/restartedAt: '2025-03-01T10:00:00Z'}}
expect: {verdict: confirm, field: 'spec.template'}
---
name: emptydir-partition-releases-pending-revision
old:
  base: statefulset
  /spec/updateStrategy: {type: RollingUpdate, rollingUpdate: {partition: 3}}
  /status:
    replicas: 3
    readyReplicas: 3
    currentReplicas: 3
    updatedReplicas: 0
    currentRevision: demo-aaa
    updateRevision: demo-bbb
new: {/spec/updateStrategy/rollingUpdate/partition: 2}
expect: {verdict: confirm, field: 'spec.updateStrategy'}
---
name: emptydir-old-image-upgraded-in-state-existing
old:
  base: statefulset
  /spec/template/spec/containers/0/image: 'docker.io/bitnami/etcd:3.5.16-debian-12-r2'
  /spec/template/spec/containers/0/env/1: {name: ETCD_INITIAL_CLUSTER_STATE, value: new}
  /spec/template/spec/containers/0/lifecycle/preStop/exec/command: [/opt/bitnami/scripts/etcd/prestop.sh]
new:
  /spec/template/spec/containers/0/image: 'docker.io/bitnami/etcd:3.5.17-debian-12-r3'
  /spec/template/spec/containers/0/env/1/value: existing
expect: {verdict: allow}
---
name: claims-image-upgraded
old:
  base: statefulset
  /spec/volumeClaimTemplates:
  - {metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 8Gi}}}}
  /spec/template/spec/volumes/1: null
new: {/spec/template/spec/containers/0/image: 'docker.io/bitnami/etcd:3.5.21-debian-12-r1'}
expect: {verdict: allow}
---
name: emptydir-on-delete-image-upgraded
old: {base: statefulset, /spec/updateStrategy/type: OnDelete}
new: {/spec/template/spec/containers/0/image: 'docker.io/bitnami/etcd:3.5.21-debian-12-r1'}
expect: {verdict: allow}
---
name: other-etcd-emptydir-upgraded
old:
  base: statefulset
  /spec/template/spec/containers/0/image: 'quay.io/coreos/etcd:v3.5.18'
  /spec/template/spec/containers/0/volumeMounts/1/mountPath: /var/lib/etcd
new: {/spec/template/spec/containers/0/image: 'quay.io/coreos/etcd:v3.5.21'}
expect: {verdict: allow}
---
name: incident-etcd-rolled-on-emptydir   # bitnami/containers#78398
old:
  base: statefulset
  /metadata/labels: null
  /metadata/name: etcd
  /spec:
    replicas: 3
    serviceName: etcd-headless
    selector: {matchLabels: {app: etcd}}
    template:
      metadata: {labels: {app: etcd}}
      spec:
        containers: [{name: etcd, image: 'bitnami/etcd:3.5.17', volumeMounts: [{name: data, mountPath: /bitnami/etcd}]}]
        volumes: [{name: data, emptyDir: {}}]
new: {/spec/template/spec/containers/0/image: 'bitnami/etcd:3.5.18'}
expect: {verdict: confirm, field: spec.template}
---
name: two-members-lose-quorum
old:
  base: statefulset
  /metadata/labels: null
  /spec:
    replicas: 2
    template:
      spec:
        containers: [{name: etcd, image: 'bitnami/etcd:3.5.18', volumeMounts: [{name: data, mountPath: /bitnami/etcd}]}]
        volumes: [{name: data, emptyDir: {}}]
new: {/spec/template/metadata/annotations/restartedAt: now}
expect:
  verdict: confirm
  field: spec.template
  says: ['changes the pod template, which replaces etcd pods', 'With 2 members, that is the end of quorum']
---
name: image-named
old:
  base: statefulset
  /metadata/labels: null
  /spec:
    replicas: 3
    template:
      spec:
        containers: [{name: etcd, image: 'bitnami/etcd:3.5.18', volumeMounts: [{name: data, mountPath: /bitnami/etcd}]}]
        volumes: [{name: data, emptyDir: {}}]
new: {/spec/template/spec/containers/0/image: 'bitnami/etcd:3.6.0'}
expect:
  verdict: confirm
  field: spec.template
  says: ['from "bitnami/etcd:3.5.18" to "bitnami/etcd:3.6.0"', Only 2 of 3 members]
---
name: chart-bumped
old:
  base: statefulset
  /metadata/labels: null
  /spec:
    replicas: 3
    template:
      spec:
        containers: [{name: etcd, image: 'bitnami/etcd:3.5.18', volumeMounts: [{name: data, mountPath: /bitnami/etcd}]}]
        volumes: [{name: data, emptyDir: {}}]
      metadata: {labels: {helm.sh/chart: etcd-11.0.0}}
new: {/spec/template/metadata/labels: {helm.sh/chart: etcd-11.0.1}}
expect: {verdict: confirm, field: spec.template, says: [chart label from "etcd-11.0.0" to "etcd-11.0.1"]}
---
name: second-container-trailing-slash-other-volume-name
old:
  base: statefulset
  /metadata/labels: null
  /spec:
    replicas: 3
    template:
      spec:
        containers:
        - {name: metrics, image: 'exporter:1'}
        - {name: etcd, image: 'bitnami/etcd:3.5.18', volumeMounts: [{name: store, mountPath: /bitnami/etcd/}]}
        volumes: [{name: store, emptyDir: {medium: Memory}}]
new: {/spec/template/metadata/annotations/restartedAt: now}
expect: {verdict: confirm, field: spec.template}
---
name: container-of-another-name
old:
  base: statefulset
  /metadata/labels: null
  /spec:
    replicas: 3
    template:
      spec:
        containers:
        - {name: store, image: 'bitnami/etcd:3.5.18', volumeMounts: [{name: data, mountPath: /bitnami/etcd}]}
        volumes: [{name: data, emptyDir: {}}]
new: {/spec/template/metadata/annotations/restartedAt: now}
expect: {verdict: allow}
---
name: container-renamed
old:
  base: statefulset
  /metadata/labels: null
  /spec:
    replicas: 3
    template:
      spec:
        containers: [{name: etcd, image: 'bitnami/etcd:3.5.18', volumeMounts: [{name: data, mountPath: /bitnami/etcd}]}]
        volumes: [{name: data, emptyDir: {}}]
new: {/spec/template/spec/containers/0/name: store}
expect: {verdict: allow}
---
name: claim-shadows-emptydir
old:
  base: statefulset
  /metadata/labels: null
  /spec:
    replicas: 3
    volumeClaimTemplates: [{metadata: {name: data}}]
    template:
      spec:
        containers: [{name: etcd, image: 'bitnami/etcd:3.5.18', volumeMounts: [{name: data, mountPath: /bitnami/etcd}]}]
        volumes: [{name: data, emptyDir: {}}]
new: {/spec/template/metadata/annotations/restartedAt: now}
expect: {verdict: allow}
---
name: claim-of-another-name
old:
  base: statefulset
  /metadata/labels: null
  /spec:
    replicas: 3
    volumeClaimTemplates: [{metadata: {name: snapshots}}]
    template:
      spec:
        containers: [{name: etcd, image: 'bitnami/etcd:3.5.18', volumeMounts: [{name: data, mountPath: /bitnami/etcd}]}]
        volumes: [{name: data, emptyDir: {}}]
new: {/spec/template/metadata/annotations/restartedAt: now}
expect: {verdict: confirm, field: spec.template}
---
name: host-path
old:
  base: statefulset
  /metadata/labels: null
  /spec:
    replicas: 3
    template:
      spec:
        containers: [{name: etcd, image: 'bitnami/etcd:3.5.18', volumeMounts: [{name: data, mountPath: /bitnami/etcd}]}]
        volumes: [{name: data, hostPath: {path: /etcd}}]
new: {/spec/template/metadata/annotations/restartedAt: now}
expect: {verdict: allow}
---
name: leaves-emptydir
old:
  base: statefulset
  /metadata/labels: null
  /spec:
    replicas: 3
    template:
      spec:
        containers: [{name: etcd, image: 'bitnami/etcd:3.5.18', volumeMounts: [{name: data, mountPath: /bitnami/etcd}]}]
        volumes: [{name: data, emptyDir: {}}]
new: {/spec/template/spec/volumes/0: {name: data, hostPath: {path: /etcd}}}
expect: {verdict: confirm, field: spec.template}
---
name: becomes-ephemeral
old:
  base: statefulset
  /metadata/labels: null
  /spec:
    replicas: 3
    template:
      spec:
        containers: [{name: etcd, image: 'bitnami/etcd:3.5.18', volumeMounts: [{name: data, mountPath: /bitnami/etcd}]}]
        volumes: [{name: data, hostPath: {path: /etcd}}]
new: {/spec/template/spec/volumes/0: {name: data, emptyDir: {}}}
expect: {verdict: allow}
---
name: replicas-alone
old:
  base: statefulset
  /metadata/labels: null
  /spec:
    replicas: 3
    template:
      spec:
        containers: [{name: etcd, image: 'bitnami/etcd:3.5.18', volumeMounts: [{name: data, mountPath: /bitnami/etcd}]}]
        volumes: [{name: data, emptyDir: {}}]
new: {/spec/replicas: 5}
expect: {verdict: allow}
---
name: one-member-grown
old:
  base: statefulset
  /metadata/labels: null
  /spec:
    replicas: 1
    template:
      spec:
        containers: [{name: etcd, image: 'bitnami/etcd:3.5.18', volumeMounts: [{name: data, mountPath: /bitnami/etcd}]}]
        volumes: [{name: data, emptyDir: {}}]
new:
  /spec/template/spec/containers/0/env: [{name: ETCD_INITIAL_CLUSTER, value: 'a,b,c'}]
  /spec/replicas: 3
  /spec/updateStrategy/type: OnDelete
  /spec/template/metadata/annotations/restartedAt: now
expect: {verdict: allow}
---
name: partition-covers-all
old:
  base: statefulset
  /metadata/labels: null
  /spec:
    replicas: 3
    updateStrategy: {rollingUpdate: {partition: 3}}
    template:
      spec:
        containers: [{name: etcd, image: 'bitnami/etcd:3.5.18', volumeMounts: [{name: data, mountPath: /bitnami/etcd}]}]
        volumes: [{name: data, emptyDir: {}}]
new: {/spec/template/metadata/annotations/restartedAt: now}
expect: {verdict: allow}
---
name: partition-frees-one
old:
  base: statefulset
  /metadata/labels: null
  /spec:
    replicas: 3
    updateStrategy: {rollingUpdate: {partition: 2}}
    template:
      spec:
        containers: [{name: etcd, image: 'bitnami/etcd:3.5.18', volumeMounts: [{name: data, mountPath: /bitnami/etcd}]}]
        volumes: [{name: data, emptyDir: {}}]
new: {/spec/template/metadata/annotations/restartedAt: now}
expect: {verdict: confirm, field: spec.template}
---
name: partition-covers-the-kept-pods
old:
  base: statefulset
  /metadata/labels: null
  /spec:
    replicas: 3
    updateStrategy: {rollingUpdate: {partition: 3}}
    template:
      spec:
        containers: [{name: etcd, image: 'bitnami/etcd:3.5.18', volumeMounts: [{name: data, mountPath: /bitnami/etcd}]}]
        volumes: [{name: data, emptyDir: {}}]
new: {/spec/replicas: 5, /spec/template/metadata/annotations/restartedAt: now}
expect: {verdict: allow}
---
name: partition-lowered-with-nothing-pending
old:
  base: statefulset
  /metadata/labels: null
  /spec:
    replicas: 3
    updateStrategy: {rollingUpdate: {partition: 3}}
    template:
      spec:
        containers: [{name: etcd, image: 'bitnami/etcd:3.5.18', volumeMounts: [{name: data, mountPath: /bitnami/etcd}]}]
        volumes: [{name: data, emptyDir: {}}]
  /status: {replicas: 3, updatedReplicas: 3}
new: {/spec/updateStrategy/rollingUpdate/partition: 0}
expect: {verdict: allow}
---
name: partition-lowered-without-status
old:
  base: statefulset
  /metadata/labels: null
  /spec:
    replicas: 3
    updateStrategy: {rollingUpdate: {partition: 3}}
    template:
      spec:
        containers: [{name: etcd, image: 'bitnami/etcd:3.5.18', volumeMounts: [{name: data, mountPath: /bitnami/etcd}]}]
        volumes: [{name: data, emptyDir: {}}]
new: {/spec/updateStrategy: null}
expect: {verdict: allow}
---
name: partition-raised-during-a-rollout
old:
  base: statefulset
  /metadata/labels: null
  /spec:
    replicas: 3
    updateStrategy: {rollingUpdate: {partition: 1}}
    template:
      spec:
        containers: [{name: etcd, image: 'bitnami/etcd:3.5.18', volumeMounts: [{name: data, mountPath: /bitnami/etcd}]}]
        volumes: [{name: data, emptyDir: {}}]
  /status/replicas: 3
new: {/spec/updateStrategy/rollingUpdate/partition: 2}
expect: {verdict: allow}
---
name: scaled-up-during-a-rollout
old:
  base: statefulset
  /metadata/labels: null
  /spec:
    replicas: 3
    template:
      spec:
        containers: [{name: etcd, image: 'bitnami/etcd:3.5.18', volumeMounts: [{name: data, mountPath: /bitnami/etcd}]}]
        volumes: [{name: data, emptyDir: {}}]
  /status/replicas: 3
new: {/spec/replicas: 4}
expect: {verdict: allow}
---
name: on-delete-left-with-a-pending-revision
old:
  base: statefulset
  /metadata/labels: null
  /spec:
    replicas: 3
    updateStrategy: {type: OnDelete}
    template:
      spec:
        containers: [{name: etcd, image: 'bitnami/etcd:3.5.18', volumeMounts: [{name: data, mountPath: /bitnami/etcd}]}]
        volumes: [{name: data, emptyDir: {}}]
  /status/replicas: 3
new: {/spec/updateStrategy: null}
expect: {verdict: confirm, field: spec.updateStrategy, says: [releases a revision that was held back]}
---
name: probing-image-in-state-existing
old:
  base: statefulset
  /metadata/labels: null
  /spec:
    replicas: 3
    template:
      spec:
        containers:
        - name: etcd
          image: 'bitnami/etcd:3.5.18'
          volumeMounts: [{name: data, mountPath: /bitnami/etcd}]
          env: [{name: ETCD_INITIAL_CLUSTER_STATE, value: existing}]
        volumes: [{name: data, emptyDir: {}}]
new: {/spec/template/metadata/annotations/restartedAt: now}
expect: {verdict: confirm, field: spec.template}
---
name: legacy-image-without-state
old:
  base: statefulset
  /metadata/labels: null
  /spec:
    replicas: 3
    template:
      spec:
        containers: [{name: etcd, image: 'bitnami/etcd:3.5.16', volumeMounts: [{name: data, mountPath: /bitnami/etcd}]}]
        volumes: [{name: data, emptyDir: {}}]
new: {/spec/template/metadata/annotations/restartedAt: now}
expect: {verdict: confirm, field: spec.template}
---
name: legacy-image-state-in-another-case
old:
  base: statefulset
  /metadata/labels: null
  /spec:
    replicas: 3
    template:
      spec:
        containers:
        - name: etcd
          image: 'bitnami/etcd:3.5.16'
          volumeMounts: [{name: data, mountPath: /bitnami/etcd}]
          env: [{name: ETCD_INITIAL_CLUSTER_STATE, value: Existing}]
        volumes: [{name: data, emptyDir: {}}]
new: {/spec/template/metadata/annotations/restartedAt: now}
expect: {verdict: confirm, field: spec.template, hides: [Existing]}
---
name: last-state-wins
old:
  base: statefulset
  /metadata/labels: null
  /spec:
    replicas: 3
    template:
      spec:
        containers:
        - name: etcd
          image: 'bitnami/etcd:3.5.16'
          volumeMounts: [{name: data, mountPath: /bitnami/etcd}]
          env: [{name: ETCD_INITIAL_CLUSTER_STATE, value: new}, {name: ETCD_INITIAL_CLUSTER_STATE, value: existing}]
        volumes: [{name: data, emptyDir: {}}]
new: {/spec/template/metadata/annotations/restartedAt: now}
expect: {verdict: allow}
---
name: last-state-is-a-reference
old:
  base: statefulset
  /metadata/labels: null
  /spec:
    replicas: 3
    template:
      spec:
        containers:
        - name: etcd
          image: 'bitnami/etcd:3.5.16'
          volumeMounts: [{name: data, mountPath: /bitnami/etcd}]
          env:
          - {name: ETCD_INITIAL_CLUSTER_STATE, value: existing}
          - {name: ETCD_INITIAL_CLUSTER_STATE, valueFrom: {configMapKeyRef: {name: etcd, key: state}}}
        volumes: [{name: data, emptyDir: {}}]
new: {/spec/template/metadata/annotations/restartedAt: now}
expect: {verdict: confirm, field: spec.template}
---
name: downgraded-to-legacy-in-state-existing
old:
  base: statefulset
  /metadata/labels: null
  /spec:
    replicas: 3
    template:
      spec:
        containers:
        - name: etcd
          image: 'bitnami/etcd:3.5.18'
          volumeMounts: [{name: data, mountPath: /bitnami/etcd}]
          env: [{name: ETCD_INITIAL_CLUSTER_STATE, value: existing}]
        volumes: [{name: data, emptyDir: {}}]
new: {/spec/template/spec/containers/0/image: 'bitnami/etcd:3.5.16'}
expect: {verdict: allow}
