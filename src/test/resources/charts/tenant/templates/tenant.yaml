apiVersion: v1
kind: Secret
metadata:
  name: {{ .Release.Name }}-env
stringData:
  config.env: |
    export MINIO_ROOT_USER="admin"
    export MINIO_ROOT_PASSWORD={{ quote .Values.password }}
---
apiVersion: minio.min.io/v2
kind: Tenant
metadata:
  name: {{ .Release.Name }}
spec:
  configuration:
    name: {{ .Release.Name }}-env
  pools:
    - name: a
      servers: 2
      volumesPerServer: 2
      volumeClaimTemplate:
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Ti}}}
