# Deletes stand apart, so that the emergency exit, which removes the configurations named holdfast, frees edits only.
# A GitOps controller repeats a refused delete, and would carry it out the moment that nothing refuses it.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: holdfast-deletes
  {{- include "holdfast.configurationMetadata" . | nindent 2 }}
webhooks:
  {{- include "holdfast.entries" (list . "deletes") | trim | nindent 2 }}
---
# There is no caBundle here: it is written at run time.
# The match conditions keep away the writes that Holdfast always admits, so that these also pass while it is down.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: holdfast
  {{- include "holdfast.configurationMetadata" . | nindent 2 }}
webhooks:
  {{- include "holdfast.entries" (list . "validate") | trim | nindent 2 }}
