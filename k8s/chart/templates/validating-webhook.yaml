# There is no caBundle here: it is written at run time.
# The match conditions keep away the writes that Holdfast always admits, so that these also pass while it is down.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  {{- include "holdfast.configurationMetadata" . | nindent 2 }}
webhooks:
  {{- include "holdfast.entries" (list . "validate") | trim | nindent 2 }}
