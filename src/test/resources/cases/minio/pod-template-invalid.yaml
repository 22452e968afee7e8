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
---
name: seconds-with-no-schedule
old: {base: running}
new: {/spec/pools/0/tolerations: [{key: a, effect: NoSchedule, tolerationSeconds: 0}]}
expect: {verdict: deny, field: 'spec.pools[0].tolerations[0]'}
---
name: seconds-without-an-effect
old: {base: running}
new: {/spec/pools/0/tolerations: [{key: a}, {key: b, tolerationSeconds: 5}]}
expect: {verdict: deny, field: 'spec.pools[0].tolerations[1]'}
---
name: seconds-with-no-execute
old: {base: running}
new: {/spec/pools/0/tolerations: [{key: a, effect: NoExecute, tolerationSeconds: 0}]}
expect: {verdict: allow}
---
name: exists-with-a-value
old: {base: running}
new: {/spec/pools/0/tolerations: [{key: a, operator: Exists, value: b}]}
expect: {verdict: deny, field: 'spec.pools[0].tolerations[0]'}
---
name: no-key
new: {base: running, /spec/pools/0/tolerations: [{key: '', value: b}]}
expect: {verdict: deny, field: 'spec.pools[0].tolerations[0]'}
---
name: exists-with-empty-strings
old: {base: running}
new: {/spec/pools/0/tolerations: [{key: '', operator: Exists, value: '', effect: ''}]}
expect: {verdict: allow}
---
name: unknown-effect
old: {base: running}
new: {/spec/pools/0/tolerations: [{key: a, effect: noschedule}]}
expect: {verdict: deny, field: 'spec.pools[0].tolerations[0]'}
---
name: request-above-limit
old: {base: running}
new: {/spec/pools/0/resources: {requests: {memory: 2Gi}, limits: {memory: 2G}}}
expect: {verdict: deny, field: 'spec.pools[0].resources.requests.memory'}
---
name: equal-unlimited-or-unreadable
old: {base: running}
new: {/spec/pools/0/resources: {requests: {memory: 1024Mi, cpu: 8, a: x}, limits: {memory: 1Gi, a: 1}}}
expect: {verdict: allow}
---
name: old-fault-of-that-pool
old: {base: running, /spec/pools/0/tolerations: [{value: b}]}
new: {/spec/pools/0/tolerations/0/value: c}
expect: {verdict: allow}
---
name: old-fault-of-another-pool
old: {base: grown, /spec/pools/0/tolerations: [{value: b}]}
new: {/spec/pools/1/tolerations: [{value: b}]}
expect: {verdict: deny, field: 'spec.pools[1].tolerations[0]'}
