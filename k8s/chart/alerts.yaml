# docs/monitoring.md has a runbook entry for each. Where "for" is longer than the range, one burst pages nobody.
groups:
  - name: holdfast
    rules:
      - alert: HoldfastDown
        # Unready pods are scraped too. Those of 0.1.0, during an upgrade, have no holdfast_ready.
        expr: absent(up{job="holdfast"} == 1 unless holdfast_ready == 0)
        for: 5m
        labels:
          severity: critical
        annotations:
          summary: No Holdfast pod is ready.
          description: Entries that fail closed refuse their spec edits and deletes, and the others guard nothing.
      - alert: HoldfastUnreachable
        expr: |-
          sum(
            increase(apiserver_admission_webhook_rejection_count{name=~".+[.]holdfast[.]dev",error_type="calling_webhook_error"}[15m])
            or increase(apiserver_admission_webhook_fail_open_count{name=~".+[.]holdfast[.]dev"}[15m])
          ) > 0 and on () holdfast_ready == 1
        for: 20m
        labels:
          severity: critical
        annotations:
          summary: The API server's calls to Holdfast keep failing, though a pod is ready.
          description: Each such write is refused or goes unguarded. The API server's error names the cause.
      - alert: HoldfastErrors
        expr: sum by (cause) (increase(holdfast_errors_total{cause!~"bad_request|certificate"}[10m])) > 0
        for: 15m
        labels:
          severity: warning
        annotations:
          summary: Holdfast keeps failing with cause {{ $labels.cause }}.
          description: A review that fails is decided by its entry's failurePolicy. The pods' log has each error.
      - alert: HoldfastSyncStuck
        expr: sum(increase(holdfast_refusals_repeated_total[15m])) > 0
        for: 30m
        labels:
          severity: warning
        annotations:
          summary: Holdfast refuses the same write again and again.
          description: A controller is retrying an edit or a delete. The pods' log names the object, the user and the rule.
      - alert: HoldfastPolicyNotLoaded
        expr: min(holdfast_policy_loaded) == 0
        for: 5m
        labels:
          severity: warning
        annotations:
          summary: Holdfast cannot load its policy.
          description: Running pods keep the last good policy, and new pods cannot start. The log names the line.
      - alert: HoldfastCaBundleOverwritten
        expr: sum(increase(holdfast_ca_bundle_writes_total[15m])) > 0
        for: 30m
        labels:
          severity: warning
        annotations:
          summary: Something keeps overwriting the caBundle of Holdfast's webhook configurations.
          description: Calls fail each time, until a pod has written it back.
      - alert: HoldfastCertificateNotRenewable
        expr: holdfast_certificate_renewable == 0
        for: 15m
        labels:
          severity: warning
        annotations:
          summary: "{{ $labels.pod }} cannot renew the certificate that it serves."
          description: It serves on until the certificate expires. The pod's log names the cause.
      - alert: HoldfastCertificateExpiring
        expr: min by (certificate) (holdfast_certificate_expiry_timestamp_seconds) - time() < 7 * 86400
        for: 15m
        labels:
          severity: critical
        annotations:
          summary: Holdfast's {{ $labels.certificate }} certificate has less than 7 days left.
          description: It should have been renewed by now. The pods' log, or cert-manager's, says why it was not.
