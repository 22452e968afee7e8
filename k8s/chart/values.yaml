# The manifests in k8s/ are rendered from these values. docs/install.md describes each one.

image:
  # A placeholder: no image is published.
  repository: holdfast
  tag: ""
  digest: ""
  pullPolicy: ""
imagePullSecrets: []

replicas: 2
# No CPU limit: throttling would show up as latency in every guarded write.
resources:
  requests:
    cpu: 100m
    memory: 192Mi
  limits:
    memory: 384Mi

# The text of the policy file, as in --set-file policy=policy.yaml. It is not a map, because Helm reads "off" as false.
policy: |
  mode: enforce

# For the entries that docs/security.md marks as refused while Holdfast is down. Ignore makes every entry fail open.
failurePolicy: Fail
# Whether deletes of the databases' Secrets are checked. The API server then sends Holdfast those Secrets, data included.
guardSecrets: true
# Limits every entry to these namespaces.
namespaceSelector: {}
# Annotations on the webhook configurations.
configurationAnnotations: {}

# The other kinds that the policy's custom rules are about.
customKinds:
  # For example: [{apiGroups: [postgresql.cnpg.io], apiVersions: [v1], resources: [clusters]}]
  rules: []
  failurePolicy: Ignore

certificates:
  # holdfast or cert-manager
  source: holdfast
  # For cert-manager: an issuer of yours that fills in ca.crt. Without one, the chart sets up a CA.
  issuerRef: {}

# With hostNetwork, change ports.https too: the kubelet has 10250.
hostNetwork: false
dnsPolicy: ""
ports:
  # The control plane of a private GKE cluster reaches pods only on 443 and 10250.
  https: 10250
  management: 9000

monitoring:
  # A ServiceMonitor and a PrometheusRule.
  enabled: false
  # The labels by which your Prometheus selects them.
  labels: {}

nodeSelector:
  kubernetes.io/os: linux
tolerations: []
affinity: {}
priorityClassName: ""
topologySpreadConstraints:
  - topologyKey: kubernetes.io/hostname
    maxSkew: 1
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchLabels:
        app.kubernetes.io/name: holdfast
    # Spreads the new pods of a rollout, whatever nodes the old ones are on.
    matchLabelKeys: [pod-template-hash]

podAnnotations: {}
podSecurityContext:
  runAsNonRoot: true
  runAsUser: 65532
  runAsGroup: 65532
  seccompProfile:
    type: RuntimeDefault
extraEnv: []
