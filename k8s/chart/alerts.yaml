groups:
  - name: holdfast
    rules:
      - alert: HoldfastDown
        expr: absent(up{job="holdfast"} == 1)
        for: 5m
        labels:
          severity: critical
        annotations:
          summary: No Holdfast pod is running.
          description: Entries that fail closed refuse their spec edits and deletes, and the others guard nothing.
      - alert: HoldfastCertificateExpiring
        expr: min by (certificate) (holdfast_certificate_expiry_timestamp_seconds) - time() < 7 * 86400
        for: 15m
        labels:
          severity: critical
        annotations:
          summary: Holdfast's {{ $labels.certificate }} certificate has less than 7 days left.
          description: It should have been renewed by now. The pods' log, or cert-manager's, says why it was not.
      - alert: HoldfastErrors
        expr: sum by (cause) (increase(holdfast_errors_total{cause!="bad_request"}[10m])) > 0
        # Longer than the range, so that one error pages nobody.
        for: 15m
        labels:
          severity: warning
        annotations:
          summary: Holdfast keeps failing with cause {{ $labels.cause }}.
          description: A review that fails is decided by its entry's failurePolicy. The pods' log has each error.
      - alert: HoldfastPolicyNotLoaded
        expr: sum(increase(holdfast_policy_reloads_total{result="failure"}[1h])) > 0
        labels:
          severity: warning
        annotations:
          summary: Holdfast could not load a changed policy.
          description: Running pods keep the last good policy, and new pods cannot start. The log names the line.
