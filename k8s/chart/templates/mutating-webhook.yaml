# There is no caBundle here: it is written at run time. Mutation fails open, because validation judges the final object.
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  name: holdfast
  {{- include "holdfast.configurationMetadata" . | nindent 2 }}
webhooks:
  {{- include "holdfast.entries" (list . "mutate") | trim | nindent 2 }}
