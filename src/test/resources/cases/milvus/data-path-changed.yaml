bases:
  milvus:
    apiVersion: milvus.io/v1beta1
    kind: Milvus
    metadata: {name: demo, annotations: {milvus.io/dependency-values-merged: 'true'}}
    spec:
      mode: cluster
      components: {image: 'milvusdb/milvus:v2.5.20'}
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
  pending: {base: milvus, /metadata/creationTimestamp: '2026-03-02T00:00:00Z', /status: {status: Pending}}
  by-variable: {base: milvus, /spec/components/env: [{name: TZ, value: UTC}, {name: MINIO_BUCKET_NAME, value: vectors}]}
---
name: bucket-renamed
old:
  base: milvus
  /spec/dependencies/storage: {external: true, type: S3, endpoint: 's3.us-east-1.amazonaws.com:443', secretRef: s3-keys}
  /spec/config/minio/bucketName: vectors-a
new: {/spec/config/minio/bucketName: vectors-b}
expect: {verdict: confirm, field: spec.config.minio.bucketName}
---
name: etcd-root-path-set-to-milvus-default
old: {base: milvus}
new: {/spec/config/etcd/rootPath: by-dev}
expect: {verdict: confirm, field: spec.config.etcd.rootPath}
---
name: channel-prefix-removed
old: {base: milvus, /spec/config/msgChannel/chanNamePrefix/cluster: prod}
new: {/spec/config: {}}
expect: {verdict: confirm, field: spec.config.msgChannel.chanNamePrefix.cluster}
---
name: data-paths-spelled-out
old: {base: milvus}
new:
  /spec/config:
    etcd: {rootPath: demo, metaSubPath: meta}
    minio: {bucketName: demo, rootPath: files}
    msgChannel: {chanNamePrefix: {cluster: demo}}
expect: {verdict: allow}
---
name: minio-root-path
old:
  base: milvus
  /metadata/annotations: null
  /spec: {}
new: {/spec/config/minio/rootPath: file}
expect: {verdict: confirm, field: spec.config.minio.rootPath, says: [from "files" (the default) to "file"]}
---
name: meta-sub-path
old:
  base: milvus
  /metadata/annotations: null
  /spec: {config: {etcd: {metaSubPath: m}}}
new: {/spec: {}}
expect: {verdict: confirm, field: spec.config.etcd.metaSubPath, says: [from "m" to "meta" (the default)]}
---
name: kv-sub-path
old:
  base: milvus
  /metadata/annotations: null
  /spec: {}
new: {/spec/config/etcd/kvSubPath: KV}
expect: {verdict: confirm, field: spec.config.etcd.kvSubPath, says: ['"kv" (the default)']}
---
name: null-is-the-empty-text
old:
  base: milvus
  /metadata/annotations: null
  /spec: {}
new: {/spec/config/minio: {rootPath: null}}
expect: {verdict: confirm, field: spec.config.minio.rootPath, says: [to ""]}
---
name: null-to-empty
old:
  base: milvus
  /metadata/annotations: null
  /spec: {config: {minio: {rootPath: null}}}
new: {/spec/config/minio/rootPath: ''}
expect: {verdict: allow}
---
name: number-and-its-text
old:
  base: milvus
  /metadata/annotations: null
  /spec: {config: {minio: {bucketName: 2024}}}
new: {/spec/config/minio/bucketName: '2024'}
expect: {verdict: allow}
---
name: two-keys
old:
  base: milvus
  /metadata/annotations: null
  /spec: {}
new: {/spec/config: {minio: {bucketName: a-bucket}, etcd: {rootPath: by-dev}}}
expect: {verdict: confirm, field: spec.config.minio.bucketName, findings: 2}
---
name: helm-values-have-no-effect
old:
  base: milvus
  /metadata/annotations: null
  /spec: {}
new: {/spec/dependencies/storage/inCluster/values: {bucketName: other, rootPath: other}}
expect: {verdict: allow}
---
name: milvuscluster
old:
  base: milvus
  /apiVersion: milvus.io/v1alpha1
  /kind: MilvusCluster
  /metadata/annotations: null
  /spec: {}
new: {/spec/config/etcd/rootPath: other}
expect: {verdict: confirm, field: spec.config.etcd.rootPath}
---
name: variable-added
old: {base: milvus}
new: {/spec/components/env: [{name: TZ, value: UTC}, {name: MILVUS_CONF_etcd.rootPath, value: elsewhere}]}
expect: {verdict: confirm, field: 'spec.components.env[1]', says: [etcd.rootPath], hides: [elsewhere]}
---
name: variable-dropped
old: {base: by-variable}
new: {/spec/components/env/1: null}
expect: {verdict: confirm, field: spec.components.env, hides: ['"vectors"']}
---
name: last-variable-wins
old: {base: by-variable}
new: {/spec/components/env/2: {name: minio_bucketname, value: other}}
expect: {verdict: confirm, field: 'spec.components.env[2]'}
---
name: earlier-variable-loses
old: {base: by-variable}
new: {/spec/components/env/0: {name: MINIO_BUCKETNAME, value: other}}
expect: {verdict: allow}
---
name: config-under-a-variable
old: {base: by-variable}
new: {/spec/config/minio/bucketName: other}
expect: {verdict: allow}
---
name: variable-moved-to-config
old: {base: by-variable}
new: {/spec/components/env: null, /spec/config/minio/bucketName: vectors}
expect: {verdict: allow}
---
name: variable-spells-the-default
old: {base: milvus}
new: {/spec/components/env: [{name: MINIO_ROOT_PATH, value: files}]}
expect: {verdict: allow}
---
name: variable-from-another-key
old: {base: by-variable, /spec/components/env/1: {name: MINIO_BUCKET_NAME, valueFrom: {configMapKeyRef: {name: paths, key: a}}}}
new: {/spec/components/env/1/valueFrom/configMapKeyRef/key: b}
expect: {verdict: confirm, field: 'spec.components.env[1]'}
---
name: never-deployed
old: {base: pending}
new: {/spec/config/minio/bucketName: other}
expect: {verdict: allow}
---
name: pending-again-after-it-ran
old: {base: pending, /status/componentsDeployStatus: {proxy: {generation: 1}}}
new: {/spec/config/minio/bucketName: other}
expect: {verdict: confirm, field: spec.config.minio.bucketName, says: [confirm if this undoes an edit]}
---
name: status-of-a-milvuscluster-is-stale
old: {base: pending, /apiVersion: milvus.io/v1alpha1, /kind: MilvusCluster, /metadata/annotations: null}
new: {/spec/config/minio/bucketName: other}
expect: {verdict: confirm, field: spec.config.minio.bucketName}
