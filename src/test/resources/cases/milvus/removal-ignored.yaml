bases:
  milvus:
    apiVersion: milvus.io/v1beta1
    kind: Milvus
    metadata: {name: demo, annotations: {milvus.io/dependency-values-merged: 'true'}}
    spec:
      mode: cluster
      components: {image: 'milvusdb/milvus:v2.5.20', mixCoord: {}, proxy: {}, queryNode: {}}
      dependencies:
        msgStreamType: pulsar
        etcd: {inCluster: {values: {auth: {rbac: {enabled: false, create: false}}, persistence: {size: 10Gi}}}}
        storage: {inCluster: {values: {mode: distributed}}}
  running:
    base: milvus
    /metadata/generation: 2
    /status: {status: Healthy, observedGeneration: 2, currentImage: 'milvusdb/milvus:v2.5.20', componentsDeployStatus: {proxy: {generation: 1}}}
    /spec/components/podAnnotations: {a: '1', b: '2'}
    /spec/components/queryNode/env: [{name: TOKEN, value: an-example}]
    /spec/components/proxy: {serviceLabels: {tier: gold}, volumeMounts: [{name: certs, mountPath: /certs}]}
---
name: shared-annotation
old: {base: running}
new: {/spec/components/podAnnotations/b: null}
expect: {verdict: warn, field: spec.components.podAnnotations, says: ['"b" will stay', Deployments demo-milvus-*]}
---
name: variable-of-a-block
old: {base: running}
new: {/spec/components/queryNode/env: null}
expect: {verdict: warn, field: spec.components.queryNode.env, says: [TOKEN], hides: [an-example]}
---
name: label-of-the-service
old: {base: running}
new: {/spec/components/proxy/serviceLabels: {}}
expect: {verdict: warn, field: spec.components.proxy.serviceLabels, says: [Service demo-milvus]}
---
name: mount-moved
old: {base: running}
new: {/spec/components/proxy/volumeMounts/0/mountPath: /tls}
expect: {verdict: warn, field: spec.components.proxy.volumeMounts, says: ['"/certs"']}
---
name: many-long-names-leave-room-for-the-advice
old: {base: running, /spec/components/podLabels: {example.com/first-of-the-long-labels: a, example.com/second-of-the-long-labels: b, c: c}}
new: {/spec/components/podLabels: null}
expect: {verdict: warn, field: spec.components.podLabels, says: [and 2 more]}
---
name: moved-to-another-block
old: {base: running}
new: {/spec/components/queryNode/env: null, /spec/components/proxy/env: [{name: TOKEN, value: an-example}]}
expect: {verdict: warn, field: spec.components.queryNode.env}
---
name: moved-up-and-down
old: {base: running}
new: {/spec/components/queryNode: {podAnnotations: {b: '2'}}, /spec/components/podAnnotations/b: null, /spec/components/env: [{name: TOKEN, value: other}]}
expect: {verdict: allow}
---
name: value-changed-and-selector-removed
old: {base: running, /spec/components/nodeSelector: {pool: db}}
new: {/spec/components/podAnnotations/b: '3', /spec/components/nodeSelector: null}
expect: {verdict: allow}
---
name: block-removed
old: {base: running}
new: {/spec/components/queryNode: null}
expect: {verdict: allow}
---
name: block-with-groups
old: {base: running, /spec/components/queryNode/groups: [{name: a}]}
new: {/spec/components/queryNode/env: null}
expect: {verdict: allow}
---
name: mode-put-back
old: {base: running, /spec/mode: standalone, /spec/components/standalone/replicas: 0}
new: {/spec/mode: cluster, /spec/components/podAnnotations: null}
expect: {verdict: allow}
---
name: not-deployed
old: {base: running, /status: null}
new: {/spec/components/podAnnotations: null}
expect: {verdict: allow}
