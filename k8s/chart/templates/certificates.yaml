{{- if include "holdfast.usesCertManager" . }}
{{- if not .Values.certificates.issuerRef }}
apiVersion: cert-manager.io/v1
kind: Issuer
metadata:
  name: holdfast-self-signed
  {{- include "holdfast.namespaced" . | nindent 2 }}
spec:
  selfSigned: {}
---
# A separate CA keeps the caBundle the same while the serving certificate is renewed.
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: holdfast-ca
  {{- include "holdfast.namespaced" . | nindent 2 }}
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
kind: Issuer
metadata:
  name: holdfast-ca
  {{- include "holdfast.namespaced" . | nindent 2 }}
spec:
  ca:
    secretName: holdfast-ca
---
{{- end }}
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: holdfast
  {{- include "holdfast.namespaced" . | nindent 2 }}
spec:
  dnsNames:
    - holdfast.{{ .Release.Namespace }}.svc
  usages: [digital signature, server auth]
  secretName: holdfast-serving
  duration: 2160h
  privateKey:
    algorithm: ECDSA
    size: 256
    rotationPolicy: Always
  issuerRef:
    {{- .Values.certificates.issuerRef | default (dict "kind" "Issuer" "name" "holdfast-ca") | toYaml | nindent 4 }}
{{- else if .Values.certificates.issuerRef }}
{{- fail "certificates.issuerRef needs certificates.source=cert-manager" }}
{{- end }}
