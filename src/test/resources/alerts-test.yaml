# For "promtool test rules". Each check lists all the alerts that fire.
rule_files: [../../../k8s/chart/alerts.yaml]
evaluation_interval: 1m
tests:
  - name: one of two pods is ready
    interval: 1m
    input_series:
      - &up {series: 'up{job="holdfast",pod="a"}', values: 1+0x120}
      - &ready {series: 'holdfast_ready{job="holdfast",pod="a"}', values: 1+0x120}
      - {series: 'up{job="holdfast",pod="b"}', values: 1+0x120}
      - {series: 'holdfast_ready{job="holdfast",pod="b"}', values: 0+0x120}
    promql_expr_test:
      - expr: &firing 'group by (alertname) (ALERTS{alertstate="firing"})'
        eval_time: 30m
        exp_samples: []

  - name: every pod is scraped and unready, then one recovers
    interval: 1m
    input_series:
      - *up
      - {series: 'holdfast_ready{job="holdfast",pod="a"}', values: 1+0x9 0+0x19 1+0x9}
    promql_expr_test:
      - {expr: *firing, eval_time: 14m, exp_samples: []}
      - {expr: *firing, eval_time: 15m, exp_samples: [{labels: '{alertname="HoldfastDown"}', value: 1}]}
      - {expr: *firing, eval_time: 30m, exp_samples: []}

  - name: the last pod cannot be scraped, and then is gone
    interval: 1m
    input_series:
      - {series: 'up{job="holdfast",pod="a"}', values: 1+0x9 0+0x9}
      - {series: 'holdfast_ready{job="holdfast",pod="a"}', values: 1+0x9}
    promql_expr_test:
      - {expr: *firing, eval_time: 9m, exp_samples: []}
      - {expr: *firing, eval_time: 18m, exp_samples: [{labels: '{alertname="HoldfastDown"}', value: 1}]}
      - {expr: *firing, eval_time: 40m, exp_samples: [{labels: '{alertname="HoldfastDown"}', value: 1}]}

  - name: only pods of 0.1.0 run
    interval: 1m
    input_series:
      - *up
    promql_expr_test:
      - {expr: *firing, eval_time: 30m, exp_samples: []}

  - name: calls that fail closed keep failing
    interval: 1m
    input_series:
      - *up
      - *ready
      - {series: 'apiserver_admission_webhook_rejection_count{name="validate.holdfast.dev",error_type="calling_webhook_error"}', values: 1+1x39 40+0x40}
    promql_expr_test:
      - {expr: *firing, eval_time: 19m, exp_samples: []}
      - {expr: *firing, eval_time: 25m, exp_samples: [{labels: '{alertname="HoldfastUnreachable"}', value: 1}]}
      - {expr: *firing, eval_time: 60m, exp_samples: []}

  - name: a call every ten minutes fails open
    interval: 1m
    input_series:
      - *up
      - *ready
      - {series: 'apiserver_admission_webhook_fail_open_count{name="etcd.validate.holdfast.dev"}', values: 0+0x9 1+0x9 2+0x9 3+0x9 4+0x9 5+0x9}
    promql_expr_test:
      - {expr: *firing, eval_time: 35m, exp_samples: [{labels: '{alertname="HoldfastUnreachable"}', value: 1}]}

  - name: an outage is one alert, and leaves none behind
    interval: 1m
    input_series:
      - *up
      - {series: 'holdfast_ready{job="holdfast",pod="a"}', values: 0+0x39 1+0x40}
      - {series: 'apiserver_admission_webhook_rejection_count{name="validate.holdfast.dev",error_type="calling_webhook_error"}', values: 1+1x39 40+0x40}
    promql_expr_test:
      - {expr: *firing, eval_time: 35m, exp_samples: [{labels: '{alertname="HoldfastDown"}', value: 1}]}
      - {expr: *firing, eval_time: 45m, exp_samples: []}
      - {expr: *firing, eval_time: 61m, exp_samples: []}

  - name: refusals, one burst of failures, and another webhook's failures
    interval: 1m
    input_series:
      - *up
      - *ready
      - {series: 'apiserver_admission_webhook_rejection_count{name="validate.holdfast.dev",error_type="no_error"}', values: 1+1x60}
      - {series: 'apiserver_admission_webhook_rejection_count{name="validate.example.com",error_type="calling_webhook_error"}', values: 1+1x60}
      - {series: 'apiserver_admission_webhook_fail_open_count{name="mutate.holdfast.dev"}', values: 1+0x9 50+0x50}
    promql_expr_test:
      - {expr: *firing, eval_time: 20m, exp_samples: []}
      - {expr: *firing, eval_time: 30m, exp_samples: []}

  - name: rules keep failing
    interval: 1m
    input_series:
      - *up
      - *ready
      - {series: 'holdfast_errors_total{cause="api_server"}', values: 0+1x30 30+0x30}
    promql_expr_test:
      - {expr: *firing, eval_time: 20m, exp_samples: [{labels: '{alertname="HoldfastErrors"}', value: 1}]}
      - {expr: *firing, eval_time: 45m, exp_samples: []}

  - name: one error, and a port scanner
    interval: 1m
    input_series:
      - *up
      - *ready
      - {series: 'holdfast_errors_total{cause="rule"}', values: 0+0x4 1+0x30}
      - {series: 'holdfast_errors_total{cause="bad_request"}', values: 0+5x35}
    promql_expr_test:
      - {expr: *firing, eval_time: 10m, exp_samples: []}
      - {expr: *firing, eval_time: 20m, exp_samples: []}

  - name: a sync is retried every ten minutes, at either pod, until it is fixed
    interval: 1m
    input_series:
      - *up
      - *ready
      - {series: 'holdfast_refusals_repeated_total{job="holdfast",pod="a"}', values: 0+0x9 1+0x19 2+0x19 3+0x40}
      - {series: 'holdfast_refusals_repeated_total{job="holdfast",pod="b"}', values: 0+0x19 1+0x19 2+0x50}
    promql_expr_test:
      - {expr: *firing, eval_time: 39m, exp_samples: []}
      - {expr: *firing, eval_time: 45m, exp_samples: [{labels: '{alertname="HoldfastSyncStuck"}', value: 1}]}
      - {expr: *firing, eval_time: 70m, exp_samples: []}

  - name: a person tries for ten minutes and gives up
    interval: 1m
    input_series:
      - *up
      - *ready
      - {series: 'holdfast_refusals_repeated_total{job="holdfast",pod="a"}', values: 0+1x10 10+0x50}
    promql_expr_test:
      - {expr: *firing, eval_time: 20m, exp_samples: []}
      - {expr: *firing, eval_time: 31m, exp_samples: []}

  - name: the policy stays broken for longer than an hour
    interval: 1m
    input_series:
      - *up
      - *ready
      - {series: 'holdfast_policy_loaded{job="holdfast",pod="a"}', values: 1+0x9 0+0x89 1+0x9}
    promql_expr_test:
      - {expr: *firing, eval_time: 12m, exp_samples: []}
      - {expr: *firing, eval_time: 15m, exp_samples: [{labels: '{alertname="HoldfastPolicyNotLoaded"}', value: 1}]}
      - {expr: *firing, eval_time: 95m, exp_samples: [{labels: '{alertname="HoldfastPolicyNotLoaded"}', value: 1}]}
      - {expr: *firing, eval_time: 100m, exp_samples: []}

  - name: the caBundle is wiped every ten minutes
    interval: 1m
    input_series:
      - *up
      - *ready
      - {series: 'holdfast_ca_bundle_writes_total{job="holdfast",pod="a"}', values: 0+0x9 1+0x9 2+0x9 3+0x9 4+0x9 5+0x9}
    promql_expr_test:
      - {expr: *firing, eval_time: 45m, exp_samples: [{labels: '{alertname="HoldfastCaBundleOverwritten"}', value: 1}]}
      - {expr: *firing, eval_time: 70m, exp_samples: []}

  - name: an upgrade wipes the caBundle once
    interval: 1m
    input_series:
      - *up
      - *ready
      - {series: 'holdfast_ca_bundle_writes_total{job="holdfast",pod="a"}', values: 3+0x9 6+0x50}
    promql_expr_test:
      - {expr: *firing, eval_time: 20m, exp_samples: []}
      - {expr: *firing, eval_time: 40m, exp_samples: []}

  - name: one replica cannot renew
    interval: 1m
    input_series:
      - *up
      - *ready
      - {series: 'holdfast_certificate_renewable{job="holdfast",pod="a"}', values: 1+0x60}
      - {series: 'holdfast_certificate_renewable{job="holdfast",pod="b"}', values: 1+0x9 0+0x29 1+0x20}
      - {series: 'holdfast_errors_total{cause="certificate"}', values: 0+0x9 30+30x29}
    promql_expr_test:
      - {expr: *firing, eval_time: 20m, exp_samples: []}
      - {expr: *firing, eval_time: 30m, exp_samples: [{labels: '{alertname="HoldfastCertificateNotRenewable"}', value: 1}]}
      - {expr: *firing, eval_time: 40m, exp_samples: []}

  - name: one replica's certificate enters its last week after ten minutes
    interval: 1m
    input_series:
      - *up
      - *ready
      - {series: 'holdfast_certificate_expiry_timestamp_seconds{certificate="serving",pod="a"}', values: 9000000+0x60}
      - {series: 'holdfast_certificate_expiry_timestamp_seconds{certificate="serving",pod="b"}', values: 605400+0x60}
    promql_expr_test:
      - {expr: *firing, eval_time: 20m, exp_samples: []}
      - {expr: *firing, eval_time: 30m, exp_samples: [{labels: '{alertname="HoldfastCertificateExpiring"}', value: 1}]}
