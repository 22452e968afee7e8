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
    /spec/components/updateConfigMapOnly: true
---
name: authorization-switched-on
old: {base: running}
new: {/spec/config/common/security/authorizationEnabled: true}
expect: {verdict: warn, field: spec.config.common.security.authorizationEnabled}
---
name: secret-under-minio-changed
old: {base: running, /spec/config/minio/secretAccessKey: first-example}
new: {/spec/config/minio/secretAccessKey: second-example, /spec/config/proxy/http/enabled: false}
expect: {verdict: warn, field: spec.config.minio.secretAccessKey, hides: [-example]}
---
name: keys-of-managed-minio-rotated
old: {base: running, /spec/dependencies/storage/inCluster/values/secretKey: first-example}
new: {/spec/dependencies/storage/inCluster/values/secretKey: second-example}
expect: {verdict: warn, field: spec.dependencies.storage.inCluster.values.secretKey, hides: [-example]}
---
name: external-etcd-member-replaced
old: {base: running, /spec/dependencies/etcd: {external: true, endpoints: ['a:2379', 'b:2379']}}
new: {/spec/dependencies/etcd/endpoints/1: 'c:2379'}
expect: {verdict: warn, field: spec.dependencies.etcd.endpoints}
---
name: with-a-shared-pod-annotation
old: {base: running}
new: {/spec/config/tls/caPemPath: /certs/ca.pem, /spec/components/podAnnotations: {restart: '1'}}
expect: {verdict: allow}
---
name: with-a-pod-annotation-of-one-component
old: {base: running}
new: {/spec/config/tls/caPemPath: /certs/ca.pem, /spec/components/proxy/podAnnotations: {restart: '1'}}
expect: {verdict: warn, field: spec.config.tls.caPemPath}
---
name: key-that-milvus-reloads
old: {base: running}
new: {/spec/config/log/level: debug, /spec/config/proxy/maxNameLength: 100}
expect: {verdict: allow}
---
name: keys-that-the-operator-deletes
old: {base: running, /spec/config: {etcd: {endpoints: ['a:2379']}, minio: {address: s3, port: 443}}}
new: {/spec/config: {etcd: {}, minio: {}}}
expect: {verdict: allow}
---
name: operator-restarts-the-pods
old: {base: running, /spec/components/updateConfigMapOnly: false}
new: {/spec/config/tls/caPemPath: /certs/ca.pem}
expect: {verdict: allow}
---
name: stopped
old: {base: running, /status/status: Stopped}
new: {/spec/config/tls/caPemPath: /certs/ca.pem}
expect: {verdict: allow}
---
name: merge-write
old: {base: running, /metadata/annotations: null}
new: {/metadata/annotations: {milvus.io/dependency-values-merged: 'true'}, /spec/dependencies/storage/inCluster/values/accessKey: minioadmin}
expect: {verdict: allow}
