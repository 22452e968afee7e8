# Generated from k8s/chart/templates/certificates.yaml. Edit that, then run: .ci/generate
# A separate CA keeps the caBundle the same while the serving certificate is renewed.
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: holdfast-ca
  namespace: "holdfast-system"
  labels:
    app.kubernetes.io/name: holdfast
spec:
  isCA: true
  commonName: holdfast-ca
  secretName: holdfast-ca
  duration: 87600h
  privateKey:
    algorithm: ECDSA
    size: 256
    # With the same key, the renewed CA still vouches for the certificate that the pods are serving.
    rotationPolicy: Never
  issuerRef:
    kind: Issuer
    name: holdfast-self-signed
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: holdfast
  namespace: "holdfast-system"
  labels:
    app.kubernetes.io/name: holdfast
spec:
  dnsNames:
    - holdfast.holdfast-system.svc
  usages: [digital signature, server auth]
  secretName: holdfast-serving
  duration: 2160h
  privateKey:
    algorithm: ECDSA
    size: 256
    rotationPolicy: Always
  issuerRef:
    kind: Issuer
    name: holdfast-ca
---
apiVersion: cert-manager.io/v1
kind: Issuer
metadata:
  name: holdfast-self-signed
  namespace: "holdfast-system"
  labels:
    app.kubernetes.io/name: holdfast
spec:
  selfSigned: {}
---
apiVersion: cert-manager.io/v1
kind: Issuer
metadata:
  name: holdfast-ca
  namespace: "holdfast-system"
  labels:
    app.kubernetes.io/name: holdfast
spec:
  ca:
    secretName: holdfast-ca
