# Generated from k8s/chart/templates/deployment.yaml. Edit that, then run: .ci/generate
apiVersion: apps/v1
kind: Deployment
metadata:
  name: holdfast
  namespace: "holdfast-system"
  labels:
    app.kubernetes.io/name: holdfast
spec:
  replicas: 2
  strategy:
    type: RollingUpdate
    rollingUpdate:
      maxUnavailable: 0
      maxSurge: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: holdfast
  template:
    metadata:
      labels:
        app.kubernetes.io/name: holdfast
    spec:
      serviceAccountName: holdfast
      # The Service would otherwise set HOLDFAST_PORT to a URL.
      enableServiceLinks: false
      # The shutdown delay, the longest webhook timeout, and a margin.
      terminationGracePeriodSeconds: 30
      nodeSelector:
        kubernetes.io/os: linux
      topologySpreadConstraints:
        - labelSelector:
            matchLabels:
              app.kubernetes.io/name: holdfast
          matchLabelKeys:
          - pod-template-hash
          maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
      securityContext:
        runAsGroup: 65532
        runAsNonRoot: true
        runAsUser: 65532
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: holdfast
          image: "holdfast"
          args: [serve]
          # Variables rather than flags, because a patch can address them by name.
          env:
            - name: HOLDFAST_TLS_SECRET
              value: holdfast-tls
            - name: HOLDFAST_BIND
              value: 0.0.0.0
            - name: HOLDFAST_PORT
              value: "10250"
            - name: HOLDFAST_MANAGEMENT_PORT
              value: "9000"
            - name: HOLDFAST_POLICY
              value: /etc/holdfast/policy/policy.yaml
            - name: HOLDFAST_SHUTDOWN_DELAY
              value: 10s
          ports:
            - name: https
              containerPort: 10250
            - name: management
              containerPort: 9000
          startupProbe:
            httpGet:
              path: /livez
              port: management
            periodSeconds: 2
            timeoutSeconds: 2
            failureThreshold: 90
          readinessProbe:
            httpGet:
              path: /readyz
              port: management
            periodSeconds: 5
            timeoutSeconds: 3
          livenessProbe:
            httpGet:
              path: /livez
              port: management
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 6
          resources:
            limits:
              memory: 384Mi
            requests:
              cpu: 100m
              memory: 256Mi
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          volumeMounts:
            # No subPath: the kubelet never updates such a mount.
            - name: policy
              mountPath: /etc/holdfast/policy
              readOnly: true
            - name: tmp
              mountPath: /tmp
      volumes:
        - name: policy
          configMap:
            name: holdfast-policy
        - name: tmp
          emptyDir:
            sizeLimit: 64Mi
