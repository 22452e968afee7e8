# Generated from k8s/chart/templates/network-policy.yaml. Edit that, then run: .ci/generate
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: holdfast
  namespace: "holdfast-system"
  labels:
    app.kubernetes.io/name: holdfast
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: holdfast
  policyTypes: [Ingress, Egress]
  ingress:
    - ports: [{port: 10250, protocol: TCP}]
    - ports: [{port: 9000, protocol: TCP}]
      from:
        - namespaceSelector: {}
  egress:
    - ports:
      - port: 443
        protocol: TCP
      - port: 6443
        protocol: TCP
    - ports:
      - port: 53
        protocol: UDP
      - port: 53
        protocol: TCP
