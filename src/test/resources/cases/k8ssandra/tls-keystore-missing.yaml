bases:
  demo:
    apiVersion: k8ssandra.io/v1alpha1
    kind: K8ssandraCluster
    metadata: {name: demo}
    spec:
      cassandra:
        serverVersion: 4.1.8
        storageConfig:
          cassandraDataVolumeClaimSpec:
            storageClassName: standard
            accessModes: [ReadWriteOnce]
            resources: {requests: {storage: 10Gi}}
        datacenters: [{metadata: {name: dc1}, size: 3}]
  managed:
    apiVersion: cassandra.datastax.com/v1beta1
    kind: CassandraDatacenter
    metadata: {name: dc1, labels: {k8ssandra.io/cluster-name: demo}}
    spec:
      clusterName: demo
      serverType: cassandra
      serverVersion: 4.1.8
      size: 3
      storageConfig:
        cassandraDataVolumeClaimSpec:
          storageClassName: standard
          accessModes: [ReadWriteOnce]
          resources: {requests: {storage: 10Gi}}
      superuserSecretName: demo-superuser
      config: {cassandra-yaml: {num_tokens: 16}}
    status:
      conditions: [{type: Initialized, status: 'True'}]
      nodeStatuses:
        demo-dc1-default-sts-0: {hostID: dc1-0}
        demo-dc1-default-sts-1: {hostID: dc1-1}
        demo-dc1-default-sts-2: {hostID: dc1-2}
---
name: internode-tls-prepared-but-off
new:
  base: demo
  /spec/cassandra/serverEncryptionStores: {keystoreSecretRef: {name: stores}, truststoreSecretRef: {name: stores}}
  /spec/cassandra/config: {cassandraYaml: {server_encryption_options: {internode_encryption: none, optional: true}}}
expect: {verdict: confirm, field: spec.cassandra.config.cassandraYaml.server_encryption_options}
---
name: internode-tls-plainly-off
new: {base: demo, /spec/cassandra/config: {cassandraYaml: {server_encryption_options: {internode_encryption: none}}}}
expect: {verdict: allow}
---
name: internode-tls-own-keystore
new:
  base: demo
  /spec/cassandra/config:
    cassandraYaml: {server_encryption_options: {internode_encryption: all, keystore: /etc/tls/keystore.jks}}
expect: {verdict: allow}
---
name: client-tls-without-stores
old: {base: demo}
new: {/spec/cassandra/config: {cassandraYaml: {client_encryption_options: {enabled: true}}}}
expect: {verdict: confirm, field: spec.cassandra.config.cassandraYaml.client_encryption_options}
---
name: client-tls-with-stores
old: {base: demo}
new:
  /spec/cassandra/config: {cassandraYaml: {client_encryption_options: {enabled: true, optional: true}}}
  /spec/cassandra/clientEncryptionStores: {keystoreSecretRef: {name: stores}, truststoreSecretRef: {name: stores}}
expect: {verdict: allow}
---
name: internode-on-in-one-datacenter
new:
  base: demo
  /spec/cassandra/datacenters/0/config: {cassandraYaml: {server_encryption_options: {internode_encryption: dc}}}
expect:
  verdict: confirm
  field: spec.cassandra.datacenters[0].config.cassandraYaml.server_encryption_options
  says: [spec.cassandra.serverEncryptionStores]
---
name: optional-on-cassandra-3
new:
  base: demo
  /spec/cassandra/serverVersion: 3.11.17
  /spec/cassandra/config: {cassandraYaml: {client_encryption_options: {optional: true}}}
expect: {verdict: allow}
---
name: external-secrets
new:
  base: demo
  /spec/secretsProvider: external
  /spec/cassandra/config: {cassandraYaml: {client_encryption_options: {enabled: true}}}
expect: {verdict: allow}
---
name: another-server-type
new:
  base: demo
  /spec/cassandra/serverType: dse
  /spec/cassandra/serverVersion: 6.8.4
  /spec/cassandra/config: {cassandraYaml: {client_encryption_options: {enabled: true}}}
expect: {verdict: allow}
---
name: per-node-configuration
new:
  base: demo
  /spec/cassandra/datacenters/0/perNodeConfigMapRef: {name: nodes}
  /spec/cassandra/config: {cassandraYaml: {client_encryption_options: {enabled: true}}}
expect: {verdict: allow}
---
name: already-so
old: {base: demo, /spec/cassandra/config: {cassandraYaml: {client_encryption_options: {enabled: true}}}}
new: {/spec/cassandra/datacenters/0/size: 4}
expect: {verdict: allow}
---
name: never-started
existing: [{base: managed, /status: {cassandraOperatorProgress: Updating}}]
old: {base: demo}
new: {/spec/cassandra/config: {cassandraYaml: {client_encryption_options: {enabled: true}}}}
expect: {verdict: allow}
