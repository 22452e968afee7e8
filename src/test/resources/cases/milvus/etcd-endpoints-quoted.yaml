bases:
  milvus:
    apiVersion: milvus.io/v1beta1
    kind: Milvus
    metadata: {name: demo}
    spec:
      dependencies:
        etcd:
          external: true
          endpoints:
          - '[2001:db8:cd50:1400:1835:7efe:d8bc:a7b1]:2379'
          - '[2001:db8:cd50:1400:1835:7efe:d8bc:a7b2]:2379'
          - '[2001:db8:cd50:1400:1835:7efe:d8bc:a7b3]:2379'
---
name: incident-milvus-ipv6-etcd   # zilliztech/milvus-operator#397, without its TLS block
new:
  base: milvus
  /metadata/name: vectors
  /spec/components: {image: 'milvusdb/milvus:v2.5.15', standalone: {replicas: 1}}
  /spec/config/etcd/rootPath: vectors
  /spec/dependencies/etcd/endpoints: ['[2001:db8:cd50:1400:1835:7efe:d8bc:a7b1]:2379']
expect: {verdict: default, field: spec.dependencies.etcd.endpoints,
  stored: {/spec/dependencies/etcd/endpoints: ['http://[2001:db8:cd50:1400:1835:7efe:d8bc:a7b1]:2379']}}
---
name: ipv6-endpoint-gets-scheme
new: {base: milvus, /spec/dependencies/etcd/endpoints: ['[2001:db8::1]:2379', 'etcd.infra:2379']}
expect: {verdict: default, field: spec.dependencies.etcd.endpoints,
  stored: {/spec/dependencies/etcd/endpoints: ['http://[2001:db8::1]:2379', 'etcd.infra:2379']}}
---
name: ipv6-endpoint-with-scheme-kept
new: {base: milvus, /spec/dependencies/etcd/endpoints: ['http://[2001:db8::1]:2379']}
expect: {verdict: allow, stored: {/spec/dependencies/etcd/endpoints: ['http://[2001:db8::1]:2379']}}
---
name: ipv6-manifest-applied-again
old: {base: milvus, /spec/dependencies/etcd/endpoints: ['http://[2001:db8::1]:2379']}
new: {/spec/dependencies/etcd/endpoints: ['[2001:db8::1]:2379']}
expect: {verdict: default, field: spec.dependencies.etcd.endpoints,
  stored: {/spec/dependencies/etcd/endpoints: ['http://[2001:db8::1]:2379']}}
---
name: endpoints-comma-joined
new: {base: milvus, /spec/dependencies/etcd/endpoints: ['etcd-0.infra:2379, etcd-1.infra:2379']}
expect: {verdict: default, field: spec.dependencies.etcd.endpoints,
  stored: {/spec/dependencies/etcd/endpoints: ['etcd-0.infra:2379', 'etcd-1.infra:2379']}}
---
name: endpoints-given-as-one-string
new: {base: milvus, /spec/dependencies/etcd/endpoints: 'etcd-0.infra:2379,etcd-1.infra:2379'}
expect: {verdict: default, field: spec.dependencies.etcd.endpoints,
  stored: {/spec/dependencies/etcd/endpoints: ['etcd-0.infra:2379', 'etcd-1.infra:2379']}}
---
name: endpoints-quoted-json-list
new: {base: milvus, /spec/dependencies/etcd/endpoints: ['["etcd-0.infra:2379", "etcd-1.infra:2379"]']}
expect: {verdict: default, field: spec.dependencies.etcd.endpoints,
  stored: {/spec/dependencies/etcd/endpoints: ['etcd-0.infra:2379', 'etcd-1.infra:2379']}}
---
name: endpoint-stray-quote-marks
new: {base: milvus, /spec/dependencies/etcd/endpoints: ['"[2001:db8::1]:2379"']}
expect: {verdict: default, field: spec.dependencies.etcd.endpoints,
  stored: {/spec/dependencies/etcd/endpoints: ['http://[2001:db8::1]:2379']}}
---
name: one-plain-string
new: {base: milvus, /spec/dependencies/etcd/endpoints: 'a:2379'}
expect: {verdict: default, field: spec.dependencies.etcd.endpoints, says: ['commit `endpoints: ["a:2379"]`'], stored: {
  /spec/dependencies/etcd/endpoints: ['a:2379']}}
---
name: yaml-flow-list
new: {base: milvus, /spec/dependencies/etcd/endpoints: ["[a:2379, 'b:2379']", 'c:2379']}
expect:
  verdict: default
  field: spec.dependencies.etcd.endpoints
  stored: {/spec/dependencies/etcd/endpoints: ['a:2379', 'b:2379', 'c:2379']}
---
name: ipv6-inside-a-json-list
new: {base: milvus, /spec/dependencies/etcd/endpoints: ['["[::1]:2379"]']}
expect:
  verdict: default
  field: spec.dependencies.etcd.endpoints
  stored: {/spec/dependencies/etcd/endpoints: ['http://[::1]:2379']}
---
name: ipv6-comma-joined
new: {base: milvus, /spec/dependencies/etcd/endpoints: ['[::1]:2379,[::2]:2379']}
expect:
  verdict: default
  field: spec.dependencies.etcd.endpoints
  hides: [Released operators]
  stored: {/spec/dependencies/etcd/endpoints: ['http://[::1]:2379', 'http://[::2]:2379']}
---
name: pieces-in-quote-marks
new: {base: milvus, /spec/dependencies/etcd/endpoints: ['"a:2379" , ''b:2379''']}
expect:
  verdict: default
  field: spec.dependencies.etcd.endpoints
  stored: {/spec/dependencies/etcd/endpoints: ['a:2379', 'b:2379']}
---
name: empty-pieces-dropped
new: {base: milvus, /spec/dependencies/etcd/endpoints: [',a:2379,,"",']}
expect:
  verdict: default
  field: spec.dependencies.etcd.endpoints
  stored: {/spec/dependencies/etcd/endpoints: ['a:2379']}
---
name: blanks-trimmed
new: {base: milvus, /spec/dependencies/etcd/endpoints: [' a:2379 ']}
expect:
  verdict: default
  field: spec.dependencies.etcd.endpoints
  stored: {/spec/dependencies/etcd/endpoints: ['a:2379']}
---
name: literal-quote-marks
settings: {quoting: literal}
new: {base: milvus, /spec/dependencies/etcd/endpoints: ['[::1]:2379', 'a:2379']}
expect:
  verdict: default
  field: spec.dependencies.etcd.endpoints
  says: [Released operators do not strip]
  stored: {/spec/dependencies/etcd/endpoints: ['"[::1]:2379"', 'a:2379']}
---
name: literal-with-tls
settings: {quoting: literal}
new:
  base: milvus
  /spec/dependencies/etcd/endpoints: ["'[::1]:2379'"]
  /spec/config/etcd/ssl/enabled: true
expect:
  verdict: default
  field: spec.dependencies.etcd.endpoints
  stored: {/spec/dependencies/etcd/endpoints: ['"[::1]:2379"']}
---
name: literal-leaves-host-names-bare
settings: {quoting: literal}
new: {base: milvus, /spec/dependencies/etcd/endpoints: ['"a:2379"']}
expect:
  verdict: default
  field: spec.dependencies.etcd.endpoints
  hides: [Released operators]
  stored: {/spec/dependencies/etcd/endpoints: ['a:2379']}
---
name: tls-as-a-string-is-not-tls
new:
  base: milvus
  /spec/dependencies/etcd/endpoints: ['[::1]:2379']
  /spec/config/etcd/ssl/enabled: 'true'
expect:
  verdict: default
  field: spec.dependencies.etcd.endpoints
  stored: {/spec/dependencies/etcd/endpoints: ['http://[::1]:2379']}
---
name: literal-form-is-kept
settings: {quoting: literal}
new: {base: milvus, /spec/dependencies/etcd/endpoints: ['"[::1]:2379"']}
expect: {verdict: allow}
---
name: managed-etcd-too
new: {base: milvus, /spec/dependencies/etcd: {endpoints: ['demo-etcd-0:2379,demo-etcd-1:2379']}}
expect: {verdict: default, field: spec.dependencies.etcd.endpoints}
---
name: unchanged-list-is-not-rewritten
old: {base: milvus, /spec/dependencies/etcd/endpoints: ['a:2379,b:2379']}
new: {/spec/components/proxy/replicas: 2}
expect: {verdict: allow, stored: {/spec/dependencies/etcd/endpoints: ['a:2379,b:2379']}}
---
name: no-endpoints
new: {base: milvus, /spec: {}}
expect: {verdict: allow, absent: [/spec/dependencies/etcd/endpoints]}
---
name: long-list-is-given-whole
new: {base: milvus}
expect:
  verdict: default
  field: spec.dependencies.etcd.endpoints
  hides: ['...']
  says:
  - 'commit (part 1 of 2) `endpoints: ["http://[2001:db8:cd50:1400:1835:7efe:d8bc:a7b1]:2379",'
  - 'continued (part 2 of 2) `"http://[2001:db8:cd50:1400:1835:7efe:d8bc:a7b3]:2379"]`'
---
name: long-literal-list-keeps-its-caveat
settings: {quoting: literal}
new: {base: milvus}
expect:
  verdict: default
  field: spec.dependencies.etcd.endpoints
  hides: ['...']
  says: [Released operators do not strip these quote marks.]
---
name: query-is-concealed-and-the-list-mended
new: {base: milvus, /spec/dependencies/etcd/endpoints: ['[::1]:2379', 'http://a:2379/?sig=hunter2,b:2379']}
expect:
  verdict: default
  field: spec.dependencies.etcd.endpoints
  says: [kubectl get -o yaml]
  hides: [hunter2, policy]
  stored: {/spec/dependencies/etcd/endpoints: ['http://[::1]:2379', 'http://a:2379/?sig=hunter2', 'b:2379']}
---
name: one-item-list-in-quote-marks
new: {base: milvus, /spec/dependencies/etcd/endpoints: ['''["a:2379"]''']}
expect:
  verdict: default
  field: spec.dependencies.etcd.endpoints
  stored: {/spec/dependencies/etcd/endpoints: ['a:2379']}
---
name: stored-ipv6-is-mended-by-any-edit
old: {base: milvus, /spec/dependencies/etcd/endpoints: ['[::1]:2379', 'a:2379,b:2379']}
new: {/spec/config/log/level: debug}
expect: {verdict: default, field: spec.dependencies.etcd.endpoints,
  stored: {/spec/dependencies/etcd/endpoints: ['http://[::1]:2379', 'a:2379', 'b:2379']}}
---
name: stored-ipv6-under-tls-cannot-be-mended
old: {base: milvus, /spec/config/etcd/ssl/enabled: true}
new: {/spec/config/log/level: debug}
expect: {verdict: allow}
---
name: stored-commas-alone-are-left
old: {base: milvus, /spec/dependencies/etcd/endpoints: ['a:2379,b:2379']}
new: {/spec/config/log/level: debug}
expect: {verdict: allow}
