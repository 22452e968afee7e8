{{- $ports := list (int .Values.ports.https) (int .Values.ports.management) }}
{{- if eq (first $ports) (last $ports) }}
{{- fail "ports.https and ports.management must differ" }}
{{- end }}
{{- if and .Values.hostNetwork (has 10250 $ports) }}
{{- fail "with hostNetwork, port 10250 is the kubelet's: set ports.https and ports.management to ports that are free on the nodes" }}
{{- end }}
apiVersion: apps/v1
kind: Deployment
metadata:
  name: holdfast
  {{- include "holdfast.namespaced" . | nindent 2 }}
spec:
  replicas: {{ .Values.replicas }}
  strategy:
    type: RollingUpdate
    rollingUpdate:
      maxUnavailable: 0
      maxSurge: 1
  selector:
    matchLabels:
      {{- include "holdfast.labels" . | nindent 6 }}
  template:
    metadata:
      labels:
        {{- merge (include "holdfast.labels" . | fromYaml) (.Values.podLabels | default dict) | toYaml | nindent 8 }}
      {{- with .Values.podAnnotations }}
      annotations:
        {{- toYaml . | nindent 8 }}
      {{- end }}
    spec:
      serviceAccountName: holdfast
      # The Service would otherwise set HOLDFAST_PORT to a URL.
      enableServiceLinks: false
      # The shutdown delay, the longest webhook timeout, and a margin.
      terminationGracePeriodSeconds: 30
      {{- with .Values.hostNetwork }}
      hostNetwork: {{ toJson . }}
      {{- end }}
      {{- with .Values.dnsPolicy }}
      dnsPolicy: {{ toJson . }}
      {{- end }}
      {{- with .Values.priorityClassName }}
      priorityClassName: {{ toJson . }}
      {{- end }}
      {{- with .Values.imagePullSecrets }}
      imagePullSecrets:
        {{- toYaml . | nindent 8 }}
      {{- end }}
      {{- with .Values.nodeSelector }}
      nodeSelector:
        {{- toYaml . | nindent 8 }}
      {{- end }}
      {{- with .Values.tolerations }}
      tolerations:
        {{- toYaml . | nindent 8 }}
      {{- end }}
      {{- with .Values.affinity }}
      affinity:
        {{- toYaml . | nindent 8 }}
      {{- end }}
      {{- with .Values.topologySpreadConstraints }}
      topologySpreadConstraints:
        {{- toYaml . | nindent 8 }}
      {{- end }}
      {{- with .Values.podSecurityContext }}
      securityContext:
        {{- toYaml . | nindent 8 }}
      {{- end }}
      containers:
        - name: holdfast
          image: {{ include "holdfast.image" .Values.image | quote }}
          {{- with .Values.image.pullPolicy }}
          imagePullPolicy: {{ toJson . }}
          {{- end }}
          args: [serve]
          # Variables rather than flags, because a patch can address them by name.
          env:
            {{- if .Values.observe }}
            - name: HOLDFAST_OBSERVE
              value: "true"
            {{- end }}
            {{- if include "holdfast.usesCertManager" . }}
            - name: HOLDFAST_TLS_DIR
              value: /etc/holdfast/tls
            {{- else }}
            - name: HOLDFAST_TLS_SECRET
              value: holdfast-tls
            {{- end }}
            - name: HOLDFAST_BIND
              value: 0.0.0.0
            - name: HOLDFAST_PORT
              value: {{ .Values.ports.https | quote }}
            - name: HOLDFAST_MANAGEMENT_PORT
              value: {{ .Values.ports.management | quote }}
            - name: HOLDFAST_POLICY
              value: /etc/holdfast/policy/policy.yaml
            - name: HOLDFAST_SHUTDOWN_DELAY
              value: 10s
            {{- if eq (toString .Values.logFormat) "json" }}
            - name: HOLDFAST_LOG_FORMAT
              value: json
            {{- end }}
            {{- with .Values.extraEnv }}
            {{- toYaml . | nindent 12 }}
            {{- end }}
          ports:
            - name: https
              containerPort: {{ .Values.ports.https }}
            - name: management
              containerPort: {{ .Values.ports.management }}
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
          {{- with .Values.resources }}
          resources:
            {{- toYaml . | nindent 12 }}
          {{- end }}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          volumeMounts:
            {{- if include "holdfast.usesCertManager" . }}
            - name: tls
              mountPath: /etc/holdfast/tls
              readOnly: true
            {{- end }}
            # No subPath: the kubelet never updates such a mount.
            - name: policy
              mountPath: /etc/holdfast/policy
              readOnly: true
            - name: tmp
              mountPath: /tmp
      volumes:
        {{- if include "holdfast.usesCertManager" . }}
        - name: tls
          secret:
            secretName: holdfast-serving
        {{- end }}
        - name: policy
          configMap:
            name: holdfast-policy
        - name: tmp
          emptyDir:
            sizeLimit: 64Mi
