# The manifests in k8s/ are rendered from these values. An unknown or mistyped value is an error.

image:
  # A placeholder: no image is published.
  repository: holdfast
  tag: ""
  digest: ""
  pullPolicy: ""
# A list of {name: SECRET}.
imagePullSecrets: []

# With one, a node drain interrupts guarded writes.
replicas: 2
# No CPU limit: throttling would show up as latency in every guarded write.
resources:
  requests:
    cpu: 100m
    memory: 256Mi
  limits:
    memory: 384Mi

# The text of the policy file, as in --set-file policy=policy.yaml. It is not a map, because Helm reads "off" as false.
policy: |
  mode: enforce
# Blocks nothing: the mode is warn whatever the policy says, and every entry fails open.
observe: false

# For the entries that docs/security.md marks as refused while Holdfast is down. Ignore makes every entry fail open.
failurePolicy: Fail
# Whether deletes of the databases' Secrets are checked. The API server then sends Holdfast those Secrets, data included.
guardSecrets: true
# Limits every entry to these namespaces. A CRD's delete is guarded whatever this says.
namespaceSelector: {}
# Annotations on the webhook configurations.
configurationAnnotations:
  # AKS would add terms to each namespaceSelector, and the next server-side apply would fail on the conflict.
  admissions.enforcer/disabled: "true"

customKinds:
  # Only for custom rules that name no resource. For example: [{apiGroups: [postgresql.cnpg.io], apiVersions: [v1], resources: [clusters]}]
  rules: []
  # For the updates that custom rules judge on kinds other than the operators'.
  failurePolicy: Ignore

certificates:
  # holdfast or cert-manager
  source: holdfast
  # For cert-manager: an issuer of yours that fills in ca.crt. Without one, the chart sets up a CA.
  issuerRef: {}

# With hostNetwork, change ports.https too: the kubelet has 10250.
hostNetwork: false
dnsPolicy: ""
# The container's. The Service keeps 443 and 9000.
ports:
  # The control plane of a private GKE cluster reaches pods only on 443 and 10250.
  https: 10250
  management: 9000

networkPolicy:
  enabled: false
  # Who may send reviews. Empty admits any address, since the control plane's differ from cluster to cluster.
  webhookFrom: []
  # Who may read the metrics. Empty admits any address.
  metricsFrom:
    - namespaceSelector: {}
  # Holdfast calls only the API server, and DNS where that has a name. The port is its endpoint's, not its Service's.
  egress:
    - ports: [{port: 443, protocol: TCP}, {port: 6443, protocol: TCP}]
    - ports: [{port: 53, protocol: UDP}, {port: 53, protocol: TCP}]

# text or json
logFormat: text
monitoring:
  # A ServiceMonitor, a PrometheusRule, and a dashboard for Grafana's sidecar.
  enabled: false
  # The labels by which your Prometheus selects them.
  labels: {}

reports:
  # A CronJob that stores a PolicyReport for each database. It needs that kind's CRD.
  enabled: false
  schedule: 17 * * * *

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

podLabels: {}
podAnnotations: {}
# Where the platform assigns user ids, set runAsUser and runAsGroup to null.
podSecurityContext:
  runAsNonRoot: true
  runAsUser: 65532
  runAsGroup: 65532
  seccompProfile:
    type: RuntimeDefault
# More variables, such as the HOLDFAST_ form of a flag.
extraEnv: []
