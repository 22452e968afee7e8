# Generated from k8s/chart/templates/service.yaml. Edit that, then run: .ci/generate
apiVersion: v1
kind: Service
metadata:
  name: holdfast
  namespace: "holdfast-system"
  labels:
    app.kubernetes.io/name: holdfast
spec:
  selector:
    app.kubernetes.io/name: holdfast
  ports:
    - name: https
      port: 443
      targetPort: https
    - name: management
      port: 9000
      targetPort: management
